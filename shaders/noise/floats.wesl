// Shortcuts through a float's bits. On a CPU each saves two or three instructions, mostly those
// with which the built-in forms allow for NaN and overflow.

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

// x, with its sign changed if the top bit of `bits` is set.
fn flipped_by(x: f32, bits: u32) -> f32 {
    return from_bits(to_bits(x) ^ i32(bits & 0x80000000u));
}
