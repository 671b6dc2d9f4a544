//! Reads the text files that people write: recipes and scenes.

use std::path::Path;

use anyhow::{Context, Result};
use noisebook_shaders::{File, plain_text};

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

/// The text of a recipe.
pub fn read_recipe(path: &Path) -> Result<String> {
    read_text(path)
}
