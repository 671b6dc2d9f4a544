//! Reads recipes and scenes, and the records of baked files.

use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use noisebook_shaders::{File, plain_text};

use crate::texture::{Format, record};

/// Far more than either needs, so that a texture named by mistake is refused at once.
const MAX_BYTES: usize = 1 << 20;

/// The file's text. Names are ASCII, so a comment in some other encoding does no harm.
pub fn read_text(path: &Path) -> Result<String> {
    let shown = path.display();
    let bytes =
        File::read_at_most(path, MAX_BYTES).with_context(|| format!("cannot read {shown}"))?;
    let text = bytes.map(|bytes| plain_text(&bytes)).filter(|text| !text.contains('\0'));
    text.with_context(|| format!("{shown} must be text, of at most 1 MiB"))
}

/// The text of a recipe file, or the record of a baked file.
pub fn read_recipe(path: &Path) -> Result<String> {
    format_of(path).map_or_else(|| read_text(path), |format| read_record(path, format))
}

/// The format that a baked file with this name has.
pub fn format_of(path: &Path) -> Option<Format> {
    Format::with_extension(path.extension()?.to_str()?)
}

/// Where a baked file's record is, if its format has no room for it.
pub fn record_beside(path: &Path) -> Option<PathBuf> {
    (!format_of(path)?.holds_record()).then(|| path.with_added_extension("toml"))
}

fn read_record(path: &Path, format: Format) -> Result<String> {
    let shown = path.display();
    let file = fs::File::open(path).with_context(|| format!("cannot read {shown}"))?;
    if let Some(beside) = record_beside(path) {
        ensure!(
            beside.exists(),
            "{shown} has no record, since {} is not beside it; give a recipe file",
            beside.display()
        );
        return read_text(&beside);
    }
    // The decoders' own messages speak of chunks and bytes, which would help nobody here.
    let damaged = || {
        anyhow!(
            "{shown} is damaged, or is not in the format that its name says; give a recipe file"
        )
    };
    let text = format.record_in(BufReader::new(file)).map_err(|_| damaged())?;
    let text = text.with_context(|| {
        format!("{shown} has no record; give a recipe file, or a file just as noisebook baked it")
    })?;
    ensure!(record::parts(&text).is_some(), damaged());
    Ok(text)
}
