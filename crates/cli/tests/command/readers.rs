//! PNG is read by another crate than its writer, and the rest by their specifications.

use zune_png::zune_core::{bytestream::ZCursor, options::DecoderOptions, result::DecodingResult};

pub const FORMATS: [&str; 4] = ["r16", "png", "exr", "npy"];

pub struct Picture {
    pub size: [usize; 2],
    /// As they are stored, with each pixel's channels together.
    pub samples: Vec<f32>,
}

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> &[f32] {
        let channels = self.samples.len() / (self.size[0] * self.size[1]);
        &self.samples[(y * self.size[0] + x) * channels..][..channels]
    }
}

pub fn png(bytes: &[u8]) -> Picture {
    let options = DecoderOptions::default().set_max_width(1 << 16).set_max_height(1 << 16);
    let mut decoder = zune_png::PngDecoder::new_with_options(ZCursor::new(bytes), options);
    let samples = match decoder.decode().unwrap() {
        DecodingResult::U8(samples) => samples.into_iter().map(f32::from).collect(),
        DecodingResult::U16(samples) => samples.into_iter().map(f32::from).collect(),
        _ => panic!("a PNG holds integers"),
    };
    Picture { size: decoder.dimensions().unwrap().into(), samples }
}

pub fn r16(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect()
}

/// The header and the values.
pub fn npy(bytes: &[u8]) -> (&str, Vec<f32>) {
    assert_eq!(&bytes[..8], b"\x93NUMPY\x01\x00");
    let end = 10 + usize::from(u16::from_le_bytes([bytes[8], bytes[9]]));
    assert_eq!((end % 64, bytes[end - 1]), (0, b'\n'));
    (str::from_utf8(&bytes[10..end]).unwrap(), floats(&bytes[end..]))
}

/// The one-letter names of the channels, and the values: row by row, and in a row, channel by channel.
pub fn exr(bytes: &[u8], rows: usize) -> (String, Vec<f32>) {
    let number = |at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize;
    let past_name = |at: usize| at + bytes[at..].iter().position(|&byte| byte == 0).unwrap() + 1;
    assert_eq!(number(0), 20_000_630);
    let (mut at, mut names) = (8, String::new());
    while bytes[at] != 0 {
        let value = past_name(past_name(at)) + 4;
        let end = value + number(value - 4);
        if bytes[at..].starts_with(b"channels\0") {
            names = bytes[value..end - 1].chunks(18).map(|channel| channel[0] as char).collect();
        }
        at = end;
    }
    let row = |y: usize| {
        let chunk = number(at + 1 + 8 * y);
        assert_eq!(number(chunk), y);
        floats(&bytes[chunk + 8..][..number(chunk + 4)])
    };
    (names, (0..rows).flat_map(row).collect())
}

pub struct Ktx2 {
    pub format: usize,
    /// The width, the height, the depth and the number of faces.
    pub shape: [usize; 4],
    pub is_srgb: bool,
    /// Bytes become levels from 0 to 1.
    pub values: Vec<f32>,
}

/// Also checks the order, the lengths and the alignment of the file's sections.
pub fn ktx2(bytes: &[u8]) -> Ktx2 {
    let number = |at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize;
    assert_eq!(&bytes[..12], b"\xABKTX 20\xBB\r\n\x1A\n");
    // There are no layers, one level, no supercompression and no global data.
    assert_eq!([32, 40, 44, 64, 72].map(number), [0, 1, 0, 0, 0]);
    let [descriptor, descriptor_length, mut at, keys_length] = [48, 52, 56, 60].map(number);
    assert_eq!([descriptor, number(descriptor)], [104, descriptor_length]);
    assert_eq!(at, descriptor + descriptor_length);
    let (end, mut keys) = (at + keys_length, Vec::new());
    while at < end {
        let pair = str::from_utf8(&bytes[at + 4..][..number(at)]).unwrap();
        keys.push(pair.strip_suffix('\0').unwrap().split_once('\0').unwrap().0);
        at += 4 + pair.len().next_multiple_of(4);
    }
    assert_eq!((at, keys), (end, vec!["KTXwriter", "noisebook"]));

    let (shape, pixel_bytes) = ([20, 24, 28, 36].map(number), usize::from(bytes[descriptor + 20]));
    let length = pixel_bytes * shape.iter().map(|&side| side.max(1)).product::<usize>();
    assert_eq!([80, 88, 96].map(number), [end.next_multiple_of(pixel_bytes), length, length]);
    let data = &bytes[number(80)..];
    assert_eq!(data.len(), length);
    let values = match number(16) {
        1 => data.iter().map(|&byte| f32::from(byte) / 255.0).collect(),
        2 => r16(data).into_iter().map(positive_half).collect(),
        _ => floats(data),
    };
    Ktx2 { format: number(12), shape, is_srgb: bytes[descriptor + 14] == 2, values }
}

fn positive_half(bits: f32) -> f32 {
    let (exponent, fraction) = ((bits / 1024.0) as i32, (bits / 1024.0).fract());
    (exponent.min(1) as f32 + fraction) * 2f32.powi(exponent.max(1) - 15)
}

/// The record in a PNG's text chunk or an EXR's attribute. Each gives its length just before.
pub fn record_in(bytes: &[u8]) -> String {
    let find = |text: &[u8]| bytes.windows(text.len()).position(|window| window == text).unwrap();
    let four_before = |at: usize| *bytes[..at].last_chunk().unwrap();
    let start = find(b"# Baked by");
    let end = if bytes.starts_with(b"\x89PNG") {
        let chunk = find(b"iTXt");
        chunk + 4 + u32::from_be_bytes(four_before(chunk)) as usize
    } else {
        start + u32::from_le_bytes(four_before(start)) as usize
    };
    String::from_utf8(bytes[start..end].into()).unwrap()
}

pub fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}
