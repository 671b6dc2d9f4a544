use std::sync::{Arc, OnceLock};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::distribution::Distribution;
use crate::generated::salt_of;
use crate::plan::Plan;
use crate::settings::Checked;
use crate::{Error, Fractal, Grid, RecipeBuilder};

/// A valid description of a noise. It can be sampled, baked and exported, in 2D and in 3D.
///
/// It is 3D when it is given a 3D point or size. It is also 3D if its origin, cells or tiling
/// has a z component, and then a 2D point or picture is a slice at the origin's z.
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
    distributions: Arc<[OnceLock<Distribution>; 2]>,
}

impl Recipe {
    /// Starts from the defaults: one octave of gradient noise, seed 0, eight cells across.
    pub fn builder() -> RecipeBuilder {
        RecipeBuilder::default()
    }

    pub(crate) fn new(settings: Checked, given: RecipeBuilder) -> Self {
        let salt = salt_of(settings.seed);
        Self { given, settings, salt, plans: Default::default(), distributions: Default::default() }
    }

    /// The noise at a point, in cells from the origin. It is NaN if the point is not finite.
    #[inline]
    pub fn sample(&self, [x, y]: [f64; 2]) -> f32 {
        self.value([x, y, 0.0], false)
    }

    /// The 3D noise at a point.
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
    /// no warp, layers or equalising.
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

    /// Whether `origin`, `cells` or `tile` has a z component, which makes even its pictures slices of 3D noise.
    pub fn is_3d(&self) -> bool {
        self.settings.is_3d
    }

    /// The least and most that a value can be, in 2D or in 3D.
    pub fn bounds(&self, in_3d: bool) -> [f32; 2] {
        self.plan(in_3d).bounds
    }

    /// The range that holds all but about a thousandth of the values at each end. It is the same
    /// for every seed, origin and picture.
    pub fn typical_range(&self, in_3d: bool) -> [f32; 2] {
        match self.settings.is_equalised {
            true => [0.0, 1.0],
            false => {
                [0.001, 0.999].map(|share| self.distribution(in_3d || self.is_3d()).quantile(share))
            }
        }
    }

    /// This recipe with the cells that it has in a bake, on every axis.
    ///
    /// A tiling recipe with one number of cells has a shorter period down a wide picture than
    /// across it. To sample or export that same noise, use this.
    ///
    /// # Errors
    ///
    /// If a side of the grid is out of range, or a tiling axis would have too many cells or no whole
    /// number of them.
    pub fn fitted_to(&self, grid: impl Into<Grid>) -> Result<Self, Error> {
        let grid = grid.into();
        grid.check()?;
        let cells = grid.span(&self.settings.cells);
        let given = self.given.clone().cells(crate::Axes::Each(cells.clone()));
        let is_3d = self.is_3d() || grid.is_volume;
        let settings = Checked { cells, is_3d, ..self.settings.clone() };
        settings.check_periods()?;
        Ok(Self { distributions: self.distributions.clone(), ..Self::new(settings, given) })
    }

    #[inline]
    pub(crate) fn plan(&self, in_3d: bool) -> &Plan {
        let is_3d = in_3d || self.is_3d();
        self.plans[usize::from(is_3d)].get_or_init(|| {
            let pieces = || self.distribution(is_3d).equalising_pieces();
            Plan::new(&self.settings, is_3d, self.settings.is_equalised.then(pieces))
        })
    }

    pub(crate) fn check_derivative(&self) -> Result<(), Error> {
        let layer = &self.settings.layers[0];
        let is_smooth = layer.noise.has_derivative() && layer.fractal == Fractal::Fbm;
        let is_plain =
            layer.warp_levels == 0 && !self.settings.is_layered && !self.settings.is_equalised;
        if is_smooth && is_plain { Ok(()) } else { Err(Error::NoDerivative) }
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

    fn distribution(&self, is_3d: bool) -> &Distribution {
        self.distributions[usize::from(is_3d)]
            .get_or_init(|| Distribution::of(&self.settings, is_3d))
    }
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
