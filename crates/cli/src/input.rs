//! Reads the text files that people write: recipes and scenes.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Far more than either needs, so that a texture named by mistake is refused at once.
const MAX_BYTES: u64 = 1 << 20;

/// The file's text. Names are ASCII, so a comment in some other encoding does no harm.
pub fn read_text(path: &Path) -> Result<String> {
    let (mut bytes, shown) = (Vec::new(), path.display());
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| format!("cannot read {shown}"))?;
    let text = noisebook_shaders::plain_text(&bytes);
    ensure!(
        length as u64 <= MAX_BYTES && !text.contains('\0'),
        "{shown} must be text, of at most 1 MiB"
    );
    Ok(text)
}
