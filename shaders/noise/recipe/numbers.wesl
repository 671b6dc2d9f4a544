// The numbers in a recipe, as a bake gets them. An export has constants in place of this module.

import package::noise::recipe::shape::{LAYER_COUNT, OCTAVE_COUNT};
import package::noise::recipe::steps::share_below;
import package::noise::recipe::tables::{Octave, PIECES, Tuning};

struct Numbers {
    // The spacing of the pixels, in cells.
    spacing: vec2f,
    seed: u32,
    spare: u32,
    // The least and most that the recipe can be.
    bounds: vec4f,
    tunings: array<Tuning, LAYER_COUNT>,
    octaves: array<Octave, OCTAVE_COUNT>,
    @if(equalising) pieces: array<vec4f, PIECES>,
}

@group(0) @binding(2) var<uniform> numbers: Numbers;

fn host_bounds() -> vec2f { return numbers.bounds.xy; }
fn host_tuning(layer: u32) -> Tuning { return numbers.tunings[layer]; }
fn host_octave(index: u32) -> Octave { return numbers.octaves[index]; }

// The share of the recipe's values that lie below this one.
@if(equalising) fn equalise(value: f32) -> f32 {
    var share = 0.0;
    for (var index = 0u; index < PIECES; index++) {
        share += share_below(value, numbers.pieces[index].xyz);
    }
    return share;
}
