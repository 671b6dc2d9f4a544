//! Runs the shaders' formulas, translated to Rust, in loops that the compiler can vectorise.
//!
//! A bake takes a batch of points through one octave at a time, and a single point takes its
//! octaves side by side. Both do the same arithmetic, so they give the same bits.

/// Compiles a function for each of these instruction sets, and picks the best as it runs.
/// 64-bit Arm needs no choice.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx2+avx512f+avx512bw+avx512dq+avx512vl",
            "x86_64+avx2",
        ))]
        $function
    };
}

mod batches;
pub(crate) mod builtins;
mod kernels;
mod kinds;
mod series;

use naga_rust_rt::Vec3;
pub(crate) use series::Series;

use crate::generated::{Style, combined, field_salt, kept_within, level_of, share_below};
use crate::plan::{Plan, Stage};

/// Each coordinate of N points.
type Points<const N: usize> = [[f64; N]; 3];

impl Plan {
    /// The value at a finite point.
    #[inline(always)]
    pub(crate) fn value(&self, [x, y, z]: [f64; 3], salt: u32) -> f32 {
        match self.is_plain {
            true => kept_within(self.stages[0].noise.at_point([x, y, z], salt), self.bounds),
            false => self.any_value(x, y, z, salt),
        }
    }

    /// Coordinates come one by one, here and in the kernels, so that they stay in registers.
    fn any_value(&self, x: f64, y: f64, z: f64, salt: u32) -> f32 {
        let sum = |series: &Series, &[[x], [y], [z]]: &Points<1>, salt| {
            [series.at_point([x, y, z], salt)]
        };
        self.values(&self.wrapped([x, y, z]).map(|coordinate| [coordinate]), salt, sum)[0]
    }

    /// The slope along each axis, then the value.
    pub(crate) fn slope(&self, point: [f64; 3], salt: u32) -> [f32; 4] {
        self.stages[0].noise.slope(self.wrapped(point), salt)
    }

    #[inline(always)]
    fn values<const N: usize>(
        &self,
        points: &Points<N>,
        salt: u32,
        sum: impl Fn(&Series, &Points<N>, u32) -> [f32; N] + Copy,
    ) -> [f32; N] {
        let mut values = [0.0; N];
        for stage in &self.stages {
            let Series { style, tuning, .. } = &stage.noise;
            let noises = match &stage.warp {
                Some(field) => sum(&stage.noise, &stage.warped(field, points, salt, sum), salt),
                None => sum(&stage.noise, points, salt),
            };
            if !self.is_layered {
                values = noises;
                break;
            }
            // A power has no vector instruction, so the loop must know when there is none.
            let levels = match style.has_power {
                true => noises.map(|noise| level_of(noise, *style, *tuning)),
                false => noises
                    .map(|noise| level_of(noise, Style { has_power: false, ..*style }, *tuning)),
            };
            for (value, level) in values.iter_mut().zip(levels) {
                *value = combined(*value, level, style.combine);
            }
        }
        if !self.pieces.is_empty() {
            let mut shares = [0.0; N];
            for &[start, slope, rise, _] in &self.pieces {
                for (share, value) in shares.iter_mut().zip(values) {
                    *share += share_below(value, Vec3::new(start, slope, rise));
                }
            }
            values = shares;
        }
        for value in &mut values {
            *value = kept_within(*value, self.bounds);
        }
        values
    }
}

impl Stage {
    /// Each level reads its fields where the last one led, and moves the points from where they began.
    #[inline(always)]
    fn warped<const N: usize>(
        &self,
        field: &Series,
        points: &Points<N>,
        salt: u32,
        sum: impl Fn(&Series, &Points<N>, u32) -> [f32; N],
    ) -> Points<N> {
        let mut moved = *points;
        for level in 0..self.noise.style.warp_levels {
            let mut next = *points;
            for (coordinates, axis) in next.iter_mut().zip(0..2 + u32::from(field.is_3d)) {
                let moves = sum(field, &moved, field_salt(salt, level, axis));
                for (coordinate, by) in coordinates.iter_mut().zip(moves) {
                    *coordinate += f64::from(by * self.noise.tuning.warp);
                }
            }
            moved = next;
        }
        moved
    }
}
