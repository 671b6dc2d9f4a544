//! A recipe's settings: as they are given, and once they are checked.

#[macro_use]
mod values;
#[macro_use]
mod choices;
#[macro_use]
mod declare;
mod check;
mod description;
mod kinds;
mod noise;
mod periods;
mod table;
mod together;

pub(crate) use check::Checked;
pub use description::{Limits, Need, Place, Setting};
pub use kinds::{Cellular, Combine, Fractal, Metric, Pattern, Profile};
pub use noise::Noise;
pub(crate) use periods::LOOP_CELLS;
pub(crate) use table::Layer;
pub use table::{RecipeBuilder, SETTINGS};
use values::Typed;
pub use values::{Axes, Curve, Kind, Tile, Value};

use crate::{Error, Recipe};

impl RecipeBuilder {
    /// Adds a layer. There may be eight, with 64 octaves among them.
    ///
    /// ```
    /// use noisebook::{Combine, Fractal, Noise, Recipe};
    ///
    /// let layer = Recipe::builder;
    /// let clouds = Recipe::builder()
    ///     .layer(layer().fractal(Fractal::Fbm).range([-0.4, 0.4]))
    ///     .layer(layer().noise(Noise::Cellular).scale(2.0).weight(0.8).combine(Combine::Remap))
    ///     .build()?;
    /// assert_eq!(clouds.bounds(false), [0.0, 1.0]);
    /// # Ok::<(), noisebook::Error>(())
    /// ```
    pub fn layer(mut self, layer: RecipeBuilder) -> Self {
        self.layers.push(layer);
        self
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] names a setting that is out of range, and [`Error::NoEffect`] one that would
    /// have no effect. If the setting is a layer's, that error is inside an [`Error::InLayer`].
    pub fn build(self) -> Result<Recipe, Error> {
        Ok(Recipe::new(self.check()?, self))
    }
}
