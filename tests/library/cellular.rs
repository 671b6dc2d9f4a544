//! Cellular noise is exact.

use noisebook::Metric;

use super::reference::{Settings, cellular_within};
use super::values::at;
use super::{cellular_kinds, differences, recipe};

/// A smooth minimum is as wide as it can be, since it then reaches furthest.
fn kind(output: &str, metric: &str) -> String {
    let width = if output.starts_with("smooth") { "smoothness = 1" } else { "" };
    format!("noise = 'cellular'; cellular = '{output}'; metric = '{metric}'; {width}")
}

/// Points, each just inside a cell's edge, where a search of only the touching cells is wrong.
fn hard_points(output: &str, metric: &str, dimensions: usize) -> Vec<Vec<f64>> {
    let points = (0..600_000).map(|n: i32| {
        [f64::from(n % 800) + 0.001, f64::from(n / 800) - 400.03, 0.02][..dimensions].to_vec()
    });
    // A site beyond those cells is at least 1 away, so the rest are not worth the slow search.
    let (sign, least) = match output {
        "border" => ("f1", 0.8),
        "smooth-f1" => ("f1", 0.6),
        "smooth-border" => (output, 0.1),
        _ => (output, 1.0),
    };
    let recipe = recipe(kind(sign, metric));
    let suspects = points.filter(|point| at(&recipe, point) > least).take(1500);
    let settings = Settings::parse(&kind(output, metric));
    let is_wrong = |point: &Vec<f64>| {
        (cellular_within(1, &settings, point) - cellular_within(2, &settings, point)).abs() > 1e-4
    };
    suspects.filter(is_wrong).take(4).collect()
}

#[test]
fn every_output_equals_a_search_of_seven_cells_each_way() {
    for (metric, dimensions) in Metric::NAMES.iter().flat_map(|metric| [(*metric, 2), (*metric, 3)])
    {
        let kinds = cellular_kinds().filter(|kind| kind.1.to_string() == metric);
        let names = Vec::from_iter(kinds.map(|(output, _)| output.to_string()));
        let outputs = || names.iter().map(String::as_str);
        let mut points = Vec::new();
        for output in outputs().filter(|output| !["f2-f1", "id"].contains(output)) {
            let hard = hard_points(output, metric, dimensions);
            // By Chebyshev's metric the nearest two sites always touch. By Euclid's, in 3D, the
            // nearest all but always does.
            let none_exist =
                metric == "chebyshev" || (output, metric, dimensions) == ("f1", "euclidean", 3);
            assert!(
                none_exist || !hard.is_empty(),
                "no hard point for {output}, {metric}, {dimensions}"
            );
            points.extend(hard);
        }
        points.extend((-20..20).map(|n| {
            [0.137, -0.071, 0.213][..dimensions]
                .iter()
                .map(|step| step * f64::from(n) + 0.01)
                .collect()
        }));

        for (output, point) in
            outputs().flat_map(|output| points.iter().map(move |point| (output, point)))
        {
            let text = kind(output, metric);
            let recipe = recipe(format!("{text}; cells = 1e-9; origin = {point:?}"));
            let expected = cellular_within(3, &Settings::parse(&text), point);
            let in_a_batch = recipe.bake_on_cpu([1, 1]).unwrap()[0];
            for found in
                [recipe.sample([0.0; 2]), in_a_batch, recipe.bake_on_gpu([1, 1]).unwrap()[0]]
            {
                assert!(
                    (f64::from(found) - expected).abs() < 1e-5,
                    "{output}, {metric} at {point:?}: {found}, not {expected}"
                );
            }
        }
    }
}

#[test]
fn with_no_jitter_the_sites_are_the_cells_middles() {
    let value = |output: &str| {
        recipe(format!("noise = 'cellular'; jitter = 0; cellular = '{output}'"))
            .sample([-0.25, 3.5])
    };
    assert_eq!(["f1", "f2", "f2-f1", "border"].map(value), [0.25, 0.75, 0.5, 0.25]);
}

#[test]
fn two_distances_have_the_usual_quadratic_smooth_minimum() {
    let smooth =
        recipe("noise = 'cellular'; jitter = 0; cellular = 'smooth-f1'; smoothness = 0.25");
    // The distances are x - 0.5 and 1.5 - x, and the least loses (k - gap)² / 4k.
    for (x, expected) in [(0.8, 0.3), (0.9375, 0.4375 - 1.0 / 64.0), (1.0, 0.5 - 1.0 / 16.0)] {
        assert!((smooth.sample([x, 0.5]) - expected).abs() < 1e-6, "{x}");
    }
}

#[test]
fn a_smooth_minimum_has_no_jump_and_lies_a_little_below_the_plain_one() {
    const STEP: f64 = 1e-3;
    let line = (-20_000..20_000).map(|n| [0.8, 0.48, -0.36].map(|it| it * STEP * f64::from(n)));
    let line = Vec::from_iter(line);
    for output in ["f1", "border"] {
        let along =
            |rest: String| recipe(format!("noise = 'cellular'; {rest}")).sample_each_3d(&line);
        let plain = along(format!("cellular = '{output}'"));
        for width in [0.01, 0.3, 1.0] {
            let smooth = along(format!("cellular = 'smooth-{output}'; smoothness = {width}"));
            // Four equal distances lose the most, which is 3/8 of the width.
            let lost = |(a, b): (&f32, &f32)| (-1e-6..0.375 * width + 1e-6).contains(&(a - b));
            assert!(plain.iter().zip(&smooth).all(lost), "{output}, {width}");
            // A distance changes no faster than the point moves.
            let steepest = differences(&smooth[1..], &smooth[..line.len() - 1]).max() / STEP;
            assert!(steepest < 1.01, "{steepest} for {output}, {width}");
        }
    }
}
