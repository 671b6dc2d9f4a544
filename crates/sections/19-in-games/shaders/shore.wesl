import noisebook::common::canvas::{centred, time};
import noisebook::common::light::hillshade;
import noisebook::noise::any::GRADIENT;
import noisebook::noise::cellular::{Cellular, EUCLIDEAN, F1, cellular_3d};
import noisebook::noise::fractal::{Fractal, fbm_3d, slope_2d};
import noisebook::noise::octaves::FBM;

override surf: f32 = 1.0; // 0 to 1
override fog: f32 = 0.0; // 0 to 10

fn land(height: f32, slope: vec2f) -> vec3f {
    let wooded = saturate(3.0 * height);
    let green = mix(vec3f(0.45, 0.62, 0.25), vec3f(0.13, 0.36, 0.2), wooded);
    let ground = mix(vec3f(0.96, 0.88, 0.66), green, smoothstep(0.035, 0.06, height));
    return ground * (0.62 + 0.7 * hillshade(min(3.0 * height, 0.7) * slope));
}

fn sea(p: vec2f, depth: f32) -> vec3f {
    let clear = exp(-7.0 * depth);
    let water = mix(vec3f(0.02, 0.2, 0.42), vec3f(0.3, 0.8, 0.76), clear);
    let cells = cellular_3d(vec3f(20.0 * p, 0.5 * time), 2u, Cellular(F1, EUCLIDEAN, 1.0));
    let caustics = 0.45 * clear * (cells * cells) * (cells * cells);

    // Bands of equal depth roll in, and the cells eat holes in them.
    let waves = 0.7 + 0.3 * sin(130.0 * depth + 2.0 * time);
    let wanted = waves * exp(-10.0 * depth);
    let foam = smoothstep(0.0, 0.3, wanted + cells - 1.2);
    return mix(water + surf * caustics, vec3f(1.0), surf * foam);
}

fn shade(frag: vec2f) -> vec4f {
    let p = centred(frag);
    let hills = slope_2d(0.55 * p, 12u, Fractal(GRADIENT, FBM, 7u, 2.0, 0.5));
    let height = hills.z - 0.03;
    let coast = smoothstep(-0.003, 0.003, height);
    let colour = mix(sea(p, max(-height, 0.0)), land(height, hills.xy), coast);

    // Fog is deepest over low ground. It drifts along x, and changes along z.
    let drift = 0.1 * time * vec3f(-1.0, 0.0, 1.0);
    let wisps = fbm_3d(vec3f(1.5 * p, 0.0) + drift, 5u, 4u, 2.0, 0.5);
    let thickness = fog * max(0.16 + 0.6 * wisps - max(height, 0.0), 0.0);
    return vec4f(mix(vec3f(0.9, 0.92, 0.95), colour, exp(-thickness)), 1.0);
}
