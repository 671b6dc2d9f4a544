import noisebook::noise::any::{CELLULAR, GRADIENT, tiled_2d, tiled_3d};
import noisebook::noise::cellular::{Cellular, cellular_2d, cellular_3d};
import noisebook::noise::flow::{warp_2d, warp_3d};
import noisebook::noise::fractal::{Fractal, fractal_2d, fractal_3d};
import noisebook::noise::octaves::FBM;

// How far a recipe's warp moves p.
fn push(p: vec3f, seed: u32) -> vec3f {
    let field = Fractal(GRADIENT, FBM, 3u, 2.0, 0.5);
    if IS_3D { return warp_3d(p, seed, field, WARP) - p; }
    return vec3f(warp_2d(p.xy, seed, field, WARP) - p.xy, 0.0);
}

fn contender(start: vec3f, seed: u32) -> f32 {
    var p = start;
    if WARP_LEVELS >= 1u { p = start + push(p, seed + 1u); }
    if WARP_LEVELS >= 2u { p = start + push(p, seed + 2u); }

    let cells = Cellular(OUTPUT, METRIC, 1.0);
    let fractal = Fractal(NOISE, SHAPE, OCTAVES, 2.0, 0.5);
    let is_cellular = NOISE == CELLULAR && OCTAVES == 1u;
    if IS_3D {
        if TILES { return tiled_3d(NOISE, p, seed, vec3i(PERIOD)); }
        if is_cellular { return cellular_3d(p, seed, cells); }
        return fractal_3d(p, seed, fractal);
    }
    if TILES { return tiled_2d(NOISE, p.xy, seed, vec2i(PERIOD)); }
    if is_cellular { return cellular_2d(p.xy, seed, cells); }
    return fractal_2d(p.xy, seed, fractal);
}
