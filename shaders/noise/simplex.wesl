// Simplex noise (Perlin, 2001): a ramp at each corner of a triangle or a tetrahedron, faded with
// distance. Its cells are skewed, so that the corners have whole coordinates.

import package::noise::directions::{DIRECTION_LENGTH, ramp};
import package::noise::floats::greater;
import package::noise::hash::join_axes;
import package::noise::lattice::{Corners, Place, bits_of, corners_of, locate_2d, locate_3d};

// The most that the corners can reach together, found by search.
const SIMPLEX_PEAK_2D = 0.01069178 * DIRECTION_LENGTH;
const SIMPLEX_PEAK_3D = 0.01300717;

// Stretches along the diagonal. In 2D the factor is (√3 - 1)/2.
fn skew(p: vec3f, is_3d: bool) -> vec3f {
    @if(volume) if is_3d { return p + (p.x + p.y + p.z) * (1.0 / 3.0); }
    return vec3f(p.xy + (p.x + p.y) * 0.3660254, 0.0);
}

// Undoes `skew`. In 2D the factor is (3 - √3)/6.
fn unskew(p: vec3f, is_3d: bool) -> vec3f {
    @if(volume) if is_3d { return p - (p.x + p.y + p.z) * (1.0 / 6.0); }
    return vec3f(p.xy - (p.x + p.y) * 0.21132487, 0.0);
}

// To tile, the lattice is laid along the axes (Gustavson and McEwan, 2022). This is a corner's
// place there: in half cells, but in 2D y counts rows.
fn along_axes(corner: vec3i, is_3d: bool) -> vec3i {
    if is_3d { return vec3i(corner.x + corner.y + corner.z) - corner - corner; }
    return vec3i(2 * corner.x - corner.y, corner.y, 0);
}

// Axis by axis. In HLSL 2021, where an export may end up, a choice cannot be made by a vector.
fn each_of(low: vec3u, high: vec3u, along: vec3<bool>) -> vec3u {
    return vec3u(select(low.x, high.x, along.x), select(low.y, high.y, along.y), select(low.z, high.z, along.z));
}

// The way from a cell's first corner to the one that lies a step along these axes.
fn corner_at(along: vec3<bool>, is_3d: bool) -> vec3f {
    return unskew(vec3f(select(0.0, 1.0, along.x), select(0.0, 1.0, along.y), select(0.0, 1.0, along.z)), is_3d);
}

// One corner's share. `corner` is its `corner_at`.
fn bump_from(place: Place, corners: Corners, along: vec3<bool>, corner: vec3f) -> vec4f {
    let mixed = each_of(corners.low, corners.high, along);
    var bits = join_axes(mixed.x, mixed.y, mixed.z);
    @if(tiling) if place.tiles {
        let cell = place.cell + vec3i(each_of(vec3u(0u, 0u, 0u), vec3u(1u, 1u, 1u), along));
        bits = bits_of(along_axes(cell, place.is_3d), place);
    }
    let offset = unskew(place.fraction, place.is_3d) - corner;

    let height = ramp(bits, offset, place.is_3d);
    let room = greater(0.5 - dot(offset, offset), 0.0);
    let squared = room * room;
    let falloff_slope = offset * (-8.0 * squared * room);
    return height * (squared * squared) + vec4f(falloff_slope * height.w, 0.0);
}

fn bump(place: Place, corners: Corners, along: vec3<bool>) -> vec4f {
    return bump_from(place, corners, along, corner_at(along, place.is_3d));
}

// The place is in skewed cells, and so is the slope.
fn simplex_at(place: Place) -> vec4f {
    let f = place.fraction;
    let corners = corners_of(place);
    let x_over_y = f.x >= f.y;
    var sum = bump(place, corners, vec3(false, false, false));
    sum += bump(place, corners, vec3(true, true, place.is_3d));
    @if(volume) if place.is_3d {
        // The other corners are reached along the longest axis, then along the two longest.
        let y_over_z = f.y >= f.z;
        let z_over_x = f.z > f.x;
        sum += bump(place, corners, vec3(x_over_y & !z_over_x, y_over_z & !x_over_y, z_over_x & !y_over_z));
        sum += bump(place, corners, vec3(x_over_y | !z_over_x, y_over_z | !x_over_y, z_over_x | !y_over_z));
        return vec4f(unskew(sum.xyz, true), sum.w) * (1.0 / SIMPLEX_PEAK_3D);
    }
    // There are only two that the third can be, and choosing is quicker than working it out.
    var third = corner_at(vec3(false, true, false), false);
    if x_over_y { third = corner_at(vec3(true, false, false), false); }
    sum += bump_from(place, corners, vec3(x_over_y, !x_over_y, false), third);
    return vec4f(unskew(sum.xyz, false), sum.w) * (1.0 / SIMPLEX_PEAK_2D);
}

// Simplex noise at p. From -1 to 1. Corners are 0.82 apart in 2D, and 0.87 in 3D.
fn simplex_2d(p: vec2f, seed: u32) -> f32 {
    return simplex_at(locate_2d(skew(vec3f(p, 0.0), false).xy, seed)).w;
}

fn simplex_3d(p: vec3f, seed: u32) -> f32 {
    return simplex_at(locate_3d(skew(p, true), seed)).w;
}
