//! Whole recipes in f64, written the slow and obvious way. It gives the pinned values.
//!
//! It shares no code with the library, and it never clamps a result to its bounds.

mod cells;
mod erosion;
mod fractal;
mod frame;
mod lattice;
mod layer;
mod moment;
mod noises;
mod patterns;
mod settings;
mod shaping;
mod vectors;

use std::f64::consts::PI;
use std::sync::OnceLock;

use frame::{Clock, Space};
use layer::Layer;
use rayon::prelude::*;
pub use settings::Settings;

/// A recipe, in 2D or in 3D.
pub struct Reference {
    settings: Settings,
    seed: u32,
    /// Those of its noise. A loop's time is not one of them.
    dimensions: usize,
    layers: Vec<Layer>,
    /// The corners of the equalising curve: a value, and the share of values below it.
    knots: OnceLock<Vec<(f64, f64)>>,
}

impl Reference {
    /// `text` is a valid recipe. Whatever is asked, its noise has two dimensions if it loops or has
    /// erosion, or else three if it speaks of z.
    pub fn new(text: &str, dimensions: usize) -> Self {
        let settings = Settings::parse(text);
        let (cells, origin) = (settings.numbers("cells", &[8.0]), settings.each("origin", 0.0));
        let tile = settings.word("tile", "");
        let names_z =
            cells.len() == 3 || settings.numbers("origin", &[]).len() == 3 || tile.contains('z');
        let is_eroded = |it: &Settings| it.number("erosion", 0.0) > 0.0;
        let is_flat = settings.is_on("loop")
            || is_eroded(&settings)
            || settings.layers().iter().any(is_eroded);
        let dimensions = match (is_flat, names_z) {
            (true, _) => 2,
            (false, true) => 3,
            (false, false) => dimensions,
        };
        let period = |axis: usize| {
            let tiles = settings.is_on("tile") || tile.contains(['x', 'y', 'z'][axis]);
            tiles.then(|| *cells.get(axis).unwrap_or(&cells[0]))
        };
        let clock = Clock { start: origin[2], length: *cells.get(2).unwrap_or(&2.0) };
        let space = Space {
            origin: origin[..dimensions].into(),
            periods: (0..dimensions).map(period).collect(),
            clock: settings.is_on("loop").then_some(clock),
        };
        Self {
            seed: settings.number("seed", 0.0) as u32,
            dimensions,
            layers: Layer::all(&settings, &space),
            knots: OnceLock::new(),
            settings,
        }
    }

    /// The value at a point, in cells from the origin.
    pub fn at(&self, point: &[f64]) -> f64 {
        let point = [0, 1, 2].map(|axis| *point.get(axis).unwrap_or(&0.0));
        let value = layer::combined(&self.layers, &point, self.seed);
        let value = if self.settings.is_on("equalize") { self.share_below(value) } else { value };
        shaping::shaped(&self.settings, value)
    }

    fn share_below(&self, value: f64) -> f64 {
        let piece = |&[(start, low), (end, high)]: &[(f64, f64); 2]| {
            (high - low) * ((value - start) / (end - start).max(1e-6)).clamp(0.0, 1.0)
        };
        self.knots.get_or_init(|| self.measure_knots()).array_windows().map(piece).sum()
    }

    fn measure_knots(&self) -> Vec<(f64, f64)> {
        let (origin, periods) = (vec![0.0; self.dimensions], vec![None; self.dimensions]);
        let layers = Layer::all(&self.settings, &Space { origin, periods, clock: None });
        let mask = layers.iter().find(|layer| ["radial", "linear"].contains(&&*layer.pattern));
        let sample = |n: u32| {
            let anywhere = [819.172513396, 671.043606704, 549.700477902].map(|x| x * f64::from(n));
            let point = mask.map_or(anywhere.into(), |mask| where_it_varies(mask, anywhere));
            layer::combined(&layers, &point, n)
        };
        let mut values: Vec<f64> = (0..65_536).into_par_iter().map(sample).collect();
        values.sort_by(f64::total_cmp);
        let shares = (0..=32).map(|knot| 0.5 - 0.5 * (PI * f64::from(knot) / 32.0).cos());
        shares.map(|share| (values[(share * 65_535.0).round() as usize], share)).collect()
    }
}

/// A point in the strip of a linear mask, or in the square around a radial one.
fn where_it_varies(mask: &Layer, [x, y, z]: [f64; 3]) -> Vec<f64> {
    let own = match &*mask.pattern {
        "linear" => [x.fract(), y, z],
        _ => [x, y, z].map(|along| 2.0 * along.fract() - 1.0),
    };
    mask.frame.moved(&mask.frame.offset, &own)
}

/// Cellular noise at seed 0, from a search of only the cells within `reach` steps.
pub fn cellular_within(reach: i32, settings: &Settings, point: &[f64]) -> f64 {
    let hash = |cell: &[f64]| lattice::hash(cell.iter().map(|&n| n as i128), lattice::salt(0));
    cells::Cells::new(settings).at(point, &hash, moment::Moment::default(), reach)
}

fn unknown(setting: &str, name: &str, place: &str) -> ! {
    panic!(
        "the reference does not know the {setting} `{name}`: add it to {place} in tests/library/reference"
    )
}
