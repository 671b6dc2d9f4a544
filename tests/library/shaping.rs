//! Patterns, curves and terraces have the values that their definitions give.

use super::{differences, recipe};

fn assert_values(text: &str, cases: &[([f64; 2], f32)]) {
    for &(point, expected) in cases {
        let found = recipe(text).sample(point);
        assert!((found - expected).abs() < 1e-6, "{found}, not {expected}, at {point:?}: {text}");
    }
}

#[test]
fn masks_and_waves_have_the_values_worked_out_by_hand() {
    let radial = [([1.0, 2.0], 1.0), ([4.0, 6.0], 0.5), ([1.0, 12.5], 0.0)];
    assert_values("pattern = 'radial'; stretch = 10; offset = [1, 2]", &radial);
    let downwards = [([9.0, -1.0], 0.0), ([-9.0, 1.0], 0.25), ([0.0, 5.0], 1.0)];
    assert_values("pattern = 'linear'; stretch = 4; rotation = 90", &downwards);
    for (profile, at_a_sixth) in [("sine", 0.25), ("triangle", 1.0 / 3.0), ("saw", 1.0 / 6.0)] {
        let bands = [([-3.0, 0.4], 0.0), ([-5.0 / 6.0, 7.0], at_a_sixth)];
        assert_values(&format!("pattern = 'bands'; profile = '{profile}'"), &bands);
        let rings = [([3.0, -4.0], 0.0), ([0.7, 2.8 / 3.0], at_a_sixth)];
        assert_values(&format!("pattern = 'rings'; profile = '{profile}'"), &rings);
    }
}

#[test]
fn earlier_layers_add_to_a_phase() {
    let text = "[[layers]]; pattern = 'linear'; rotation = 90; weight = 3;
        [[layers]]; pattern = 'bands'; profile = 'saw'; combine = 'phase'; weight = 2";
    assert_values(text, &[([0.125, 0.0], 0.25), ([0.125, 0.5], 1.25), ([0.125, 0.75], 0.75)]);
    assert_eq!(recipe(text).bounds(false), [0.0, 2.0]);
}

#[test]
fn a_curve_passes_through_its_points_and_never_overshoots() {
    let mut random = fastrand::Rng::with_seed(8);
    for count in (2..=16).cycle().take(60) {
        // Long, level pieces lie beside short, steep ones.
        let mut input = 0.03125;
        let points = Vec::from_iter((0..count).map(|n| {
            input += [2.0, 5.0, 60.0][random.usize(..3)] / 1024.0;
            [input, if n == 0 { 0.3 } else { f64::from(random.u8(..=4)) / 4.0 }]
        }));
        // A linear mask hands the curve each x as it is. The other layers widen the bounds,
        // so that the last clamp cannot hide an overshoot.
        let curve = recipe(format!(
            "[[layers]]; pattern = 'linear'; curve = {points:?};
             [[layers]]; pattern = 'radial'; offset = [9, 9];
             [[layers]]; pattern = 'radial'; offset = [9, 9]; combine = 'subtract'"
        ));
        let height = |x: f64| f64::from(curve.sample([x, 0.0]));
        let ends = [[0.0, points[0][1]], [1.0, points[count - 1][1]]];
        for &[[x0, y0], [x1, y1]] in [&ends[..1], &points, &ends[1..]].concat().array_windows() {
            let along =
                Vec::from_iter((0..=32).map(|n| height(x0 + (x1 - x0) * f64::from(n) / 32.0)));
            assert!((along[0] - y0).abs() < 1e-6 && (along[32] - y1).abs() < 1e-6, "{points:?}");
            let travelled: f64 = along.array_windows().map(|[a, b]| (b - a).abs()).sum();
            assert!(travelled < (y1 - y0).abs() + 1e-5, "it turns back after {x0} in {points:?}");
        }
    }
}

#[test]
fn two_points_make_a_straight_line() {
    let line = recipe("curve = [[-1, 100], [1, -300]]");
    let expected = recipe("").bake([16, 16]).unwrap().into_iter().map(|it| -100.0 - 200.0 * it);
    assert!(differences(&line.bake([16, 16]).unwrap(), &Vec::from_iter(expected)).max() < 1e-4);
    assert_eq!(line.bounds(false), [-300.0, 100.0]);
}

#[test]
fn terraces_are_level_and_climb_halfway_between() {
    // The first slope runs from 0.0625 to 0.1875, and smoothstep of a quarter is 5 / 32.
    let steps = [(0.06, 0.0), (0.09375, 5.0 / 128.0), (0.125, 0.125), (0.19, 0.25), (0.8, 0.75)];
    let text = "pattern = 'linear'; terraces = 4; terrace-smoothness = 0.5";
    assert_values(text, &steps.map(|(x, height)| ([x, 0.0], height)));
}

#[test]
fn terraces_do_not_widen_the_bounds_past_what_they_reach() {
    // 1.1 is 13.2 twelfths, which is on the level part of the thirteenth terrace.
    let stepped = recipe("terraces = 12; [[layers]]; weight = 1.1");
    assert_eq!(stepped.bounds(false), [0.0, 13.0 / 12.0]);
}
