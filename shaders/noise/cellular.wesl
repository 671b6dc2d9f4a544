// Cellular noise (Worley, 1996): distances to random sites, one in each cell.
//
// It is exact at any jitter. After the cells that touch the point's own, it searches further rings
// for as long as one of their sites could change the answer. That is seldom.

import package::noise::floats::{greater, lesser};
import package::noise::hash::SPREADERS;
import package::noise::lattice::{Place, bits_of, locate_2d, locate_3d};

// What to return: the distance to the nearest site, to the second, their difference, the distance
// to the edge of the nearest site's region, or a random number from 0 to 1 for that region.
const F1 = 0u;
const F2 = 1u;
const F2_LESS_F1 = 2u;
const BORDER = 3u;
const ID = 4u;

const EUCLIDEAN = 0u;
const MANHATTAN = 1u;
const CHEBYSHEV = 2u;

// Further than any search goes.
const FAR = 1e37;

// No site beyond it can matter. Saying so ends the search at a point that is NaN.
const LAST_RING = 7;

// Stands in for a jitter of 0. It is too small to see, and a power of two, so scaling by it is exact.
const LEAST_JITTER = 1.0 / 67108864.0;

struct Cellular {
    output: u32,
    // BORDER needs EUCLIDEAN.
    metric: u32,
    // From 0, where each site is in the middle of its cell, to 1, where it is anywhere in it.
    jitter: f32,
}

// The side of a cell in the search's units. They are such that a hash, as it stands, is how far
// its site strays, which saves a multiplication for each coordinate of each site.
fn cell_side(cells: Cellular) -> f32 {
    return 4294967296.0 / max(cells.jitter, LEAST_JITTER);
}

// The best so far, in those units. Euclidean distances to sites stay squared until the end.
struct Found {
    first: f32,
    second: f32,
    to_first: vec3f,
    first_bits: u32,
    border: f32,
}

fn nothing_found() -> Found {
    return Found(FAR, FAR, vec3f(0.0, 0.0, 0.0), 0u, FAR);
}

fn measure(v: vec3f, metric: u32) -> f32 {
    let size = abs(v);
    if metric == MANHATTAN { return size.x + size.y + size.z; }
    if metric == CHEBYSHEV { return greater(greater(size.x, size.y), size.z); }
    return dot(v, v);
}

fn as_distance(measured: f32, metric: u32) -> f32 {
    return select(measured, sqrt(measured), metric == EUCLIDEAN);
}

// A first pass finds the nearest two sites. A second may find the nearest border.
struct Search {
    place: Place,
    cells: Cellular,
    for_border: bool,
}

// Takes into account the site of the cell that is `away` from the point's own.
fn visit(found: Found, search: Search, away: vec3i) -> Found {
    let place = search.place;
    let cells = search.cells;
    let bits = bits_of(place.cell + away, place);
    let stray = vec3f(vec3i(vec3u(bits, bits * SPREADERS.x, bits * SPREADERS.y)));
    let side = cell_side(cells);
    let arrow = (vec3f(away) + (0.5 - place.fraction)) * side + stray;
    let to_site = vec3f(arrow.xy, select(0.0, arrow.z, place.is_3d));

    var next = found;
    @if(border) if search.for_border {
        let between = to_site - found.to_first;
        let squared = dot(between, between);
        // The nearest site has no border with itself.
        if squared > 1e-10 * side * side {
            let to_bisector = 0.5 * dot(to_site + found.to_first, between) / sqrt(squared);
            next.border = min(found.border, to_bisector);
        }
        return next;
    }
    let measured = measure(to_site, cells.metric);
    next.second = lesser(found.second, greater(found.first, measured));
    next.first = lesser(found.first, measured);
    if measured < found.first {
        next.to_first = to_site;
        next.first_bits = bits;
    }
    return next;
}

