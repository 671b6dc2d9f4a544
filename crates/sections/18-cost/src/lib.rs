//! What each noise costs: counted, and measured.

mod charts;
mod record;

use lesson::{Lab, Result, Section, bits, integer, measured, number, panels, plot, scene};

/// The noises of `thirteen.wesl`, in its order, each with its estimated cost in hashes.
pub const NOISES: [(&str, u32); 13] = [
    ("Hash", 1),
    ("Value", 5),
    ("Periodic", 5),
    ("Simplex", 8),
    ("Gradient", 10),
    ("Curl", 20),
    ("F1", 23),
    ("F2 − F1", 24),
    ("fBm", 25),
    ("Turbulence", 26),
    ("Ridged", 27),
    ("Hybrid", 28),
    ("Warp", 75),
];

/// The baseline that the others are compared with: value noise. The hash is too fast to time well.
pub const BASELINE: usize = 1;

/// The benchmark's name for the rows that compare each noise with the baseline.
pub const BESIDE_BASELINE: &str = "lessons' noises";

/// Its name for the rows that compare the library with the lessons.
pub const BESIDE_LIBRARY: &str = "library and lessons";

/// The section's figures and checks.
pub fn section() -> Section {
    let gallery = NOISES
        .iter()
        .zip(0..)
        .map(|((name, _), kind)| scene("gallery").set("kind", kind).label(*name));
    let early = [
        scene("early").set("show_work", false).hide(&["side"]).label("Land or sea"),
        scene("early").label("Work for each pixel"),
        scene("early").set("side", 8).label("Work in groups of 8 × 8"),
    ];
    // Most of the thirteen have a value here that an earlier section worked out.
    let at_q = |name, kind: u32, expected| number(name, format!("noise({kind}, Q).x"), expected);

    Section::new("18-cost")
        .figure(panels("gallery", gallery).columns(5).size(200, 200))
        .figure(plot("costs", charts::costs))
        .figure(panels("early", early).size(240, 240))
        .figure(plot("wave", charts::wave))
        .figure(plot("library", charts::library))
        .checks([
            at_q("hash", 0, 0.318074),
            at_q("value", 1, 0.680178),
            number("periodic", "noise(2, vec2f(-0.25, 7.5)).x", 0.2224715),
            at_q("simplex", 3, 0.5 - 0.5 * 0.1758856),
            at_q("gradient", 4, 0.7114653),
            at_q("curl", 5, 0.7922331),
            at_q("f1", 6, 1.0 - 0.31029),
            at_q("f2_minus_f1", 7, 1.3241843),
            at_q("fbm", 8, 0.64161).through_trig(),
            at_q("turbulence", 9, 0.28321).through_trig(),
            at_q("ridged", 10, 0.53193).through_trig(),
            at_q("hybrid", 11, 0.665927).through_trig(),
            at_q("warp", 12, 0.60158).through_trig(),
            number("sum_1", "sum_of(1)", 0.35106),
            number("sum_2", "sum_of(2)", 0.492444).through_trig(),
            number("sum_3", "sum_of(3)", 0.586464).through_trig(),
            integer("octaves_needed", "land_test(Q, 0.5).octaves", 3),
            measured("changed", 0.0..=0.0, |lab| {
                let differs = "land_test(q, 0.5).is_land != (value_fbm(q) > 0.5)";
                Ok(lab.field(differs, 3.0..7.0, 240)?.mean())
            }),
            measured("wave_error", 0.0555..=0.0565, |lab| {
                let errors = lab.curve("abs(cheap_sine(x) - sin(0.5 * TAU * x))", -1.0..1.0)?;
                Ok(errors.into_iter().map(|(_, error)| error).fold(0.0, f64::max))
            }),
            bits("hash_a", "hash_at(0)", 0x1ead_1b54),
            number("angle_a", "f32(i32(hash_at(0))) / HALF_TURN", 0.239658),
            number("gradient_x", "gradient_at(0).x", 0.770257),
            number("gradient_y", "gradient_at(0).y", 0.728888),
            number("dot_a", "dot_at(0)", 0.557008),
            number("dot_b", "dot_at(1)", -0.146898),
            number("dot_c", "dot_at(2)", 0.162885),
            number("dot_d", "dot_at(3)", -0.656918),
            number("interpolated", "interpolated()", 0.281083),
            number("kernel", "gradient_2d(Q, 0u)", 0.374777),
            measured("alone", 2.95..=3.0, |lab| mean_octaves(lab, 1)),
            measured("together", 3.45..=3.5, |lab| mean_octaves(lab, 8)),
        ])
}

/// The mean number of octaves, if each square group of `side` pixels waits for its slowest pixel.
fn mean_octaves(lab: &Lab, side: u32) -> Result<f64> {
    Ok(lab.cells(&format!("group_octaves(cell * {side}, {side})"), [240 / side; 2])?.mean())
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
