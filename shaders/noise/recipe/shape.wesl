// The choices in a recipe. The noisebook crate writes this module afresh for each shape of recipe;
// this copy is for the default one.
//
// Octaves are written out one by one. In a loop that is not unrolled, an export would have to pick
// each one's numbers as it ran.

import package::noise::recipe::sample::{Layer, begin_layer, with_octave};
import package::noise::recipe::tables::Style;

const LAYER_COUNT = 1u;
const OCTAVE_COUNT = 1u;
const IS_3D = false;
const IS_TILED = false;

fn first_layer(p: vec3f, salt: u32) -> Layer {
    var layer = begin_layer(0u, Style(2u, 0u, 0u, 0u, 0u, 1u, 0u, false, 0u), p, salt);
    layer = with_octave(layer, 0u);
    return layer;
}

fn all_layers(p: vec3f, salt: u32) -> f32 {
    return first_layer(p, salt).sum.total;
}
