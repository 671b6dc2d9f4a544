//! Version 1.0 of NumPy's format: a line of text that ends on a multiple of 64 bytes, then the values.

use std::io::Write;

use anyhow::Result;

use super::{Bands, Header, samples};

const TEXT_BYTES: u16 = 118;

pub fn write(out: &mut impl Write, header: &Header, bands: Bands) -> Result<()> {
    let [width, height] = header.size;
    let slices = header.stack.map(|stack| stack.slices() as usize);
    let channels = (header.channels > 1).then_some(header.channels);
    let axes = [slices, Some(height), Some(width), channels].into_iter().flatten();
    let shape = Vec::from_iter(axes.map(|length| length.to_string())).join(", ");
    let text = format!("{{'descr': '<f4', 'fortran_order': False, 'shape': ({shape}), }}");
    out.write_all(b"\x93NUMPY\x01\x00")?;
    out.write_all(&TEXT_BYTES.to_le_bytes())?;
    writeln!(out, "{text:0$}", usize::from(TEXT_BYTES) - 1)?;
    samples(out, bands, f32::to_le_bytes)
}
