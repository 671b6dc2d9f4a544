
// Stands in for what a compute shader has and WebGL 2 lacks. WGSL lets these hide its own functions.

var<private> fragment_colour: vec4f;

fn textureStore(texture: u32, texel: vec2u, colour: vec4f) {
    fragment_colour = colour;
}

// The numbers at binding 3, in rows.
@group(0) @binding(3) var fragment_data: texture_2d<f32>;

fn fragment_datum(index: i32) -> vec4f {
    let width = i32(textureDimensions(fragment_data).x);
    return textureLoad(fragment_data, vec2i(index % width, index / width), 0);
}

// Each pixel has its own stop code, so none can tell the others to leave their loops. Instead the
// page first draws with a small part of the budget, which has been halved this many times.
@group(0) @binding(4) var<uniform> fragment_halvings: u32;
var<private> BUDGET_OF_PASSES: u32;
var<private> budget_stop_code: u32;

fn atomicLoad(code: ptr<private, u32>) -> u32 {
    return *code;
}

fn atomicMax(code: ptr<private, u32>, other: u32) {
    *code = max(*code, other);
}

// The bits of the colour. A pixel that spent its budget gives a NaN that no arithmetic makes, and its code.
@fragment
fn fragment_main(@builtin(position) at: vec4f) -> @location(0) vec4u {
    BUDGET_OF_PASSES = fragment_budget >> fragment_halvings;
    fragment_invoke(vec3u(vec2u(at.xy), 0u));
    if budget_stop_code != 0u {
        return vec4u(0x7fc0deadu, budget_stop_code, 0u, 0u);
    }
    return bitcast<vec4u>(fragment_colour);
}
