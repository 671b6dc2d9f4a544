//! What the grader asks of its host.

use serde::Deserialize;

use crate::{Result, Stage};

/// The pixels of one drawing, from the top row down.
pub type Table = Vec<[f32; 4]>;

/// Runs compute shaders that have the bindings of `noisebook-gpu`.
#[expect(async_fn_in_trait, reason = "a grading stays on one thread")]
pub trait Device {
    /// A compiled shader.
    type Kernel;

    /// A shader may take very long, and cannot be cancelled. So the host is told of each stage, and
    /// keeps the time.
    fn announce(&self, stage: Stage);

    /// Compiles linked WGSL.
    async fn compile(&self, wgsl: &str) -> Result<Self::Kernel>;

    /// Draws a picture, and reads it back.
    async fn draw(&self, kernel: &Self::Kernel, job: Job<'_>) -> Result<Table>;
}

/// One picture to draw.
pub struct Job<'a> {
    /// Its width and height.
    pub size: [u32; 2],
    /// The shader's own uniform.
    pub time: f32,
    /// What the shader reads at binding 3.
    pub data: &'a [[f32; 4]],
}

impl Job<'_> {
    pub(crate) fn new(size: [u32; 2], time: f32) -> Self {
        Self { size, time, data: &[] }
    }
}

/// Why there is no picture.
#[derive(Debug, Deserialize, thiserror::Error)]
pub enum Failure {
    /// A pixel spent its budget in the loop with this code.
    #[error("one of the book's own shaders did not end")]
    Stopped(u32),
    /// The device can do nothing more.
    #[error("the GPU was reset")]
    Lost,
    /// The shader is at fault.
    #[error("{0}")]
    Invalid(String),
    /// The host, or the exercise itself, is at fault.
    #[error("{0}")]
    Other(String),
}

impl From<noisebook_shaders::Error> for Failure {
    fn from(error: noisebook_shaders::Error) -> Self {
        Self::Other(error.to_string())
    }
}
