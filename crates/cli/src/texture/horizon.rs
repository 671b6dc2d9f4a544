//! Horizon-based ambient occlusion: the share of the sky that the ground nearby leaves open.

use std::f64::consts::PI;

/// The golden ratio's fraction, whose multiples are spread evenly.
const STAGGER: f64 = 0.618_033_988_749_895;

/// Looks for the horizon both ways along some lines through each pixel. The number of samples does
/// not depend on the picture's size.
pub struct Search {
    pub lines: u32,
    /// On each side of the pixel.
    pub steps: u32,
}

impl Search {
    /// Fills a row with 1 for open ground, and less in a hollow. `ground` gives the height of each
    /// pixel, and `heights_at` writes the heights at an offset from each. All are in the radius's unit.
    pub fn row(
        &self,
        radius: f64,
        ground: &[f32],
        heights_at: impl Fn([f64; 2], &mut [f32]),
        openness: &mut [f32],
    ) {
        let mut heights = vec![0.0; ground.len()];
        // The tangent of the steepest rise in one direction.
        let mut horizon = |[x, y]: [f64; 2], stagger: f64| {
            let mut steepest = vec![f32::MIN; ground.len()];
            for step in 0..self.steps {
                // Steps are shorter near the pixel, where small things can block the sky.
                let share = (f64::from(step + 1) - stagger) / f64::from(self.steps);
                let distance = radius * share * share;
                heights_at([x * distance, y * distance], &mut heights);
                let per_run = (1.0 / distance) as f32;
                for ((steepest, height), ground) in steepest.iter_mut().zip(&heights).zip(ground) {
                    *steepest = steepest.max((height - ground) * per_run);
                }
            }
            steepest
        };
        openness.fill(0.0);
        for line in 0..self.lines {
            let (y, x) = (PI * (f64::from(line) + 0.5) / f64::from(self.lines)).sin_cos();
            // If all lines had the same distances, a cliff would cast bands.
            let stagger = 0.6 * (f64::from(line) * STAGGER).fract();
            let (ahead, behind) = (horizon([x, y], stagger), horizon([-x, -y], stagger));
            for ((sum, ahead), behind) in openness.iter_mut().zip(ahead).zip(behind) {
                *sum += open_between(ahead, behind);
            }
        }
        openness.iter_mut().for_each(|sum| *sum /= self.lines as f32);
    }
}

/// A horizon at an angle hides that angle's sine of the sky. This takes the mean of two opposite
/// angles, so a plane is open however it is tilted.
#[inline]
fn open_between(ahead: f32, behind: f32) -> f32 {
    let [first, second] = [ahead, behind].map(|tangent| 1.0 / (1.0 + tangent * tangent).sqrt());
    let (sines, cosines) = (ahead * first + behind * second, first + second);
    1.0 - (sines / (sines * sines + cosines * cosines).sqrt()).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_the_origin(shape: impl Fn(f64, f64) -> f64) -> f32 {
        let mut openness = [0.0];
        let heights_at = |[x, y]: [f64; 2], heights: &mut [f32]| heights[0] = shape(x, y) as f32;
        Search { lines: 8, steps: 8 }.row(2.0, &[0.0], heights_at, &mut openness);
        openness[0]
    }

    #[test]
    fn known_shapes_leave_their_known_share_of_the_sky() {
        let tangent = 30f64.to_radians().tan();
        // The cone of sky above a horizon at 30° has half the solid angle of the hemisphere.
        assert!((at_the_origin(|x, y| tangent * x.hypot(y)) - 0.5).abs() < 1e-5);
        assert!((at_the_origin(|x, y| 3.0 * x - y) - 1.0).abs() < 1e-5);
        assert_eq!(at_the_origin(|x, y| -x.hypot(y)), 1.0);
        // A wall beyond the radius hides nothing.
        assert_eq!(at_the_origin(|x, y| if x.hypot(y) > 2.01 { 9.0 } else { 0.0 }), 1.0);
    }
}
