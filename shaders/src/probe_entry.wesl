@compute @workgroup_size(8, 8)
fn run_probe(@builtin(global_invocation_id) id: vec3u) {
    if noisebook::common::tile::inside(id.xy) {
        _ = noisebook::common::canvas::begin(id.xy);
        let cell = vec2i(noisebook::common::tile::tile.corner + id.xy);
        noisebook::common::canvas::finish(id.xy, probe_body(cell));
    }
}
