//! What can be chosen about a texture, and which choices go together.

use std::fmt;
use std::str::FromStr;

use super::ramp::Ramp;
use super::{Format, Look, Map, Part, Projection};
use crate::numbers::{Numbers, Sides};

/// Apart from the format, each is the flag of `noisebook bake` that has the same name.
#[derive(Clone)]
pub struct Options {
    pub format: Format,
    pub size: Sides<1, 3>,
    pub frames: Option<u32>,
    pub grid: Option<Sides<2, 2>>,
    pub corners: bool,
    pub flip_y: bool,
    pub range: Option<Range>,
    pub bits: Option<u8>,
    pub normal: Option<Convention>,
    pub height: Option<f32>,
    pub ramp: Option<Ramp>,
    pub sphere: Option<Projection>,
    pub radius: Option<f64>,
}

/// Which way green points in a normal map or a flow map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    Gl,
    Dx,
}

#[derive(Clone, Copy, Debug)]
pub enum Range {
    Typical,
    Given([f32; 2]),
}

impl Range {
    /// The range between these, if the second is higher.
    pub fn rising(ends @ [low, high]: [f32; 2]) -> Option<Self> {
        (low < high && (high - low).is_normal()).then_some(Self::Given(ends))
    }
}

impl FromStr for Range {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Typical);
        }
        let ends = text.parse().ok().map(|Numbers::<2, 2>(ends)| [ends[0] as f32, ends[1] as f32]);
        ends.and_then(Self::rising)
            .ok_or("it must be auto, or a number and a higher one, as in -0.5,0.5")
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Typical => write!(out, "auto"),
            Self::Given([low, high]) => write!(out, "{low},{high}"),
        }
    }
}

impl Options {
    /// Whether the file holds floats.
    pub fn is_raw(&self) -> bool {
        self.format.is_raw() || self.bits == Some(32)
    }

    /// The map that is baked when none is named.
    pub fn implied_map(&self) -> Map {
        match self {
            Self { normal: Some(_), .. } => Map::Normal,
            Self { ramp: Some(_), .. } => Map::Colour,
            _ => Map::Height,
        }
    }

    /// The look with these flags over it.
    pub fn over(&self, look: Look) -> Look {
        let (range, height) = (self.range.or(look.range), self.height.or(look.height));
        Look { ramp: self.ramp.clone().or(look.ramp), range, height, ..look }
    }

    /// Without the flags that have no effect on these maps.
    pub(super) fn that_affect(&self, parts: &[&Part]) -> Self {
        let is_raw = self.is_raw();
        let any = |holds: &dyn Fn(&Part) -> bool| parts.iter().any(|part| holds(part));
        let has_green = |it: &Part| it.map == Map::Normal || (it.map == Map::Flow && !is_raw);
        Self {
            range: self.range.filter(|_| any(&|part| part.uses_range(is_raw))),
            height: self.height.filter(|_| any(&|part| part.uses_height(is_raw))),
            normal: self.normal.filter(|_| any(&has_green)),
            ramp: self.ramp.clone().filter(|_| any(&|part| part.map == Map::Colour)),
            ..self.clone()
        }
    }
}
