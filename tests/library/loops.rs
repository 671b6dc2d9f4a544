//! A loop is steady, and never shows a frame twice.

use lesson::Field;

use super::{differences, recipe};
use crate::correlation;

const KINDS: [&str; 7] = [
    "noise = 'white'",
    "noise = 'value'",
    "fractal = 'fbm'",
    "noise = 'simplex'; fractal = 'fbm'; octaves = 2",
    "noise = 'simplex'; fractal = 'ridged'; octaves = 1",
    "noise = 'value'; fractal = 'turbulence'; octaves = 2",
    "noise = 'cellular'",
];

fn frames(text: &str, side: u32) -> Vec<Field> {
    let film = recipe(format!("loop = true; {text}")).bake_on_cpu([side, side, 16]).unwrap();
    let frame = |values: &[f32]| Field::new(side as usize, values.into());
    film.chunks((side * side) as usize).map(frame).collect()
}

#[test]
fn no_frame_comes_twice_and_neighbours_are_alike() {
    for kind in KINDS {
        for (pace, is_usual) in [
            ("cells = 40", true),
            ("cells = [40, 40, 8]", false),
            ("cells = 40; evolution = 2", false),
        ] {
            let frames = frames(&format!("{kind}; {pace}"), 97);
            let likeness = |a: usize, gap: usize| correlation(&frames[a], &frames[(a + gap) % 16]);
            let at_gap = |gap| Field::new(1, (0..16).map(|a| likeness(a, gap) as f32).collect());
            // A frame's negative counts as the same frame.
            let most = (2..=8).map(|gap| at_gap(gap).map(f64::abs).max()).fold(0.0, f64::max);
            let (next, place) = (at_gap(1), format!("{kind}; {pace}"));
            if kind.contains("white") {
                assert!(most.max(next.map(f64::abs).max()) < 0.1, "{place}");
                continue;
            }
            assert!(most < 0.8, "{most} for {place}");
            // That includes the step from the last frame to the first.
            assert!(next.max() - next.min() < 0.1, "an uneven pace for {place}");
            assert!(!is_usual || next.min() > 0.55, "{} for {place}", next.min());
        }
    }
}

#[test]
fn every_frame_has_the_contrast_of_the_still() {
    for kind in KINDS {
        let text = format!("{kind}; cells = 96; tile = true");
        let still = Field::new(251, recipe(&text).bake_on_cpu([251; 2]).unwrap()).deviation();
        let contrasts = frames(&text, 251).iter().map(|it| it.deviation() as f32).collect();
        let contrasts = Field::new(1, contrasts);
        for usual in [still, contrasts.mean()] {
            let furthest = contrasts.map(|it| (it / usual - 1.0).abs()).max();
            assert!(furthest < 0.03, "{furthest} for {kind}");
        }
    }
}

#[test]
fn every_equalised_frame_is_even() {
    for kind in KINDS {
        for frame in frames(&format!("{kind}; cells = 250; equalize = true"), 127) {
            for share in [0.02, 0.25, 0.5, 0.75, 0.98] {
                let below = frame.share(|value| value < share);
                assert!((below - share).abs() < 0.02, "{below} below {share} for {kind}");
            }
        }
    }
}

/// How much some rows or columns of each cell are lighter than the rest, as a share of the contrast.
fn grid_strength(frame: &Field) -> f64 {
    let of_lines = |at: &dyn Fn(usize, usize) -> f64| {
        let mean = |first: usize| {
            let lines = (first..256).step_by(8);
            lines.flat_map(|line| (0..256).map(move |n| at(line, n))).sum::<f64>() / 8192.0
        };
        Field::new(1, (0..8).map(|first| mean(first) as f32).collect()).deviation()
    };
    of_lines(&|x, y| frame.at(x, y)).max(of_lines(&|y, x| frame.at(x, y))) / frame.deviation()
}

#[test]
fn ridged_simplex_noise_shows_no_grid() {
    let ridged = "noise = 'simplex'; fractal = 'ridged'; octaves = 1; cells = 32";
    for strength in frames(ridged, 256).iter().map(grid_strength) {
        assert!(strength < 0.03, "{strength}");
    }
    // A slice of 3D noise that tiles along z does show one.
    let slice = recipe(format!("{ridged}; tile = 'z'")).bake_on_cpu([256; 2]).unwrap();
    assert!(grid_strength(&Field::new(256, slice)) > 0.1);
}

#[test]
fn a_loop_starts_at_the_still_and_closes_without_a_jump() {
    for kind in KINDS.iter().chain(&["warp = 1; erosion = 0.7; erosion-octaves = 2"]) {
        let points = |time| Vec::from_iter((0..200).map(|n| [0.137 * f64::from(n), 0.71, time]));
        let still =
            recipe(kind).sample_each(&Vec::from_iter(points(0.0).iter().map(|it| [it[0], it[1]])));
        for length in [2.0, 7.0] {
            let film = recipe(format!("{kind}; loop = true; cells = [8, 8, {length}]"));
            let frame = |time| film.sample_each_3d(&points(time));
            for time in [0.0, length - 1e-9, length, -3.0 * length] {
                assert!(differences(&frame(time), &still).max() < 1e-5, "{kind} at {time}");
            }
            assert!(differences(&frame(0.75), &frame(0.75 + length)).max() < 1e-6, "{kind}");
        }
    }
}

#[test]
fn a_noise_travels_by_its_scroll_and_a_mask_stays() {
    let scroll = "loop = true; scroll = [2, -3]";
    for kind in [
        "noise = 'simplex'; evolution = 0; stretch = [1, 3]; rotation = 90; warp = 1",
        "evolution = 0; erosion = 0.7",
        "pattern = 'bands'; rotation = 20",
    ] {
        let film = recipe(format!("{scroll}; {kind}"));
        for [x, y, loops] in (0..50).map(|n| [0.137, 0.71, 0.0613].map(|it| it * f64::from(n))) {
            let later = film.sample_3d([x + 2.0 * loops, y - 3.0 * loops, 2.0 * loops]);
            assert!((later - film.sample([x, y])).abs() < 1e-5, "{kind} after {loops} loops");
        }
    }
    let flame = recipe(format!("{scroll}; pattern = 'radial'; warp = 0.01"));
    assert!((0..16).all(|frame| flame.sample_3d([0.0, 0.0, f64::from(frame) / 8.0]) > 0.98));
}
