//! Some rows of a sphere's picture, or of one face. Neighbours are found along the surface, and not
//! among the pixels, so there is no seam and no pinch.

use anyhow::Result;
use glam::DVec3;
use noisebook::Recipe;
use rayon::prelude::*;

use super::horizon::Search;
use super::patch::{Patch, Samples};
use super::relief::Relief;
use super::sphere::Sphere;
use super::{Layout, Projection};

/// Smaller than on a plane, since every sample here is fresh noise.
const SEARCH: Search = Search { lines: 6, steps: 4 };

pub struct Globe<'a> {
    pub layout: &'a Layout,
    pub sphere: Sphere,
    pub face: u32,
    /// The first row, before any flip.
    pub top: u32,
    pub rows: u32,
}

impl Globe<'_> {
    /// The directions east, north and outwards at a pixel. A flip swaps north for south.
    fn frame(&self, [x, y]: [usize; 2]) -> [DVec3; 3] {
        let is_flipped = self.layout.is_flipped;
        let y = self.top as usize + if is_flipped { self.rows as usize - 1 - y } else { y };
        let out = self.sphere.direction(self.face, [x, y]);
        // At a pole, any direction will do.
        let east = DVec3::Y.cross(out).normalize_or(DVec3::X);
        [east, if is_flipped { east.cross(out) } else { out.cross(east) }, out]
    }

    fn frames(&self, row: usize) -> Vec<[DVec3; 3]> {
        (0..self.size()[0]).map(|x| self.frame([x, row])).collect()
    }

    /// The noise so many cells east and north of each pixel, along the surface.
    fn values_at(&self, recipe: &Recipe, frames: &[[DVec3; 3]], [x, y]: [f64; 2]) -> Vec<f32> {
        let (radius, distance) = (self.sphere.radius(recipe), x.hypot(y));
        let (sin, cos) = (distance / radius).sin_cos();
        let along = if distance > 0.0 { sin / distance } else { 0.0 };
        let point = |&[east, north, out]: &[DVec3; 3]| {
            (radius * (cos * out + along * (x * east + y * north))).to_array()
        };
        recipe.sample_each_3d(&Vec::from_iter(frames.iter().map(point)))
    }
}

impl Patch for Globe<'_> {
    fn size(&self) -> [usize; 2] {
        [self.layout.size[0] as usize, self.rows as usize]
    }

    fn samples(&self, recipe: &Recipe, with_neighbours: bool) -> Result<Samples> {
        let ([width, rows], step) = (self.size(), self.sphere.spacing(recipe));
        let offsets = [[0.0, 0.0], [-step, 0.0], [step, 0.0], [0.0, step], [0.0, -step]];
        let stride = width * if with_neighbours { offsets.len() } else { 1 };
        let mut values = vec![0.0; stride * rows];
        values.par_chunks_mut(stride).enumerate().for_each(|(row, values)| {
            let frames = self.frames(row);
            for (values, offset) in values.chunks_mut(width).zip(offsets) {
                values.copy_from_slice(&self.values_at(recipe, &frames, offset));
            }
        });
        Ok(Samples { values, stride, starts: std::array::from_fn(|index| index * width % stride) })
    }

    fn occlusion(&self, recipe: &Recipe, relief: &Relief) -> Vec<f32> {
        let [width, rows] = self.size();
        let mut openness = vec![0.0; width * rows];
        openness.par_chunks_mut(width).enumerate().for_each(|(row, openness)| {
            let frames = self.frames(row);
            let heights_at = |offset, heights: &mut [f32]| {
                for (height, value) in
                    heights.iter_mut().zip(self.values_at(recipe, &frames, offset))
                {
                    *height = relief.level(value) * relief.height;
                }
            };
            let mut here = vec![0.0; width];
            heights_at([0.0; 2], &mut here);
            SEARCH.row(relief.ao_radius, &here, heights_at, openness);
        });
        openness
    }

    /// A cube map is looked up by direction and has no tangents, so its normals are in object space.
    fn normal_in_file(&self, pixel: [usize; 2], normal @ [x, y, z]: [f64; 3]) -> [f64; 3] {
        if self.sphere.projection == Projection::Equirect {
            return normal;
        }
        let [east, north, out] = self.frame(pixel);
        (x * east + y * north + z * out).to_array()
    }
}
