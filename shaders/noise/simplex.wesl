// Simplex noise (Perlin, 2001): a random gradient at each corner of a triangle or a tetrahedron,
// whose effect falls off with distance. The cells are skewed, so that corners have whole coordinates.

import package::noise::directions::{DIRECTION_LENGTH, any_direction, edge_direction, edge_dot};
import package::noise::floats::fast_max;
import package::noise::hash::{
    hash_cell_2d, hash_cell_3d, join_axes, mix_axes_2d, mix_axes_3d, salt_of,
};
import package::noise::lattice::{Sample2, Sample3};
import package::noise::loops::turned;
import package::noise::tiling::{NO_TILING_2D, NO_TILING_3D, Tiling2, Tiling3, wrap_2d, wrap_3d};

// One over the most that three corners can reach together, which was found by search.
const SIMPLEX_SCALE_2D = 1.0 / (0.01069178 * DIRECTION_LENGTH);

// One over the most that four corners can reach together, which was found by search.
const SIMPLEX_SCALE_3D = 1.0 / 0.01300717;

// Stretches along the diagonal, so that two triangles make a square. The factor is (sqrt(3) - 1) / 2.
fn skew_2d(p: vec2f) -> vec2f {
    return p + (p.x + p.y) * 0.3660254;
}

// From skewed cells to true distances. The factor is (3 - sqrt(3)) / 6.
fn unskew_2d(p: vec2f) -> vec2f {
    return p - (p.x + p.y) * 0.21132487;
}

// The hash of the corner that is one step from the cell along each of these axes.
fn corner_hash_2d(cell: vec2i, along: vec2<bool>, salt: u32, tiling: Tiling2) -> u32 {
    if tiling.tiles {
        // To tile, the triangles lie in rows (Gustavson and McEwan, 2022), and x counts half cells.
        let corner = cell + vec2i(along);
        return hash_cell_2d(wrap_2d(vec2i(2 * corner.x - corner.y, corner.y), tiling), salt);
    }
    // These are the same for all the corners, so a compiler works them out once.
    let low = mix_axes_2d(cell, salt);
    let high = mix_axes_2d(cell + 1, salt);
    return join_axes(select(low.x, high.x, along.x), select(low.y, high.y, along.y));
}

// What one corner adds: the dot product of its gradient and the offset, times (0.5 - r^2)^4.
fn bump_2d(hash: u32, offset: vec2f) -> Sample2 {
    let gradient = any_direction(hash);
    let height = dot(gradient, offset);
    let falloff = fast_max(0.5 - dot(offset, offset), 0.0);
    let squared = falloff * falloff;
    let slope = gradient * (squared * squared) + offset * (-8.0 * squared * falloff) * height;
    return Sample2(height * (squared * squared), slope);
}

// Simplex noise, from -1 to 1, at the fraction f of the way across a skewed cell.
fn simplex_noise_2d(cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2) -> Sample2 {
    let offset = unskew_2d(f);
    // The triangle's corners are (0, 0), (1, 1), and in the middle either (1, 0) or (0, 1).
    let is_lower = f.x >= f.y;
    let middle = select(unskew_2d(vec2f(0.0, 1.0)), unskew_2d(vec2f(1.0, 0.0)), is_lower);
    let last = unskew_2d(vec2f(1.0));
    let to_middle = vec2<bool>(is_lower, !is_lower);
    let a = bump_2d(turned(corner_hash_2d(cell, vec2<bool>(false), salt, tiling), tiling), offset);
    let b = bump_2d(turned(corner_hash_2d(cell, vec2<bool>(true), salt, tiling), tiling), offset - last);
    let c = bump_2d(turned(corner_hash_2d(cell, to_middle, salt, tiling), tiling), offset - middle);
    let slope = unskew_2d(a.slope + b.slope + c.slope);
    return Sample2((a.value + b.value + c.value) * SIMPLEX_SCALE_2D, slope * SIMPLEX_SCALE_2D);
}

