// Regular patterns, which a layer can have in place of a noise.

// A mask: 1 at the centre, and 0 from one cell away.
const RADIAL = 0u;
// A mask: 0 up to x = 0, and 1 from x = 1.
const LINEAR = 1u;
// A wave along x.
const BANDS = 2u;
// A wave that spreads from the z axis.
const RINGS = 3u;

// How much further from the centre a point gets as it moves. Subtracting the two distances would
// leave no precision far from the centre.
fn distance_gained(start: vec2f, moved: vec2f) -> f32 {
    let end = start + moved;
    return dot(start + end, moved) / (sqrt(dot(start, start)) + sqrt(dot(end, end)) + 1e-20);
}

// A mask's level or a wave's phase, at the point `start + moved`. At `start`, the phase is `phase`.
fn pattern_at(pattern: u32, start: vec3f, phase: f32, moved: vec3f) -> f32 {
    if pattern == BANDS { return phase + moved.x; }
    if pattern == RINGS { return phase + distance_gained(start.xy, moved.xy); }
    let q = start + moved;
    if pattern == LINEAR { return saturate(q.x); }
    return saturate(1.0 - sqrt(dot(q, q)));
}
