//! Which options and maps go together.

use anyhow::{Result, bail, ensure};

use super::ramp::Ramp;
use super::{Convention, FLAT, Format, Map, Options, Part, Projection};

pub const MAX_HEIGHT: f32 = 1e6;

impl Options {
    /// Refuses a file that cannot be made, and an option that affects none of the files.
    pub fn check(&self, files: &[Vec<Part>]) -> Result<()> {
        files.iter().try_for_each(|parts| self.check_file(parts))?;
        self.check_bits()?;
        let parts = Vec::from_iter(files.iter().flatten());
        let used = self.that_affect(&parts);
        if self.range.is_some() && used.range.is_none() {
            ensure!(
                !parts.iter().any(|part| part.has_own_layers()),
                "--range has no effect on a colour map that follows look.layers; give each layer a range"
            );
            bail!(
                "--range has no effect on .exr, .npy and --bits 32, which hold raw heights and flows; use .png or .r16"
            );
        }
        ensure!(
            self.normal.is_none() || used.normal.is_some(),
            "--normal has no effect without a normal map, or a flow map in integers"
        );
        let has_normals = parts.iter().any(|part| part.map == Map::Normal);
        ensure!(
            (self.normal, self.sphere, has_normals)
                != (Some(Convention::Dx), Some(Projection::Cube), true),
            "--normal dx has no effect with --sphere cube, whose normals are in object space; use --map normal"
        );
        ensure!(
            self.ramp.is_none() || used.ramp.is_some(),
            "--ramp has no effect without a colour map; add colour to --map"
        );
        if let Some(height) = self.height {
            ensure!(
                used.height.is_some(),
                "--height has no effect without --normal, or a map that depends on slopes; a flow in floats is raw"
            );
            ensure!(
                height.abs() <= MAX_HEIGHT,
                "--height is {height}, but must be within ±1000000"
            );
            ensure!(height != 0.0, "{FLAT}: --height is 0; give a height such as 0.25");
        }
        ensure!(
            !self.ramp.as_ref().is_some_and(Ramp::has_one_colour),
            "{FLAT}: --ramp has only one colour; give two that differ"
        );
        Ok(())
    }

    fn check_file(&self, parts: &[Part]) -> Result<()> {
        let channels: usize = parts.iter().map(Part::channels).sum();
        ensure!(
            channels <= 4,
            "--pack makes {channels} channels, but a file holds at most 4; flow takes 2, normal 3, and colour 3, or 4 with transparency"
        );
        let what = match parts {
            [only] => format!("a {} map", only.map),
            _ => "a packed file".into(),
        };
        ensure!(
            channels == 1 || self.format != Format::R16,
            "{what} has {channels} channels, so it needs a .png, .exr, .ktx2 or .npy"
        );
        ensure!(
            parts.iter().all(|part| part.map != Map::Colour || part.look.ramp.is_some()),
            "a colour map needs colours; give --ramp, or ramp in the recipe's [look]"
        );
        Ok(())
    }

    fn check_bits(&self) -> Result<()> {
        let Some(bits) = self.bits else { return Ok(()) };
        ensure!(bits != 32 || self.format == Format::Ktx2, "--bits 32 needs a .ktx2");
        ensure!(
            matches!((self.format, bits), (Format::Png | Format::Ktx2, _) | (Format::R16, 16)),
            "--bits needs a .png or a .ktx2; other formats have one depth"
        );
        Ok(())
    }
}
