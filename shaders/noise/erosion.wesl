// Gullies that run downhill and branch, after Clay John, Felix Westin and Rune Skovbo Johansen.

import package::noise::hash::{SPREADERS, hash_cell_2d, signed_unit};
import package::noise::tiling::{Tiling2, wrap_2d};
import package::noise::waves::cosine_of_turns;

// The ground, as the octaves of gullies so far have left it.
struct Land {
    height: f32,
    // It is good enough to steer the next gullies, but is not an exact derivative.
    steering: vec2f,
    // How much the next gullies count, from 0 to 1.
    mask: f32,
    // From -1 in a gully to 1 on a ridge.
    relief: f32,
}

// Rises from 0 on level ground to 1 at a steepness of 1.
fn slope_mask(steepness: f32) -> f32 {
    let rest = 1.0 - saturate(steepness);
    return 1.0 - rest * rest;
}

// Ground with no gullies yet. Where it is level, high ground counts as a ridge and low ground as a gully.
fn bare_land(height: f32, slope: vec2f) -> Land {
    let mask = slope_mask(1.5 * sqrt(dot(slope, slope)));
    return Land(height, slope, mask, clamp(2.0 * height, -0.6, 0.6));
}

// The stripes of the cell that is this many steps away: a cosine, a sine and 1, times their weight.
fn stripes_of_cell(cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2, across: vec2f, away: vec2i) -> vec3f {
    let hash = hash_cell_2d(wrap_2d(cell + away, tiling), salt);
    let offset = f - vec2f(away) - 0.5 - 0.25 * vec2f(signed_unit(hash), signed_unit(hash * SPREADERS.x));
    // This is 0 from a distance of 1.25, so cells that do not touch the point's own add nothing.
    let near = saturate(1.0 - 0.64 * dot(offset, offset));
    let phase = dot(offset, across);
    return near * near * near * vec3f(cosine_of_turns(phase), cosine_of_turns(phase - 0.25), 1.0);
}

// The stripes of three cells in a row.
fn stripes_of_row(cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2, across: vec2f, y: i32) -> vec3f {
    let left = stripes_of_cell(cell, f, salt, tiling, across, vec2i(-1, y));
    let middle = stripes_of_cell(cell, f, salt, tiling, across, vec2i(0, y));
    return left + middle + stripes_of_cell(cell, f, salt, tiling, across, vec2i(1, y));
}

// Cuts one octave of gullies, `depth` deep. Their sides add a slope of up to `strength`.
fn cut_gullies(
    land: Land, cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2, strength: f32, depth: f32,
) -> Land {
    // On nearly level ground this fades out, where a unit vector would jump.
    let across = vec2f(-land.steering.y, land.steering.x) / sqrt(dot(land.steering, land.steering) + 0.01);
    let above = stripes_of_row(cell, f, salt, tiling, across, -1);
    let beside = stripes_of_row(cell, f, salt, tiling, across, 0);
    let sum = above + beside + stripes_of_row(cell, f, salt, tiling, across, 1);
    let stripes = sum.xy / sum.z;
    // Where the mask is 0, the relief of the octave before is repeated.
    let relief = mix(land.relief, stripes.x, land.mask);
    let steering = land.steering - strength * land.mask * stripes.y * across;
    // The next octave must leave this one's ridges and gullies alone.
    let mask = slope_mask(land.mask) * slope_mask(0.15 + 1.3 * abs(stripes.y));
    return Land(land.height + depth * relief, steering, mask, relief);
}

// One octave of gullies, at the point q of its lattice.
fn gully_octave(
    land: Land, q: vec2f, origin: vec2i, salt: u32, tiling: Tiling2, strength: f32, depth: f32,
) -> Land {
    let corner = floor(q);
    return cut_gullies(land, origin + vec2i(corner), q - corner, salt, tiling, strength, depth);
}
