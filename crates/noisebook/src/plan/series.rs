use glam::Vec2;

use super::frame::Frame;
use super::{Lattice, LatticeLanes, Periods, Space, bounds, lattice};
use crate::cpu::{Kernels, OCTAVE_LANES};
use crate::settings::Layer;
use crate::{Cellular, Fractal, Metric, Noise, Pattern};

/// The octaves of one noise: a layer's own, or its warp's.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub noise: Noise,
    pub shape: Fractal,
    pub cellular: Cellular,
    pub metric: Metric,
    pub jitter: f32,
    pub smoothness: f32,
    /// The least and most that its noise can be.
    pub bounds: Vec2,
    pub space: Space,
    /// Whether its noise repeats in space.
    pub tiles: bool,
    /// The recipe's, and those that it needs in order to scroll.
    pub periods: Periods,
    pub lattices: Vec<Lattice>,
    /// The same lattices, as a single point on the CPU goes through them.
    pub groups: Vec<LatticeLanes<OCTAVE_LANES>>,
    pub kernels: Kernels,
}

impl Series {
    /// Its octaves' salts and offsets are numbered from `first`.
    pub fn new(frame: &Frame, layer: &Layer, first: u32) -> Self {
        Self::of(frame, layer, lattice::series(frame, layer, first, true))
    }

    /// The same, with every octave along the layer's axes.
    pub fn unrotated(frame: &Frame, layer: &Layer, first: u32) -> Self {
        Self::of(frame, layer, lattice::series(frame, layer, first, false))
    }

    fn of(frame: &Frame, layer: &Layer, lattices: Vec<Lattice>) -> Self {
        let (space, tiles) = (frame.space, frame.tiles());
        Self {
            noise: layer.noise,
            shape: layer.fractal,
            cellular: layer.cellular,
            metric: layer.metric,
            jitter: layer.jitter as f32,
            smoothness: layer.smoothness as f32,
            bounds: bounds::of_noise(layer, space == Space::Volume).map(|it| it as f32).into(),
            space,
            tiles,
            periods: frame.periods,
            groups: lattices.chunks(OCTAVE_LANES).map(LatticeLanes::new).collect(),
            lattices,
            kernels: (layer.noise.facts().kernels)(layer, space, tiles),
        }
    }
}

impl Layer {
    /// Plain fBm with this layer's seed and scale, for its warp or its gullies.
    pub(super) fn helper(&self, noise: Noise, octaves: u32) -> Self {
        Self {
            noise,
            pattern: Pattern::None,
            fractal: Fractal::Fbm,
            octaves,
            lacunarity: 2.0,
            gain: 0.5,
            cellular: Cellular::default(),
            metric: Metric::default(),
            ..self.clone()
        }
    }
}
