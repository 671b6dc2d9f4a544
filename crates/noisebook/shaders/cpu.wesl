// Cellular noise with no loop in it, so that the CPU can take many points at once.

import noisebook::noise::cellular::{Cellular, NO_DISTANCES, cellular_result, needs_borders};
import noisebook::noise::search_2d::{NOTHING_NEAR_2D, Search2, ring_matters_2d, visit_near_2d};
import noisebook::noise::search_3d::{NOTHING_NEAR_3D, Search3, ring_matters_3d, visit_near_3d};
import noisebook::noise::tiling::{Tiling2, Tiling3};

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
        is_unsure |= ring_matters_2d(2, nearest, search);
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
