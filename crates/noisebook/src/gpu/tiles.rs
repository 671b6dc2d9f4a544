//! Whether a bake suits a GPU, and how it is cut up for one.

use noisebook_gpu::{BLOCK_SIDE, Gpu, Job, Rect, WORKGROUP_SIDE};

use super::Baker;
use crate::bake::Bake;
use crate::plan::{Space, Step};
use crate::settings::Layer;
use crate::{Error, Fractal, Grid, Recipe};

const MAX_TILE_SIDE: u32 = 1024;

/// The most effort in one dispatch, or in one submission of ours: about 4·10⁹ operations, which a
/// laptop's GPU should do in a few hundredths of a second. A desktop's watchdog resets a GPU that
/// takes two seconds.
const MAX_TILE_EFFORT: f64 = 3e7;

/// Smaller tiles are mostly overhead, and so are smaller parts.
const LEAST_TILE_SIDE: u32 = 64;
const LEAST_PART_EFFORT: f64 = 1e6;

/// All cores finish a smaller grid before a GPU has opened and compiled its shader.
const LEAST_GRID_EFFORT: f64 = 2e8;

impl Recipe {
    /// Like [`bake`](Self::bake), but always on an adapter. Having none is an error.
    ///
    /// # Errors
    ///
    /// As for [`bake`](Self::bake), or if there is no adapter. It always fails in a browser, which
    /// cannot wait for the values; use a [`Baker`] there.
    pub fn bake_on_gpu(&self, grid: impl Into<Grid>) -> Result<Vec<f32>, Error> {
        Bake::new(self, grid.into())?.collect(Bake::on_gpu)
    }
}

impl Bake {
    pub(crate) fn suits_gpu(&self) -> bool {
        if Gpu::is_asked_for() {
            return self.tile_side() >= WORKGROUP_SIDE && Gpu::shared().is_ok();
        }
        let effort = |size: [u32; 3]| size.map(f64::from).iter().product::<f64>() * self.effort();
        effort(self.grid.size) >= LEAST_GRID_EFFORT
            && effort(self.grid.extent) >= LEAST_PART_EFFORT
            && self.tile_side() >= LEAST_TILE_SIDE
            && Gpu::shared().is_ok_and(|gpu| !gpu.is_software())
    }

    pub(crate) fn on_gpu(&self, values: &mut [f32]) -> Result<(), Error> {
        let kernel = Baker::shared()?.kernel(&self.recipe)?;
        let [width, height, _] = self.grid.extent.map(|side| side.max(1));
        let (tile_side, rows) = (self.tile_side(), self.band_rows().min(height));
        for (room, slice) in values.chunks_mut(width as usize * height as usize).zip(0..) {
            let job = Job {
                size: [width, height],
                tile_side,
                uniform: &|tile| self.numbers(tile, slice),
            };
            let rooms = room.chunks_mut(width as usize * rows as usize);
            for (band, room) in Rect::whole(job.size).bands(rows).zip(rooms) {
                kernel.draw_into(&job, band, room)?;
            }
        }
        Ok(())
    }

    /// Few enough that each block of a band, which is one submission, is soon over.
    fn band_rows(&self) -> u32 {
        (MAX_TILE_EFFORT / self.effort()) as u32 / BLOCK_SIDE
    }

    /// As wide as a tile can be before f32 offsets from its centre use up half the tolerance,
    /// or its dispatch takes too long.
    pub(super) fn tile_side(&self) -> u32 {
        let layers = &self.recipe.settings.layers;
        let tolerance = match &layers[..] {
            _ if layers.iter().any(|layer| layer.warp_levels > 0 || layer.is_eroded()) => 1e-3,
            [only] if only.octaves <= 1 => 1e-5,
            _ => 1e-4,
        };
        let cells =
            tolerance / (f64::from(f32::EPSILON) * layers.iter().map(steepness).sum::<f64>());
        let precise = cells / self.spacing[0].max(self.spacing[1]);
        (precise.min((MAX_TILE_EFFORT / self.effort()).sqrt()) as u32).min(MAX_TILE_SIDE)
    }

