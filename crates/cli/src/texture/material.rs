//! The weights of a splat map. Each material covers those before it, so the weights add up to 1.

/// As a share of all heights, and of all slopes.
const DEFAULT_BLEND: f32 = 0.05;

/// The slope of a wall, in degrees.
pub const VERTICAL: f32 = 90.0;

/// It lies where both its windows hold. The first has none, and so lies under all the others.
#[derive(Clone, Default)]
pub struct Material {
    pub name: String,
    /// From 0 to 1.
    pub height: Option<[f32; 2]>,
    /// In degrees.
    pub slope: Option<[f32; 2]>,
    /// The width of a window's soft edge.
    pub blend: Option<f32>,
}

impl Material {
    /// How much of the first of `materials` the others leave in view. Slope is from 0 to 1.
    pub(super) fn weight(materials: &[Self], height: f32, slope: f32) -> f32 {
        let uncovered = materials[1..].iter().map(|later| 1.0 - later.cover(height, slope));
        materials[0].cover(height, slope) * uncovered.product::<f32>()
    }

    fn cover(&self, height: f32, slope: f32) -> f32 {
        let slopes = self.slope.map(|ends| ends.map(|degrees| degrees / VERTICAL));
        self.within(self.height, height) * self.within(slopes, slope)
    }

    /// An end at 0 or 1 has no edge, since nothing lies beyond it.
    fn within(&self, window: Option<[f32; 2]>, value: f32) -> f32 {
        let Some([low, high]) = window else { return 1.0 };
        let past = |edge: f32| {
            let t = (0.5 + (value - edge) / self.blend.unwrap_or(DEFAULT_BLEND)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        };
        let above_low = if low > 0.0 { past(low) } else { 1.0 };
        if high < 1.0 { above_low - past(high) } else { above_low }
    }
}
