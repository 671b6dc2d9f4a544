// The search of cellular noise, in 3D.

import package::noise::cellular::{
    CHEBYSHEV, Cellular, FAR, LAST_RING, MANHATTAN, NO_DISTANCES, cell_side, could_matter,
};
import package::noise::floats::{fast_max, fast_min};
import package::noise::hash::{SPREADERS, hash_cell_3d};
import package::noise::smoothing::{Four, with_distance};
import package::noise::tiling::{Tiling3, wrap_3d};

// The point that is being searched from.
struct Search3 {
    cell: vec3i,
    f: vec3f,
    salt: u32,
    tiling: Tiling3,
    cellular: Cellular,
    smoothness: f32,
    finds_border: bool,
}

// The best that a search has found so far.
struct Nearest3 {
    f1: f32,
    f2: f32,
    offset: vec3f,
    hash: u32,
    border: f32,
    four: Four,
}

// What a search starts from.
const NOTHING_NEAR_3D = Nearest3(FAR, FAR, vec3f(0.0), 0u, FAR, NO_DISTANCES);

// An offset's length, or its square for the Euclidean metric.
fn measure_3d(offset: vec3f, metric: u32) -> f32 {
    if metric == MANHATTAN { return abs(offset.x) + abs(offset.y) + abs(offset.z); }
    if metric == CHEBYSHEV { return fast_max(fast_max(abs(offset.x), abs(offset.y)), abs(offset.z)); }
    return dot(offset, offset);
}

// Takes into account the feature point of the cell that is this many steps away.
fn visit_3d(nearest: Nearest3, search: Search3, away: vec3i) -> Nearest3 {
    let hash = hash_cell_3d(wrap_3d(search.cell + away, search.tiling), search.salt);
    let side = cell_side(search.cellular.jitter);
    let offset = (vec3f(away) + (0.5 - search.f)) * side + vec3f(vec3i(vec3u(hash, hash * SPREADERS.x, hash * SPREADERS.y)));
    if search.finds_border {
        let between = offset - nearest.offset;
        let squared = dot(between, between);
        let to_bisector = 0.5 * dot(offset + nearest.offset, between) / sqrt(squared);
        // The nearest feature point has no border with itself.
        let to_border = select(FAR, to_bisector, squared > 1e-10 * side * side);
        let border = fast_min(nearest.border, to_border);
        let four = with_distance(nearest.four, to_border);
        return Nearest3(nearest.f1, nearest.f2, nearest.offset, nearest.hash, border, four);
    }
    let measure = measure_3d(offset, search.cellular.metric);
    let is_nearest = measure < nearest.f1;
    return Nearest3(
        fast_min(nearest.f1, measure),
        fast_min(nearest.f2, fast_max(nearest.f1, measure)),
        select(nearest.offset, offset, is_nearest),
        select(nearest.hash, hash, is_nearest),
        nearest.border,
        with_distance(nearest.four, measure),
    );
}

// Visits three cells in a row. They are written out, since a compiler might not unroll a loop.
fn visit_row_3d(nearest: Nearest3, search: Search3, y: i32, z: i32) -> Nearest3 {
    let left = visit_3d(nearest, search, vec3i(-1, y, z));
    return visit_3d(visit_3d(left, search, vec3i(0, y, z)), search, vec3i(1, y, z));
}

// Visits three rows.
fn visit_square_3d(nearest: Nearest3, search: Search3, z: i32) -> Nearest3 {
    return visit_row_3d(visit_row_3d(visit_row_3d(nearest, search, -1, z), search, 0, z), search, 1, z);
}

// Visits the point's own cell, and the 26 that touch it.
fn visit_near_3d(nearest: Nearest3, search: Search3) -> Nearest3 {
    return visit_square_3d(visit_square_3d(visit_square_3d(nearest, search, 0), search, -1), search, 1);
}

// Whether a feature point in the ring this many cells away could change the result.
fn ring_matters_3d(ring: i32, nearest: Nearest3, search: Search3) -> bool {
    let from_middle = abs(search.f - 0.5);
    let gap = f32(ring) - (0.5 * search.cellular.jitter + fast_max(fast_max(from_middle.x, from_middle.y), from_middle.z));
    return could_matter(
        gap, nearest.f1, nearest.f2, nearest.border, nearest.four, search.cellular, search.smoothness,
        search.finds_border,
    );
}

// The next cell of a ring, which is a hollow cube, or else the first of the next. w counts the rings.
fn next_in_ring(at: vec4i) -> vec4i {
    let ring = at.w;
    // A row through the inside has only its two ends in the ring.
    let stride = select(2 * ring, 1, max(abs(at.y), abs(at.z)) == ring);
    if at.x < ring { return vec4i(at.x + stride, at.y, at.z, ring); }
    if at.y < ring { return vec4i(-ring, at.y + 1, at.z, ring); }
    if at.z < ring { return vec4i(-ring, -ring, at.z + 1, ring); }
    return vec4i(vec3i(-ring - 1), ring + 1);
}

// Visits the nearby cells, and then any further ones that could matter.
fn search_3d(start: Nearest3, search: Search3) -> Nearest3 {
    var nearest = visit_near_3d(start, search);
    // This is one flat loop, since a software adapter makes a pass through every loop, needed or not.
    var at = vec4i(-2, -2, -2, 2);
    while (at.w <= LAST_RING) & ring_matters_3d(at.w, nearest, search) {
        nearest = visit_3d(nearest, search, at.xyz);
        at = next_in_ring(at);
    }
    return nearest;
}
