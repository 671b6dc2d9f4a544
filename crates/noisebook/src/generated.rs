// Made by `cargo xtask codegen` from shaders/noise. Do not edit it.

use glam::*;

use crate::cpu::builtins::*;

pub const WHITE: u32 = 0_u32;

pub const VALUE: u32 = 1_u32;

pub const GRADIENT: u32 = 2_u32;

pub const SIMPLEX: u32 = 3_u32;

pub const CELLULAR: u32 = 4_u32;

pub const F1: u32 = 0_u32;

pub const EUCLIDEAN: u32 = 0_u32;

#[derive(Clone, Copy, Debug)]
pub struct Cellular { pub result: u32, pub metric: u32, pub jitter: f32 }

pub const PLAIN_CELLS: Cellular = Cellular { result: F1, metric: EUCLIDEAN, jitter: 1.0_f32 };

#[derive(Clone, Copy, Debug)]
pub struct Tiling2 { pub tiles: bool, pub period: IVec2, pub loops: bool, pub time: u32, pub most_turns: u32 }

#[derive(Clone, Copy, Debug)]
pub struct Sample2 { pub value: f32, pub slope: Vec2 }

#[cfg_attr(optimised, inline(always))]
pub fn round_to_int(x: f32) -> i32 {
    return ((x + 12582912.0_f32).to_bits() as i32).wrapping_sub((12582912.0_f32.to_bits() as i32));
}

#[cfg_attr(optimised, inline(always))]
pub fn wrap_axis(cell: i32, period: i32) -> i32 {
    let rest = cell.wrapping_sub((period.wrapping_mul(round_to_int((cell as f32) * (1.0_f32 / (period.max(1_i32) as f32))))));
    return ((rest as u32).min(((rest.wrapping_add(period)) as u32)) as i32);
}

#[cfg_attr(optimised, inline(always))]
pub fn wrap_2d(cell: IVec2, tiling: Tiling2) -> IVec2 {
    if !tiling.tiles {
        return cell;
    }
    return IVec2::new(wrap_axis(cell.x, tiling.period.x), wrap_axis(cell.y, tiling.period.y));
}

pub const SPREADERS: UVec3 = UVec3::new(0x9e3779b1_u32, 0xd5b858bd_u32, 0x37929c31_u32);

pub const MIXERS: UVec3 = UVec3::new(0x7feb352d_u32, 0x21f0aaad_u32, 0x735a2d97_u32);

#[cfg_attr(optimised, inline(always))]
pub fn mix_axes_2d(cell: IVec2, salt: u32) -> UVec2 {
    let spread = (cell.as_uvec2().wrapping_mul(SPREADERS.xy())) ^ UVec2::splat(salt);
    return (spread ^ (spread >> UVec2::splat(15_u32))).wrapping_mul(MIXERS.xy());
}

#[cfg_attr(optimised, inline(always))]
pub fn next_on_axis(cell: i32, period: i32) -> i32 {
    return select(cell.wrapping_add(1_i32), 0_i32, cell.wrapping_add(1_i32) == period);
}

#[cfg_attr(optimised, inline(always))]
pub fn far_corner_2d(cell: IVec2, tiling: Tiling2) -> IVec2 {
    if !tiling.tiles {
        return cell.wrapping_add(IVec2::splat(1_i32));
    }
    return IVec2::new(next_on_axis(cell.x, tiling.period.x), next_on_axis(cell.y, tiling.period.y));
}

pub const JOINER: u32 = 0x846ca68b_u32;

#[cfg_attr(optimised, inline(always))]
pub fn join_axes(x: u32, others: u32) -> u32 {
    return (x ^ others).wrapping_mul(JOINER);
}

#[cfg_attr(optimised, inline(always))]
pub fn square_hashes(cell: IVec2, salt: u32, tiling: Tiling2) -> UVec4 {
    let first = wrap_2d(cell, tiling);
    let low = mix_axes_2d(first, salt);
    let high = mix_axes_2d(far_corner_2d(first, tiling), salt);
    return UVec4::new(join_axes(low.x, low.y), join_axes(high.x, low.y), join_axes(low.x, high.y), join_axes(high.x, high.y));
}

#[cfg_attr(optimised, inline(always))]
pub fn remix(hash: u32) -> u32 {
    return (hash ^ (hash >> 14_u32)).wrapping_mul(JOINER);
}

pub const HALF_TURN: f32 = 2147483648.0_f64 as f32;

#[cfg_attr(optimised, inline(always))]
pub fn wave(angle: f32) -> f32 {
    return angle * (HALF_TURN - angle.abs());
}

pub const WOBBLE: f32 = ((0.12_f64 * 4.0_f64) / ((HALF_TURN as f64) * (HALF_TURN as f64))) as f32;

#[cfg_attr(optimised, inline(always))]
pub fn to_angle(turns: f32) -> u32 {
    return (round_to_int(turns * 4194304.0_f32) as u32) << 10_u32;
}

#[cfg_attr(optimised, inline(always))]
pub fn angle_turned(hash: u32, tiling: Tiling2) -> u32 {
    let own = remix(hash);
    let turns = 1_u32.wrapping_add((((own >> 16_u32).wrapping_mul(tiling.most_turns)) >> 16_u32));
    let direction = ((own >> 14_u32) & 2_u32).wrapping_sub(1_u32);
    let start = own << 17_u32;
    let wobble = wave((((start.wrapping_add(tiling.time)) as i32) as f32)) - wave(((start as i32) as f32));
    return ((tiling.time.wrapping_mul(turns)).wrapping_mul(direction)).wrapping_add(to_angle(WOBBLE * wobble));
}

#[cfg_attr(optimised, inline(always))]
pub fn turned(hash: u32, tiling: Tiling2) -> u32 {
    if !tiling.loops {
        return hash;
    }
    return hash.wrapping_add(angle_turned(hash, tiling));
}

#[cfg_attr(optimised, inline(always))]
pub fn turned_square(hashes: UVec4, tiling: Tiling2) -> UVec4 {
    if !tiling.loops {
        return hashes;
    }
    return UVec4::new(turned(hashes.x, tiling), turned(hashes.y, tiling), turned(hashes.z, tiling), turned(hashes.w, tiling));
}

#[cfg_attr(optimised, inline(always))]
pub fn any_direction(hash: u32) -> Vec2 {
    let angle = ((hash as i32) as f32);
    return Vec2::new(wave(0.5_f32 * HALF_TURN - angle.abs()), wave(angle));
}

