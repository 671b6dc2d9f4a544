//! An animated PNG, which repeats for ever.

use std::io::{self, Write};

use anyhow::Result;
use noisebook_gpu::scene::{to_8_bits, to_16_bits};

use super::frames::{CHANNELS, Frames};

pub fn write(out: impl Write, frames: &mut Frames, bits: u8) -> Result<()> {
    let ([width, height], is_16_bit) = (frames.size, bits == 16);
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(if is_16_bit { png::BitDepth::Sixteen } else { png::BitDepth::Eight });
    encoder.set_animated(frames.count, 0)?;
    // A delay is a fraction of two 16-bit numbers. Hundredths keep 29.97 exact.
    encoder.set_frame_delay(100, (100.0 * frames.fps).round() as u16)?;
    let mut writer = encoder.write_header().map_err(io::Error::other)?;
    let samples = width as usize * height as usize * CHANNELS;
    for frame in 0..frames.count {
        let mut bytes = Vec::with_capacity(samples * usize::from(bits / 8));
        for band in frames.bands_of(frame) {
            let levels = band?.into_iter();
            match is_16_bit {
                true => bytes.extend(levels.flat_map(|level| to_16_bits(level).to_be_bytes())),
                false => bytes.extend(levels.map(to_8_bits)),
            }
        }
        writer.write_image_data(&bytes).map_err(io::Error::other)?;
    }
    Ok(writer.finish().map_err(io::Error::other)?)
}
