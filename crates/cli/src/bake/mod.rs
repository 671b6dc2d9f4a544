//! `noisebook bake`: reads recipes, and saves their textures.

mod args;
mod bands;
mod contents;
mod earlier;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use noisebook::Recipe;

use crate::draft::{self, Draft};
use crate::input::record_beside;
use crate::recipe::Source;
use crate::texture::{Format, Layout, Texture};
use crate::{destination, output};
pub use args::Bake;

impl Bake {
    pub fn run(&self) -> Result<()> {
        let mut bake = self.clone();
        if self.frames.is_some() {
            bake.recipe.flags.imply("loop");
        }
        bake.write_files()
    }

    fn write_files(&self) -> Result<()> {
        let mut started = Instant::now();
        let (mut options, paths) = (self.options()?, self.paths()?);
        let (format, layout) = (options.format, Layout::new(&options)?);
        let contents = self.contents(&mut options, &layout)?;
        options.check(&contents)?;
        let textures = contents.iter().map(|it| Texture::new(options.clone(), layout.clone(), it));
        let textures = textures.collect::<Result<Vec<_>>>()?;
        self.check_paths(&paths)?;

        let (mut drafts, mut reports) = (Vec::new(), Vec::new());
        for (texture, path) in textures.iter().zip(&paths) {
            let times = self.draft(texture, path, &mut drafts)?;
            reports.push(format!(
                "wrote {}, {}, in {:.2} s (baking {:.2} s, encoding {:.2} s)",
                path.display(),
                texture.paint.describe(),
                started.elapsed().as_secs_f32(),
                times.baking.as_secs_f32(),
                times.encoding.as_secs_f32(),
            ));
            started = Instant::now();
        }
        // Only these hold their own shape.
        if layout.is_sheet() || (layout.depth.is_some() && format == Format::R16) {
            output::print(&layout.describe_slices())?;
        }
        draft::publish(&drafts)?;
        reports.iter().for_each(output::note);
        Ok(())
    }

    /// Adds the drafts of one file, and of its record if that goes beside it.
    fn draft(
        &self,
        texture: &Texture,
        path: &Path,
        drafts: &mut Vec<Draft>,
    ) -> Result<bands::Times> {
        if let Some(path) = record_beside(path) {
            drafts.push(Draft::write(&path, |out| Ok(out.write_all(texture.record.as_bytes())?))?);
        }
        let mut times = bands::Times::default();
        drafts.push(Draft::write(path, |out| {
            let bake = if self.cpu { Recipe::bake_on_cpu } else { Recipe::bake };
            times = bands::stream(texture, bake, out)?;
            Ok(())
        })?);
        Ok(times)
    }

    /// No file and no record may replace what a person wrote, or another of them.
    fn check_paths(&self, paths: &[PathBuf]) -> Result<()> {
        let records = Vec::from_iter(paths.iter().filter_map(|path| record_beside(path)));
        for (index, path) in paths.iter().enumerate() {
            let others = paths[..index].iter().chain(&records).map(PathBuf::as_path);
            destination::check_apart(path, self.inputs().chain(others))?;
        }
        records.iter().try_for_each(|path| earlier::check_replaceable(path))
    }

    /// The files that it reads.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.pack.iter().filter_map(|name| Source::path_in(name)).chain(self.recipe.file())
    }
}
