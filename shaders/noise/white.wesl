// White noise: one random number for each cell.

import package::noise::hash::{hash_2d, hash_3d, signed_unit};
import package::noise::lattice::{Place, bits_of};

fn white_at(place: Place) -> f32 {
    return signed_unit(bits_of(place.cell, place));
}

// White noise at p, in cells. Evenly spread from -1 to 1.
fn white_2d(p: vec2f, seed: u32) -> f32 {
    return signed_unit(hash_2d(vec2i(floor(p)), seed));
}

fn white_3d(p: vec3f, seed: u32) -> f32 {
    return signed_unit(hash_3d(vec3i(floor(p)), seed));
}
