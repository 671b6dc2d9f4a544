//! The file formats. Each takes its rows as they come, and keeps none.

mod exr;
mod ktx2;
mod npy;
mod png;

use std::io::{BufRead, Seek, Write};

use anyhow::Result;
use noisebook_gpu::scene::to_16_bits;

use super::sphere::FACES;

/// The name of the PNG text chunk, the EXR attribute or the KTX2 key that holds the record.
const RECORD_KEY: &str = "noisebook";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Png,
    R16,
    Exr,
    Npy,
    Ktx2,
}

/// Whole rows of the file from the top down, with each pixel's channels together.
pub type Bands<'a> = &'a mut dyn Iterator<Item = Result<Vec<f32>>>;

impl Format {
    /// The format whose files have this extension, in any letter case.
    pub fn with_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "png" => Some(Self::Png),
            "r16" | "raw" => Some(Self::R16),
            "exr" => Some(Self::Exr),
            "npy" => Some(Self::Npy),
            "ktx2" => Some(Self::Ktx2),
            _ => None,
        }
    }

    /// Whether it holds the noise's own values, and not a range of them as integers.
    pub fn is_raw(self) -> bool {
        matches!(self, Self::Exr | Self::Npy)
    }

    /// Whether it has room for the record.
    pub fn holds_record(self) -> bool {
        matches!(self, Self::Png | Self::Exr | Self::Ktx2)
    }

    /// The record in a file's header, if it has one. The pixels are not read.
    pub fn record_in(self, file: impl BufRead + Seek) -> Result<Option<String>> {
        match self {
            Self::Png => png::record_in(file),
            Self::Exr => exr::record_in(file),
            Self::Ktx2 => ktx2::record_in(file),
            Self::R16 | Self::Npy => Ok(None),
        }
    }
}

/// All that a file says about its pixels.
pub struct Header {
    pub format: Format,
    /// Of the whole picture, or of one slice if there is a stack.
    pub size: [usize; 2],
    pub stack: Option<Stack>,
    pub channels: usize,
    /// For each channel of a PNG (8 or 16) or a KTX2 (8, 16 or 32).
    pub bits: u8,
    /// Whether it holds colours, and not data.
    pub is_srgb: bool,
    /// A bake has one, and a render has none.
    pub record: Option<String>,
}

/// Slices that follow one another in a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stack {
    Volume(u32),
    Cube,
}

impl Stack {
    fn slices(self) -> u32 {
        match self {
            Self::Volume(depth) => depth,
            Self::Cube => FACES,
        }
    }
}

impl Header {
    /// Encodes the file. Only EXR seeks, to fill in its table of rows.
    pub fn write(&self, out: &mut (impl Write + Seek), bands: Bands) -> Result<()> {
        match self.format {
            Format::Png => png::write(out, self, bands),
            Format::R16 => samples(out, bands, |level| to_16_bits(level).to_le_bytes()),
            Format::Exr => exr::write(out, self, bands),
            Format::Npy => npy::write(out, self, bands),
            Format::Ktx2 => ktx2::write(out, self, bands),
        }
    }
}

fn samples<const N: usize>(
    out: &mut impl Write,
    bands: Bands,
    encode: impl Fn(f32) -> [u8; N],
) -> Result<()> {
    for band in bands {
        let bytes: Vec<_> = band?.into_iter().map(&encode).collect();
        out.write_all(bytes.as_flattened())?;
    }
    Ok(())
}
