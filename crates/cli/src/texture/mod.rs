//! Turns recipes into the bytes of a file: a layout says where pixels go, a paint what they hold,
//! and a format how.
//!
//! It takes plain values and fills the caller's writer. It uses no path, file, terminal, thread or
//! clock, so that it can also run in a browser.

mod band;
pub mod format;
mod layout;
mod options;
mod paint;
pub mod ramp;
pub mod record;

use anyhow::Result;
use noisebook::Recipe;

pub use band::Baker;
pub use format::Format;
use format::{Header, Stack};
pub use layout::Layout;
pub use options::{Convention, Options, Range};
use paint::Paint;

/// How a refusal of flat settings begins, here as in the library.
const FLAT: &str = "every pixel would have the same value";

/// All that decides a baked file.
pub struct Texture {
    pub options: Options,
    pub layout: Layout,
    pub paint: Paint,
    /// How it was made, as a recipe file.
    pub record: String,
}

impl Texture {
    /// There is a recipe for each channel, and the options have been [checked](Options::check).
    pub fn new(options: Options, layout: Layout, recipes: &[Recipe]) -> Result<Self> {
        let fitted = recipes.iter().map(|recipe| layout.fit(recipe)).collect::<Result<_>>()?;
        let paint = Paint::new(&options, &layout, fitted)?;
        let record = record::text(&options, &layout, &paint)?;
        Ok(Self { options, layout, paint, record })
    }

    pub fn header(&self) -> Header {
        let Self { options, layout, paint, record } = self;
        let stack = layout.depth.filter(|_| !layout.is_sheet()).map(Stack::Volume);
        let channels = paint.channels();
        Header {
            format: options.format,
            size: stack.map_or(layout.file_size(), |_| layout.size.map(|side| side as usize)),
            stack,
            channels,
            bits: options.bits.unwrap_or(if channels == 1 { 16 } else { 8 }),
            is_srgb: options.ramp.is_some(),
            record: Some(record.clone()),
        }
    }
}
