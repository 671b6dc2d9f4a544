// The formulas of a recipe. The loops round them are each host's own: `sample` takes a point
// through all its octaves, and the CPU takes many points, or many octaves, through a step at once.

import package::noise::recipe::tables::{MAX, MIN, MULTIPLY, Octave, REMAP, Style, Tuning};

// A warp has a field of gradient fBm for each level and axis.
fn field_salt(salt: u32, level: u32, axis: u32) -> u32 {
    return salt + (3u * level + axis + 1u) * 0x6c8e9cf5u;
}

// What an octave adds to the slope, which its noise gives in the octave's own cells.
fn octave_slope(octave: Octave, noise: vec4f) -> vec3f {
    return (octave.x.xyz * noise.x + octave.y.xyz * noise.y + octave.z.xyz * noise.z) * octave.amplitude;
}

// A layer's noise, from 0 to its weight.
fn level_of(noise: f32, style: Style, tuning: Tuning) -> f32 {
    var level = saturate((noise - tuning.range.x) / (tuning.range.y - tuning.range.x));
    if style.has_power & (level > 0.0) { level = pow(level, tuning.power); }
    return level * tuning.weight;
}

fn combined(so_far: f32, level: f32, combine: u32) -> f32 {
    if combine == MULTIPLY { return so_far * level; }
    if combine == MIN { return min(so_far, level); }
    if combine == MAX { return max(so_far, level); }
    if combine == REMAP { return saturate((so_far - level) / (1.0 - level)); }
    return so_far + level;
}

// The share of a recipe's values that lie below this one, and in this piece of the equalising
// curve. A piece has a start, a slope and a rise.
fn share_below(value: f32, piece: vec3f) -> f32 {
    return clamp((value - piece.x) * piece.y, 0.0, piece.z);
}

// Rounding may have crossed a bound.
fn kept_within(value: f32, bounds: vec2f) -> f32 {
    return clamp(value, bounds.x, bounds.y);
}
