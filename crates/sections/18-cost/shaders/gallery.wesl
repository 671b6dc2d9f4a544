import noisebook::common::canvas::{res, time};
import noisebook::lessons::curl::flow_colour;
import package::thirteen::{CURL, noise};

override kind: i32 = 0; // 0 to 12

fn shade(frag: vec2f) -> vec4f {
    let n = noise(kind, 8.0 * frag / res.y + vec2f(0.0, 0.15 * time));
    if kind == CURL {
        return vec4f(flow_colour(n), 1.0);
    }
    let level = smoothstep(0.0, 1.0, n.x);
    return vec4f(mix(vec3f(0.06, 0.12, 0.20), vec3f(0.96, 0.42, 0.18), level), 1.0);
}