// Three cells in a row, then three rows. Compilers would not always unroll a loop over them.
fn visit_row(start: Found, search: Search, y: i32, z: i32) -> Found {
    let left = visit(start, search, vec3i(-1, y, z));
    return visit(visit(left, search, vec3i(0, y, z)), search, vec3i(1, y, z));
}

fn visit_square(start: Found, search: Search, z: i32) -> Found {
    return visit_row(visit_row(visit_row(start, search, -1, z), search, 0, z), search, 1, z);
}

// A ring is the cells that are the same number of steps away. This is its first, with the number.
fn ring_start(ring: i32, is_3d: bool) -> vec4i {
    return vec4i(-ring, -ring, select(0, -ring, is_3d), ring);
}

fn next_in_ring(at: vec4i, is_3d: bool) -> vec4i {
    let ring = at.w;
    // A row through the inside has only its two ends in the ring.
    let stride = select(2 * ring, 1, max(abs(at.y), abs(at.z)) == ring);
    if at.x < ring { return vec4i(at.x + stride, at.y, at.z, ring); }
    if at.y < ring { return vec4i(-ring, at.y + 1, at.z, ring); }
    if is_3d & (at.z < ring) { return vec4i(-ring, -ring, at.z + 1, ring); }
    return ring_start(ring + 1, is_3d);
}

// The cells that touch the point's own, and that one.
fn visit_near(start: Found, search: Search) -> Found {
    let middle = visit_square(start, search, 0);
    @if(volume) if search.place.is_3d { return visit_square(visit_square(middle, search, -1), search, 1); }
    return middle;
}

// Whether a site in this ring could change the answer.
fn could_matter(ring: i32, found: Found, search: Search) -> bool {
    let cells = search.cells;
    // By any metric, no site of the ring is nearer than `least`.
    let off = abs(search.place.fraction - 0.5);
    let slack = 0.5 * cells.jitter + greater(greater(off.x, off.y), select(0.0, off.z, search.place.is_3d));
    let least = (f32(ring) - slack) * cell_side(cells);
    @if(border) if search.for_border { return least < sqrt(found.first) + 2.0 * found.border; }
    let needs_second = (cells.output == F2) | (cells.output == F2_LESS_F1);
    return measure(vec3f(least, 0.0, 0.0), cells.metric) < select(found.first, found.second, needs_second);
}

fn visit_all(start: Found, search: Search) -> Found {
    var found = visit_near(start, search);
    // One flat loop, since a software adapter makes a pass through every loop, needed or not.
    var at = ring_start(2, search.place.is_3d);
    while (at.w <= LAST_RING) & could_matter(at.w, found, search) {
        found = visit(found, search, at.xyz);
        at = next_in_ring(at, search.place.is_3d);
    }
    return found;
}

fn output_of(found: Found, cells: Cellular) -> f32 {
    if cells.output == ID { return f32((found.first_bits * SPREADERS.z) >> 8u) * (1.0 / 16777216.0); }
    let first = as_distance(found.first, cells.metric);
    var result = first;
    if cells.output != F1 { result = as_distance(found.second, cells.metric); }
    if cells.output == F2_LESS_F1 { result -= first; }
    @if(border) if cells.output == BORDER { result = max(found.border, 0.0); }
    return result * (1.0 / cell_side(cells));
}

fn cellular_at(place: Place, cells: Cellular) -> f32 {
    var found = visit_all(nothing_found(), Search(place, cells, false));
    @if(border) if cells.output == BORDER { found = visit_all(found, Search(place, cells, true)); }
    return output_of(found, cells);
}

// Cellular noise at p. Distances are in cells: `cellular_2d(p, seed, Cellular(F1, EUCLIDEAN, 1.0))`.
fn cellular_2d(p: vec2f, seed: u32, cells: Cellular) -> f32 {
    return cellular_at(locate_2d(p, seed), cells);
}

fn cellular_3d(p: vec3f, seed: u32, cells: Cellular) -> f32 {
    return cellular_at(locate_3d(p, seed), cells);
}