// Stretches along the diagonal, so that six tetrahedra make a cube.
fn skew_3d(p: vec3f) -> vec3f {
    return p + (p.x + p.y + p.z) * (1.0 / 3.0);
}

// From skewed cells to true distances.
fn unskew_3d(p: vec3f) -> vec3f {
    return p - (p.x + p.y + p.z) * (1.0 / 6.0);
}

// The hash of the corner that is one step from the cell along each of these axes.
fn corner_hash_3d(cell: vec3i, along: vec3<bool>, salt: u32, tiling: Tiling3) -> u32 {
    if tiling.tiles {
        // To tile, the lattice lies along the axes (Gustavson and McEwan, 2022), in half cells.
        let corner = cell + vec3i(along);
        return hash_cell_3d(wrap_3d(corner.x + corner.y + corner.z - 2 * corner, tiling), salt);
    }
    // These are the same for all the corners, so a compiler works them out once.
    let low = mix_axes_3d(cell, salt);
    let high = mix_axes_3d(cell + 1, salt);
    let others = select(low.y, high.y, along.y) ^ select(low.z, high.z, along.z);
    return join_axes(select(low.x, high.x, along.x), others);
}

// What one corner adds: the dot product of its gradient and the offset, times (0.5 - r^2)^4.
fn bump_3d(cell: vec3i, f: vec3f, along: vec3<bool>, salt: u32, tiling: Tiling3) -> Sample3 {
    let hash = corner_hash_3d(cell, along, salt, tiling);
    let offset = unskew_3d(f) - unskew_3d(vec3f(along));
    let height = edge_dot(hash, offset);
    let falloff = fast_max(0.5 - dot(offset, offset), 0.0);
    let squared = falloff * falloff;
    let of_falloff = offset * (-8.0 * squared * falloff);
    let slope = edge_direction(hash) * (squared * squared) + of_falloff * height;
    return Sample3(height * (squared * squared), slope);
}

// Simplex noise, from -1 to 1, at the fraction f of the way across a skewed cell.
fn simplex_noise_3d(cell: vec3i, f: vec3f, salt: u32, tiling: Tiling3) -> Sample3 {
    // The middle corners are a step along the axis where f is largest, and along the largest two.
    let x_over_y = f.x >= f.y;
    let y_over_z = f.y >= f.z;
    let z_over_x = f.z > f.x;
    let one = vec3<bool>(x_over_y & !z_over_x, y_over_z & !x_over_y, z_over_x & !y_over_z);
    let two = vec3<bool>(x_over_y | !z_over_x, y_over_z | !x_over_y, z_over_x | !y_over_z);
    let a = bump_3d(cell, f, vec3<bool>(false), salt, tiling);
    let b = bump_3d(cell, f, vec3<bool>(true), salt, tiling);
    let c = bump_3d(cell, f, one, salt, tiling);
    let d = bump_3d(cell, f, two, salt, tiling);
    let slope = unskew_3d(a.slope + b.slope + c.slope + d.slope);
    let value = a.value + b.value + c.value + d.value;
    return Sample3(value * SIMPLEX_SCALE_3D, slope * SIMPLEX_SCALE_3D);
}

// Simplex noise at p. It lies from -1 to 1, and its corners are 0.82 apart.
fn simplex_2d(p: vec2f, seed: u32) -> f32 {
    let skewed = skew_2d(p);
    let corner = floor(skewed);
    return simplex_noise_2d(vec2i(corner), skewed - corner, salt_of(seed), NO_TILING_2D).value;
}

// Simplex noise at p. It lies from -1 to 1, and its corners are 0.87 apart.
fn simplex_3d(p: vec3f, seed: u32) -> f32 {
    let skewed = skew_3d(p);
    let corner = floor(skewed);
    return simplex_noise_3d(vec3i(corner), skewed - corner, salt_of(seed), NO_TILING_3D).value;
}