#[cfg_attr(optimised, inline(always))]
pub fn quintic(f: f32) -> f32 {
    return f * f * f * (f * (f * 6.0_f32 - 15.0_f32) + 10.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn fade(f: Vec2) -> Vec2 {
    return Vec2::new(quintic(f.x), quintic(f.y));
}

#[cfg_attr(optimised, inline(always))]
pub fn quintic_slope(f: f32) -> f32 {
    let g = f * (f - 1.0_f32);
    return 30.0_f32 * g * g;
}

#[cfg_attr(optimised, inline(always))]
pub fn bilinear(a: f32, b: f32, c: f32, d: f32, u: Vec2) -> f32 {
    let lower = mix(a, b, u.x);
    let upper = mix(c, d, u.x);
    return mix(lower, upper, u.y);
}

#[cfg_attr(optimised, inline(always))]
pub fn interpolate_square(a: f32, b: f32, c: f32, d: f32, f: Vec2) -> Sample2 {
    let u = fade(f);
    let dx = mix(b - a, d - c, u.y) * quintic_slope(f.x);
    let dy = mix(c - a, d - b, u.x) * quintic_slope(f.y);
    return Sample2 { value: bilinear(a, b, c, d, u), slope: Vec2::new(dx, dy) };
}

pub const DIRECTION_LENGTH: f32 = ((0.25_f64 * (HALF_TURN as f64)) * (HALF_TURN as f64)) as f32;

pub const GRADIENT_SCALE_2D: f32 = (1.0_f64 / (0.75_f64 * (DIRECTION_LENGTH as f64))) as f32;

#[cfg_attr(optimised, inline(always))]
pub fn gradient_noise_2d(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2) -> Sample2 {
    let hashes = turned_square(square_hashes(cell, salt, tiling), tiling);
    let ga = any_direction(hashes.x);
    let gb = any_direction(hashes.y);
    let gc = any_direction(hashes.z);
    let gd = any_direction(hashes.w);
    let a = ga.dot(f);
    let b = gb.dot(f - Vec2::new(1.0_f32, 0.0_f32));
    let c = gc.dot(f - Vec2::new(0.0_f32, 1.0_f32));
    let d = gd.dot(f - Vec2::new(1.0_f32, 1.0_f32));
    let sum = interpolate_square(a, b, c, d, f);
    let u = fade(f);
    let slope = mix(mix(ga, gb, u.x), mix(gc, gd, u.x), u.y) + sum.slope;
    return Sample2 { value: sum.value * GRADIENT_SCALE_2D, slope: slope * GRADIENT_SCALE_2D };
}

#[cfg_attr(optimised, inline(always))]
pub fn unskew_2d(p: Vec2) -> Vec2 {
    return p - (p.x + p.y) * 0.21132487_f32;
}

#[cfg_attr(optimised, inline(always))]
pub fn hash_cell_2d(cell: IVec2, salt: u32) -> u32 {
    let mixed = mix_axes_2d(cell, salt);
    return join_axes(mixed.x, mixed.y);
}

#[cfg_attr(optimised, inline(always))]
pub fn corner_hash_2d(cell: IVec2, along: BVec2, salt: u32, tiling: Tiling2) -> u32 {
    if tiling.tiles {
        let corner = cell.wrapping_add(IVec2::from(along));
        return hash_cell_2d(wrap_2d(IVec2::new((2_i32.wrapping_mul(corner.x)).wrapping_sub(corner.y), corner.y), tiling), salt);
    }
    let low = mix_axes_2d(cell, salt);
    let high = mix_axes_2d(cell.wrapping_add(IVec2::splat(1_i32)), salt);
    return join_axes(select(low.x, high.x, along.x), select(low.y, high.y, along.y));
}

#[cfg_attr(optimised, inline(always))]
pub fn fast_max(a: f32, b: f32) -> f32 {
    return f32::from_bits((a.to_bits() as i32).max((b.to_bits() as i32)) as u32);
}

#[cfg_attr(optimised, inline(always))]
pub fn bump_2d(hash: u32, offset: Vec2) -> Sample2 {
    let gradient = any_direction(hash);
    let height = gradient.dot(offset);
    let falloff = fast_max(0.5_f32 - offset.dot(offset), 0.0_f32);
    let squared = falloff * falloff;
    let slope = gradient * (squared * squared) + offset * (-8.0_f32 * squared * falloff) * height;
    return Sample2 { value: height * (squared * squared), slope: slope };
}

pub const SIMPLEX_SCALE_2D: f32 = (1.0_f64 / (0.01069178_f64 * (DIRECTION_LENGTH as f64))) as f32;

#[cfg_attr(optimised, inline(always))]
pub fn simplex_noise_2d(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2) -> Sample2 {
    let offset = unskew_2d(f);
    let is_lower = f.x >= f.y;
    let middle = select(unskew_2d(Vec2::new(0.0_f32, 1.0_f32)), unskew_2d(Vec2::new(1.0_f32, 0.0_f32)), is_lower);
    let last = unskew_2d(Vec2::splat(1.0_f32));
    let to_middle = BVec2::new(is_lower, !is_lower);
    let a = bump_2d(turned(corner_hash_2d(cell, BVec2::splat(false), salt, tiling), tiling), offset);
    let b = bump_2d(turned(corner_hash_2d(cell, BVec2::splat(true), salt, tiling), tiling), offset - last);
    let c = bump_2d(turned(corner_hash_2d(cell, to_middle, salt, tiling), tiling), offset - middle);
    let slope = unskew_2d(a.slope + b.slope + c.slope);
    return Sample2 { value: (a.value + b.value + c.value) * SIMPLEX_SCALE_2D, slope: slope * SIMPLEX_SCALE_2D };
}

#[cfg_attr(optimised, inline(always))]
pub fn signed_unit(hash: u32) -> f32 {
    return ((hash as i32) as f32) * (1.0_f32 / 2147483648.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn cosine_of_turns(turns: f32) -> f32 {
    let x = 0.25_f32 - (turns - (turns + 0.5_f32).floor()).abs();
    let xx = x * x;
    return x * (6.2831852_f32 + xx * (-41.341655_f32 + xx * (81.601_f32 + xx * (-76.54965_f32 + xx * 39.53576_f32))));
}

#[cfg_attr(optimised, inline(always))]
pub fn rolled(bits: u32, angle: u32) -> u32 {
    let height = signed_unit(bits);
    let bearing = 0.5_f32 * signed_unit(remix(bits).wrapping_mul(SPREADERS.z));
    let across = ((1.0_f32 - height) * (1.0_f32 + height)).sqrt() * cosine_of_turns(bearing);
    let turns = 0.5_f32 * signed_unit(angle);
    let now = height * cosine_of_turns(turns) + across * cosine_of_turns(turns - 0.25_f32);
    return to_angle(0.5_f32 * clamp(now, -1.0_f32, 0.9999995_f32));
}

#[cfg_attr(optimised, inline(always))]
pub fn swung(bits: u32, hash: u32, tiling: Tiling2) -> u32 {
    if !tiling.loops {
        return bits;
    }
    return rolled(bits, angle_turned(hash, tiling));
}

#[cfg_attr(optimised, inline(always))]
pub fn swung_square(hashes: UVec4, tiling: Tiling2) -> UVec4 {
    if !tiling.loops {
        return hashes;
    }
    return UVec4::new(swung(hashes.x, hashes.x, tiling), swung(hashes.y, hashes.y, tiling), swung(hashes.z, hashes.z, tiling), swung(hashes.w, hashes.w, tiling));
}

#[cfg_attr(optimised, inline(always))]
pub fn value_square(hashes: UVec4, f: Vec2) -> Sample2 {
    let a = signed_unit(hashes.x);
    let b = signed_unit(hashes.y);
    let c = signed_unit(hashes.z);
    let d = signed_unit(hashes.w);
    return interpolate_square(a, b, c, d, f);
}

#[cfg_attr(optimised, inline(always))]
pub fn value_noise_2d(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2) -> Sample2 {
    return value_square(swung_square(square_hashes(cell, salt, tiling), tiling), f);
}

#[derive(Clone, Copy, Debug)]
pub struct Search2 { pub cell: IVec2, pub f: Vec2, pub salt: u32, pub tiling: Tiling2, pub cellular: Cellular, pub smoothness: f32, pub finds_border: bool }

pub const FAR: f32 = 1e37_f64 as f32;

#[derive(Clone, Copy, Debug)]
pub struct Four { pub least: f32, pub second: f32, pub third: f32, pub fourth: f32 }

pub const NO_DISTANCES: Four = Four { least: FAR, second: FAR, third: FAR, fourth: FAR };

#[derive(Clone, Copy, Debug)]
pub struct Nearest2 { pub f1: f32, pub f2: f32, pub offset: Vec2, pub hash: u32, pub border: f32, pub four: Four }

pub const NOTHING_NEAR_2D: Nearest2 = Nearest2 { f1: FAR, f2: FAR, offset: Vec2::splat(0.0_f32), hash: 0_u32, border: FAR, four: NO_DISTANCES };

#[cfg_attr(optimised, inline(always))]
pub fn cell_side(jitter: f32) -> f32 {
    return 4294967296.0_f32 / jitter.max(1.0_f32 / 67108864.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn swung_offset(bits: UVec2, tiling: Tiling2) -> UVec2 {
    if !tiling.loops {
        return bits;
    }
    return UVec2::new(swung(bits.x, bits.x, tiling), swung(bits.y, bits.x, tiling));
}

#[cfg_attr(optimised, inline(always))]
pub fn fast_min(a: f32, b: f32) -> f32 {
    return f32::from_bits((a.to_bits() as i32).min((b.to_bits() as i32)) as u32);
}

#[cfg_attr(optimised, inline(always))]
pub fn with_distance(four: Four, another: f32) -> Four {
    return Four { least: fast_min(four.least, another), second: fast_min(four.second, fast_max(four.least, another)), third: fast_min(four.third, fast_max(four.second, another)), fourth: fast_min(four.fourth, fast_max(four.third, another)) };
}

pub const MANHATTAN: u32 = 1_u32;

pub const CHEBYSHEV: u32 = 2_u32;

#[cfg_attr(optimised, inline(always))]
pub fn measure_2d(offset: Vec2, metric: u32) -> f32 {
    if metric == MANHATTAN {
        return offset.x.abs() + offset.y.abs();
    }
    if metric == CHEBYSHEV {
        return fast_max(offset.x.abs(), offset.y.abs());
    }
    return offset.dot(offset);
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_2d(nearest: Nearest2, search: Search2, away: IVec2) -> Nearest2 {
    let hash = hash_cell_2d(wrap_2d(search.cell.wrapping_add(away), search.tiling), search.salt);
    let side = cell_side(search.cellular.jitter);
    let offset = (away.as_vec2() + (0.5_f32 - search.f)) * side + swung_offset(UVec2::new(hash, hash.wrapping_mul(SPREADERS.x)), search.tiling).as_ivec2().as_vec2();
    if search.finds_border {
        let between = offset - nearest.offset;
        let squared = between.dot(between);
        let to_bisector = 0.5_f32 * (offset + nearest.offset).dot(between) / squared.sqrt();
        let to_border = select(FAR, to_bisector, squared > 1e-10_f32 * side * side);
        let border = fast_min(nearest.border, to_border);
        let four = with_distance(nearest.four, to_border);
        return Nearest2 { f1: nearest.f1, f2: nearest.f2, offset: nearest.offset, hash: nearest.hash, border: border, four: four };
    }
    let measure = measure_2d(offset, search.cellular.metric);
    let is_nearest = measure < nearest.f1;
    return Nearest2 { f1: fast_min(nearest.f1, measure), f2: fast_min(nearest.f2, fast_max(nearest.f1, measure)), offset: select(nearest.offset, offset, is_nearest), hash: select(nearest.hash, hash, is_nearest), border: nearest.border, four: with_distance(nearest.four, measure) };
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_row_2d(nearest: Nearest2, search: Search2, y: i32) -> Nearest2 {
    let left = visit_2d(nearest, search, IVec2::new(-1_i32, y));
    return visit_2d(visit_2d(left, search, IVec2::new(0_i32, y)), search, IVec2::new(1_i32, y));
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_near_2d(nearest: Nearest2, search: Search2) -> Nearest2 {
    return visit_row_2d(visit_row_2d(visit_row_2d(nearest, search, -1_i32), search, 0_i32), search, 1_i32);
}

pub const LAST_RING: i32 = 7_i32;

pub const SMOOTH_F1: u32 = 5_u32;

#[cfg_attr(optimised, inline(always))]
pub fn distance_of(measure: f32, metric: u32) -> f32 {
    return select(measure, measure.sqrt(), metric == EUCLIDEAN);
}

#[cfg_attr(optimised, inline(always))]
pub fn distances_of(four: Four, metric: u32) -> Four {
    return Four { least: distance_of(four.least, metric), second: distance_of(four.second, metric), third: distance_of(four.third, metric), fourth: distance_of(four.fourth, metric) };
}

#[cfg_attr(optimised, inline(always))]
pub fn smooth_limit(four: Four, width: f32) -> f32 {
    let one = width + four.least;
    let two = one + four.second;
    let three = two + four.third;
    return fast_min(fast_min(one, 0.5_f32 * two), fast_min(three / 3.0_f32, 0.25_f32 * (three + four.fourth)));
}

pub const SMOOTH_BORDER: u32 = 6_u32;

pub const F2: u32 = 1_u32;

pub const F2_LESS_F1: u32 = 2_u32;

#[cfg_attr(optimised, inline(always))]
pub fn could_matter(gap: f32, f1: f32, f2: f32, border: f32, four: Four, cellular: Cellular, smoothness: f32, finds_border: bool) -> bool {
    let least = gap * cell_side(cellular.jitter);
    let width = smoothness * cell_side(cellular.jitter);
    if cellular.result == SMOOTH_F1 {
        return least < smooth_limit(distances_of(four, cellular.metric), width);
    }
    if finds_border & (cellular.result == SMOOTH_BORDER) {
        return least < f1.sqrt() + 2.0_f32 * smooth_limit(four, width);
    }
    if finds_border {
        return least < f1.sqrt() + 2.0_f32 * border;
    }
    let needs_f2 = (cellular.result == F2) | (cellular.result == F2_LESS_F1);
    return select(least, least * least, cellular.metric == EUCLIDEAN) < select(f1, f2, needs_f2);
}

#[cfg_attr(optimised, inline(always))]
pub fn ring_matters_2d(ring: i32, nearest: Nearest2, search: Search2) -> bool {
    let from_middle = (search.f - 0.5_f32).abs();
    let gap = (ring as f32) - (0.5_f32 * search.cellular.jitter + fast_max(from_middle.x, from_middle.y));
    return could_matter(gap, nearest.f1, nearest.f2, nearest.border, nearest.four, search.cellular, search.smoothness, search.finds_border);
}

#[cfg_attr(optimised, inline(always))]
pub fn next_in_spiral(at: IVec3) -> IVec3 {
    let down_or_left = at.wrapping_sub(select(IVec3::new(0_i32, 1_i32, 0_i32), IVec3::new(1_i32, 0_i32, 0_i32), at.y == -at.z));
    let right = IVec3::new(at.x.wrapping_add(1_i32), at.y, (at.x.wrapping_add(1_i32)).max(at.z));
    let up_or_right = select(at.wrapping_add(IVec3::new(0_i32, 1_i32, 0_i32)), right, at.y == at.z);
    return select(up_or_right, down_or_left, at.x > at.y);
}

#[cfg_attr(optimised, inline(always))]
pub fn search_2d(start: Nearest2, search: Search2) -> Nearest2 {
    let mut nearest = visit_near_2d(start, search);
    let mut at = IVec3::new(2_i32, 1_i32, 2_i32);
    while (at.z <= LAST_RING) & ring_matters_2d(at.z, nearest, search) {
        nearest = visit_2d(nearest, search, at.xy());
        at = next_in_spiral(at);
    }
    return nearest;
}

pub const BORDER: u32 = 3_u32;

#[cfg_attr(optimised, inline(always))]
pub fn needs_borders(cellular: Cellular) -> bool {
    return (cellular.result == BORDER) | (cellular.result == SMOOTH_BORDER);
}

#[cfg_attr(optimised, inline(always))]
pub fn smooth_minimum(four: Four, width: f32) -> f32 {
    let limit = smooth_limit(four, width);
    let a = limit - four.least;
    let b = fast_max(limit - four.second, 0.0_f32);
    let c = fast_max(limit - four.third, 0.0_f32);
    let d = fast_max(limit - four.fourth, 0.0_f32);
    return fast_max(limit - 0.5_f32 * width - 0.5_f32 * (a * a + b * b + c * c + d * d) / width, 0.0_f32);
}

pub const ID: u32 = 4_u32;

#[cfg_attr(optimised, inline(always))]
pub fn cellular_result(f1: f32, f2: f32, border: f32, hash: u32, four: Four, cellular: Cellular, smoothness: f32) -> f32 {
    let to_cells = 1.0_f32 / cell_side(cellular.jitter);
    let width = smoothness * cell_side(cellular.jitter);
    if cellular.result == SMOOTH_F1 {
        return smooth_minimum(distances_of(four, cellular.metric), width) * to_cells;
    }
    if cellular.result == SMOOTH_BORDER {
        return smooth_minimum(four, width) * to_cells;
    }
    if cellular.result == ID {
        return (((hash.wrapping_mul(SPREADERS.z)) >> 8_u32) as f32) * (1.0_f32 / 16777216.0_f32);
    }
    if cellular.result == BORDER {
        return border.max(0.0_f32) * to_cells;
    }
    if cellular.result == F1 {
        return distance_of(f1, cellular.metric) * to_cells;
    }
    let mut measured = distance_of(f2, cellular.metric);
    if cellular.result == F2_LESS_F1 {
        measured = measured - distance_of(f1, cellular.metric);
    }
    return measured * to_cells;
}

#[cfg_attr(optimised, inline(always))]
pub fn cellular_noise_2d(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32) -> f32 {
    let mut search = Search2 { cell: cell, f: f, salt: salt, tiling: tiling, cellular: cellular, smoothness: smoothness, finds_border: false };
    let mut nearest = search_2d(NOTHING_NEAR_2D, search);
    if needs_borders(cellular) {
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = search_2d(nearest, search);
    }
    return cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
}

#[cfg_attr(optimised, inline(always))]
pub fn salt_now(salt: u32, tiling: Tiling2) -> u32 {
    if !tiling.loops {
        return salt;
    }
    return salt ^ remix(((tiling.time.wrapping_add(0x8000_u32)) >> 16_u32).wrapping_mul(SPREADERS.y));
}

#[cfg_attr(optimised, inline(always))]
pub fn white_noise_2d(cell: IVec2, salt: u32, tiling: Tiling2) -> f32 {
    return signed_unit(remix(hash_cell_2d(wrap_2d(cell, tiling), salt_now(salt, tiling))));
}

#[cfg_attr(optimised, inline(always))]
pub fn kernel_2d(kind: u32, cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32) -> Sample2 {
    if kind == GRADIENT {
        return gradient_noise_2d(cell, f, salt, tiling);
    }
    if kind == SIMPLEX {
        return simplex_noise_2d(cell, f, salt, tiling);
    }
    if kind == VALUE {
        return value_noise_2d(cell, f, salt, tiling);
    }
    if kind == CELLULAR {
        return Sample2 { value: cellular_noise_2d(cell, f, salt, tiling, cellular, smoothness), slope: Vec2::splat(0.0_f32) };
    }
    return Sample2 { value: white_noise_2d(cell, salt, tiling), slope: Vec2::splat(0.0_f32) };
}

#[derive(Clone, Copy, Debug)]
pub struct Tiling3 { pub tiles: bool, pub period: IVec3 }

#[derive(Clone, Copy, Debug)]
pub struct Sample3 { pub value: f32, pub slope: Vec3 }

#[derive(Clone, Copy, Debug)]
pub struct Faces { pub front: UVec4, pub back: UVec4 }

#[cfg_attr(optimised, inline(always))]
pub fn wrap_3d(cell: IVec3, tiling: Tiling3) -> IVec3 {
    if !tiling.tiles {
        return cell;
    }
    let x = wrap_axis(cell.x, tiling.period.x);
    let y = wrap_axis(cell.y, tiling.period.y);
    return IVec3::new(x, y, wrap_axis(cell.z, tiling.period.z));
}

#[cfg_attr(optimised, inline(always))]
pub fn mix_axes_3d(cell: IVec3, salt: u32) -> UVec3 {
    let spread = (cell.as_uvec3().wrapping_mul(SPREADERS)) ^ UVec3::splat(salt);
    return (spread ^ (spread >> UVec3::splat(15_u32))).wrapping_mul(MIXERS);
}

#[cfg_attr(optimised, inline(always))]
pub fn far_corner_3d(cell: IVec3, tiling: Tiling3) -> IVec3 {
    if !tiling.tiles {
        return cell.wrapping_add(IVec3::splat(1_i32));
    }
    let x = next_on_axis(cell.x, tiling.period.x);
    let y = next_on_axis(cell.y, tiling.period.y);
    return IVec3::new(x, y, next_on_axis(cell.z, tiling.period.z));
}

#[cfg_attr(optimised, inline(always))]
pub fn face_hashes(low: UVec3, high: UVec3, z: u32) -> UVec4 {
    return UVec4::new(join_axes(low.x, low.y ^ z), join_axes(high.x, low.y ^ z), join_axes(low.x, high.y ^ z), join_axes(high.x, high.y ^ z));
}

#[cfg_attr(optimised, inline(always))]
pub fn cube_hashes(cell: IVec3, salt: u32, tiling: Tiling3) -> Faces {
    let first = wrap_3d(cell, tiling);
    let low = mix_axes_3d(first, salt);
    let high = mix_axes_3d(far_corner_3d(first, tiling), salt);
    return Faces { front: face_hashes(low, high, low.z), back: face_hashes(low, high, high.z) };
}

#[cfg_attr(optimised, inline(always))]
pub fn flip_sign(x: f32, bits: u32) -> f32 {
    return f32::from_bits(((x.to_bits() as i32) ^ ((bits & 0x80000000_u32) as i32)) as u32);
}

#[cfg_attr(optimised, inline(always))]
pub fn edge_dot(hash: u32, offset: Vec3) -> f32 {
    let first = select(offset.x, offset.y, hash <= 0x55555555_u32);
    let second = select(offset.z, offset.y, hash > 0xaaaaaaaa_u32);
    return flip_sign(first, hash.wrapping_mul(3_u32)) + flip_sign(second, hash.wrapping_mul(6_u32));
}

#[cfg_attr(optimised, inline(always))]
pub fn edge_direction(hash: u32) -> Vec3 {
    let x = edge_dot(hash, Vec3::new(1.0_f32, 0.0_f32, 0.0_f32));
    let y = edge_dot(hash, Vec3::new(0.0_f32, 1.0_f32, 0.0_f32));
    return Vec3::new(x, y, edge_dot(hash, Vec3::new(0.0_f32, 0.0_f32, 1.0_f32)));
}

#[cfg_attr(optimised, inline(always))]
pub fn gradient_face(hashes: UVec4, f: Vec3) -> Sample3 {
    let a = edge_dot(hashes.x, f);
    let b = edge_dot(hashes.y, f - Vec3::new(1.0_f32, 0.0_f32, 0.0_f32));
    let c = edge_dot(hashes.z, f - Vec3::new(0.0_f32, 1.0_f32, 0.0_f32));
    let d = edge_dot(hashes.w, f - Vec3::new(1.0_f32, 1.0_f32, 0.0_f32));
    let sum = interpolate_square(a, b, c, d, f.xy());
    let u = fade(f.xy());
    let lower = mix(edge_direction(hashes.x), edge_direction(hashes.y), u.x);
    let upper = mix(edge_direction(hashes.z), edge_direction(hashes.w), u.x);
    return Sample3 { value: sum.value, slope: mix(lower, upper, u.y) + sum.slope.extend(0.0_f32) };
}

#[cfg_attr(optimised, inline(always))]
pub fn interpolate_faces(front: Sample3, back: Sample3, z: f32) -> Sample3 {
    let u = quintic(z);
    let dz = (back.value - front.value) * quintic_slope(z);
    let slope = mix(front.slope, back.slope, u) + Vec3::new(0.0_f32, 0.0_f32, dz);
    return Sample3 { value: mix(front.value, back.value, u), slope: slope };
}

pub const GRADIENT_SCALE_3D: f32 = (1.0_f64 / 1.036355_f64) as f32;

#[cfg_attr(optimised, inline(always))]
pub fn gradient_noise_3d(cell: IVec3, f: Vec3, salt: u32, tiling: Tiling3) -> Sample3 {
    let hashes = cube_hashes(cell, salt, tiling);
    let front = gradient_face(hashes.front, f);
    let back = gradient_face(hashes.back, f - Vec3::new(0.0_f32, 0.0_f32, 1.0_f32));
    let sum = interpolate_faces(front, back, f.z);
    return Sample3 { value: sum.value * GRADIENT_SCALE_3D, slope: sum.slope * GRADIENT_SCALE_3D };
}

#[cfg_attr(optimised, inline(always))]
pub fn hash_cell_3d(cell: IVec3, salt: u32) -> u32 {
    let mixed = mix_axes_3d(cell, salt);
    return join_axes(mixed.x, mixed.y ^ mixed.z);
}

#[cfg_attr(optimised, inline(always))]
pub fn corner_hash_3d(cell: IVec3, along: BVec3, salt: u32, tiling: Tiling3) -> u32 {
    if tiling.tiles {
        let corner = cell.wrapping_add(IVec3::from(along));
        return hash_cell_3d(wrap_3d(IVec3::splat((corner.x.wrapping_add(corner.y)).wrapping_add(corner.z)).wrapping_sub((IVec3::splat(2_i32).wrapping_mul(corner))), tiling), salt);
    }
    let low = mix_axes_3d(cell, salt);
    let high = mix_axes_3d(cell.wrapping_add(IVec3::splat(1_i32)), salt);
    let others = select(low.y, high.y, along.y) ^ select(low.z, high.z, along.z);
    return join_axes(select(low.x, high.x, along.x), others);
}

#[cfg_attr(optimised, inline(always))]
pub fn unskew_3d(p: Vec3) -> Vec3 {
    return p - (p.x + p.y + p.z) * (1.0_f32 / 6.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn bump_3d(cell: IVec3, f: Vec3, along: BVec3, salt: u32, tiling: Tiling3) -> Sample3 {
    let hash = corner_hash_3d(cell, along, salt, tiling);
    let offset = unskew_3d(f) - unskew_3d(Vec3::from(along));
    let height = edge_dot(hash, offset);
    let falloff = fast_max(0.5_f32 - offset.dot(offset), 0.0_f32);
    let squared = falloff * falloff;
    let of_falloff = offset * (-8.0_f32 * squared * falloff);
    let slope = edge_direction(hash) * (squared * squared) + of_falloff * height;
    return Sample3 { value: height * (squared * squared), slope: slope };
}

pub const SIMPLEX_SCALE_3D: f32 = (1.0_f64 / 0.01300717_f64) as f32;

#[cfg_attr(optimised, inline(always))]
pub fn simplex_noise_3d(cell: IVec3, f: Vec3, salt: u32, tiling: Tiling3) -> Sample3 {
    let x_over_y = f.x >= f.y;
    let y_over_z = f.y >= f.z;
    let z_over_x = f.z > f.x;
    let one = BVec3::new(x_over_y & !z_over_x, y_over_z & !x_over_y, z_over_x & !y_over_z);
    let two = BVec3::new(x_over_y | !z_over_x, y_over_z | !x_over_y, z_over_x | !y_over_z);
    let a = bump_3d(cell, f, BVec3::splat(false), salt, tiling);
    let b = bump_3d(cell, f, BVec3::splat(true), salt, tiling);
    let c = bump_3d(cell, f, one, salt, tiling);
    let d = bump_3d(cell, f, two, salt, tiling);
    let slope = unskew_3d(a.slope + b.slope + c.slope + d.slope);
    let value = a.value + b.value + c.value + d.value;
    return Sample3 { value: value * SIMPLEX_SCALE_3D, slope: slope * SIMPLEX_SCALE_3D };
}

#[cfg_attr(optimised, inline(always))]
pub fn value_noise_3d(cell: IVec3, f: Vec3, salt: u32, tiling: Tiling3) -> Sample3 {
    let hashes = cube_hashes(cell, salt, tiling);
    let front = value_square(hashes.front, f.xy());
    let back = value_square(hashes.back, f.xy());
    return interpolate_faces(Sample3 { value: front.value, slope: front.slope.extend(0.0_f32) }, Sample3 { value: back.value, slope: back.slope.extend(0.0_f32) }, f.z);
}

#[derive(Clone, Copy, Debug)]
pub struct Search3 { pub cell: IVec3, pub f: Vec3, pub salt: u32, pub tiling: Tiling3, pub cellular: Cellular, pub smoothness: f32, pub finds_border: bool }

#[derive(Clone, Copy, Debug)]
pub struct Nearest3 { pub f1: f32, pub f2: f32, pub offset: Vec3, pub hash: u32, pub border: f32, pub four: Four }

pub const NOTHING_NEAR_3D: Nearest3 = Nearest3 { f1: FAR, f2: FAR, offset: Vec3::splat(0.0_f32), hash: 0_u32, border: FAR, four: NO_DISTANCES };

#[cfg_attr(optimised, inline(always))]
pub fn measure_3d(offset: Vec3, metric: u32) -> f32 {
    if metric == MANHATTAN {
        return offset.x.abs() + offset.y.abs() + offset.z.abs();
    }
    if metric == CHEBYSHEV {
        return fast_max(fast_max(offset.x.abs(), offset.y.abs()), offset.z.abs());
    }
    return offset.dot(offset);
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_3d(nearest: Nearest3, search: Search3, away: IVec3) -> Nearest3 {
    let hash = hash_cell_3d(wrap_3d(search.cell.wrapping_add(away), search.tiling), search.salt);
    let side = cell_side(search.cellular.jitter);
    let offset = (away.as_vec3() + (0.5_f32 - search.f)) * side + UVec3::new(hash, hash.wrapping_mul(SPREADERS.x), hash.wrapping_mul(SPREADERS.y)).as_ivec3().as_vec3();
    if search.finds_border {
        let between = offset - nearest.offset;
        let squared = between.dot(between);
        let to_bisector = 0.5_f32 * (offset + nearest.offset).dot(between) / squared.sqrt();
        let to_border = select(FAR, to_bisector, squared > 1e-10_f32 * side * side);
        let border = fast_min(nearest.border, to_border);
        let four = with_distance(nearest.four, to_border);
        return Nearest3 { f1: nearest.f1, f2: nearest.f2, offset: nearest.offset, hash: nearest.hash, border: border, four: four };
    }
    let measure = measure_3d(offset, search.cellular.metric);
    let is_nearest = measure < nearest.f1;
    return Nearest3 { f1: fast_min(nearest.f1, measure), f2: fast_min(nearest.f2, fast_max(nearest.f1, measure)), offset: select(nearest.offset, offset, is_nearest), hash: select(nearest.hash, hash, is_nearest), border: nearest.border, four: with_distance(nearest.four, measure) };
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_row_3d(nearest: Nearest3, search: Search3, y: i32, z: i32) -> Nearest3 {
    let left = visit_3d(nearest, search, IVec3::new(-1_i32, y, z));
    return visit_3d(visit_3d(left, search, IVec3::new(0_i32, y, z)), search, IVec3::new(1_i32, y, z));
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_square_3d(nearest: Nearest3, search: Search3, z: i32) -> Nearest3 {
    return visit_row_3d(visit_row_3d(visit_row_3d(nearest, search, -1_i32, z), search, 0_i32, z), search, 1_i32, z);
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_near_3d(nearest: Nearest3, search: Search3) -> Nearest3 {
    return visit_square_3d(visit_square_3d(visit_square_3d(nearest, search, 0_i32), search, -1_i32), search, 1_i32);
}

#[cfg_attr(optimised, inline(always))]
pub fn ring_matters_3d(ring: i32, nearest: Nearest3, search: Search3) -> bool {
    let from_middle = (search.f - 0.5_f32).abs();
    let gap = (ring as f32) - (0.5_f32 * search.cellular.jitter + fast_max(fast_max(from_middle.x, from_middle.y), from_middle.z));
    return could_matter(gap, nearest.f1, nearest.f2, nearest.border, nearest.four, search.cellular, search.smoothness, search.finds_border);
}

#[cfg_attr(optimised, inline(always))]
pub fn next_in_ring(at: IVec4) -> IVec4 {
    let ring = at.w;
    let stride = select(2_i32.wrapping_mul(ring), 1_i32, at.y.abs().max(at.z.abs()) == ring);
    if at.x < ring {
        return IVec4::new(at.x.wrapping_add(stride), at.y, at.z, ring);
    }
    if at.y < ring {
        return IVec4::new(-ring, at.y.wrapping_add(1_i32), at.z, ring);
    }
    if at.z < ring {
        return IVec4::new(-ring, -ring, at.z.wrapping_add(1_i32), ring);
    }
    return IVec3::splat((-ring).wrapping_sub(1_i32)).extend(ring.wrapping_add(1_i32));
}

#[cfg_attr(optimised, inline(always))]
pub fn search_3d(start: Nearest3, search: Search3) -> Nearest3 {
    let mut nearest = visit_near_3d(start, search);
    let mut at = IVec4::new(-2_i32, -2_i32, -2_i32, 2_i32);
    while (at.w <= LAST_RING) & ring_matters_3d(at.w, nearest, search) {
        nearest = visit_3d(nearest, search, at.xyz());
        at = next_in_ring(at);
    }
    return nearest;
}

#[cfg_attr(optimised, inline(always))]
pub fn cellular_noise_3d(cell: IVec3, f: Vec3, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32) -> f32 {
    let mut search = Search3 { cell: cell, f: f, salt: salt, tiling: tiling, cellular: cellular, smoothness: smoothness, finds_border: false };
    let mut nearest = search_3d(NOTHING_NEAR_3D, search);
    if needs_borders(cellular) {
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = search_3d(nearest, search);
    }
    return cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
}

#[cfg_attr(optimised, inline(always))]
pub fn white_noise_3d(cell: IVec3, salt: u32, tiling: Tiling3) -> f32 {
    return signed_unit(remix(hash_cell_3d(wrap_3d(cell, tiling), salt)));
}

#[cfg_attr(optimised, inline(always))]
pub fn kernel_3d(kind: u32, cell: IVec3, f: Vec3, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32) -> Sample3 {
    if kind == GRADIENT {
        return gradient_noise_3d(cell, f, salt, tiling);
    }
    if kind == SIMPLEX {
        return simplex_noise_3d(cell, f, salt, tiling);
    }
    if kind == VALUE {
        return value_noise_3d(cell, f, salt, tiling);
    }
    if kind == CELLULAR {
        return Sample3 { value: cellular_noise_3d(cell, f, salt, tiling, cellular, smoothness), slope: Vec3::splat(0.0_f32) };
    }
    return Sample3 { value: white_noise_3d(cell, salt, tiling), slope: Vec3::splat(0.0_f32) };
}

#[cfg_attr(optimised, inline(always))]
pub fn octave_2d(kind: u32, q: Vec2, origin: IVec2, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32) -> Sample2 {
    let corner = q.floor();
    return kernel_2d(kind, origin.wrapping_add(corner.as_ivec2()), q - corner, salt, tiling, cellular, smoothness);
}

#[cfg_attr(optimised, inline(always))]
pub fn octave_3d(kind: u32, q: Vec3, origin: IVec3, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32) -> Sample3 {
    let corner = q.floor();
    return kernel_3d(kind, origin.wrapping_add(corner.as_ivec3()), q - corner, salt, tiling, cellular, smoothness);
}

#[cfg_attr(optimised, inline(always))]
pub fn in_loop(tiling: Tiling3, fraction: f32) -> Tiling2 {
    return Tiling2 { tiles: tiling.tiles, period: tiling.period.xy(), loops: true, time: to_angle(fraction), most_turns: (tiling.period.z as u32) };
}

#[cfg_attr(optimised, inline(always))]
pub fn octave_in_loop(kind: u32, q: Vec3, origin: IVec3, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32) -> Sample3 {
    let now = octave_2d(kind, q.xy(), origin.xy(), salt, in_loop(tiling, q.z - q.z.floor()), cellular, smoothness);
    return Sample3 { value: now.value, slope: now.slope.extend(0.0_f32) };
}

#[cfg_attr(optimised, inline(always))]
pub fn salt_of(seed: u32) -> u32 {
    let first = (seed ^ (seed >> 16_u32) ^ 0x3c6ef372_u32).wrapping_mul(0x7feb352d_u32);
    let second = (first ^ (first >> 15_u32)).wrapping_mul(0x846ca68b_u32);
    return second ^ (second >> 16_u32);
}

pub const SMOOTHNESS: f32 = 0.3_f64 as f32;

#[cfg_attr(optimised, inline(always))]
pub fn tiled_2d(kind: u32, p: Vec2, seed: u32, period: IVec2) -> f32 {
    let q = Vec2::new(p.x + select(0.0_f32, 0.5_f32 * p.y, kind == SIMPLEX), p.y);
    let wraps = IVec2::new(period.x.wrapping_mul(select(1_i32, 2_i32, kind == SIMPLEX)), period.y);
    let tiling = Tiling2 { tiles: (period.x | period.y) != 0_i32, period: wraps, loops: false, time: 0_u32, most_turns: 0_u32 };
    return octave_2d(kind, q, IVec2::splat(0_i32), salt_of(seed), tiling, PLAIN_CELLS, SMOOTHNESS).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn tiled_3d(kind: u32, p: Vec3, seed: u32, period: IVec3) -> f32 {
    let q = select(p, p.yzx() + p.zxy(), kind == SIMPLEX);
    let wraps = period.wrapping_mul(IVec3::splat(select(1_i32, 2_i32, kind == SIMPLEX)));
    let tiling = Tiling3 { tiles: (period.x | period.y | period.z) != 0_i32, period: wraps };
    return octave_3d(kind, q, IVec3::splat(0_i32), salt_of(seed), tiling, PLAIN_CELLS, SMOOTHNESS).value;
}

pub const NO_TILING_2D: Tiling2 = Tiling2 { tiles: false, period: IVec2::splat(0_i32), loops: false, time: 0_u32, most_turns: 0_u32 };

#[cfg_attr(optimised, inline(always))]
pub fn cellular_2d(p: Vec2, seed: u32, cellular: Cellular) -> f32 {
    let corner = p.floor();
    return cellular_noise_2d(corner.as_ivec2(), p - corner, salt_of(seed), NO_TILING_2D, cellular, SMOOTHNESS);
}

pub const NO_TILING_3D: Tiling3 = Tiling3 { tiles: false, period: IVec3::splat(0_i32) };

#[cfg_attr(optimised, inline(always))]
pub fn cellular_3d(p: Vec3, seed: u32, cellular: Cellular) -> f32 {
    let corner = p.floor();
    return cellular_noise_3d(corner.as_ivec3(), p - corner, salt_of(seed), NO_TILING_3D, cellular, SMOOTHNESS);
}

#[derive(Clone, Copy, Debug)]
pub struct Land { pub height: f32, pub steering: Vec2, pub mask: f32, pub relief: f32 }

#[cfg_attr(optimised, inline(always))]
pub fn slope_mask(steepness: f32) -> f32 {
    let rest = 1.0_f32 - saturate(steepness);
    return 1.0_f32 - rest * rest;
}

#[cfg_attr(optimised, inline(always))]
pub fn bare_land(height: f32, slope: Vec2) -> Land {
    let mask = slope_mask(1.5_f32 * slope.dot(slope).sqrt());
    return Land { height: height, steering: slope, mask: mask, relief: clamp(2.0_f32 * height, -0.6_f32, 0.6_f32) };
}

#[cfg_attr(optimised, inline(always))]
pub fn stripes_of_cell(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2, across: Vec2, away: IVec2) -> Vec3 {
    let hash = hash_cell_2d(wrap_2d(cell.wrapping_add(away), tiling), salt);
    let offset = f - away.as_vec2() - 0.5_f32 - 0.25_f32 * Vec2::new(signed_unit(hash), signed_unit(hash.wrapping_mul(SPREADERS.x)));
    let near = saturate(1.0_f32 - 0.64_f32 * offset.dot(offset));
    let phase = offset.dot(across);
    return near * near * near * Vec3::new(cosine_of_turns(phase), cosine_of_turns(phase - 0.25_f32), 1.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn stripes_of_row(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2, across: Vec2, y: i32) -> Vec3 {
    let left = stripes_of_cell(cell, f, salt, tiling, across, IVec2::new(-1_i32, y));
    let middle = stripes_of_cell(cell, f, salt, tiling, across, IVec2::new(0_i32, y));
    return left + middle + stripes_of_cell(cell, f, salt, tiling, across, IVec2::new(1_i32, y));
}

#[cfg_attr(optimised, inline(always))]
pub fn cut_gullies(land: Land, cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2, strength: f32, depth: f32) -> Land {
    let across = Vec2::new(-land.steering.y, land.steering.x) / (land.steering.dot(land.steering) + 0.01_f32).sqrt();
    let above = stripes_of_row(cell, f, salt, tiling, across, -1_i32);
    let beside = stripes_of_row(cell, f, salt, tiling, across, 0_i32);
    let sum = above + beside + stripes_of_row(cell, f, salt, tiling, across, 1_i32);
    let stripes = sum.xy() / sum.z;
    let relief = mix(land.relief, stripes.x, land.mask);
    let steering = land.steering - strength * land.mask * stripes.y * across;
    let mask = slope_mask(land.mask) * slope_mask(0.15_f32 + 1.3_f32 * stripes.y.abs());
    return Land { height: land.height + depth * relief, steering: steering, mask: mask, relief: relief };
}

#[cfg_attr(optimised, inline(always))]
pub fn gully_octave(land: Land, q: Vec2, origin: IVec2, salt: u32, tiling: Tiling2, strength: f32, depth: f32) -> Land {
    let corner = q.floor();
    return cut_gullies(land, origin.wrapping_add(corner.as_ivec2()), q - corner, salt, tiling, strength, depth);
}

#[derive(Clone, Copy, Debug)]
pub struct Fractal { pub kind: u32, pub shape: u32, pub octaves: u32, pub lacunarity: f32, pub gain: f32 }

#[cfg_attr(optimised, inline(always))]
pub fn octave_rotation_2d() -> Mat2 {
    return Mat2::from_cols(Vec2::new(0.82533561_f32, 0.56464247_f32), Vec2::new(-0.56464247_f32, 0.82533561_f32));
}

#[derive(Clone, Copy, Debug)]
pub struct Sum { pub total: f32, pub weight: f32 }

pub const NO_OCTAVES: Sum = Sum { total: 0.0_f32, weight: 1.0_f32 };

#[cfg_attr(optimised, inline(always))]
pub fn skew_2d(p: Vec2) -> Vec2 {
    return p + (p.x + p.y) * 0.3660254_f32;
}

pub const OCTAVE_OFFSET: Vec3 = Vec3::new(0.618034_f32, 0.414214_f32, 0.302776_f32);

pub const FBM: u32 = 0_u32;

pub const RIDGED: u32 = 2_u32;

pub const HYBRID: u32 = 3_u32;

#[cfg_attr(optimised, inline(always))]
pub fn add_octave(sum: Sum, shape: u32, value: f32, bounds: Vec2, amplitude: f32) -> Sum {
    if shape == FBM {
        return Sum { total: sum.total + amplitude * value, weight: 1.0_f32 };
    }
    let radius = 0.5_f32 * (bounds.y - bounds.x);
    let centred = (value - (bounds.x + radius)) * (1.0_f32 / radius);
    let crease = centred.abs();
    let folded = select(crease, (1.0_f32 - crease) * (1.0_f32 - crease), shape == RIDGED);
    let shaped = select(folded, sum.weight * (0.5_f32 + 0.5_f32 * centred), shape == HYBRID);
    let total = sum.total + shaped * (2.0_f32 * radius * amplitude) + bounds.x * amplitude;
    return Sum { total: total, weight: fast_min(2.0_f32 * shaped, 1.0_f32) };
}

#[cfg_attr(optimised, inline(always))]
pub fn next_salt(salt: u32) -> u32 {
    return salt.wrapping_add(0x9e3779b9_u32);
}

#[cfg_attr(optimised, inline(always))]
pub fn sum_octaves_2d(start: Vec2, seed: u32, fractal: Fractal) -> Sample2 {
    let bounds = select(Vec2::new(-1.0_f32, 1.0_f32), Vec2::new(0.0_f32, 2.0_f32.sqrt()), fractal.kind == CELLULAR);
    let to_next = octave_rotation_2d() * fractal.lacunarity;
    let mut p = start;
    let mut axes = Mat2::from_cols(Vec2::new(1.0_f32, 0.0_f32), Vec2::new(0.0_f32, 1.0_f32));
    let mut salt = salt_of(seed);
    let mut amplitude = 1.0_f32;
    let mut amplitudes = 0.0_f32;
    let mut sum = NO_OCTAVES;
    let mut slope = Vec2::splat(0.0_f32);
    let mut done = 0_u32;
    loop {
        let q = select(p, skew_2d(p), fractal.kind == SIMPLEX) + OCTAVE_OFFSET.xy() * (done as f32);
        let octave = octave_2d(fractal.kind, q, IVec2::splat(0_i32), salt, NO_TILING_2D, PLAIN_CELLS, SMOOTHNESS);
        sum = add_octave(sum, fractal.shape, octave.value, bounds, amplitude);
        slope = slope + amplitude * (axes.transpose_mul_vec2(select(octave.slope, skew_2d(octave.slope), fractal.kind == SIMPLEX)));
        amplitudes = amplitudes + amplitude;
        p = to_next * p;
        axes = to_next * axes;
        salt = next_salt(salt);
        amplitude = amplitude * fractal.gain;
        done = done.wrapping_add(1_u32);
        if !(done < fractal.octaves) { break; }
    }
    return Sample2 { value: sum.total / amplitudes, slope: slope / amplitudes };
}

#[cfg_attr(optimised, inline(always))]
pub fn fractal_2d(p: Vec2, seed: u32, fractal: Fractal) -> f32 {
    return sum_octaves_2d(p, seed, fractal).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn warp_2d(p: Vec2, seed: u32, fractal: Fractal, amount: f32) -> Vec2 {
    return p + amount * Vec2::new(fractal_2d(p, seed, fractal), fractal_2d(p, next_salt(seed), fractal));
}

#[cfg_attr(optimised, inline(always))]
pub fn octave_rotation_3d() -> Mat3 {
    let x = Vec3::new(13.0_f32, 34.0_f32, -14.0_f32) / 39.0_f32;
    let y = Vec3::new(-26.0_f32, 19.0_f32, 22.0_f32) / 39.0_f32;
    return Mat3::from_cols(x, y, Vec3::new(26.0_f32, 2.0_f32, 29.0_f32) / 39.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn skew_3d(p: Vec3) -> Vec3 {
    return p + (p.x + p.y + p.z) * (1.0_f32 / 3.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn sum_octaves_3d(start: Vec3, seed: u32, fractal: Fractal) -> Sample3 {
    let bounds = select(Vec2::new(-1.0_f32, 1.0_f32), Vec2::new(0.0_f32, 3.0_f32.sqrt()), fractal.kind == CELLULAR);
    let to_next = octave_rotation_3d() * fractal.lacunarity;
    let mut p = start;
    let mut axes = Mat3::from_cols(Vec3::new(1.0_f32, 0.0_f32, 0.0_f32), Vec3::new(0.0_f32, 1.0_f32, 0.0_f32), Vec3::new(0.0_f32, 0.0_f32, 1.0_f32));
    let mut salt = salt_of(seed);
    let mut amplitude = 1.0_f32;
    let mut amplitudes = 0.0_f32;
    let mut sum = NO_OCTAVES;
    let mut slope = Vec3::splat(0.0_f32);
    let mut done = 0_u32;
    loop {
        let q = select(p, skew_3d(p), fractal.kind == SIMPLEX) + OCTAVE_OFFSET * (done as f32);
        let octave = octave_3d(fractal.kind, q, IVec3::splat(0_i32), salt, NO_TILING_3D, PLAIN_CELLS, SMOOTHNESS);
        sum = add_octave(sum, fractal.shape, octave.value, bounds, amplitude);
        slope = slope + amplitude * (axes.transpose_mul_vec3(select(octave.slope, skew_3d(octave.slope), fractal.kind == SIMPLEX)));
        amplitudes = amplitudes + amplitude;
        p = to_next * p;
        axes = to_next * axes;
        salt = next_salt(salt);
        amplitude = amplitude * fractal.gain;
        done = done.wrapping_add(1_u32);
        if !(done < fractal.octaves) { break; }
    }
    return Sample3 { value: sum.total / amplitudes, slope: slope / amplitudes };
}

#[cfg_attr(optimised, inline(always))]
pub fn fractal_3d(p: Vec3, seed: u32, fractal: Fractal) -> f32 {
    return sum_octaves_3d(p, seed, fractal).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn warp_3d(p: Vec3, seed: u32, fractal: Fractal, amount: f32) -> Vec3 {
    let x = fractal_3d(p, seed, fractal);
    let y = fractal_3d(p, next_salt(seed), fractal);
    let z = fractal_3d(p, next_salt(next_salt(seed)), fractal);
    return p + amount * Vec3::new(x, y, z);
}

#[cfg_attr(optimised, inline(always))]
pub fn slope_2d(p: Vec2, seed: u32, fractal: Fractal) -> Vec3 {
    let sum = sum_octaves_2d(p, seed, fractal);
    return sum.slope.extend(sum.value);
}

#[cfg_attr(optimised, inline(always))]
pub fn curl_2d(p: Vec2, seed: u32, fractal: Fractal) -> Vec2 {
    let slope = slope_2d(p, seed, fractal);
    return Vec2::new(slope.y, -slope.x);
}

#[cfg_attr(optimised, inline(always))]
pub fn slope_3d(p: Vec3, seed: u32, fractal: Fractal) -> Vec4 {
    let sum = sum_octaves_3d(p, seed, fractal);
    return sum.slope.extend(sum.value);
}

#[cfg_attr(optimised, inline(always))]
pub fn curl_3d(p: Vec3, seed: u32, fractal: Fractal) -> Vec3 {
    let x = slope_3d(p, seed, fractal);
    let y = slope_3d(p, next_salt(seed), fractal);
    let z = slope_3d(p, next_salt(next_salt(seed)), fractal);
    return Vec3::new(z.y - y.z, x.z - z.x, y.x - x.y);
}

#[cfg_attr(optimised, inline(always))]
pub fn fbm_2d(p: Vec2, seed: u32, octaves: u32, lacunarity: f32, gain: f32) -> f32 {
    return fractal_2d(p, seed, Fractal { kind: GRADIENT, shape: FBM, octaves: octaves, lacunarity: lacunarity, gain: gain });
}

#[cfg_attr(optimised, inline(always))]
pub fn fbm_3d(p: Vec3, seed: u32, octaves: u32, lacunarity: f32, gain: f32) -> f32 {
    return fractal_3d(p, seed, Fractal { kind: GRADIENT, shape: FBM, octaves: octaves, lacunarity: lacunarity, gain: gain });
}

#[cfg_attr(optimised, inline(always))]
pub fn gradient_2d(p: Vec2, seed: u32) -> f32 {
    let corner = p.floor();
    return gradient_noise_2d(corner.as_ivec2(), p - corner, salt_of(seed), NO_TILING_2D).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn gradient_3d(p: Vec3, seed: u32) -> f32 {
    let corner = p.floor();
    return gradient_noise_3d(corner.as_ivec3(), p - corner, salt_of(seed), NO_TILING_3D).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn hash_2d(cell: IVec2, seed: u32) -> u32 {
    return remix(hash_cell_2d(cell, salt_of(seed)));
}

#[cfg_attr(optimised, inline(always))]
pub fn hash_3d(cell: IVec3, seed: u32) -> u32 {
    return remix(hash_cell_3d(cell, salt_of(seed)));
}

pub const ADD: u32 = 0_u32;

pub const MULTIPLY: u32 = 1_u32;

pub const MIN: u32 = 2_u32;

pub const MAX: u32 = 3_u32;

pub const REMAP: u32 = 4_u32;

pub const SUBTRACT: u32 = 5_u32;

#[cfg_attr(optimised, inline(always))]
pub fn map_range(value: f32, zero: f32, one: f32) -> f32 {
    return saturate((value - zero) / (one - zero));
}

#[cfg_attr(optimised, inline(always))]
pub fn raise(level: f32, power: f32) -> f32 {
    return select(level, pow(level, power), level > 0.0_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn cubic(f: f32) -> f32 {
    return f * f * (3.0_f32 - 2.0_f32 * f);
}

#[cfg_attr(optimised, inline(always))]
pub fn curve_piece(value: f32, start: f32, end: f32, rise: f32, leave: f32, arrive: f32) -> f32 {
    let t = map_range(value, start, end);
    return rise * cubic(t) + t * (1.0_f32 - t) * mix(leave, -arrive, t);
}

#[cfg_attr(optimised, inline(always))]
pub fn terrace(value: f32, count: f32, smoothness: f32) -> f32 {
    let below = (value * count).floor();
    return (below + cubic(saturate((value * count - below - 0.5_f32) / smoothness + 0.5_f32))) / count;
}

#[cfg_attr(optimised, inline(always))]
pub fn weighted(level: f32, weight: f32) -> f32 {
    return level * weight;
}

#[cfg_attr(optimised, inline(always))]
pub fn combine(how: u32, so_far: f32, level: f32) -> f32 {
    if how == MULTIPLY {
        return so_far * level;
    }
    if how == SUBTRACT {
        return so_far - level;
    }
    if how == MIN {
        return so_far.min(level);
    }
    if how == MAX {
        return so_far.max(level);
    }
    if how == REMAP {
        return map_range(so_far, level, 1.0_f32);
    }
    return so_far + level;
}

#[cfg_attr(optimised, inline(always))]
pub fn share_below(value: f32, start: f32, steepness: f32, rise: f32) -> f32 {
    return clamp((value - start) * steepness, 0.0_f32, rise);
}

pub const TURBULENCE: u32 = 1_u32;

pub const RADIAL: u32 = 0_u32;

pub const LINEAR: u32 = 1_u32;

pub const BANDS: u32 = 2_u32;

pub const RINGS: u32 = 3_u32;

#[cfg_attr(optimised, inline(always))]
pub fn distance_gained(start: Vec2, moved: Vec2) -> f32 {
    let end = start + moved;
    return (start + end).dot(moved) / (start.dot(start).sqrt() + end.dot(end).sqrt() + 1e-20_f32);
}

#[cfg_attr(optimised, inline(always))]
pub fn pattern_at(pattern: u32, start: Vec3, phase: f32, moved: Vec3) -> f32 {
    if pattern == BANDS {
        return phase + moved.x;
    }
    if pattern == RINGS {
        return phase + distance_gained(start.xy(), moved.xy());
    }
    let q = start + moved;
    if pattern == LINEAR {
        return saturate(q.x);
    }
    return saturate(1.0_f32 - q.dot(q).sqrt());
}

#[cfg_attr(optimised, inline(always))]
pub fn simplex_2d(p: Vec2, seed: u32) -> f32 {
    let skewed = skew_2d(p);
    let corner = skewed.floor();
    return simplex_noise_2d(corner.as_ivec2(), skewed - corner, salt_of(seed), NO_TILING_2D).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn simplex_3d(p: Vec3, seed: u32) -> f32 {
    let skewed = skew_3d(p);
    let corner = skewed.floor();
    return simplex_noise_3d(corner.as_ivec3(), skewed - corner, salt_of(seed), NO_TILING_3D).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn value_2d(p: Vec2, seed: u32) -> f32 {
    let corner = p.floor();
    return value_noise_2d(corner.as_ivec2(), p - corner, salt_of(seed), NO_TILING_2D).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn value_3d(p: Vec3, seed: u32) -> f32 {
    let corner = p.floor();
    return value_noise_3d(corner.as_ivec3(), p - corner, salt_of(seed), NO_TILING_3D).value;
}

#[cfg_attr(optimised, inline(always))]
pub fn sine_wave(phase: f32) -> f32 {
    return 0.5_f32 - 0.5_f32 * cosine_of_turns(phase);
}

#[cfg_attr(optimised, inline(always))]
pub fn triangle_wave(phase: f32) -> f32 {
    return 2.0_f32 * (phase - (phase + 0.5_f32).floor()).abs();
}

#[cfg_attr(optimised, inline(always))]
pub fn saw_wave(phase: f32) -> f32 {
    return phase - phase.floor();
}

#[cfg_attr(optimised, inline(always))]
pub fn white_2d(p: Vec2, seed: u32) -> f32 {
    return white_noise_2d(p.floor().as_ivec2(), salt_of(seed), NO_TILING_2D);
}

#[cfg_attr(optimised, inline(always))]
pub fn white_3d(p: Vec3, seed: u32) -> f32 {
    return white_noise_3d(p.floor().as_ivec3(), salt_of(seed), NO_TILING_3D);
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_column_2d(nearest: Nearest2, search: Search2, x: i32) -> Nearest2 {
    let top = visit_2d(visit_2d(nearest, search, IVec2::new(x, -2_i32)), search, IVec2::new(x, -1_i32));
    let middle = visit_2d(top, search, IVec2::new(x, 0_i32));
    return visit_2d(visit_2d(middle, search, IVec2::new(x, 1_i32)), search, IVec2::new(x, 2_i32));
}

#[cfg_attr(optimised, inline(always))]
pub fn visit_second_ring_2d(nearest: Nearest2, search: Search2) -> Nearest2 {
    let rows = visit_row_2d(visit_row_2d(nearest, search, -2_i32), search, 2_i32);
    return visit_column_2d(visit_column_2d(rows, search, -2_i32), search, 2_i32);
}

#[cfg_attr(optimised, inline(always))]
pub fn cellular_nearby_2d(cell: IVec2, f: Vec2, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32) -> f32 {
    let mut search = Search2 { cell: cell, f: f, salt: salt, tiling: tiling, cellular: cellular, smoothness: smoothness, finds_border: false };
    let mut nearest = visit_near_2d(NOTHING_NEAR_2D, search);
    let mut is_unsure = ring_matters_2d(2_i32, nearest, search);
    if needs_borders(cellular) {
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = visit_near_2d(nearest, search);
        let looks_further = cellular.result == SMOOTH_BORDER;
        if looks_further {
            nearest = visit_second_ring_2d(nearest, search);
        }
        is_unsure = is_unsure | ring_matters_2d(select(2_i32, 3_i32, looks_further), nearest, search);
    }
    let value = cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
    return select(value, -1.0_f32, is_unsure);
}

#[cfg_attr(optimised, inline(always))]
pub fn cellular_nearby_3d(cell: IVec3, f: Vec3, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32) -> f32 {
    let mut search = Search3 { cell: cell, f: f, salt: salt, tiling: tiling, cellular: cellular, smoothness: smoothness, finds_border: false };
    let mut nearest = visit_near_3d(NOTHING_NEAR_3D, search);
    let mut is_unsure = ring_matters_3d(2_i32, nearest, search);
    if needs_borders(cellular) {
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = visit_near_3d(nearest, search);
        is_unsure = is_unsure | ring_matters_3d(2_i32, nearest, search);
    }
    let value = cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
    return select(value, -1.0_f32, is_unsure);
}

/// The names that WGSL keeps for itself.
pub const WGSL_WORDS: &str = "NULL Self __AbstractFloat __AbstractInt __atomic_compare_exchange_result __frexp_result_abstract __frexp_result_f16 __frexp_result_f32 __frexp_result_vec2_abstract __frexp_result_vec2_f16 __frexp_result_vec2_f32 __frexp_result_vec3_abstract __frexp_result_vec3_f16 __frexp_result_vec3_f32 __frexp_result_vec4_abstract __frexp_result_vec4_f16 __frexp_result_vec4_f32 __modf_result_abstract __modf_result_f16 __modf_result_f32 __modf_result_vec2_abstract __modf_result_vec2_f16 __modf_result_vec2_f32 __modf_result_vec3_abstract __modf_result_vec3_f16 __modf_result_vec3_f32 __modf_result_vec4_abstract __modf_result_vec4_f16 __modf_result_vec4_f32 __ref __unknown abs abstract acos acosh active alias alignas alignof all any array arrayLength as asin asinh asm asm_fragment async atan atan2 atanh atomic atomicAdd atomicAnd atomicCompareExchangeWeak atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore atomicSub atomicXor attribute auto await become bgra8unorm bitcast bool break case cast catch ceil clamp class co_await co_return co_yield coherent column_major common compile compile_fragment concept const const_assert const_cast consteval constexpr constinit continue continuing cos cosh countLeadingZeros countOneBits countTrailingZeros crate cross debugger decltype default degrees delete demote demote_to_helper determinant diagnostic discard distance do dot dot4I8Packed dot4U8Packed dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine dynamic_cast else enable enum exp exp2 explicit export extends extern external extractBits f16 f32 faceForward fallthrough false filter final finally firstLeadingBit firstTrailingBit floor fma fn for fract frexp friend from function fwidth fwidthCoarse fwidthFine fxgroup get goto groupshared highp i32 if immediate impl implements import inline insertBits instanceof interface inverseSqrt layout ldexp length let log log2 loop lowp macro macro_rules mat2x2 mat2x2f mat2x2h mat2x3 mat2x3f mat2x3h mat2x4 mat2x4f mat2x4h mat3x2 mat3x2f mat3x2h mat3x3 mat3x3f mat3x3h mat3x4 mat3x4f mat3x4h mat4x2 mat4x2f mat4x2h mat4x3 mat4x3f mat4x3h mat4x4 mat4x4f mat4x4h match max mediump meta min mix mod modf module move mut mutable namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective normalize null nullptr of operator override pack2x16float pack2x16snorm pack2x16unorm pack4x8snorm pack4x8unorm pack4xI8 pack4xI8Clamp pack4xU8 pack4xU8Clamp package packoffset partition pass patch pixelfragment pow precise precision premerge priv private protected ptr pub public quadBroadcast quadSwapDiagonal quadSwapX quadSwapY quantizeToF16 r32float r32sint r32uint radians read read_write readonly ref reflect refract regardless register reinterpret_cast require requires resource restrict return reverseBits rg32float rg32sint rg32uint rgba16float rgba16sint rgba16uint rgba32float rgba32sint rgba32uint rgba8sint rgba8snorm rgba8uint rgba8unorm round sampler sampler_comparison saturate select self set shared sign sin sinh sizeof smooth smoothstep snorm sqrt static static_assert static_cast std step storage storageBarrier struct subgroupAdd subgroupAll subgroupAnd subgroupAny subgroupBallot subgroupBroadcast subgroupBroadcastFirst subgroupElect subgroupExclusiveAdd subgroupExclusiveMul subgroupInclusiveAdd subgroupInclusiveMul subgroupMax subgroupMin subgroupMul subgroupOr subgroupShuffle subgroupShuffleDown subgroupShuffleUp subgroupShuffleXor subgroupXor subroutine super switch tan tanh target template textureBarrier textureDimensions textureGather textureGatherCompare textureLoad textureNumLayers textureNumLevels textureNumSamples textureSample textureSampleBaseClampToEdge textureSampleBias textureSampleCompare textureSampleCompareLevel textureSampleGrad textureSampleLevel textureStore texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array texture_depth_2d texture_depth_2d_array texture_depth_cube texture_depth_cube_array texture_depth_multisampled_2d texture_external texture_multisampled_2d texture_storage_1d texture_storage_2d texture_storage_2d_array texture_storage_3d this thread_local throw trait transpose true trunc try type typedef typeid typename typeof u32 uniform union unless unorm unpack2x16float unpack2x16snorm unpack2x16unorm unpack4x8snorm unpack4x8unorm unpack4xI8 unpack4xU8 unsafe unsized use using var varying vec2 vec2f vec2h vec2i vec2u vec3 vec3f vec3h vec3i vec3u vec4 vec4f vec4h vec4i vec4u virtual volatile wgsl where while with workgroup workgroupBarrier workgroupUniformLoad write writeonly yield";

/// The same items as above, for the printer.
pub const SYNTAX: &str = r#"[
{"comment":"","name":"WHITE","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0"]},[]],"body":[]}]},
{"comment":"","name":"VALUE","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","1"]},[]],"body":[]}]},
{"comment":"","name":"GRADIENT","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","2"]},[]],"body":[]}]},
{"comment":"","name":"SIMPLEX","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","3"]},[]],"body":[]}]},
{"comment":"","name":"CELLULAR","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","4"]},[]],"body":[]}]},
{"comment":"The distance to the nearest feature point.","name":"F1","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0"]},[]],"body":[]}]},
{"comment":"Distance in a straight line.","name":"EUCLIDEAN","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0"]},[]],"body":[]}]},
{"comment":"What to return, how to measure distance, and how far a feature point may be from the middle of\nits cell: from a jitter of 0 for not at all, to 1 for anywhere in it.","name":"Cellular","kind":"Struct","inputs":[["result",{"Vector":["U32",1]}],["metric",{"Vector":["U32",1]}],["jitter",{"Vector":["F32",1]}]],"body":[]},
{"comment":"The settings of cellular noise, where only the kind of noise can be chosen.","name":"PLAIN_CELLS","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Cellular"}},[[{"Name":"F1"},[]],[{"Name":"EUCLIDEAN"},[]],[{"Literal":["F32","1.0"]},[]]]],"body":[]}]},
{"comment":"Whether a noise tiles, and after how many cells on each axis. A period of 0 leaves an axis alone.","name":"Tiling2","kind":"Struct","inputs":[["tiles",{"Vector":["Bool",1]}],["period",{"Vector":["I32",2]}],["loops",{"Vector":["Bool",1]}],["time",{"Vector":["U32",1]}],["most_turns",{"Vector":["U32",1]}]],"body":[]},
{"comment":"A noise's value, and its derivative along each axis.","name":"Sample2","kind":"Struct","inputs":[["value",{"Vector":["F32",1]}],["slope",{"Vector":["F32",2]}]],"body":[]},
{"comment":"Rounds x, within 2^22 of 0. A float near 1.5 * 2^23 has no fraction, so adding that number\nrounds x, and leaves the result in the low bits.","name":"round_to_int","kind":{"Function":{"Vector":["I32",1]}},"inputs":[["x",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Bitcast":"I32"},[[{"Operator":"+"},[[{"Name":"x"},[]],[{"Literal":["F32","12582912.0"]},[]]]]]],[{"Bitcast":"I32"},[[{"Literal":["F32","12582912.0"]},[]]]]]],"body":[]}]},
{"comment":"A cell's number modulo the period, within 2^22 periods of 0. Integer division is slow, so a float\nfinds the nearest multiple.","name":"wrap_axis","kind":{"Function":{"Vector":["I32",1]}},"inputs":[["cell",{"Vector":["I32",1]}],["period",{"Vector":["I32",1]}]],"body":[{"comment":"","action":{"Let":"rest"},"value":[{"Operator":"-"},[[{"Name":"cell"},[]],[{"Operator":"*"},[[{"Name":"period"},[]],[{"Call":"round_to_int"},[[{"Operator":"*"},[[{"Construct":{"Vector":["F32",1]}},[[{"Name":"cell"},[]]]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Construct":{"Vector":["F32",1]}},[[{"Call":"max"},[[{"Name":"period"},[]],[{"Literal":["I32","1"]},[]]]]]]]]]]]]]]]],"body":[]},{"comment":"As an unsigned number, a negative rest is the larger of the two.","action":"Return","value":[{"Construct":{"Vector":["I32",1]}},[[{"Call":"min"},[[{"Construct":{"Vector":["U32",1]}},[[{"Name":"rest"},[]]]],[{"Construct":{"Vector":["U32",1]}},[[{"Operator":"+"},[[{"Name":"rest"},[]],[{"Name":"period"},[]]]]]]]]]],"body":[]}]},
{"comment":"The same cell in the first tile.","name":"wrap_2d","kind":{"Function":{"Vector":["I32",2]}},"inputs":[["cell",{"Vector":["I32",2]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"tiles"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"cell"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",2]}},[[{"Call":"wrap_axis"},[[{"Member":"x"},[[{"Name":"cell"},[]]]],[{"Member":"x"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]],[{"Call":"wrap_axis"},[[{"Member":"y"},[[{"Name":"cell"},[]]]],[{"Member":"y"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]]]],"body":[]}]},
{"comment":"Odd numbers with well-mixed bits. The first is 2^32 over the golden ratio.","name":"SPREADERS","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",3]}},[[{"Literal":["U32","0x9e3779b1"]},[]],[{"Literal":["U32","0xd5b858bd"]},[]],[{"Literal":["U32","0x37929c31"]},[]]]],"body":[]}]},
{"comment":"Multipliers that mix well after a shift of 15, from Chris Wellons's hash prospector.","name":"MIXERS","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",3]}},[[{"Literal":["U32","0x7feb352d"]},[]],[{"Literal":["U32","0x21f0aaad"]},[]],[{"Literal":["U32","0x735a2d97"]},[]]]],"body":[]}]},
{"comment":"Mixes each coordinate with the salt. It is xored, since adding it would only offset\nthe noise.","name":"mix_axes_2d","kind":{"Function":{"Vector":["U32",2]}},"inputs":[["cell",{"Vector":["I32",2]}],["salt",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"spread"},"value":[{"Operator":"^"},[[{"Operator":"*"},[[{"Construct":{"Vector":["U32",2]}},[[{"Name":"cell"},[]]]],[{"Member":"xy"},[[{"Name":"SPREADERS"},[]]]]]],[{"Construct":{"Vector":["U32",2]}},[[{"Name":"salt"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"^"},[[{"Name":"spread"},[]],[{"Operator":">>"},[[{"Name":"spread"},[]],[{"Construct":{"Vector":["U32",2]}},[[{"Literal":["U32","15"]},[]]]]]]]],[{"Member":"xy"},[[{"Name":"MIXERS"},[]]]]]],"body":[]}]},
{"comment":"The number after that of a cell in the first tile.","name":"next_on_axis","kind":{"Function":{"Vector":["I32",1]}},"inputs":[["cell",{"Vector":["I32",1]}],["period",{"Vector":["I32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"select"},[[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Literal":["I32","1"]},[]]]],[{"Literal":["I32","0"]},[]],[{"Operator":"=="},[[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Literal":["I32","1"]},[]]]],[{"Name":"period"},[]]]]]],"body":[]}]},
{"comment":"The far corner of a cell in the first tile.","name":"far_corner_2d","kind":{"Function":{"Vector":["I32",2]}},"inputs":[["cell",{"Vector":["I32",2]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"tiles"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Literal":["I32","1"]},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",2]}},[[{"Call":"next_on_axis"},[[{"Member":"x"},[[{"Name":"cell"},[]]]],[{"Member":"x"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]],[{"Call":"next_on_axis"},[[{"Member":"y"},[[{"Name":"cell"},[]]]],[{"Member":"y"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]]]],"body":[]}]},
{"comment":"An odd multiplier that mixes well, from the hash prospector.","name":"JOINER","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0x846ca68b"]},[]],"body":[]}]},
{"comment":"Joins mixed coordinates into 32 random bits, of which the high ones are the best.","name":"join_axes","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["x",{"Vector":["U32",1]}],["others",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"^"},[[{"Name":"x"},[]],[{"Name":"others"},[]]]],[{"Name":"JOINER"},[]]]],"body":[]}]},
{"comment":"The hashes of a cell's corners (0, 0), (1, 0), (0, 1) and (1, 1).","name":"square_hashes","kind":{"Function":{"Vector":["U32",4]}},"inputs":[["cell",{"Vector":["I32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":{"Let":"first"},"value":[{"Call":"wrap_2d"},[[{"Name":"cell"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"low"},"value":[{"Call":"mix_axes_2d"},[[{"Name":"first"},[]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Let":"high"},"value":[{"Call":"mix_axes_2d"},[[{"Call":"far_corner_2d"},[[{"Name":"first"},[]],[{"Name":"tiling"},[]]]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",4]}},[[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"low"},[]]]],[{"Member":"y"},[[{"Name":"low"},[]]]]]],[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"high"},[]]]],[{"Member":"y"},[[{"Name":"low"},[]]]]]],[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"low"},[]]]],[{"Member":"y"},[[{"Name":"high"},[]]]]]],[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"high"},[]]]],[{"Member":"y"},[[{"Name":"high"},[]]]]]]]],"body":[]}]},
{"comment":"One more round, for a hash that is shown as it is. Without it, some pairs of rows are correlated.","name":"remix","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["hash",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"^"},[[{"Name":"hash"},[]],[{"Operator":">>"},[[{"Name":"hash"},[]],[{"Literal":["U32","14"]},[]]]]]],[{"Name":"JOINER"},[]]]],"body":[]}]},
{"comment":"A hash serves as an angle just as it is, with 2^32 to a whole turn.","name":"HALF_TURN","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["F32","2147483648.0"]},[]],"body":[]}]},
{"comment":"An approximate sine made of two parabolas, for angles from -HALF_TURN to HALF_TURN.","name":"wave","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["angle",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Name":"angle"},[]],[{"Operator":"-"},[[{"Name":"HALF_TURN"},[]],[{"Call":"abs"},[[{"Name":"angle"},[]]]]]]]],"body":[]}]},
{"comment":"A corner runs ahead and falls behind by this much of a turn. Without that, the frame after half a\nloop would be the negative of the first, and a ridged fractal would repeat there.","name":"WOBBLE","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Operator":"*"},[[{"Literal":["F32","0.12"]},[]],[{"Literal":["F32","4.0"]},[]]]],[{"Operator":"*"},[[{"Name":"HALF_TURN"},[]],[{"Name":"HALF_TURN"},[]]]]]],"body":[]}]},
{"comment":"A number of turns from -1 to 1, as an angle.","name":"to_angle","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["turns",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"<<"},[[{"Construct":{"Vector":["U32",1]}},[[{"Call":"round_to_int"},[[{"Operator":"*"},[[{"Name":"turns"},[]],[{"Literal":["F32","4194304.0"]},[]]]]]]]],[{"Literal":["U32","10"]},[]]]],"body":[]}]},
{"comment":"How far the corner with this hash has turned. It makes a whole number of turns in one loop.","name":"angle_turned","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["hash",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":{"Let":"own"},"value":[{"Call":"remix"},[[{"Name":"hash"},[]]]],"body":[]},{"comment":"","action":{"Let":"turns"},"value":[{"Operator":"+"},[[{"Literal":["U32","1"]},[]],[{"Operator":">>"},[[{"Operator":"*"},[[{"Operator":">>"},[[{"Name":"own"},[]],[{"Literal":["U32","16"]},[]]]],[{"Member":"most_turns"},[[{"Name":"tiling"},[]]]]]],[{"Literal":["U32","16"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"direction"},"value":[{"Operator":"-"},[[{"Operator":"&"},[[{"Operator":">>"},[[{"Name":"own"},[]],[{"Literal":["U32","14"]},[]]]],[{"Literal":["U32","2"]},[]]]],[{"Literal":["U32","1"]},[]]]],"body":[]},{"comment":"","action":{"Let":"start"},"value":[{"Operator":"<<"},[[{"Name":"own"},[]],[{"Literal":["U32","17"]},[]]]],"body":[]},{"comment":"","action":{"Let":"wobble"},"value":[{"Operator":"-"},[[{"Call":"wave"},[[{"Construct":{"Vector":["F32",1]}},[[{"Construct":{"Vector":["I32",1]}},[[{"Operator":"+"},[[{"Name":"start"},[]],[{"Member":"time"},[[{"Name":"tiling"},[]]]]]]]]]]]],[{"Call":"wave"},[[{"Construct":{"Vector":["F32",1]}},[[{"Construct":{"Vector":["I32",1]}},[[{"Name":"start"},[]]]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Operator":"*"},[[{"Member":"time"},[[{"Name":"tiling"},[]]]],[{"Name":"turns"},[]]]],[{"Name":"direction"},[]]]],[{"Call":"to_angle"},[[{"Operator":"*"},[[{"Name":"WOBBLE"},[]],[{"Name":"wobble"},[]]]]]]]],"body":[]}]},
{"comment":"A gradient's angle at the loop's time.","name":"turned","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["hash",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"loops"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"hash"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"hash"},[]],[{"Call":"angle_turned"},[[{"Name":"hash"},[]],[{"Name":"tiling"},[]]]]]],"body":[]}]},
{"comment":"The angles of four gradients at the loop's time.","name":"turned_square","kind":{"Function":{"Vector":["U32",4]}},"inputs":[["hashes",{"Vector":["U32",4]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"loops"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"hashes"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",4]}},[[{"Call":"turned"},[[{"Member":"x"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"turned"},[[{"Member":"y"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"turned"},[[{"Member":"z"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"turned"},[[{"Member":"w"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]]]],"body":[]}]},
{"comment":"A 2D gradient in any direction: the cosine and the sine of the hash.","name":"any_direction","kind":{"Function":{"Vector":["F32",2]}},"inputs":[["hash",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"angle"},"value":[{"Construct":{"Vector":["F32",1]}},[[{"Construct":{"Vector":["I32",1]}},[[{"Name":"hash"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",2]}},[[{"Call":"wave"},[[{"Operator":"-"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Name":"HALF_TURN"},[]]]],[{"Call":"abs"},[[{"Name":"angle"},[]]]]]]]],[{"Call":"wave"},[[{"Name":"angle"},[]]]]]],"body":[]}]},
{"comment":"6f⁵ - 15f⁴ + 10f³ (Perlin, 2002). Its curvature is 0 at both ends too.","name":"quintic","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["f",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"*"},[[{"Operator":"*"},[[{"Name":"f"},[]],[{"Name":"f"},[]]]],[{"Name":"f"},[]]]],[{"Operator":"+"},[[{"Operator":"*"},[[{"Name":"f"},[]],[{"Operator":"-"},[[{"Operator":"*"},[[{"Name":"f"},[]],[{"Literal":["F32","6.0"]},[]]]],[{"Literal":["F32","15.0"]},[]]]]]],[{"Literal":["F32","10.0"]},[]]]]]],"body":[]}]},
{"comment":"The fade curve: the quintic, on each axis.","name":"fade","kind":{"Function":{"Vector":["F32",2]}},"inputs":[["f",{"Vector":["F32",2]}]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",2]}},[[{"Call":"quintic"},[[{"Member":"x"},[[{"Name":"f"},[]]]]]],[{"Call":"quintic"},[[{"Member":"y"},[[{"Name":"f"},[]]]]]]]],"body":[]}]},
{"comment":"The quintic's derivative: 30f²(f - 1)².","name":"quintic_slope","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["f",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"g"},"value":[{"Operator":"*"},[[{"Name":"f"},[]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Literal":["F32","1.0"]},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"*"},[[{"Literal":["F32","30.0"]},[]],[{"Name":"g"},[]]]],[{"Name":"g"},[]]]],"body":[]}]},
{"comment":"Bilinear interpolation between a cell's corners, with the weights u.\nThe lower corners are a and b, and the upper corners are c and d.","name":"bilinear","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["a",{"Vector":["F32",1]}],["b",{"Vector":["F32",1]}],["c",{"Vector":["F32",1]}],["d",{"Vector":["F32",1]}],["u",{"Vector":["F32",2]}]],"body":[{"comment":"","action":{"Let":"lower"},"value":[{"Call":"mix"},[[{"Name":"a"},[]],[{"Name":"b"},[]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"upper"},"value":[{"Call":"mix"},[[{"Name":"c"},[]],[{"Name":"d"},[]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"mix"},[[{"Name":"lower"},[]],[{"Name":"upper"},[]],[{"Member":"y"},[[{"Name":"u"},[]]]]]],"body":[]}]},
{"comment":"Interpolates between four values at a square's corners, on the fade curve.","name":"interpolate_square","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["a",{"Vector":["F32",1]}],["b",{"Vector":["F32",1]}],["c",{"Vector":["F32",1]}],["d",{"Vector":["F32",1]}],["f",{"Vector":["F32",2]}]],"body":[{"comment":"","action":{"Let":"u"},"value":[{"Call":"fade"},[[{"Name":"f"},[]]]],"body":[]},{"comment":"","action":{"Let":"dx"},"value":[{"Operator":"*"},[[{"Call":"mix"},[[{"Operator":"-"},[[{"Name":"b"},[]],[{"Name":"a"},[]]]],[{"Operator":"-"},[[{"Name":"d"},[]],[{"Name":"c"},[]]]],[{"Member":"y"},[[{"Name":"u"},[]]]]]],[{"Call":"quintic_slope"},[[{"Member":"x"},[[{"Name":"f"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"dy"},"value":[{"Operator":"*"},[[{"Call":"mix"},[[{"Operator":"-"},[[{"Name":"c"},[]],[{"Name":"a"},[]]]],[{"Operator":"-"},[[{"Name":"d"},[]],[{"Name":"b"},[]]]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],[{"Call":"quintic_slope"},[[{"Member":"y"},[[{"Name":"f"},[]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Call":"bilinear"},[[{"Name":"a"},[]],[{"Name":"b"},[]],[{"Name":"c"},[]],[{"Name":"d"},[]],[{"Name":"u"},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Name":"dx"},[]],[{"Name":"dy"},[]]]]]],"body":[]}]},
{"comment":"The length of a 2D gradient along an axis. On a diagonal it is 6% more.","name":"DIRECTION_LENGTH","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"*"},[[{"Literal":["F32","0.25"]},[]],[{"Name":"HALF_TURN"},[]]]],[{"Name":"HALF_TURN"},[]]]],"body":[]}]},
{"comment":"1 divided by the largest possible value, which is at a cell's centre.","name":"GRADIENT_SCALE_2D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Operator":"*"},[[{"Literal":["F32","0.75"]},[]],[{"Name":"DIRECTION_LENGTH"},[]]]]]],"body":[]}]},
{"comment":"Gradient (Perlin) noise, from -1 to 1, at the fraction f of the way across a cell.","name":"gradient_noise_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":{"Let":"hashes"},"value":[{"Call":"turned_square"},[[{"Call":"square_hashes"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"ga"},"value":[{"Call":"any_direction"},[[{"Member":"x"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"gb"},"value":[{"Call":"any_direction"},[[{"Member":"y"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"gc"},"value":[{"Call":"any_direction"},[[{"Member":"z"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"gd"},"value":[{"Call":"any_direction"},[[{"Member":"w"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"a"},"value":[{"Call":"dot"},[[{"Name":"ga"},[]],[{"Name":"f"},[]]]],"body":[]},{"comment":"","action":{"Let":"b"},"value":[{"Call":"dot"},[[{"Name":"gb"},[]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"c"},"value":[{"Call":"dot"},[[{"Name":"gc"},[]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"d"},"value":[{"Call":"dot"},[[{"Name":"gd"},[]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"sum"},"value":[{"Call":"interpolate_square"},[[{"Name":"a"},[]],[{"Name":"b"},[]],[{"Name":"c"},[]],[{"Name":"d"},[]],[{"Name":"f"},[]]]],"body":[]},{"comment":"The dot products also change as the point moves, each by its own gradient.","action":{"Let":"u"},"value":[{"Call":"fade"},[[{"Name":"f"},[]]]],"body":[]},{"comment":"","action":{"Let":"slope"},"value":[{"Operator":"+"},[[{"Call":"mix"},[[{"Call":"mix"},[[{"Name":"ga"},[]],[{"Name":"gb"},[]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],[{"Call":"mix"},[[{"Name":"gc"},[]],[{"Name":"gd"},[]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],[{"Member":"y"},[[{"Name":"u"},[]]]]]],[{"Member":"slope"},[[{"Name":"sum"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Operator":"*"},[[{"Member":"value"},[[{"Name":"sum"},[]]]],[{"Name":"GRADIENT_SCALE_2D"},[]]]],[{"Operator":"*"},[[{"Name":"slope"},[]],[{"Name":"GRADIENT_SCALE_2D"},[]]]]]],"body":[]}]},
{"comment":"From skewed cells to true distances. The factor is (3 - sqrt(3)) / 6.","name":"unskew_2d","kind":{"Function":{"Vector":["F32",2]}},"inputs":[["p",{"Vector":["F32",2]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Name":"p"},[]],[{"Operator":"*"},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"p"},[]]]],[{"Member":"y"},[[{"Name":"p"},[]]]]]],[{"Literal":["F32","0.21132487"]},[]]]]]],"body":[]}]},
{"comment":"The hash of one cell.","name":"hash_cell_2d","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["cell",{"Vector":["I32",2]}],["salt",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"mixed"},"value":[{"Call":"mix_axes_2d"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"mixed"},[]]]],[{"Member":"y"},[[{"Name":"mixed"},[]]]]]],"body":[]}]},
{"comment":"The hash of the corner that is one step from the cell along each of these axes.","name":"corner_hash_2d","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["cell",{"Vector":["I32",2]}],["along",{"Vector":["Bool",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Member":"tiles"},[[{"Name":"tiling"},[]]]],"body":[{"comment":"To tile, the triangles lie in rows (Gustavson and McEwan, 2022), and x counts half cells.","action":{"Let":"corner"},"value":[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"along"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"hash_cell_2d"},[[{"Call":"wrap_2d"},[[{"Construct":{"Vector":["I32",2]}},[[{"Operator":"-"},[[{"Operator":"*"},[[{"Literal":["I32","2"]},[]],[{"Member":"x"},[[{"Name":"corner"},[]]]]]],[{"Member":"y"},[[{"Name":"corner"},[]]]]]],[{"Member":"y"},[[{"Name":"corner"},[]]]]]],[{"Name":"tiling"},[]]]],[{"Name":"salt"},[]]]],"body":[]}]},{"comment":"These are the same for all the corners, so a compiler works them out once.","action":{"Let":"low"},"value":[{"Call":"mix_axes_2d"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Let":"high"},"value":[{"Call":"mix_axes_2d"},[[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Literal":["I32","1"]},[]]]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"join_axes"},[[{"Call":"select"},[[{"Member":"x"},[[{"Name":"low"},[]]]],[{"Member":"x"},[[{"Name":"high"},[]]]],[{"Member":"x"},[[{"Name":"along"},[]]]]]],[{"Call":"select"},[[{"Member":"y"},[[{"Name":"low"},[]]]],[{"Member":"y"},[[{"Name":"high"},[]]]],[{"Member":"y"},[[{"Name":"along"},[]]]]]]]],"body":[]}]},
{"comment":"The maximum. Two floats are in the order of their bits, so long as at most one is negative.","name":"fast_max","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["a",{"Vector":["F32",1]}],["b",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Bitcast":"F32"},[[{"Call":"max"},[[{"Bitcast":"I32"},[[{"Name":"a"},[]]]],[{"Bitcast":"I32"},[[{"Name":"b"},[]]]]]]]],"body":[]}]},
{"comment":"What one corner adds: the dot product of its gradient and the offset, times (0.5 - r^2)^4.","name":"bump_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["hash",{"Vector":["U32",1]}],["offset",{"Vector":["F32",2]}]],"body":[{"comment":"","action":{"Let":"gradient"},"value":[{"Call":"any_direction"},[[{"Name":"hash"},[]]]],"body":[]},{"comment":"","action":{"Let":"height"},"value":[{"Call":"dot"},[[{"Name":"gradient"},[]],[{"Name":"offset"},[]]]],"body":[]},{"comment":"","action":{"Let":"falloff"},"value":[{"Call":"fast_max"},[[{"Operator":"-"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"dot"},[[{"Name":"offset"},[]],[{"Name":"offset"},[]]]]]],[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":{"Let":"squared"},"value":[{"Operator":"*"},[[{"Name":"falloff"},[]],[{"Name":"falloff"},[]]]],"body":[]},{"comment":"","action":{"Let":"slope"},"value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Name":"gradient"},[]],[{"Operator":"*"},[[{"Name":"squared"},[]],[{"Name":"squared"},[]]]]]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Name":"offset"},[]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Operator":"-"},[[{"Literal":["F32","8.0"]},[]]]],[{"Name":"squared"},[]]]],[{"Name":"falloff"},[]]]]]],[{"Name":"height"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Operator":"*"},[[{"Name":"height"},[]],[{"Operator":"*"},[[{"Name":"squared"},[]],[{"Name":"squared"},[]]]]]],[{"Name":"slope"},[]]]],"body":[]}]},
{"comment":"One over the most that three corners can reach together, which was found by search.","name":"SIMPLEX_SCALE_2D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Operator":"*"},[[{"Literal":["F32","0.01069178"]},[]],[{"Name":"DIRECTION_LENGTH"},[]]]]]],"body":[]}]},
{"comment":"Simplex noise, from -1 to 1, at the fraction f of the way across a skewed cell.","name":"simplex_noise_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":{"Let":"offset"},"value":[{"Call":"unskew_2d"},[[{"Name":"f"},[]]]],"body":[]},{"comment":"The triangle's corners are (0, 0), (1, 1), and in the middle either (1, 0) or (0, 1).","action":{"Let":"is_lower"},"value":[{"Operator":">="},[[{"Member":"x"},[[{"Name":"f"},[]]]],[{"Member":"y"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"middle"},"value":[{"Call":"select"},[[{"Call":"unskew_2d"},[[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]],[{"Call":"unskew_2d"},[[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]],[{"Name":"is_lower"},[]]]],"body":[]},{"comment":"","action":{"Let":"last"},"value":[{"Call":"unskew_2d"},[[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","1.0"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"to_middle"},"value":[{"Construct":{"Vector":["Bool",2]}},[[{"Name":"is_lower"},[]],[{"Operator":"!"},[[{"Name":"is_lower"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"a"},"value":[{"Call":"bump_2d"},[[{"Call":"turned"},[[{"Call":"corner_hash_2d"},[[{"Name":"cell"},[]],[{"Construct":{"Vector":["Bool",2]}},[[{"Literal":["Bool","false"]},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Name":"tiling"},[]]]],[{"Name":"offset"},[]]]],"body":[]},{"comment":"","action":{"Let":"b"},"value":[{"Call":"bump_2d"},[[{"Call":"turned"},[[{"Call":"corner_hash_2d"},[[{"Name":"cell"},[]],[{"Construct":{"Vector":["Bool",2]}},[[{"Literal":["Bool","true"]},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Name":"tiling"},[]]]],[{"Operator":"-"},[[{"Name":"offset"},[]],[{"Name":"last"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"c"},"value":[{"Call":"bump_2d"},[[{"Call":"turned"},[[{"Call":"corner_hash_2d"},[[{"Name":"cell"},[]],[{"Name":"to_middle"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Name":"tiling"},[]]]],[{"Operator":"-"},[[{"Name":"offset"},[]],[{"Name":"middle"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"slope"},"value":[{"Call":"unskew_2d"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"slope"},[[{"Name":"a"},[]]]],[{"Member":"slope"},[[{"Name":"b"},[]]]]]],[{"Member":"slope"},[[{"Name":"c"},[]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Operator":"*"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"value"},[[{"Name":"a"},[]]]],[{"Member":"value"},[[{"Name":"b"},[]]]]]],[{"Member":"value"},[[{"Name":"c"},[]]]]]],[{"Name":"SIMPLEX_SCALE_2D"},[]]]],[{"Operator":"*"},[[{"Name":"slope"},[]],[{"Name":"SIMPLEX_SCALE_2D"},[]]]]]],"body":[]}]},
{"comment":"A hash as a number from -1 to 1.","name":"signed_unit","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["hash",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Construct":{"Vector":["F32",1]}},[[{"Construct":{"Vector":["I32",1]}},[[{"Name":"hash"},[]]]]]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","2147483648.0"]},[]]]]]],"body":[]}]},
{"comment":"The cosine of an angle in turns. A GPU's own `cos` may be wrong in the fourth decimal place, so this\nis a polynomial, fitted by least squares.","name":"cosine_of_turns","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["turns",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"x"},"value":[{"Operator":"-"},[[{"Literal":["F32","0.25"]},[]],[{"Call":"abs"},[[{"Operator":"-"},[[{"Name":"turns"},[]],[{"Call":"floor"},[[{"Operator":"+"},[[{"Name":"turns"},[]],[{"Literal":["F32","0.5"]},[]]]]]]]]]]]],"body":[]},{"comment":"","action":{"Let":"xx"},"value":[{"Operator":"*"},[[{"Name":"x"},[]],[{"Name":"x"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Name":"x"},[]],[{"Operator":"+"},[[{"Literal":["F32","6.2831852"]},[]],[{"Operator":"*"},[[{"Name":"xx"},[]],[{"Operator":"+"},[[{"Operator":"-"},[[{"Literal":["F32","41.341655"]},[]]]],[{"Operator":"*"},[[{"Name":"xx"},[]],[{"Operator":"+"},[[{"Literal":["F32","81.601"]},[]],[{"Operator":"*"},[[{"Name":"xx"},[]],[{"Operator":"+"},[[{"Operator":"-"},[[{"Literal":["F32","76.54965"]},[]]]],[{"Operator":"*"},[[{"Name":"xx"},[]],[{"Literal":["F32","39.53576"]},[]]]]]]]]]]]]]]]]]]]],"body":[]}]},
{"comment":"Reads the bits as the height of a random point on a ball, and rolls the ball by an angle. Such a\nheight is spread evenly from -1 to 1, at any angle.","name":"rolled","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["bits",{"Vector":["U32",1]}],["angle",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"height"},"value":[{"Call":"signed_unit"},[[{"Name":"bits"},[]]]],"body":[]},{"comment":"","action":{"Let":"bearing"},"value":[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"signed_unit"},[[{"Operator":"*"},[[{"Call":"remix"},[[{"Name":"bits"},[]]]],[{"Member":"z"},[[{"Name":"SPREADERS"},[]]]]]]]]]],"body":[]},{"comment":"","action":{"Let":"across"},"value":[{"Operator":"*"},[[{"Call":"sqrt"},[[{"Operator":"*"},[[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Name":"height"},[]]]],[{"Operator":"+"},[[{"Literal":["F32","1.0"]},[]],[{"Name":"height"},[]]]]]]]],[{"Call":"cosine_of_turns"},[[{"Name":"bearing"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"turns"},"value":[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"signed_unit"},[[{"Name":"angle"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"now"},"value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Name":"height"},[]],[{"Call":"cosine_of_turns"},[[{"Name":"turns"},[]]]]]],[{"Operator":"*"},[[{"Name":"across"},[]],[{"Call":"cosine_of_turns"},[[{"Operator":"-"},[[{"Name":"turns"},[]],[{"Literal":["F32","0.25"]},[]]]]]]]]]],"body":[]},{"comment":"The result must stop just short of 1, which would wrap round to -1.","action":"Return","value":[{"Call":"to_angle"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"clamp"},[[{"Name":"now"},[]],[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]]]],[{"Literal":["F32","0.9999995"]},[]]]]]]]],"body":[]}]},
{"comment":"One of a corner's random numbers, at the loop's time.","name":"swung","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["bits",{"Vector":["U32",1]}],["hash",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"loops"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"bits"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Call":"rolled"},[[{"Name":"bits"},[]],[{"Call":"angle_turned"},[[{"Name":"hash"},[]],[{"Name":"tiling"},[]]]]]],"body":[]}]},
{"comment":"Four corners' values at the loop's time.","name":"swung_square","kind":{"Function":{"Vector":["U32",4]}},"inputs":[["hashes",{"Vector":["U32",4]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"loops"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"hashes"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",4]}},[[{"Call":"swung"},[[{"Member":"x"},[[{"Name":"hashes"},[]]]],[{"Member":"x"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"swung"},[[{"Member":"y"},[[{"Name":"hashes"},[]]]],[{"Member":"y"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"swung"},[[{"Member":"z"},[[{"Name":"hashes"},[]]]],[{"Member":"z"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"swung"},[[{"Member":"w"},[[{"Name":"hashes"},[]]]],[{"Member":"w"},[[{"Name":"hashes"},[]]]],[{"Name":"tiling"},[]]]]]],"body":[]}]},
{"comment":"Interpolates between the random values at a square's corners.","name":"value_square","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["hashes",{"Vector":["U32",4]}],["f",{"Vector":["F32",2]}]],"body":[{"comment":"","action":{"Let":"a"},"value":[{"Call":"signed_unit"},[[{"Member":"x"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"b"},"value":[{"Call":"signed_unit"},[[{"Member":"y"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"c"},"value":[{"Call":"signed_unit"},[[{"Member":"z"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"d"},"value":[{"Call":"signed_unit"},[[{"Member":"w"},[[{"Name":"hashes"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"interpolate_square"},[[{"Name":"a"},[]],[{"Name":"b"},[]],[{"Name":"c"},[]],[{"Name":"d"},[]],[{"Name":"f"},[]]]],"body":[]}]},
{"comment":"Value noise, from -1 to 1, at the fraction f of the way across a cell.","name":"value_noise_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"Return","value":[{"Call":"value_square"},[[{"Call":"swung_square"},[[{"Call":"square_hashes"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Name":"tiling"},[]]]],[{"Name":"f"},[]]]],"body":[]}]},
{"comment":"The point that is being searched from.","name":"Search2","kind":"Struct","inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}],["finds_border",{"Vector":["Bool",1]}]],"body":[]},
{"comment":"Further than any search goes.","name":"FAR","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["F32","1e37"]},[]],"body":[]}]},
{"comment":"The four least distances so far, in order.","name":"Four","kind":"Struct","inputs":[["least",{"Vector":["F32",1]}],["second",{"Vector":["F32",1]}],["third",{"Vector":["F32",1]}],["fourth",{"Vector":["F32",1]}]],"body":[]},
{"comment":"The four least distances, before any has been found.","name":"NO_DISTANCES","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Four"}},[[{"Name":"FAR"},[]],[{"Name":"FAR"},[]],[{"Name":"FAR"},[]],[{"Name":"FAR"},[]]]],"body":[]}]},
{"comment":"The best that a search has found so far.","name":"Nearest2","kind":"Struct","inputs":[["f1",{"Vector":["F32",1]}],["f2",{"Vector":["F32",1]}],["offset",{"Vector":["F32",2]}],["hash",{"Vector":["U32",1]}],["border",{"Vector":["F32",1]}],["four",{"Struct":"Four"}]],"body":[]},
{"comment":"What a search starts from.","name":"NOTHING_NEAR_2D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Nearest2"}},[[{"Name":"FAR"},[]],[{"Name":"FAR"},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]]]],[{"Literal":["U32","0"]},[]],[{"Name":"FAR"},[]],[{"Name":"NO_DISTANCES"},[]]]],"body":[]}]},
{"comment":"The side of a cell in the search's units. In them a hash, as it stands, is a feature point's\noffset, which saves a multiplication. A jitter of 0 becomes 2^-26, which is too small to see.","name":"cell_side","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["jitter",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Literal":["F32","4294967296.0"]},[]],[{"Call":"max"},[[{"Name":"jitter"},[]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","67108864.0"]},[]]]]]]]],"body":[]}]},
{"comment":"A feature point's offset at the loop's time.","name":"swung_offset","kind":{"Function":{"Vector":["U32",2]}},"inputs":[["bits",{"Vector":["U32",2]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"loops"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"bits"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",2]}},[[{"Call":"swung"},[[{"Member":"x"},[[{"Name":"bits"},[]]]],[{"Member":"x"},[[{"Name":"bits"},[]]]],[{"Name":"tiling"},[]]]],[{"Call":"swung"},[[{"Member":"y"},[[{"Name":"bits"},[]]]],[{"Member":"x"},[[{"Name":"bits"},[]]]],[{"Name":"tiling"},[]]]]]],"body":[]}]},
{"comment":"The minimum. Two floats are in the order of their bits, so long as at most one is negative.","name":"fast_min","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["a",{"Vector":["F32",1]}],["b",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Bitcast":"F32"},[[{"Call":"min"},[[{"Bitcast":"I32"},[[{"Name":"a"},[]]]],[{"Bitcast":"I32"},[[{"Name":"b"},[]]]]]]]],"body":[]}]},
{"comment":"Puts one more distance in its place.","name":"with_distance","kind":{"Function":{"Struct":"Four"}},"inputs":[["four",{"Struct":"Four"}],["another",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Four"}},[[{"Call":"fast_min"},[[{"Member":"least"},[[{"Name":"four"},[]]]],[{"Name":"another"},[]]]],[{"Call":"fast_min"},[[{"Member":"second"},[[{"Name":"four"},[]]]],[{"Call":"fast_max"},[[{"Member":"least"},[[{"Name":"four"},[]]]],[{"Name":"another"},[]]]]]],[{"Call":"fast_min"},[[{"Member":"third"},[[{"Name":"four"},[]]]],[{"Call":"fast_max"},[[{"Member":"second"},[[{"Name":"four"},[]]]],[{"Name":"another"},[]]]]]],[{"Call":"fast_min"},[[{"Member":"fourth"},[[{"Name":"four"},[]]]],[{"Call":"fast_max"},[[{"Member":"third"},[[{"Name":"four"},[]]]],[{"Name":"another"},[]]]]]]]],"body":[]}]},
{"comment":"The sum of the distances along the axes.","name":"MANHATTAN","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","1"]},[]],"body":[]}]},
{"comment":"The greatest of the distances along the axes.","name":"CHEBYSHEV","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","2"]},[]],"body":[]}]},
{"comment":"An offset's length, or its square for the Euclidean metric.","name":"measure_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["offset",{"Vector":["F32",2]}],["metric",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"metric"},[]],[{"Name":"MANHATTAN"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Call":"abs"},[[{"Member":"x"},[[{"Name":"offset"},[]]]]]],[{"Call":"abs"},[[{"Member":"y"},[[{"Name":"offset"},[]]]]]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"metric"},[]],[{"Name":"CHEBYSHEV"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"fast_max"},[[{"Call":"abs"},[[{"Member":"x"},[[{"Name":"offset"},[]]]]]],[{"Call":"abs"},[[{"Member":"y"},[[{"Name":"offset"},[]]]]]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Call":"dot"},[[{"Name":"offset"},[]],[{"Name":"offset"},[]]]],"body":[]}]},
{"comment":"Takes into account the feature point of the cell that is this many steps away.","name":"visit_2d","kind":{"Function":{"Struct":"Nearest2"}},"inputs":[["nearest",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}],["away",{"Vector":["I32",2]}]],"body":[{"comment":"","action":{"Let":"hash"},"value":[{"Call":"hash_cell_2d"},[[{"Call":"wrap_2d"},[[{"Operator":"+"},[[{"Member":"cell"},[[{"Name":"search"},[]]]],[{"Name":"away"},[]]]],[{"Member":"tiling"},[[{"Name":"search"},[]]]]]],[{"Member":"salt"},[[{"Name":"search"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"side"},"value":[{"Call":"cell_side"},[[{"Member":"jitter"},[[{"Member":"cellular"},[[{"Name":"search"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"offset"},"value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Operator":"+"},[[{"Construct":{"Vector":["F32",2]}},[[{"Name":"away"},[]]]],[{"Operator":"-"},[[{"Literal":["F32","0.5"]},[]],[{"Member":"f"},[[{"Name":"search"},[]]]]]]]],[{"Name":"side"},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Construct":{"Vector":["I32",2]}},[[{"Call":"swung_offset"},[[{"Construct":{"Vector":["U32",2]}},[[{"Name":"hash"},[]],[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Member":"x"},[[{"Name":"SPREADERS"},[]]]]]]]],[{"Member":"tiling"},[[{"Name":"search"},[]]]]]]]]]]]],"body":[]},{"comment":"","action":"If","value":[{"Member":"finds_border"},[[{"Name":"search"},[]]]],"body":[{"comment":"","action":{"Let":"between"},"value":[{"Operator":"-"},[[{"Name":"offset"},[]],[{"Member":"offset"},[[{"Name":"nearest"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"squared"},"value":[{"Call":"dot"},[[{"Name":"between"},[]],[{"Name":"between"},[]]]],"body":[]},{"comment":"","action":{"Let":"to_bisector"},"value":[{"Operator":"/"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"dot"},[[{"Operator":"+"},[[{"Name":"offset"},[]],[{"Member":"offset"},[[{"Name":"nearest"},[]]]]]],[{"Name":"between"},[]]]]]],[{"Call":"sqrt"},[[{"Name":"squared"},[]]]]]],"body":[]},{"comment":"The nearest feature point has no border with itself.","action":{"Let":"to_border"},"value":[{"Call":"select"},[[{"Name":"FAR"},[]],[{"Name":"to_bisector"},[]],[{"Operator":">"},[[{"Name":"squared"},[]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Literal":["F32","1e-10"]},[]],[{"Name":"side"},[]]]],[{"Name":"side"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"border"},"value":[{"Call":"fast_min"},[[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Name":"to_border"},[]]]],"body":[]},{"comment":"","action":{"Let":"four"},"value":[{"Call":"with_distance"},[[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"to_border"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Nearest2"}},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"offset"},[[{"Name":"nearest"},[]]]],[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Name":"border"},[]],[{"Name":"four"},[]]]],"body":[]}]},{"comment":"","action":{"Let":"measure"},"value":[{"Call":"measure_2d"},[[{"Name":"offset"},[]],[{"Member":"metric"},[[{"Member":"cellular"},[[{"Name":"search"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"is_nearest"},"value":[{"Operator":"<"},[[{"Name":"measure"},[]],[{"Member":"f1"},[[{"Name":"nearest"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Nearest2"}},[[{"Call":"fast_min"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Name":"measure"},[]]]],[{"Call":"fast_min"},[[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Call":"fast_max"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Name":"measure"},[]]]]]],[{"Call":"select"},[[{"Member":"offset"},[[{"Name":"nearest"},[]]]],[{"Name":"offset"},[]],[{"Name":"is_nearest"},[]]]],[{"Call":"select"},[[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Name":"hash"},[]],[{"Name":"is_nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Call":"with_distance"},[[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"measure"},[]]]]]],"body":[]}]},
{"comment":"Visits three cells in a row. They are written out, since a compiler might not unroll a loop.","name":"visit_row_2d","kind":{"Function":{"Struct":"Nearest2"}},"inputs":[["nearest",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}],["y",{"Vector":["I32",1]}]],"body":[{"comment":"","action":{"Let":"left"},"value":[{"Call":"visit_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]],[{"Name":"y"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"visit_2d"},[[{"Call":"visit_2d"},[[{"Name":"left"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","0"]},[]],[{"Name":"y"},[]]]]]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","1"]},[]],[{"Name":"y"},[]]]]]],"body":[]}]},
{"comment":"Visits the point's own cell, and the eight that touch it.","name":"visit_near_2d","kind":{"Function":{"Struct":"Nearest2"}},"inputs":[["nearest",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}]],"body":[{"comment":"","action":"Return","value":[{"Call":"visit_row_2d"},[[{"Call":"visit_row_2d"},[[{"Call":"visit_row_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]]]],[{"Name":"search"},[]],[{"Literal":["I32","0"]},[]]]],[{"Name":"search"},[]],[{"Literal":["I32","1"]},[]]]],"body":[]}]},
{"comment":"No feature point beyond this ring can matter. The limit ends the search at a point that is NaN.","name":"LAST_RING","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["I32","7"]},[]],"body":[]}]},
{"comment":"F1, with its creases rounded off.","name":"SMOOTH_F1","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","5"]},[]],"body":[]}]},
{"comment":"The distance, given its measure. The search leaves Euclidean distances squared.","name":"distance_of","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["measure",{"Vector":["F32",1]}],["metric",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"select"},[[{"Name":"measure"},[]],[{"Call":"sqrt"},[[{"Name":"measure"},[]]]],[{"Operator":"=="},[[{"Name":"metric"},[]],[{"Name":"EUCLIDEAN"},[]]]]]],"body":[]}]},
{"comment":"The distances, given their measures.","name":"distances_of","kind":{"Function":{"Struct":"Four"}},"inputs":[["four",{"Struct":"Four"}],["metric",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Four"}},[[{"Call":"distance_of"},[[{"Member":"least"},[[{"Name":"four"},[]]]],[{"Name":"metric"},[]]]],[{"Call":"distance_of"},[[{"Member":"second"},[[{"Name":"four"},[]]]],[{"Name":"metric"},[]]]],[{"Call":"distance_of"},[[{"Member":"third"},[[{"Name":"four"},[]]]],[{"Name":"metric"},[]]]],[{"Call":"distance_of"},[[{"Member":"fourth"},[[{"Name":"four"},[]]]],[{"Name":"metric"},[]]]]]],"body":[]}]},
{"comment":"Only distances below this take part in the smooth minimum. Together they fall short of it by `width`.","name":"smooth_limit","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["four",{"Struct":"Four"}],["width",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"one"},"value":[{"Operator":"+"},[[{"Name":"width"},[]],[{"Member":"least"},[[{"Name":"four"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"two"},"value":[{"Operator":"+"},[[{"Name":"one"},[]],[{"Member":"second"},[[{"Name":"four"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"three"},"value":[{"Operator":"+"},[[{"Name":"two"},[]],[{"Member":"third"},[[{"Name":"four"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"fast_min"},[[{"Call":"fast_min"},[[{"Name":"one"},[]],[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Name":"two"},[]]]]]],[{"Call":"fast_min"},[[{"Operator":"/"},[[{"Name":"three"},[]],[{"Literal":["F32","3.0"]},[]]]],[{"Operator":"*"},[[{"Literal":["F32","0.25"]},[]],[{"Operator":"+"},[[{"Name":"three"},[]],[{"Member":"fourth"},[[{"Name":"four"},[]]]]]]]]]]]],"body":[]}]},
{"comment":"The distance to the edge, with each region's corners rounded off. It needs the Euclidean metric.","name":"SMOOTH_BORDER","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","6"]},[]],"body":[]}]},
{"comment":"The distance to the second nearest feature point.","name":"F2","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","1"]},[]],"body":[]}]},
{"comment":"The distance to the second nearest feature point, less that to the nearest.","name":"F2_LESS_F1","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","2"]},[]],"body":[]}]},
{"comment":"Whether a feature point this far away along one axis could still change the result.","name":"could_matter","kind":{"Function":{"Vector":["Bool",1]}},"inputs":[["gap",{"Vector":["F32",1]}],["f1",{"Vector":["F32",1]}],["f2",{"Vector":["F32",1]}],["border",{"Vector":["F32",1]}],["four",{"Struct":"Four"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}],["finds_border",{"Vector":["Bool",1]}]],"body":[{"comment":"","action":{"Let":"least"},"value":[{"Operator":"*"},[[{"Name":"gap"},[]],[{"Call":"cell_side"},[[{"Member":"jitter"},[[{"Name":"cellular"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"width"},"value":[{"Operator":"*"},[[{"Name":"smoothness"},[]],[{"Call":"cell_side"},[[{"Member":"jitter"},[[{"Name":"cellular"},[]]]]]]]],"body":[]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"SMOOTH_F1"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"<"},[[{"Name":"least"},[]],[{"Call":"smooth_limit"},[[{"Call":"distances_of"},[[{"Name":"four"},[]],[{"Member":"metric"},[[{"Name":"cellular"},[]]]]]],[{"Name":"width"},[]]]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"&"},[[{"Name":"finds_border"},[]],[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"SMOOTH_BORDER"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"<"},[[{"Name":"least"},[]],[{"Operator":"+"},[[{"Call":"sqrt"},[[{"Name":"f1"},[]]]],[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Call":"smooth_limit"},[[{"Name":"four"},[]],[{"Name":"width"},[]]]]]]]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Name":"finds_border"},[]],"body":[{"comment":"","action":"Return","value":[{"Operator":"<"},[[{"Name":"least"},[]],[{"Operator":"+"},[[{"Call":"sqrt"},[[{"Name":"f1"},[]]]],[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Name":"border"},[]]]]]]]],"body":[]}]},{"comment":"","action":{"Let":"needs_f2"},"value":[{"Operator":"|"},[[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"F2"},[]]]],[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"F2_LESS_F1"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"<"},[[{"Call":"select"},[[{"Name":"least"},[]],[{"Operator":"*"},[[{"Name":"least"},[]],[{"Name":"least"},[]]]],[{"Operator":"=="},[[{"Member":"metric"},[[{"Name":"cellular"},[]]]],[{"Name":"EUCLIDEAN"},[]]]]]],[{"Call":"select"},[[{"Name":"f1"},[]],[{"Name":"f2"},[]],[{"Name":"needs_f2"},[]]]]]],"body":[]}]},
{"comment":"Whether a feature point in the ring this many cells away could change the result.","name":"ring_matters_2d","kind":{"Function":{"Vector":["Bool",1]}},"inputs":[["ring",{"Vector":["I32",1]}],["nearest",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}]],"body":[{"comment":"","action":{"Let":"from_middle"},"value":[{"Call":"abs"},[[{"Operator":"-"},[[{"Member":"f"},[[{"Name":"search"},[]]]],[{"Literal":["F32","0.5"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"gap"},"value":[{"Operator":"-"},[[{"Construct":{"Vector":["F32",1]}},[[{"Name":"ring"},[]]]],[{"Operator":"+"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Member":"jitter"},[[{"Member":"cellular"},[[{"Name":"search"},[]]]]]]]],[{"Call":"fast_max"},[[{"Member":"x"},[[{"Name":"from_middle"},[]]]],[{"Member":"y"},[[{"Name":"from_middle"},[]]]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"could_matter"},[[{"Name":"gap"},[]],[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Member":"cellular"},[[{"Name":"search"},[]]]],[{"Member":"smoothness"},[[{"Name":"search"},[]]]],[{"Member":"finds_border"},[[{"Name":"search"},[]]]]]],"body":[]}]},
{"comment":"The next cell of a spiral that winds clockwise through one ring after another. z counts the rings.","name":"next_in_spiral","kind":{"Function":{"Vector":["I32",3]}},"inputs":[["at",{"Vector":["I32",3]}]],"body":[{"comment":"","action":{"Let":"down_or_left"},"value":[{"Operator":"-"},[[{"Name":"at"},[]],[{"Call":"select"},[[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","0"]},[]],[{"Literal":["I32","1"]},[]],[{"Literal":["I32","0"]},[]]]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","1"]},[]],[{"Literal":["I32","0"]},[]],[{"Literal":["I32","0"]},[]]]],[{"Operator":"=="},[[{"Member":"y"},[[{"Name":"at"},[]]]],[{"Operator":"-"},[[{"Member":"z"},[[{"Name":"at"},[]]]]]]]]]]]],"body":[]},{"comment":"","action":{"Let":"right"},"value":[{"Construct":{"Vector":["I32",3]}},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"at"},[]]]],[{"Literal":["I32","1"]},[]]]],[{"Member":"y"},[[{"Name":"at"},[]]]],[{"Call":"max"},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"at"},[]]]],[{"Literal":["I32","1"]},[]]]],[{"Member":"z"},[[{"Name":"at"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"up_or_right"},"value":[{"Call":"select"},[[{"Operator":"+"},[[{"Name":"at"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","0"]},[]],[{"Literal":["I32","1"]},[]],[{"Literal":["I32","0"]},[]]]]]],[{"Name":"right"},[]],[{"Operator":"=="},[[{"Member":"y"},[[{"Name":"at"},[]]]],[{"Member":"z"},[[{"Name":"at"},[]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"select"},[[{"Name":"up_or_right"},[]],[{"Name":"down_or_left"},[]],[{"Operator":">"},[[{"Member":"x"},[[{"Name":"at"},[]]]],[{"Member":"y"},[[{"Name":"at"},[]]]]]]]],"body":[]}]},
{"comment":"Visits the nearby cells, and then any further ones that could matter.","name":"search_2d","kind":{"Function":{"Struct":"Nearest2"}},"inputs":[["start",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}]],"body":[{"comment":"","action":{"Var":"nearest"},"value":[{"Call":"visit_near_2d"},[[{"Name":"start"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"This is one flat loop, since a software adapter makes a pass through every loop, needed or not.","action":{"Var":"at"},"value":[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","2"]},[]],[{"Literal":["I32","1"]},[]],[{"Literal":["I32","2"]},[]]]],"body":[]},{"comment":"","action":"While","value":[{"Operator":"&"},[[{"Operator":"<="},[[{"Member":"z"},[[{"Name":"at"},[]]]],[{"Name":"LAST_RING"},[]]]],[{"Call":"ring_matters_2d"},[[{"Member":"z"},[[{"Name":"at"},[]]]],[{"Name":"nearest"},[]],[{"Name":"search"},[]]]]]],"body":[{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"visit_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Member":"xy"},[[{"Name":"at"},[]]]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"at"},[]],"="]},"value":[{"Call":"next_in_spiral"},[[{"Name":"at"},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Name":"nearest"},[]],"body":[]}]},
{"comment":"The distance to the edge of the nearest feature point's region. It needs the Euclidean metric.","name":"BORDER","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","3"]},[]],"body":[]}]},
{"comment":"Whether the search takes a second pass, for the borders with the nearest feature point.","name":"needs_borders","kind":{"Function":{"Vector":["Bool",1]}},"inputs":[["cellular",{"Struct":"Cellular"}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"|"},[[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"BORDER"},[]]]],[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"SMOOTH_BORDER"},[]]]]]],"body":[]}]},
{"comment":"The least distance, rounded off where another is within `width` of it.","name":"smooth_minimum","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["four",{"Struct":"Four"}],["width",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"limit"},"value":[{"Call":"smooth_limit"},[[{"Name":"four"},[]],[{"Name":"width"},[]]]],"body":[]},{"comment":"","action":{"Let":"a"},"value":[{"Operator":"-"},[[{"Name":"limit"},[]],[{"Member":"least"},[[{"Name":"four"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"b"},"value":[{"Call":"fast_max"},[[{"Operator":"-"},[[{"Name":"limit"},[]],[{"Member":"second"},[[{"Name":"four"},[]]]]]],[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":{"Let":"c"},"value":[{"Call":"fast_max"},[[{"Operator":"-"},[[{"Name":"limit"},[]],[{"Member":"third"},[[{"Name":"four"},[]]]]]],[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":{"Let":"d"},"value":[{"Call":"fast_max"},[[{"Operator":"-"},[[{"Name":"limit"},[]],[{"Member":"fourth"},[[{"Name":"four"},[]]]]]],[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"fast_max"},[[{"Operator":"-"},[[{"Operator":"-"},[[{"Name":"limit"},[]],[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Name":"width"},[]]]]]],[{"Operator":"/"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Operator":"+"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Operator":"*"},[[{"Name":"a"},[]],[{"Name":"a"},[]]]],[{"Operator":"*"},[[{"Name":"b"},[]],[{"Name":"b"},[]]]]]],[{"Operator":"*"},[[{"Name":"c"},[]],[{"Name":"c"},[]]]]]],[{"Operator":"*"},[[{"Name":"d"},[]],[{"Name":"d"},[]]]]]]]],[{"Name":"width"},[]]]]]],[{"Literal":["F32","0.0"]},[]]]],"body":[]}]},
{"comment":"A random number from 0 to 1 for the nearest feature point's region.","name":"ID","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","4"]},[]],"body":[]}]},
{"comment":"What the noise returns, from what the search found.","name":"cellular_result","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["f1",{"Vector":["F32",1]}],["f2",{"Vector":["F32",1]}],["border",{"Vector":["F32",1]}],["hash",{"Vector":["U32",1]}],["four",{"Struct":"Four"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"to_cells"},"value":[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Call":"cell_side"},[[{"Member":"jitter"},[[{"Name":"cellular"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"width"},"value":[{"Operator":"*"},[[{"Name":"smoothness"},[]],[{"Call":"cell_side"},[[{"Member":"jitter"},[[{"Name":"cellular"},[]]]]]]]],"body":[]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"SMOOTH_F1"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Call":"smooth_minimum"},[[{"Call":"distances_of"},[[{"Name":"four"},[]],[{"Member":"metric"},[[{"Name":"cellular"},[]]]]]],[{"Name":"width"},[]]]],[{"Name":"to_cells"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"SMOOTH_BORDER"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Call":"smooth_minimum"},[[{"Name":"four"},[]],[{"Name":"width"},[]]]],[{"Name":"to_cells"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"ID"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Construct":{"Vector":["F32",1]}},[[{"Operator":">>"},[[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Member":"z"},[[{"Name":"SPREADERS"},[]]]]]],[{"Literal":["U32","8"]},[]]]]]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","16777216.0"]},[]]]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"BORDER"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Call":"max"},[[{"Name":"border"},[]],[{"Literal":["F32","0.0"]},[]]]],[{"Name":"to_cells"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"F1"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Call":"distance_of"},[[{"Name":"f1"},[]],[{"Member":"metric"},[[{"Name":"cellular"},[]]]]]],[{"Name":"to_cells"},[]]]],"body":[]}]},{"comment":"","action":{"Var":"measured"},"value":[{"Call":"distance_of"},[[{"Name":"f2"},[]],[{"Member":"metric"},[[{"Name":"cellular"},[]]]]]],"body":[]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"F2_LESS_F1"},[]]]],"body":[{"comment":"","action":{"Assign":[[{"Name":"measured"},[]],"-="]},"value":[{"Call":"distance_of"},[[{"Name":"f1"},[]],[{"Member":"metric"},[[{"Name":"cellular"},[]]]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Name":"measured"},[]],[{"Name":"to_cells"},[]]]],"body":[]}]},
{"comment":"Cellular (Worley) noise at the fraction f of the way across a cell. Distances are in cells.","name":"cellular_noise_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Var":"search"},"value":[{"Construct":{"Struct":"Search2"}},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]],[{"Literal":["Bool","false"]},[]]]],"body":[]},{"comment":"","action":{"Var":"nearest"},"value":[{"Call":"search_2d"},[[{"Name":"NOTHING_NEAR_2D"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":"If","value":[{"Call":"needs_borders"},[[{"Name":"cellular"},[]]]],"body":[{"comment":"The borders are those with the nearest feature point, so they take a second pass.","action":{"Assign":[[{"Member":"finds_border"},[[{"Name":"search"},[]]]],"="]},"value":[{"Literal":["Bool","true"]},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Member":"four"},[[{"Name":"nearest"},[]]]],"="]},"value":[{"Name":"NO_DISTANCES"},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"search_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Call":"cellular_result"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]}]},
{"comment":"A salt that is new at each of 65,536 moments in a loop.","name":"salt_now","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"loops"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"salt"},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Operator":"^"},[[{"Name":"salt"},[]],[{"Call":"remix"},[[{"Operator":"*"},[[{"Operator":">>"},[[{"Operator":"+"},[[{"Member":"time"},[[{"Name":"tiling"},[]]]],[{"Literal":["U32","0x8000"]},[]]]],[{"Literal":["U32","16"]},[]]]],[{"Member":"y"},[[{"Name":"SPREADERS"},[]]]]]]]]]],"body":[]}]},
{"comment":"White noise: a random number from -1 to 1 for the cell.","name":"white_noise_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["cell",{"Vector":["I32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}]],"body":[{"comment":"","action":"Return","value":[{"Call":"signed_unit"},[[{"Call":"remix"},[[{"Call":"hash_cell_2d"},[[{"Call":"wrap_2d"},[[{"Name":"cell"},[]],[{"Name":"tiling"},[]]]],[{"Call":"salt_now"},[[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]]]]]]]],"body":[]}]},
{"comment":"The chosen kind of noise, at the fraction f of the way across a cell.","name":"kernel_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["kind",{"Vector":["U32",1]}],["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"GRADIENT"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"gradient_noise_2d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"SIMPLEX"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"simplex_noise_2d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"VALUE"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"value_noise_2d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"CELLULAR"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Call":"cellular_noise_2d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]]]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Call":"white_noise_2d"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]]]]]],"body":[]}]},
{"comment":"Whether a noise tiles, and after how many cells on each axis. A period of 0 leaves an axis alone.","name":"Tiling3","kind":"Struct","inputs":[["tiles",{"Vector":["Bool",1]}],["period",{"Vector":["I32",3]}]],"body":[]},
{"comment":"A noise's value, and its derivative along each axis.","name":"Sample3","kind":"Struct","inputs":[["value",{"Vector":["F32",1]}],["slope",{"Vector":["F32",3]}]],"body":[]},
{"comment":"The hashes of the corners of a cell's two faces, at z = 0 and z = 1.","name":"Faces","kind":"Struct","inputs":[["front",{"Vector":["U32",4]}],["back",{"Vector":["U32",4]}]],"body":[]},
{"comment":"The same cell in the first tile.","name":"wrap_3d","kind":{"Function":{"Vector":["I32",3]}},"inputs":[["cell",{"Vector":["I32",3]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"tiles"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Name":"cell"},[]],"body":[]}]},{"comment":"","action":{"Let":"x"},"value":[{"Call":"wrap_axis"},[[{"Member":"x"},[[{"Name":"cell"},[]]]],[{"Member":"x"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"y"},"value":[{"Call":"wrap_axis"},[[{"Member":"y"},[[{"Name":"cell"},[]]]],[{"Member":"y"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",3]}},[[{"Name":"x"},[]],[{"Name":"y"},[]],[{"Call":"wrap_axis"},[[{"Member":"z"},[[{"Name":"cell"},[]]]],[{"Member":"z"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]]]],"body":[]}]},
{"comment":"Mixes each coordinate with the salt. It is xored, since adding it would only offset\nthe noise.","name":"mix_axes_3d","kind":{"Function":{"Vector":["U32",3]}},"inputs":[["cell",{"Vector":["I32",3]}],["salt",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"spread"},"value":[{"Operator":"^"},[[{"Operator":"*"},[[{"Construct":{"Vector":["U32",3]}},[[{"Name":"cell"},[]]]],[{"Name":"SPREADERS"},[]]]],[{"Construct":{"Vector":["U32",3]}},[[{"Name":"salt"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"^"},[[{"Name":"spread"},[]],[{"Operator":">>"},[[{"Name":"spread"},[]],[{"Construct":{"Vector":["U32",3]}},[[{"Literal":["U32","15"]},[]]]]]]]],[{"Name":"MIXERS"},[]]]],"body":[]}]},
{"comment":"The far corner of a cell in the first tile.","name":"far_corner_3d","kind":{"Function":{"Vector":["I32",3]}},"inputs":[["cell",{"Vector":["I32",3]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":"If","value":[{"Operator":"!"},[[{"Member":"tiles"},[[{"Name":"tiling"},[]]]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Literal":["I32","1"]},[]]]],"body":[]}]},{"comment":"","action":{"Let":"x"},"value":[{"Call":"next_on_axis"},[[{"Member":"x"},[[{"Name":"cell"},[]]]],[{"Member":"x"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"y"},"value":[{"Call":"next_on_axis"},[[{"Member":"y"},[[{"Name":"cell"},[]]]],[{"Member":"y"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",3]}},[[{"Name":"x"},[]],[{"Name":"y"},[]],[{"Call":"next_on_axis"},[[{"Member":"z"},[[{"Name":"cell"},[]]]],[{"Member":"z"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]]]],"body":[]}]},
{"comment":"The hashes of the corners (0, 0), (1, 0), (0, 1) and (1, 1) of one face, from mixed coordinates.","name":"face_hashes","kind":{"Function":{"Vector":["U32",4]}},"inputs":[["low",{"Vector":["U32",3]}],["high",{"Vector":["U32",3]}],["z",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["U32",4]}},[[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"low"},[]]]],[{"Operator":"^"},[[{"Member":"y"},[[{"Name":"low"},[]]]],[{"Name":"z"},[]]]]]],[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"high"},[]]]],[{"Operator":"^"},[[{"Member":"y"},[[{"Name":"low"},[]]]],[{"Name":"z"},[]]]]]],[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"low"},[]]]],[{"Operator":"^"},[[{"Member":"y"},[[{"Name":"high"},[]]]],[{"Name":"z"},[]]]]]],[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"high"},[]]]],[{"Operator":"^"},[[{"Member":"y"},[[{"Name":"high"},[]]]],[{"Name":"z"},[]]]]]]]],"body":[]}]},
{"comment":"The hashes of a cell's eight corners.","name":"cube_hashes","kind":{"Function":{"Struct":"Faces"}},"inputs":[["cell",{"Vector":["I32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":{"Let":"first"},"value":[{"Call":"wrap_3d"},[[{"Name":"cell"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"low"},"value":[{"Call":"mix_axes_3d"},[[{"Name":"first"},[]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Let":"high"},"value":[{"Call":"mix_axes_3d"},[[{"Call":"far_corner_3d"},[[{"Name":"first"},[]],[{"Name":"tiling"},[]]]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Faces"}},[[{"Call":"face_hashes"},[[{"Name":"low"},[]],[{"Name":"high"},[]],[{"Member":"z"},[[{"Name":"low"},[]]]]]],[{"Call":"face_hashes"},[[{"Name":"low"},[]],[{"Name":"high"},[]],[{"Member":"z"},[[{"Name":"high"},[]]]]]]]],"body":[]}]},
{"comment":"x, with its sign changed if the top one of the bits is set.","name":"flip_sign","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["x",{"Vector":["F32",1]}],["bits",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Bitcast":"F32"},[[{"Operator":"^"},[[{"Bitcast":"I32"},[[{"Name":"x"},[]]]],[{"Construct":{"Vector":["I32",1]}},[[{"Operator":"&"},[[{"Name":"bits"},[]],[{"Literal":["U32","0x80000000"]},[]]]]]]]]]],"body":[]}]},
{"comment":"The dot product of an offset with one of the twelve vectors to the middles of a cube's edges\n(Perlin, 2002). The third of the range that the hash lies in picks the axis to leave out, and\nits place within that third picks the signs.","name":"edge_dot","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["hash",{"Vector":["U32",1]}],["offset",{"Vector":["F32",3]}]],"body":[{"comment":"","action":{"Let":"first"},"value":[{"Call":"select"},[[{"Member":"x"},[[{"Name":"offset"},[]]]],[{"Member":"y"},[[{"Name":"offset"},[]]]],[{"Operator":"<="},[[{"Name":"hash"},[]],[{"Literal":["U32","0x55555555"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"second"},"value":[{"Call":"select"},[[{"Member":"z"},[[{"Name":"offset"},[]]]],[{"Member":"y"},[[{"Name":"offset"},[]]]],[{"Operator":">"},[[{"Name":"hash"},[]],[{"Literal":["U32","0xaaaaaaaa"]},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Call":"flip_sign"},[[{"Name":"first"},[]],[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Literal":["U32","3"]},[]]]]]],[{"Call":"flip_sign"},[[{"Name":"second"},[]],[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Literal":["U32","6"]},[]]]]]]]],"body":[]}]},
{"comment":"That one of the twelve vectors.","name":"edge_direction","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["hash",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"x"},"value":[{"Call":"edge_dot"},[[{"Name":"hash"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"y"},"value":[{"Call":"edge_dot"},[[{"Name":"hash"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",3]}},[[{"Name":"x"},[]],[{"Name":"y"},[]],[{"Call":"edge_dot"},[[{"Name":"hash"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]]]],"body":[]}]},
{"comment":"Interpolates the dot products at the corners of one face. f is counted from its first corner.","name":"gradient_face","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["hashes",{"Vector":["U32",4]}],["f",{"Vector":["F32",3]}]],"body":[{"comment":"","action":{"Let":"a"},"value":[{"Call":"edge_dot"},[[{"Member":"x"},[[{"Name":"hashes"},[]]]],[{"Name":"f"},[]]]],"body":[]},{"comment":"","action":{"Let":"b"},"value":[{"Call":"edge_dot"},[[{"Member":"y"},[[{"Name":"hashes"},[]]]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"c"},"value":[{"Call":"edge_dot"},[[{"Member":"z"},[[{"Name":"hashes"},[]]]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"d"},"value":[{"Call":"edge_dot"},[[{"Member":"w"},[[{"Name":"hashes"},[]]]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"sum"},"value":[{"Call":"interpolate_square"},[[{"Name":"a"},[]],[{"Name":"b"},[]],[{"Name":"c"},[]],[{"Name":"d"},[]],[{"Member":"xy"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"The dot products also change as the point moves, each by its own gradient.","action":{"Let":"u"},"value":[{"Call":"fade"},[[{"Member":"xy"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"lower"},"value":[{"Call":"mix"},[[{"Call":"edge_direction"},[[{"Member":"x"},[[{"Name":"hashes"},[]]]]]],[{"Call":"edge_direction"},[[{"Member":"y"},[[{"Name":"hashes"},[]]]]]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"upper"},"value":[{"Call":"mix"},[[{"Call":"edge_direction"},[[{"Member":"z"},[[{"Name":"hashes"},[]]]]]],[{"Call":"edge_direction"},[[{"Member":"w"},[[{"Name":"hashes"},[]]]]]],[{"Member":"x"},[[{"Name":"u"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Member":"value"},[[{"Name":"sum"},[]]]],[{"Operator":"+"},[[{"Call":"mix"},[[{"Name":"lower"},[]],[{"Name":"upper"},[]],[{"Member":"y"},[[{"Name":"u"},[]]]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Member":"slope"},[[{"Name":"sum"},[]]]],[{"Literal":["F32","0.0"]},[]]]]]]]],"body":[]}]},
{"comment":"Interpolates between a cube's two faces, on the fade curve.","name":"interpolate_faces","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["front",{"Struct":"Sample3"}],["back",{"Struct":"Sample3"}],["z",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"u"},"value":[{"Call":"quintic"},[[{"Name":"z"},[]]]],"body":[]},{"comment":"","action":{"Let":"dz"},"value":[{"Operator":"*"},[[{"Operator":"-"},[[{"Member":"value"},[[{"Name":"back"},[]]]],[{"Member":"value"},[[{"Name":"front"},[]]]]]],[{"Call":"quintic_slope"},[[{"Name":"z"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"slope"},"value":[{"Operator":"+"},[[{"Call":"mix"},[[{"Member":"slope"},[[{"Name":"front"},[]]]],[{"Member":"slope"},[[{"Name":"back"},[]]]],[{"Name":"u"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Name":"dz"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Call":"mix"},[[{"Member":"value"},[[{"Name":"front"},[]]]],[{"Member":"value"},[[{"Name":"back"},[]]]],[{"Name":"u"},[]]]],[{"Name":"slope"},[]]]],"body":[]}]},
{"comment":"One over the most that eight corners can reach together, which was found by search.","name":"GRADIENT_SCALE_3D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","1.036355"]},[]]]],"body":[]}]},
{"comment":"Gradient (Perlin) noise, from -1 to 1, at the fraction f of the way across a cell.","name":"gradient_noise_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":{"Let":"hashes"},"value":[{"Call":"cube_hashes"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"front"},"value":[{"Call":"gradient_face"},[[{"Member":"front"},[[{"Name":"hashes"},[]]]],[{"Name":"f"},[]]]],"body":[]},{"comment":"","action":{"Let":"back"},"value":[{"Call":"gradient_face"},[[{"Member":"back"},[[{"Name":"hashes"},[]]]],[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"sum"},"value":[{"Call":"interpolate_faces"},[[{"Name":"front"},[]],[{"Name":"back"},[]],[{"Member":"z"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Operator":"*"},[[{"Member":"value"},[[{"Name":"sum"},[]]]],[{"Name":"GRADIENT_SCALE_3D"},[]]]],[{"Operator":"*"},[[{"Member":"slope"},[[{"Name":"sum"},[]]]],[{"Name":"GRADIENT_SCALE_3D"},[]]]]]],"body":[]}]},
{"comment":"The hash of one cell.","name":"hash_cell_3d","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["cell",{"Vector":["I32",3]}],["salt",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"mixed"},"value":[{"Call":"mix_axes_3d"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"join_axes"},[[{"Member":"x"},[[{"Name":"mixed"},[]]]],[{"Operator":"^"},[[{"Member":"y"},[[{"Name":"mixed"},[]]]],[{"Member":"z"},[[{"Name":"mixed"},[]]]]]]]],"body":[]}]},
{"comment":"The hash of the corner that is one step from the cell along each of these axes.","name":"corner_hash_3d","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["cell",{"Vector":["I32",3]}],["along",{"Vector":["Bool",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":"If","value":[{"Member":"tiles"},[[{"Name":"tiling"},[]]]],"body":[{"comment":"To tile, the lattice lies along the axes (Gustavson and McEwan, 2022), in half cells.","action":{"Let":"corner"},"value":[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Name":"along"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"hash_cell_3d"},[[{"Call":"wrap_3d"},[[{"Operator":"-"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"corner"},[]]]],[{"Member":"y"},[[{"Name":"corner"},[]]]]]],[{"Member":"z"},[[{"Name":"corner"},[]]]]]],[{"Operator":"*"},[[{"Literal":["I32","2"]},[]],[{"Name":"corner"},[]]]]]],[{"Name":"tiling"},[]]]],[{"Name":"salt"},[]]]],"body":[]}]},{"comment":"These are the same for all the corners, so a compiler works them out once.","action":{"Let":"low"},"value":[{"Call":"mix_axes_3d"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Let":"high"},"value":[{"Call":"mix_axes_3d"},[[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Literal":["I32","1"]},[]]]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Let":"others"},"value":[{"Operator":"^"},[[{"Call":"select"},[[{"Member":"y"},[[{"Name":"low"},[]]]],[{"Member":"y"},[[{"Name":"high"},[]]]],[{"Member":"y"},[[{"Name":"along"},[]]]]]],[{"Call":"select"},[[{"Member":"z"},[[{"Name":"low"},[]]]],[{"Member":"z"},[[{"Name":"high"},[]]]],[{"Member":"z"},[[{"Name":"along"},[]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"join_axes"},[[{"Call":"select"},[[{"Member":"x"},[[{"Name":"low"},[]]]],[{"Member":"x"},[[{"Name":"high"},[]]]],[{"Member":"x"},[[{"Name":"along"},[]]]]]],[{"Name":"others"},[]]]],"body":[]}]},
{"comment":"From skewed cells to true distances.","name":"unskew_3d","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["p",{"Vector":["F32",3]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Name":"p"},[]],[{"Operator":"*"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"p"},[]]]],[{"Member":"y"},[[{"Name":"p"},[]]]]]],[{"Member":"z"},[[{"Name":"p"},[]]]]]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","6.0"]},[]]]]]]]],"body":[]}]},
{"comment":"What one corner adds: the dot product of its gradient and the offset, times (0.5 - r^2)^4.","name":"bump_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["along",{"Vector":["Bool",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":{"Let":"hash"},"value":[{"Call":"corner_hash_3d"},[[{"Name":"cell"},[]],[{"Name":"along"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"offset"},"value":[{"Operator":"-"},[[{"Call":"unskew_3d"},[[{"Name":"f"},[]]]],[{"Call":"unskew_3d"},[[{"Construct":{"Vector":["F32",3]}},[[{"Name":"along"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"height"},"value":[{"Call":"edge_dot"},[[{"Name":"hash"},[]],[{"Name":"offset"},[]]]],"body":[]},{"comment":"","action":{"Let":"falloff"},"value":[{"Call":"fast_max"},[[{"Operator":"-"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"dot"},[[{"Name":"offset"},[]],[{"Name":"offset"},[]]]]]],[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":{"Let":"squared"},"value":[{"Operator":"*"},[[{"Name":"falloff"},[]],[{"Name":"falloff"},[]]]],"body":[]},{"comment":"","action":{"Let":"of_falloff"},"value":[{"Operator":"*"},[[{"Name":"offset"},[]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Operator":"-"},[[{"Literal":["F32","8.0"]},[]]]],[{"Name":"squared"},[]]]],[{"Name":"falloff"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"slope"},"value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Call":"edge_direction"},[[{"Name":"hash"},[]]]],[{"Operator":"*"},[[{"Name":"squared"},[]],[{"Name":"squared"},[]]]]]],[{"Operator":"*"},[[{"Name":"of_falloff"},[]],[{"Name":"height"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Operator":"*"},[[{"Name":"height"},[]],[{"Operator":"*"},[[{"Name":"squared"},[]],[{"Name":"squared"},[]]]]]],[{"Name":"slope"},[]]]],"body":[]}]},
{"comment":"One over the most that four corners can reach together, which was found by search.","name":"SIMPLEX_SCALE_3D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.01300717"]},[]]]],"body":[]}]},
{"comment":"Simplex noise, from -1 to 1, at the fraction f of the way across a skewed cell.","name":"simplex_noise_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"The middle corners are a step along the axis where f is largest, and along the largest two.","action":{"Let":"x_over_y"},"value":[{"Operator":">="},[[{"Member":"x"},[[{"Name":"f"},[]]]],[{"Member":"y"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"y_over_z"},"value":[{"Operator":">="},[[{"Member":"y"},[[{"Name":"f"},[]]]],[{"Member":"z"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"z_over_x"},"value":[{"Operator":">"},[[{"Member":"z"},[[{"Name":"f"},[]]]],[{"Member":"x"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"one"},"value":[{"Construct":{"Vector":["Bool",3]}},[[{"Operator":"&"},[[{"Name":"x_over_y"},[]],[{"Operator":"!"},[[{"Name":"z_over_x"},[]]]]]],[{"Operator":"&"},[[{"Name":"y_over_z"},[]],[{"Operator":"!"},[[{"Name":"x_over_y"},[]]]]]],[{"Operator":"&"},[[{"Name":"z_over_x"},[]],[{"Operator":"!"},[[{"Name":"y_over_z"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"two"},"value":[{"Construct":{"Vector":["Bool",3]}},[[{"Operator":"|"},[[{"Name":"x_over_y"},[]],[{"Operator":"!"},[[{"Name":"z_over_x"},[]]]]]],[{"Operator":"|"},[[{"Name":"y_over_z"},[]],[{"Operator":"!"},[[{"Name":"x_over_y"},[]]]]]],[{"Operator":"|"},[[{"Name":"z_over_x"},[]],[{"Operator":"!"},[[{"Name":"y_over_z"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"a"},"value":[{"Call":"bump_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Construct":{"Vector":["Bool",3]}},[[{"Literal":["Bool","false"]},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"b"},"value":[{"Call":"bump_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Construct":{"Vector":["Bool",3]}},[[{"Literal":["Bool","true"]},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"c"},"value":[{"Call":"bump_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"one"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"d"},"value":[{"Call":"bump_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"two"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"slope"},"value":[{"Call":"unskew_3d"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"slope"},[[{"Name":"a"},[]]]],[{"Member":"slope"},[[{"Name":"b"},[]]]]]],[{"Member":"slope"},[[{"Name":"c"},[]]]]]],[{"Member":"slope"},[[{"Name":"d"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"value"},"value":[{"Operator":"+"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"value"},[[{"Name":"a"},[]]]],[{"Member":"value"},[[{"Name":"b"},[]]]]]],[{"Member":"value"},[[{"Name":"c"},[]]]]]],[{"Member":"value"},[[{"Name":"d"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Operator":"*"},[[{"Name":"value"},[]],[{"Name":"SIMPLEX_SCALE_3D"},[]]]],[{"Operator":"*"},[[{"Name":"slope"},[]],[{"Name":"SIMPLEX_SCALE_3D"},[]]]]]],"body":[]}]},
{"comment":"Value noise, from -1 to 1, at the fraction f of the way across a cell.","name":"value_noise_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":{"Let":"hashes"},"value":[{"Call":"cube_hashes"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]},{"comment":"","action":{"Let":"front"},"value":[{"Call":"value_square"},[[{"Member":"front"},[[{"Name":"hashes"},[]]]],[{"Member":"xy"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"back"},"value":[{"Call":"value_square"},[[{"Member":"back"},[[{"Name":"hashes"},[]]]],[{"Member":"xy"},[[{"Name":"f"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"interpolate_faces"},[[{"Construct":{"Struct":"Sample3"}},[[{"Member":"value"},[[{"Name":"front"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Member":"slope"},[[{"Name":"front"},[]]]],[{"Literal":["F32","0.0"]},[]]]]]],[{"Construct":{"Struct":"Sample3"}},[[{"Member":"value"},[[{"Name":"back"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Member":"slope"},[[{"Name":"back"},[]]]],[{"Literal":["F32","0.0"]},[]]]]]],[{"Member":"z"},[[{"Name":"f"},[]]]]]],"body":[]}]},
{"comment":"The point that is being searched from.","name":"Search3","kind":"Struct","inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}],["finds_border",{"Vector":["Bool",1]}]],"body":[]},
{"comment":"The best that a search has found so far.","name":"Nearest3","kind":"Struct","inputs":[["f1",{"Vector":["F32",1]}],["f2",{"Vector":["F32",1]}],["offset",{"Vector":["F32",3]}],["hash",{"Vector":["U32",1]}],["border",{"Vector":["F32",1]}],["four",{"Struct":"Four"}]],"body":[]},
{"comment":"What a search starts from.","name":"NOTHING_NEAR_3D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Nearest3"}},[[{"Name":"FAR"},[]],[{"Name":"FAR"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]]]],[{"Literal":["U32","0"]},[]],[{"Name":"FAR"},[]],[{"Name":"NO_DISTANCES"},[]]]],"body":[]}]},
{"comment":"An offset's length, or its square for the Euclidean metric.","name":"measure_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["offset",{"Vector":["F32",3]}],["metric",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"metric"},[]],[{"Name":"MANHATTAN"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Operator":"+"},[[{"Call":"abs"},[[{"Member":"x"},[[{"Name":"offset"},[]]]]]],[{"Call":"abs"},[[{"Member":"y"},[[{"Name":"offset"},[]]]]]]]],[{"Call":"abs"},[[{"Member":"z"},[[{"Name":"offset"},[]]]]]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"metric"},[]],[{"Name":"CHEBYSHEV"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"fast_max"},[[{"Call":"fast_max"},[[{"Call":"abs"},[[{"Member":"x"},[[{"Name":"offset"},[]]]]]],[{"Call":"abs"},[[{"Member":"y"},[[{"Name":"offset"},[]]]]]]]],[{"Call":"abs"},[[{"Member":"z"},[[{"Name":"offset"},[]]]]]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Call":"dot"},[[{"Name":"offset"},[]],[{"Name":"offset"},[]]]],"body":[]}]},
{"comment":"Takes into account the feature point of the cell that is this many steps away.","name":"visit_3d","kind":{"Function":{"Struct":"Nearest3"}},"inputs":[["nearest",{"Struct":"Nearest3"}],["search",{"Struct":"Search3"}],["away",{"Vector":["I32",3]}]],"body":[{"comment":"","action":{"Let":"hash"},"value":[{"Call":"hash_cell_3d"},[[{"Call":"wrap_3d"},[[{"Operator":"+"},[[{"Member":"cell"},[[{"Name":"search"},[]]]],[{"Name":"away"},[]]]],[{"Member":"tiling"},[[{"Name":"search"},[]]]]]],[{"Member":"salt"},[[{"Name":"search"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"side"},"value":[{"Call":"cell_side"},[[{"Member":"jitter"},[[{"Member":"cellular"},[[{"Name":"search"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"offset"},"value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Operator":"+"},[[{"Construct":{"Vector":["F32",3]}},[[{"Name":"away"},[]]]],[{"Operator":"-"},[[{"Literal":["F32","0.5"]},[]],[{"Member":"f"},[[{"Name":"search"},[]]]]]]]],[{"Name":"side"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Construct":{"Vector":["I32",3]}},[[{"Construct":{"Vector":["U32",3]}},[[{"Name":"hash"},[]],[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Member":"x"},[[{"Name":"SPREADERS"},[]]]]]],[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Member":"y"},[[{"Name":"SPREADERS"},[]]]]]]]]]]]]]],"body":[]},{"comment":"","action":"If","value":[{"Member":"finds_border"},[[{"Name":"search"},[]]]],"body":[{"comment":"","action":{"Let":"between"},"value":[{"Operator":"-"},[[{"Name":"offset"},[]],[{"Member":"offset"},[[{"Name":"nearest"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"squared"},"value":[{"Call":"dot"},[[{"Name":"between"},[]],[{"Name":"between"},[]]]],"body":[]},{"comment":"","action":{"Let":"to_bisector"},"value":[{"Operator":"/"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"dot"},[[{"Operator":"+"},[[{"Name":"offset"},[]],[{"Member":"offset"},[[{"Name":"nearest"},[]]]]]],[{"Name":"between"},[]]]]]],[{"Call":"sqrt"},[[{"Name":"squared"},[]]]]]],"body":[]},{"comment":"The nearest feature point has no border with itself.","action":{"Let":"to_border"},"value":[{"Call":"select"},[[{"Name":"FAR"},[]],[{"Name":"to_bisector"},[]],[{"Operator":">"},[[{"Name":"squared"},[]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Literal":["F32","1e-10"]},[]],[{"Name":"side"},[]]]],[{"Name":"side"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"border"},"value":[{"Call":"fast_min"},[[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Name":"to_border"},[]]]],"body":[]},{"comment":"","action":{"Let":"four"},"value":[{"Call":"with_distance"},[[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"to_border"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Nearest3"}},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"offset"},[[{"Name":"nearest"},[]]]],[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Name":"border"},[]],[{"Name":"four"},[]]]],"body":[]}]},{"comment":"","action":{"Let":"measure"},"value":[{"Call":"measure_3d"},[[{"Name":"offset"},[]],[{"Member":"metric"},[[{"Member":"cellular"},[[{"Name":"search"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"is_nearest"},"value":[{"Operator":"<"},[[{"Name":"measure"},[]],[{"Member":"f1"},[[{"Name":"nearest"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Nearest3"}},[[{"Call":"fast_min"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Name":"measure"},[]]]],[{"Call":"fast_min"},[[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Call":"fast_max"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Name":"measure"},[]]]]]],[{"Call":"select"},[[{"Member":"offset"},[[{"Name":"nearest"},[]]]],[{"Name":"offset"},[]],[{"Name":"is_nearest"},[]]]],[{"Call":"select"},[[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Name":"hash"},[]],[{"Name":"is_nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Call":"with_distance"},[[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"measure"},[]]]]]],"body":[]}]},
{"comment":"Visits three cells in a row. They are written out, since a compiler might not unroll a loop.","name":"visit_row_3d","kind":{"Function":{"Struct":"Nearest3"}},"inputs":[["nearest",{"Struct":"Nearest3"}],["search",{"Struct":"Search3"}],["y",{"Vector":["I32",1]}],["z",{"Vector":["I32",1]}]],"body":[{"comment":"","action":{"Let":"left"},"value":[{"Call":"visit_3d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]],[{"Name":"y"},[]],[{"Name":"z"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"visit_3d"},[[{"Call":"visit_3d"},[[{"Name":"left"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","0"]},[]],[{"Name":"y"},[]],[{"Name":"z"},[]]]]]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","1"]},[]],[{"Name":"y"},[]],[{"Name":"z"},[]]]]]],"body":[]}]},
{"comment":"Visits three rows.","name":"visit_square_3d","kind":{"Function":{"Struct":"Nearest3"}},"inputs":[["nearest",{"Struct":"Nearest3"}],["search",{"Struct":"Search3"}],["z",{"Vector":["I32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"visit_row_3d"},[[{"Call":"visit_row_3d"},[[{"Call":"visit_row_3d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]],[{"Name":"z"},[]]]],[{"Name":"search"},[]],[{"Literal":["I32","0"]},[]],[{"Name":"z"},[]]]],[{"Name":"search"},[]],[{"Literal":["I32","1"]},[]],[{"Name":"z"},[]]]],"body":[]}]},
{"comment":"Visits the point's own cell, and the 26 that touch it.","name":"visit_near_3d","kind":{"Function":{"Struct":"Nearest3"}},"inputs":[["nearest",{"Struct":"Nearest3"}],["search",{"Struct":"Search3"}]],"body":[{"comment":"","action":"Return","value":[{"Call":"visit_square_3d"},[[{"Call":"visit_square_3d"},[[{"Call":"visit_square_3d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Literal":["I32","0"]},[]]]],[{"Name":"search"},[]],[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]]]],[{"Name":"search"},[]],[{"Literal":["I32","1"]},[]]]],"body":[]}]},
{"comment":"Whether a feature point in the ring this many cells away could change the result.","name":"ring_matters_3d","kind":{"Function":{"Vector":["Bool",1]}},"inputs":[["ring",{"Vector":["I32",1]}],["nearest",{"Struct":"Nearest3"}],["search",{"Struct":"Search3"}]],"body":[{"comment":"","action":{"Let":"from_middle"},"value":[{"Call":"abs"},[[{"Operator":"-"},[[{"Member":"f"},[[{"Name":"search"},[]]]],[{"Literal":["F32","0.5"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"gap"},"value":[{"Operator":"-"},[[{"Construct":{"Vector":["F32",1]}},[[{"Name":"ring"},[]]]],[{"Operator":"+"},[[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Member":"jitter"},[[{"Member":"cellular"},[[{"Name":"search"},[]]]]]]]],[{"Call":"fast_max"},[[{"Call":"fast_max"},[[{"Member":"x"},[[{"Name":"from_middle"},[]]]],[{"Member":"y"},[[{"Name":"from_middle"},[]]]]]],[{"Member":"z"},[[{"Name":"from_middle"},[]]]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"could_matter"},[[{"Name":"gap"},[]],[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Member":"cellular"},[[{"Name":"search"},[]]]],[{"Member":"smoothness"},[[{"Name":"search"},[]]]],[{"Member":"finds_border"},[[{"Name":"search"},[]]]]]],"body":[]}]},
{"comment":"The next cell of a ring, which is a hollow cube, or else the first of the next. w counts the rings.","name":"next_in_ring","kind":{"Function":{"Vector":["I32",4]}},"inputs":[["at",{"Vector":["I32",4]}]],"body":[{"comment":"","action":{"Let":"ring"},"value":[{"Member":"w"},[[{"Name":"at"},[]]]],"body":[]},{"comment":"A row through the inside has only its two ends in the ring.","action":{"Let":"stride"},"value":[{"Call":"select"},[[{"Operator":"*"},[[{"Literal":["I32","2"]},[]],[{"Name":"ring"},[]]]],[{"Literal":["I32","1"]},[]],[{"Operator":"=="},[[{"Call":"max"},[[{"Call":"abs"},[[{"Member":"y"},[[{"Name":"at"},[]]]]]],[{"Call":"abs"},[[{"Member":"z"},[[{"Name":"at"},[]]]]]]]],[{"Name":"ring"},[]]]]]],"body":[]},{"comment":"","action":"If","value":[{"Operator":"<"},[[{"Member":"x"},[[{"Name":"at"},[]]]],[{"Name":"ring"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",4]}},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"at"},[]]]],[{"Name":"stride"},[]]]],[{"Member":"y"},[[{"Name":"at"},[]]]],[{"Member":"z"},[[{"Name":"at"},[]]]],[{"Name":"ring"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"<"},[[{"Member":"y"},[[{"Name":"at"},[]]]],[{"Name":"ring"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",4]}},[[{"Operator":"-"},[[{"Name":"ring"},[]]]],[{"Operator":"+"},[[{"Member":"y"},[[{"Name":"at"},[]]]],[{"Literal":["I32","1"]},[]]]],[{"Member":"z"},[[{"Name":"at"},[]]]],[{"Name":"ring"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"<"},[[{"Member":"z"},[[{"Name":"at"},[]]]],[{"Name":"ring"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",4]}},[[{"Operator":"-"},[[{"Name":"ring"},[]]]],[{"Operator":"-"},[[{"Name":"ring"},[]]]],[{"Operator":"+"},[[{"Member":"z"},[[{"Name":"at"},[]]]],[{"Literal":["I32","1"]},[]]]],[{"Name":"ring"},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["I32",4]}},[[{"Construct":{"Vector":["I32",3]}},[[{"Operator":"-"},[[{"Operator":"-"},[[{"Name":"ring"},[]]]],[{"Literal":["I32","1"]},[]]]]]],[{"Operator":"+"},[[{"Name":"ring"},[]],[{"Literal":["I32","1"]},[]]]]]],"body":[]}]},
{"comment":"Visits the nearby cells, and then any further ones that could matter.","name":"search_3d","kind":{"Function":{"Struct":"Nearest3"}},"inputs":[["start",{"Struct":"Nearest3"}],["search",{"Struct":"Search3"}]],"body":[{"comment":"","action":{"Var":"nearest"},"value":[{"Call":"visit_near_3d"},[[{"Name":"start"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"This is one flat loop, since a software adapter makes a pass through every loop, needed or not.","action":{"Var":"at"},"value":[{"Construct":{"Vector":["I32",4]}},[[{"Operator":"-"},[[{"Literal":["I32","2"]},[]]]],[{"Operator":"-"},[[{"Literal":["I32","2"]},[]]]],[{"Operator":"-"},[[{"Literal":["I32","2"]},[]]]],[{"Literal":["I32","2"]},[]]]],"body":[]},{"comment":"","action":"While","value":[{"Operator":"&"},[[{"Operator":"<="},[[{"Member":"w"},[[{"Name":"at"},[]]]],[{"Name":"LAST_RING"},[]]]],[{"Call":"ring_matters_3d"},[[{"Member":"w"},[[{"Name":"at"},[]]]],[{"Name":"nearest"},[]],[{"Name":"search"},[]]]]]],"body":[{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"visit_3d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Member":"xyz"},[[{"Name":"at"},[]]]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"at"},[]],"="]},"value":[{"Call":"next_in_ring"},[[{"Name":"at"},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Name":"nearest"},[]],"body":[]}]},
{"comment":"Cellular (Worley) noise at the fraction f of the way across a cell. Distances are in cells.","name":"cellular_noise_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Var":"search"},"value":[{"Construct":{"Struct":"Search3"}},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]],[{"Literal":["Bool","false"]},[]]]],"body":[]},{"comment":"","action":{"Var":"nearest"},"value":[{"Call":"search_3d"},[[{"Name":"NOTHING_NEAR_3D"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":"If","value":[{"Call":"needs_borders"},[[{"Name":"cellular"},[]]]],"body":[{"comment":"The borders are those with the nearest feature point, so they take a second pass.","action":{"Assign":[[{"Member":"finds_border"},[[{"Name":"search"},[]]]],"="]},"value":[{"Literal":["Bool","true"]},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Member":"four"},[[{"Name":"nearest"},[]]]],"="]},"value":[{"Name":"NO_DISTANCES"},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"search_3d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Call":"cellular_result"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]}]},
{"comment":"White noise: a random number from -1 to 1 for the cell.","name":"white_noise_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["cell",{"Vector":["I32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}]],"body":[{"comment":"","action":"Return","value":[{"Call":"signed_unit"},[[{"Call":"remix"},[[{"Call":"hash_cell_3d"},[[{"Call":"wrap_3d"},[[{"Name":"cell"},[]],[{"Name":"tiling"},[]]]],[{"Name":"salt"},[]]]]]]]],"body":[]}]},
{"comment":"The chosen kind of noise, at the fraction f of the way across a cell.","name":"kernel_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["kind",{"Vector":["U32",1]}],["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"GRADIENT"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"gradient_noise_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"SIMPLEX"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"simplex_noise_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"VALUE"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"value_noise_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"CELLULAR"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Call":"cellular_noise_3d"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]]]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Call":"white_noise_3d"},[[{"Name":"cell"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]]]]]],"body":[]}]},
{"comment":"One octave, at the point q of its lattice.","name":"octave_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["kind",{"Vector":["U32",1]}],["q",{"Vector":["F32",2]}],["origin",{"Vector":["I32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"q"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"kernel_2d"},[[{"Name":"kind"},[]],[{"Operator":"+"},[[{"Name":"origin"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"corner"},[]]]]]],[{"Operator":"-"},[[{"Name":"q"},[]],[{"Name":"corner"},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]}]},
{"comment":"One octave, at the point q of its lattice.","name":"octave_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["kind",{"Vector":["U32",1]}],["q",{"Vector":["F32",3]}],["origin",{"Vector":["I32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"q"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"kernel_3d"},[[{"Name":"kind"},[]],[{"Operator":"+"},[[{"Name":"origin"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Name":"corner"},[]]]]]],[{"Operator":"-"},[[{"Name":"q"},[]],[{"Name":"corner"},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]}]},
{"comment":"The tiling of a 2D noise, this fraction of the way through a loop. A loop's z is its time, and its\nperiod along z is the most turns that a corner may make.","name":"in_loop","kind":{"Function":{"Struct":"Tiling2"}},"inputs":[["tiling",{"Struct":"Tiling3"}],["fraction",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Tiling2"}},[[{"Member":"tiles"},[[{"Name":"tiling"},[]]]],[{"Member":"xy"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]],[{"Literal":["Bool","true"]},[]],[{"Call":"to_angle"},[[{"Name":"fraction"},[]]]],[{"Construct":{"Vector":["U32",1]}},[[{"Member":"z"},[[{"Member":"period"},[[{"Name":"tiling"},[]]]]]]]]]],"body":[]}]},
{"comment":"One octave of a 2D noise that loops, at the point q.xy of its lattice, after q.z loops.","name":"octave_in_loop","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["kind",{"Vector":["U32",1]}],["q",{"Vector":["F32",3]}],["origin",{"Vector":["I32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"now"},"value":[{"Call":"octave_2d"},[[{"Name":"kind"},[]],[{"Member":"xy"},[[{"Name":"q"},[]]]],[{"Member":"xy"},[[{"Name":"origin"},[]]]],[{"Name":"salt"},[]],[{"Call":"in_loop"},[[{"Name":"tiling"},[]],[{"Operator":"-"},[[{"Member":"z"},[[{"Name":"q"},[]]]],[{"Call":"floor"},[[{"Member":"z"},[[{"Name":"q"},[]]]]]]]]]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Member":"value"},[[{"Name":"now"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Member":"slope"},[[{"Name":"now"},[]]]],[{"Literal":["F32","0.0"]},[]]]]]],"body":[]}]},
{"comment":"Spreads a seed over all 32 bits, so that similar seeds give unrelated noise. The result is a salt.","name":"salt_of","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"first"},"value":[{"Operator":"*"},[[{"Operator":"^"},[[{"Operator":"^"},[[{"Name":"seed"},[]],[{"Operator":">>"},[[{"Name":"seed"},[]],[{"Literal":["U32","16"]},[]]]]]],[{"Literal":["U32","0x3c6ef372"]},[]]]],[{"Literal":["U32","0x7feb352d"]},[]]]],"body":[]},{"comment":"","action":{"Let":"second"},"value":[{"Operator":"*"},[[{"Operator":"^"},[[{"Name":"first"},[]],[{"Operator":">>"},[[{"Name":"first"},[]],[{"Literal":["U32","15"]},[]]]]]],[{"Literal":["U32","0x846ca68b"]},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"^"},[[{"Name":"second"},[]],[{"Operator":">>"},[[{"Name":"second"},[]],[{"Literal":["U32","16"]},[]]]]]],"body":[]}]},
{"comment":"The width of that rounding, in cells, unless a recipe gives another.","name":"SMOOTHNESS","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["F32","0.3"]},[]],"body":[]}]},
{"comment":"A noise that repeats every `period` cells; 0 leaves an axis alone. Simplex noise has rows of\ntriangles one cell high, so for it the period in y must be even.","name":"tiled_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["kind",{"Vector":["U32",1]}],["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["period",{"Vector":["I32",2]}]],"body":[{"comment":"","action":{"Let":"q"},"value":[{"Construct":{"Vector":["F32",2]}},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"p"},[]]]],[{"Call":"select"},[[{"Literal":["F32","0.0"]},[]],[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Member":"y"},[[{"Name":"p"},[]]]]]],[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"SIMPLEX"},[]]]]]]]],[{"Member":"y"},[[{"Name":"p"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"wraps"},"value":[{"Construct":{"Vector":["I32",2]}},[[{"Operator":"*"},[[{"Member":"x"},[[{"Name":"period"},[]]]],[{"Call":"select"},[[{"Literal":["I32","1"]},[]],[{"Literal":["I32","2"]},[]],[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"SIMPLEX"},[]]]]]]]],[{"Member":"y"},[[{"Name":"period"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"tiling"},"value":[{"Construct":{"Struct":"Tiling2"}},[[{"Operator":"!="},[[{"Operator":"|"},[[{"Member":"x"},[[{"Name":"period"},[]]]],[{"Member":"y"},[[{"Name":"period"},[]]]]]],[{"Literal":["I32","0"]},[]]]],[{"Name":"wraps"},[]],[{"Literal":["Bool","false"]},[]],[{"Literal":["U32","0"]},[]],[{"Literal":["U32","0"]},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"octave_2d"},[[{"Name":"kind"},[]],[{"Name":"q"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","0"]},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"tiling"},[]],[{"Name":"PLAIN_CELLS"},[]],[{"Name":"SMOOTHNESS"},[]]]]]],"body":[]}]},
{"comment":"A noise that repeats every `period` cells; 0 leaves an axis alone.","name":"tiled_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["kind",{"Vector":["U32",1]}],["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["period",{"Vector":["I32",3]}]],"body":[{"comment":"","action":{"Let":"q"},"value":[{"Call":"select"},[[{"Name":"p"},[]],[{"Operator":"+"},[[{"Member":"yzx"},[[{"Name":"p"},[]]]],[{"Member":"zxy"},[[{"Name":"p"},[]]]]]],[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"SIMPLEX"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"wraps"},"value":[{"Operator":"*"},[[{"Name":"period"},[]],[{"Call":"select"},[[{"Literal":["I32","1"]},[]],[{"Literal":["I32","2"]},[]],[{"Operator":"=="},[[{"Name":"kind"},[]],[{"Name":"SIMPLEX"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"tiling"},"value":[{"Construct":{"Struct":"Tiling3"}},[[{"Operator":"!="},[[{"Operator":"|"},[[{"Operator":"|"},[[{"Member":"x"},[[{"Name":"period"},[]]]],[{"Member":"y"},[[{"Name":"period"},[]]]]]],[{"Member":"z"},[[{"Name":"period"},[]]]]]],[{"Literal":["I32","0"]},[]]]],[{"Name":"wraps"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"octave_3d"},[[{"Name":"kind"},[]],[{"Name":"q"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","0"]},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"tiling"},[]],[{"Name":"PLAIN_CELLS"},[]],[{"Name":"SMOOTHNESS"},[]]]]]],"body":[]}]},
{"comment":"","name":"NO_TILING_2D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Tiling2"}},[[{"Literal":["Bool","false"]},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","0"]},[]]]],[{"Literal":["Bool","false"]},[]],[{"Literal":["U32","0"]},[]],[{"Literal":["U32","0"]},[]]]],"body":[]}]},
{"comment":"Cellular noise at p, in cells. Its settings are, for example, F1, EUCLIDEAN and a jitter of 1.","name":"cellular_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["cellular",{"Struct":"Cellular"}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"cellular_noise_2d"},[[{"Construct":{"Vector":["I32",2]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"p"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_2D"},[]],[{"Name":"cellular"},[]],[{"Name":"SMOOTHNESS"},[]]]],"body":[]}]},
{"comment":"","name":"NO_TILING_3D","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Tiling3"}},[[{"Literal":["Bool","false"]},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","0"]},[]]]]]],"body":[]}]},
{"comment":"Cellular noise at p, in cells. Its settings are, for example, F1, EUCLIDEAN and a jitter of 1.","name":"cellular_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["cellular",{"Struct":"Cellular"}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"cellular_noise_3d"},[[{"Construct":{"Vector":["I32",3]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"p"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_3D"},[]],[{"Name":"cellular"},[]],[{"Name":"SMOOTHNESS"},[]]]],"body":[]}]},
{"comment":"The ground, as the octaves of gullies so far have left it.","name":"Land","kind":"Struct","inputs":[["height",{"Vector":["F32",1]}],["steering",{"Vector":["F32",2]}],["mask",{"Vector":["F32",1]}],["relief",{"Vector":["F32",1]}]],"body":[]},
{"comment":"Rises from 0 on level ground to 1 at a steepness of 1.","name":"slope_mask","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["steepness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"rest"},"value":[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Call":"saturate"},[[{"Name":"steepness"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Operator":"*"},[[{"Name":"rest"},[]],[{"Name":"rest"},[]]]]]],"body":[]}]},
{"comment":"Ground with no gullies yet. Where it is level, high ground counts as a ridge and low ground as a gully.","name":"bare_land","kind":{"Function":{"Struct":"Land"}},"inputs":[["height",{"Vector":["F32",1]}],["slope",{"Vector":["F32",2]}]],"body":[{"comment":"","action":{"Let":"mask"},"value":[{"Call":"slope_mask"},[[{"Operator":"*"},[[{"Literal":["F32","1.5"]},[]],[{"Call":"sqrt"},[[{"Call":"dot"},[[{"Name":"slope"},[]],[{"Name":"slope"},[]]]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Land"}},[[{"Name":"height"},[]],[{"Name":"slope"},[]],[{"Name":"mask"},[]],[{"Call":"clamp"},[[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Name":"height"},[]]]],[{"Operator":"-"},[[{"Literal":["F32","0.6"]},[]]]],[{"Literal":["F32","0.6"]},[]]]]]],"body":[]}]},
{"comment":"The stripes of the cell that is this many steps away: a cosine, a sine and 1, times their weight.","name":"stripes_of_cell","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["across",{"Vector":["F32",2]}],["away",{"Vector":["I32",2]}]],"body":[{"comment":"","action":{"Let":"hash"},"value":[{"Call":"hash_cell_2d"},[[{"Call":"wrap_2d"},[[{"Operator":"+"},[[{"Name":"cell"},[]],[{"Name":"away"},[]]]],[{"Name":"tiling"},[]]]],[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Let":"offset"},"value":[{"Operator":"-"},[[{"Operator":"-"},[[{"Operator":"-"},[[{"Name":"f"},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Name":"away"},[]]]]]],[{"Literal":["F32","0.5"]},[]]]],[{"Operator":"*"},[[{"Literal":["F32","0.25"]},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Call":"signed_unit"},[[{"Name":"hash"},[]]]],[{"Call":"signed_unit"},[[{"Operator":"*"},[[{"Name":"hash"},[]],[{"Member":"x"},[[{"Name":"SPREADERS"},[]]]]]]]]]]]]]],"body":[]},{"comment":"This is 0 from a distance of 1.25, so cells that do not touch the point's own add nothing.","action":{"Let":"near"},"value":[{"Call":"saturate"},[[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Operator":"*"},[[{"Literal":["F32","0.64"]},[]],[{"Call":"dot"},[[{"Name":"offset"},[]],[{"Name":"offset"},[]]]]]]]]]],"body":[]},{"comment":"","action":{"Let":"phase"},"value":[{"Call":"dot"},[[{"Name":"offset"},[]],[{"Name":"across"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"*"},[[{"Operator":"*"},[[{"Name":"near"},[]],[{"Name":"near"},[]]]],[{"Name":"near"},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Call":"cosine_of_turns"},[[{"Name":"phase"},[]]]],[{"Call":"cosine_of_turns"},[[{"Operator":"-"},[[{"Name":"phase"},[]],[{"Literal":["F32","0.25"]},[]]]]]],[{"Literal":["F32","1.0"]},[]]]]]],"body":[]}]},
{"comment":"The stripes of three cells in a row.","name":"stripes_of_row","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["across",{"Vector":["F32",2]}],["y",{"Vector":["I32",1]}]],"body":[{"comment":"","action":{"Let":"left"},"value":[{"Call":"stripes_of_cell"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"across"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]],[{"Name":"y"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"middle"},"value":[{"Call":"stripes_of_cell"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"across"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","0"]},[]],[{"Name":"y"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Operator":"+"},[[{"Name":"left"},[]],[{"Name":"middle"},[]]]],[{"Call":"stripes_of_cell"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"across"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","1"]},[]],[{"Name":"y"},[]]]]]]]],"body":[]}]},
{"comment":"Cuts one octave of gullies, `depth` deep. Their sides add a slope of up to `strength`.","name":"cut_gullies","kind":{"Function":{"Struct":"Land"}},"inputs":[["land",{"Struct":"Land"}],["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["strength",{"Vector":["F32",1]}],["depth",{"Vector":["F32",1]}]],"body":[{"comment":"On nearly level ground this fades out, where a unit vector would jump.","action":{"Let":"across"},"value":[{"Operator":"/"},[[{"Construct":{"Vector":["F32",2]}},[[{"Operator":"-"},[[{"Member":"y"},[[{"Member":"steering"},[[{"Name":"land"},[]]]]]]]],[{"Member":"x"},[[{"Member":"steering"},[[{"Name":"land"},[]]]]]]]],[{"Call":"sqrt"},[[{"Operator":"+"},[[{"Call":"dot"},[[{"Member":"steering"},[[{"Name":"land"},[]]]],[{"Member":"steering"},[[{"Name":"land"},[]]]]]],[{"Literal":["F32","0.01"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"above"},"value":[{"Call":"stripes_of_row"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"across"},[]],[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"beside"},"value":[{"Call":"stripes_of_row"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"across"},[]],[{"Literal":["I32","0"]},[]]]],"body":[]},{"comment":"","action":{"Let":"sum"},"value":[{"Operator":"+"},[[{"Operator":"+"},[[{"Name":"above"},[]],[{"Name":"beside"},[]]]],[{"Call":"stripes_of_row"},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"across"},[]],[{"Literal":["I32","1"]},[]]]]]],"body":[]},{"comment":"","action":{"Let":"stripes"},"value":[{"Operator":"/"},[[{"Member":"xy"},[[{"Name":"sum"},[]]]],[{"Member":"z"},[[{"Name":"sum"},[]]]]]],"body":[]},{"comment":"Where the mask is 0, the relief of the octave before is repeated.","action":{"Let":"relief"},"value":[{"Call":"mix"},[[{"Member":"relief"},[[{"Name":"land"},[]]]],[{"Member":"x"},[[{"Name":"stripes"},[]]]],[{"Member":"mask"},[[{"Name":"land"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"steering"},"value":[{"Operator":"-"},[[{"Member":"steering"},[[{"Name":"land"},[]]]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Operator":"*"},[[{"Name":"strength"},[]],[{"Member":"mask"},[[{"Name":"land"},[]]]]]],[{"Member":"y"},[[{"Name":"stripes"},[]]]]]],[{"Name":"across"},[]]]]]],"body":[]},{"comment":"The next octave must leave this one's ridges and gullies alone.","action":{"Let":"mask"},"value":[{"Operator":"*"},[[{"Call":"slope_mask"},[[{"Member":"mask"},[[{"Name":"land"},[]]]]]],[{"Call":"slope_mask"},[[{"Operator":"+"},[[{"Literal":["F32","0.15"]},[]],[{"Operator":"*"},[[{"Literal":["F32","1.3"]},[]],[{"Call":"abs"},[[{"Member":"y"},[[{"Name":"stripes"},[]]]]]]]]]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Land"}},[[{"Operator":"+"},[[{"Member":"height"},[[{"Name":"land"},[]]]],[{"Operator":"*"},[[{"Name":"depth"},[]],[{"Name":"relief"},[]]]]]],[{"Name":"steering"},[]],[{"Name":"mask"},[]],[{"Name":"relief"},[]]]],"body":[]}]},
{"comment":"One octave of gullies, at the point q of its lattice.","name":"gully_octave","kind":{"Function":{"Struct":"Land"}},"inputs":[["land",{"Struct":"Land"}],["q",{"Vector":["F32",2]}],["origin",{"Vector":["I32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["strength",{"Vector":["F32",1]}],["depth",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"q"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"cut_gullies"},[[{"Name":"land"},[]],[{"Operator":"+"},[[{"Name":"origin"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"corner"},[]]]]]],[{"Operator":"-"},[[{"Name":"q"},[]],[{"Name":"corner"},[]]]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"strength"},[]],[{"Name":"depth"},[]]]],"body":[]}]},
{"comment":"A fractal's settings. If they are constants, a compiler can simplify and unroll the loop.","name":"Fractal","kind":"Struct","inputs":[["kind",{"Vector":["U32",1]}],["shape",{"Vector":["U32",1]}],["octaves",{"Vector":["U32",1]}],["lacunarity",{"Vector":["F32",1]}],["gain",{"Vector":["F32",1]}]],"body":[]},
{"comment":"Each octave is rotated from the last, by 0.6 radians, so that no two lattices line up.","name":"octave_rotation_2d","kind":{"Function":{"Matrix":2}},"inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Matrix":2}},[[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.82533561"]},[]],[{"Literal":["F32","0.56464247"]},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Operator":"-"},[[{"Literal":["F32","0.56464247"]},[]]]],[{"Literal":["F32","0.82533561"]},[]]]]]],"body":[]}]},
{"comment":"The octaves so far, and how much the next one counts in a hybrid multifractal.","name":"Sum","kind":"Struct","inputs":[["total",{"Vector":["F32",1]}],["weight",{"Vector":["F32",1]}]],"body":[]},
{"comment":"What a fractal starts from.","name":"NO_OCTAVES","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sum"}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]],"body":[]}]},
{"comment":"Stretches along the diagonal, so that two triangles make a square. The factor is (sqrt(3) - 1) / 2.","name":"skew_2d","kind":{"Function":{"Vector":["F32",2]}},"inputs":[["p",{"Vector":["F32",2]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"p"},[]],[{"Operator":"*"},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"p"},[]]]],[{"Member":"y"},[[{"Name":"p"},[]]]]]],[{"Literal":["F32","0.3660254"]},[]]]]]],"body":[]}]},
{"comment":"Each octave is offset by this from the last, so that no two lattices share an origin.","name":"OCTAVE_OFFSET","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.618034"]},[]],[{"Literal":["F32","0.414214"]},[]],[{"Literal":["F32","0.302776"]},[]]]],"body":[]}]},
{"comment":"The weighted mean of the octaves.","name":"FBM","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0"]},[]],"body":[]}]},
{"comment":"Sharp crests where the octaves cross their middle.","name":"RIDGED","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","2"]},[]],"body":[]}]},
{"comment":"Octaves that count for less where the earlier ones are low (after Musgrave).","name":"HYBRID","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","3"]},[]],"body":[]}]},
{"comment":"Adds an octave to a fractal. The bounds are the least and most that its noise can be.","name":"add_octave","kind":{"Function":{"Struct":"Sum"}},"inputs":[["sum",{"Struct":"Sum"}],["shape",{"Vector":["U32",1]}],["value",{"Vector":["F32",1]}],["bounds",{"Vector":["F32",2]}],["amplitude",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"shape"},[]],[{"Name":"FBM"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sum"}},[[{"Operator":"+"},[[{"Member":"total"},[[{"Name":"sum"},[]]]],[{"Operator":"*"},[[{"Name":"amplitude"},[]],[{"Name":"value"},[]]]]]],[{"Literal":["F32","1.0"]},[]]]],"body":[]}]},{"comment":"","action":{"Let":"radius"},"value":[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Operator":"-"},[[{"Member":"y"},[[{"Name":"bounds"},[]]]],[{"Member":"x"},[[{"Name":"bounds"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"centred"},"value":[{"Operator":"*"},[[{"Operator":"-"},[[{"Name":"value"},[]],[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"bounds"},[]]]],[{"Name":"radius"},[]]]]]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Name":"radius"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"crease"},"value":[{"Call":"abs"},[[{"Name":"centred"},[]]]],"body":[]},{"comment":"","action":{"Let":"folded"},"value":[{"Call":"select"},[[{"Name":"crease"},[]],[{"Operator":"*"},[[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Name":"crease"},[]]]],[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Name":"crease"},[]]]]]],[{"Operator":"=="},[[{"Name":"shape"},[]],[{"Name":"RIDGED"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"shaped"},"value":[{"Call":"select"},[[{"Name":"folded"},[]],[{"Operator":"*"},[[{"Member":"weight"},[[{"Name":"sum"},[]]]],[{"Operator":"+"},[[{"Literal":["F32","0.5"]},[]],[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Name":"centred"},[]]]]]]]],[{"Operator":"=="},[[{"Name":"shape"},[]],[{"Name":"HYBRID"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"total"},"value":[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"total"},[[{"Name":"sum"},[]]]],[{"Operator":"*"},[[{"Name":"shaped"},[]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Name":"radius"},[]]]],[{"Name":"amplitude"},[]]]]]]]],[{"Operator":"*"},[[{"Member":"x"},[[{"Name":"bounds"},[]]]],[{"Name":"amplitude"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sum"}},[[{"Name":"total"},[]],[{"Call":"fast_min"},[[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Name":"shaped"},[]]]],[{"Literal":["F32","1.0"]},[]]]]]],"body":[]}]},
{"comment":"The salt of the next octave.","name":"next_salt","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["salt",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"salt"},[]],[{"Literal":["U32","0x9e3779b9"]},[]]]],"body":[]}]},
{"comment":"Adds up a fractal's octaves. There is always at least one.","name":"sum_octaves_2d","kind":{"Function":{"Struct":"Sample2"}},"inputs":[["start",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":{"Let":"bounds"},"value":[{"Call":"select"},[[{"Construct":{"Vector":["F32",2]}},[[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]]]],[{"Literal":["F32","1.0"]},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]],[{"Call":"sqrt"},[[{"Literal":["F32","2.0"]},[]]]]]],[{"Operator":"=="},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"CELLULAR"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"to_next"},"value":[{"Operator":"*"},[[{"Call":"octave_rotation_2d"},[]],[{"Member":"lacunarity"},[[{"Name":"fractal"},[]]]]]],"body":[]},{"comment":"","action":{"Var":"p"},"value":[{"Name":"start"},[]],"body":[]},{"comment":"","action":{"Var":"axes"},"value":[{"Construct":{"Matrix":2}},[[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]],"body":[]},{"comment":"","action":{"Var":"salt"},"value":[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],"body":[]},{"comment":"","action":{"Var":"amplitude"},"value":[{"Literal":["F32","1.0"]},[]],"body":[]},{"comment":"","action":{"Var":"amplitudes"},"value":[{"Literal":["F32","0.0"]},[]],"body":[]},{"comment":"","action":{"Var":"sum"},"value":[{"Name":"NO_OCTAVES"},[]],"body":[]},{"comment":"","action":{"Var":"slope"},"value":[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":{"Var":"done"},"value":[{"Literal":["U32","0"]},[]],"body":[]},{"comment":"Testing at the foot of the loop saves a software adapter a whole idle pass.","action":"DoWhile","value":[{"Operator":"<"},[[{"Name":"done"},[]],[{"Member":"octaves"},[[{"Name":"fractal"},[]]]]]],"body":[{"comment":"","action":{"Let":"q"},"value":[{"Operator":"+"},[[{"Call":"select"},[[{"Name":"p"},[]],[{"Call":"skew_2d"},[[{"Name":"p"},[]]]],[{"Operator":"=="},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"SIMPLEX"},[]]]]]],[{"Operator":"*"},[[{"Member":"xy"},[[{"Name":"OCTAVE_OFFSET"},[]]]],[{"Construct":{"Vector":["F32",1]}},[[{"Name":"done"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"octave"},"value":[{"Call":"octave_2d"},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"q"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Literal":["I32","0"]},[]]]],[{"Name":"salt"},[]],[{"Name":"NO_TILING_2D"},[]],[{"Name":"PLAIN_CELLS"},[]],[{"Name":"SMOOTHNESS"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"sum"},[]],"="]},"value":[{"Call":"add_octave"},[[{"Name":"sum"},[]],[{"Member":"shape"},[[{"Name":"fractal"},[]]]],[{"Member":"value"},[[{"Name":"octave"},[]]]],[{"Name":"bounds"},[]],[{"Name":"amplitude"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"slope"},[]],"+="]},"value":[{"Operator":"*"},[[{"Name":"amplitude"},[]],[{"Operator":"*"},[[{"Call":"select"},[[{"Member":"slope"},[[{"Name":"octave"},[]]]],[{"Call":"skew_2d"},[[{"Member":"slope"},[[{"Name":"octave"},[]]]]]],[{"Operator":"=="},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"SIMPLEX"},[]]]]]],[{"Name":"axes"},[]]]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"amplitudes"},[]],"+="]},"value":[{"Name":"amplitude"},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"p"},[]],"="]},"value":[{"Operator":"*"},[[{"Name":"to_next"},[]],[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"axes"},[]],"="]},"value":[{"Operator":"*"},[[{"Name":"to_next"},[]],[{"Name":"axes"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"salt"},[]],"="]},"value":[{"Call":"next_salt"},[[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"amplitude"},[]],"*="]},"value":[{"Member":"gain"},[[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"done"},[]],"+="]},"value":[{"Literal":["U32","1"]},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample2"}},[[{"Operator":"/"},[[{"Member":"total"},[[{"Name":"sum"},[]]]],[{"Name":"amplitudes"},[]]]],[{"Operator":"/"},[[{"Name":"slope"},[]],[{"Name":"amplitudes"},[]]]]]],"body":[]}]},
{"comment":"A fractal at p, in cells of its first octave. It has its noise's range: -1 to 1, or for cellular\nnoise, 0 to a cell's diagonal.","name":"fractal_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"sum_octaves_2d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]]]],"body":[]}]},
{"comment":"Moves p by up to `amount` cells on each axis. Read any noise at the result.","name":"warp_2d","kind":{"Function":{"Vector":["F32",2]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}],["amount",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"p"},[]],[{"Operator":"*"},[[{"Name":"amount"},[]],[{"Construct":{"Vector":["F32",2]}},[[{"Call":"fractal_2d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]],[{"Call":"fractal_2d"},[[{"Name":"p"},[]],[{"Call":"next_salt"},[[{"Name":"seed"},[]]]],[{"Name":"fractal"},[]]]]]]]]]],"body":[]}]},
{"comment":"Each octave is rotated from the last, so that no two lattices line up.","name":"octave_rotation_3d","kind":{"Function":{"Matrix":3}},"inputs":[],"body":[{"comment":"","action":{"Let":"x"},"value":[{"Operator":"/"},[[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","13.0"]},[]],[{"Literal":["F32","34.0"]},[]],[{"Operator":"-"},[[{"Literal":["F32","14.0"]},[]]]]]],[{"Literal":["F32","39.0"]},[]]]],"body":[]},{"comment":"","action":{"Let":"y"},"value":[{"Operator":"/"},[[{"Construct":{"Vector":["F32",3]}},[[{"Operator":"-"},[[{"Literal":["F32","26.0"]},[]]]],[{"Literal":["F32","19.0"]},[]],[{"Literal":["F32","22.0"]},[]]]],[{"Literal":["F32","39.0"]},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Matrix":3}},[[{"Name":"x"},[]],[{"Name":"y"},[]],[{"Operator":"/"},[[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","26.0"]},[]],[{"Literal":["F32","2.0"]},[]],[{"Literal":["F32","29.0"]},[]]]],[{"Literal":["F32","39.0"]},[]]]]]],"body":[]}]},
{"comment":"Stretches along the diagonal, so that six tetrahedra make a cube.","name":"skew_3d","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["p",{"Vector":["F32",3]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"p"},[]],[{"Operator":"*"},[[{"Operator":"+"},[[{"Operator":"+"},[[{"Member":"x"},[[{"Name":"p"},[]]]],[{"Member":"y"},[[{"Name":"p"},[]]]]]],[{"Member":"z"},[[{"Name":"p"},[]]]]]],[{"Operator":"/"},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","3.0"]},[]]]]]]]],"body":[]}]},
{"comment":"Adds up a fractal's octaves. There is always at least one.","name":"sum_octaves_3d","kind":{"Function":{"Struct":"Sample3"}},"inputs":[["start",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":{"Let":"bounds"},"value":[{"Call":"select"},[[{"Construct":{"Vector":["F32",2]}},[[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]]]],[{"Literal":["F32","1.0"]},[]]]],[{"Construct":{"Vector":["F32",2]}},[[{"Literal":["F32","0.0"]},[]],[{"Call":"sqrt"},[[{"Literal":["F32","3.0"]},[]]]]]],[{"Operator":"=="},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"CELLULAR"},[]]]]]],"body":[]},{"comment":"","action":{"Let":"to_next"},"value":[{"Operator":"*"},[[{"Call":"octave_rotation_3d"},[]],[{"Member":"lacunarity"},[[{"Name":"fractal"},[]]]]]],"body":[]},{"comment":"","action":{"Var":"p"},"value":[{"Name":"start"},[]],"body":[]},{"comment":"","action":{"Var":"axes"},"value":[{"Construct":{"Matrix":3}},[[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]],[{"Literal":["F32","0.0"]},[]]]],[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","0.0"]},[]],[{"Literal":["F32","1.0"]},[]]]]]],"body":[]},{"comment":"","action":{"Var":"salt"},"value":[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],"body":[]},{"comment":"","action":{"Var":"amplitude"},"value":[{"Literal":["F32","1.0"]},[]],"body":[]},{"comment":"","action":{"Var":"amplitudes"},"value":[{"Literal":["F32","0.0"]},[]],"body":[]},{"comment":"","action":{"Var":"sum"},"value":[{"Name":"NO_OCTAVES"},[]],"body":[]},{"comment":"","action":{"Var":"slope"},"value":[{"Construct":{"Vector":["F32",3]}},[[{"Literal":["F32","0.0"]},[]]]],"body":[]},{"comment":"","action":{"Var":"done"},"value":[{"Literal":["U32","0"]},[]],"body":[]},{"comment":"Testing at the foot of the loop saves a software adapter a whole idle pass.","action":"DoWhile","value":[{"Operator":"<"},[[{"Name":"done"},[]],[{"Member":"octaves"},[[{"Name":"fractal"},[]]]]]],"body":[{"comment":"","action":{"Let":"q"},"value":[{"Operator":"+"},[[{"Call":"select"},[[{"Name":"p"},[]],[{"Call":"skew_3d"},[[{"Name":"p"},[]]]],[{"Operator":"=="},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"SIMPLEX"},[]]]]]],[{"Operator":"*"},[[{"Name":"OCTAVE_OFFSET"},[]],[{"Construct":{"Vector":["F32",1]}},[[{"Name":"done"},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"octave"},"value":[{"Call":"octave_3d"},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"q"},[]],[{"Construct":{"Vector":["I32",3]}},[[{"Literal":["I32","0"]},[]]]],[{"Name":"salt"},[]],[{"Name":"NO_TILING_3D"},[]],[{"Name":"PLAIN_CELLS"},[]],[{"Name":"SMOOTHNESS"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"sum"},[]],"="]},"value":[{"Call":"add_octave"},[[{"Name":"sum"},[]],[{"Member":"shape"},[[{"Name":"fractal"},[]]]],[{"Member":"value"},[[{"Name":"octave"},[]]]],[{"Name":"bounds"},[]],[{"Name":"amplitude"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"slope"},[]],"+="]},"value":[{"Operator":"*"},[[{"Name":"amplitude"},[]],[{"Operator":"*"},[[{"Call":"select"},[[{"Member":"slope"},[[{"Name":"octave"},[]]]],[{"Call":"skew_3d"},[[{"Member":"slope"},[[{"Name":"octave"},[]]]]]],[{"Operator":"=="},[[{"Member":"kind"},[[{"Name":"fractal"},[]]]],[{"Name":"SIMPLEX"},[]]]]]],[{"Name":"axes"},[]]]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"amplitudes"},[]],"+="]},"value":[{"Name":"amplitude"},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"p"},[]],"="]},"value":[{"Operator":"*"},[[{"Name":"to_next"},[]],[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"axes"},[]],"="]},"value":[{"Operator":"*"},[[{"Name":"to_next"},[]],[{"Name":"axes"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"salt"},[]],"="]},"value":[{"Call":"next_salt"},[[{"Name":"salt"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"amplitude"},[]],"*="]},"value":[{"Member":"gain"},[[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"done"},[]],"+="]},"value":[{"Literal":["U32","1"]},[]],"body":[]}]},{"comment":"","action":"Return","value":[{"Construct":{"Struct":"Sample3"}},[[{"Operator":"/"},[[{"Member":"total"},[[{"Name":"sum"},[]]]],[{"Name":"amplitudes"},[]]]],[{"Operator":"/"},[[{"Name":"slope"},[]],[{"Name":"amplitudes"},[]]]]]],"body":[]}]},
{"comment":"A fractal at p, in cells of its first octave. It has its noise's range: -1 to 1, or for cellular\nnoise, 0 to a cell's diagonal.","name":"fractal_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"sum_octaves_3d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]]]],"body":[]}]},
{"comment":"Moves p by up to `amount` cells on each axis. Read any noise at the result.","name":"warp_3d","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}],["amount",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"x"},"value":[{"Call":"fractal_3d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":{"Let":"y"},"value":[{"Call":"fractal_3d"},[[{"Name":"p"},[]],[{"Call":"next_salt"},[[{"Name":"seed"},[]]]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":{"Let":"z"},"value":[{"Call":"fractal_3d"},[[{"Name":"p"},[]],[{"Call":"next_salt"},[[{"Call":"next_salt"},[[{"Name":"seed"},[]]]]]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"p"},[]],[{"Operator":"*"},[[{"Name":"amount"},[]],[{"Construct":{"Vector":["F32",3]}},[[{"Name":"x"},[]],[{"Name":"y"},[]],[{"Name":"z"},[]]]]]]]],"body":[]}]},
{"comment":"The exact derivative, and last the value. It is only for fBm of value, gradient or simplex noise.","name":"slope_2d","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":{"Let":"sum"},"value":[{"Call":"sum_octaves_2d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",3]}},[[{"Member":"slope"},[[{"Name":"sum"},[]]]],[{"Member":"value"},[[{"Name":"sum"},[]]]]]],"body":[]}]},
{"comment":"A flow with no divergence: it neither gathers nor spreads. It is only for fBm of a smooth noise.","name":"curl_2d","kind":{"Function":{"Vector":["F32",2]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":{"Let":"slope"},"value":[{"Call":"slope_2d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",2]}},[[{"Member":"y"},[[{"Name":"slope"},[]]]],[{"Operator":"-"},[[{"Member":"x"},[[{"Name":"slope"},[]]]]]]]],"body":[]}]},
{"comment":"The exact derivative, and last the value. It is only for fBm of value, gradient or simplex noise.","name":"slope_3d","kind":{"Function":{"Vector":["F32",4]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":{"Let":"sum"},"value":[{"Call":"sum_octaves_3d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",4]}},[[{"Member":"slope"},[[{"Name":"sum"},[]]]],[{"Member":"value"},[[{"Name":"sum"},[]]]]]],"body":[]}]},
{"comment":"A flow with no divergence: it neither gathers nor spreads. It is only for fBm of a smooth noise.","name":"curl_3d","kind":{"Function":{"Vector":["F32",3]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["fractal",{"Struct":"Fractal"}]],"body":[{"comment":"","action":{"Let":"x"},"value":[{"Call":"slope_3d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":{"Let":"y"},"value":[{"Call":"slope_3d"},[[{"Name":"p"},[]],[{"Call":"next_salt"},[[{"Name":"seed"},[]]]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":{"Let":"z"},"value":[{"Call":"slope_3d"},[[{"Name":"p"},[]],[{"Call":"next_salt"},[[{"Call":"next_salt"},[[{"Name":"seed"},[]]]]]],[{"Name":"fractal"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Construct":{"Vector":["F32",3]}},[[{"Operator":"-"},[[{"Member":"y"},[[{"Name":"z"},[]]]],[{"Member":"z"},[[{"Name":"y"},[]]]]]],[{"Operator":"-"},[[{"Member":"z"},[[{"Name":"x"},[]]]],[{"Member":"x"},[[{"Name":"z"},[]]]]]],[{"Operator":"-"},[[{"Member":"x"},[[{"Name":"y"},[]]]],[{"Member":"y"},[[{"Name":"x"},[]]]]]]]],"body":[]}]},
{"comment":"fBm of gradient noise at p, from -1 to 1. Usually the lacunarity is 2 and the gain is 0.5.","name":"fbm_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}],["octaves",{"Vector":["U32",1]}],["lacunarity",{"Vector":["F32",1]}],["gain",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"fractal_2d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Construct":{"Struct":"Fractal"}},[[{"Name":"GRADIENT"},[]],[{"Name":"FBM"},[]],[{"Name":"octaves"},[]],[{"Name":"lacunarity"},[]],[{"Name":"gain"},[]]]]]],"body":[]}]},
{"comment":"fBm of gradient noise at p, from -1 to 1. Usually the lacunarity is 2 and the gain is 0.5.","name":"fbm_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}],["octaves",{"Vector":["U32",1]}],["lacunarity",{"Vector":["F32",1]}],["gain",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"fractal_3d"},[[{"Name":"p"},[]],[{"Name":"seed"},[]],[{"Construct":{"Struct":"Fractal"}},[[{"Name":"GRADIENT"},[]],[{"Name":"FBM"},[]],[{"Name":"octaves"},[]],[{"Name":"lacunarity"},[]],[{"Name":"gain"},[]]]]]],"body":[]}]},
{"comment":"Gradient noise at p, in cells. It lies from -1 to 1, and is 0 at whole numbers.","name":"gradient_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"gradient_noise_2d"},[[{"Construct":{"Vector":["I32",2]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"p"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_2D"},[]]]]]],"body":[]}]},
{"comment":"Gradient noise at p, in cells. It lies from -1 to 1, and is 0 at whole numbers.","name":"gradient_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"gradient_noise_3d"},[[{"Construct":{"Vector":["I32",3]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"p"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_3D"},[]]]]]],"body":[]}]},
{"comment":"32 random bits for a cell, of which the high ones are the best. Any seed will do.","name":"hash_2d","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["cell",{"Vector":["I32",2]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"remix"},[[{"Call":"hash_cell_2d"},[[{"Name":"cell"},[]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]]]]]],"body":[]}]},
{"comment":"32 random bits for a cell, of which the high ones are the best. Any seed will do.","name":"hash_3d","kind":{"Function":{"Vector":["U32",1]}},"inputs":[["cell",{"Vector":["I32",3]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"remix"},[[{"Call":"hash_cell_3d"},[[{"Name":"cell"},[]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]]]]]],"body":[]}]},
{"comment":"The result so far, plus the layer.","name":"ADD","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0"]},[]],"body":[]}]},
{"comment":"The result so far, times the layer.","name":"MULTIPLY","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","1"]},[]],"body":[]}]},
{"comment":"The lesser of the two.","name":"MIN","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","2"]},[]],"body":[]}]},
{"comment":"The greater of the two.","name":"MAX","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","3"]},[]],"body":[]}]},
{"comment":"What is above the layer, stretched over 0 to 1.","name":"REMAP","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","4"]},[]],"body":[]}]},
{"comment":"The result so far, less the layer.","name":"SUBTRACT","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","5"]},[]],"body":[]}]},
{"comment":"Maps two values to 0 and 1, and clamps the rest.","name":"map_range","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["value",{"Vector":["F32",1]}],["zero",{"Vector":["F32",1]}],["one",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"saturate"},[[{"Operator":"/"},[[{"Operator":"-"},[[{"Name":"value"},[]],[{"Name":"zero"},[]]]],[{"Operator":"-"},[[{"Name":"one"},[]],[{"Name":"zero"},[]]]]]]]],"body":[]}]},
{"comment":"Raises a level to a power. GPUs disagree about a power of 0, so that is left alone.","name":"raise","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["level",{"Vector":["F32",1]}],["power",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"select"},[[{"Name":"level"},[]],[{"Call":"pow"},[[{"Name":"level"},[]],[{"Name":"power"},[]]]],[{"Operator":">"},[[{"Name":"level"},[]],[{"Literal":["F32","0.0"]},[]]]]]],"body":[]}]},
{"comment":"3f² - 2f³, the curve inside smoothstep.","name":"cubic","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["f",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Operator":"*"},[[{"Name":"f"},[]],[{"Name":"f"},[]]]],[{"Operator":"-"},[[{"Literal":["F32","3.0"]},[]],[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Name":"f"},[]]]]]]]],"body":[]}]},
{"comment":"What one piece of a curve adds to its height. The piece is a cubic from `start` to `end`. It would\nrise by `leave` at its first slope, and by `arrive` at its last.","name":"curve_piece","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["value",{"Vector":["F32",1]}],["start",{"Vector":["F32",1]}],["end",{"Vector":["F32",1]}],["rise",{"Vector":["F32",1]}],["leave",{"Vector":["F32",1]}],["arrive",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"t"},"value":[{"Call":"map_range"},[[{"Name":"value"},[]],[{"Name":"start"},[]],[{"Name":"end"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Operator":"*"},[[{"Name":"rise"},[]],[{"Call":"cubic"},[[{"Name":"t"},[]]]]]],[{"Operator":"*"},[[{"Operator":"*"},[[{"Name":"t"},[]],[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Name":"t"},[]]]]]],[{"Call":"mix"},[[{"Name":"leave"},[]],[{"Operator":"-"},[[{"Name":"arrive"},[]]]],[{"Name":"t"},[]]]]]]]],"body":[]}]},
{"comment":"Makes level steps, `count` to a unit. The slope between two takes up the share `smoothness` of a step.","name":"terrace","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["value",{"Vector":["F32",1]}],["count",{"Vector":["F32",1]}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Let":"below"},"value":[{"Call":"floor"},[[{"Operator":"*"},[[{"Name":"value"},[]],[{"Name":"count"},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Operator":"+"},[[{"Name":"below"},[]],[{"Call":"cubic"},[[{"Call":"saturate"},[[{"Operator":"+"},[[{"Operator":"/"},[[{"Operator":"-"},[[{"Operator":"-"},[[{"Operator":"*"},[[{"Name":"value"},[]],[{"Name":"count"},[]]]],[{"Name":"below"},[]]]],[{"Literal":["F32","0.5"]},[]]]],[{"Name":"smoothness"},[]]]],[{"Literal":["F32","0.5"]},[]]]]]]]]]],[{"Name":"count"},[]]]],"body":[]}]},
{"comment":"Multiplies a level by its layer's weight.","name":"weighted","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["level",{"Vector":["F32",1]}],["weight",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Name":"level"},[]],[{"Name":"weight"},[]]]],"body":[]}]},
{"comment":"Joins a layer to the result of those before it.","name":"combine","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["how",{"Vector":["U32",1]}],["so_far",{"Vector":["F32",1]}],["level",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"how"},[]],[{"Name":"MULTIPLY"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Name":"so_far"},[]],[{"Name":"level"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"how"},[]],[{"Name":"SUBTRACT"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Name":"so_far"},[]],[{"Name":"level"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"how"},[]],[{"Name":"MIN"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"min"},[[{"Name":"so_far"},[]],[{"Name":"level"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"how"},[]],[{"Name":"MAX"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"max"},[[{"Name":"so_far"},[]],[{"Name":"level"},[]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"how"},[]],[{"Name":"REMAP"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"map_range"},[[{"Name":"so_far"},[]],[{"Name":"level"},[]],[{"Literal":["F32","1.0"]},[]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"so_far"},[]],[{"Name":"level"},[]]]],"body":[]}]},
{"comment":"The share of a recipe's values that lie below this one, and in one straight piece of the curve\nthat equalises them.","name":"share_below","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["value",{"Vector":["F32",1]}],["start",{"Vector":["F32",1]}],["steepness",{"Vector":["F32",1]}],["rise",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"clamp"},[[{"Operator":"*"},[[{"Operator":"-"},[[{"Name":"value"},[]],[{"Name":"start"},[]]]],[{"Name":"steepness"},[]]]],[{"Literal":["F32","0.0"]},[]],[{"Name":"rise"},[]]]],"body":[]}]},
{"comment":"The weighted mean of their absolute values.","name":"TURBULENCE","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","1"]},[]],"body":[]}]},
{"comment":"A mask: 1 at the centre, and 0 from one cell away.","name":"RADIAL","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","0"]},[]],"body":[]}]},
{"comment":"A mask: 0 up to x = 0, and 1 from x = 1.","name":"LINEAR","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","1"]},[]],"body":[]}]},
{"comment":"A wave along x.","name":"BANDS","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","2"]},[]],"body":[]}]},
{"comment":"A wave that spreads from the z axis.","name":"RINGS","kind":"Constant","inputs":[],"body":[{"comment":"","action":"Return","value":[{"Literal":["U32","3"]},[]],"body":[]}]},
{"comment":"How much further from the centre a point gets as it moves. Subtracting the two distances would\nleave no precision far from the centre.","name":"distance_gained","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["start",{"Vector":["F32",2]}],["moved",{"Vector":["F32",2]}]],"body":[{"comment":"","action":{"Let":"end"},"value":[{"Operator":"+"},[[{"Name":"start"},[]],[{"Name":"moved"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Operator":"/"},[[{"Call":"dot"},[[{"Operator":"+"},[[{"Name":"start"},[]],[{"Name":"end"},[]]]],[{"Name":"moved"},[]]]],[{"Operator":"+"},[[{"Operator":"+"},[[{"Call":"sqrt"},[[{"Call":"dot"},[[{"Name":"start"},[]],[{"Name":"start"},[]]]]]],[{"Call":"sqrt"},[[{"Call":"dot"},[[{"Name":"end"},[]],[{"Name":"end"},[]]]]]]]],[{"Literal":["F32","1e-20"]},[]]]]]],"body":[]}]},
{"comment":"A mask's level or a wave's phase, at the point `start + moved`. At `start`, the phase is `phase`.","name":"pattern_at","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["pattern",{"Vector":["U32",1]}],["start",{"Vector":["F32",3]}],["phase",{"Vector":["F32",1]}],["moved",{"Vector":["F32",3]}]],"body":[{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"pattern"},[]],[{"Name":"BANDS"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"phase"},[]],[{"Member":"x"},[[{"Name":"moved"},[]]]]]],"body":[]}]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"pattern"},[]],[{"Name":"RINGS"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Operator":"+"},[[{"Name":"phase"},[]],[{"Call":"distance_gained"},[[{"Member":"xy"},[[{"Name":"start"},[]]]],[{"Member":"xy"},[[{"Name":"moved"},[]]]]]]]],"body":[]}]},{"comment":"","action":{"Let":"q"},"value":[{"Operator":"+"},[[{"Name":"start"},[]],[{"Name":"moved"},[]]]],"body":[]},{"comment":"","action":"If","value":[{"Operator":"=="},[[{"Name":"pattern"},[]],[{"Name":"LINEAR"},[]]]],"body":[{"comment":"","action":"Return","value":[{"Call":"saturate"},[[{"Member":"x"},[[{"Name":"q"},[]]]]]],"body":[]}]},{"comment":"","action":"Return","value":[{"Call":"saturate"},[[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]],[{"Call":"sqrt"},[[{"Call":"dot"},[[{"Name":"q"},[]],[{"Name":"q"},[]]]]]]]]]],"body":[]}]},
{"comment":"Simplex noise at p. It lies from -1 to 1, and its corners are 0.82 apart.","name":"simplex_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"skewed"},"value":[{"Call":"skew_2d"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"skewed"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"simplex_noise_2d"},[[{"Construct":{"Vector":["I32",2]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"skewed"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_2D"},[]]]]]],"body":[]}]},
{"comment":"Simplex noise at p. It lies from -1 to 1, and its corners are 0.87 apart.","name":"simplex_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"skewed"},"value":[{"Call":"skew_3d"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"skewed"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"simplex_noise_3d"},[[{"Construct":{"Vector":["I32",3]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"skewed"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_3D"},[]]]]]],"body":[]}]},
{"comment":"Value noise at p, in cells. It lies from -1 to 1.","name":"value_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"value_noise_2d"},[[{"Construct":{"Vector":["I32",2]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"p"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_2D"},[]]]]]],"body":[]}]},
{"comment":"Value noise at p, in cells. It lies from -1 to 1.","name":"value_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":{"Let":"corner"},"value":[{"Call":"floor"},[[{"Name":"p"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Member":"value"},[[{"Call":"value_noise_3d"},[[{"Construct":{"Vector":["I32",3]}},[[{"Name":"corner"},[]]]],[{"Operator":"-"},[[{"Name":"p"},[]],[{"Name":"corner"},[]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_3D"},[]]]]]],"body":[]}]},
{"comment":"A smooth wave from 0 at whole numbers to 1 halfway between them.","name":"sine_wave","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["phase",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Literal":["F32","0.5"]},[]],[{"Operator":"*"},[[{"Literal":["F32","0.5"]},[]],[{"Call":"cosine_of_turns"},[[{"Name":"phase"},[]]]]]]]],"body":[]}]},
{"comment":"Straight lines from 0 at whole numbers to 1 halfway between them.","name":"triangle_wave","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["phase",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"*"},[[{"Literal":["F32","2.0"]},[]],[{"Call":"abs"},[[{"Operator":"-"},[[{"Name":"phase"},[]],[{"Call":"floor"},[[{"Operator":"+"},[[{"Name":"phase"},[]],[{"Literal":["F32","0.5"]},[]]]]]]]]]]]],"body":[]}]},
{"comment":"Rises from 0 to 1, and drops back at each whole number.","name":"saw_wave","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["phase",{"Vector":["F32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Operator":"-"},[[{"Name":"phase"},[]],[{"Call":"floor"},[[{"Name":"phase"},[]]]]]],"body":[]}]},
{"comment":"White noise at p, in cells. It is spread evenly from -1 to 1.","name":"white_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",2]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"white_noise_2d"},[[{"Construct":{"Vector":["I32",2]}},[[{"Call":"floor"},[[{"Name":"p"},[]]]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_2D"},[]]]],"body":[]}]},
{"comment":"White noise at p, in cells. It is spread evenly from -1 to 1.","name":"white_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["p",{"Vector":["F32",3]}],["seed",{"Vector":["U32",1]}]],"body":[{"comment":"","action":"Return","value":[{"Call":"white_noise_3d"},[[{"Construct":{"Vector":["I32",3]}},[[{"Call":"floor"},[[{"Name":"p"},[]]]]]],[{"Call":"salt_of"},[[{"Name":"seed"},[]]]],[{"Name":"NO_TILING_3D"},[]]]],"body":[]}]},
{"comment":"Visits five cells in a column.","name":"visit_column_2d","kind":{"Function":{"Struct":"Nearest2"}},"inputs":[["nearest",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}],["x",{"Vector":["I32",1]}]],"body":[{"comment":"","action":{"Let":"top"},"value":[{"Call":"visit_2d"},[[{"Call":"visit_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"x"},[]],[{"Operator":"-"},[[{"Literal":["I32","2"]},[]]]]]]]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"x"},[]],[{"Operator":"-"},[[{"Literal":["I32","1"]},[]]]]]]]],"body":[]},{"comment":"","action":{"Let":"middle"},"value":[{"Call":"visit_2d"},[[{"Name":"top"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"x"},[]],[{"Literal":["I32","0"]},[]]]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"visit_2d"},[[{"Call":"visit_2d"},[[{"Name":"middle"},[]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"x"},[]],[{"Literal":["I32","1"]},[]]]]]],[{"Name":"search"},[]],[{"Construct":{"Vector":["I32",2]}},[[{"Name":"x"},[]],[{"Literal":["I32","2"]},[]]]]]],"body":[]}]},
{"comment":"Visits the sixteen cells that are two steps away.","name":"visit_second_ring_2d","kind":{"Function":{"Struct":"Nearest2"}},"inputs":[["nearest",{"Struct":"Nearest2"}],["search",{"Struct":"Search2"}]],"body":[{"comment":"","action":{"Let":"rows"},"value":[{"Call":"visit_row_2d"},[[{"Call":"visit_row_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]],[{"Operator":"-"},[[{"Literal":["I32","2"]},[]]]]]],[{"Name":"search"},[]],[{"Literal":["I32","2"]},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"visit_column_2d"},[[{"Call":"visit_column_2d"},[[{"Name":"rows"},[]],[{"Name":"search"},[]],[{"Operator":"-"},[[{"Literal":["I32","2"]},[]]]]]],[{"Name":"search"},[]],[{"Literal":["I32","2"]},[]]]],"body":[]}]},
{"comment":"Cellular noise, or -1 at the few points where the nearby cells do not settle it.","name":"cellular_nearby_2d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["cell",{"Vector":["I32",2]}],["f",{"Vector":["F32",2]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling2"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Var":"search"},"value":[{"Construct":{"Struct":"Search2"}},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]],[{"Literal":["Bool","false"]},[]]]],"body":[]},{"comment":"","action":{"Var":"nearest"},"value":[{"Call":"visit_near_2d"},[[{"Name":"NOTHING_NEAR_2D"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":{"Var":"is_unsure"},"value":[{"Call":"ring_matters_2d"},[[{"Literal":["I32","2"]},[]],[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":"If","value":[{"Call":"needs_borders"},[[{"Name":"cellular"},[]]]],"body":[{"comment":"","action":{"Assign":[[{"Member":"finds_border"},[[{"Name":"search"},[]]]],"="]},"value":[{"Literal":["Bool","true"]},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Member":"four"},[[{"Name":"nearest"},[]]]],"="]},"value":[{"Name":"NO_DISTANCES"},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"visit_near_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"A smooth border would be unsure at too many points.","action":{"Let":"looks_further"},"value":[{"Operator":"=="},[[{"Member":"result"},[[{"Name":"cellular"},[]]]],[{"Name":"SMOOTH_BORDER"},[]]]],"body":[]},{"comment":"","action":"If","value":[{"Name":"looks_further"},[]],"body":[{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"visit_second_ring_2d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]}]},{"comment":"","action":{"Assign":[[{"Name":"is_unsure"},[]],"|="]},"value":[{"Call":"ring_matters_2d"},[[{"Call":"select"},[[{"Literal":["I32","2"]},[]],[{"Literal":["I32","3"]},[]],[{"Name":"looks_further"},[]]]],[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]}]},{"comment":"","action":{"Let":"value"},"value":[{"Call":"cellular_result"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"select"},[[{"Name":"value"},[]],[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]]]],[{"Name":"is_unsure"},[]]]],"body":[]}]},
{"comment":"Cellular noise, or -1 at the few points where the nearby cells do not settle it.","name":"cellular_nearby_3d","kind":{"Function":{"Vector":["F32",1]}},"inputs":[["cell",{"Vector":["I32",3]}],["f",{"Vector":["F32",3]}],["salt",{"Vector":["U32",1]}],["tiling",{"Struct":"Tiling3"}],["cellular",{"Struct":"Cellular"}],["smoothness",{"Vector":["F32",1]}]],"body":[{"comment":"","action":{"Var":"search"},"value":[{"Construct":{"Struct":"Search3"}},[[{"Name":"cell"},[]],[{"Name":"f"},[]],[{"Name":"salt"},[]],[{"Name":"tiling"},[]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]],[{"Literal":["Bool","false"]},[]]]],"body":[]},{"comment":"","action":{"Var":"nearest"},"value":[{"Call":"visit_near_3d"},[[{"Name":"NOTHING_NEAR_3D"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":{"Var":"is_unsure"},"value":[{"Call":"ring_matters_3d"},[[{"Literal":["I32","2"]},[]],[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":"If","value":[{"Call":"needs_borders"},[[{"Name":"cellular"},[]]]],"body":[{"comment":"","action":{"Assign":[[{"Member":"finds_border"},[[{"Name":"search"},[]]]],"="]},"value":[{"Literal":["Bool","true"]},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Member":"four"},[[{"Name":"nearest"},[]]]],"="]},"value":[{"Name":"NO_DISTANCES"},[]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"nearest"},[]],"="]},"value":[{"Call":"visit_near_3d"},[[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]},{"comment":"","action":{"Assign":[[{"Name":"is_unsure"},[]],"|="]},"value":[{"Call":"ring_matters_3d"},[[{"Literal":["I32","2"]},[]],[{"Name":"nearest"},[]],[{"Name":"search"},[]]]],"body":[]}]},{"comment":"","action":{"Let":"value"},"value":[{"Call":"cellular_result"},[[{"Member":"f1"},[[{"Name":"nearest"},[]]]],[{"Member":"f2"},[[{"Name":"nearest"},[]]]],[{"Member":"border"},[[{"Name":"nearest"},[]]]],[{"Member":"hash"},[[{"Name":"nearest"},[]]]],[{"Member":"four"},[[{"Name":"nearest"},[]]]],[{"Name":"cellular"},[]],[{"Name":"smoothness"},[]]]],"body":[]},{"comment":"","action":"Return","value":[{"Call":"select"},[[{"Name":"value"},[]],[{"Operator":"-"},[[{"Literal":["F32","1.0"]},[]]]],[{"Name":"is_unsure"},[]]]],"body":[]}]}
]"#;
