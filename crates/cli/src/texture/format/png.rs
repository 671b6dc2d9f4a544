//! PNG, in 8 or 16 bits.

use std::io::{self, BufRead, Seek, Write};

use anyhow::Result;
use noisebook_gpu::scene::{to_8_bits, to_16_bits};
use png::{BitDepth, ColorType, DecodeOptions, Decoder};

use super::{Bands, Header, RECORD_KEY, samples};

pub fn write(out: &mut impl Write, header: &Header, bands: Bands) -> Result<()> {
    let ([width, height], channels) = (header.size, header.channels);
    let is_16_bit = header.bits == 16;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(match channels {
        1 => ColorType::Grayscale,
        3 => ColorType::Rgb,
        _ => ColorType::Rgba,
    });
    encoder.set_depth(if is_16_bit { BitDepth::Sixteen } else { BitDepth::Eight });
    // Baked noise hardly compresses, so more effort would mostly cost time.
    if header.record.is_some() {
        encoder.set_compression(png::Compression::Fast);
    }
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

pub fn record_in(file: impl BufRead + Seek) -> Result<Option<String>> {
    let mut options = DecodeOptions::default();
    // Otherwise a damaged record would look like a missing one.
    options.set_skip_ancillary_crc_failures(false);
    let reader = Decoder::new_with_options(file, options).read_info()?;
    let chunk = reader.info().utf8_text.iter().find(|chunk| chunk.keyword == RECORD_KEY);
    let Some(mut chunk) = chunk.cloned() else { return Ok(None) };
    // An optimiser may have compressed it. Unlike `get_text`, this has a limit.
    chunk.decompress_text()?;
    Ok(Some(chunk.get_text()?))
}
