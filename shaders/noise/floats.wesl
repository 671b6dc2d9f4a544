// Shortcuts through a float's bits. The built-in forms must also allow for NaN and overflow, which
// on a CPU costs two or three more instructions each time.

import package::noise::bits::{from_bits, to_bits};

// Within ±2²². An f32 near 1.5·2²³ has no fraction, so adding that rounds, and leaves the result
// in the low bits.
fn nearest_whole(x: f32) -> i32 {
    return to_bits(x + 12582912.0) - to_bits(12582912.0);
}

// Two floats are in the order of their bits, so long as at most one is negative.
fn lesser(a: f32, b: f32) -> f32 {
    return from_bits(min(to_bits(a), to_bits(b)));
}

fn greater(a: f32, b: f32) -> f32 {
    return from_bits(max(to_bits(a), to_bits(b)));
}
