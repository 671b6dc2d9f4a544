// A public noise, appended as `peer_noise`, in a loop like the library's own: the same turn, shift
// and shaping, and a constant count. These noises take no seed.

import noisebook::noise::octaves::{SHIFT, Sum, add_octave, next_octave};

fn contender(start: vec3f, seed: u32) -> f32 {
    let next = next_octave(2.0, IS_3D);
    var p = start;
    var amplitude = 0.5;
    var sum = Sum(0.0, 1.0);
    var done = 0u;
    loop {
        sum = add_octave(sum, SHAPE, peer_noise(p + SHIFT * f32(done)), vec2f(-1.0, 1.0), amplitude);
        p = next * p;
        amplitude *= 0.5;
        done += 1u;
        if done >= OCTAVES { break; }
    }
    return sum.total;
}
