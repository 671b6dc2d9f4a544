//! KTX2 files, read by the specification and compared with other formats.

use crate::readers::{ktx2, png};
use crate::{Desk, assert_near};

/// A half float from 0.5 to 1 is rounded by this much at most. The rest is a PNG's own rounding.
const HALF_ERROR: f32 = 1.0 / 4096.0 + 0.5 / 65535.0;

#[test]
fn a_picture_a_volume_and_a_cube_map_hold_the_values_of_an_array() {
    let desk = Desk::new();
    for (flags, array_shape, shape) in [
        ("--size 5x3", "3, 5", [5, 3, 0, 1]),
        ("--size 5x3x2", "2, 3, 5", [5, 3, 2, 1]),
        ("--size 5x3x1", "1, 3, 5", [5, 3, 1, 1]),
        ("--size 3 --sphere cube", "6, 3, 3", [3, 3, 0, 6]),
        ("--size 3 --sphere cube --pack height,slope", "6, 3, 3, 2", [3, 3, 0, 6]),
        ("--size 5x3x2 --preset cloud-volume --cells 2x2x2", "2, 3, 5, 4", [5, 3, 2, 1]),
    ] {
        let texture = ktx2(&desk.bake(&format!("--cpu --bits 32 {flags}"), "a.ktx2"));
        assert_eq!(texture.shape, shape, "{flags}");
        assert_eq!(texture.values, desk.array(flags, array_shape), "{flags}");
    }
}

#[test]
fn each_depth_and_number_of_channels_has_its_vulkan_format() {
    let desk = Desk::new();
    // The numbers of `VkFormat`, for 8, 16 and 32 bits.
    for (flags, formats) in [
        ("--map slope", [9, 76, 100]),
        ("--pack slope,ao", [16, 83, 103]),
        ("--map normal", [37, 97, 109]),
        ("--pack normal,slope", [37, 97, 109]),
    ] {
        let flags = format!("--cpu --size 5x3 {flags}");
        let wanted = png(&desk.bake(&format!("{flags} --bits 16"), "a.png"));
        let depths = [(8, 0.502 / 255.0), (16, HALF_ERROR), (32, 0.51 / 65535.0)];
        for ((bits, tolerance), format) in depths.into_iter().zip(formats) {
            let texture = ktx2(&desk.bake(&format!("{flags} --bits {bits}"), "a.ktx2"));
            assert_eq!((texture.format, texture.is_srgb), (format, false), "{flags}");
            for (index, pixel) in texture.values.chunks(texture.values.len() / 15).enumerate() {
                let wanted = wanted.at(index % 5, index / 5);
                for (channel, &found) in pixel.iter().enumerate() {
                    // An alpha that was added is opaque.
                    let level = wanted.get(channel).map_or(1.0, |level| level / 65535.0);
                    assert_near(found, level, tolerance);
                }
            }
        }
    }
}

#[test]
fn colours_are_srgb_in_8_bits_and_linear_light_in_more() {
    let desk = Desk::new();
    let flags = "--cpu --size 5x3 --ramp '#10408020,#f0c060e0'";
    let colours = desk.png(flags).samples;
    let texture = ktx2(&desk.bake(flags, "a.ktx2"));
    assert_eq!((texture.format, texture.is_srgb), (43, true));
    assert_eq!(texture.values, Vec::from_iter(colours.iter().map(|level| level / 255.0)));

    let colours = desk.png(&format!("{flags} --bits 16")).samples;
    for bits in [16, 32] {
        let texture = ktx2(&desk.bake(&format!("{flags} --bits {bits}"), "a.ktx2"));
        assert_eq!((texture.values.len(), texture.is_srgb), (colours.len(), false));
        for (index, (&found, level)) in texture.values.iter().zip(&colours).enumerate() {
            let level = level / 65535.0;
            let light = if index % 4 == 3 { level } else { ((level + 0.055) / 1.055).powf(2.4) };
            // The sRGB curve more than doubles the PNG's rounding.
            assert_near(found, light, HALF_ERROR + 1.0 / 65535.0);
        }
    }
}
