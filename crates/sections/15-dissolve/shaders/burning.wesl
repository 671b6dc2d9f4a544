import noisebook::common::canvas::{centred, time};
import noisebook::common::paint::{fill, paint};
import noisebook::lessons::fbm::fbm;
import package::dissolve::{BACKGROUND, card_colour, outline, remains, strength};

override amplitude: f32 = 0.65; // 0 to 1

// A white border around a pattern of diamonds.
fn printed(p: vec2f) -> vec3f {
    let tile = abs(fract(10.0 * p) - 0.5);
    let line = abs(tile.x + tile.y - 0.5) / 14.0 - 0.002;
    let back = paint(0.7 * card_colour(p), card_colour(p), line);
    return paint(vec3f(0.95, 0.93, 0.87), back, outline(p) + 0.05);
}

fn shade(frag: vec2f) -> vec4f {
    let p = 0.62 * centred(frag);
    let from_corner = distance(p, vec2f(0.7, -0.5));
    let noise = strength(p) - 0.5;
    // The card is gone after 6 seconds, and then a new one takes its place.
    let threshold = 0.2 * (time % 6.0) - 0.2;
    let e = 0.5 * from_corner + amplitude * noise - threshold;

    // As e falls, the paper turns brown and then black.
    let brown = vec3f(0.9, 0.5, 0.2);
    let tint = mix(brown, vec3f(1.0), smoothstep(0.04, 0.16, e));
    let paper = mix(vec3f(0.04), tint * printed(p), smoothstep(0.02, 0.1, e));
    var colour = mix(BACKGROUND, paper, fill(outline(p)) * remains(e));

    let flicker = 1.0 + 2.2 * fbm(14.0 * p - vec2f(0.0, 2.0 * time), 3);
    // The gap also grows outside the card, so the light fades there.
    let gap = length(vec2f(e, max(outline(p), 0.0)));
    colour += flicker * exp(-110.0 * gap) * vec3f(2.4, 1.1, 0.3);
    colour += exp(-22.0 * gap) * vec3f(0.45, 0.09, 0.0);
    return vec4f(colour, 1.0);
}
