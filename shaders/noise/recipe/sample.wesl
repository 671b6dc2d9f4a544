// A recipe from the noisebook crate, as bakes and exports run it.

import package::noise::any::noise_at;
import package::noise::cellular::Cellular;
import package::noise::gradient::gradient_at;
import package::noise::hash::salt_of;
import package::noise::lattice::{Place, locate};
import package::noise::octaves::{Sum, add_octave};
import package::noise::recipe::numbers::{equalise, host_bounds, host_octave, host_tuning};
import package::noise::recipe::shape::{IS_3D, IS_TILED, all_layers, first_layer};
import package::noise::recipe::steps::{combined, field_salt, kept_within, level_of, octave_slope};
import package::noise::recipe::tables::{Octave, Style, Tuning};

// A layer at a point, with the octaves that have been added so far.
struct Layer {
    style: Style,
    tuning: Tuning,
    p: vec3f,
    salt: u32,
    sum: Sum,
    slope: vec3f,
}

fn place_in(octave: Octave, p: vec3f, salt: u32) -> Place {
    let cell = vec3i(octave.cell.xy, select(0, octave.cell.z, IS_3D));
    var q = vec3f(octave.x.w + dot(octave.x.xy, p.xy), octave.y.w + dot(octave.y.xy, p.xy), 0.0);
    @if(volume) if IS_3D { q += vec3f(octave.x.z * p.z, octave.y.z * p.z, octave.z.w + dot(octave.z.xyz, p)); }
    var place = locate(cell, q, octave.period, salt + octave.salt, IS_3D);
    place.tiles = IS_TILED;
    return place;
}

fn field_octave(index: u32, p: vec3f, salt: u32) -> f32 {
    let octave = host_octave(index);
    return octave.amplitude * gradient_at(place_in(octave, p, salt)).w;
}

fn field_at(style: Style, p: vec3f, salt: u32) -> f32 {
    let first = style.first_octave + style.octaves;
    return field_octave(first, p, salt) + field_octave(first + 1u, p, salt) + field_octave(first + 2u, p, salt);
}

// Each level reads its fields where the last one led, and moves the point from where it began.
fn warped(style: Style, tuning: Tuning, p: vec3f, salt: u32) -> vec3f {
    var moved = p;
    for (var level = 0u; level < style.warp_levels; level++) {
        var field = vec3f(0.0);
        field.x = field_at(style, moved, field_salt(salt, level, 0u));
        field.y = field_at(style, moved, field_salt(salt, level, 1u));
        @if(volume) if IS_3D { field.z = field_at(style, moved, field_salt(salt, level, 2u)); }
        moved = p + field * tuning.warp;
    }
    return moved;
}

fn begin_layer(index: u32, style: Style, start: vec3f, salt: u32) -> Layer {
    let tuning = host_tuning(index);
    var p = start;
    @if(warp) if style.warp_levels > 0u { p = warped(style, tuning, p, salt); }
    return Layer(style, tuning, p, salt, Sum(0.0, 1.0), vec3f(0.0));
}

fn with_octave(layer: Layer, number: u32) -> Layer {
    let style = layer.style;
    let octave = host_octave(style.first_octave + number);
    let cells = Cellular(style.output, style.metric, layer.tuning.jitter);
    let noise = noise_at(style.noise, cells, place_in(octave, layer.p, layer.salt));
    var next = layer;
    next.sum = add_octave(layer.sum, style.fractal, noise.w, layer.tuning.bounds, octave.amplitude);
    @if(slope) { next.slope += octave_slope(octave, noise); }
    return next;
}

// Cellular noise is too long to write out for each octave.
fn with_every_octave(start: Layer) -> Layer {
    var layer = start;
    var done = 0u;
    // Testing at the foot of the loop saves software adapters a whole idle pass.
    loop {
        layer.sum = with_octave(layer, done).sum;
        done += 1u;
        if done >= start.style.octaves { break; }
    }
    return layer;
}

fn joined(so_far: f32, layer: Layer) -> f32 {
    return combined(so_far, level_of(layer.sum.total, layer.style, layer.tuning), layer.style.combine);
}

// The recipe's value at p cells from its anchor.
fn recipe_value(p: vec3f, seed: u32) -> f32 {
    var value = all_layers(p, salt_of(seed));
    @if(equalising) { value = equalise(value); }
    return kept_within(value, host_bounds());
}

// The slope in xyz and the value in w, for a recipe that is one smooth noise or its fBm.
fn recipe_slope(p: vec3f, seed: u32) -> vec4f {
    let layer = first_layer(p, salt_of(seed));
    return vec4f(layer.slope, layer.sum.total);
}
