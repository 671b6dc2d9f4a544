// Noise that changes with time and comes back to its start, after Perlin and Neyret's flow noise.
//
// The noise stays 2D, and each corner's gradient, value or feature point goes round a circle of its
// own. So every frame has the contrast of the still, which is the frame at time 0. Angles and times
// are whole numbers, with 2^32 to a turn or a loop.

import package::noise::directions::{HALF_TURN, wave};
import package::noise::floats::round_to_int;
import package::noise::hash::{SPREADERS, remix, signed_unit};
import package::noise::tiling::Tiling2;
import package::noise::waves::cosine_of_turns;

// A corner runs ahead and falls behind by this much of a turn. Without that, the frame after half a
// loop would be the negative of the first, and a ridged fractal would repeat there.
const WOBBLE = 0.12 * 4.0 / (HALF_TURN * HALF_TURN);

// A number of turns from -1 to 1, as an angle.
fn to_angle(turns: f32) -> u32 {
    return u32(round_to_int(turns * 4194304.0)) << 10u;
}

// How far the corner with this hash has turned. It makes a whole number of turns in one loop.
fn angle_turned(hash: u32, tiling: Tiling2) -> u32 {
    let own = remix(hash);
    let turns = 1u + (((own >> 16u) * tiling.most_turns) >> 16u);
    let direction = ((own >> 14u) & 2u) - 1u;
    let start = own << 17u;
    let wobble = wave(f32(i32(start + tiling.time))) - wave(f32(i32(start)));
    return tiling.time * turns * direction + to_angle(WOBBLE * wobble);
}

// A gradient's angle at the loop's time.
fn turned(hash: u32, tiling: Tiling2) -> u32 {
    if !tiling.loops { return hash; }
    return hash + angle_turned(hash, tiling);
}

// Reads the bits as the height of a random point on a ball, and rolls the ball by an angle. Such a
// height is spread evenly from -1 to 1, at any angle.
fn rolled(bits: u32, angle: u32) -> u32 {
    let height = signed_unit(bits);
    let bearing = 0.5 * signed_unit(remix(bits) * SPREADERS.z);
    let across = sqrt((1.0 - height) * (1.0 + height)) * cosine_of_turns(bearing);
    let turns = 0.5 * signed_unit(angle);
    let now = height * cosine_of_turns(turns) + across * cosine_of_turns(turns - 0.25);
    // The result must stop just short of 1, which would wrap round to -1.
    return to_angle(0.5 * clamp(now, -1.0, 0.9999995));
}

// One of a corner's random numbers, at the loop's time.
fn swung(bits: u32, hash: u32, tiling: Tiling2) -> u32 {
    if !tiling.loops { return bits; }
    return rolled(bits, angle_turned(hash, tiling));
}

// A feature point's offset at the loop's time.
fn swung_offset(bits: vec2u, tiling: Tiling2) -> vec2u {
    if !tiling.loops { return bits; }
    return vec2u(swung(bits.x, bits.x, tiling), swung(bits.y, bits.x, tiling));
}

// The angles of four gradients at the loop's time.
fn turned_square(hashes: vec4u, tiling: Tiling2) -> vec4u {
    if !tiling.loops { return hashes; }
    return vec4u(
        turned(hashes.x, tiling), turned(hashes.y, tiling),
        turned(hashes.z, tiling), turned(hashes.w, tiling),
    );
}

// Four corners' values at the loop's time.
fn swung_square(hashes: vec4u, tiling: Tiling2) -> vec4u {
    if !tiling.loops { return hashes; }
    return vec4u(
        swung(hashes.x, hashes.x, tiling), swung(hashes.y, hashes.y, tiling),
        swung(hashes.z, hashes.z, tiling), swung(hashes.w, hashes.w, tiling),
    );
}

// A salt that is new at each of 65,536 moments in a loop.
fn salt_now(salt: u32, tiling: Tiling2) -> u32 {
    if !tiling.loops { return salt; }
    return salt ^ remix(((tiling.time + 0x8000u) >> 16u) * SPREADERS.y);
}
