// Arithmetic that is as wrong as WGSL allows. The bounds are those of the specification's table
// "Accuracy of concrete floating point operations". adapter.rs supplies SIM_SINE_ERROR, `sim_fma`,
// the precise sines, and `sim_direction`, which is -1 or 1: the direction of the error at x.

// x, moved by some units in the last place (ULP). Zero, infinity and NaN stay as they are.
fn sim_ulps(x: f32, count: f32, argument: f32) -> f32 {
    let moved = bitcast<f32>(bitcast<i32>(x) + i32(count * sim_direction(argument)));
    return select(x, moved, abs(x) > 1e-37 && abs(x) < 1e38);
}

// These start from the book's precise sine, since the adapter's own would add its error to ours.
fn sim_sin(x: f32) -> f32 {
    return sim_precise_sin(x) + SIM_SINE_ERROR * sim_direction(x);
}

fn sim_cos(x: f32) -> f32 {
    return sim_precise_cos(x) + SIM_SINE_ERROR * sim_direction(3.0 * x);
}

// 2.5 ULP, of which rounding takes a half.
fn sim_divide(x: f32, y: f32) -> f32 { return sim_ulps(x / y, 2.0, x + 0.7 * y); }
fn sim_inversesqrt(x: f32) -> f32 { return sim_ulps(inverseSqrt(x), 2.0, x); }
fn sim_exp(x: f32) -> f32 { return sim_ulps(exp(x), 3.0 + 2.0 * abs(x), x); }
fn sim_exp2(x: f32) -> f32 { return sim_ulps(exp2(x), 3.0 + 2.0 * abs(x), x); }
fn sim_atan(x: f32) -> f32 { return sim_ulps(atan(x), 4096.0, x); }
fn sim_atan2(y: f32, x: f32) -> f32 { return sim_ulps(atan2(y, x), 4096.0, x + 0.7 * y); }

fn sim_logarithm(exact: f32, x: f32) -> f32 {
    let near_one = exact + (1.0 / 2097152.0) * sim_direction(x);
    return select(sim_ulps(exact, 3.0, x), near_one, x >= 0.5 && x <= 2.0);
}

fn sim_log(x: f32) -> f32 { return sim_logarithm(log(x), x); }
fn sim_log2(x: f32) -> f32 { return sim_logarithm(log2(x), x); }

// These two inherit from a division by an inexact number, so the errors add up.
fn sim_sqrt(x: f32) -> f32 { return sim_ulps(sqrt(x), 4.0, x); }
fn sim_normalize(x: f32, norm: f32) -> f32 { return sim_ulps(x / norm, 6.0, x); }

// The rest inherit from the expression that the specification gives.
fn sim_modulo(x: f32, y: f32) -> f32 { return sim_fma(-y, trunc(sim_divide(x, y)), x); }
fn sim_pow(x: f32, y: f32) -> f32 { return sim_exp2(y * sim_log2(x)); }
fn sim_tan(x: f32) -> f32 { return sim_divide(sim_sin(x), sim_cos(x)); }
fn sim_asin(x: f32) -> f32 { return sim_atan2(x, sim_sqrt(1.0 - x * x)); }
fn sim_acos(x: f32) -> f32 { return sim_atan2(sim_sqrt(1.0 - x * x), x); }
fn sim_tanh(x: f32) -> f32 { return tanh(x) + 1e-5 * sim_direction(x); }

fn sim_smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = saturate(sim_divide(x - low, high - low));
    return t * t * sim_fma(-2.0, t, 3.0);
}

fn sim_mix(x: f32, y: f32, t: f32) -> f32 {
    return sim_fma(x, 1.0 - t, y * t);
}
