//! The settings of a whole recipe: its layers, its place and its tiling.

use super::{Axes, Layer, RecipeBuilder, Tile};
use crate::Error;
use crate::error::require;

/// How far from zero an origin may be, and how wide a picture, in cells.
const REACH: f64 = (1u64 << 31) as f64;

/// The longest period of any octave. Simplex noise counts half cells, in an i32.
const MAX_PERIOD: f64 = (1 << 28) as f64;

/// More could outrun llvmpipe, which silently ends a shader's loops after 65,535 turns in all.
const MAX_OCTAVES_IN_ALL: u32 = 32;

const OF_A_NOISE: [&str; 10] = [
    "noise",
    "fractal",
    "octaves",
    "lacunarity",
    "gain",
    "cellular",
    "jitter",
    "metric",
    "warp",
    "warp-levels",
];
const OF_A_LAYER: [&str; 6] = ["scale", "range", "invert", "power", "weight", "combine"];
const OF_A_RECIPE: [&str; 5] = ["equalize", "cells", "origin", "tile", "layers"];

/// Valid settings, with the defaults filled in.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub seed: u32,
    pub layers: Vec<Layer>,
    pub is_layered: bool,
    pub is_equalised: bool,
    /// Whether the settings speak of z.
    pub is_3d: bool,
    /// As many as were given.
    pub cells: Vec<f64>,
    pub origin: [f64; 3],
    pub tiles: [bool; 3],
}

impl RecipeBuilder {
    pub(super) fn check(&self) -> Result<Checked, Error> {
        self.refuse(&OF_A_LAYER, "outside a layer")?;
        let is_layered = !self.layers.is_empty();
        let layers = if is_layered { self.checked_layers()? } else { vec![self.to_layer(0)?] };
        let (cells, origin, tiles) =
            (self.checked_cells()?, self.checked_origin()?, self.checked_tiles()?);
        let names_z = tiles[2] && matches!(self.tile, Some(Tile::Named(_)));
        let checked = Checked {
            seed: self.seed.unwrap_or(0),
            layers,
            is_layered,
            is_equalised: self.equalize.unwrap_or(false),
            is_3d: cells.len() == 3 || origin.len() == 3 || names_z,
            cells: cells.into(),
            origin: [0, 1, 2].map(|axis| origin.get(axis).copied().unwrap_or(0.0)),
            tiles,
        };
        checked.check_periods()?;
        Ok(checked)
    }

    /// Refuses the first of these settings that has been given.
    pub(super) fn refuse(&self, settings: &[&str], when: &'static str) -> Result<(), Error> {
        let ignored = self.given().into_iter().find(|given| settings.contains(given));
        ignored.map_or(Ok(()), |setting| Err(Error::NoEffect { setting, when }))
    }

    fn checked_layers(&self) -> Result<Vec<Layer>, Error> {
        self.refuse(&OF_A_NOISE, "beside layers; set it in a layer")?;
        let count = self.layers.len();
        require(count <= 4, "layers", format!("a list of {count}"), "at most 4")?;
        let mut layers = Vec::new();
        for (layer, index) in self.layers.iter().zip(0..) {
            let number = layers.len() + 1;
            let in_layer = |cause: Error| Error::InLayer { number, cause: cause.into() };
            layers.push(layer.to_listed_layer(index).map_err(in_layer)?);
        }
        let octaves: u32 = layers.iter().map(|layer| layer.octaves).sum();
        let allowed = format!("at most {MAX_OCTAVES_IN_ALL}");
        let total = format!("{octaves} over all layers");
        require(octaves <= MAX_OCTAVES_IN_ALL, "octaves", total, allowed)?;
        Ok(layers)
    }

    fn to_listed_layer(&self, index: u32) -> Result<Layer, Error> {
        self.refuse(&OF_A_RECIPE, "in a layer; set it for the whole recipe")?;
        if index == 0 {
            self.refuse(&["combine"], "on the first layer")?;
        }
        self.to_layer(self.seed.unwrap_or(index))
    }

    fn checked_cells(&self) -> Result<&[f64], Error> {
        let cells = self.cells.as_ref().map_or(&[8.0][..], Axes::numbers);
        let has_axes = (1..=3).contains(&cells.len());
        require(has_axes, "cells", format!("{cells:?}"), "one, two or three numbers")?;
        for &count in cells {
            require(count > 0.0 && count <= REACH, "cells", count, "above 0 and at most 2³¹")?;
        }
        Ok(cells)
    }

    fn checked_origin(&self) -> Result<&[f64], Error> {
        let origin = self.origin.as_ref().map_or(&[0.0; 2][..], Axes::numbers);
        let has_axes = (2..=3).contains(&origin.len());
        require(has_axes, "origin", format!("{origin:?}"), "two or three numbers")?;
        for &coordinate in origin {
            require(coordinate.abs() <= REACH, "origin", coordinate, "within ±2³¹")?;
        }
        Ok(origin)
    }

    fn checked_tiles(&self) -> Result<[bool; 3], Error> {
        let Some(Tile::Named(axes)) = &self.tile else {
            return Ok([self.tile == Some(Tile::All(true)); 3]);
        };
        let tiles = ['x', 'y', 'z'].map(|axis| axes.contains(axis));
        let count = tiles.iter().filter(|&&tiles| tiles).count();
        let is_each_once = count > 0 && count == axes.len();
        require(is_each_once, "tile", format!("{axes:?}"), "some of x, y and z, as in xy")?;
        Ok(tiles)
    }
}

impl Checked {
    /// The cells on each axis. One that was not given has the first one's.
    pub fn span(&self) -> [f64; 3] {
        [0, 1, 2].map(|axis| *self.cells.get(axis).unwrap_or(&self.cells[0]))
    }

    pub fn check_periods(&self) -> Result<(), Error> {
        // A warp's finest octave is four times as fine as its layer's first.
        let detail = |layer: &Layer| layer.scale * layer.detail().max(4.0);
        let most = (MAX_PERIOD / self.layers.iter().map(detail).fold(1.0, f64::max)).floor();
        for axis in (0..3).filter(|&axis| self.tiles[axis]) {
            let cells = self.span()[axis];
            let value = format!("{cells} along {}", ["x", "y", "z"][axis]);
            let below = cells.floor().max(1.0);
            let whole = format!("a whole number to tile, such as {below} or {}", below + 1.0);
            require(cells.fract() == 0.0, "cells", &value, whole)?;
            let short = format!("at most {most} to tile with this much detail");
            require(cells <= most, "cells", &value, short)?;
        }
        Ok(())
    }
}
