//! What the files hold, against the CPU sampler at the documented points.

use noisebook::Recipe;
use noisebook_cli::{presets, recipe::from_toml};

use crate::readers::{FORMATS, exr, holds, npy, png, r16};
use crate::{Desk, assert_near, in_16_bits};

/// The default recipe at a pixel's centre.
fn noise(width: usize, cells: f64) -> impl Fn(usize, usize) -> f32 {
    let recipe = Recipe::builder().build().unwrap();
    move |x, y| recipe.sample([x, y].map(|at| (at as f64 + 0.5) * cells / width as f64))
}

#[test]
fn every_format_holds_every_pixel_at_any_width() {
    let desk = Desk::new();
    for width in [1, 10, 63, 65, 1009, 16385] {
        let noise = noise(width, 7.3);
        for format in FORMATS {
            for (index, found) in
                desk.levels("--cells 7.3", [width, 3], format).into_iter().enumerate()
            {
                assert_near(found, in_16_bits(noise(index % width, index / width)), 1.0);
            }
        }
    }
}

/// Checks each row at its ends, and on both diagonals.
fn assert_square(side: usize, level: impl Fn(usize) -> f32) {
    let noise = noise(side, 8.0);
    for (x, y) in (0..side).flat_map(|y| [0, y, side - 1 - y, side - 1].map(|x| (x, y))) {
        assert_near(level(y * side + x), in_16_bits(noise(x, y)), 1.0);
    }
}

#[test]
fn a_picture_of_many_bands_is_whole() {
    // 8129 is a size for Unreal's landscapes, which are .r16 or .png.
    for (side, others) in [(2048, &["png", "exr", "npy"][..]), (8129, &["png"])] {
        let bake = |format| Desk::new().levels("", [side; 2], format);
        let r16 = bake("r16");
        assert_square(side, |index| r16[index]);
        for format in others {
            let is_same = bake(format).iter().zip(&r16).all(|(a, b)| (a - b).abs() <= 1.0);
            assert!(is_same, "{format} at {side}");
        }
    }
}

#[test]
fn terrain_sizes_work_as_they_are() {
    for (side, length) in [(513, 526_338), (1009, 2_036_162), (2017, 8_136_578), (4033, 32_530_178)]
    {
        let bytes = Desk::new().bake(&format!("--size {side}"), "a.r16");
        assert_eq!(bytes.len(), length);
        assert_square(side, |index| r16(&bytes[2 * index..][..2])[0]);
    }
}

#[test]
fn the_middle_of_the_range_is_linear_and_the_rest_is_clamped() {
    // Gradient noise is zero at the origin.
    let first = |flags: &str| {
        Desk::new().png(&format!("--cpu --corners --cells 0.5 --size 2 {flags}")).at(0, 0).to_vec()
    };
    assert_eq!(first("--bits 8"), [128.0]);
    assert_eq!(first(""), [32768.0]);
    assert_eq!(first("--range -3,1 --bits 8"), [191.0]);
    assert_eq!(first("--range -2,-0.5"), [65535.0]);
    assert_eq!(first("--ramp black,#204060,white"), [32.0, 64.0, 96.0]);
}

#[test]
fn flat_ground_has_the_normal_that_engines_expect() {
    for convention in ["gl", "dx"] {
        // Near the origin, all of the noise is below this range.
        let flags = format!("--cpu --size 2 --cells 0.1 --range 0.9,1 --normal {convention}");
        let map = Desk::new().png(&flags);
        assert_eq!(map.samples, [128.0, 128.0, 255.0].repeat(4));
    }
}

#[test]
fn a_normal_map_of_many_bands_follows_the_true_slope() {
    let recipe = from_toml("cells = [64, 1]\ntile = true").unwrap();
    for (flags, green, is_flipped) in
        [("gl", 1.0, false), ("dx", -1.0, false), ("gl --flip-y", -1.0, true)]
    {
        let map = Desk::new()
            .png(&format!("--cells 64x1 --tile --size 16384x256 --height 2 --normal {flags}"));
        // The sampler wraps, so the edges are held to that too.
        for (x, y) in (0..256).flat_map(|y| [0, 700, 16383].map(|x| (x, y))) {
            let (_, [dx, dy]) =
                recipe.sample_with_slope([x, y].map(|at| (at as f64 + 0.5) / 256.0)).unwrap();
            let length = (dx * dx + dy * dy + 1.0).sqrt();
            for (&found, part) in
                map.at(x, if is_flipped { 255 - y } else { y }).iter().zip([-dx, dy * green, 1.0])
            {
                assert_near(found, 127.5 + 127.5 * part / length, 1.0);
            }
        }
    }
}

