// Draws a reader's scene as the command line does: in a compute shader, whose loops are counted.

@compute @workgroup_size(8, 8)
fn page_draw(@builtin(global_invocation_id) page_id: vec3u) {
    if noisebook::common::tile::inside(page_id.xy) {
        noisebook::common::canvas::finish(page_id.xy, page_colour(vec2f(page_id.xy) + 0.5));
    }
}
