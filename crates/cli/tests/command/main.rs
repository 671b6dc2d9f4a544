//! Runs the command as a user does, and reads its files with readers that did not write them.

mod baked;
mod chunks;
mod desk;
mod destinations;
mod examples;
mod export;
mod faults;
mod files;
mod flat;
mod jobs;
mod ktx;
mod looks;
mod loops;
mod maps;
mod overrides;
mod paints;
mod points;
mod properties;
mod readers;
mod recipes;
mod records;
mod render;
mod sheets;
mod spheres;
mod watch;

use desk::Desk;

#[track_caller]
fn assert_near(found: f32, wanted: f32, tolerance: f32) {
    assert!((found - wanted).abs() <= tolerance, "found {found}, but wanted {wanted}");
}

/// Where a value from −1 to 1 lies among the integers of a `.png` or an `.r16`.
fn in_16_bits(value: f32) -> f32 {
    (value + 1.0) / 2.0 * 65535.0
}

/// A text in UTF-8 and in both kinds of UTF-16, each with its mark, and in Latin-1.
fn as_people_save(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let latin = text.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    [marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), latin]
}

/// The root of the repository.
fn checkout() -> &'static std::path::Path {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}
