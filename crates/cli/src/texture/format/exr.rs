//! OpenEXR, in uncompressed rows of floats.

use std::io::{self, Read, Seek, Write};

use anyhow::Result;
use exr::block::{UncompressedBlock, writer::ChunksWriter};
use exr::meta::attribute::{AttributeValue, ChannelDescription, LineOrder, SampleType};
use exr::meta::{BlockDescription, MetaData, header::Header as Layer};

use super::{Bands, Header, RECORD_KEY};

pub fn write(out: &mut (impl Write + Seek), header: &Header, bands: Bands) -> Result<()> {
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

pub fn record_in(file: impl Read) -> Result<Option<String>> {
    let layers = MetaData::read_from_buffered(file, false)?.headers;
    match layers.iter().find_map(|layer| layer.own_attributes.other.get(RECORD_KEY.as_bytes())) {
        Some(AttributeValue::Text(record)) => Ok(Some(str::from_utf8(record.bytes())?.into())),
        _ => Ok(None),
    }
}
