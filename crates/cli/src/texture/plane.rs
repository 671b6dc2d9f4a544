//! Some rows of one slice of a flat picture.

use anyhow::Result;
use noisebook::Recipe;
use rayon::prelude::*;

use super::horizon::Search;
use super::lattice::Lattice;
use super::patch::{Patch, Samples};
use super::relief::Relief;
use super::{Baker, Layout};

const SEARCH: Search = Search { lines: 16, steps: 7 };

/// How far each lattice serves, as a share of the radius. Distant ground needs less detail.
const REACHES: [f64; 3] = [1.0 / 16.0, 0.25, 1.0];

pub struct Plane<'a> {
    pub layout: &'a Layout,
    pub slice: u32,
    /// The first row, before any flip.
    pub top: u32,
    pub rows: u32,
    pub bake: Baker,
}

impl Patch for Plane<'_> {
    fn size(&self) -> [usize; 2] {
        [self.layout.size[0] as usize, self.rows as usize]
    }

    fn samples(&self, recipe: &Recipe, with_neighbours: bool) -> Result<Samples> {
        let margin = u32::from(with_neighbours);
        let start = [-(margin as i32), self.top as i32 - margin as i32, self.slice as i32];
        let size = [self.layout.size[0] + 2 * margin, self.rows + 2 * margin, 1];
        let mut values = (self.bake)(recipe, self.layout.points().part(start, size))?;
        let stride = size[0] as usize;
        if self.layout.is_flipped {
            values.reverse();
            values.chunks_mut(stride).for_each(<[f32]>::reverse);
        }
        let starts = [stride + 1, stride, stride + 2, 1, 2 * stride + 1];
        Ok(Samples { values, stride, starts: if with_neighbours { starts } else { [0; 5] } })
    }

    fn occlusion(&self, recipe: &Recipe, relief: &Relief) -> Vec<f32> {
        let ([width, rows], radius) = (self.size(), relief.ao_radius);
        let pixels_to_a_cell = 1.0 / relief.spacing[0];
        let ground = Lattice::new(self, recipe, relief, 0.0);
        let lattices = REACHES.map(|share| {
            let reach = share * radius;
            (reach, Lattice::new(self, recipe, relief, reach * pixels_to_a_cell))
        });
        let mut openness = vec![0.0; width * rows];
        openness.par_chunks_mut(width).enumerate().for_each(|(row, openness)| {
            let row = (if self.layout.is_flipped { rows - 1 - row } else { row }) as f64;
            let heights_at = |[x, y]: [f64; 2], heights: &mut [f32]| {
                let nearest = lattices.iter().find(|(reach, _)| x.hypot(y) <= *reach);
                let (_, lattice) = nearest.unwrap_or(&lattices[REACHES.len() - 1]);
                lattice.read([x * pixels_to_a_cell, row + y * pixels_to_a_cell], heights);
            };
            let mut here = vec![0.0; width];
            ground.read([0.0, row], &mut here);
            SEARCH.row(radius, &here, heights_at, openness);
        });
        openness
    }
}
