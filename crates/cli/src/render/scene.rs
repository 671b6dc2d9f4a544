//! From a scene's file to a compiled shader.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use noisebook_gpu::{Channels, Gpu, Kernel};
use noisebook_shaders::{File, Library};

use super::limits;
use crate::input::read_text;

/// A mistake is reported at its own line, and needs no adapter.
pub fn compile(path: &Path, time: f32) -> Result<Kernel> {
    let wgsl = Library::Embedded
        .link_scene(&File::new(path, &read_text(path)?))
        // The command puts this word before every error.
        .map_err(|report| {
            anyhow!("{}", report.to_string().trim_start_matches("error: ").trim_end())
        })?;
    let named = || path.display().to_string();
    limits::check(&wgsl).with_context(named)?;
    let gpu = Gpu::shared()?;
    let compile = move || {
        // What is refused here is still the scene's fault, such as an `override` with no value.
        let kernel = gpu.compile(&wgsl, Channels::Four, &[]).map_err(|error| anyhow!("{error}"))?;
        // Some drivers put off compiling until they must draw.
        kernel.draw_scene([1, 1], time)?;
        Ok(kernel)
    };
    limits::within(limits::PATIENCE, compile).with_context(named)
}
