// A random gradient from 32 random bits, with no table and no trigonometry.

import package::noise::floats::flipped_by;

const HALF_TURN = 2147483648.0;

// The length of `any_direction` along an axis. On a diagonal it is 6% more.
const DIRECTION_LENGTH = 0.25 * HALF_TURN * HALF_TURN;

// A sine made of two parabolas, over half a turn each way.
// A turn is 2³², so a hash is an angle.
fn wave(angle: f32) -> f32 {
    return angle * (HALF_TURN - abs(angle));
}

fn any_direction(bits: u32) -> vec2f {
    let angle = f32(i32(bits));
    return vec2f(wave(0.5 * HALF_TURN - abs(angle)), wave(angle));
}

// The height at `offset` of a ramp along one of the twelve arrows to the middles of a cube's edges
// (Perlin, 2002). The third of the range that the bits lie in picks the axis to leave out, and the
// place within it picks the signs.
fn edge_height(bits: u32, offset: vec3f) -> f32 {
    let first = select(offset.x, offset.y, bits <= 0x55555555u);
    let second = select(offset.z, offset.y, bits > 0xaaaaaaaau);
    return flipped_by(first, bits * 3u) + flipped_by(second, bits * 6u);
}

// A random ramp through a corner: its gradient, and its height at `offset`.
fn ramp(bits: u32, offset: vec3f, is_3d: bool) -> vec4f {
    @if(volume) if is_3d {
        let x = edge_height(bits, vec3f(1.0, 0.0, 0.0));
        let y = edge_height(bits, vec3f(0.0, 1.0, 0.0));
        return vec4f(x, y, edge_height(bits, vec3f(0.0, 0.0, 1.0)), edge_height(bits, offset));
    }
    let gradient = any_direction(bits);
    return vec4f(gradient, 0.0, gradient.x * offset.x + gradient.y * offset.y);
}
