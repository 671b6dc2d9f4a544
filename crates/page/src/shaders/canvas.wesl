// Draws one of the book's own scenes straight to a canvas.

fn page_pixel(at: vec2f) -> vec4f {
    let colour = saturate(page_colour(at));
    return vec4f(colour.rgb * colour.a, colour.a);
}

// One triangle that covers the picture.
@vertex
fn page_vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(4.0 * vec2f(f32(corner & 1u), f32(corner >> 1u)) - 1.0, 0.0, 1.0);
}

@fragment
fn page_fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
    return page_pixel(at.xy);
}
