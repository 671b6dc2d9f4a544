//! Normal maps, ramps and packed channels.

use noisebook_cli::ramp::Ramp;

use crate::{Desk, assert_near};

/// The slopes to the right and to the top, from a 16-bit normal in OpenGL's convention.
fn slopes(normal: &[f32]) -> [f32; 2] {
    let [x, y, z] = [0, 1, 2].map(|channel| normal[channel] - 32767.5);
    [-x / z, -y / z]
}

#[test]
fn a_normal_map_has_the_slopes_of_its_height_map() {
    let desk = Desk::new();
    // Each has the pixels that one cell spans from left to right.
    for (flags, cell_width) in [
        ("--cells 2x16 --tile --size 128", 64.0),
        ("--cells 16x2 --size 128", 8.0),
        ("--preset wood --cells 1x8 --size 64", 64.0),
        ("--cells 4 --size 96x32", 24.0),
        ("--cells 4x4 --size 96x32", 24.0),
        ("--cells 2x5 --size 33x65 --corners", 16.0),
        ("--cells 2x7 --size 32 --frames 4 --flip-y", 16.0),
        ("--cells 2x7x3 --size 32x32x2", 16.0),
    ] {
        let heights = desk.png(&format!("--cpu {flags}"));
        let normals = desk.png(&format!("--cpu {flags} --normal gl --height 0.1 --bits 16"));
        // The slope of ground whose pixels are square, between the neighbours on either side.
        let slope = |from: &[f32], to: &[f32]| (to[0] - from[0]) / 65535.0 * 0.1 * cell_width / 2.0;
        for (x, y) in (1..31).flat_map(|y| (1..31).map(move |x| (x, y))) {
            let [right, up] = slopes(normals.at(x, y));
            assert_near(right, slope(heights.at(x - 1, y), heights.at(x + 1, y)), 1e-3);
            assert_near(up, slope(heights.at(x, y + 1), heights.at(x, y - 1)), 1e-3);
        }
    }
}

#[test]
fn the_default_height_is_a_quarter_of_a_cell_s_shorter_side() {
    let desk = Desk::new();
    for (cells, height) in [("4", 0.25), ("16x2", 0.25), ("2x16", 0.25 / 8.0)] {
        let flags = format!("--cpu --cells {cells} --size 64 --normal gl");
        let given = desk.png(&format!("{flags} --height {height}"));
        assert_eq!(desk.png(&flags).samples, given.samples, "{cells}");
    }
}

#[test]
fn a_ramp_interpolates_premultiplied_colours() {
    let third = 1.0 / 3.0;
    for (stops, level, wanted) in [
        ("transparent, white", 0.5, [1.0, 1.0, 1.0, 0.5]),
        ("red, transparent, blue", 0.25, [1.0, 0.0, 0.0, 0.5]),
        ("red, transparent, blue", 0.875, [0.0, 0.0, 1.0, 0.75]),
        ("rgba(255, 0, 0, 0.5), blue", 0.5, [third, 0.0, 2.0 * third, 0.75]),
        ("rgb(0 255 0 / 0) 20% 60%, #f00", 0.8, [1.0, 0.0, 0.0, 0.5]),
        ("transparent, 20%, yellow", 0.2, [1.0, 1.0, 0.0, 0.5]),
        // What cannot be seen has the colour that it fades into.
        ("transparent, white", 0.0, [1.0, 1.0, 1.0, 0.0]),
        ("red, transparent 10% 30%, blue", 0.25, [0.0, 0.0, 1.0, 0.0]),
    ] {
        let found = stops.parse::<Ramp>().unwrap().colour(level);
        found.into_iter().zip(wanted).for_each(|(found, wanted)| assert_near(found, wanted, 1e-5));
    }
}

#[test]
fn clouds_that_fade_out_stay_white() {
    let desk = Desk::new();
    let bake = |flags| desk.png(&format!("--cpu --preset clouds --size 32 {flags}")).samples;
    let white = bake("--bits 8").into_iter().flat_map(|level| [255.0, 255.0, 255.0, level]);
    assert_eq!(bake("--ramp 'transparent, white'"), Vec::from_iter(white));
}

#[test]
fn a_seed_changes_packed_channels_and_keeps_them_apart_or_together() {
    let desk = Desk::new();
    [1, 2].iter().for_each(|seed| desk.write(&format!("{seed}.toml"), format!("seed = {seed}")));
    let channels = |flags: &str| {
        let samples = desk.png(&format!("--cpu --cells 64 --size 128 --bits 16 {flags}")).samples;
        [0, 1].map(|channel| {
            Vec::from_iter(samples.iter().skip(channel).step_by(3).map(|level| level - 32767.5))
        })
    };
    let pack = |seed| channels(&format!("--pack 1.toml,2.toml {seed}"));
    let all = ["", "--seed 1", "--seed 7", "--seed 8"].map(pack).concat();
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    for (index, a) in all.iter().enumerate() {
        for b in &all[..index] {
            assert_near(dot(a, b) / (dot(a, a) * dot(b, b)).sqrt(), 0.0, 0.06);
        }
    }

    let alone = desk.png("--cpu --cells 64 --size 128 --seed 7").samples;
    let alone = Vec::from_iter(alone.iter().map(|level| level - 32767.5));
    assert_eq!(channels("--pack 2.toml,2.toml --seed 7"), [alone.clone(), alone]);
}
