// How octaves are laid out and added up, for `fractal` and for recipes alike.

import package::noise::floats::lesser;

// The weighted mean of the octaves; of their sizes; of sharp crests where they cross their middle;
// or of octaves that count for less where the earlier ones are low (after Musgrave).
const FBM = 0u;
const TURBULENCE = 1u;
const RIDGED = 2u;
const HYBRID = 3u;

// Each octave is turned and shifted from the last, so that no two lattices line up.
const SHIFT = vec3f(0.618034, 0.414214, 0.302776);

fn turn(p: vec3f, is_3d: bool) -> vec3f {
    if is_3d {
        let x = dot(p, vec3f(13.0, -26.0, 26.0) / 39.0);
        return vec3f(x, dot(p, vec3f(34.0, 19.0, 2.0) / 39.0), dot(p, vec3f(-14.0, 22.0, 29.0) / 39.0));
    }
    // 0.6 radians.
    return vec3f(0.82533561 * p.x - 0.56464247 * p.y, 0.56464247 * p.x + 0.82533561 * p.y, 0.0);
}

// Takes a point in one octave's cells to the next's.
fn next_octave(lacunarity: f32, is_3d: bool) -> mat3x3f {
    let x = turn(vec3f(lacunarity, 0.0, 0.0), is_3d);
    return mat3x3f(x, turn(vec3f(0.0, lacunarity, 0.0), is_3d), turn(vec3f(0.0, 0.0, lacunarity), is_3d));
}

struct Sum {
    total: f32,
    // How much the next octave of a hybrid counts.
    weight: f32,
}

// Adds an octave's noise. `bounds` are the least and most that it can be, and the fractal keeps them.
fn add_octave(sum: Sum, fractal: u32, noise: f32, bounds: vec2f, amplitude: f32) -> Sum {
    @if(shaping) if fractal != FBM {
        let half = 0.5 * (bounds.y - bounds.x);
        let swing = (noise - (bounds.x + half)) * (1.0 / half);
        var shaped = abs(swing);
        if fractal == RIDGED { shaped = (1.0 - shaped) * (1.0 - shaped); }
        if fractal == HYBRID { shaped = sum.weight * (0.5 + 0.5 * swing); }
        let total = sum.total + shaped * (2.0 * half * amplitude) + bounds.x * amplitude;
        return Sum(total, lesser(2.0 * shaped, 1.0));
    }
    return Sum(sum.total + amplitude * noise, 1.0);
}
