//! The least and most that a noise can be, and two layers once they are joined.

use crate::settings::Layer;
use crate::{Cellular, Combine, Metric, Pattern};

pub fn combined(how: Combine, [low, high]: [f64; 2], [least, most]: [f64; 2]) -> [f64; 2] {
    let remap = |result: f64, level: f64| ((result - level) / (1.0 - level)).clamp(0.0, 1.0);
    match how {
        Combine::Add | Combine::Phase => [low + least, high + most],
        Combine::Subtract => [low - most, high - least],
        Combine::Multiply => spanning([low * least, low * most, high * least, high * most]),
        Combine::Min => [low.min(least), high.min(most)],
        Combine::Max => [low.max(least), high.max(most)],
        Combine::Remap => [remap(low, most), remap(high, least)],
    }
}

/// The least and the most of some numbers.
pub fn spanning(numbers: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let nothing = [f64::INFINITY, f64::NEG_INFINITY];
    numbers.into_iter().fold(nothing, |[low, high], number| [low.min(number), high.max(number)])
}

pub fn of_noise(layer: &Layer, is_3d: bool) -> [f64; 2] {
    match layer.pattern {
        Pattern::None => (layer.noise.facts().bounds)(layer, is_3d),
        _ => [0.0, 1.0],
    }
}

pub fn of_cellular(layer: &Layer, is_3d: bool) -> [f64; 2] {
    let others = if is_3d { 2.0 } else { 1.0 };
    // The length of a vector that goes this far along one axis, and that far along each other.
    let length = |along: f64, across: f64| match layer.metric {
        Metric::Euclidean => (along * along + others * across * across).sqrt(),
        Metric::Manhattan => along + others * across,
        Metric::Chebyshev => along.max(across),
    };
    let reach = layer.jitter / 2.0;
    // A point's own feature point is farthest from a cell's corner. The feature point in the cell across the nearest
    // face is farthest from there too, or else from the middle.
    let first = length(0.5 + reach, 0.5 + reach);
    let second = first.max(length(1.0 + reach, reach));
    match layer.cellular {
        Cellular::F1 | Cellular::SmoothF1 => [0.0, first],
        Cellular::F2 | Cellular::F2LessF1 => [0.0, second],
        // The border is no further than the point halfway between those two feature points.
        Cellular::Border | Cellular::SmoothBorder => [0.0, (first + second) / 2.0],
        Cellular::Id => [0.0, 1.0],
    }
}
