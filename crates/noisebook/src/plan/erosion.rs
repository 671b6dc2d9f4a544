use std::f64::consts::TAU;

use glam::Mat3;

use super::frame::Frame;
use super::matrix::{rounded, scaled};
use super::{Series, Space};
use crate::Noise;
use crate::settings::Layer;

/// The gullies' octaves are numbered past those of the layer and its warp.
const FIRST_GULLY_OCTAVE: u32 = 24;

/// A smooth fBm, and the gullies that are cut into it.
#[derive(Clone, Debug)]
pub(crate) struct Erosion {
    pub ground: Series,
    /// Only their lattices count. These lie along the layer's axes, and each amplitude is a depth.
    pub gullies: Series,
    /// Takes a slope in the recipe's cells to one in the layer's.
    pub to_own_slope: Mat3,
    pub strength: f32,
    /// Brings the result back within the bounds of its noise.
    pub shrink: f32,
}

impl Erosion {
    pub fn new(frame: &Frame, layer: &Layer) -> Self {
        debug_assert_ne!(frame.space, Space::Volume);
        let scale = layer.scale * layer.erosion_scale;
        let of_gullies = Layer { scale, ..layer.helper(Noise::Value, layer.erosion_octaves) };
        let mut gullies = Series::unrotated(frame, &of_gullies, FIRST_GULLY_OCTAVE);
        let mut depths = 0.0;
        for (lattice, k) in gullies.lattices.iter_mut().zip(0..) {
            let depth = layer.erosion / (TAU * layer.erosion_scale * 2f64.powi(k));
            (lattice.amplitude, depths) = (depth as f32, depths + depth);
        }
        Self {
            ground: worn(frame, layer),
            gullies,
            to_own_slope: rounded(scaled(layer.to_recipe_axes(), 1.0 / layer.scale)).transpose(),
            strength: layer.erosion as f32,
            shrink: (1.0 / (1.0 + depths)) as f32,
        }
    }
}

/// The fBm, with its fine octaves worn down. Their slopes would scatter the gullies in all directions.
fn worn(frame: &Frame, layer: &Layer) -> Series {
    let amplitude = |k: i32| {
        let fineness = 2.0 * layer.lacunarity.powi(k) / layer.erosion_scale;
        layer.gain.powi(k) / (1.0 + fineness * fineness)
    };
    let total: f64 = (0..layer.octaves as i32).map(amplitude).sum();
    let mut ground = Series::new(frame, layer, 0);
    for (lattice, k) in ground.lattices.iter_mut().zip(0..) {
        lattice.amplitude = (amplitude(k) / total) as f32;
    }
    ground
}
