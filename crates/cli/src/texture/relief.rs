//! The noise as a surface. Its pixels are square, however much its cells are stretched.

use std::f32::consts::FRAC_PI_2;

use super::Look;

/// As shares of a cell's shorter side.
const DEFAULT_HEIGHT: f64 = 0.25;
const DEFAULT_AO_RADIUS: f64 = 0.5;

pub struct Relief {
    /// The values that become the levels 0 and 1.
    pub range: [f32; 2],
    /// The cells from one pixel to the next, across and down.
    pub spacing: [f64; 2],
    /// From level 0 to level 1, in widths of a cell.
    pub height: f32,
    /// In the same unit.
    pub ao_radius: f64,
}

impl Relief {
    pub fn new(range: [f32; 2], spacing @ [across, down]: [f64; 2], look: &Look) -> Self {
        let shorter_side = (across / down).min(1.0);
        let height = look.height.unwrap_or((DEFAULT_HEIGHT * shorter_side) as f32);
        let ao_radius = look.ao_radius.map_or(DEFAULT_AO_RADIUS * shorter_side, f64::from);
        Self { range, spacing, height, ao_radius }
    }

    #[inline]
    pub fn level(&self, value: f32) -> f32 {
        let [low, high] = self.range;
        ((value - low) / (high - low)).clamp(0.0, 1.0)
    }

    /// The rise over the run, to the right and to the top, from the four values around a pixel.
    #[inline]
    pub fn gradient(&self, around: [f32; 4]) -> [f64; 2] {
        let [left, right, above, below] = around.map(|value| self.level(value));
        let steepness = f64::from(self.height) / (2.0 * self.spacing[0]);
        [f64::from(right - left) * steepness, f64::from(above - below) * steepness]
    }

    /// Right, up and outwards. A surface leans away from the way that it rises.
    #[inline]
    pub fn normal(&self, around: [f32; 4]) -> [f64; 3] {
        let [right, up] = self.gradient(around);
        let scale = 1.0 / (right * right + up * up + 1.0).sqrt();
        [-right * scale, -up * scale, scale]
    }

    /// The angle, from 0 for level to 1 for vertical.
    #[inline]
    pub fn slope(&self, around: [f32; 4]) -> f32 {
        let [right, up] = self.gradient(around);
        ((right * right + up * up).sqrt() as f32).atan() / FRAC_PI_2
    }

    /// The curl of the raw values, per cell, to the right and downwards.
    #[inline]
    pub fn curl(&self, [left, right, above, below]: [f32; 4]) -> [f32; 2] {
        let [across, down] = self.spacing;
        let per_cell = |rise: f32, step: f64| (f64::from(rise) / (2.0 * step)) as f32;
        [per_cell(below - above, down), per_cell(left - right, across)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plane_has_its_known_normal_slope_and_curl() {
        let look = Look { height: Some(4.0), ..Look::default() };
        let relief = Relief::new([0.0, 1.0], [0.5; 2], &look);
        // It rises by 0.6 to the right and by 0.8 to the top, which is 45° in all.
        let around = [0.425, 0.575, 0.6, 0.4];
        let wanted = [-0.6, -0.8, 1.0].map(|part| part / 2f64.sqrt());
        assert!(relief.normal(around).iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-6));
        assert!((relief.slope(around) - 0.5).abs() < 1e-6);
        assert!(relief.curl(around).iter().zip([-0.2, -0.15]).all(|(a, b)| (a - b).abs() < 1e-6));
    }
}
