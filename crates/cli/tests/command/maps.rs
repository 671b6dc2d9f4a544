//! The maps that are derived from a recipe, and packs of them.

use std::f64::consts::PI;

use noisebook_cli::recipe::from_toml;

use crate::readers::png;
use crate::{Desk, assert_near};

#[test]
fn normals_slopes_and_flows_follow_the_exact_derivative() {
    let (desk, recipe) = (Desk::new(), from_toml("").unwrap());
    let flags = "--cells 1 --size 100 --origin 3.2,-1.7";
    let bake = |map: &str, shape| desk.array(&format!("{flags} --map {map}"), shape);
    let flows = bake("flow", "100, 100, 2");
    let (normals, slopes) =
        (bake("normal --height 2", "100, 100, 3"), bake("slope --height 2", "100, 100"));
    let [gl, dx] = ["", "--normal dx"]
        .map(|green| desk.png(&format!("--cpu {flags} --map flow --height 0.5 --bits 16 {green}")));
    for (x, y) in (0..10_000).step_by(7).map(|pixel| (pixel % 100, pixel / 100)) {
        let point = [3.2 + (x as f64 + 0.5) / 100.0, -1.7 + (y as f64 + 0.5) / 100.0];
        // The bounds are 2 apart, so with a height of 2 these are also the ground's slopes.
        let (pixel, (_, [right, down])) = (100 * y + x, recipe.sample_with_slope(point).unwrap());
        assert_near(flows[2 * pixel], down, 2e-3);
        assert_near(flows[2 * pixel + 1], -right, 2e-3);
        assert_near(slopes[pixel], right.hypot(down).atan().to_degrees() / 90.0, 2e-3);
        for (found, wanted) in normals[3 * pixel..].iter().zip([-right, down, 1.0]) {
            assert_near(*found, wanted / right.hypot(down).hypot(1.0), 2e-3);
        }
        for (picture, green) in [(&gl, right), (&dx, -right)] {
            for (found, wanted) in picture.at(x, y).iter().zip([down, green]) {
                assert_near(found / 65535.0, 0.5 + wanted / 8.0, 1e-3);
            }
        }
    }
}

#[test]
fn the_flow_of_warped_layers_has_no_divergence() {
    let flow = Desk::new().array("--preset marble --cells 2x4 --size 32 --map flow", "32, 32, 2");
    let at = |x: usize, y: usize, part: usize| flow[2 * (32 * y + x) + part];
    assert!(flow.iter().any(|part| part.abs() > 0.5));
    for (x, y) in (1..31).flat_map(|y| (1..31).map(move |x| (x, y))) {
        let (across, down) = (at(x + 1, y, 0) - at(x - 1, y, 0), at(x, y + 1, 1) - at(x, y - 1, 1));
        assert_near(across / 2.0 + down / 4.0, 0.0, 1e-5);
    }
}

#[test]
fn ambient_occlusion_at_any_size_is_that_of_a_dense_search() {
    let (desk, recipe) = (Desk::new(), from_toml("").unwrap());
    let searched = |[x, y]: [f64; 2]| {
        let horizon = |angle: f64| {
            let rise = |run: f64| {
                let there = recipe.sample([x + run * angle.cos(), y + run * angle.sin()]);
                f64::from(there - recipe.sample([x, y])).atan2(run)
            };
            (1..=50).map(|step| rise(f64::from(step) / 100.0)).fold(f64::MIN, f64::max)
        };
        let angles = (0..30).map(|line| PI * f64::from(line) / 30.0);
        let hidden = angles.map(|it| ((horizon(it) + horizon(it + PI)) / 2.0).sin().max(0.0));
        1.0 - hidden.sum::<f64>() as f32 / 30.0
    };
    for side in [60, 180] {
        let flags = format!("--cells 2 --size {side} --map ao --height 2");
        let found = desk.array(&flags, &format!("{side}, {side}"));
        assert!(found.iter().any(|&open| open < 0.7));
        for pixel in (0..side * side).step_by(side * side / 41) {
            let point =
                [pixel % side, pixel / side].map(|it| 2.0 * (it as f64 + 0.5) / side as f64);
            assert_near(found[pixel], searched(point), 0.06);
        }
    }
}

