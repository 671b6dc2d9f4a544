//! Translates the noise shaders to Rust, for the CPU sampler.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, ensure};
use naga_rust_back::{CAPABILITIES, Condition, Config, Effect, Inline};
use naga_rust_front::front::wgsl;
use naga_rust_front::valid::{ValidationFlags, Validator};
use noisebook_shaders::{File, Library, Variant};

/// In place of shaders/noise/bits.wesl, which cannot be translated.
const STAND_INS: &str = "fn to_bits(x: f32) -> i32 { return 0; }
                         fn from_bits(bits: i32) -> f32 { return 0.0; }";

/// These leave the stand-ins, and some slow built-in functions, to src/cpu/builtins.rs.
const RENAMINGS: [(&str, &str); 4] = [
    (".clamp(", ".plain_clamp("),
    ("fn v_to_bits(", "fn unused_to_bits("),
    ("fn v_from_bits(", "fn unused_from_bits("),
    (".cast_elem_as_", ".each_as_"),
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=shaders");
    let variant = Variant {
        modules: vec![File::new("noise/bits.wesl", STAND_INS)],
        prefix: Some(String::new()),
        ..Variant::default()
    };
    let source = Library::Embedded.link_variant(&File::read("shaders/cpu.wesl")?, "", &variant)?;
    let mut rust = translate(&source)?;
    for (old, new) in RENAMINGS {
        ensure!(rust.contains(old), "the translation has no `{old}`");
        rust = rust.replace(old, new);
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("cpu.rs"), rust)?)
}

fn translate(source: &str) -> Result<String> {
    let module = wgsl::parse_str(source)?;
    let info = Validator::new(ValidationFlags::all(), CAPABILITIES).validate(&module)?;
    // Only what is inlined can be compiled for the caller's instruction set, and vectorised. With no
    // optimiser to trim it, inlining would only make a hundred megabytes of code.
    let inline = if env::var("OPT_LEVEL")? == "0" { Inline::Maybe } else { Inline::Always };
    let mut config = Config::new().public_items(true).rule(Effect::Inline(inline));
    if env::var_os("CARGO_FEATURE_GPU").is_some() {
        for name in ["Octave", "Tuning"] {
            let derive = Effect::Derive("bytemuck::NoUninit".into());
            config = config.rule((Condition::Struct(name.into()), derive));
        }
    }
    Ok(naga_rust_back::write_string(&module, &info, config)?)
}
