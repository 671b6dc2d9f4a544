//! How a recipe's values are spread. It depends on no seed, origin, period or picture.

use std::array::from_fn;
use std::f64::consts::PI;

use crate::Pattern;
use crate::generated::salt_of;
use crate::plan::matrix::dot;
use crate::plan::{Plan, Space};
use crate::settings::{Checked, Layer};

const SAMPLES: u32 = 65_536;

/// Equalising follows a curve of this many straight pieces.
const PIECES: u32 = 32;

/// Values of the recipe, in order.
#[derive(Debug)]
pub(crate) struct Distribution(Vec<f32>);

impl Distribution {
    pub fn of(settings: &Checked, space: Space, equalising: Option<Vec<[f32; 4]>>) -> Self {
        // Each frame of a loop is spread as the still is.
        let space = if space == Space::Loop { Space::Plane } else { space };
        let at_home = Checked { origin: [0.0; 3], tiles: [false; 3], ..settings.clone() };
        let plan = Plan::new(&at_home, space, equalising);
        let mask = settings.layers.iter().find(|layer| layer.pattern.is_mask());
        // Each sample has a seed of its own, and irrational steps cover a cell evenly.
        let point = |n: u32| {
            let steps = [819.172_513_396, 671.043_606_704, 549.700_477_902];
            let anywhere = steps.map(|step| step * f64::from(n));
            mask.map_or(anywhere, |mask| within(mask, anywhere))
        };
        let mut values: Vec<f32> = (0..SAMPLES).map(|n| plan.value(point(n), salt_of(n))).collect();
        values.sort_by(f32::total_cmp);
        Self(values)
    }

    pub fn quantile(&self, share: f64) -> f32 {
        self.0[(share * f64::from(SAMPLES - 1)).round() as usize]
    }

    /// Each piece's start, steepness and rise. They are shortest in the tails, where the curve bends.
    pub fn equalising_pieces(settings: &Checked, space: Space) -> Vec<[f32; 4]> {
        let values = Self::of(&settings.unshaped(), space, None);
        let share = |knot: u32| 0.5 - 0.5 * (PI * f64::from(knot) / f64::from(PIECES)).cos();
        let piece = |knot: u32| {
            let (start, end) = (values.quantile(share(knot)), values.quantile(share(knot + 1)));
            let rise = (share(knot + 1) - share(knot)) as f32;
            [start, rise / (end - start).max(1e-6), rise, 0.0]
        };
        (0..PIECES).map(piece).collect()
    }
}

/// Brings a point to where a mask varies. Nearly everywhere else, the mask hides the other layers.
fn within(mask: &Layer, [x, y, z]: [f64; 3]) -> [f64; 3] {
    let own = match mask.pattern {
        Pattern::Linear => [x.fract(), y, z],
        _ => [x, y, z].map(|along| 2.0 * along.fract() - 1.0),
    };
    let (rows, offset) = (mask.to_recipe_axes(), mask.offset.each(0.0));
    from_fn(|axis| offset[axis] + dot(rows[axis], own) / mask.scale)
}
