//! The file formats. Each takes its rows as they come, and keeps none.

use std::io::{self, Seek, Write};

use anyhow::Result;
use noisebook_gpu::scene::to_8_bits;

/// The name of the PNG text chunk, and of the EXR attribute, that holds the record.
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
            _ => None,
        }
    }

    /// Whether it holds the noise's own values, and not a range of them as integers.
    pub fn is_raw(self) -> bool {
        matches!(self, Self::Exr | Self::Npy)
    }

    /// Whether it has room for the record.
    pub fn holds_record(self) -> bool {
        matches!(self, Self::Png | Self::Exr)
    }
}

/// All that a file says about its pixels.
pub struct Header {
    pub format: Format,
    /// Of the whole picture, or of one slice if there is a stack.
    pub size: [usize; 2],
    pub stack: Option<Stack>,
    pub channels: usize,
    /// For each channel of a PNG.
    pub bits: u8,
    /// Whether it holds colours, and not data.
    pub is_srgb: bool,
    pub record: Option<String>,
}

/// Slices that follow one another in a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stack {
    Volume(u32),
    Cube,
}

impl Header {
    /// Encodes the file. Only EXR seeks, to fill in its table of rows.
    pub fn write(&self, out: &mut (impl Write + Seek), bands: Bands) -> Result<()> {
        match self.format {
            Format::Png => png(out, self, bands),
            Format::R16 => samples(out, bands, |level| to_16_bits(level).to_le_bytes()),
            Format::Exr => exr(out, self, bands),
            Format::Npy => npy(out, self, bands),
            Format::Ktx2 => anyhow::bail!("there is no KTX2 writer"),
        }
    }
}

fn to_16_bits(level: f32) -> u16 {
    (level * 65535.0 + 0.5) as u16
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

fn png(out: &mut impl Write, header: &Header, bands: Bands) -> Result<()> {
    use png::{BitDepth, ColorType};

    let ([width, height], channels) = (header.size, header.channels);
    let is_16_bit = header.bits == 16;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(match channels {
        1 => ColorType::Grayscale,
        3 => ColorType::Rgb,
        _ => ColorType::Rgba,
    });
    encoder.set_depth(if is_16_bit { BitDepth::Sixteen } else { BitDepth::Eight });
    // Noise hardly compresses, so more effort would mostly cost time.
    encoder.set_compression(png::Compression::Fast);
    // Data must declare no gamma, or an importer would bend it.
    if header.is_srgb {
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    }
    if let Some(record) = &header.record {
        encoder.add_itxt_chunk(RECORD_KEY.into(), record.clone())?;
    }
    let mut writer = encoder.write_header().map_err(io::Error::other)?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(io::Error::other)?;
    match is_16_bit {
        true => samples(&mut rows, bands, |level| to_16_bits(level).to_be_bytes())?,
        false => samples(&mut rows, bands, |level| [to_8_bits(level)])?,
    }
    Ok(rows.finish().and_then(|()| writer.finish()).map_err(io::Error::other)?)
}

fn exr(out: &mut (impl Write + Seek), header: &Header, bands: Bands) -> Result<()> {
    use exr::block::{UncompressedBlock, writer::ChunksWriter};
    use exr::meta::attribute::{AttributeValue, ChannelDescription, LineOrder, SampleType};
    use exr::meta::{BlockDescription, header::Header as Layer};

    let ([width, height], count) = (header.size, header.channels);
    // EXR sorts channels by name, which for these is backwards.
    let names = &["A", "B", "G", "R"][4 - count..];
    // Readers take Y as grey. Some refuse an R that has no G and B.
    let names = if count == 1 { &["Y"] } else { names };
    let channels = names.iter().map(|&name| ChannelDescription::new(name, SampleType::F32, true));
    let mut layer = Layer::new("".into(), (width, height), channels.collect()).with_encoding(
        exr::compression::Compression::Uncompressed,
        BlockDescription::ScanLines,
        LineOrder::Increasing,
    );
    layer.own_attributes.layer_name = None;
    if let Some(record) = &header.record {
        let record = exr::meta::attribute::Text::from_slice_unchecked(record.as_bytes());
        layer.own_attributes.other.insert(RECORD_KEY.into(), AttributeValue::Text(record));
    }

    let mut failure = None;
    let written = exr::block::write(out, vec![layer].into(), true, |meta, writer| {
        let mut blocks = meta.enumerate_ordered_header_block_indices();
        for band in bands.map_while(|band| band.map_err(|error| failure = Some(error)).ok()) {
            for (row, (number, index)) in band.chunks(width * count).zip(&mut blocks) {
                let channel = |channel: usize| row[channel..].iter().step_by(count);
                let planes = (0..count).rev().flat_map(channel).map(|value| value.to_ne_bytes());
                let block =
                    UncompressedBlock { index, data: Vec::from_iter(planes).into_flattened() };
                writer.write_chunk(number, block.compress_to_chunk(&meta.headers)?)?;
            }
        }
        Ok(())
    });
    match (failure, written) {
        (Some(error), _) => Err(error),
        // Wrapped, it would be printed twice.
        (None, Err(exr::error::Error::Io(error))) => Err(error.into()),
        (None, written) => Ok(written.map_err(io::Error::other)?),
    }
}

/// Version 1.0 of NumPy's format: a line of text that ends on a multiple of 64 bytes, then the values.
fn npy(out: &mut impl Write, header: &Header, bands: Bands) -> Result<()> {
    const TEXT_BYTES: u16 = 118;
    let [width, height] = header.size;
    let depth = header
        .stack
        .map(|s| format!("{}, ", if let Stack::Volume(d) = s { d } else { 6 }))
        .unwrap_or_default();
    let text = format!(
        "{{'descr': '<f4', 'fortran_order': False, 'shape': ({depth}{height}, {width}{}), }}",
        if header.channels > 1 { format!(", {}", header.channels) } else { String::new() }
    );
    out.write_all(b"\x93NUMPY\x01\x00")?;
    out.write_all(&TEXT_BYTES.to_le_bytes())?;
    writeln!(out, "{text:0$}", usize::from(TEXT_BYTES) - 1)?;
    samples(out, bands, f32::to_le_bytes)
}
