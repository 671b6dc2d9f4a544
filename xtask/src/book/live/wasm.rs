//! Compiles `crates/page` to WebAssembly, as data for book/live/wasm.js.

use std::fs;
use std::io::{Write, stderr};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use lesson::Project;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use super::data;
use super::toolchain::{self, TARGET};
use crate::disk;
use crate::terminal::note;

/// The script. It holds no shader of the book's, so `--serve` need make it only once.
pub fn script(project: &Project) -> Result<&'static str> {
    static SCRIPT: OnceLock<String> = OnceLock::new();
    match SCRIPT.get() {
        Some(script) => Ok(script),
        None => compile(project).map(|script| SCRIPT.get_or_init(|| script).as_str()),
    }
}

fn compile(project: &Project) -> Result<String> {
    let Some(mut cargo) = toolchain::cargo(project) else {
        note(format!(
            "The book's editors will not run code. They need Rust's WebAssembly target: run `rustup target add {TARGET}`."
        ));
        return data(&());
    };
    let folder = project.path("target/wasm");
    let (module, script) = (folder.join(TARGET).join("page/page.wasm"), folder.join("page.js"));
    if !module.exists() {
        note(
            "Compiling the linker and the grader to WebAssembly. The first time takes a few minutes.",
        );
    }
    cargo.args("rustc --package page --profile page --crate-type cdylib --locked".split(' '));
    cargo.args(["--ignore-rust-version", "--target", TARGET, "--target-dir"]).arg(&folder);
    let status = cargo.current_dir(project.path("")).stdout(stderr()).status();
    ensure!(status.context("cannot run cargo")?.success(), "crates/page did not compile");

    let modified = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
    if modified(&script) <= modified(&module) {
        disk::save(&script, with_bindings(&module)?.as_bytes())?;
    }
    Ok(fs::read_to_string(script)?)
}

/// The module is compressed here, since a server's gzip does badly on base64.
fn with_bindings(module: &Path) -> Result<String> {
    let mut generator = Bindgen::new();
    generator.input_path(module).web(true)?.omit_default_module_path(true);
    let mut output = generator.remove_name_section(true).generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&output.wasm_mut().emit_wasm())?;
    data(&json!({ "bindings": output.js(), "module": BASE64_STANDARD.encode(packed.finish()?) }))
}
