// The formulas with which a recipe shapes its noises, and joins them.

import package::common::curves::cubic;

// The result so far, plus the layer.
const ADD = 0u;
// The result so far, times the layer.
const MULTIPLY = 1u;
// The lesser of the two.
const MIN = 2u;
// The greater of the two.
const MAX = 3u;
// What is above the layer, stretched over 0 to 1.
const REMAP = 4u;
// The result so far, less the layer.
const SUBTRACT = 5u;

// Maps two values to 0 and 1, and clamps the rest.
fn map_range(value: f32, zero: f32, one: f32) -> f32 {
    return saturate((value - zero) / (one - zero));
}

// Raises a level to a power. GPUs disagree about a power of 0, so that is left alone.
fn raise(level: f32, power: f32) -> f32 {
    return select(level, pow(level, power), level > 0.0);
}

// What one piece of a curve adds to its height. The piece is a cubic from `start` to `end`. It would
// rise by `leave` at its first slope, and by `arrive` at its last.
fn curve_piece(value: f32, start: f32, end: f32, rise: f32, leave: f32, arrive: f32) -> f32 {
    let t = map_range(value, start, end);
    return rise * cubic(t) + t * (1.0 - t) * mix(leave, -arrive, t);
}

// Makes level steps, `count` to a unit. The slope between two takes up the share `smoothness` of a step.
fn terrace(value: f32, count: f32, smoothness: f32) -> f32 {
    let below = floor(value * count);
    return (below + cubic(saturate((value * count - below - 0.5) / smoothness + 0.5))) / count;
}

// Multiplies a level by its layer's weight.
fn weighted(level: f32, weight: f32) -> f32 {
    return level * weight;
}

// Joins a layer to the result of those before it.
fn combine(how: u32, so_far: f32, level: f32) -> f32 {
    if how == MULTIPLY { return so_far * level; }
    if how == SUBTRACT { return so_far - level; }
    if how == MIN { return min(so_far, level); }
    if how == MAX { return max(so_far, level); }
    if how == REMAP { return map_range(so_far, level, 1.0); }
    return so_far + level;
}

// The share of a recipe's values that lie below this one, and in one straight piece of the curve
// that equalises them.
fn share_below(value: f32, start: f32, steepness: f32, rise: f32) -> f32 {
    return clamp((value - start) * steepness, 0.0, rise);
}
