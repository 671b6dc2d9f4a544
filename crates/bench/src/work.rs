//! A description of some noise to make, which every contender can follow.

use std::fmt;
use std::hint::black_box;

use anyhow::Result;
use noisebook::{Axes, Cellular, Combine, Fractal, Grid, Metric, Noise, Recipe, RecipeBuilder};

pub const SEED: u32 = 7;

/// How far a warp may move a point, in cells.
pub const WARP: f64 = 1.0;

/// A picture or a volume of noise. A 3D picture is a slice.
#[derive(Clone, Copy)]
pub struct Work {
    pub noise: Noise,
    pub fractal: Fractal,
    pub octaves: u32,
    pub cellular: Cellular,
    pub metric: Metric,
    pub warp_levels: u32,
    pub is_3d: bool,
    pub tiles: bool,
    /// Only recipes heed this and the next three.
    pub is_far: bool,
    pub is_equalised: bool,
    pub layers: u32,
    /// A name, and more settings as TOML with `;` between its lines.
    pub step: Option<(&'static str, &'static str)>,
    pub size: [u32; 2],
    pub slices: u32,
    pub pixels_per_cell: u32,
}

impl Work {
    /// One octave of 2D gradient noise.
    pub const PLAIN: Self = Self {
        noise: Noise::Gradient,
        fractal: Fractal::None,
        octaves: 1,
        cellular: Cellular::F1,
        metric: Metric::Euclidean,
        warp_levels: 0,
        is_3d: false,
        tiles: false,
        is_far: false,
        is_equalised: false,
        layers: 1,
        step: None,
        size: [512, 512],
        slices: 1,
        pixels_per_cell: 32,
    };

    /// The nearest work that asks for nothing but a noise and a fractal.
    pub fn plain(self) -> Self {
        let Self { noise, fractal, octaves, is_3d, size, slices, pixels_per_cell, .. } = self;
        Self { noise, fractal, octaves, is_3d, size, slices, pixels_per_cell, ..Self::PLAIN }
    }

    pub fn dimensions(self) -> usize {
        2 + usize::from(self.is_3d)
    }

    pub fn samples(self) -> usize {
        self.size.iter().chain([&self.slices]).map(|&side| side as usize).product()
    }

    pub fn cells_per_pixel(self) -> f64 {
        1.0 / f64::from(self.pixels_per_cell)
    }

    /// Across the picture. Tiling noise has this period.
    pub fn cells(self) -> f64 {
        f64::from(self.size[0]) / f64::from(self.pixels_per_cell)
    }

    pub fn grid(self) -> Grid {
        let [width, height] = self.size;
        if self.slices > 1 { [width, height, self.slices].into() } else { self.size.into() }
    }

    pub fn recipe(self) -> Result<Recipe> {
        let more = self.step.map_or("", |(_, toml)| toml);
        let mut noise: RecipeBuilder = toml::from_str(&more.replace(';', "\n"))?;
        if self.noise != Noise::default() {
            noise = noise.noise(self.noise);
        }
        if self.fractal != Fractal::None {
            noise = noise.fractal(self.fractal).octaves(self.octaves);
        }
        if self.noise == Noise::Cellular {
            noise = noise.cellular(self.cellular).metric(self.metric);
        }
        if self.warp_levels > 0 {
            noise = noise.warp(WARP).warp_levels(self.warp_levels);
        }
        let recipe = match self.layers {
            1 => noise,
            count => (1..count).fold(Recipe::builder().layer(noise.clone()), |recipe, _| {
                recipe.layer(noise.clone().combine(Combine::Max))
            }),
        };
        let origin = if self.is_far { [2e9, -2e9, 1e9] } else { [0.0; 3] };
        Ok(recipe
            .seed(black_box(SEED))
            .cells(self.cells())
            .origin(Axes::Each(origin[..self.dimensions()].into()))
            .tile(self.tiles)
            .equalize(self.is_equalised)
            .build()?)
    }
}

/// Such as "simplex ridged×5 tiling 2D 512×512".
impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { noise, fractal, octaves, cellular, metric, pixels_per_cell, .. } = *self;
        let features = [
            (true, format!("{noise:?}")),
            (noise == Noise::Cellular, format!("{cellular:?}").replace("Less", "-")),
            (metric != Metric::Euclidean, format!("{metric:?}")),
            (fractal != Fractal::None, format!("{fractal:?}×{octaves}")),
            (self.warp_levels > 0, format!("warp×{}", self.warp_levels)),
            (self.layers > 1, format!("layers×{}", self.layers)),
            (self.step.is_some(), self.step.unwrap_or_default().0.into()),
            (self.tiles, "tiling".into()),
            (self.is_equalised, "equalised".into()),
            (self.is_far, "far".into()),
            (pixels_per_cell != Self::PLAIN.pixels_per_cell, format!("{pixels_per_cell}px/cell")),
        ];
        for (_, word) in features.iter().filter(|(applies, _)| *applies) {
            write!(f, "{} ", word.to_lowercase())?;
        }
        write!(f, "{}D {}×{}", self.dimensions(), self.size[0], self.size[1])?;
        if self.slices > 1 { write!(f, "×{}", self.slices) } else { Ok(()) }
    }
}
