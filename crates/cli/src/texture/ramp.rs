//! Colour ramps.

use std::str::FromStr;

use colorgrad::{Color, Gradient, GradientBuilder, LinearGradient};

use crate::presets;
use crate::spelling::choices;

/// Below this alpha, dividing by it would leave more rounding error than colour.
const INVISIBLE: f32 = 1e-4;

/// Colours for the levels from 0 to 1. It parses from a preset's name, or from a CSS gradient's stops.
///
/// As in CSS, colours are interpolated with premultiplied alpha, so `transparent` adds no black.
///
/// ```
/// let ramp: noisebook_cli::ramp::Ramp = "black, red 50%, #ffff00".parse()?;
/// assert_eq!(ramp.colour(0.75), [1.0, 0.5, 0.0, 1.0]);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ramp {
    text: String,
    /// Premultiplied.
    gradient: LinearGradient,
    is_opaque: bool,
}

impl Ramp {
    /// Red, green and blue in sRGB, then alpha, each from 0 to 1. They are not premultiplied.
    pub fn colour(&self, level: f32) -> [f32; 4] {
        let colour @ [.., alpha] = self.gradient.at(level).to_array();
        if self.is_opaque {
            return colour;
        }
        let [r, g, b, a] = if alpha < INVISIBLE { self.nearest_visible(level) } else { colour };
        let straight = |part: f32| (part / a).clamp(0.0, 1.0);
        [straight(r), straight(g), straight(b), alpha]
    }

    /// An engine filters a texture's colours without regard to alpha. So an invisible pixel takes
    /// the colour that it fades into, and edges get no dark fringe.
    fn nearest_visible(&self, level: f32) -> [f32; 4] {
        let fades = self.gradient.stops().array_windows().map(|&[(start, first), (end, last)]| {
            ((level - level.clamp(start, end)).abs(), if first[3] > last[3] { first } else { last })
        });
        let nearest =
            fades.filter(|(_, colour)| colour[3] > 0.0).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or([0.0, 0.0, 0.0, 1.0], |(_, colour)| colour)
    }

    pub(crate) fn has_one_colour(&self) -> bool {
        self.gradient.stops().array_windows().all(|[(_, first), (_, next)]| first == next)
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Its stops.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

impl FromStr for Ramp {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const STOPS: &str = "two or more CSS colours, as in \"navy, #ffd700 70%, white\"";
        let stops = match presets::find(text) {
            Ok(preset) => {
                preset.ramp().ok_or(format!("preset {text} has no ramp; give {STOPS}"))?
            }
            Err(_) if text.contains(',') => text.into(),
            Err(_) => {
                return Err(format!(
                    "give {STOPS}, or a name: {}",
                    choices(text, &presets::names())
                ));
            }
        };
        // A record keeps the stops on one line.
        let stops = stops.replace(|letter: char| letter.is_whitespace(), " ");
        let mut builder = GradientBuilder::new();
        let built = builder.css(&premultiplied(&stops)).build();
        let gradient = built.map_err(|_| format!("it must be {STOPS}"))?;
        let is_opaque = builder.get_colors().iter().all(|colour| colour.a >= 1.0);
        Ok(Self { text: stops, gradient, is_opaque })
    }
}

/// The stops, with each colour multiplied by its alpha. This is done to the text, since the parser
/// already interpolates, to find the colour at a hint such as the `30%` in `red, 30%, blue`.
fn premultiplied(stops: &str) -> String {
    let mut in_brackets = false;
    let ends_a_stop = |letter| {
        in_brackets = letter == '(' || (in_brackets && letter != ')');
        letter == ',' && !in_brackets
    };
    let rewrite = |stop: &str| {
        let end = stop.find(')').map(|at| at + 1).or(stop.find(' ')).unwrap_or(stop.len());
        let (colour, positions) = stop.split_at(end);
        match colour.parse().map(|colour: Color| colour.clamp()) {
            Ok(Color { r, g, b, a }) if a < 1.0 => {
                let [r, g, b] = [r, g, b].map(|part| 100.0 * part * a);
                format!("rgb({r}% {g}% {b}% / {a}){positions}")
            }
            _ => stop.into(),
        }
    };
    stops.split(ends_a_stop).map(str::trim).map(rewrite).collect::<Vec<_>>().join(",")
}
