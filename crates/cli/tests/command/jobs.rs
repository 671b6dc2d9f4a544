//! The manual's page of common jobs: its commands, what it says of their files, and its pictures.

use std::fs;

use crate::examples::found;
use crate::{Desk, checkout, readers};

const SIDE: usize = 129;

#[test]
fn the_commands_make_the_pictures_and_chunks_that_meet() {
    let page = fs::read_to_string(checkout().join("docs/jobs.md")).unwrap();
    let (desk, page) = (Desk::new(), page.replace('\r', "").replace("\\\n", ""));
    let chunks = Vec::from_iter((0..16).map(|n| (n % 4, n / 4)));
    for line in found(r"(?m)^ *noisebook (.+)", &page) {
        for (x, y) in &chunks[..if line.contains('$') { 16 } else { 1 }] {
            desk.run(&line.replace("$x", &x.to_string()).replace("$y", &y.to_string()));
        }
    }

    let pictures = found(r"\(jobs/(\S+\.png)\)", &page);
    assert!(pictures.len() >= 6);
    for name in pictures {
        let shown = readers::png(&fs::read(checkout().join("docs/jobs").join(name)).unwrap());
        let made = readers::png(&desk.read(name));
        // Systems differ in how they round a power.
        let is_same = made.size == shown.size
            && made.samples.iter().zip(&shown.samples).all(|(a, b)| (a - b).abs() <= 1.0);
        assert!(is_same, "docs/jobs/{name} is out of date; bake it again with the page's command");
    }

    let heights = |x, y| readers::r16(&desk.read(&format!("height-{x}-{y}.r16")));
    let splat = |x, y| readers::png(&desk.read(&format!("splat-{x}-{y}.png"))).samples;
    let mut most_of_each = [0f32; 4];
    for (x, y) in chunks {
        for weights in splat(x, y).as_chunks::<4>().0 {
            assert!((weights.iter().sum::<f32>() - 255.0).abs() <= 2.0, "{weights:?}");
            most_of_each = [0, 1, 2, 3].map(|channel| most_of_each[channel].max(weights[channel]));
        }
        for (is_across, (next_x, next_y)) in [(true, (x + 1, y)), (false, (x, y + 1))] {
            if next_x.max(next_y) < 4 {
                assert_edges_meet(&heights(x, y), &heights(next_x, next_y), is_across);
                assert_edges_meet(&splat(x, y), &splat(next_x, next_y), is_across);
            }
        }
    }
    assert_eq!(most_of_each, [255.0; 4]);
}

/// The second chunk is to the right of the first, or else below it.
fn assert_edges_meet(first: &[f32], second: &[f32], is_across: bool) {
    let channels = first.len() / (SIDE * SIDE);
    let [along, between] = if is_across { [SIDE, 1] } else { [1, SIDE] };
    for index in 0..SIDE * channels {
        let start = index / channels * along * channels + index % channels;
        let end = start + (SIDE - 1) * between * channels;
        assert!((first[end] - second[start]).abs() <= 1.0, "{} and {}", first[end], second[start]);
    }
}
