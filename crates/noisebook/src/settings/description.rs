//! What a program can read about each setting, to make flags, controls or tests from it.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Fractal, Kind, Layer, Noise, Pattern, RecipeBuilder, Value};
use crate::Error;
use crate::error::require;

/// The description of one setting. [`SETTINGS`](crate::SETTINGS) has them all.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its key in a recipe, such as `warp-levels`.
    pub name: &'static str,
    /// What it does, in one line.
    pub help: &'static str,
    /// The type of its value.
    pub kind: Kind,
    /// The range of each of its numbers, if that is narrower than their type's.
    pub limits: Option<Limits>,
    /// Where it may be set.
    pub place: Place,
    /// What another setting must be for this one to have an effect.
    pub need: Option<Need>,
    pub(super) default: fn() -> Option<Value>,
    pub(super) given: fn(&RecipeBuilder) -> Option<Value>,
}

impl Setting {
    /// Its value unless one is given. It is `None` for a setting that is off until then, such as `warp`.
    pub fn default_value(&self) -> Option<Value> {
        (self.default)().filter(|value| self.check(value).is_ok())
    }

    /// The value that it has been given in a builder, not counting that builder's layers.
    pub fn value_in(&self, builder: &RecipeBuilder) -> Option<Value> {
        (self.given)(builder)
    }

    /// How many numbers it takes. A setting for the axes needs as many as its default has.
    pub fn counts(&self) -> RangeInclusive<usize> {
        match self.kind {
            Kind::Switch | Kind::Choice(_) | Kind::Tile => 0..=0,
            Kind::Whole | Kind::Number => 1..=1,
            Kind::Interval => 2..=2,
            Kind::Curve => 4..=32,
            // The noise in a loop is 2D.
            Kind::Axes if self.need == Some(Need::Loop) => 2..=2,
            Kind::Axes => (self.default)().map_or(1, |default| default.numbers().len())..=3,
        }
    }

    /// What it may be, as in "a whole number from 1 to 16".
    pub fn allowed(&self) -> String {
        let limits = self.limits.or((self.kind == Kind::Whole).then_some(Limits::OF_U32));
        self.form() + &limits.map_or_else(String::new, |limits| format!(" {limits}"))
    }

    fn form(&self) -> String {
        match self.kind {
            Kind::Switch => "true or false".into(),
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            Kind::Whole => "a whole number".into(),
            Kind::Number => "a number".into(),
            Kind::Interval => "a list of two numbers".into(),
            Kind::Curve => "a list of 2 to 16 points, each of two numbers".into(),
            Kind::Axes if self.counts().contains(&1) => "one, two or three numbers".into(),
            Kind::Axes if !self.counts().contains(&3) => "two numbers".into(),
            Kind::Axes => "two or three numbers".into(),
            Kind::Tile => "true, false, or axes such as \"xy\"".into(),
        }
    }

    pub(super) fn check(&self, value: &Value) -> Result<(), Error> {
        let numbers = value.numbers();
        let is_counted = self.counts().contains(&numbers.len());
        require(is_counted, self.name, format_args!("{numbers:?}"), self.form())?;
        let Some(limits) = self.limits else { return Ok(()) };
        numbers.iter().try_for_each(|&it| require(limits.contains(it), self.name, it, limits))
    }
}

/// The range of a number. It is displayed as in "from 0 to 1".
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// The lower end.
    pub least: f64,
    /// Whether the lower end is itself allowed.
    pub includes_least: bool,
    /// The upper end, which is allowed.
    pub most: f64,
}

impl Limits {
    const OF_U32: Self = Self::from(0.0, u32::MAX as f64);

    pub(super) const fn from(least: f64, most: f64) -> Self {
        Self { least, includes_least: true, most }
    }

    pub(super) const fn above(least: f64, most: f64) -> Self {
        Self { least, includes_least: false, most }
    }

    /// Whether the number is allowed. NaN never is.
    pub fn contains(self, number: f64) -> bool {
        (self.least..=self.most).contains(&number) && (self.includes_least || number != self.least)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.includes_least {
            true => write!(f, "from {} to {}", self.least, self.most),
            false => write!(f, "above {} and at most {}", self.least, self.most),
        }
    }
}

/// Where a setting may be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// For the whole recipe, and in any layer.
    Anywhere,
    /// For the whole recipe only.
    Recipe,
    /// In any layer, or in a recipe that has no layers.
    Noise,
    /// In any layer.
    Layer,
    /// In any layer after the first.
    LaterLayer,
}

impl Place {
    /// Whether it may be set outside the layers.
    pub fn includes_recipe(self) -> bool {
        !matches!(self, Self::Layer | Self::LaterLayer)
    }

    /// Whether it may be set in some layer.
    pub fn includes_layers(self) -> bool {
        self != Self::Recipe
    }
}

/// What a setting needs of another in order to have an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// A fractal other than `none`.
    Fractal,
    /// Cellular noise.
    Cellular,
    /// A warp.
    Warp,
    /// A noise, and not a pattern.
    Noise,
    /// Bands or rings.
    Wave,
    /// Cellular noise that is `smooth-f1` or `smooth-border`.
    Smoothing,
    /// Erosion.
    Erosion,
    /// Terraces.
    Terraces,
    /// A loop. A layer has its recipe's.
    Loop,
}

impl Need {
    /// The name of the setting that decides it.
    pub fn setting(self) -> &'static str {
        match self {
            Self::Fractal => "fractal",
            Self::Cellular => "noise",
            Self::Warp => "warp",
            Self::Noise | Self::Wave => "pattern",
            Self::Smoothing => "cellular",
            Self::Erosion => "erosion",
            Self::Terraces => "terraces",
            Self::Loop => "loop",
        }
    }

    /// Whether a recipe or a layer meets it.
    pub fn is_met_by(self, builder: &RecipeBuilder) -> bool {
        self.unmet_by(builder).is_none()
    }

    /// If it is not met, the words that end "… has no effect".
    pub(super) fn unmet_by(self, builder: &RecipeBuilder) -> Option<&'static str> {
        let Layer { noise, fractal, pattern, cellular, .. } = Layer::filled_from(builder);
        match self {
            Self::Fractal => (fractal == Fractal::None).then_some("without a fractal"),
            Self::Cellular => (noise != Noise::Cellular).then_some("unless the noise is cellular"),
            Self::Warp => builder.warp.is_none().then_some("without a warp"),
            Self::Noise => (pattern != Pattern::None).then_some("with a pattern"),
            Self::Wave => (!pattern.is_wave()).then_some("unless the pattern is bands or rings"),
            Self::Smoothing => {
                (!cellular.is_smooth()).then_some("unless cellular is smooth-f1 or smooth-border")
            }
            Self::Erosion => builder.erosion.is_none().then_some("without erosion"),
            Self::Terraces => builder.terraces.is_none().then_some("without terraces"),
            Self::Loop => (builder.looping != Some(true)).then_some("without a loop"),
        }
    }
}
