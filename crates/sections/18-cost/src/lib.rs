//! What each noise costs: counted, and measured.

mod charts;
mod record;

use lesson::{Lab, Result, Section, integer, measured, number, panels, plot, scene};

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

/// The one that the others are timed beside: value noise. The hash is too quick to time well.
pub const YARDSTICK: usize = 1;

/// The benchmark's name for the rows that do so.
pub const BESIDE_YARDSTICK: &str = "lessons' noises";

/// Its name for the rows that time the library beside the lessons.
pub const BESIDE_LIBRARY: &str = "library and lessons";

/// The section's figures and checks.
pub fn section() -> Section {
    let gallery = NOISES
        .iter()
        .zip(0..)
        .map(|((name, _), kind)| scene("gallery").set("kind", kind).label(*name));
    let early = [
        scene("early").set("show_work", false).label("Land or sea"),
        scene("early").label("Each pixel"),
        scene("early").set("side", 8).label("Squares of 8"),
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
            at_q("gap", 7, 1.3241843),
            at_q("fbm", 8, 0.64161).through_trig(),
            at_q("turbulence", 9, 0.28321).through_trig(),
            at_q("ridged", 10, 0.53193).through_trig(),
            at_q("hybrid", 11, 0.64723).through_trig(),
            at_q("warp", 12, 0.60158).through_trig(),
            number("sum_1", "sum_of(1)", 0.35106),
            number("sum_2", "sum_of(2)", 0.492444).through_trig(),
            number("sum_3", "sum_of(3)", 0.586464).through_trig(),
            integer("settled", "survey(Q, 0.5).octaves", 3),
            measured("changed", 0.0..=0.0, |lab| {
                let differs = "survey(q, 0.5).is_land != (value_fbm(q) > 0.5)";
                Ok(lab.field(differs, 3.0..7.0, 240)?.mean())
            }),
            measured("wave_error", 0.0555..=0.0565, |lab| {
                let gaps = lab.curve("abs(cheap_sine(x) - sin(TAU * x))", -0.5..0.5)?;
                Ok(gaps.into_iter().map(|(_, gap)| gap).fold(0.0, f64::max))
            }),
            measured("alone", 2.95..=3.0, |lab| mean_octaves(lab, 1)),
            measured("together", 3.45..=3.5, |lab| mean_octaves(lab, 8)),
        ])
}

/// What the average pixel pays, if each square of `side` pixels waits for its slowest.
fn mean_octaves(lab: &Lab, side: u32) -> Result<f64> {
    Ok(lab.cells(&format!("paid(cell * {side}, {side})"), [240 / side; 2])?.mean())
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
