//! `noisebook bake`: reads recipes, and saves their texture.

mod args;
mod bands;
mod earlier;

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use noisebook::Recipe;

use crate::draft::{self, Draft};
use crate::recipe::Source;
use crate::texture::{Format, Layout, Options, Texture};
use crate::{destination, output};
pub use args::Bake;

impl Bake {
    pub fn run(&self) -> Result<()> {
        let started = Instant::now();
        let mut options = self.options()?;
        let (format, layout) = (options.format, Layout::new(&options)?);
        let sources = self.sources(&mut options, &layout)?;
        options.check(sources.len(), !self.pack.is_empty())?;
        let texture = Texture::new(options, layout, &self.recipe.load_each(&sources)?)?;
        let Texture { layout, paint, record, .. } = &texture;

        let record_path =
            (!format.holds_record()).then(|| self.output.with_added_extension("toml"));
        self.check_paths(record_path.as_deref())?;
        let mut drafts = Vec::new();
        if let Some(path) = record_path {
            drafts.push(Draft::write(&path, |out| Ok(out.write_all(record.as_bytes())?))?);
        }
        let mut times = bands::Times::default();
        drafts.push(Draft::write(&self.output, |out| {
            let bake = if self.cpu { Recipe::bake_on_cpu } else { Recipe::bake };
            times = bands::stream(&texture, bake, out)?;
            Ok(())
        })?);
        // Only a .npy holds its own shape.
        if layout.depth.is_some() && format != Format::Npy {
            output::print(&layout.describe_slices())?;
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

    /// Neither the file nor its record may replace what a person wrote, or each other.
    fn check_paths(&self, record: Option<&Path>) -> Result<()> {
        destination::check_apart(&self.output, self.inputs().chain(record))?;
        record.map_or(Ok(()), earlier::check_replaceable)
    }

    /// The files that it reads.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.pack.iter().filter_map(|name| Source::path_in(name)).chain(self.recipe.file())
    }

    /// A source for each channel. A record may also bring its own `--range`.
    fn sources(&self, options: &mut Options, layout: &Layout) -> Result<Vec<Source>> {
        if !self.pack.is_empty() {
            return self.pack.iter().map(|name| Source::named(name).context("--pack")).collect();
        }
        let source = self.recipe.source()?;
        if options.range.is_none() && !options.format.is_raw() {
            options.range = earlier::missing_range(&source, options, layout);
        }
        Ok(earlier::channels(source))
    }
}
