// What is translated to Rust.

import noisebook::noise::{any, cellular, hash, lattice, octaves, recipe::{steps, tables}, simplex};

// Cellular noise with no loop in it, so that many points can go at once. It is negative at the
// few points where the nearby cells do not settle the answer.
fn cellular_nearby(place: lattice::Place, cells: cellular::Cellular) -> f32 {
    var search = cellular::Search(place, cells, false);
    var found = cellular::visit_near(cellular::nothing_found(), search);
    var is_unsure = cellular::could_matter(2, found, search);
    if cells.output == cellular::BORDER {
        search.for_border = true;
        found = cellular::visit_near(found, search);
        is_unsure |= cellular::could_matter(2, found, search);
    }
    return select(cellular::output_of(found, cells), -1.0, is_unsure);
}

// Linking keeps only what is mentioned.
fn also_keep(
    place: lattice::Place, octave: tables::Octave, style: tables::Style, tuning: tables::Tuning,
    sum: octaves::Sum, cells: cellular::Cellular,
) {
    let salt = hash::next_salt(hash::salt_of(octaves::TURBULENCE + tables::ADD + tables::PIECES));
    _ = steps::octave_slope(octave, any::noise_at(steps::field_salt(salt, 0u, 0u), cells, place));
    _ = octaves::add_octave(sum, 0u, steps::level_of(0.0, style, tuning), tuning.bounds, 0.0);
    _ = steps::kept_within(steps::combined(0.0, steps::share_below(0.0, octaves::SHIFT), 0u), tuning.bounds);
    _ = simplex::skew(octaves::turn(octaves::SHIFT, true), true);
}
