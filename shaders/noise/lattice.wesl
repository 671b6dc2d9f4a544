// What the noises share: finding a point's cell, wrapping it, and blending its corners.
//
// Each noise is written once for 2D and 3D, and returns its slope in xyz and its value in w.
// Compilers drop whatever a caller does not use.

import package::common::blend::blend;
import package::common::curves::{fade, quintic, quintic_slope};
import package::noise::floats::nearest_whole;
import package::noise::hash::{hash_cell, join_axes, mix_axes, salt_of};

// A point in a seeded lattice.
struct Place {
    cell: vec3i,
    // The way from the cell's corner, from 0 to 1.
    fraction: vec3f,
    // How many cells there are before the noise repeats. 0 is never.
    period: vec3i,
    // Whether any axis repeats. Where this is a constant, the choice costs nothing.
    tiles: bool,
    salt: u32,
    is_3d: bool,
}

// The place at `origin + p`. The origin is an integer, so it costs no precision.
fn locate(origin: vec3i, p: vec3f, period: vec3i, salt: u32, is_3d: bool) -> Place {
    let i = floor(p);
    let tiles = (period.x | period.y | period.z) != 0;
    return Place(origin + vec3i(i), p - i, period, tiles, salt, is_3d);
}

fn locate_2d(p: vec2f, seed: u32) -> Place {
    return locate(vec3i(0, 0, 0), vec3f(p, 0.0), vec3i(0, 0, 0), salt_of(seed), false);
}

fn locate_3d(p: vec3f, seed: u32) -> Place {
    return locate(vec3i(0, 0, 0), p, vec3i(0, 0, 0), salt_of(seed), true);
}

// A cell's number within its period. Integer division is slow, so a float finds the nearest
// multiple. That holds within 2²² periods of 0.
fn wrap_axis(cell: i32, period: i32) -> i32 {
    let rest = cell - period * nearest_whole(f32(cell) * (1.0 / f32(max(period, 1))));
    // As a u32, a negative rest is the larger of the two.
    return i32(min(u32(rest), u32(rest + period)));
}

fn wrap(cell: vec3i, place: Place) -> vec3i {
    @if(tiling) if place.tiles {
        let x = wrap_axis(cell.x, place.period.x);
        return vec3i(x, wrap_axis(cell.y, place.period.y), wrap_axis(cell.z, place.period.z));
    }
    return cell;
}

// The random bits of any cell, in the place's lattice.
fn bits_of(cell: vec3i, place: Place) -> u32 {
    return hash_cell(wrap(cell, place), place.salt, place.is_3d);
}

// The mixed coordinates of a cell's first corner and of its last, which make all its corners' bits.
struct Corners {
    low: vec3u,
    high: vec3u,
}

fn corners_of(place: Place) -> Corners {
    let low = wrap(place.cell, place);
    var high = low + vec3i(1, 1, 1);
    @if(tiling) if place.tiles {
        let period = place.period;
        high.x = select(high.x, 0, high.x == period.x);
        high.y = select(high.y, 0, high.y == period.y);
        high.z = select(high.z, 0, high.z == period.z);
    }
    return Corners(mix_axes(low, place.salt, place.is_3d), mix_axes(high, place.salt, place.is_3d));
}

// The bits of a square's four corners, in the order of `blend`. z is `low.z` or `high.z`.
fn square_bits(corners: Corners, z: u32) -> vec4u {
    let low = corners.low;
    let high = corners.high;
    return vec4u(
        join_axes(low.x, low.y, z), join_axes(high.x, low.y, z),
        join_axes(low.x, high.y, z), join_axes(high.x, high.y, z),
    );
}

// Blends a square's corners. The slope has two parts: the corners' own, and that of the weights.
fn blend_square(a: vec4f, b: vec4f, c: vec4f, d: vec4f, f: vec2f) -> vec4f {
    let u = fade(f);
    let own = mix(mix(a.xyz, b.xyz, u.x), mix(c.xyz, d.xyz, u.x), u.y);
    let across = mix(b.w - a.w, d.w - c.w, u.y) * quintic_slope(f.x);
    let up = mix(c.w - a.w, d.w - b.w, u.x) * quintic_slope(f.y);
    return vec4f(own + vec3f(across, up, 0.0), blend(a.w, b.w, c.w, d.w, u));
}

// Blends a cube's near and far squares.
fn blend_cube(near: vec4f, far: vec4f, f: f32) -> vec4f {
    let deeper = (far.w - near.w) * quintic_slope(f);
    return mix(near, far, quintic(f)) + vec4f(0.0, 0.0, deeper, 0.0);
}
