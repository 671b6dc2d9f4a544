//! The values of a whole grid.

use crate::plan::Plan;
use crate::{Error, Grid, Recipe};

impl Recipe {
    /// The values of a [`Grid`], row by row from the top, slice by slice.
    ///
    /// They are made on all cores. With the feature `gpu`, a real GPU takes any job that is large
    /// enough to repay opening it, and an adapter that `WGPU_BACKEND` or `WGPU_ADAPTER_NAME` asks
    /// for takes any job that it can do precisely at speed.
    pub fn bake(&self, grid: impl Into<Grid>) -> Result<Vec<f32>, Error> {
        let bake = Bake::new(self, grid.into())?;
        #[cfg(feature = "gpu")]
        if bake.suits_gpu() {
            return bake.on_gpu();
        }
        bake.on_cpu()
    }

    /// The same, always on all cores. Each value is exactly that of its point.
    pub fn bake_on_cpu(&self, grid: impl Into<Grid>) -> Result<Vec<f32>, Error> {
        Bake::new(self, grid.into())?.on_cpu()
    }
}

/// A recipe, fitted to its grid.
pub(crate) struct Bake {
    pub recipe: Recipe,
    pub grid: Grid,
    pub spacing: [f64; 3],
}

impl Bake {
    pub fn new(recipe: &Recipe, grid: Grid) -> Result<Self, Error> {
        let recipe = recipe.fitted_to(grid)?;
        Ok(Self { spacing: grid.spacing(recipe.settings.span()), recipe, grid })
    }

    pub fn plan(&self) -> &Plan {
        self.recipe.plan(false)
    }
}
