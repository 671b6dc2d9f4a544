// Noise tiles when the numbers of its cells wrap round before they are hashed. A 2D noise can also
// repeat in time, as `loops` explains.

import package::noise::floats::round_to_int;

// Whether a noise tiles, and after how many cells on each axis. A period of 0 leaves an axis alone.
struct Tiling2 {
    tiles: bool,
    period: vec2i,
    loops: bool,
    time: u32,
    most_turns: u32,
}

// Whether a noise tiles, and after how many cells on each axis. A period of 0 leaves an axis alone.
struct Tiling3 {
    tiles: bool,
    period: vec3i,
}

const NO_TILING_2D = Tiling2(false, vec2i(0), false, 0u, 0u);
const NO_TILING_3D = Tiling3(false, vec3i(0));

// A cell's number modulo the period, within 2^22 periods of 0. Integer division is slow, so a float
// finds the nearest multiple.
fn wrap_axis(cell: i32, period: i32) -> i32 {
    let rest = cell - period * round_to_int(f32(cell) * (1.0 / f32(max(period, 1))));
    // As an unsigned number, a negative rest is the larger of the two.
    return i32(min(u32(rest), u32(rest + period)));
}

// The same cell in the first tile.
fn wrap_2d(cell: vec2i, tiling: Tiling2) -> vec2i {
    if !tiling.tiles { return cell; }
    return vec2i(wrap_axis(cell.x, tiling.period.x), wrap_axis(cell.y, tiling.period.y));
}

// The same cell in the first tile.
fn wrap_3d(cell: vec3i, tiling: Tiling3) -> vec3i {
    if !tiling.tiles { return cell; }
    let x = wrap_axis(cell.x, tiling.period.x);
    let y = wrap_axis(cell.y, tiling.period.y);
    return vec3i(x, y, wrap_axis(cell.z, tiling.period.z));
}

// The number after that of a cell in the first tile.
fn next_on_axis(cell: i32, period: i32) -> i32 {
    return select(cell + 1, 0, cell + 1 == period);
}

// The far corner of a cell in the first tile.
fn far_corner_2d(cell: vec2i, tiling: Tiling2) -> vec2i {
    if !tiling.tiles { return cell + 1; }
    return vec2i(next_on_axis(cell.x, tiling.period.x), next_on_axis(cell.y, tiling.period.y));
}

// The far corner of a cell in the first tile.
fn far_corner_3d(cell: vec3i, tiling: Tiling3) -> vec3i {
    if !tiling.tiles { return cell + 1; }
    let x = next_on_axis(cell.x, tiling.period.x);
    let y = next_on_axis(cell.y, tiling.period.y);
    return vec3i(x, y, next_on_axis(cell.z, tiling.period.z));
}
