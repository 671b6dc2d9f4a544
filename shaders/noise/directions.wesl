// A random gradient from 32 random bits, with no table and no trigonometry.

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

// One of the twelve arrows to the middles of a cube's edges (Perlin, 2002). The third of the range
// that the bits lie in picks the axis to leave out, and the place within it picks the signs.
fn edge_direction(bits: u32) -> vec3f {
    let first = select(1.0, -1.0, i32(bits * 3u) < 0);
    let second = select(1.0, -1.0, i32(bits * 6u) < 0);
    let no_x = bits <= 0x55555555u;
    let no_z = bits > 0xaaaaaaaau;
    let y = select(select(0.0, second, no_z), first, no_x);
    return vec3f(select(first, 0.0, no_x), y, select(second, 0.0, no_z));
}

// A random ramp through a corner: its gradient, and its height at `offset`.
fn ramp(bits: u32, offset: vec3f, is_3d: bool) -> vec4f {
    @if(volume) if is_3d {
        let gradient = edge_direction(bits);
        return vec4f(gradient, gradient.x * offset.x + gradient.y * offset.y + gradient.z * offset.z);
    }
    let gradient = any_direction(bits);
    return vec4f(gradient, 0.0, gradient.x * offset.x + gradient.y * offset.y);
}
