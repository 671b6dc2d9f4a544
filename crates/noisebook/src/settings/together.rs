//! The rules that involve several settings. Those of tiling and scrolling are in `periods.rs`.

use super::{Checked, Combine, Fractal, Layer, Metric, Pattern, RecipeBuilder, Typed};
use crate::Error;
use crate::error::require;
use crate::plan::matrix::dot;
use crate::plan::{Periods, Space};

/// The limit on the last octave's frequency, as a multiple of the first's.
const MAX_DETAIL: f64 = (1 << 20) as f64;

impl Layer {
    /// The last octave's frequency, as a multiple of the first's.
    pub(super) fn detail(&self) -> f64 {
        self.lacunarity.powi(self.octaves as i32 - 1)
    }

    /// How many of its cells span one of the recipe's, along the axis where they are shortest.
    pub fn frequency(&self) -> f64 {
        self.scale / self.stretch.each(1.0).into_iter().fold(f64::INFINITY, f64::min)
    }

    pub fn is_eroded(&self) -> bool {
        self.erosion_octaves > 0
    }

    /// Whether it has a noise, of its own or in its warp.
    pub fn has_noise(&self) -> bool {
        self.pattern == Pattern::None || self.warp_levels > 0
    }

    /// Whether it is fBm of a smooth noise, before any warp or erosion.
    pub fn has_slope(&self) -> bool {
        self.pattern == Pattern::None && self.noise.has_derivative() && self.fractal == Fractal::Fbm
    }

    pub fn is_shaped(&self) -> bool {
        self.curve.is_some() || self.terraces > 0
    }

    pub(super) fn check_together(&self, given: &RecipeBuilder) -> Result<(), Error> {
        let small =
            "small enough that the last octave's frequency is at most 2²⁰ times the first's";
        require(self.detail() <= MAX_DETAIL, "lacunarity", self.lacunarity, small)?;
        let can_measure = !self.cellular.is_border() || self.metric == Metric::Euclidean;
        require(can_measure, "metric", self.metric, format!("euclidean for {}", self.cellular))?;
        if self.is_eroded() && !self.has_slope() {
            let when = "unless the noise is value, gradient or simplex, alone or as fbm";
            return Err(Error::NoEffect { setting: "erosion", when });
        }

        let scroll = self.scroll.to_value();
        let is_whole = scroll.numbers().iter().all(|cells| cells.fract() == 0.0);
        require(is_whole, "scroll", format!("{:?}", scroll.numbers()), "two whole numbers")?;
        let scrolls_in_vain = given.scroll.is_some() && !self.pattern.can_repeat();
        self.check_has_noise(scrolls_in_vain, "scroll")?;
        self.check_has_noise(given.evolution.is_some(), "evolution")
    }

    pub(super) fn check_as_listed(&self, given: &RecipeBuilder) -> Result<(), Error> {
        self.check_has_noise(given.seed.is_some(), "seed")?;
        let leaves_room = self.combine != Combine::Remap || self.weight <= 0.99;
        require(leaves_room, "weight", self.weight, "at most 0.99 for remap")?;
        if self.combine == Combine::Phase && !self.pattern.is_wave() {
            let when = "as phase unless the pattern is bands or rings";
            return Err(Error::NoEffect { setting: "combine", when });
        }
        if let Some(range @ [low, high]) = self.range {
            let rising = "two numbers that rise by 0.001 or more";
            require(high - low >= 0.001, "range", format!("{range:?}"), rising)?;
        }
        let points = self.curve.as_deref().unwrap_or_default();
        let are_levels = points.as_flattened().iter().all(|it| (0.0..=1.0).contains(it));
        require(are_levels, "curve", format!("{points:?}"), "from 0 to 1 in a layer")?;
        self.check_curve()
    }

    fn check_has_noise(&self, is_given: bool, setting: &'static str) -> Result<(), Error> {
        match is_given && !self.has_noise() {
            true => Err(Error::NoEffect { setting, when: "on this pattern without a warp" }),
            false => Ok(()),
        }
    }

    fn check_curve(&self) -> Result<(), Error> {
        let Some(points) = &self.curve else { return Ok(()) };
        let (pieces, shown) = (points.array_windows(), format!("{points:?}"));
        // The margin is for decimal fractions: 0.3 - 0.299 is just below 0.001.
        let rises = pieces.clone().all(|[start, end]| end[0] - start[0] >= 0.000_999);
        require(rises, "curve", &shown, "points whose first numbers rise by 0.001 or more")?;
        let varies = pieces.into_iter().any(|[start, end]| start[1] != end[1]);
        require(varies, "curve", &shown, "points whose second numbers are not all the same")
    }

    /// Whether it changes during a loop.
    fn moves(&self, periods: Periods) -> bool {
        let stands = self.pattern != Pattern::None || self.jitter == 0.0;
        let evolves = self.evolution > 0 && (self.warp_levels > 0 || !stands);
        let scroll = self.scroll.each(0.0);
        // Bands that travel along their own length look still.
        let waves_passed = dot(self.waves_per_cell(periods.with_scroll(scroll)), scroll);
        evolves || if self.has_noise() { scroll != [0.0; 3] } else { waves_passed.abs() > 0.5 }
    }
}

impl Checked {
    pub fn is_eroded(&self) -> bool {
        self.layers.iter().any(Layer::is_eroded)
    }

    /// The same, with no curve or terraces on its result.
    pub fn unshaped(&self) -> Self {
        Self { whole: Layer { curve: None, terraces: 0, ..self.whole.clone() }, ..self.clone() }
    }

    /// Refuses a recipe that is only 2D. A loop is 2D too, but its third coordinate is its time.
    pub fn check_3d(&self) -> Result<(), Error> {
        let flat = "unset in 3D, as in a volume or on a sphere";
        self.check_each_layer(|layer| {
            require(self.is_loop || !layer.is_eroded(), "erosion", layer.erosion, flat)
        })
    }

    pub(super) fn check_together(&self) -> Result<(), Error> {
        self.whole.check_curve()?;
        let moves = |layer: &Layer| layer.moves(Periods::of(self, Space::Loop));
        if self.is_loop && !self.layers.iter().any(moves) {
            let when = "when nothing moves; add a warp, or a scroll that moves the picture";
            return Err(Error::NoEffect { setting: "loop", when });
        }
        if self.is_3d { self.check_3d() } else { Ok(()) }
    }

    /// An error names its layer, if there is a list of them.
    pub(super) fn check_each_layer(
        &self,
        check: impl Fn(&Layer) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.layers.iter().enumerate().try_for_each(|(index, layer)| {
            check(layer)
                .map_err(|cause| if self.is_layered { cause.in_layer(index) } else { cause })
        })
    }
}
