// Cellular noise with no loop in it, so that the CPU can take many points at once.

import noisebook::noise::cellular::{Cellular, NO_DISTANCES, SMOOTH_BORDER, cellular_result, needs_borders};
import noisebook::noise::search_2d::{
    NOTHING_NEAR_2D, Nearest2, Search2, ring_matters_2d, visit_2d, visit_near_2d, visit_row_2d,
};
import noisebook::noise::search_3d::{NOTHING_NEAR_3D, Search3, ring_matters_3d, visit_near_3d};
import noisebook::noise::tiling::{Tiling2, Tiling3};

// Visits five cells in a column.
fn visit_column_2d(nearest: Nearest2, search: Search2, x: i32) -> Nearest2 {
    let top = visit_2d(visit_2d(nearest, search, vec2i(x, -2)), search, vec2i(x, -1));
    let middle = visit_2d(top, search, vec2i(x, 0));
    return visit_2d(visit_2d(middle, search, vec2i(x, 1)), search, vec2i(x, 2));
}

// Visits the sixteen cells that are two steps away.
fn visit_second_ring_2d(nearest: Nearest2, search: Search2) -> Nearest2 {
    let rows = visit_row_2d(visit_row_2d(nearest, search, -2), search, 2);
    return visit_column_2d(visit_column_2d(rows, search, -2), search, 2);
}

// Cellular noise, or -1 at the few points where the nearby cells do not settle it.
fn cellular_nearby_2d(
    cell: vec2i, f: vec2f, salt: u32, tiling: Tiling2, cellular: Cellular, smoothness: f32,
) -> f32 {
    var search = Search2(cell, f, salt, tiling, cellular, smoothness, false);
    var nearest = visit_near_2d(NOTHING_NEAR_2D, search);
    var is_unsure = ring_matters_2d(2, nearest, search);
    if needs_borders(cellular) {
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = visit_near_2d(nearest, search);
        // A smooth border would be unsure at too many points.
        let looks_further = cellular.result == SMOOTH_BORDER;
        if looks_further { nearest = visit_second_ring_2d(nearest, search); }
        is_unsure |= ring_matters_2d(select(2, 3, looks_further), nearest, search);
    }
    let value = cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
    return select(value, -1.0, is_unsure);
}

// Cellular noise, or -1 at the few points where the nearby cells do not settle it.
fn cellular_nearby_3d(
    cell: vec3i, f: vec3f, salt: u32, tiling: Tiling3, cellular: Cellular, smoothness: f32,
) -> f32 {
    var search = Search3(cell, f, salt, tiling, cellular, smoothness, false);
    var nearest = visit_near_3d(NOTHING_NEAR_3D, search);
    var is_unsure = ring_matters_3d(2, nearest, search);
    if needs_borders(cellular) {
        search.finds_border = true;
        nearest.four = NO_DISTANCES;
        nearest = visit_near_3d(nearest, search);
        is_unsure |= ring_matters_3d(2, nearest, search);
    }
    let value = cellular_result(nearest.f1, nearest.f2, nearest.border, nearest.hash, nearest.four, cellular, smoothness);
    return select(value, -1.0, is_unsure);
}
