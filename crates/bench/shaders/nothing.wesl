// No noise at all, so that only the store is timed.
fn contender(p: vec3f, seed: u32) -> f32 {
    return p.x;
}
