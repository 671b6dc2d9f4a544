//! What a recipe does, and in what order. The CPU runs these steps, and the printer writes them out.

use glam::Mat3;

use super::frame::Frame;
use super::matrix::{rounded, scaled};
use super::shaping::{Adjustment, Shaped};
use super::{Erosion, Field, Plan, Series, Space, bounds};
use crate::settings::{Checked, Layer};
use crate::{Combine, Noise, Pattern};

/// A warp's octaves are numbered past any of its layer's, so that their salts and offsets differ.
const FIRST_WARP_OCTAVE: u32 = 16;

/// What sets apart the salts of a warp's fields.
const FIELD_STEP: u32 = 0x6c8e_9cf5;

/// The steps work on a point, which starts where the caller gave it, and on a value.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// Reads the field at the point once for each axis, with that axis's salt added. The point
    /// becomes the caller's, moved by `amount` times those readings.
    Warp { field: Series, salts: [u32; 3], amount: Mat3 },
    /// The value becomes this noise at the point, and the point becomes the caller's again.
    Noise(Series),
    /// The same, for a noise with gullies in it.
    Eroded(Box<Erosion>),
    /// The same, for a mask's level or a wave's phase.
    Pattern(Field),
    /// Changes the value by one formula.
    Adjust(Adjustment),
    /// The value becomes the height of a curve, which starts at `first`.
    Curve { first: f32, pieces: Vec<[f32; 5]> },
    /// Joins the value to the one that the last noise or pattern replaced.
    Combine(Combine),
    /// The value becomes its share, along a curve of straight pieces: a start, a steepness and a rise.
    Equalise(Vec<[f32; 4]>),
}

pub(super) fn of_layers(plan: &Plan, settings: &Checked) -> Shaped {
    let mut shaped = Shaped::default();
    for (index, layer) in settings.layers.iter().enumerate() {
        let (so_far, frame) = (shaped.bounds, Frame::new(plan, layer, settings.origin));
        for level in 0..layer.warp_levels {
            shaped.push(warp(&frame, layer, level), so_far);
        }
        let source = match layer.pattern {
            Pattern::None if layer.is_eroded() => Step::Eroded(Erosion::new(&frame, layer).into()),
            Pattern::None => Step::Noise(Series::new(&frame, layer, 0)),
            Pattern::Bands => Step::Pattern(Field::bands(&frame, layer)),
            _ => Step::Pattern(Field::fixed(layer, settings.origin, plan.space)),
        };
        shaped.push(source, bounds::of_noise(layer, plan.space == Space::Volume));
        if layer.combine == Combine::Phase {
            shaped.push(Step::Combine(Combine::Add), shaped.bounds);
        }
        if layer.pattern.is_wave() {
            shaped.wave(layer.profile);
        }
        if settings.is_layered {
            shaped.level(layer);
        }
        if index > 0 && layer.combine != Combine::Phase {
            let bounds = bounds::combined(layer.combine, so_far, shaped.bounds);
            shaped.push(Step::Combine(layer.combine), bounds);
        }
    }
    shaped
}

fn warp(frame: &Frame, layer: &Layer, level: u32) -> Step {
    Step::Warp {
        field: Series::new(frame, &layer.helper(Noise::Gradient, 3), FIRST_WARP_OCTAVE),
        salts: [1, 2, 3].map(|axis| (3 * level + axis).wrapping_mul(FIELD_STEP)),
        amount: rounded(scaled(layer.to_recipe_axes(), layer.warp / layer.scale)),
    }
}

impl Step {
    /// The octaves that it reads, in order.
    #[cfg(feature = "gpu")]
    pub fn series(&self) -> Vec<&Series> {
        match self {
            Self::Warp { field: series, .. } | Self::Noise(series) => vec![series],
            Self::Eroded(erosion) => vec![&erosion.ground, &erosion.gullies],
            _ => Vec::new(),
        }
    }

    pub fn matrix(&self) -> Option<Mat3> {
        match self {
            Self::Warp { amount, .. } => Some(*amount),
            Self::Eroded(erosion) => Some(erosion.to_own_slope),
            Self::Pattern(field) => Some(field.matrix()),
            _ => None,
        }
    }

    /// Its other numbers, in rows of four, for points that are counted from `anchor`.
    /// A bake's shader reads them from a uniform.
    pub fn numbers(&self, anchor: [f64; 3]) -> Vec<[f32; 4]> {
        let rows = |numbers: &[f32]| {
            let row = |row: &[f32]| std::array::from_fn(|n| *row.get(n).unwrap_or(&0.0));
            numbers.chunks(4).map(row).collect()
        };
        match self {
            Self::Warp { .. } | Self::Combine(_) => Vec::new(),
            Self::Noise(it) => rows(&[it.bounds.x, it.bounds.y, it.jitter, it.smoothness]),
            Self::Eroded(erosion) => rows(&[erosion.strength, erosion.shrink]),
            Self::Pattern(field) => {
                let (start, phase) = field.at(anchor);
                rows(&[start.x, start.y, start.z, phase])
            }
            Self::Adjust(adjustment) => rows(&adjustment.call().1),
            Self::Curve { first, pieces } => rows(&[&[*first], pieces.as_flattened()].concat()),
            Self::Equalise(pieces) => pieces.clone(),
        }
    }
}
