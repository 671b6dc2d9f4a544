// A smooth minimum of four distances. For two it is the usual quadratic one, but it does not depend
// on the order in which they come.

import package::noise::floats::{fast_max, fast_min};

// The four least distances so far, in order.
struct Four {
    least: f32,
    second: f32,
    third: f32,
    fourth: f32,
}

// Puts one more distance in its place.
fn with_distance(four: Four, another: f32) -> Four {
    return Four(
        fast_min(four.least, another),
        fast_min(four.second, fast_max(four.least, another)),
        fast_min(four.third, fast_max(four.second, another)),
        fast_min(four.fourth, fast_max(four.third, another)),
    );
}

// Only distances below this take part in the smooth minimum. Together they fall short of it by `width`.
fn smooth_limit(four: Four, width: f32) -> f32 {
    let one = width + four.least;
    let two = one + four.second;
    let three = two + four.third;
    return fast_min(fast_min(one, 0.5 * two), fast_min(three / 3.0, 0.25 * (three + four.fourth)));
}

// The least distance, rounded off where another is within `width` of it.
fn smooth_minimum(four: Four, width: f32) -> f32 {
    let limit = smooth_limit(four, width);
    let a = limit - four.least;
    let b = fast_max(limit - four.second, 0.0);
    let c = fast_max(limit - four.third, 0.0);
    let d = fast_max(limit - four.fourth, 0.0);
    return fast_max(limit - 0.5 * width - 0.5 * (a * a + b * b + c * c + d * d) / width, 0.0);
}
