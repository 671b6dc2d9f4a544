//! Runs a plan's steps with the shaders' formulas, in loops that the compiler can vectorise.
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
mod erosion;
mod kernels;
mod kinds;

use glam::Vec3;
pub(crate) use kernels::{Kernels, OCTAVE_LANES};

use crate::generated::{combine, curve_piece, pattern_at, share_below};
use crate::plan::{Plan, Series, Step};

/// Each coordinate of N points.
type Points<const N: usize> = [[f64; N]; 3];

impl Plan {
    /// The value at a finite point.
    #[inline(always)]
    pub(crate) fn value(&self, [x, y, z]: [f64; 3], salt: u32) -> f32 {
        // One noise and its clamp are common enough to be spared the loop over steps.
        let [Step::Noise(series), _] = &self.steps[..] else {
            return self.any_value(x, y, z, salt);
        };
        let [x, y, z] = if self.repeats { self.periods.wrapped([x, y, z]) } else { [x, y, z] };
        builtins::clamp(
            (series.kernels.point)(series, x, y, z, salt),
            self.bounds[0],
            self.bounds[1],
        )
    }

    /// Coordinates come one by one, here and in the kernels, so that they stay in registers.
    fn any_value(&self, x: f64, y: f64, z: f64, salt: u32) -> f32 {
        let sum = |series: &Series, &[[x], [y], [z]]: &Points<1>, salt| {
            [(series.kernels.point)(series, x, y, z, salt)]
        };
        self.values(&self.periods.wrapped([x, y, z]).map(|coordinate| [coordinate]), salt, sum)[0]
    }

    /// The value and its derivative, for fBm of a smooth noise.
    pub(crate) fn slope(&self, point: [f64; 3], salt: u32) -> (f32, Vec3) {
        let Step::Noise(series) = &self.steps[0] else { unreachable!("it has a derivative") };
        let sum = series.with_slope(self.periods.wrapped(point), salt);
        (sum.value, sum.slope)
    }

    /// Runs the steps. `sum` adds up the octaves of a series.
    #[inline(always)]
    fn values<const N: usize>(
        &self,
        start: &Points<N>,
        salt: u32,
        sum: impl Fn(&Series, &Points<N>, u32) -> [f32; N],
    ) -> [f32; N] {
        let (mut warped, mut values, mut earlier) = (None, [0.0; N], [0.0; N]);
        for step in &self.steps {
            let points = warped.as_ref().unwrap_or(start);
            match step {
                Step::Warp { field, salts, amount } => {
                    let mut readings = [[0.0; N]; 3];
                    for (axis, own) in readings.iter_mut().zip(salts).take(self.space.noise_axes())
                    {
                        *axis = sum(field, points, salt.wrapping_add(*own));
                    }
                    let ([mut xs, mut ys, mut zs], [a, b, c]) = (*start, readings);
                    for lane in 0..N {
                        let by = *amount * Vec3::new(a[lane], b[lane], c[lane]);
                        xs[lane] += f64::from(by.x);
                        ys[lane] += f64::from(by.y);
                        zs[lane] += f64::from(by.z);
                    }
                    warped = Some([xs, ys, zs]);
                }
                Step::Noise(series) => {
                    (earlier, values) = (values, sum(series, points, salt));
                    warped = None;
                }
                Step::Eroded(erosion) => {
                    (earlier, values) = (values, erosion::heights(erosion, points, salt));
                    warped = None;
                }
                Step::Pattern(field) => {
                    let [xs, ys, zs] = points;
                    earlier = values;
                    for lane in 0..N {
                        let (start, phase) = field.at([xs[lane], ys[lane], zs[lane]]);
                        values[lane] = pattern_at(field.pattern as u32, start, phase, Vec3::ZERO);
                    }
                    warped = None;
                }
                Step::Curve { first, pieces } => {
                    let mut heights = [*first; N];
                    for &[start, end, rise, leave, arrive] in pieces {
                        for (height, value) in heights.iter_mut().zip(values) {
                            *height += curve_piece(value, start, end, rise, leave, arrive);
                        }
                    }
                    values = heights;
                }
                Step::Adjust(adjustment) => adjustment.apply(&mut values),
                Step::Combine(how) => {
                    for (value, so_far) in values.iter_mut().zip(earlier) {
                        *value = combine(*how as u32, so_far, *value);
                    }
                }
                Step::Equalise(pieces) => {
                    let mut shares = [0.0; N];
                    for &[start, steepness, rise, _] in pieces {
                        for (share, value) in shares.iter_mut().zip(values) {
                            *share += share_below(value, start, steepness, rise);
                        }
                    }
                    values = shares;
                }
            }
        }
        values
    }
}
