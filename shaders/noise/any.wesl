// Any of the noises, chosen by a constant. A compiler keeps only the one that is chosen.

import package::noise::cellular::{
    Cellular, EUCLIDEAN, F1, SMOOTHNESS, cellular_noise_2d, cellular_noise_3d,
};
import package::noise::gradient::{gradient_noise_2d, gradient_noise_3d};
import package::noise::hash::salt_of;
import package::noise::lattice::{Sample2, Sample3};
import package::noise::loops::to_angle;
import package::noise::simplex::{simplex_noise_2d, simplex_noise_3d};
import package::noise::tiling::{Tiling2, Tiling3};
import package::noise::value::{value_noise_2d, value_noise_3d};
import package::noise::white::{white_noise_2d, white_noise_3d};

const WHITE = 0u;
const VALUE = 1u;
const GRADIENT = 2u;
const SIMPLEX = 3u;
const CELLULAR = 4u;

// The settings of cellular noise, where only the kind of noise can be chosen.
const PLAIN_CELLS = Cellular(F1, EUCLIDEAN, 1.0);

// The chosen kind of noise, at the fraction f of the way across a cell.
fn kernel_2d(
    kind: u32, cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32,
) -> Sample2 {
    if kind == GRADIENT { return gradient_noise_2d(cell, f, salt, tiling); }
    if kind == SIMPLEX { return simplex_noise_2d(cell, f, salt, tiling); }
    if kind == VALUE { return value_noise_2d(cell, f, salt, tiling); }
    if kind == CELLULAR { return Sample2(cellular_noise_2d(cell, f, salt, tiling, cellular, smoothness), vec2f(0.0)); }
    return Sample2(white_noise_2d(cell, salt, tiling), vec2f(0.0));
}

// The chosen kind of noise, at the fraction f of the way across a cell.
fn kernel_3d(
    kind: u32, cell: vec3i, f: vec3f, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32,
) -> Sample3 {
    if kind == GRADIENT { return gradient_noise_3d(cell, f, salt, tiling); }
    if kind == SIMPLEX { return simplex_noise_3d(cell, f, salt, tiling); }
    if kind == VALUE { return value_noise_3d(cell, f, salt, tiling); }
    if kind == CELLULAR { return Sample3(cellular_noise_3d(cell, f, salt, tiling, cellular, smoothness), vec3f(0.0)); }
    return Sample3(white_noise_3d(cell, salt, tiling), vec3f(0.0));
}

// One octave, at the point q of its lattice.
fn octave_2d(
    kind: u32, q: vec2f, origin: vec2i, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32,
) -> Sample2 {
    let corner = floor(q);
    return kernel_2d(kind, origin + vec2i(corner), q - corner, salt, tiling, cellular, smoothness);
}

// One octave, at the point q of its lattice.
fn octave_3d(
    kind: u32, q: vec3f, origin: vec3i, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32,
) -> Sample3 {
    let corner = floor(q);
    return kernel_3d(kind, origin + vec3i(corner), q - corner, salt, tiling, cellular, smoothness);
}

// The tiling of a 2D noise, this fraction of the way through a loop. A loop's z is its time, and its
// period along z is the most turns that a corner may make.
fn in_loop(tiling: Tiling3, fraction: f32) -> Tiling2 {
    return Tiling2(tiling.tiles, tiling.period.xy, true, to_angle(fraction), u32(tiling.period.z));
}

// One octave of a 2D noise that loops, at the point q.xy of its lattice, after q.z loops.
fn octave_in_loop(
    kind: u32, q: vec3f, origin: vec3i, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32,
) -> Sample3 {
    let now = octave_2d(kind, q.xy, origin.xy, salt, in_loop(tiling, q.z - floor(q.z)), cellular, smoothness);
    return Sample3(now.value, vec3f(now.slope, 0.0));
}

// A noise that repeats every `period` cells; 0 leaves an axis alone. Simplex noise has rows of
// triangles one cell high, so for it the period in y must be even.
fn tiled_2d(kind: u32, p: vec2f, seed: u32, period: vec2i) -> f32 {
    let q = vec2f(p.x + select(0.0, 0.5 * p.y, kind == SIMPLEX), p.y);
    let wraps = vec2i(period.x * select(1, 2, kind == SIMPLEX), period.y);
    let tiling = Tiling2((period.x | period.y) != 0, wraps, false, 0u, 0u);
    return octave_2d(kind, q, vec2i(0), salt_of(seed), tiling, PLAIN_CELLS, SMOOTHNESS).value;
}

// A noise that repeats every `period` cells; 0 leaves an axis alone.
fn tiled_3d(kind: u32, p: vec3f, seed: u32, period: vec3i) -> f32 {
    let q = select(p, p.yzx + p.zxy, kind == SIMPLEX);
    let wraps = period * select(1, 2, kind == SIMPLEX);
    let tiling = Tiling3((period.x | period.y | period.z) != 0, wraps);
    return octave_3d(kind, q, vec3i(0), salt_of(seed), tiling, PLAIN_CELLS, SMOOTHNESS).value;
}
