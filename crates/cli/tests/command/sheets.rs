//! `noisebook render` to floats, sheets and arrays.

use crate::readers;
use crate::render::desk_with;

/// Red is x, green is −y and blue is the time. None of its channels keeps within 0..1.
const PLACES: &str = "import noisebook::common::canvas::time;
fn shade(frag: vec2f) -> vec4f { return vec4f(frag.x, -frag.y, time, 2.0); }";

/// The pixel of a frame that is two rows tall.
fn pixel(column: usize, row: usize, time: usize) -> [f32; 4] {
    [column as f32 + 0.5, row as f32 - 1.5, time as f32, 2.0]
}

#[test]
fn frames_stack_in_an_array_of_floats() {
    let desk = desk_with(PLACES);
    for (flags, shape, count) in [("", "(2, 3, 4)", 1), ("--frames 5 --fps 1", "(5, 2, 3, 4)", 5)] {
        assert_eq!(desk.run(&format!("render scene.wesl --size 3x2 {flags} -o a.npy")), "");
        let bytes = desk.read("a.npy");
        let (header, values) = readers::npy(&bytes);
        assert!(header.contains(shape), "{header}");
        let wanted = (0..6 * count).flat_map(|at| pixel(at % 3, at / 3 % 2, at / 6));
        assert_eq!(values, Vec::from_iter(wanted));
    }
    assert_eq!(desk.file_count(), 2);
}

#[test]
fn an_exr_holds_a_sheet_of_floats() {
    let desk = desk_with(PLACES);
    for (flags, count, [columns, rows]) in
        [("--frames 6", 6, [3, 2]), ("--frames 5 --grid 2x3", 5, [2, 3])]
    {
        let printed = desk.run(&format!("render scene.wesl --size 3x2 --fps 1 {flags} -o a.exr"));
        assert!(printed.contains(&format!("{count} frames of 3x2, in a grid of {columns}x{rows}")));
        let (names, values) = readers::exr(&desk.read("a.exr"), 2 * rows);
        assert_eq!((names.as_str(), values.len()), ("ABGR", 24 * columns * rows));
        let width = 3 * columns;
        for (at, value) in values.into_iter().enumerate() {
            let (x, channel, y) = (at % width, 3 - at / width % 4, at / width / 4);
            let frame = y / 2 * columns + x / 3;
            assert_eq!(
                value,
                if frame < count { pixel(x % 3, y % 2, frame)[channel] } else { 0.0 }
            );
        }
    }
}

#[test]
fn the_bands_of_a_wide_sheet_join() {
    let desk = desk_with(
        "import noisebook::common::canvas::time;
         fn shade(frag: vec2f) -> vec4f { return vec4f(floor(frag), time, 255.0) / 255.0; }",
    );
    desk.run("render scene.wesl --size 200x20 --frames 3 --fps 1 --grid 300x1 -o a.png");
    let sheet = readers::png(&desk.read("a.png"));
    assert_eq!(sheet.size, [60000, 20]);
    for (x, y) in (0..20).flat_map(|y| [0, 199, 200, 599, 600].map(|x| (x, y))) {
        let wanted = if x < 600 { [x % 200, 19 - y, x / 200, 255] } else { [0; 4] };
        assert_eq!(sheet.at(x, y), wanted.map(|level| level as f32));
    }
}
