// What a page tells a scene. The names begin with `page_`, to keep clear of the reader's.

struct page_View {
    size: vec2f,
    // `frag` at the canvas's first corner, and its change from one of the canvas's pixels to the next.
    corner: vec2f,
    stride: vec2f,
    seconds: f32,
    // WebGL's overrides; or a frame's `numbers`, which change with no new pipeline.
    dials: array<vec4f, 16>,
}

@group(0) @binding(2) var<uniform> page_view: page_View;

fn page_colour(page_at: vec2f) -> vec4f {
    noisebook::common::canvas::res = page_view.size;
    noisebook::common::canvas::time = page_view.seconds;
    return shade(page_view.corner + page_view.stride * page_at);
}
