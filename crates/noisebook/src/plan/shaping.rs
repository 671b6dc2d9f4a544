//! The steps that change a value by a formula, and what they do to its bounds.

use super::Step;
use crate::Profile;
use crate::cpu::builtins::clamp;
use crate::generated::{map_range, raise, saw_wave, sine_wave, terrace, triangle_wave, weighted};
use crate::settings::Layer;

/// Declares each formula by its shader function, which takes the value and up to four numbers.
macro_rules! adjustments {
    ($($name:ident = $function:ident($($number:ident),*);)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Adjustment {
            $($name { $($number: f32),* },)*
        }

        impl Adjustment {
            #[inline(always)]
            pub fn apply(self, values: &mut [f32]) {
                match self {$(
                    Self::$name { $($number),* } => {
                        values.iter_mut().for_each(|value| *value = $function(*value, $($number),*))
                    }
                )*}
            }

            /// The function's name, and the numbers that it is given.
            pub fn call(self) -> (&'static str, Vec<f32>) {
                match self {
                    $(Self::$name { $($number),* } => (stringify!($function), vec![$($number),*]),)*
                }
            }
        }
    };
}

adjustments! {
    Range = map_range(zero, one);
    Power = raise(power);
    Terraces = terrace(count, smoothness);
    Weight = weighted(weight);
    Clamp = clamp(low, high);
    Sine = sine_wave();
    Triangle = triangle_wave();
    Saw = saw_wave();
}

/// Steps, and the least and most that the value can be after them, worked out in f64.
#[derive(Default)]
pub(super) struct Shaped {
    steps: Vec<Step>,
    pub bounds: [f64; 2],
}

impl Shaped {
    pub fn push(&mut self, step: Step, bounds: [f64; 2]) {
        self.steps.push(step);
        self.bounds = bounds;
    }

    /// The formula only rises or only falls, and does this to a bound.
    fn adjust(&mut self, adjustment: Adjustment, on_bound: impl Fn(f64) -> f64) {
        let [a, b] = self.bounds.map(on_bound);
        self.push(Step::Adjust(adjustment), [a.min(b), a.max(b)]);
    }

    /// Turns a phase into a wave.
    pub fn wave(&mut self, profile: Profile) {
        let wave = match profile {
            Profile::Sine => Adjustment::Sine {},
            Profile::Triangle => Adjustment::Triangle {},
            Profile::Saw => Adjustment::Saw {},
        };
        self.push(Step::Adjust(wave), [0.0, 1.0]);
    }

    /// Turns a listed layer's noise into its level.
    pub fn level(&mut self, layer: &Layer) {
        let Layer { power, weight, .. } = *layer;
        let [low, high] = layer.range.unwrap_or(self.bounds);
        let [zero, one] = if layer.invert { [high, low] } else { [low, high] };
        let range = Adjustment::Range { zero: zero as f32, one: one as f32 };
        self.adjust(range, |bound| ((bound - zero) / (one - zero)).clamp(0.0, 1.0));
        if power != 1.0 {
            self.adjust(Adjustment::Power { power: power as f32 }, |bound| bound.powf(power));
        }
        self.curve_and_terraces(layer);
        if weight != 1.0 {
            self.adjust(Adjustment::Weight { weight: weight as f32 }, |bound| bound * weight);
        }
    }

    pub fn curve_and_terraces(&mut self, layer: &Layer) {
        if let Some(points) = &layer.curve {
            let curve = Step::Curve { first: points[0][1] as f32, pieces: pieces(points) };
            self.push(curve, curve_bounds(points, self.bounds));
        }
        if layer.terraces > 0 {
            let (count, smoothness) = (f64::from(layer.terraces), layer.terrace_smoothness);
            let terraces =
                Adjustment::Terraces { count: count as f32, smoothness: smoothness as f32 };
            self.adjust(terraces, |bound| {
                let below = (bound * count).floor();
                let t = ((bound * count - below - 0.5) / smoothness + 0.5).clamp(0.0, 1.0);
                (below + t * t * (3.0 - 2.0 * t)) / count
            });
        }
    }

    /// The bounds and the steps, with a last one in case rounding has crossed a bound.
    pub fn clamped(mut self) -> ([f32; 2], Vec<Step>) {
        let [low, high] = self.bounds.map(|bound| bound as f32);
        self.steps.push(Step::Adjust(Adjustment::Clamp { low, high }));
        ([low, high], self.steps)
    }
}

/// The numbers that `curve_piece` takes, for each piece of a curve.
fn pieces(points: &[[f64; 2]]) -> Vec<[f32; 5]> {
    let chord = |piece: usize| {
        let ([start, low], [end, high]) = (points[piece], points[piece + 1]);
        (high - low) / (end - start)
    };
    // The harmonic mean is less than twice either chord's slope, so the curve never overshoots.
    let slope = |point: usize| {
        let (before, after) = (chord(point.max(1) - 1), chord(point.min(points.len() - 2)));
        if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
    };
    let piece = |(index, &[[start, low], [end, high]]): (usize, &[[f64; 2]; 2])| {
        let [leave, arrive] = [index, index + 1].map(|point| slope(point) * (end - start));
        [start, end, high - low, leave, arrive].map(|number| number as f32)
    };
    points.array_windows().enumerate().map(piece).collect()
}

/// The heights of the points that end the pieces which a value can reach.
fn curve_bounds(points: &[[f64; 2]], [low, high]: [f64; 2]) -> [f64; 2] {
    let first = points.iter().rposition(|point| point[0] <= low).unwrap_or(0);
    let last = points.iter().position(|point| point[0] >= high).unwrap_or(points.len() - 1);
    super::bounds::spanning(points[first..=last].iter().map(|point| point[1]))
}
