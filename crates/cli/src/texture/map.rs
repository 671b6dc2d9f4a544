//! The maps that can be derived from a recipe.

use std::fmt;

use anyhow::{Result, bail};
use noisebook::Recipe;

use super::Look;
use crate::spelling::choices;

#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    Height,
    Normal,
    Slope,
    Ao,
    Flow,
    Colour,
    /// The weight of the look's material with this name.
    Material(String),
}

const BUILT_IN: [Map; 6] = [Map::Height, Map::Normal, Map::Slope, Map::Ao, Map::Flow, Map::Colour];

impl Map {
    /// The map with this name, in any letter case.
    pub fn named(name: &str, look: &Look) -> Result<Self> {
        let all = Self::all(look);
        let spelt = if name.eq_ignore_ascii_case("color") { "colour" } else { name };
        match all.iter().find(|map| map.name().eq_ignore_ascii_case(&spelt.replace('_', "-"))) {
            Some(map) => Ok(map.clone()),
            None => {
                let names = Vec::from_iter(all.iter().map(Self::name));
                bail!("unknown map {name:?}; {}", choices(name, &names))
            }
        }
    }

    /// The maps of a recipe with this look.
    pub fn all(look: &Look) -> Vec<Self> {
        let materials = look.materials.iter().map(|it| Self::Material(it.name.clone()));
        BUILT_IN.into_iter().chain(materials).collect()
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Height => "height",
            Self::Normal => "normal",
            Self::Slope => "slope",
            Self::Ao => "ao",
            Self::Flow => "flow",
            Self::Colour => "colour",
            Self::Material(name) => name,
        }
    }
}

impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// One map of one recipe. A file holds one, or several side by side in its channels.
#[derive(Clone)]
pub struct Part {
    pub recipe: Recipe,
    pub look: Look,
    pub map: Map,
}

impl Part {
    pub fn channels(&self) -> usize {
        match self.map {
            Map::Colour if self.look.ramp.as_ref().is_some_and(|ramp| !ramp.is_opaque()) => 4,
            Map::Colour | Map::Normal => 3,
            Map::Flow => 2,
            _ => 1,
        }
    }

    /// The map that is worked out from the noise. For colour, it is the one that the ramp follows.
    pub fn measure(&self) -> &Map {
        match self.map {
            Map::Colour => self.look.follow.as_ref().unwrap_or(&Map::Height),
            _ => &self.map,
        }
    }

    /// Whether the look's layers stand in for the recipe's own.
    pub fn has_own_layers(&self) -> bool {
        self.map == Map::Colour && self.look.layers.is_some()
    }

    /// Whether it compares each point with its neighbours.
    pub fn needs_slopes(&self) -> bool {
        match self.measure() {
            Map::Material(_) => self.look.materials.iter().any(|it| it.slope.is_some()),
            map => matches!(map, Map::Normal | Map::Slope | Map::Flow),
        }
    }

    /// Whether the range affects it, in a file of floats or of integers.
    pub fn uses_range(&self, is_raw: bool) -> bool {
        let holds_raw_values = is_raw && matches!(self.map, Map::Height | Map::Flow);
        !holds_raw_values && !self.has_own_layers()
    }

    /// Whether the height affects it.
    pub fn uses_height(&self, is_raw: bool) -> bool {
        self.uses_range(is_raw) && (self.needs_slopes() || *self.measure() == Map::Ao)
    }
}
