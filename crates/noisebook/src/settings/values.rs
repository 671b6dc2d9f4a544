//! The types that a setting can have.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The type of a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A `bool`.
    Switch,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A `u32`.
    Whole,
    /// An `f64`.
    Number,
    /// Two numbers, the lower one first.
    Interval,
    /// An [`Axes`].
    Axes,
    /// A [`Tile`].
    Tile,
    /// A [`Curve`]. As a [`Value`], it is the numbers of one point after another.
    Curve,
}

/// The value of a setting of any type. It is displayed as it is written after a flag.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A choice, or the letters of some axes.
    Name(String),
    /// A number, whole or not.
    Number(f64),
    /// A list of numbers.
    Numbers(Vec<f64>),
}

impl Value {
    pub(super) fn numbers(&self) -> &[f64] {
        match self {
            Self::Switch(_) | Self::Name(_) => &[],
            Self::Number(number) => std::slice::from_ref(number),
            Self::Numbers(numbers) => numbers,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Name(name) => name.fmt(f),
            _ => Vec::from_iter(self.numbers().iter().map(f64::to_string)).join(",").fmt(f),
        }
    }
}

/// A type that the table of settings can use.
pub(super) trait Typed {
    const KIND: Kind;

    fn to_value(&self) -> Value;
}

macro_rules! typed {
    ($($type:ty: $kind:expr, |$it:ident| $value:expr;)*) => {$(
        impl super::Typed for $type {
            const KIND: super::Kind = $kind;

            fn to_value(&self) -> super::Value {
                let $it = self.clone();
                $value
            }
        }
    )*};
}

typed! {
    bool: Kind::Switch, |is_on| Value::Switch(is_on);
    u32: Kind::Whole, |number| Value::Number(number.into());
    f64: Kind::Number, |number| Value::Number(number);
    [f64; 2]: Kind::Interval, |ends| Value::Numbers(ends.into());
    Axes: Kind::Axes, |axes| match axes {
        Axes::One(number) => Value::Number(number),
        Axes::Each(numbers) => Value::Numbers(numbers),
    };
    Curve: Kind::Curve, |points| Value::Numbers(points.into_flattened());
    Tile: Kind::Tile, |tile| match tile {
        Tile::All(all) => Value::Switch(all),
        Tile::Named(axes) => Value::Name(axes),
    };
}

/// The points of a curve, each an input and an output.
pub type Curve = Vec<[f64; 2]>;

/// A number, or one for each axis. It converts from `f64` and from arrays of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a number, or a list of numbers")]
pub enum Axes {
    /// One number.
    One(f64),
    /// For x, y and perhaps z.
    Each(Vec<f64>),
}

impl Axes {
    /// The number for each axis, with `missing` for one that a list of two leaves out.
    pub(crate) fn each(&self, missing: f64) -> [f64; 3] {
        match self.to_value().numbers() {
            &[all] => [all; 3],
            numbers => [0, 1, 2].map(|axis| *numbers.get(axis).unwrap_or(&missing)),
        }
    }
}

impl From<f64> for Axes {
    fn from(number: f64) -> Self {
        Self::One(number)
    }
}

impl<const N: usize> From<[f64; N]> for Axes {
    fn from(numbers: [f64; N]) -> Self {
        Self::Each(numbers.into())
    }
}

/// Which axes repeat. It converts from `true`, for all, and from their letters, as in `"xy"`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "true, false, or axes such as \"xy\"")]
pub enum Tile {
    /// All, or none.
    All(bool),
    /// Some of x, y and z.
    Named(String),
}

impl From<bool> for Tile {
    fn from(all: bool) -> Self {
        Self::All(all)
    }
}

impl From<&str> for Tile {
    fn from(axes: &str) -> Self {
        Self::Named(axes.into())
    }
}
