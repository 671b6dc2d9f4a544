//! Flipbooks, as a user asks for them.

use crate::{Desk, assert_near, readers};

fn deviation(values: &[f32]) -> f32 {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}

/// How far apart two frames are: 0 if they are the same, and 1 if they are unrelated.
fn distance(a: &[f32], b: &[f32]) -> f32 {
    let differences = Vec::from_iter(a.iter().zip(b).map(|(a, b)| a - b));
    deviation(&differences) / deviation(a).hypot(deviation(b))
}

#[test]
fn no_frame_comes_twice_and_each_has_the_contrast_of_the_still() {
    let desk = Desk::new();
    for noise in ["value", "gradient", "simplex", "white"] {
        let flags = format!("--noise {noise} --fractal fbm --cells 48 --tile --size 200");
        let still = deviation(&desk.array(&flags, "200, 200"));
        let values = desk.array(&format!("{flags} --frames 16"), "16, 200, 200");
        let frames = Vec::from_iter(values.chunks(200 * 200));
        for (k, frame) in frames.iter().enumerate() {
            assert_near(deviation(frame) / still, 1.0, 0.03);
            let to_next = distance(frame, frames[(k + 1) % 16]);
            assert!(if noise == "white" { to_next > 0.9 } else { to_next < 0.4 }, "{noise}");
            assert!(
                (2..15).all(|later| distance(frame, frames[(k + later) % 16]) > 0.5),
                "{noise}"
            );
        }
    }
}

#[test]
fn a_record_gives_the_same_frames_to_bake_and_to_sample() {
    let desk = Desk::new();
    desk.write("rising.toml", "cells = 4\nscroll = [0, -4]\nwarp = 0.5");
    let file = desk.bake("rising.toml --cpu --frames 8 --size 8", "a.npy");
    assert_eq!(desk.bake("a.npy.toml --cpu --frames 8 --size 8", "b.npy"), file);
    // Frame 5 of 8 is at the time 5.5 · 2 / 8.
    let sampled = desk.run("sample a.npy.toml --at 1.75,3.25,1.375").trim().parse().unwrap();
    assert_near(sampled, readers::npy(&file).1[5 * 64 + 6 * 8 + 3], 1e-4);
}

#[test]
fn what_cannot_loop_or_cannot_be_a_loop_is_refused() {
    let desk = Desk::new();
    for (flags, words) in [
        ("--scroll 0,4", "scroll has no effect without a loop"),
        ("--frames 4 --loop=false", "--frames needs a loop"),
        ("--frames 4 --pattern rings", "nothing moves"),
        ("--frames 4 --tile --scroll 3,0", "a multiple of the 8 cells"),
        ("--preset fire --sphere cube", "a loop is 2D"),
        ("--preset mountains --sphere cube", "erosion is 0.9, but must be unset in 3D"),
        ("--preset island --tile", "in layer 2, pattern is radial"),
    ] {
        desk.assert_refused(&format!("bake {flags} --size 8 -o a.png"), words);
    }
}

#[test]
fn the_presets_of_the_first_release_tile_loop_and_fill_volumes() {
    let desk = Desk::new();
    for name in "terrain clouds marble caustics cobbles cracks lava wood smoke".split(' ') {
        for size in ["30 --frames 4", "30x30x4"] {
            let bake = |x| {
                let flags =
                    format!("--preset {name} --tile --cells 3x3x2 --origin {x},0 --size {size}");
                desk.array(&flags, "4, 30, 30")
            };
            // Moved by one cell of three, the last third of each row is its old first third.
            let (first, moved) = (bake(0), bake(1));
            for (row, moved) in first.chunks(30).zip(moved.chunks(30)) {
                row[..10].iter().zip(&moved[20..]).for_each(|(&a, &b)| assert_near(a, b, 1e-3));
            }
            assert!(distance(&first[..900], &first[900..1800]) > 0.2, "{name}");
        }
    }
}
