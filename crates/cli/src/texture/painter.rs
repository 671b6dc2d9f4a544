//! Works out one map: from 0 to 1, or raw for a file of floats.

use anyhow::{Context, Result, ensure};
use colorgrad::Color;
use noisebook::Recipe;
use rayon::prelude::*;

use super::patch::{Patch, Samples};
use super::relief::Relief;
use super::{Convention, FLAT, Format, Layout, Map, Material, Options, Part, Range};

pub struct Painter {
    /// Its recipe has been fitted to the layout.
    pub part: Part,
    /// What is sampled: the recipe, or the look's layers.
    pub noise: Recipe,
    pub relief: Relief,
    /// Whether it gives the noise's own values, or their curl.
    pub is_raw: bool,
    in_floats: bool,
    is_array: bool,
    /// 1 if green points up, and −1 if it points down.
    green: f64,
}

/// One map's channels, among those of a block of pixels.
pub struct Canvas<'a> {
    pub pixels: &'a mut [f32],
    pub width: usize,
    pub channels: usize,
    pub first: usize,
}

impl Canvas<'_> {
    fn fill<const N: usize>(self, paint: impl Fn([usize; 2]) -> [f32; N] + Sync) {
        let Self { pixels, width, channels, first } = self;
        pixels.par_chunks_mut(width * channels).enumerate().for_each(|(y, row)| {
            for (x, pixel) in row.chunks_exact_mut(channels).enumerate() {
                pixel[first..][..N].copy_from_slice(&paint([x, y]));
            }
        });
    }
}

impl Painter {
    pub fn new(mut part: Part, options: &Options, layout: &Layout) -> Result<Self> {
        let (look, in_floats) = (&part.look, options.is_raw());
        let noise = match part.has_own_layers() {
            true => look.stand_in_for(&part.recipe).context("look.layers")?,
            false => part.recipe.clone(),
        };
        let name = if options.range.is_some() { "--range" } else { "look.range" };
        let range = look.range.filter(|_| part.uses_range(in_floats));
        let range = checked_range(&noise, range, name, layout)?;
        let relief = Relief::new(range, layout.spacing(&noise), look);
        if part.uses_height(in_floats) {
            part.look.height = Some(relief.height);
        }
        Ok(Self {
            is_raw: in_floats && matches!(part.map, Map::Height | Map::Flow),
            in_floats,
            is_array: options.format == Format::Npy,
            green: if options.normal == Some(Convention::Dx) { -1.0 } else { 1.0 },
            part,
            noise,
            relief,
        })
    }

    pub fn paint(&self, patch: &dyn Patch, samples: &Samples, canvas: Canvas) {
        let (relief, green) = (&self.relief, self.green);
        match self.part.map {
            Map::Height if self.is_raw => canvas.fill(|pixel| [samples.at(pixel)]),
            Map::Flow if self.is_raw => canvas.fill(|pixel| relief.curl(samples.around(pixel))),
            Map::Flow => canvas.fill(|pixel| {
                let [right, up] = relief.gradient(samples.around(pixel));
                [-up, right * green].map(|part| centred(part.clamp(-1.0, 1.0)))
            }),
            Map::Normal => canvas.fill(|pixel| {
                let [x, y, z] = patch.normal_in_file(pixel, relief.normal(samples.around(pixel)));
                [x, y * green, z]
                    .map(|part| if self.is_array { part as f32 } else { centred(part) })
            }),
            _ => self.paint_measure(patch, samples, canvas),
        }
    }

    /// The maps that have one number from 0 to 1 for each pixel, and the colours that follow them.
    fn paint_measure(&self, patch: &dyn Patch, samples: &Samples, canvas: Canvas) {
        let (relief, width) = (&self.relief, canvas.width);
        let level = |pixel| relief.level(samples.at(pixel));
        let slope = |pixel| relief.slope(samples.around(pixel));
        match self.part.measure() {
            Map::Slope => self.show(canvas, slope),
            Map::Ao => {
                let openness = patch.occlusion(&self.noise, relief);
                self.show(canvas, |[x, y]| openness[y * width + x]);
            }
            Map::Material(name) => {
                let all = &self.part.look.materials;
                let from_it = &all[all.iter().take_while(|it| it.name != *name).count()..];
                self.show(canvas, |pixel| Material::weight(from_it, level(pixel), slope(pixel)));
            }
            _ => self.show(canvas, level),
        }
    }

    fn show(&self, canvas: Canvas, measure: impl Fn([usize; 2]) -> f32 + Sync) {
        let Some(ramp) = self.part.look.ramp.as_ref().filter(|_| self.part.map == Map::Colour)
        else {
            return canvas.fill(|pixel| [measure(pixel)]);
        };
        let colour = |pixel| match ramp.colour(measure(pixel)) {
            // Readers take floats as linear light.
            colour if self.in_floats => Color::from(colour).to_linear_rgba(),
            colour => colour,
        };
        match ramp.is_opaque() {
            true => canvas.fill(|pixel| {
                let [red, green, blue, _] = colour(pixel);
                [red, green, blue]
            }),
            false => canvas.fill(colour),
        }
    }
}

/// Takes −1 to 0, and 1 to 1.
#[inline]
fn centred(part: f64) -> f32 {
    (0.5 + 0.5 * part) as f32
}

/// The values that become 0 and 1. This refuses settings that can give only one value. It never
/// looks at the picture, since a chunk of a world may well be flat.
fn checked_range(
    recipe: &Recipe,
    range: Option<Range>,
    name: &str,
    layout: &Layout,
) -> Result<[f32; 2]> {
    // A sphere's points lie on no grid, so only the causes that hold for any point are left.
    recipe.check_not_flat(if layout.sphere.is_some() { [1, 1].into() } else { layout.points() })?;
    let bounds @ [least, most] = recipe.bounds(recipe.is_3d());
    let range @ [low, high] = match range {
        None => bounds,
        Some(Range::Typical) => recipe.typical_range(recipe.is_3d()),
        Some(Range::Given(range)) => range,
    };
    ensure!(low < high, "this recipe is nearly always {low}; give --range as LO,HI");
    ensure!(
        low < most && high > least,
        "{FLAT}: {name} is {low},{high}, but the noise lies from {least} to {most}; \
         give a range within that, or --range auto"
    );
    Ok(range)
}