    /// Roughly what a value costs, in octaves of 2D gradient noise.
    fn effort(&self) -> f64 {
        let space = self.plan().space;
        let axes = space.noise_axes();
        let of_step = |step: &Step| match step {
            Step::Warp { field, .. } => axes * field.lattices.len(),
            Step::Noise(series) if series.noise.facts().searches => {
                let passes = 1 + usize::from(series.cellular.is_border());
                2 * axes * passes * series.lattices.len()
            }
            Step::Noise(series) => series.lattices.len(),
            Step::Eroded(it) => 2 * it.ground.lattices.len() + 5 * it.gullies.lattices.len(),
            Step::Pattern(_) | Step::Curve { .. } => 1,
            _ => 0,
        };
        let of_space = if space == Space::Loop { 4 } else { axes - 1 };
        (self.plan().steps.iter().map(of_step).sum::<usize>() * of_space) as f64
    }

    /// The shader's uniform for a tile, whose centre is the anchor of its octaves.
    pub(super) fn numbers(&self, tile: Rect, slice: u32) -> Vec<u8> {
        let [x, y] =
            [0, 1].map(|axis| f64::from(tile.corner[axis]) + f64::from(tile.size[axis] - 1) / 2.0);
        let pixel = [x, y, slice.into()];
        let anchor = [0, 1, 2].map(|axis| self.grid.coordinate(axis, pixel[axis], self.spacing));
        super::shader::uniform(self, self.plan().periods.wrapped(anchor))
    }
}

/// Roughly the most that a layer's noise rises in one of the recipe's cells.
fn steepness(layer: &Layer) -> f64 {
    let series = |ratio: f64| (0..layer.octaves.max(1) as i32).map(|k| ratio.powi(k)).sum::<f64>();
    let of_shape = if layer.fractal == Fractal::Fbm { 1.0 } else { 4.0 };
    let of_octaves = series(layer.gain * layer.lacunarity) / series(layer.gain);
    let of_gullies = 1.0 + layer.erosion * f64::from(layer.erosion_octaves);
    let of_frame = layer.frequency();
    // A warp's field has a slope of about 2.
    let of_warp = (1.0 + 2.0 * layer.warp).powi(layer.warp_levels as i32);
    layer.noise.facts().steepness * of_shape * of_octaves * of_gullies * of_frame * of_warp
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cellular, Noise};

    #[test]
    fn the_heaviest_recipe_goes_in_short_dispatches() {
        let bake = |recipe: crate::RecipeBuilder| {
            Bake::new(&recipe.cells(1e-3).build().unwrap(), [8192; 3].into()).unwrap()
        };
        let borders = Recipe::builder().noise(Noise::Cellular).cellular(Cellular::Border);
        let layer = borders.fractal(Fractal::Fbm).octaves(16).warp(1.0).warp_levels(2);
        let heaviest = bake((0..4).fold(Recipe::builder(), |all, _| all.layer(layer.clone())));
        // Each of 64 octaves visits 27 cells twice, at some 40 operations each.
        for pixels in [heaviest.tile_side().pow(2), heaviest.band_rows() * BLOCK_SIDE] {
            assert!((1..4_000_000_000).contains(&(u64::from(pixels) * 64 * 54 * 40)), "{pixels}");
        }
        assert_eq!(bake(Recipe::builder()).tile_side(), MAX_TILE_SIDE);
    }

    #[test]
    fn the_largest_uniform_fits_on_any_adapter() {
        let curve = Vec::from_iter((0..16).map(|n| [f64::from(n) / 16.0; 2]));
        let shaped = Recipe::builder().curve(curve).terraces(3);
        let eroded = shaped.clone().erosion(1.0).erosion_octaves(7).warp(1.0).warp_levels(2);
        let layer = eroded.power(2.0).weight(2.0);
        let recipe = (0..8).fold(shaped.equalize(true), |all, _| all.layer(layer.clone()));
        let bake = Bake::new(&recipe.build().unwrap(), [8; 2].into()).unwrap();
        let bytes = bake.numbers(Rect::whole([8; 2]), 0).len() as u64;
        let limits = noisebook_gpu::wgpu::Limits::downlevel_defaults();
        assert!(bytes <= limits.max_uniform_buffer_binding_size, "{bytes}");
    }
}
