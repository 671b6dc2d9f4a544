//! A baked file can be given wherever a recipe file can.

use std::fs;
use std::path::Path;

use crate::Desk;
use crate::readers::{exr, png, r16};

const RECIPE: &str = "--noise simplex --fractal fbm --seed 5 --cells 3x3";

#[test]
fn every_format_gives_its_recipe_to_every_command() {
    let desk = Desk::new();
    let commands = ["sample --cpu --at 0.3,1.7", "export --lang glsl --name hills"];
    let wanted = commands.map(|command| desk.run(&format!("{command} {RECIPE}")));
    let heights = desk.png(&format!("--cpu --size 4 {RECIPE}")).samples;
    for format in ["png", "EXR", "ktx2", "r16", "raw", "npy"] {
        let name = format!("first.{format}");
        let first = desk.bake(&format!("--cpu --size 6 {RECIPE}"), &name);
        let again = desk.bake(&format!("{name} --cpu --size 6"), &format!("again.{format}"));
        assert!(first == again, "{name}");
        assert_eq!(commands.map(|command| desk.run(&format!("{command} {name}"))), wanted);
        let packed = desk.png(&format!("--cpu --size 4 --bits 16 --pack {name},wood")).samples;
        assert_eq!(Vec::from_iter(packed.into_iter().step_by(3)), heights, "{name}");
    }
}

#[test]
fn the_pixels_are_not_read() {
    let desk = Desk::new();
    let wanted = desk.run(&format!("sample --cpu --at 1,2 {RECIPE}"));
    for name in ["a.png", "a.exr", "a.ktx2"] {
        let bytes = desk.bake(&format!("--cpu --size 64 {RECIPE}"), name);
        desk.write(name, &bytes[..1024]);
        assert_eq!(desk.run(&format!("sample {name} --cpu --at 1,2")), wanted);
    }
}

#[test]
fn a_missing_or_damaged_record_is_refused() {
    let desk = Desk::new();
    for name in ["a.png", "a.exr", "a.ktx2"] {
        let refused = |bytes: &[u8], words: &str| {
            desk.write(name, bytes);
            desk.assert_refused(&format!("sample {name} --at 0,0"), &format!("{name} {words}"));
        };
        let bytes = desk.bake("--cpu --size 5", name);
        let record = bytes.windows(7).position(|text| text == b"# Baked").unwrap();
        let key = bytes[..record].windows(10).position(|text| text == b"noisebook\0").unwrap();
        let with_changed = |at: usize| [&bytes[..at], b"x", &bytes[at + 1..]].concat();
        refused(b"", "is damaged");
        refused(&[b'a'; 200], "is damaged");
        refused(&bytes[..record + 20], "is damaged");
        refused(&with_changed(record), "is damaged");
        if name == "a.png" {
            // The chunk's length and type come before its key, and its checksum after its text.
            let length = u32::from_be_bytes(*bytes[key - 8..].first_chunk().unwrap()) as usize;
            refused(&[&bytes[..key - 8], &bytes[key + length + 4..]].concat(), "has no record");
        } else {
            refused(&with_changed(key), "has no record");
        }
    }
    desk.write("a.r16", [0; 8]);
    desk.assert_refused("sample a.r16 --at 0,0", "a.r16.toml is not beside it");
    desk.assert_refused("sample gone.png --at 0,0", "cannot read gone.png");
}

#[test]
fn a_bake_does_not_replace_the_file_that_it_reads() {
    let desk = Desk::new();
    for name in ["a.png", "a.r16"] {
        let first = desk.bake("--cpu --size 5", name);
        desk.assert_refused(&format!("bake {name} --size 6 -o ./{name}"), "would replace");
        assert_eq!(desk.read(name), first);
    }
    desk.assert_refused("bake --pack a.png,wood --size 5 -o a.png", "would replace a.png");
    let edited = [&desk.read("a.r16.toml")[..], b"seed = 3 # The best so far\n"].concat();
    desk.write("a.r16.toml", &edited);
    desk.assert_refused("bake a.r16.toml --size 5 -o a.r16", "no bake wrote");
    assert_eq!(
        desk.bake("a.r16 --cpu --size 5", "b.r16"),
        desk.bake("--seed 3 --cpu --size 5", "c.r16")
    );
    assert_eq!(desk.read("a.r16.toml"), edited);
}

#[test]
fn files_with_records_of_the_first_release_bake_to_the_same_pixels() {
    let desk = Desk::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command/released");
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), desk.folder().join(file.file_name())).unwrap();
    }
    // The look comes from the record, so no flag repeats a range, a height or a colour.
    for (name, flags) in [
        ("plain.png", ""),
        ("ramp.png", "--map colour"),
        ("normal.png", "--normal dx"),
        ("auto.png", ""),
        ("pack.png", ""),
        ("floats.exr", ""),
        ("heights.r16", ""),
    ] {
        let again = desk.bake(&format!("{name} --cpu --size 6 {flags}"), &format!("new-{name}"));
        let pixels = |bytes: &[u8]| match name.split_once('.').unwrap().1 {
            "png" => png(bytes).samples,
            "exr" => exr(bytes, 6).1,
            _ => r16(bytes),
        };
        assert_eq!(pixels(&again), pixels(&desk.read(name)), "{name}");
    }
    // A flipbook is now a loop of 2D noise. Its old frames are the slices of a volume.
    let old_frames = png(&desk.read("flipbook.png")).samples;
    assert_eq!(desk.png("flipbook.png --cpu --size 6x6x4").samples, old_frames);
    assert_eq!(
        desk.png("flipbook.png --cpu --size 6 --frames 4").samples,
        desk.png("--cpu --cells 2 --tile --size 6 --frames 4").samples
    );
}
