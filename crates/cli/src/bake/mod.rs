//! `noisebook bake`: a layout says where pixels go, a paint what they hold, and a format how.

mod args;
mod bands;
mod format;
mod layout;
mod paint;
mod record;

use std::io::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use noisebook::Recipe;

use crate::draft::{self, Draft};
use crate::output;
pub use args::Bake;
use format::{Format, Header};
use layout::Layout;
use paint::Paint;

impl Bake {
    pub fn run(self) -> Result<()> {
        let started = Instant::now();
        let format = Format::of(&self.output)?;
        self.check(format)?;
        let layout = Layout::new(&self, format)?;
        let recipes =
            self.recipes()?.iter().map(|recipe| layout.fit(recipe)).collect::<Result<Vec<_>>>()?;
        let paint = Paint::new(&self, format, &layout, recipes)?;
        let record = record::text(&self, &layout, &paint);
        let is_grey = paint.channels() == 1;
        let header = Header {
            layout: &layout,
            channels: paint.channels(),
            is_16_bit: self.bits.map_or(is_grey, |bits| bits == 16),
            is_colour: self.ramp.is_some(),
            record: &record,
        };

        let mut drafts = Vec::new();
        if let Some(path) = format.record_beside(&self.output) {
            drafts.push(Draft::write(&path, |out| Ok(out.write_all(record.as_bytes())?))?);
        }
        let mut times = bands::Times::default();
        drafts.push(Draft::write(&self.output, |out| {
            let bake = if self.cpu { Recipe::bake_on_cpu } else { Recipe::bake };
            times =
                bands::stream(&layout, &paint, bake, |bands| format.write(out, &header, bands))?;
            Ok(())
        })?);
        if layout.is_sheet() {
            output::print(&layout.describe_sheet())?;
        }
        draft::publish(&drafts)?;

        output::note(format_args!(
            "wrote {}, {}, in {:.2} s (baking {:.2} s, encoding {:.2} s)",
            self.output.display(),
            paint.describe(),
            started.elapsed().as_secs_f32(),
            times.baking.as_secs_f32(),
            times.encoding.as_secs_f32(),
        ));
        Ok(())
    }

    fn recipes(&self) -> Result<Vec<Recipe>> {
        match self.pack.is_empty() {
            true => Ok(vec![self.recipe.load()?]),
            false => self
                .pack
                .iter()
                .map(|source| self.recipe.load_over(source).context("--pack"))
                .collect(),
        }
    }
}
