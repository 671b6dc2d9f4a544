//! Reads a stream of text in batches of whole lines, and never waits for a batch to fill.

use std::io::Read;

use anyhow::{Result, ensure};
use noisebook_shaders::plain_text;

/// In bytes, with no line ending.
const MAX_LINE: usize = 1000;

const BATCH_BYTES: usize = 1 << 18;

pub struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    /// A UTF-16 byte-order mark if there is one, and then the start of an unfinished line.
    pending: Vec<u8>,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: vec![0; BATCH_BYTES], pending: Vec::new(), has_ended: false }
    }

    /// The lines that one more read completes.
    pub fn next_batch(&mut self) -> Result<Option<String>> {
        if self.has_ended {
            return Ok(None);
        }
        // In UTF-16 a letter has two bytes. This ends a line that would never end.
        check_length(self.pending.len() / 3)?;
        let count = self.input.read(&mut self.buffer)?;
        self.pending.extend_from_slice(&self.buffer[..count]);
        self.has_ended = count == 0;
        let (mark, newline): (_, &[u8]) = match self.pending[..] {
            [0xff, 0xfe, ..] => (2, b"\n\0"),
            [0xfe, 0xff, ..] => (2, b"\0\n"),
            _ => (0, b"\n"),
        };
        let end = match self.pending.chunks(newline.len()).rposition(|unit| unit == newline) {
            Some(last) => (last + 1) * newline.len(),
            None if self.has_ended => self.pending.len(),
            None => mark,
        };
        let text = plain_text(&self.pending[..end]);
        self.pending.drain(mark..end);
        Ok(Some(text))
    }
}

pub fn check_length(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= MAX_LINE,
        "it is longer than {MAX_LINE} bytes; put each point on its own line"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_may_end_anywhere_in_a_mark_a_letter_or_a_line_ending() {
        let text = "\u{feff}1 é\r\n\r\n2\n3";
        let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        for bytes in [Vec::from(text), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            for cut in 1..bytes.len() {
                let mut lines = Lines::new(bytes[..cut].chain(&bytes[cut..]));
                let batches = Vec::from_iter(std::iter::from_fn(|| lines.next_batch().unwrap()));
                let found = Vec::from_iter(batches.iter().flat_map(|batch| batch.lines()));
                assert_eq!(found, ["1 é", "", "2", "3"], "cut at {cut}");
            }
        }
    }
}
