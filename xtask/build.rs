//! Lists the sections that Cargo.toml depends on, so that each is named in one place only.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let entry = |line: &str| {
        let (_, rest) = line.split_once("\"../crates/sections/")?;
        let (folder, _) = rest.split_once('"')?;
        let package = line.split(['.', ' ']).next()?.replace('-', "_");
        Some(format!("({folder:?}, {package}::section()),\n"))
    };
    let entries: String = fs::read_to_string("Cargo.toml")?.lines().filter_map(entry).collect();
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("sections.rs"), format!("[{entries}]"))
}
