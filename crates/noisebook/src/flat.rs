//! Finds the settings that give a picture one value, whatever the seed.

use glam::Vec3;

use crate::bake::Bake;
use crate::plan::{Place, Plan, Series, Space, Step};
use crate::settings::Layer;
use crate::{Cellular, Error, Grid, Noise, Pattern, Recipe};

const ALWAYS_CLAMPED: &str = "the layers' ranges clamp all of their noise; \
    give each layer a range that its noise reaches";
const LEVEL_CURVE: &str = "the curve is level at every value that the noise can have; \
    give it points within the noise's bounds";
const ONE_TERRACE: &str = "all of the noise lies on one terrace; use more terraces";
const ONE_PLACE_IN_A_TILE: &str = "a tile's corners are all the same point; \
    use a larger size";
const ONE_CELL_TILE: &str = "this noise has one random number for each cell, and a tile has one \
    cell; use 2 or more cells";
const ONE_CELL: &str = "white noise has one value in each cell, and they all lie in one cell; \
    use more cells";
const ON_THE_LATTICE: &str = "they all lie on the corners of cells, where this noise is 0; \
    use fewer cells or a larger size";
const REGULAR_CELLS: &str = "with a jitter of 0 all cells are alike, and the pixels are whole \
    cells apart; use some jitter, fewer cells or a larger size";
const WHOLE_WAVES: &str = "they are whole waves apart across the bands; \
    use fewer cells or a larger size";

impl Recipe {
    /// Refuses a grid whose pixels would all have one value, whatever the seed.
    ///
    /// It looks at the settings and never at the noise, so a chunk of a world that happens to be
    /// flat, such as open sea, passes.
    ///
    /// ```
    /// let recipe = noisebook::Recipe::builder().cells(128.0).build()?;
    /// assert!(recipe.check_not_flat([64, 64]).is_err());
    /// assert!(recipe.check_not_flat([512, 512]).is_ok());
    /// # Ok::<(), noisebook::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Flat`] with the cause, or an error of [`fitted_to`](Self::fitted_to).
    pub fn check_not_flat(&self, grid: impl Into<Grid>) -> Result<(), Error> {
        let cause = Bake::new(self, grid.into())?.why_flat();
        cause.map_or(Ok(()), |cause| Err(Error::Flat { cause }))
    }
}

impl Bake {
    fn why_flat(&self) -> Option<&'static str> {
        let (settings, plan) = (&self.recipe.settings, self.plan());
        let is_level = |[low, high]: [f32; 2]| low == high;
        // Equalising widens the bounds, so those before it count too.
        let mut plain = settings.unshaped();
        let is_flat = is_level(plan.bounds) || is_level(Plan::new(&plain, plan.space, None).bounds);
        if is_flat {
            let has_curve =
                plain.layers.iter().chain([&settings.whole]).any(|it| it.curve.is_some());
            plain.layers.iter_mut().for_each(|it| (it.curve, it.terraces) = (None, 0));
            let is_clamped = is_level(Plan::new(&plain, plan.space, None).bounds);
            let shaping = if has_curve { LEVEL_CURVE } else { ONE_TERRACE };
            return Some(if is_clamped { ALWAYS_CLAMPED } else { shaping });
        }
        if self.grid.size == [1; 3] {
            return None;
        }
        let steps_a_tile =
            |axis: usize| settings.tiles[axis] && self.spacing[axis] == settings.span()[axis];
        if (0..3).all(|axis| self.grid.size[axis] == 1 || steps_a_tile(axis)) {
            return Some(ONE_PLACE_IN_A_TILE);
        }
        let is_source =
            |step: &&Step| matches!(step, Step::Noise(_) | Step::Eroded(_) | Step::Pattern(_));
        let layers = settings.layers.iter().zip(plan.steps.iter().filter(is_source));
        let causes = layers.map(|(layer, source)| match source {
            Step::Noise(series) => self.why_noise_is_flat(layer, series),
            Step::Pattern(field) if field.pattern == Pattern::Bands && layer.warp_levels == 0 => {
                let phases = Vec::from_iter(self.outline().map(|point| field.at(point).1));
                let is_level = |phase: &f32| self.is_whole(layer, phase - phases[0]);
                phases.iter().all(is_level).then_some(WHOLE_WAVES)
            }
            _ => None,
        });
        causes.reduce(|first, next| next.and(first))?
    }

    /// Whether a number of the layer's cells is whole. A step that is merely tiny is a close-up.
    fn is_whole(&self, layer: &Layer, cells: f32) -> bool {
        let tolerance = 1e-5 * (self.spacing[0].max(self.spacing[1]) * layer.scale).min(1.0);
        f64::from((cells - cells.round()).abs()) < tolerance
    }

    fn why_noise_is_flat(&self, layer: &Layer, series: &Series) -> Option<&'static str> {
        let (is_3d, lattices) = (series.space == Space::Volume, &series.lattices);
        let is_id = layer.noise == Noise::Cellular && layer.cellular == Cellular::Id;

        // A warp or a region's slanted wall carries a change along z into a slice.
        let axes = if is_3d && (is_id || layer.warp_levels > 0) { 3 } else { 2 };
        let has_one_cell = lattices
            .iter()
            .all(|lattice| lattice.period.to_array()[..axes].iter().all(|&n| n == 1));
        let has_slices = self.grid.size[..2] != [1; 2];
        if has_one_cell
            && has_slices
            && (is_id || matches!(layer.noise, Noise::White | Noise::Value))
        {
            return Some(ONE_CELL_TILE);
        }
        if layer.warp_levels > 0 {
            return None;
        }

        let is_whole = |cells: f32| self.is_whole(layer, cells);
        let in_space =
            |fraction: Vec3| fraction.to_array().into_iter().take(series.space.noise_axes());
        let at_every_pixel = |holds: &dyn Fn(Place, Place) -> bool| {
            lattices.iter().all(|lattice| {
                let places =
                    self.outline().map(|point| lattice.place(point, 0, series.space.axes() == 3));
                let places: Vec<_> = places.collect();
                places.iter().all(|&place| holds(places[0], place))
            })
        };
        match layer.noise {
            Noise::White => at_every_pixel(&|first, place| {
                first.cell == place.cell && (is_3d || first.fraction.z == place.fraction.z)
            })
            .then_some(ONE_CELL),
            Noise::Gradient | Noise::Simplex => {
                at_every_pixel(&|_, place| in_space(place.fraction).all(is_whole))
                    .then_some(ON_THE_LATTICE)
            }
            Noise::Cellular if layer.jitter == 0.0 && !is_id => at_every_pixel(&|first, place| {
                in_space(place.fraction - first.fraction).all(is_whole)
            })
            .then_some(REGULAR_CELLS),
            _ => None,
        }
    }

    /// The points of the first, second and last pixels on each axis. The rest lie evenly between.
    fn outline(&self) -> impl Iterator<Item = [f64; 3]> {
        let along = |axis: usize| {
            let last = f64::from(self.grid.size[axis] - 1);
            [0.0, last.min(1.0), last].map(|pixel| self.grid.coordinate(axis, pixel, self.spacing))
        };
        let [xs, ys, zs] = [0, 1, 2].map(along);
        (0..27).map(move |n| [xs[n % 3], ys[n / 3 % 3], zs[n / 9]])
    }
}
