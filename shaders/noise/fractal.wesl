// Octaves of a noise, each finer and fainter than the last. These give the same values as a recipe
// with the same settings, to the precision of an f32 about the origin.

import package::noise::any::{CELLULAR, GRADIENT, PLAIN_CELLS, SIMPLEX, noise_at};
import package::noise::hash::{next_salt, salt_of};
import package::noise::lattice::locate;
import package::noise::octaves::{FBM, SHIFT, Sum, add_octave, next_octave};
import package::noise::simplex::skew;

// For example `Fractal(SIMPLEX, RIDGED, 5u, 2.0, 0.5)`. Constants let the compiler drop the other
// noises, and unroll the loop. There is always at least one octave.
struct Fractal {
    noise: u32,
    shape: u32,
    octaves: u32,
    lacunarity: f32,
    gain: f32,
}

// The slope in xyz and the value in w.
fn fractal_at(start: vec3f, seed: u32, fractal: Fractal, is_3d: bool) -> vec4f {
    let longest = sqrt(select(2.0f, 3.0f, is_3d));
    let bounds = select(vec2f(-1.0, 1.0), vec2f(0.0, longest), fractal.noise == CELLULAR);
    let next = next_octave(fractal.lacunarity, is_3d);
    var p = start;
    // Where a step along each axis leads, in this octave.
    var axes = mat3x3f(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0);
    var salt = salt_of(seed);
    var amplitude = 1.0;
    var amplitudes = 0.0;
    var sum = Sum(0.0, 1.0);
    var slope = vec3f(0.0);
    var done = 0u;
    // Testing at the foot of the loop saves software adapters a whole idle pass.
    loop {
        let is_simplex = fractal.noise == SIMPLEX;
        let shifted = select(p, skew(p, is_3d), is_simplex) + SHIFT * f32(done);
        let q = vec3f(shifted.xy, select(0.0, shifted.z, is_3d));
        let noise = noise_at(fractal.noise, PLAIN_CELLS, locate(vec3i(0), q, vec3i(0), salt, is_3d));
        sum = add_octave(sum, fractal.shape, noise.w, bounds, amplitude);
        slope += amplitude * (select(noise.xyz, skew(noise.xyz, is_3d), is_simplex) * axes);
        amplitudes += amplitude;

        p = next * p;
        axes = next * axes;
        salt = next_salt(salt);
        amplitude *= fractal.gain;
        done += 1u;
        if done >= fractal.octaves { break; }
    }
    return vec4f(slope, sum.total) / amplitudes;
}

// A fractal at p, in cells of its first octave. It has its noise's range: -1 to 1, or for
// CELLULAR, 0 to a cell's diagonal.
fn fractal_2d(p: vec2f, seed: u32, fractal: Fractal) -> f32 {
    return fractal_at(vec3f(p, 0.0), seed, fractal, false).w;
}

fn fractal_3d(p: vec3f, seed: u32, fractal: Fractal) -> f32 {
    return fractal_at(p, seed, fractal, true).w;
}

// The exact slope, with the value last. Only for FBM of VALUE, GRADIENT or SIMPLEX.
fn slope_2d(p: vec2f, seed: u32, fractal: Fractal) -> vec3f {
    return fractal_at(vec3f(p, 0.0), seed, fractal, false).xyw;
}

fn slope_3d(p: vec3f, seed: u32, fractal: Fractal) -> vec4f {
    return fractal_at(p, seed, fractal, true);
}

// The usual choice: fBm of gradient noise, from -1 to 1. Usually lacunarity is 2 and gain 0.5.
fn fbm_2d(p: vec2f, seed: u32, octaves: u32, lacunarity: f32, gain: f32) -> f32 {
    return fractal_2d(p, seed, Fractal(GRADIENT, FBM, octaves, lacunarity, gain));
}

fn fbm_3d(p: vec3f, seed: u32, octaves: u32, lacunarity: f32, gain: f32) -> f32 {
    return fractal_3d(p, seed, Fractal(GRADIENT, FBM, octaves, lacunarity, gain));
}
