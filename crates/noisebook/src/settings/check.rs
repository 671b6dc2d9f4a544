//! Checks each setting against the table, and fills in the defaults.

use super::table::Shared;
use super::{Fractal, Layer, Need, Pattern, Place};
use super::{RecipeBuilder, SETTINGS, Tile, Typed};
use crate::Error;
use crate::error::require;

const MAX_LAYERS: usize = 8;

/// More could outrun llvmpipe, which silently ends a shader's loops after 65,535 passes in all.
const MAX_OCTAVES_IN_ALL: u32 = 64;

const ONLY_FOR_THE_RECIPE: &str = "in a layer; set it for the whole recipe";

/// Valid settings, with the defaults filled in.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub seed: u32,
    /// No layer has the fractal `None`, which is fBm of one octave. `octaves`, `erosion_octaves` and
    /// `warp_levels` are 0 in a layer that has no noise, no erosion or no warp.
    pub layers: Vec<Layer>,
    /// What was given outside the layers. Its curve and terraces shape the result.
    pub whole: Layer,
    pub is_layered: bool,
    pub is_equalised: bool,
    pub is_loop: bool,
    /// Whether it loops, or `origin`, `cells` or `tile` has a z component.
    pub is_3d: bool,
    /// As many as were given.
    pub cells: Vec<f64>,
    pub origin: [f64; 3],
    pub tiles: [bool; 3],
}

impl RecipeBuilder {
    pub(super) fn check(&self) -> Result<Checked, Error> {
        self.check_each(None, self)?;
        let is_layered = !self.layers.is_empty();
        let layers = if is_layered { self.checked_layers()? } else { vec![self.to_layer(0)?] };
        let Shared { equalize, cells, origin, tile, looping } = Shared::filled_from(self);
        let [cells, origin] = [cells, origin].map(|axes| axes.to_value().numbers().to_vec());
        let mut tiles = tiled_axes(&tile)?;
        let names_z = tiles[2] && matches!(tile, Tile::Named(_));
        tiles[2] |= looping;
        let whole = Layer::filled_from(self);
        let checked = Checked {
            seed: whole.seed,
            layers,
            whole,
            is_loop: looping,
            is_layered,
            is_equalised: equalize,
            is_3d: cells.len() == 3 || origin.len() == 3 || names_z || looping,
            cells,
            origin: [0, 1, 2].map(|axis| origin.get(axis).copied().unwrap_or(0.0)),
            tiles,
        };
        checked.check_together()?;
        checked.check_periods()?;
        Ok(checked)
    }

    /// Checks what has been given to the layer with this index, or else to the whole recipe.
    /// `inherited` also has what a layer takes from its recipe.
    fn check_each(&self, index: Option<u32>, inherited: &Self) -> Result<(), Error> {
        for setting in SETTINGS {
            let Some(value) = setting.value_in(self) else { continue };
            let misplaced = match (setting.place, index) {
                (Place::Layer | Place::LaterLayer, None) => Some("outside a layer"),
                (Place::LaterLayer, Some(0)) => Some("on the first layer"),
                (Place::Recipe, Some(_)) => Some(ONLY_FOR_THE_RECIPE),
                (Place::Noise, None) if !self.layers.is_empty() => {
                    Some("beside layers; set it in a layer")
                }
                _ => None,
            };
            if let Some(when) = misplaced.or_else(|| setting.need?.unmet_by(inherited)) {
                return Err(Error::NoEffect { setting: setting.name, when });
            }
            setting.check(&value)?;
        }
        Ok(())
    }

    fn checked_layers(&self) -> Result<Vec<Layer>, Error> {
        let count = self.layers.len();
        let allowed = format!("at most {MAX_LAYERS}");
        require(count <= MAX_LAYERS, "layers", format!("a list of {count}"), allowed)?;
        let mut layers = Vec::new();
        for (layer, index) in self.layers.iter().zip(0..) {
            let listed = layer.to_listed_layer(index, self.looping);
            layers.push(listed.map_err(|cause| cause.in_layer(layers.len()))?);
        }
        let octaves: u32 = layers.iter().map(|layer| layer.octaves + layer.erosion_octaves).sum();
        let allowed = format!("at most {MAX_OCTAVES_IN_ALL}");
        let total = format!("{octaves} over all layers, counting those of erosion");
        require(octaves <= MAX_OCTAVES_IN_ALL, "octaves", total, allowed)?;
        Ok(layers)
    }

    fn to_listed_layer(&self, index: u32, looping: Option<bool>) -> Result<Layer, Error> {
        if !self.layers.is_empty() {
            return Err(Error::NoEffect { setting: "layers", when: ONLY_FOR_THE_RECIPE });
        }
        self.check_each(Some(index), &Self { looping, ..self.clone() })?;
        let layer = self.to_layer(self.seed.unwrap_or(index))?;
        layer.check_as_listed(self)?;
        Ok(layer)
    }

    fn to_layer(&self, seed: u32) -> Result<Layer, Error> {
        let mut layer = Layer { seed, ..Layer::filled_from(self) };
        if !Need::Fractal.is_met_by(self) {
            (layer.fractal, layer.octaves) = (Fractal::Fbm, 1);
        }
        if layer.pattern != Pattern::None {
            layer.octaves = 0;
        }
        if !Need::Erosion.is_met_by(self) {
            layer.erosion_octaves = 0;
        }
        if !Need::Warp.is_met_by(self) {
            layer.warp_levels = 0;
        }
        layer.check_together(self)?;
        Ok(layer)
    }
}

fn tiled_axes(tile: &Tile) -> Result<[bool; 3], Error> {
    let Tile::Named(axes) = tile else { return Ok([*tile == Tile::All(true); 3]) };
    let tiles = ['x', 'y', 'z'].map(|axis| axes.contains(axis));
    let count = tiles.iter().filter(|&&tiles| tiles).count();
    let is_each_once = count > 0 && count == axes.len();
    require(is_each_once, "tile", format!("{axes:?}"), "some of x, y and z, as in xy")?;
    Ok(tiles)
}
