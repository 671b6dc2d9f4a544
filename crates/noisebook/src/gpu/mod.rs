//! Baking with wgpu.

mod shader;
mod tiles;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use noisebook_gpu::{Channels, Gpu, Job, Kernel, Rect, wgpu};

use crate::bake::Bake;
use crate::error::require;
use crate::{Error, Grid, Recipe};

/// Each tile is a dispatch with a uniform of its own, of up to 14 KB.
const MAX_TILES: u64 = 1 << 16;

/// Bakes into textures on your own device. Keep one: it reuses a pipeline for all recipes that
/// differ only in their numbers, such as seed, gain, cells and origin.
///
/// It never blocks, so it also works in a browser, with WebGPU.
#[derive(Debug)]
pub struct Baker {
    gpu: Gpu,
    kernels: Mutex<HashMap<String, Kernel>>,
}

impl Baker {
    /// A baker for this device.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self { gpu: Gpu::new(device, queue), kernels: Mutex::default() }
    }

    /// Records a bake into the top left of `texture`, and does not wait for the GPU.
    ///
    /// The texture is a 2D `R32Float` one with `STORAGE_BINDING`. Bake a volume a slice at a time,
    /// with [`Grid::part`].
    ///
    /// # Errors
    ///
    /// As for [`Recipe::fitted_to`], or if the grid has several slices, the texture is too small or
    /// of another kind, the bake needs over 65,536 dispatches, or the device fails.
    /// A browser reports the device's errors later, to its own handler.
    pub fn encode(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        recipe: &Recipe,
        grid: impl Into<Grid>,
        texture: &wgpu::Texture,
    ) -> Result<(), Error> {
        let bake = Bake::new(recipe, grid.into())?;
        let [width, height, depth] = bake.grid.extent;
        require(depth == 1, "depth", depth, "1, to bake into a texture")?;
        let found = (texture.format(), texture.dimension(), texture.depth_or_array_layers());
        let is_usable = found == (wgpu::TextureFormat::R32Float, wgpu::TextureDimension::D2, 1)
            && texture.usage().contains(wgpu::TextureUsages::STORAGE_BINDING);
        let described = format!("{:?} with {:?}", texture.format(), texture.usage());
        require(is_usable, "texture", described, "one 2D layer of R32Float, with STORAGE_BINDING")?;
        let size = format!("{}×{}", texture.width(), texture.height());
        require(
            texture.width() >= width && texture.height() >= height,
            "texture",
            size,
            format!("at least {width}×{height}"),
        )?;

        let tile_side = bake.tile_side().max(1);
        let tiles = u64::from(width.div_ceil(tile_side)) * u64::from(height.div_ceil(tile_side));
        let allowed = "few enough to a pixel that one encoder can hold the bake; bake it in parts";
        require(tiles <= MAX_TILES, "cells", bake.recipe.settings.cells[0], allowed)?;

        let job = Job { size: [width, height], tile_side, uniform: &|tile| bake.numbers(tile, 0) };
        Ok(self.kernel(&bake.recipe)?.encode(encoder, &job, Rect::whole(job.size), texture)?)
    }

    /// How many pipelines it has compiled.
    pub fn pipelines(&self) -> usize {
        self.kernels.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    #[cfg(target_family = "wasm")]
    fn shared() -> Result<&'static Self, Error> {
        Err(noisebook_gpu::Error::CannotWait.into())
    }

    #[cfg(not(target_family = "wasm"))]
    fn shared() -> Result<&'static Self, Error> {
        static BAKER: std::sync::OnceLock<Baker> = std::sync::OnceLock::new();
        let gpu = Gpu::shared()?;
        Ok(BAKER.get_or_init(|| Self { gpu: gpu.clone(), kernels: Mutex::default() }))
    }

    fn kernel(&self, recipe: &Recipe) -> Result<Kernel, Error> {
        let (plan, kernels) =
            (recipe.plan(false), || self.kernels.lock().unwrap_or_else(PoisonError::into_inner));
        let key = shader::key(plan);
        if let Some(kernel) = kernels().get(&key) {
            return Ok(kernel.clone());
        }
        let kernel = self.gpu.compile(&shader::wgsl(plan), Channels::One, &[])?;
        Ok(kernels().entry(key).or_insert(kernel).clone())
    }
}
