// What the noisebook crate lowers a recipe to.

// How a layer joins the result so far. REMAP stretches what is above the layer over 0 to 1.
const ADD = 0u;
const MULTIPLY = 1u;
const MIN = 2u;
const MAX = 3u;
const REMAP = 4u;

// Equalising follows a curve of this many straight pieces.
const PIECES = 32u;

// The choices in a layer. On the GPU they are constants, so what is not chosen costs nothing.
struct Style {
    noise: u32,
    fractal: u32,
    output: u32,
    metric: u32,
    // Where its octaves are in the table. The three of its warp, if it has one, follow them.
    first_octave: u32,
    octaves: u32,
    warp_levels: u32,
    has_power: bool,
    combine: u32,
}

// The numbers in a layer.
struct Tuning {
    // The least and most that its noise can be.
    bounds: vec2f,
    jitter: f32,
    // In the recipe's cells.
    warp: f32,
    // The values that become 0 and 1, before the power and the weight.
    range: vec2f,
    power: f32,
    weight: f32,
}

// One lattice. A point p lies `dot(x.xyz, p) + x.w` along from `cell.x`, and so on. The host works
// these out in f64 for a nearby anchor, so that the shader only ever sees small offsets.
struct Octave {
    x: vec4f,
    y: vec4f,
    z: vec4f,
    cell: vec3i,
    amplitude: f32,
    period: vec3i,
    salt: u32,
}
