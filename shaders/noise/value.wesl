// Value noise: a random value at each lattice point, interpolated on the fade curve.

import package::noise::hash::{salt_of, signed_unit};
import package::noise::lattice::{
    Sample2, Sample3, cube_hashes, interpolate_faces, interpolate_square, square_hashes,
};
import package::noise::loops::swung_square;
import package::noise::tiling::{NO_TILING_2D, NO_TILING_3D, Tiling2, Tiling3};

// Interpolates between the random values at a square's corners.
fn value_square(hashes: vec4u, f: vec2f) -> Sample2 {
    let a = signed_unit(hashes.x);
    let b = signed_unit(hashes.y);
    let c = signed_unit(hashes.z);
    let d = signed_unit(hashes.w);
    return interpolate_square(a, b, c, d, f);
}

// Value noise, from -1 to 1, at the fraction f of the way across a cell.
fn value_noise_2d(cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2) -> Sample2 {
    return value_square(swung_square(square_hashes(cell, salt, tiling), tiling), f);
}

// Value noise, from -1 to 1, at the fraction f of the way across a cell.
fn value_noise_3d(cell: vec3i, f: vec3f, salt: u32, tiling: Tiling3) -> Sample3 {
    let hashes = cube_hashes(cell, salt, tiling);
    let front = value_square(hashes.front, f.xy);
    let back = value_square(hashes.back, f.xy);
    return interpolate_faces(
        Sample3(front.value, vec3f(front.slope, 0.0)),
        Sample3(back.value, vec3f(back.slope, 0.0)),
        f.z,
    );
}

// Value noise at p, in cells. It lies from -1 to 1.
fn value_2d(p: vec2f, seed: u32) -> f32 {
    let corner = floor(p);
    return value_noise_2d(vec2i(corner), p - corner, salt_of(seed), NO_TILING_2D).value;
}

// Value noise at p, in cells. It lies from -1 to 1.
fn value_3d(p: vec3f, seed: u32) -> f32 {
    let corner = floor(p);
    return value_noise_3d(vec3i(corner), p - corner, salt_of(seed), NO_TILING_3D).value;
}
