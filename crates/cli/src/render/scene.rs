//! From a scene's file to its pixels.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use noisebook_gpu::scene::Frame;
use noisebook_gpu::{Channels, Gpu, Kernel, Rect};
use noisebook_shaders::{File, Guarded, Library};

use super::overrides;
use crate::input::read_text;
use crate::patience::{self, GivenUp};

/// Some drivers take many seconds over a sound shader.
const COMPILE_LIMIT: Duration = Duration::from_secs(120);

/// A real GPU has no limit of its own on loops, and is fast enough to be allowed more.
const BUDGET_ON_A_GPU: u32 = 16 * Guarded::BUDGET;

pub struct Scene {
    shader: Guarded,
    budget: u32,
    kernel: Kernel,
}

impl Scene {
    /// A mistake is reported at its own line, and needs no adapter. Each setting is `NAME=VALUE`.
    pub fn compile(path: &Path, time: f32, settings: Vec<String>) -> Result<Self> {
        let (file, name) = (File::new(path, &read_text(path)?), path.display().to_string());
        let compile = move || {
            let shader = Library::Embedded.link_guarded_scene(&file).map_err(reported)?;
            let values = overrides::values(shader.overrides(), &settings)?;
            let gpu = Gpu::shared()?;
            let budget = if gpu.is_software() { Guarded::BUDGET } else { BUDGET_ON_A_GPU };
            // What is refused here is still the scene's fault, such as a division by an `override` of 0.
            let compiled = gpu.compile(&shader.wgsl(budget), Channels::Four, &values);
            let kernel = compiled.map_err(|error| anyhow!("{name}: {error}"))?;
            let scene = Self { shader, budget, kernel };
            // Some drivers put off compiling until they must draw.
            scene.draw([1, 1], time, Rect::whole([1, 1]))?;
            Ok(scene)
        };
        match patience::within(COMPILE_LIMIT, compile) {
            Err(error) if error.is::<GivenUp>() => Err(error).context(path.display().to_string()),
            result => result,
        }
    }

    /// Some whole rows of one frame.
    pub fn draw(&self, size: [u32; 2], time: f32, rows: Rect) -> Result<Frame> {
        self.kernel.draw_rows(size, time, rows).map_err(|error| match error {
            noisebook_gpu::Error::Stopped(code) => reported(self.shader.explain(code, self.budget)),
            error => error.into(),
        })
    }
}

/// The command itself puts the word "error" before every report.
fn reported(report: noisebook_shaders::Error) -> Error {
    anyhow!("{}", report.to_string().trim_start_matches("error: ").trim_end())
}
