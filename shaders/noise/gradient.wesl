// Gradient noise (Perlin, 1985 and 2002): a random gradient at each lattice point, and the
// interpolation of their dot products with the offsets to the point.

import package::common::curves::fade;
import package::noise::directions::{DIRECTION_LENGTH, any_direction, edge_direction, edge_dot};
import package::noise::hash::salt_of;
import package::noise::lattice::{
    Sample2, Sample3, cube_hashes, interpolate_faces, interpolate_square, square_hashes,
};
import package::noise::loops::turned_square;
import package::noise::tiling::{NO_TILING_2D, NO_TILING_3D, Tiling2, Tiling3};

// 1 divided by the largest possible value, which is at a cell's centre.
const GRADIENT_SCALE_2D = 1.0 / (0.75 * DIRECTION_LENGTH);

// One over the most that eight corners can reach together, which was found by search.
const GRADIENT_SCALE_3D = 1.0 / 1.036355;

// Gradient (Perlin) noise, from -1 to 1, at the fraction f of the way across a cell.
fn gradient_noise_2d(cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2) -> Sample2 {
    let hashes = turned_square(square_hashes(cell, salt, tiling), tiling);
    let ga = any_direction(hashes.x);
    let gb = any_direction(hashes.y);
    let gc = any_direction(hashes.z);
    let gd = any_direction(hashes.w);
    let a = dot(ga, f);
    let b = dot(gb, f - vec2f(1.0, 0.0));
    let c = dot(gc, f - vec2f(0.0, 1.0));
    let d = dot(gd, f - vec2f(1.0, 1.0));
    let sum = interpolate_square(a, b, c, d, f);
    // The dot products also change as the point moves, each by its own gradient.
    let u = fade(f);
    let slope = mix(mix(ga, gb, u.x), mix(gc, gd, u.x), u.y) + sum.slope;
    return Sample2(sum.value * GRADIENT_SCALE_2D, slope * GRADIENT_SCALE_2D);
}

// Interpolates the dot products at the corners of one face. f is counted from its first corner.
fn gradient_face(hashes: vec4u, f: vec3f) -> Sample3 {
    let a = edge_dot(hashes.x, f);
    let b = edge_dot(hashes.y, f - vec3f(1.0, 0.0, 0.0));
    let c = edge_dot(hashes.z, f - vec3f(0.0, 1.0, 0.0));
    let d = edge_dot(hashes.w, f - vec3f(1.0, 1.0, 0.0));
    let sum = interpolate_square(a, b, c, d, f.xy);
    // The dot products also change as the point moves, each by its own gradient.
    let u = fade(f.xy);
    let lower = mix(edge_direction(hashes.x), edge_direction(hashes.y), u.x);
    let upper = mix(edge_direction(hashes.z), edge_direction(hashes.w), u.x);
    return Sample3(sum.value, mix(lower, upper, u.y) + vec3f(sum.slope, 0.0));
}

// Gradient (Perlin) noise, from -1 to 1, at the fraction f of the way across a cell.
fn gradient_noise_3d(cell: vec3i, f: vec3f, salt: u32, tiling: Tiling3) -> Sample3 {
    let hashes = cube_hashes(cell, salt, tiling);
    let front = gradient_face(hashes.front, f);
    let back = gradient_face(hashes.back, f - vec3f(0.0, 0.0, 1.0));
    let sum = interpolate_faces(front, back, f.z);
    return Sample3(sum.value * GRADIENT_SCALE_3D, sum.slope * GRADIENT_SCALE_3D);
}

// Gradient noise at p, in cells. It lies from -1 to 1, and is 0 at whole numbers.
fn gradient_2d(p: vec2f, seed: u32) -> f32 {
    let corner = floor(p);
    return gradient_noise_2d(vec2i(corner), p - corner, salt_of(seed), NO_TILING_2D).value;
}

// Gradient noise at p, in cells. It lies from -1 to 1, and is 0 at whole numbers.
fn gradient_3d(p: vec3f, seed: u32) -> f32 {
    let corner = floor(p);
    return gradient_noise_3d(vec3i(corner), p - corner, salt_of(seed), NO_TILING_3D).value;
}
