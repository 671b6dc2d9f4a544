//! Maps of a sphere that is cut out of 3D noise. North is +Y.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use anyhow::{Result, ensure};
use glam::DVec3;
use noisebook::{Recipe, RecipeBuilder};

use super::Options;

pub const FACES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Projection {
    Equirect,
    Cube,
}

#[derive(Clone, Copy)]
pub struct Sphere {
    pub projection: Projection,
    radius: Option<f64>,
    /// Of the picture, or of one face.
    size: [u32; 2],
}

impl Sphere {
    /// The sphere that the options ask for, if any.
    pub fn new(options: &Options) -> Result<Option<Self>> {
        let (radius, size @ [width, height]) = (options.radius, options.size.across_and_down());
        let Some(projection) = options.sphere else {
            ensure!(radius.is_none(), "--radius has no effect without --sphere");
            return Ok(None);
        };
        ensure!(!options.corners, "--corners has no effect with --sphere, which has no edges");
        ensure!(options.frames.is_none(), "--frames has no effect with --sphere; leave one out");
        ensure!(
            !options.flip_y || projection != Projection::Cube,
            "--flip-y would leave the faces of a cube with edges that do not meet; leave it out"
        );
        ensure!(options.size.0.len() < 3, "--sphere has no depth; give --size as W or WxH");
        let (ratio, shape) = match projection {
            Projection::Equirect => (2, "equirect is twice as wide as it is tall, as in 1024x512"),
            Projection::Cube => (1, "cube has square faces, as in 512"),
        };
        ensure!(width == ratio * height, "--size is {width}x{height}, but --sphere {shape}");
        Ok(Some(Self { projection, radius, size }))
    }

    /// The recipe in 3D, so that its bounds are those of 3D noise.
    pub fn fit(&self, recipe: &Recipe) -> Result<Recipe> {
        let radius = self.radius(recipe);
        let name = if self.radius.is_some() { "--radius" } else { "the radius, half of cells," };
        ensure!(
            (1e-3..=1e6).contains(&radius),
            "{name} is {radius:?}, but must be from 0.001 to 1000000 cells"
        );
        ensure!(
            !recipe.is_loop(),
            "--sphere needs 3D noise, but a loop is 2D; use a recipe with no loop"
        );
        ensure!(
            recipe.tiles() == [false; 3],
            "--sphere has no seam, so it needs no tile; leave out --tile, or give --tile=false"
        );
        Ok(RecipeBuilder::from(recipe.clone()).origin(recipe.origin()).build()?)
    }

    /// In cells. By default the sphere is as wide as the recipe's flat picture.
    pub fn radius(&self, recipe: &Recipe) -> f64 {
        self.radius.unwrap_or(recipe.cells()[0] / 2.0)
    }

    /// The cells from one pixel to the next, along the equator.
    pub fn spacing(&self, recipe: &Recipe) -> f64 {
        let angle = if self.projection == Projection::Cube { FRAC_PI_2 } else { TAU };
        self.radius(recipe) * angle / f64::from(self.size[0])
    }

    /// From the centre to a pixel.
    pub fn direction(&self, face: u32, pixel: [usize; 2]) -> DVec3 {
        let [u, v] = [0, 1].map(|axis| (pixel[axis] as f64 + 0.5) / f64::from(self.size[axis]));
        if self.projection == Projection::Equirect {
            // These are the places of the vertices of Three.js's SphereGeometry.
            let ((sin, cos), (from_axis, y)) = ((TAU * u).sin_cos(), (PI * v).sin_cos());
            return DVec3::new(-cos * from_axis, y, sin * from_axis);
        }
        let [s, t] = [2.0 * u - 1.0, 2.0 * v - 1.0];
        let on_cube = match face {
            0 => [1.0, -t, -s],
            1 => [-1.0, -t, s],
            2 => [s, 1.0, t],
            3 => [s, -1.0, -t],
            4 => [s, -t, 1.0],
            _ => [-s, -t, -1.0],
        };
        DVec3::from(on_cube).normalize()
    }
}
