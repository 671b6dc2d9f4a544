//! Turns recipes into the bytes of a file: a layout says where pixels go, a paint what they hold,
//! and a format how.
//!
//! It takes plain values and fills the caller's writer. It uses no path, file, terminal or clock,
//! and no thread but rayon's, so that it can also run in a browser.

mod band;
mod check;
pub mod format;
mod globe;
mod horizon;
mod lattice;
mod layout;
mod look;
mod map;
mod material;
mod options;
mod paint;
mod painter;
mod patch;
mod plane;
pub mod ramp;
pub mod record;
mod relief;
mod sphere;

use anyhow::Result;

pub use band::Baker;
pub use check::MAX_HEIGHT;
pub use format::Format;
use format::Header;
pub use layout::Layout;
pub use look::Look;
pub use map::{Map, Part};
pub use material::{Material, VERTICAL};
pub use options::{Convention, Options, Range};
use paint::Paint;
pub use paint::first_channels;
pub use sphere::Projection;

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
    /// The options have been laid [over](Options::over) each look, and [checked](Options::check).
    pub fn new(options: Options, layout: Layout, parts: &[Part]) -> Result<Self> {
        let paint = Paint::new(&options, &layout, parts)?;
        let record = record::text(&options, &layout, &paint)?;
        Ok(Self { options, layout, paint, record })
    }

    pub fn header(&self) -> Header {
        let Self { options, layout, paint, record } = self;
        let bits = options.bits.unwrap_or(if paint.channels == 1 { 16 } else { 8 });
        Header {
            is_srgb: paint.painters[0].part.map == Map::Colour && !options.is_raw(),
            record: Some(record.clone()),
            ..layout.header(options.format, paint.channels, bits)
        }
    }
}
