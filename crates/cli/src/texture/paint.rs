//! Puts maps side by side in a pixel's channels.

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::painter::{Canvas, Painter};
use super::patch::Patch;
use super::{Format, Layout, Map, Options, Part};

pub struct Paint {
    /// One, unless they are packed.
    pub painters: Vec<Painter>,
    pub channels: usize,
}

impl Paint {
    pub fn new(options: &Options, layout: &Layout, parts: &[Part]) -> Result<Self> {
        let painter = |part: &Part| {
            let recipe = match layout.sphere {
                Some(sphere) => sphere.fit(&part.recipe)?,
                None => layout.fit(&part.recipe)?,
            };
            Painter::new(Part { recipe, ..part.clone() }, options, layout)
        };
        let named = |(part, name)| match painter(part) {
            painter if parts.len() > 1 => painter.with_context(|| format!("channel {name}")),
            painter => painter,
        };
        let painters = parts.iter().zip(first_channels(parts)).map(named).collect::<Result<_>>()?;
        let channels = match parts.iter().map(Part::channels).sum() {
            // Readers would take two channels for grey and alpha, so blue is added, and left at 0.
            2 if matches!(options.format, Format::Png | Format::Exr) => 3,
            channels => channels,
        };
        Ok(Self { painters, channels })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> + Clone {
        self.painters.iter().map(|painter| &painter.part)
    }

    pub fn pixels(&self, patch: &dyn Patch) -> Result<Vec<f32>> {
        if let [Painter { part: Part { map: Map::Height, .. }, noise, relief, is_raw, .. }] =
            &self.painters[..]
        {
            // The commonest file needs no second buffer.
            let mut values = patch.samples(noise, false)?.values;
            if !is_raw {
                values.par_chunks_mut(1 << 14).for_each(|values| {
                    values.iter_mut().for_each(|value| *value = relief.level(*value));
                });
            }
            return Ok(values);
        }
        let ([width, rows], channels) = (patch.size(), self.channels);
        let (mut pixels, mut first) = (Vec::new(), 0);
        for sharing in self.painters.chunk_by(|a, b| a.noise == b.noise) {
            let noise = &sharing[0].noise;
            let samples = patch.samples(noise, sharing.iter().any(|it| it.part.needs_slopes()))?;
            if pixels.is_empty() {
                // This comes after a bake, which reports a lack of memory and does not abort.
                pixels = vec![0.0; width * rows * channels];
            }
            for painter in sharing {
                let canvas = Canvas { pixels: &mut pixels, width, channels, first };
                painter.paint(patch, &samples, canvas);
                first += painter.part.channels();
            }
        }
        Ok(pixels)
    }

    pub fn describe(&self) -> String {
        let range = |painter: &Painter| {
            let [low, high] = painter.relief.range;
            format!("{low} to {high}")
        };
        let are_raw = self.painters.iter().all(|painter| painter.is_raw);
        let mut ranges = Vec::from_iter(self.painters.iter().map(range));
        if self.parts().any(|part| part.map != Map::Height) {
            ranges.dedup();
        }
        format!("{} {}", if are_raw { "raw values within" } else { "range" }, ranges.join(", "))
    }
}

/// The letter of the channel where each part begins. They have four channels at most.
pub fn first_channels<'a>(parts: impl IntoIterator<Item = &'a Part>) -> impl Iterator<Item = char> {
    parts.into_iter().scan(0, |next, part| {
        let letter = "RGBA".chars().nth(*next);
        *next += part.channels();
        letter
    })
}
