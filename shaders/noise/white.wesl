// White noise: one random number for each cell.

import package::noise::hash::{hash_cell_2d, hash_cell_3d, remix, salt_of, signed_unit};
import package::noise::loops::salt_now;
import package::noise::tiling::{NO_TILING_2D, NO_TILING_3D, Tiling2, Tiling3, wrap_2d, wrap_3d};

// White noise: a random number from -1 to 1 for the cell.
fn white_noise_2d(cell: vec2i, salt: u32, tiling: Tiling2) -> f32 {
    return signed_unit(remix(hash_cell_2d(wrap_2d(cell, tiling), salt_now(salt, tiling))));
}

// White noise: a random number from -1 to 1 for the cell.
fn white_noise_3d(cell: vec3i, salt: u32, tiling: Tiling3) -> f32 {
    return signed_unit(remix(hash_cell_3d(wrap_3d(cell, tiling), salt)));
}

// White noise at p, in cells. It is spread evenly from -1 to 1.
fn white_2d(p: vec2f, seed: u32) -> f32 {
    return white_noise_2d(vec2i(floor(p)), salt_of(seed), NO_TILING_2D);
}

// White noise at p, in cells. It is spread evenly from -1 to 1.
fn white_3d(p: vec3f, seed: u32) -> f32 {
    return white_noise_3d(vec3i(floor(p)), salt_of(seed), NO_TILING_3D);
}
