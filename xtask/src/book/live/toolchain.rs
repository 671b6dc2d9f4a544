//! Finds a Rust that can compile to WebAssembly, and installs the target if it must.

use std::io::stderr;
use std::path::Path;
use std::process::Command;

use lesson::Project;

use crate::terminal::note;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The newest Rust for which conda-forge is known to have the target.
const CONDA_VERSION: &str = "1.96.0";

/// The `cargo` that has the target, if one can be had.
pub fn cargo(project: &Project) -> Option<Command> {
    let prefix = project.path("target/wasm-toolchain");
    let conda = || {
        let mut cargo = Command::new("micromamba");
        cargo.args(["run", "--prefix"]).arg(&prefix).arg("cargo");
        cargo
    };
    if has_target() {
        return Some(Command::new("cargo"));
    }
    if prefix.join("lib/rustlib").join(TARGET).exists() {
        return Some(conda());
    }
    if install("rustup", &["target", "add", TARGET], None) && has_target() {
        return Some(Command::new("cargo"));
    }
    let [rust, target] =
        ["rust", &format!("rust-std-{TARGET}")].map(|it| format!("{it}={CONDA_VERSION}"));
    let create =
        ["create", "--yes", "--quiet", "--channel", "conda-forge", &rust, &target, "--prefix"];
    install("micromamba", &create, Some(&prefix)).then(conda)
}

fn has_target() -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_dir())
}

/// Runs an installer, if the machine has it.
fn install(program: &str, arguments: &[&str], folder: Option<&Path>) -> bool {
    if Command::new(program).arg("--version").output().is_err() {
        return false;
    }
    note(format!("Getting Rust's WebAssembly target with {program}, for the book's editors."));
    let status = Command::new(program).args(arguments).args(folder).stdout(stderr()).status();
    status.is_ok_and(|status| status.success())
}
