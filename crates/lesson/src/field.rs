use std::f64::consts::TAU;
use std::ops::Range;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use crate::{Image, Point};

/// A grid of numbers, and its statistics. Row 0 has the least y.
#[derive(Clone, Debug)]
pub struct Field {
    width: usize,
    values: Vec<f32>,
}

impl Field {
    /// Values in rows of `width`.
    pub fn new(width: usize, values: Vec<f32>) -> Self {
        Self { width, values }
    }

    /// All the values, row by row.
    pub fn values(&self) -> impl ExactSizeIterator<Item = f64> {
        self.values.iter().map(|&value| value.into())
    }

    /// One value.
    pub fn at(&self, column: usize, row: usize) -> f64 {
        self.values[row * self.width + column].into()
    }

    /// Applies `change` to each value.
    pub fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self::new(self.width, self.values().map(|value| change(value) as f32).collect())
    }

    /// The average.
    pub fn mean(&self) -> f64 {
        self.values().sum::<f64>() / self.values.len() as f64
    }

    /// The root of the mean square.
    pub fn rms(&self) -> f64 {
        self.map(|value| value * value).mean().sqrt()
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        self.map(|value| value - mean).rms()
    }

    /// The least value.
    pub fn min(&self) -> f64 {
        self.values().fold(f64::INFINITY, f64::min)
    }

    /// The greatest value.
    pub fn max(&self) -> f64 {
        self.values().fold(f64::NEG_INFINITY, f64::max)
    }

    /// The share of the values, from 0 to 1, that pass `test`.
    pub fn share(&self, test: impl Fn(f64) -> bool) -> f64 {
        self.map(|value| test(value).into()).mean()
    }

    /// The value that has `share` of the others below it.
    pub fn quantile(&self, share: f64) -> f64 {
        let rank = (share * (self.values.len() - 1) as f64).round() as usize;
        (*self.values.clone().select_nth_unstable_by(rank, f32::total_cmp).1).into()
    }

    /// How many different values there are.
    pub fn distinct(&self) -> f64 {
        self.values
            .iter()
            .map(|value| value.to_bits())
            .collect::<std::collections::HashSet<_>>()
            .len() as f64
    }

    /// Each bin's centre, and the percentage of all values that falls in it.
    pub fn histogram(&self, span: Range<f64>, bins: usize) -> Vec<Point> {
        let step = (span.end - span.start) / bins as f64;
        let mut bars: Vec<Point> =
            (0..bins).map(|bin| (span.start + (bin as f64 + 0.5) * step, 0.0)).collect();
        for value in self.values().filter(|value| (span.start..=span.end).contains(value)) {
            let bin = ((value - span.start) / step) as usize;
            bars[bin.min(bins - 1)].1 += 100.0 / self.values.len() as f64;
        }
        bars
    }

    /// The power at each frequency, averaged over patches of `side` × `side` (Welch's method).
    /// Frequency 0 is at (side/2, side/2), and each step from there is one cycle per patch.
    pub fn spectrum(&self, side: usize) -> Self {
        let fft = FftPlanner::new().plan_fft_forward(side);
        let mean = self.mean();
        // The alternating sign moves frequency 0 to the middle.
        let hann =
            |i: usize| (0.5 - 0.5 * (TAU * i as f64 / side as f64).cos()) * (-1f64).powi(i as i32);
        let window: Vec<f64> = (0..side).map(hann).collect();
        let grid = || (0..side).flat_map(|row| (0..side).map(move |column| (column, row)));
        let (across, up) = (self.width / side, self.values.len() / self.width / side);

        let mut power = vec![0.0; side * side];
        for patch in 0..across * up {
            let (left, bottom) = (patch % across * side, patch / across * side);
            let tapered = |(x, y)| (self.at(left + x, bottom + y) - mean) * window[x] * window[y];
            let mut waves: Vec<Complex<f64>> = grid().map(|at| tapered(at).into()).collect();
            for _ in ["rows", "columns"] {
                fft.process(&mut waves);
                waves = grid().map(|(x, y)| waves[x * side + y]).collect();
            }
            for (total, wave) in power.iter_mut().zip(waves) {
                *total += (wave.norm_sqr() / (across * up) as f64) as f32;
            }
        }
        Self::new(side, power)
    }

    /// A picture of `size`, with y up, in which `colour` turns each value into red, green and blue.
    pub fn image(&self, size: [u32; 2], colour: impl Fn(f64) -> [f64; 3]) -> Image {
        let [width, height] = size.map(|length| length as usize);
        let rows = self.values.len() / self.width;
        let pixel = |index: usize| {
            let (x, y) = (index % width, height - 1 - index / width);
            let [r, g, b] = colour(self.at(x * self.width / width, y * rows / height));
            [r as f32, g as f32, b as f32, 1.0]
        };
        Image { size, pixels: (0..width * height).map(pixel).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statistics_of_a_textbook_sample() {
        let field = Field::new(4, vec![2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]);
        assert_eq!(
            [field.mean(), field.deviation(), field.min(), field.max()],
            [5.0, 2.0, 2.0, 9.0]
        );
        assert_eq!(
            [field.distinct(), field.share(|v| v > 4.0), field.quantile(0.85)],
            [5.0, 0.5, 7.0]
        );
        assert_eq!(field.histogram(3.0..9.0, 2), [(4.5, 62.5), (7.5, 25.0)]);
    }

    #[test]
    fn a_wave_has_its_power_at_its_own_frequency() {
        let wave = |i: usize| (TAU * (5 * (i % 64) + 2 * (i / 64)) as f64 / 32.0).sin() as f32;
        let spectrum = Field::new(64, (0..64 * 64).map(wave).collect()).spectrum(32);
        assert!(spectrum.max() - spectrum.at(16 + 5, 16 + 2) <= 0.1);
        assert!(spectrum.at(16 + 2, 16 + 5) < 1e-6 * spectrum.max());
    }
}
