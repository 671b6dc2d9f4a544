//! Gives the grader this checkout's files, and this machine's adapter.

use std::path::Path;

use anyhow::Result;
use grader::{Context, Device, Failure, Grade, Grader, Job, Sheet, Stage, Table};
use noisebook_gpu::{Channels, Gpu, Kernel};
use noisebook_shaders::{File, Scope};

use super::Exercise;
use crate::image::{contact_sheet, encode};
use crate::{Image, Project};

impl Exercise {
    /// Grades `text`, which errors place in the file `path`. `announce` is told of each stage, for
    /// whoever is timing this process.
    pub fn grade(&self, path: &Path, text: &str, announce: impl Fn(Stage)) -> Result<Grade> {
        run(&self.grader()?, &File::new(path, text), announce)
    }

    pub(super) fn grader(&self) -> Result<Grader> {
        let context = Checkout { project: self.project.clone(), section: self.section.clone() };
        let solution = self.text("solution.wesl")?;
        Ok(Grader::new(self.rules.clone(), &solution, self.project.library(), context))
    }
}

pub(super) fn run(grader: &Grader, answer: &File, announce: impl Fn(Stage)) -> Result<Grade> {
    Ok(pollster::block_on(grader.grade(&Adapter { gpu: Gpu::shared()?, announce }, answer))?)
}

/// A grade's pictures as a PNG file.
pub fn png_of(Sheet { size, columns, panels, .. }: Sheet) -> Result<Vec<u8>> {
    let images = panels.into_iter().map(|panel| Image { size, pixels: panel.pixels });
    encode(&contact_sheet(&Vec::from_iter(images), columns))
}

struct Checkout {
    project: Project,
    section: String,
}

/// An error may be in the kit itself, and is worth telling without its advice.
impl Context for Checkout {
    fn kit(&self) -> Scope {
        self.project.kit().unwrap_or_default()
    }

    fn scene_files(&self) -> Vec<String> {
        self.project.scene_files(&self.section).unwrap_or_default()
    }
}

struct Adapter<Announce> {
    gpu: &'static Gpu,
    announce: Announce,
}

impl<Announce: Fn(Stage)> Device for Adapter<Announce> {
    type Kernel = Kernel;

    fn announce(&self, stage: Stage) {
        (self.announce)(stage);
    }

    async fn compile(&self, wgsl: &str) -> Result<Kernel, Failure> {
        let compiled = self.gpu.compile(wgsl, Channels::Four, &[]);
        compiled.map_err(|error| Failure::Invalid(error.to_string()))
    }

    async fn draw(
        &self,
        kernel: &Kernel,
        Job { size, time, data }: Job<'_>,
    ) -> Result<Table, Failure> {
        let drawn = match data {
            [] => kernel.draw_scene(size, time),
            _ => kernel
                .clone()
                .with_data(data.as_flattened())
                .and_then(|it| it.draw_scene(size, time)),
        };
        drawn.map(|frame| frame.pixels().to_vec()).map_err(|error| match error {
            noisebook_gpu::Error::Stopped(code) => Failure::Stopped(code),
            noisebook_gpu::Error::Lost => Failure::Lost,
            error => Failure::Other(error.to_string()),
        })
    }
}
