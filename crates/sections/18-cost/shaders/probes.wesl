// In scope for this section's checks and plots.

import noisebook::common::angles::TAU;
import noisebook::lessons::fbm::{FIRST_AMPLITUDE, next_value_octave, value_fbm};
import noisebook::lessons::value::cubic_value_noise;
import noisebook::noise::directions::{DIRECTION_LENGTH, HALF_TURN, wave};
import package::early::{slowest, survey};
import package::thirteen::noise;

// The worked example's point.
const Q = vec2f(1.25, 2.5);

// The octaves paid for at a pixel of the page's pictures, which are 240 high.
fn paid(cell: vec2i, side: i32) -> i32 {
    return slowest(vec2f(cell) + 0.5, 240.0, 0.5, side);
}

// The library's stand-in for the sine of an angle in turns, from -0.5 to 0.5.
fn cheap_sine(turns: f32) -> f32 {
    return wave(2.0 * HALF_TURN * turns) / DIRECTION_LENGTH;
}

// The first octaves of `value_fbm` at Q.
fn sum_of(octaves: i32) -> f32 {
    var q = Q;
    var sum = 0.0;
    for (var k = 0; k < octaves; k++) {
        sum += FIRST_AMPLITUDE * exp2(-f32(k)) * cubic_value_noise(q);
        q = next_value_octave(q);
    }
    return sum;
}
