import noisebook::common::canvas::{centred, time};
import package::carry::advect;

override steps: i32 = 24; // 1 to 48

const INKS = array(
    vec3f(0.05, 0.16, 0.30), vec3f(0.10, 0.45, 0.55), vec3f(0.96, 0.92, 0.82),
    vec3f(0.93, 0.66, 0.26), vec3f(0.76, 0.27, 0.18), vec3f(0.96, 0.92, 0.82),
);

// Horizontal stripes. Each blends into the next along its upper edge.
fn stripes(q: vec2f) -> vec3f {
    let y = 6.0 * fract(0.9 * q.y);
    let ink = INKS[i32(y) % 6];
    let next_ink = INKS[(i32(y) + 1) % 6];
    return mix(ink, next_ink, smoothstep(0.7, 1.0, fract(y)));
}

fn shade(frag: vec2f) -> vec4f {
    let q = 1.6 * centred(frag) + vec2f(4.0, 2.0);
    // Stir for 3 seconds, and then undo it, before the stripes get thinner than a pixel.
    let stirred = 3.0 - abs(time % 6.0 - 3.0);
    return vec4f(stripes(advect(q, -stirred, steps, true)), 1.0);
}
