// Cellular noise (Worley, 1996): distances to feature points, one at random in each cell.
//
// It is exact at any jitter. After the cells that touch the point's own, it searches further rings
// for as long as one of their feature points could change the answer. That is seldom.

import package::noise::hash::{SPREADERS, salt_of};
import package::noise::search_2d::{NOTHING_NEAR_2D, Search2, search_2d};
import package::noise::search_3d::{NOTHING_NEAR_3D, Search3, search_3d};
import package::noise::smoothing::{Four, smooth_limit, smooth_minimum};
import package::noise::tiling::{NO_TILING_2D, NO_TILING_3D, Tiling2, Tiling3};

// The distance to the nearest feature point.
const F1 = 0u;
// The distance to the second nearest feature point.
const F2 = 1u;
// The distance to the second nearest feature point, less that to the nearest.
const F2_LESS_F1 = 2u;
// The distance to the edge of the nearest feature point's region. It needs the Euclidean metric.
const BORDER = 3u;
// A random number from 0 to 1 for the nearest feature point's region.
const ID = 4u;
// F1, with its creases rounded off.
const SMOOTH_F1 = 5u;
// The distance to the edge, with each region's corners rounded off. It needs the Euclidean metric.
const SMOOTH_BORDER = 6u;

// The width of that rounding, in cells, unless a recipe gives another.
const SMOOTHNESS = 0.3;

// Distance in a straight line.
const EUCLIDEAN = 0u;
// The sum of the distances along the axes.
const MANHATTAN = 1u;
// The greatest of the distances along the axes.
const CHEBYSHEV = 2u;

// What to return, how to measure distance, and how far a feature point may be from the middle of
// its cell: from a jitter of 0 for not at all, to 1 for anywhere in it.
struct Cellular {
    result: u32,
    metric: u32,
    jitter: f32,
}

// Further than any search goes.
const FAR = 1e37;

// The four least distances, before any has been found.
const NO_DISTANCES = Four(FAR, FAR, FAR, FAR);

// No feature point beyond this ring can matter. The limit ends the search at a point that is NaN.
const LAST_RING = 7;

// The side of a cell in the search's units. In them a hash, as it stands, is a feature point's
// offset, which saves a multiplication. A jitter of 0 becomes 2^-26, which is too small to see.
fn cell_side(jitter: f32) -> f32 {
    return 4294967296.0 / max(jitter, 1.0 / 67108864.0);
}

// The distance, given its measure. The search leaves Euclidean distances squared.
fn distance_of(measure: f32, metric: u32) -> f32 {
    return select(measure, sqrt(measure), metric == EUCLIDEAN);
}

// Whether the search takes a second pass, for the borders with the nearest feature point.
fn needs_borders(cellular: Cellular) -> bool {
    return (cellular.result == BORDER) | (cellular.result == SMOOTH_BORDER);
}

// The distances, given their measures.
fn distances_of(four: Four, metric: u32) -> Four {
    return Four(
        distance_of(four.least, metric), distance_of(four.second, metric),
        distance_of(four.third, metric), distance_of(four.fourth, metric),
    );
}

// Whether a feature point this far away along one axis could still change the result.
fn could_matter(
    gap: f32, f1: f32, f2: f32, border: f32, four: Four, cellular: Cellular, smoothness: f32,
    finds_border: bool,
) -> bool {
    let least = gap * cell_side(cellular.jitter);
    let width = smoothness * cell_side(cellular.jitter);
    if cellular.result == SMOOTH_F1 { return least < smooth_limit(distances_of(four, cellular.metric), width); }
    if finds_border & (cellular.result == SMOOTH_BORDER) { return least < sqrt(f1) + 2.0 * smooth_limit(four, width); }
    if finds_border { return least < sqrt(f1) + 2.0 * border; }
    let needs_f2 = (cellular.result == F2) | (cellular.result == F2_LESS_F1);
    return select(least, least * least, cellular.metric == EUCLIDEAN) < select(f1, f2, needs_f2);
}

// What the noise returns, from what the search found.
fn cellular_result(
    f1: f32, f2: f32, border: f32, hash: u32, four: Four, cellular: Cellular, smoothness: f32,
) -> f32 {
    let to_cells = 1.0 / cell_side(cellular.jitter);
    let width = smoothness * cell_side(cellular.jitter);
    if cellular.result == SMOOTH_F1 { return smooth_minimum(distances_of(four, cellular.metric), width) * to_cells; }
    if cellular.result == SMOOTH_BORDER { return smooth_minimum(four, width) * to_cells; }
    if cellular.result == ID { return f32((hash * SPREADERS.z) >> 8u) * (1.0 / 16777216.0); }
    if cellular.result == BORDER { return max(border, 0.0) * to_cells; }
    if cellular.result == F1 { return distance_of(f1, cellular.metric) * to_cells; }
    var measured = distance_of(f2, cellular.metric);
    if cellular.result == F2_LESS_F1 { measured -= distance_of(f1, cellular.metric); }
    return measured * to_cells;
}

// Cellular (Worley) noise at the fraction f of the way across a cell. Distances are in cells.
fn cellular_noise_2d(
    cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32,
) -> f32 {
    var search = Search2(cell, f, salt, tiling, cellular, smoothness, false);
    var nearest = search_2d(NOTHING_NEAR_2D, search);
    if needs_borders(cellular) {
        // The borders are those with the nearest feature point, so they take a second pass.
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = search_2d(nearest, search);
    }
    return cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
}

// Cellular (Worley) noise at the fraction f of the way across a cell. Distances are in cells.
fn cellular_noise_3d(
    cell: vec3i, f: vec3f, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32,
) -> f32 {
    var search = Search3(cell, f, salt, tiling, cellular, smoothness, false);
    var nearest = search_3d(NOTHING_NEAR_3D, search);
    if needs_borders(cellular) {
        // The borders are those with the nearest feature point, so they take a second pass.
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = search_3d(nearest, search);
    }
    return cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
}

// Cellular noise at p, in cells. Its settings are, for example, F1, EUCLIDEAN and a jitter of 1.
fn cellular_2d(p: vec2f, seed: u32, cellular: Cellular) -> f32 {
    let corner = floor(p);
    return cellular_noise_2d(vec2i(corner), p - corner, salt_of(seed), NO_TILING_2D, cellular, SMOOTHNESS);
}

// Cellular noise at p, in cells. Its settings are, for example, F1, EUCLIDEAN and a jitter of 1.
fn cellular_3d(p: vec3f, seed: u32, cellular: Cellular) -> f32 {
    let corner = floor(p);
    return cellular_noise_3d(vec3i(corner), p - corner, salt_of(seed), NO_TILING_3D, cellular, SMOOTHNESS);
}
