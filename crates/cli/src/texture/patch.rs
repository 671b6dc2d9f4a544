//! What a map needs to know about the ground under some rows of pixels, on a plane or on a sphere.

use anyhow::Result;
use noisebook::Recipe;

use super::relief::Relief;

pub trait Patch: Sync {
    /// Its columns and rows.
    fn size(&self) -> [usize; 2];

    /// The noise at each pixel, and if asked, one step from it in four directions. Those are real
    /// noise even past an edge, so bands, chunks and tiles meet without a line.
    fn samples(&self, recipe: &Recipe, with_neighbours: bool) -> Result<Samples>;

    /// Each pixel's ambient occlusion.
    fn occlusion(&self, recipe: &Recipe, relief: &Relief) -> Vec<f32>;

    /// Converts a pixel's normal from right, up and outwards to the space of the file.
    fn normal_in_file(&self, _pixel: [usize; 2], normal: [f64; 3]) -> [f64; 3] {
        normal
    }
}

pub struct Samples {
    pub values: Vec<f32>,
    /// From one row to the next.
    pub stride: usize,
    /// Where the first pixel's value is, and then those to its left, right, top and bottom.
    pub starts: [usize; 5],
}

impl Samples {
    #[inline]
    pub fn at(&self, [x, y]: [usize; 2]) -> f32 {
        self.values[self.starts[0] + y * self.stride + x]
    }

    /// The values to the left, right, top and bottom.
    #[inline]
    pub fn around(&self, [x, y]: [usize; 2]) -> [f32; 4] {
        let [_, neighbours @ ..] = self.starts;
        neighbours.map(|start| self.values[start + y * self.stride + x])
    }
}
