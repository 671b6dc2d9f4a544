import noisebook::common::canvas::res;
import noisebook::lessons::fbm::{FIRST_AMPLITUDE, next_value_octave};
import noisebook::lessons::value::cubic_value_noise;

override sea: f32 = 0.5; // 0.2 to 0.8
// The side of a square of pixels that must all wait for the slowest.
override side: i32 = 1; // 1 to 8
override show_work: bool = true;

struct Answer {
    is_land: bool,
    octaves: i32,
}

// Whether `value_fbm` is above `level`, from as few octaves as will settle it.
fn survey(start: vec2f, level: f32) -> Answer {
    var q = start;
    var amplitude = FIRST_AMPLITUDE;
    var sum = 0.0;
    var to_come = 1.0;
    var k = 0;
    while k < 5 && sum <= level && sum + to_come > level {
        sum += amplitude * cubic_value_noise(q);
        to_come -= amplitude;
        q = next_value_octave(q);
        amplitude *= 0.5;
        k++;
    }
    return Answer(sum > level, k);
}

fn place(frag: vec2f, height: f32) -> vec2f {
    return 4.0 * frag / height + vec2f(3.0, 11.0);
}

// The most octaves that any pixel needs, in the square that holds `frag`.
fn slowest(frag: vec2f, height: f32, level: f32, pixels: i32) -> i32 {
    let corner = floor(frag / f32(pixels)) * f32(pixels) + 0.5;
    var most = 0;
    for (var k = 0; k < pixels * pixels; k++) {
        let other = corner + vec2f(f32(k % pixels), f32(k / pixels));
        most = max(most, survey(place(other, height), level).octaves);
    }
    return most;
}

fn shade(frag: vec2f) -> vec4f {
    if show_work {
        let work = f32(slowest(frag, res.y, sea, side) - 1) / 4.0;
        return vec4f(mix(vec3f(0.06, 0.12, 0.20), vec3f(1.0, 0.75, 0.40), work), 1.0);
    }
    let is_land = survey(place(frag, res.y), sea).is_land;
    return vec4f(select(vec3f(0.16, 0.40, 0.62), vec3f(0.48, 0.66, 0.36), is_land), 1.0);
}
