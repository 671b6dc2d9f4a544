use std::sync::{Arc, OnceLock};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::distribution::Distribution;
use crate::generated::salt_of;
use crate::plan::{Plan, Space};
use crate::settings::{Checked, LOOP_CELLS};
use crate::{Error, Grid, RecipeBuilder};

/// A valid description of a noise. It can be sampled, baked and exported, in 2D and in 3D.
///
/// It is 3D when it is given a 3D point or size. It is also 3D if its origin, cells or tiling
/// has a z component, and then a 2D point or picture is a slice at the origin's z. In a loop, z is the time.
///
/// Recipes are equal if they were given the same settings, and so are saved alike. One that was given
/// a default, such as `seed = 0`, is not equal to one that left it out.
///
/// ```
/// let recipe: noisebook::Recipe = toml::from_str("noise = 'cellular'\ncells = 4\ntile = true")?;
/// assert_eq!(recipe.sample([0.5, 1.25]), recipe.sample([0.5, 1.25 - 4.0]));
/// # Ok::<(), toml::de::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "RecipeBuilder", into = "RecipeBuilder")]
pub struct Recipe {
    given: RecipeBuilder,
    pub(crate) settings: Checked,
    pub(crate) salt: u32,
    /// For 2D and for 3D, each made when first wanted.
    plans: [OnceLock<Plan>; 2],
    measured: Arc<[Measured; 2]>,
}

impl Recipe {
    /// Starts from the defaults: one octave of gradient noise, seed 0, eight cells across.
    pub fn builder() -> RecipeBuilder {
        RecipeBuilder::default()
    }

    pub(crate) fn new(settings: Checked, given: RecipeBuilder) -> Self {
        let salt = salt_of(settings.seed);
        Self { given, settings, salt, plans: Default::default(), measured: Default::default() }
    }

    /// The noise at a point, in cells from the origin. It is NaN if the point is not finite.
    #[inline]
    pub fn sample(&self, [x, y]: [f64; 2]) -> f32 {
        self.value([x, y, 0.0], false)
    }

    /// The 3D noise at a point, or a loop at a point and a time. A recipe that is
    /// [only 2D](Self::check_3d) ignores z.
    #[inline]
    pub fn sample_3d(&self, point: [f64; 3]) -> f32 {
        self.value(point, true)
    }

    /// What [`sample`](Self::sample) gives at each point, but several times faster, and on all cores.
    ///
    /// ```
    /// let recipe = noisebook::Recipe::builder().build()?;
    /// assert_eq!(recipe.sample_each(&[[0.5, 0.25], [7.5, -3.0]])[1], recipe.sample([7.5, -3.0]));
    /// # Ok::<(), noisebook::Error>(())
    /// ```
    pub fn sample_each(&self, points: &[[f64; 2]]) -> Vec<f32> {
        self.plan(false).at_each(points, self.salt, |&[x, y]| reachable([x, y, 0.0]))
    }

    /// The same in 3D.
    pub fn sample_each_3d(&self, points: &[[f64; 3]]) -> Vec<f32> {
        self.plan(true).at_each(points, self.salt, |&point| reachable(point))
    }

    /// The value at a point, and its exact derivative along x and y, per cell.
    ///
    /// `[dy, -dx]` is the curl: a flow with no divergence.
    ///
    /// # Errors
    ///
    /// [`Error::NoDerivative`], unless the recipe is value, gradient or simplex noise or their fBm, with
    /// no warp, layers, equalising, erosion, curve, terraces or loop.
    pub fn sample_with_slope(&self, [x, y]: [f64; 2]) -> Result<(f32, [f32; 2]), Error> {
        self.slope([x, y, 0.0], false).map(|(value, slope)| (value, [slope.x, slope.y]))
    }

    /// The same in 3D.
    ///
    /// # Errors
    ///
    /// As for [`sample_with_slope`](Self::sample_with_slope).
    pub fn sample_3d_with_slope(&self, point: [f64; 3]) -> Result<(f32, [f32; 3]), Error> {
        self.slope(point, true).map(|(value, slope)| (value, slope.into()))
    }

    /// Whether it loops, or `origin`, `cells` or `tile` has a z component. Even its pictures are then slices.
    pub fn is_3d(&self) -> bool {
        self.settings.is_3d
    }

    /// Whether its third coordinate is the time in a loop.
    pub fn is_loop(&self) -> bool {
        self.settings.is_loop
    }

    /// Refuses a recipe that is only 2D. Volumes and 3D exports are refused in the same way.
    ///
    /// # Errors
    ///
    /// If it has erosion, and is not a loop.
    pub fn check_3d(&self) -> Result<(), Error> {
        self.settings.check_3d()
    }

    /// The least and most that a value can be, in 2D or in 3D.
    pub fn bounds(&self, in_3d: bool) -> [f32; 2] {
        self.plan(in_3d).bounds
    }

