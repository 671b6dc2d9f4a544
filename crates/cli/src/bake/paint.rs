//! Turns noise into a pixel's channels: from 0 to 1, or raw for a file of floats.

use anyhow::{Result, ensure};
use noisebook::Recipe;

use super::args::{Convention, Range};
use super::{Bake, Format, Layout};
use crate::ramp::Ramp;

pub const DEFAULT_HEIGHT: f32 = 0.25;

pub struct Paint {
    /// One, unless they are packed.
    pub sources: Vec<Source>,
    pub is_raw: bool,
    style: Style,
}

pub struct Source {
    pub recipe: Recipe,
    /// The values that become 0 and 1. Raw values lie within it.
    pub range: [f32; 2],
}

enum Style {
    Values,
    Ramp(Ramp),
    Normals(Relief),
}

impl Paint {
    /// The recipes have been fitted to the layout.
    pub fn new(args: &Bake, format: Format, layout: &Layout, recipes: Vec<Recipe>) -> Result<Self> {
        let style = match (&args.ramp, args.normal) {
            (Some(ramp), _) => Style::Ramp(ramp.clone()),
            (_, Some(convention)) => Style::Normals(Relief {
                width: layout.size[0] as usize,
                spacing: layout.spacing(&recipes[0]),
                height: args.height.unwrap_or(DEFAULT_HEIGHT).into(),
                convention,
            }),
            _ => Style::Values,
        };
        let source = |recipe: Recipe| {
            let range = match args.range {
                None => recipe.bounds(recipe.is_3d()),
                Some(Range::Typical) => recipe.typical_range(recipe.is_3d()),
                Some(Range::Given(range)) => range,
            };
            let [low, high] = range;
            ensure!(
                low < high || format.is_raw(),
                "this recipe is nearly always {low}; give --range as LO,HI"
            );
            Ok(Source { recipe, range })
        };
        let sources = recipes.into_iter().map(source).collect::<Result<_>>()?;
        Ok(Self { sources, is_raw: format.is_raw(), style })
    }

    pub fn channels(&self) -> usize {
        match (&self.style, self.sources.len()) {
            (Style::Ramp(ramp), _) if !ramp.is_opaque() => 4,
            (Style::Values, count @ (1 | 4)) => count,
            // A PNG of two channels would be grey and alpha, so blue is added, and left at 0.
            _ => 3,
        }
    }

    /// Paints a block. `bake` gives a recipe's values there, with a margin of so many pixels.
    pub fn pixels(&self, bake: impl Fn(&Recipe, u32) -> Result<Vec<f32>>) -> Result<Vec<f32>> {
        let levels = |Source { recipe, range: [low, high] }: &Source, margin| -> Result<_> {
            let mut values = bake(recipe, margin)?;
            if !self.is_raw {
                values
                    .iter_mut()
                    .for_each(|value| *value = ((*value - low) / (high - low)).clamp(0.0, 1.0));
            }
            Ok(values)
        };
        let (first, channels) = (&self.sources[0], self.channels());
        Ok(match &self.style {
            Style::Normals(relief) => relief.normals(&levels(first, 1)?),
            Style::Ramp(ramp) => {
                let colours = levels(first, 0)?.into_iter().map(|level| ramp.colour(level));
                match channels {
                    4 => Vec::from_iter(colours).into_flattened(),
                    _ => Vec::from_iter(colours.map(|[r, g, b, _]| [r, g, b])).into_flattened(),
                }
            }
            Style::Values if channels == 1 => levels(first, 0)?,
            Style::Values => {
                let mut pixels = Vec::new();
                for (channel, source) in self.sources.iter().enumerate() {
                    let levels = levels(source, 0)?;
                    pixels.resize(levels.len() * channels, 0.0);
                    pixels
                        .chunks_mut(channels)
                        .zip(levels)
                        .for_each(|(pixel, level)| pixel[channel] = level);
                }
                pixels
            }
        })
    }

    pub fn describe(&self) -> String {
        let each =
            self.sources.iter().map(|Source { range: [low, high], .. }| format!("{low} to {high}"));
        let kind = if self.is_raw { "raw values within" } else { "range" };
        format!("{kind} {}", each.collect::<Vec<_>>().join(", "))
    }
}

/// The noise as a surface.
struct Relief {
    /// In pixels, without the margin.
    width: usize,
    /// From one pixel to the next, in cells.
    spacing: [f64; 2],
    /// From level 0 to level 1, in cells.
    height: f64,
    convention: Convention,
}

impl Relief {
    /// The margin of `levels` is real noise, so bands, chunks and tiles meet without a line.
    fn normals(&self, levels: &[f32]) -> Vec<f32> {
        let [across, down] = self.spacing.map(|spacing| self.height / (2.0 * spacing));
        let green = if self.convention == Convention::Gl { 1.0 } else { -1.0 };
        let rows: Vec<_> = levels.chunks(self.width + 2).collect();
        let mut pixels = Vec::with_capacity(3 * levels.len());
        for [above, row, below] in rows.array_windows() {
            for x in 1..=self.width {
                // A surface leans away from the way that it rises.
                let right = f64::from(row[x - 1] - row[x + 1]) * across;
                let up = f64::from(below[x] - above[x]) * down;
                let scale = 0.5 / (right * right + up * up + 1.0).sqrt();
                pixels.extend([right, up * green, 1.0].map(|part| (0.5 + part * scale) as f32));
            }
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use noisebook_gpu::scene::to_8_bits;

    use super::*;

    /// The colour of a plane that rises by so many cells for each cell to the right, and to the top.
    fn colour(convention: Convention, [right, up]: [f32; 2]) -> Vec<u8> {
        let relief = Relief { width: 1, spacing: [0.5, 0.25], height: 4.0, convention };
        let row = |y: f32| [-0.5, 0.0, 0.5].map(|x| 0.5 + (x * right + y * up) / 4.0);
        relief
            .normals([0.25, 0.0, -0.25].map(row).as_flattened())
            .into_iter()
            .map(to_8_bits)
            .collect()
    }

    #[test]
    fn planes_have_the_colours_that_engines_expect() {
        for convention in [Convention::Gl, Convention::Dx] {
            assert_eq!(colour(convention, [0.0, 0.0]), [128, 128, 255]);
            assert_eq!(colour(convention, [1.0, 0.0]), [37, 128, 218]);
        }
        assert_eq!(colour(Convention::Gl, [0.0, 1.0]), [128, 37, 218]);
        assert_eq!(colour(Convention::Dx, [0.0, 1.0]), [128, 218, 218]);
    }
}