#[test]
fn slices_go_row_by_row_from_the_top_left() {
    let (desk, recipe) = (Desk::new(), from_toml("").unwrap());
    assert!(desk.run("bake --cells 1 --size 5x3x128 -o a.png").contains("in a grid of 16x8 "));
    let (sheet, array) = (png(&desk.read("a.png")), desk.bake("--cells 1 --size 5x3x128", "a.npy"));
    assert_eq!(sheet.size, [80, 24]);
    assert!(npy(&array).0.contains("(128, 3, 5)"));
    for (index, value) in npy(&array).1.into_iter().enumerate() {
        let [x, y, z] = [index % 5, index / 5 % 3, index / 15];
        assert_near(value, recipe.sample_3d([x, y, z].map(|at| (at as f64 + 0.5) / 5.0)), 1e-5);
        assert_near(sheet.at(z % 16 * 5 + x, z / 16 * 3 + y)[0], in_16_bits(value), 1.0);
    }
}

#[test]
fn a_flipbook_spans_one_period_in_z() {
    let recipe = from_toml("loop = true").unwrap();
    let sheet = Desk::new().png("--size 10 --frames 7 --grid 4x2");
    for frame in 0..7 {
        let a_loop_later = [0.4, 0.4, 2.0 + (frame as f64 + 0.5) * 2.0 / 7.0];
        assert_near(
            sheet.at(frame % 4 * 10, frame / 4 * 10)[0],
            in_16_bits(recipe.sample_3d(a_loop_later)),
            1.0,
        );
    }
    assert_eq!(sheet.at(35, 15), [0.0]);
}

#[test]
fn a_raw_volume_goes_slice_after_slice_unless_given_a_grid() {
    let desk = Desk::new();
    for flags in ["--cpu --size 5x3x4", "--cpu --size 5x3 --frames 4"] {
        let array = npy(&desk.bake(flags, "a.npy")).1;
        assert!(desk.run(&format!("bake {flags} -o a.raw")).contains("of 5x3, one after another"));
        let levels = r16(&desk.read("a.raw"));
        assert_eq!(levels.len(), array.len());
        levels
            .iter()
            .zip(array)
            .for_each(|(&level, value)| assert_near(level, in_16_bits(value), 1.0));
        let sheet = desk.bake(&format!("{flags} --grid 2x2"), "a.r16");
        assert_eq!(r16(&sheet), desk.png(flags).samples);
    }
}

#[test]
fn the_one_channel_of_an_exr_is_named_y() {
    assert_eq!(exr(&Desk::new().bake("--cpu --size 3", "a.exr"), 3).0, "Y");
}

#[test]
fn packed_channels_are_each_their_own_bake() {
    let (desk, names) = (Desk::new(), ["lava", "cracks", "marble", "clouds"]);
    let pack = format!("--cpu --size 9x1 --pack {}", names.join(","));
    let (bytes, (channels, planes)) =
        (desk.bake(&pack, "a.png"), exr(&desk.bake(&pack, "a.exr"), 1));
    assert!(!["gAMA", "sRGB", "iCCP"].iter().any(|chunk| holds(&bytes, chunk)));
    assert_eq!(channels, "ABGR");
    for (channel, name) in names.into_iter().enumerate() {
        let alone = format!("--cpu --size 9x1 --preset {name}");
        let found: Vec<_> = png(&bytes).samples.into_iter().skip(channel).step_by(4).collect();
        assert_eq!(found, desk.png(&format!("{alone} --bits 8")).samples);
        assert_eq!(
            exr(&desk.bake(&alone, "b.exr"), 1),
            ("Y".into(), planes[9 * (3 - channel)..][..9].to_vec())
        );
    }
}

#[test]
fn a_file_records_its_recipe_and_range() {
    let (desk, flags) = (Desk::new(), "--cpu --size 8 --range -0.5,0.25");
    let first = desk.bake(&format!("{flags} --seed 41"), "a.r16");
    assert_eq!(desk.bake(&format!("{flags} a.r16.toml"), "b.r16"), first);
    for record in [desk.read("a.r16.toml"), desk.bake(&format!("{flags} --seed 41"), "a.png")] {
        assert!(holds(&record, "range -0.5,0.25") && holds(&record, "seed = 41"));
    }
    assert!(holds(&desk.bake("--cpu --size 8 --seed 41", "a.exr"), "seed = 41"));
}

#[test]
fn every_preset_prints_as_a_recipe_that_has_contrast_and_tiles_unless_it_has_a_centre() {
    let desk = Desk::new();
    for presets::Preset { name, toml } in presets::ALL {
        let one = if toml.contains("[[channels]]") { "--channel r" } else { "" };
        desk.write("a.toml", desk.run(&format!("presets {name}")));
        desk.png(&format!("a.toml {one} --cpu --size 8 --ramp {name}"));
        let tile = if matches!(*name, "island" | "fire") { "" } else { "--tile" };
        let mut levels = desk.png(&format!("a.toml {one} --cpu {tile} --size 48 --bits 8")).samples;
        levels.sort_by(f32::total_cmp);
        assert!(levels[levels.len() - 1] - levels[0] > 128.0, "{name}");
    }
}