#[test]
fn chunks_and_tiles_of_each_map_meet() {
    let desk = Desk::new();
    for map in ["ao", "slope"] {
        let bake = |flags| {
            let all = format!("--fractal fbm --cells 1 --corners --size 102 --map {map} {flags}");
            desk.array(&all, "102, 102")
        };
        let [first, east, south, tile] =
            ["--origin -1,5", "--origin 0,5", "--origin -1,6", "--tile"].map(bake);
        for along in 0..102 {
            assert_near(first[102 * along + 101], east[102 * along], 1e-4);
            assert_near(first[102 * 101 + along], south[along], 1e-4);
            assert_near(tile[102 * along + 101], tile[102 * along], 1e-4);
            assert_near(tile[102 * 101 + along], tile[along], 1e-4);
        }
    }
}

#[test]
fn the_occlusion_of_a_slice_or_a_flipped_picture_is_that_of_its_heights() {
    let desk = Desk::new();
    let volume = desk.array("--cells 2x2x1 --size 8x8x2 --map ao --flip-y", "2, 8, 8");
    let slice = desk.array("--cells 2 --origin 0,0,0.75 --size 8 --map ao", "8, 8");
    for (found, wanted) in volume[64..].iter().zip(slice.chunks(8).rev().flatten()) {
        assert_near(*found, *wanted, 1e-4);
    }
}

#[test]
fn several_maps_and_their_pack_are_each_their_own_bake() {
    let (desk, flags) = (Desk::new(), "--cpu --preset terrain --size 9 --bits 16");
    desk.run(&format!("bake {flags} --map height,normal,ao,Color --normal dx -o '{{map}}.png'"));
    let file = |name| png(&desk.read(&format!("{name}.png"))).samples;
    for (name, alone) in [("height", ""), ("normal", "--normal dx"), ("color", "--ramp terrain")] {
        assert_eq!(file(name), desk.png(&format!("{flags} {alone}")).samples, "{name}");
    }
    let packed = desk.png(&format!("{flags} --pack ao,wood,height")).samples;
    let wood = desk.png("--cpu --preset wood --size 9").samples;
    for (channel, wanted) in [file("ao"), wood, file("height")].iter().enumerate() {
        assert!(packed.iter().skip(channel).step_by(3).eq(wanted), "{channel}");
    }
}

#[test]
fn no_map_is_written_unless_all_are() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("ao.png")).unwrap();
    desk.assert_refused(
        "bake --cpu --size 9 --map height,ao -o '{map}.png'",
        "cannot write ao.png",
    );
    assert_eq!(desk.file_count(), 1);
}

#[test]
fn flags_that_do_not_go_with_the_maps_are_refused() {
    let desk = Desk::new();
    for (flags, words) in [
        ("--map slope,ao -o a.png", "need {map} in -o"),
        ("-o '{map}.png'", "no effect without --map"),
        ("--map colour,color -o '{map}.png'", "colour twice"),
        ("--map slop -o a.png", "did you mean \"slope\""),
        ("--map colour -o a.png", "give --ramp"),
        ("--map normal -o a.r16", "3 channels"),
        ("--map slope --normal dx -o a.png", "--normal has no effect"),
        ("--map ao --ramp wood -o a.png", "--ramp has no effect"),
        ("--map flow --range auto -o a.npy", "--range has no effect"),
        ("--map flow --height 2 -o a.npy", "--height has no effect"),
        ("--normal gl --ramp wood -o a.png", "two maps"),
        ("--pack normal,flow -o a.png", "5 channels"),
        ("--pack height,slop -o a.png", "did you mean \"slope\""),
        ("--preset lava --pack wood,smoke -o a.png", "the recipe has no effect"),
        ("--bits 32 -o a.png", "needs a .ktx2"),
    ] {
        desk.assert_refused(&format!("bake --size 9 {flags}"), words);
    }
    assert_eq!(desk.file_count(), 0);
}
