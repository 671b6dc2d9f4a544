use naga_rust_rt::Vec3;

use super::Points;
use super::kernels::{ABREAST, BATCH, Kernels, any_noise};
use crate::generated::{Cellular, Style, Sum, Tuning, add_octave, octave_slope};
use crate::plan::{Abreast, Lattice};
use crate::settings::Layer;

/// The octaves of one noise: a layer's own, or its warp's.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub style: Style,
    pub tuning: Tuning,
    pub lattices: Vec<Lattice>,
    pub is_3d: bool,
    pub(super) groups: Vec<Abreast<ABREAST>>,
    kernels: Kernels,
}

impl Series {
    pub fn new(
        layer: &Layer,
        style: Style,
        tuning: Tuning,
        lattices: Vec<Lattice>,
        is_3d: bool,
    ) -> Self {
        let kernels = Kernels::for_layer(layer, is_3d, lattices[0].repeats());
        let groups = lattices.chunks(ABREAST).map(Abreast::new).collect();
        Self { style, tuning, lattices, is_3d, groups, kernels }
    }

    #[inline(always)]
    pub(super) fn at_point(&self, [x, y, z]: [f64; 3], salt: u32) -> f32 {
        (self.kernels.point)(self, x, y, z, salt)
    }

    #[inline(always)]
    pub(super) fn at_batch(&self, points: &Points<BATCH>, salt: u32) -> [f32; BATCH] {
        (self.kernels.batch)(self, points, salt)
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> Cellular {
        Cellular::new(self.style.output, self.style.metric, self.tuning.jitter)
    }

    #[inline(always)]
    pub(super) fn add(&self, sum: Sum, lattice: &Lattice, noise: f32) -> Sum {
        add_octave(sum, self.style.fractal, noise, self.tuning.bounds, lattice.octave.amplitude)
    }

    /// The slope along each axis, then the value, for fBm of a smooth noise.
    pub(super) fn slope(&self, point: [f64; 3], salt: u32) -> [f32; 4] {
        let (mut slope, mut value) = (Vec3::splat(0.0), 0.0);
        for lattice in &self.lattices {
            let noise = any_noise(self, lattice.place(point, salt, self.is_3d));
            slope = slope + octave_slope(lattice.octave, noise);
            value += lattice.octave.amplitude * noise.w;
        }
        [slope.x, slope.y, slope.z, value]
    }
}
