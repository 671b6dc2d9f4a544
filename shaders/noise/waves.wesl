// Waves that repeat once for each unit of their phase.

// The cosine of an angle in turns. A GPU's own `cos` may be wrong in the fourth decimal place, so this
// is a polynomial, fitted by least squares.
fn cosine_of_turns(turns: f32) -> f32 {
    let x = 0.25 - abs(turns - floor(turns + 0.5));
    let xx = x * x;
    return x * (6.2831852 + xx * (-41.341655 + xx * (81.601 + xx * (-76.54965 + xx * 39.53576))));
}

// A smooth wave from 0 at whole numbers to 1 halfway between them.
fn sine_wave(phase: f32) -> f32 {
    return 0.5 - 0.5 * cosine_of_turns(phase);
}

// Straight lines from 0 at whole numbers to 1 halfway between them.
fn triangle_wave(phase: f32) -> f32 {
    return 2.0 * abs(phase - floor(phase + 0.5));
}

// Rises from 0 to 1, and drops back at each whole number.
fn saw_wave(phase: f32) -> f32 {
    return phase - floor(phase);
}