    /// The range that holds all but about a thousandth of the values at each end. It is the same
    /// for every seed, origin and picture.
    pub fn typical_range(&self, in_3d: bool) -> [f32; 2] {
        if self.settings.is_equalised && !self.settings.whole.is_shaped() {
            return [0.0, 1.0];
        }
        let space = self.space(in_3d);
        *self.measured[usize::from(space == Space::Volume)].typical.get_or_init(|| {
            let distribution = Distribution::of(&self.settings, space, self.equalising(space));
            [0.001, 0.999].map(|share| distribution.quantile(share))
        })
    }

    /// This recipe with the cells that it has in a bake, on every axis.
    ///
    /// A tiling recipe with one number of cells has a shorter period down a wide picture than
    /// across it. To sample or export that same noise, use this.
    ///
    /// # Errors
    ///
    /// If a side of the grid is out of range, or a tiling axis would have too many cells or no whole
    /// number of them, or the grid is a volume and the recipe is [only 2D](Self::check_3d).
    pub fn fitted_to(&self, grid: impl Into<Grid>) -> Result<Self, Error> {
        let grid = grid.into();
        grid.check()?;
        if grid.is_volume {
            self.check_3d()?;
        }
        let mut cells = grid.span(&self.settings.cells);
        if self.is_loop() && self.settings.cells.len() < 3 {
            cells.splice(2.., [LOOP_CELLS]);
        }
        let given = self.given.clone().cells(crate::Axes::Each(cells.clone()));
        let is_3d = self.is_3d() || grid.is_volume;
        let settings = Checked { cells, is_3d, ..self.settings.clone() };
        settings.check_periods()?;
        Ok(Self { measured: self.measured.clone(), ..Self::new(settings, given) })
    }

    #[inline]
    pub(crate) fn plan(&self, in_3d: bool) -> &Plan {
        self.plans[usize::from(in_3d || self.is_3d())].get_or_init(|| {
            let space = self.space(in_3d);
            Plan::new(&self.settings, space, self.equalising(space))
        })
    }

    pub(crate) fn check_derivative(&self) -> Result<(), Error> {
        let Checked { whole, is_layered, is_equalised, is_loop, .. } = &self.settings;
        let layer = &self.settings.layers[0];
        let is_changed = layer.warp_levels > 0 || layer.is_eroded() || whole.is_shaped();
        let is_plain = !(is_changed || *is_layered || *is_equalised || *is_loop);
        if layer.has_slope() && is_plain { Ok(()) } else { Err(Error::NoDerivative) }
    }

    #[inline(always)]
    fn value(&self, [x, y, z]: [f64; 3], in_3d: bool) -> f32 {
        let plan = self.plan(in_3d);
        match x.abs() + y.abs() + z.abs() <= FARTHEST {
            true => plan.value([x, y, z], self.salt),
            false => within_reach(x, y, z).map_or(f32::NAN, |point| plan.value(point, self.salt)),
        }
    }

    fn slope(&self, [x, y, z]: [f64; 3], in_3d: bool) -> Result<(f32, Vec3), Error> {
        self.check_derivative()?;
        Ok(within_reach(x, y, z)
            .map_or((f32::NAN, Vec3::NAN), |point| self.plan(in_3d).slope(point, self.salt)))
    }

    fn space(&self, in_3d: bool) -> Space {
        match (in_3d || self.is_3d()) && !self.settings.is_eroded() {
            _ if self.is_loop() => Space::Loop,
            true => Space::Volume,
            false => Space::Plane,
        }
    }

    fn equalising(&self, space: Space) -> Option<Vec<[f32; 4]>> {
        let pieces = &self.measured[usize::from(space == Space::Volume)].equalising;
        let measure = || Distribution::equalising_pieces(&self.settings, space);
        self.settings.is_equalised.then(|| pieces.get_or_init(measure).clone())
    }
}

/// What is found by sampling a recipe many times, each when first wanted.
#[derive(Debug, Default)]
struct Measured {
    typical: OnceLock<[f32; 2]>,
    equalising: OnceLock<Vec<[f32; 4]>>,
}

/// No octave's frequency can make a coordinate of this size overflow.
const FARTHEST: f64 = 1e200;

#[inline]
fn reachable([x, y, z]: [f64; 3]) -> Option<[f64; 3]> {
    if x.abs() + y.abs() + z.abs() <= FARTHEST { Some([x, y, z]) } else { within_reach(x, y, z) }
}

#[cold]
fn within_reach(x: f64, y: f64, z: f64) -> Option<[f64; 3]> {
    let is_finite = x.is_finite() && y.is_finite() && z.is_finite();
    is_finite.then(|| [x, y, z].map(|coordinate| coordinate.clamp(-FARTHEST, FARTHEST)))
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.given == other.given
    }
}

// No valid setting is NaN.
impl Eq for Recipe {}

impl TryFrom<RecipeBuilder> for Recipe {
    type Error = Error;

    fn try_from(builder: RecipeBuilder) -> Result<Self, Error> {
        builder.build()
    }
}

impl From<Recipe> for RecipeBuilder {
    fn from(recipe: Recipe) -> Self {
        recipe.given
    }
}
