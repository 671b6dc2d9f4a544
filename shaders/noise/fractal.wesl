// Fractals: octaves of a noise, each of a higher frequency and a lower amplitude than the last. These
// give the same values as a recipe with the same settings, to the precision of an f32 about the origin.

import package::noise::any::{CELLULAR, GRADIENT, PLAIN_CELLS, SIMPLEX, octave_2d, octave_3d};
import package::noise::cellular::SMOOTHNESS;
import package::noise::hash::{next_salt, salt_of};
import package::noise::lattice::{Sample2, Sample3};
import package::noise::octaves::{
    FBM, NO_OCTAVES, OCTAVE_OFFSET, add_octave, octave_rotation_2d, octave_rotation_3d,
};
import package::noise::simplex::{skew_2d, skew_3d};
import package::noise::tiling::{NO_TILING_2D, NO_TILING_3D};

// A fractal's settings. If they are constants, a compiler can simplify and unroll the loop.
struct Fractal {
    kind: u32,
    shape: u32,
    octaves: u32,
    lacunarity: f32,
    gain: f32,
}

// Adds up a fractal's octaves. There is always at least one.
fn sum_octaves_2d(start: vec2f, seed: u32, fractal: Fractal) -> Sample2 {
    let bounds = select(vec2f(-1.0, 1.0), vec2f(0.0, sqrt(2.0)), fractal.kind == CELLULAR);
    let to_next = octave_rotation_2d() * fractal.lacunarity;
    var p = start;
    var axes = mat2x2f(vec2f(1.0, 0.0), vec2f(0.0, 1.0));
    var salt = salt_of(seed);
    var amplitude = 1.0;
    var amplitudes = 0.0;
    var sum = NO_OCTAVES;
    var slope = vec2f(0.0);
    var done = 0u;
    // Testing at the foot of the loop saves a software adapter a whole idle pass.
    loop {
        let q = select(p, skew_2d(p), fractal.kind == SIMPLEX) + OCTAVE_OFFSET.xy * f32(done);
        let octave = octave_2d(fractal.kind, q, vec2i(0), salt, NO_TILING_2D, PLAIN_CELLS, SMOOTHNESS);
        sum = add_octave(sum, fractal.shape, octave.value, bounds, amplitude);
        slope += amplitude * (select(octave.slope, skew_2d(octave.slope), fractal.kind == SIMPLEX) * axes);
        amplitudes += amplitude;
        p = to_next * p;
        axes = to_next * axes;
        salt = next_salt(salt);
        amplitude *= fractal.gain;
        done += 1u;
        if done >= fractal.octaves { break; }
    }
    return Sample2(sum.total / amplitudes, slope / amplitudes);
}

// A fractal at p, in cells of its first octave. It has its noise's range: -1 to 1, or for cellular
// noise, 0 to a cell's diagonal.
fn fractal_2d(p: vec2f, seed: u32, fractal: Fractal) -> f32 {
    return sum_octaves_2d(p, seed, fractal).value;
}

// The exact derivative, and last the value. It is only for fBm of value, gradient or simplex noise.
fn slope_2d(p: vec2f, seed: u32, fractal: Fractal) -> vec3f {
    let sum = sum_octaves_2d(p, seed, fractal);
    return vec3f(sum.slope, sum.value);
}

// fBm of gradient noise at p, from -1 to 1. Usually the lacunarity is 2 and the gain is 0.5.
fn fbm_2d(p: vec2f, seed: u32, octaves: u32, lacunarity: f32, gain: f32) -> f32 {
    return fractal_2d(p, seed, Fractal(GRADIENT, FBM, octaves, lacunarity, gain));
}

// Adds up a fractal's octaves. There is always at least one.
fn sum_octaves_3d(start: vec3f, seed: u32, fractal: Fractal) -> Sample3 {
    let bounds = select(vec2f(-1.0, 1.0), vec2f(0.0, sqrt(3.0)), fractal.kind == CELLULAR);
    let to_next = octave_rotation_3d() * fractal.lacunarity;
    var p = start;
    var axes = mat3x3f(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, 1.0));
    var salt = salt_of(seed);
    var amplitude = 1.0;
    var amplitudes = 0.0;
    var sum = NO_OCTAVES;
    var slope = vec3f(0.0);
    var done = 0u;
    // Testing at the foot of the loop saves a software adapter a whole idle pass.
    loop {
        let q = select(p, skew_3d(p), fractal.kind == SIMPLEX) + OCTAVE_OFFSET * f32(done);
        let octave = octave_3d(fractal.kind, q, vec3i(0), salt, NO_TILING_3D, PLAIN_CELLS, SMOOTHNESS);
        sum = add_octave(sum, fractal.shape, octave.value, bounds, amplitude);
        slope += amplitude * (select(octave.slope, skew_3d(octave.slope), fractal.kind == SIMPLEX) * axes);
        amplitudes += amplitude;
        p = to_next * p;
        axes = to_next * axes;
        salt = next_salt(salt);
        amplitude *= fractal.gain;
        done += 1u;
        if done >= fractal.octaves { break; }
    }
    return Sample3(sum.total / amplitudes, slope / amplitudes);
}

// A fractal at p, in cells of its first octave. It has its noise's range: -1 to 1, or for cellular
// noise, 0 to a cell's diagonal.
fn fractal_3d(p: vec3f, seed: u32, fractal: Fractal) -> f32 {
    return sum_octaves_3d(p, seed, fractal).value;
}

// The exact derivative, and last the value. It is only for fBm of value, gradient or simplex noise.
fn slope_3d(p: vec3f, seed: u32, fractal: Fractal) -> vec4f {
    let sum = sum_octaves_3d(p, seed, fractal);
    return vec4f(sum.slope, sum.value);
}

// fBm of gradient noise at p, from -1 to 1. Usually the lacunarity is 2 and the gain is 0.5.
fn fbm_3d(p: vec3f, seed: u32, octaves: u32, lacunarity: f32, gain: f32) -> f32 {
    return fractal_3d(p, seed, Fractal(GRADIENT, FBM, octaves, lacunarity, gain));
}
