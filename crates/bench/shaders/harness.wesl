// Follows each contender, which supplies `fn contender(p: vec3f, seed: u32) -> f32`. Constants
// such as NOISE and OCTAVES, from src/shader.rs, describe the work.

struct Work {
    seed: u32,
    samples_per_pixel: u32,
    cells_per_pixel: f32,
    unused: u32,
}

@group(0) @binding(0) var output: texture_storage_2d<r32float, write>;
@group(0) @binding(2) var<uniform> work: Work;

@compute @workgroup_size(8, 8)
fn run_contender(@builtin(global_invocation_id) id: vec3u) {
    if noisebook::common::tile::inside(id.xy) {
        var p = (vec3f(vec2f(noisebook::common::tile::tile.corner + id.xy), 0.0) + 0.5) * work.cells_per_pixel;
        // A software adapter would otherwise load these again for each sample.
        let seed = work.seed;
        let samples = work.samples_per_pixel;
        var total = 0.0;
        var done = 0u;
        // Each sample is somewhere new and reaches the store, so none can be optimised away.
        loop {
            total += contender(p, seed);
            p += vec3f(1.37, 2.71, 0.83);
            done += 1u;
            if done >= samples { break; }
        }
        textureStore(output, id.xy, vec4f(total));
    }
}
