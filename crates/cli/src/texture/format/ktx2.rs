//! KTX 2.0: a picture, a volume or a cube map, uncompressed and with one mip level.

use std::io::{Read, Seek, SeekFrom, Write};

use anyhow::{Result, ensure};
use colorgrad::Color;
use half::f16;
use ktx2::dfd::{Basic, Block};
use ktx2::{Format, Index, KeyValueDataIterator, LevelIndex};
use noisebook_gpu::scene::to_8_bits;

use super::{Bands, Header, RECORD_KEY, Stack, samples};

const WRITER: &str = concat!("noisebook ", env!("CARGO_PKG_VERSION"));

/// Far more than a record needs, so that a damaged length cannot make us read the pixels.
const MAX_KEY_VALUE_BYTES: u32 = 1 << 21;

pub fn write(out: &mut impl Write, header: &Header, bands: Bands) -> Result<()> {
    out.write_all(&before_pixels(header)?)?;
    let bands = &mut bands.map(|band| Ok(as_stored(header, band?)));
    match header.bits {
        8 => samples(out, bands, |level| [to_8_bits(level)]),
        16 => samples(out, bands, |level| f16::from_f32(level).to_le_bytes()),
        _ => samples(out, bands, f32::to_le_bytes),
    }
}

/// Few GPUs have formats with three channels.
fn stored_channels(header: &Header) -> usize {
    if header.channels == 3 { 4 } else { header.channels }
}

/// 16 bits are half floats, which every GPU can filter. WebGL 2 and WebGPU need an extension for
/// 16-bit levels, and Three.js refuses those with fewer than four channels.
fn vulkan_format(header: &Header) -> Format {
    match (header.bits, stored_channels(header)) {
        (8, 1) => Format::R8_UNORM,
        (8, 2) => Format::R8G8_UNORM,
        (8, _) if header.is_srgb => Format::R8G8B8A8_SRGB,
        (8, _) => Format::R8G8B8A8_UNORM,
        (16, 1) => Format::R16_SFLOAT,
        (16, 2) => Format::R16G16_SFLOAT,
        (16, _) => Format::R16G16B16A16_SFLOAT,
        (_, 1) => Format::R32_SFLOAT,
        (_, 2) => Format::R32G32_SFLOAT,
        _ => Format::R32G32B32A32_SFLOAT,
    }
}

fn as_stored(header: &Header, mut band: Vec<f32>) -> Vec<f32> {
    if header.channels == 3 {
        let opaque = |&[red, green, blue]: &[f32; 3]| [red, green, blue, 1.0];
        band = Vec::from_iter(band.as_chunks().0.iter().map(opaque)).into_flattened();
    }
    // A GPU decodes sRGB only from 8 bits, so deeper colours are stored as linear light.
    if header.is_srgb && header.bits > 8 && stored_channels(header) == 4 {
        for colour in band.as_chunks_mut::<4>().0 {
            *colour = Color::from(*colour).to_linear_rgba();
        }
    }
    band
}

/// The header, the level index, the data format descriptor, the key/value data and the padding.
fn before_pixels(header: &Header) -> Result<Vec<u8>> {
    let format = vulkan_format(header);
    let (block, type_size) = Basic::from_format(format)?;
    let block = Block::Basic(block).to_vec();
    // Its length counts itself.
    let descriptor = [&(4 + block.len() as u32).to_le_bytes(), &block[..]].concat();
    // Keys must be sorted.
    let mut key_values = key_value("KTXwriter", WRITER);
    key_values.extend(header.record.iter().flat_map(|record| key_value(RECORD_KEY, record)));

    let dfd_byte_offset = (ktx2::Header::LENGTH + LevelIndex::LENGTH) as u32;
    let index = Index {
        dfd_byte_offset,
        dfd_byte_length: descriptor.len() as u32,
        kvd_byte_offset: dfd_byte_offset + descriptor.len() as u32,
        kvd_byte_length: key_values.len() as u32,
        sgd_byte_offset: 0,
        sgd_byte_length: 0,
    };
    let [pixel_width, pixel_height] = header.size.map(|side| side as u32);
    let (pixel_depth, face_count) = match header.stack {
        None => (0, 1),
        Some(Stack::Volume(depth)) => (depth, 1),
        Some(cube @ Stack::Cube) => (0, cube.slices()),
    };
    let start = ktx2::Header {
        format: Some(format),
        type_size,
        pixel_width,
        pixel_height,
        pixel_depth,
        layer_count: 0,
        face_count,
        level_count: 1,
        supercompression_scheme: None,
        index,
    };

    let pixel_bytes = type_size * stored_channels(header) as u32;
    let byte_offset = (index.kvd_byte_offset + index.kvd_byte_length).next_multiple_of(pixel_bytes);
    let factors = [pixel_bytes, pixel_width, pixel_height, header.stack.map_or(1, Stack::slices)];
    let byte_length = factors.into_iter().map(u64::from).product();
    let level = LevelIndex {
        byte_offset: byte_offset.into(),
        byte_length,
        uncompressed_byte_length: byte_length,
    };
    let mut bytes = [&start.as_bytes()[..], &level.as_bytes(), &descriptor, &key_values].concat();
    bytes.resize(byte_offset as usize, 0);
    Ok(bytes)
}

fn key_value(key: &str, value: &str) -> Vec<u8> {
    let pair = format!("{key}\0{value}\0");
    let mut bytes = [&(pair.len() as u32).to_le_bytes(), pair.as_bytes()].concat();
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

pub fn record_in(mut file: impl Read + Seek) -> Result<Option<String>> {
    let mut start = [0; ktx2::Header::LENGTH];
    file.read_exact(&mut start)?;
    let index = ktx2::Header::from_bytes(&start)?.index;
    ensure!(index.kvd_byte_length <= MAX_KEY_VALUE_BYTES, "its key/value data is too long");
    let mut key_values = vec![0; index.kvd_byte_length as usize];
    file.seek(SeekFrom::Start(index.kvd_byte_offset.into()))?;
    file.read_exact(&mut key_values)?;
    let pair = KeyValueDataIterator::new(&key_values).find(|&(key, _)| key == RECORD_KEY);
    let Some((_, record)) = pair else { return Ok(None) };
    Ok(Some(str::from_utf8(record)?.trim_end_matches('\0').into()))
}
