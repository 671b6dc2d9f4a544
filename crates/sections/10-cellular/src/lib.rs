//! Cellular noise: the distances to the nearest two of many scattered feature points (sites).

mod plots;

use lesson::{
    Check, Field, Lab, Result, Section, film, measured, number, panels, picture, plot, scene,
};

/// The section's figures and checks.
pub fn section() -> Section {
    let jitters =
        [0.0, 0.5, 1.0].map(|n| scene("jitter").set("jitter", n).label(format!("Jitter {n}")));
    let look = |(name, n): (&str, i32)| {
        let panel = scene("looks").set("look", n).label(name);
        if name == "Lines" { panel } else { panel.hide(&["width"]) }
    };
    let metrics = [("Euclidean", 0), ("Manhattan", 1), ("Chebyshev", 2)]
        .map(|(name, metric)| scene("metrics").set("metric", metric).label(name));
    let reaches = [("Own cell only", 0), ("3 × 3 cells", 1)]
        .map(|(name, reach)| scene("moving").set("reach", reach).label(name));

    Section::new("10-cellular")
        .figure(picture("pool").size(960, 440))
        .figure(plot("line", plots::line))
        .figure(plot("paths", plots::paths))
        .figure(plot("search", plots::search))
        .figure(picture("worley").size(750, 360))
        .figure(plot("distances", plots::distances))
        .figure(panels("metrics", metrics).size(242, 274))
        .figure(panels("jitter", jitters).size(300, 300))
        .figure(film("moving", "moving", [0.0, 1.0, 2.0]).size(320, 320))
        .figure(
            panels("strips", [("F1", 0), ("Lines", 1), ("F2 − F1", 2)].map(look)).size(300, 340),
        )
        .figure(panels("looks", [("1 − F1", 3), ("F2", 4), ("F1²", 5)].map(look)).size(300, 340))
        .figure(film("ripples", "pool", [0.0, 0.5, 1.0]).size(242, 180))
        .figure(panels("alone", reaches).size(368, 368))
        .figure(plot("miss", plots::miss))
        .figure(plot("clipped", plots::clipped))
        .figure(
            panels("cellular-giraffe", [scene("../exercises/cellular-giraffe/solution")])
                .size(420, 280),
        )
        .checks(worked_example())
        .checks(variations())
        .checks(traps())
}

fn worked_example() -> Vec<Check> {
    let distances = [
        ("below_left", "-1, -1", 2.27239),
        ("below", "0, -1", 1.61556),
        ("below_right", "1, -1", 1.66764),
        ("left", "-1, 0", 1.74846),
        ("own", "0, 0", 0.58193),
        ("right", "1, 0", 1.13437),
        ("above_left", "-1, 1", 1.74895),
        ("above", "0, 1", 0.36448),
        ("above_right", "1, 1", 0.99958),
    ]
    .map(|(name, offset, d)| number(name, format!("length(example_vector({offset}))"), d));
    let steps = [
        number("site_x", "still_site(vec2i(1, 3), 1.0).x", 0.96542),
        number("site_y", "still_site(vec2i(1, 3), 1.0).y", 0.15856),
        number("vector_x", "example_vector(0, 1).x", 0.06542),
        number("vector_y", "example_vector(0, 1).y", 0.35856),
        number("result", "worley(vec2f(1.9, 2.8))", 0.36448),
        number("second", "worley_f1_f2(EXAMPLE).y", 0.58193),
    ];
    distances.into_iter().chain(steps).collect()
}

fn variations() -> [Check; 12] {
    [
        number("still_x", "still_site(vec2i(1, 2), 0.5).x", 0.40904),
        number("still_y", "still_site(vec2i(1, 2), 0.5).y", 0.65137),
        number("euclidean", "measure(vec2f(3.0, -4.0), 0)", 5.0),
        number("manhattan", "measure(vec2f(3.0, -4.0), 1)", 7.0),
        number("chebyshev", "measure(vec2f(3.0, -4.0), 2)", 4.0),
        number("manhattan_f1", "metric_worley(EXAMPLE, 1)", 0.42398),
        number("chebyshev_f1", "metric_worley(EXAMPLE, 2)", 0.35856),
        number("still_f1", "cellular(Q, still(1.0)).x", 0.31029),
        number("still_f2", "cellular(Q, still(1.0)).y", 0.97238),
        with_sine(("f1", "cellular(Q, moving(0.4, 0.0)).x", 0.49152)),
        with_sine(("f2", "cellular(Q, moving(0.4, 0.0)).y", 0.64110)),
        measured("simple_and_general_differ", 0.0..=1e-5, |lab| {
            Ok(lab.field("disagreement(q)", -31.0..31.0, 100)?.max())
        }),
    ]
}

fn traps() -> Vec<Check> {
    let misses = [
        ("narrow_f1", "cellular(MISSES_F1, moving(0.4, 0.0)).x", 1.22562),
        ("true_f1", "wide(MISSES_F1, moving(0.4, 0.0), 2).x", 1.10818),
        ("narrow_f2", "cellular(MISSES_F2, moving(0.4, 0.0)).y", 1.25340),
        ("true_f2", "wide(MISSES_F2, moving(0.4, 0.0), 2).y", 1.12447),
    ];
    let shares =
        [
            measured("wrong_f2", 0.0011..=0.0013, |lab| {
                Ok(sample(lab, "excess(q, moving(0.5, 0.0), 1).y")?.share(|excess| excess > 1e-5))
            }),
            measured("wrong_when_wide", 0.0..=0.0, |lab| {
                Ok(sample(lab, "length(excess(q, still(1.0), 2))")?.share(|excess| excess > 1e-5))
            }),
            measured("clipped", 0.14..=0.145, |lab| {
                Ok(sample(lab, "2.0 * gap(q)")?.share(|n| n > 1.0))
            }),
        ];
    misses.map(with_sine).into_iter().chain(shares).collect()
}

fn with_sine((name, expression, expected): (&'static str, &str, f64)) -> Check {
    number(name, expression, expected).through_trig()
}

/// 160,000 points, spread evenly over the positions within a cell.
fn sample(lab: &Lab, expression: &str) -> Result<Field> {
    lab.field(expression, 0.0..317.0, 400)
}

#[test]
fn the_page_agrees_with_the_gpu() {
    section().assert_current();
}
