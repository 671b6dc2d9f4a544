// The search of cellular noise, in 2D.

import package::noise::cellular::{
    CHEBYSHEV, Cellular, FAR, LAST_RING, MANHATTAN, NO_DISTANCES, cell_side, could_matter,
};
import package::noise::floats::{fast_max, fast_min};
import package::noise::hash::{SPREADERS, hash_cell_2d};
import package::noise::loops::swung_offset;
import package::noise::smoothing::{Four, with_distance};
import package::noise::tiling::{Tiling2, wrap_2d};

// The point that is being searched from.
struct Search2 {
    cell: vec2i,
    f: vec2f,
    salt: u32,
    tiling: Tiling2,
    cellular: Cellular,
    smoothness: f32,
    finds_border: bool,
}

// The best that a search has found so far.
struct Nearest2 {
    f1: f32,
    f2: f32,
    offset: vec2f,
    hash: u32,
    border: f32,
    four: Four,
}

// What a search starts from.
const NOTHING_NEAR_2D = Nearest2(FAR, FAR, vec2f(0.0), 0u, FAR, NO_DISTANCES);

// An offset's length, or its square for the Euclidean metric.
fn measure_2d(offset: vec2f, metric: u32) -> f32 {
    if metric == MANHATTAN { return abs(offset.x) + abs(offset.y); }
    if metric == CHEBYSHEV { return fast_max(abs(offset.x), abs(offset.y)); }
    return dot(offset, offset);
}

// Takes into account the feature point of the cell that is this many steps away.
fn visit_2d(nearest: Nearest2, search: Search2, away: vec2i) -> Nearest2 {
    let hash = hash_cell_2d(wrap_2d(search.cell + away, search.tiling), search.salt);
    let side = cell_side(search.cellular.jitter);
    let offset = (vec2f(away) + (0.5 - search.f)) * side + vec2f(vec2i(swung_offset(vec2u(hash, hash * SPREADERS.x), search.tiling)));
    if search.finds_border {
        let between = offset - nearest.offset;
        let squared = dot(between, between);
        let to_bisector = 0.5 * dot(offset + nearest.offset, between) / sqrt(squared);
        // The nearest feature point has no border with itself.
        let to_border = select(FAR, to_bisector, squared > 1e-10 * side * side);
        let border = fast_min(nearest.border, to_border);
        let four = with_distance(nearest.four, to_border);
        return Nearest2(nearest.f1, nearest.f2, nearest.offset, nearest.hash, border, four);
    }
    let measure = measure_2d(offset, search.cellular.metric);
    let is_nearest = measure < nearest.f1;
    return Nearest2(
        fast_min(nearest.f1, measure),
        fast_min(nearest.f2, fast_max(nearest.f1, measure)),
        select(nearest.offset, offset, is_nearest),
        select(nearest.hash, hash, is_nearest),
        nearest.border,
        with_distance(nearest.four, measure),
    );
}

// Visits three cells in a row. They are written out, since a compiler might not unroll a loop.
fn visit_row_2d(nearest: Nearest2, search: Search2, y: i32) -> Nearest2 {
    let left = visit_2d(nearest, search, vec2i(-1, y));
    return visit_2d(visit_2d(left, search, vec2i(0, y)), search, vec2i(1, y));
}

// Visits the point's own cell, and the eight that touch it.
fn visit_near_2d(nearest: Nearest2, search: Search2) -> Nearest2 {
    return visit_row_2d(visit_row_2d(visit_row_2d(nearest, search, -1), search, 0), search, 1);
}

// Whether a feature point in the ring this many cells away could change the result.
fn ring_matters_2d(ring: i32, nearest: Nearest2, search: Search2) -> bool {
    let from_middle = abs(search.f - 0.5);
    let gap = f32(ring) - (0.5 * search.cellular.jitter + fast_max(from_middle.x, from_middle.y));
    return could_matter(
        gap, nearest.f1, nearest.f2, nearest.border, nearest.four, search.cellular, search.smoothness,
        search.finds_border,
    );
}

// The next cell of a spiral that winds clockwise through one ring after another. z counts the rings.
fn next_in_spiral(at: vec3i) -> vec3i {
    let down_or_left = at - select(vec3i(0, 1, 0), vec3i(1, 0, 0), at.y == -at.z);
    let right = vec3i(at.x + 1, at.y, max(at.x + 1, at.z));
    let up_or_right = select(at + vec3i(0, 1, 0), right, at.y == at.z);
    return select(up_or_right, down_or_left, at.x > at.y);
}

// Visits the nearby cells, and then any further ones that could matter.
fn search_2d(start: Nearest2, search: Search2) -> Nearest2 {
    var nearest = visit_near_2d(start, search);
    // This is one flat loop, since a software adapter makes a pass through every loop, needed or not.
    var at = vec3i(2, 1, 2);
    while (at.z <= LAST_RING) & ring_matters_2d(at.z, nearest, search) {
        nearest = visit_2d(nearest, search, at.xy);
        at = next_in_spiral(at);
    }
    return nearest;
}
