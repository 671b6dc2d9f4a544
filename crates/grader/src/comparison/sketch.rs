//! Draws an answer's results beside the solution's.

use super::SIDE;
use super::value::Type;
use crate::{Panel, Sheet};

const WRONG: [f32; 4] = [1.0, 0.0, 0.8, 1.0];

/// An answer's results, the solution's, and in magenta the places where they differ.
pub fn compare(kind: Type, found: &[[f32; 4]], expected: &[[f32; 4]], tolerance: f64) -> Sheet {
    let (found, expected) = (&found[..SIDE * SIDE], &expected[..SIDE * SIDE]);
    let values = || expected.iter().flat_map(|&pixel| kind.unpack(pixel));
    let (low, high) = (values().fold(0.0, f64::min), values().fold(f64::MIN_POSITIVE, f64::max));
    // A function of one number gives the same row all the way down, and is clearer as a graph.
    let is_graph = !kind.is_colour() && expected.chunks(SIDE).all(|row| row == &expected[..SIDE]);

    let colour = |index: usize, pixel: [f32; 4]| {
        let levels: Vec<f32> =
            kind.unpack(pixel).iter().map(|value| ((value - low) / (high - low)) as f32).collect();
        let height = 1.1 - 1.2 * (index / SIDE) as f32 / SIDE as f32;
        let level =
            |level: f32| if is_graph { 0.15 + 0.7 * f32::from(height < level) } else { level };
        match levels[..] {
            // Tinting what is below 0 shows the outline of a signed distance.
            [grey] if !is_graph && kind.unpack(pixel)[0] < 0.0 => {
                [0.1 + grey, 0.2 + grey, 0.6 + grey, 1.0]
            }
            [grey] => [level(grey), level(grey), level(grey), 1.0],
            [x, y] => [level(x), level(y), 0.4, 1.0],
            _ => [pixel[0], pixel[1], pixel[2], 1.0],
        }
    };
    let difference = |index: usize| match kind.agree(found[index], expected[index], tolerance) {
        true => [0.1, 0.1, 0.1, 1.0],
        false => WRONG,
    };
    let panel = |label: &str, pixel: &dyn Fn(usize) -> [f32; 4]| Panel {
        label: label.into(),
        pixels: (0..SIDE * SIDE).map(pixel).collect(),
    };
    Sheet {
        subject: "Yours, the target, and where they differ".into(),
        size: [SIDE as u32; 2],
        columns: 3,
        panels: vec![
            panel("Yours", &|index| colour(index, found[index])),
            panel("Target", &|index| colour(index, expected[index])),
            panel("Difference", &difference),
        ],
    }
}
