//! What a recipe needs in order to repeat: in space when it tiles, and in time when it loops.

use super::{Checked, Layer, Pattern};
use crate::Error;
use crate::error::require;

/// The longest period of any octave. Simplex noise counts half cells, in an i32.
const MAX_PERIOD: f64 = (1 << 28) as f64;

/// The length of a loop, unless `cells` gives another. In this time a gradient turns once.
pub(crate) const LOOP_CELLS: f64 = 2.0;

const AXES: [&str; 3] = ["x", "y", "z"];

impl Checked {
    /// The cells on each axis. One that was not given has the first one's, unless it is a loop's time.
    pub fn span(&self) -> [f64; 3] {
        let depth = if self.is_loop { LOOP_CELLS } else { self.cells[0] };
        let missing = [self.cells[0], self.cells[0], depth];
        [0, 1, 2].map(|axis| *self.cells.get(axis).unwrap_or(&missing[axis]))
    }

    pub fn check_periods(&self) -> Result<(), Error> {
        let most = self.layers.iter().map(Layer::longest_period).fold(MAX_PERIOD, f64::min);
        for axis in (0..3).filter(|&axis| self.tiles[axis]) {
            let cells = self.span()[axis];
            let value = format!("{cells} along {}", AXES[axis]);
            let below = cells.floor().max(1.0);
            let purpose = if self.is_loop && axis == 2 { "for a loop" } else { "to tile" };
            let whole = format!("a whole number {purpose}, such as {below} or {}", below + 1.0);
            require(cells.fract() == 0.0, "cells", &value, whole)?;
            let short = format!("at most {most} to tile with this much detail");
            require(cells <= most, "cells", &value, short)?;
        }
        self.check_each_layer(|layer| (0..3).try_for_each(|axis| self.check_axis(layer, axis)))
    }

    fn check_axis(&self, layer: &Layer, axis: usize) -> Result<(), Error> {
        let (name, scroll) = (AXES[axis], layer.scroll.each(0.0)[axis]);
        let tiles = self.tiles[axis] && !(self.is_loop && axis == 2);
        let repeats = !(tiles && layer.varies_without_repeating(axis));
        require(
            repeats,
            "pattern",
            layer.pattern,
            format!("one that repeats, to tile along {name}"),
        )?;
        if (tiles || scroll != 0.0) && axis < 2 && layer.has_noise() {
            let is_square = layer.rotation % 90.0 == 0.0;
            require(is_square, "rotation", layer.rotation, "a multiple of 90 to tile or scroll")?;
        }
        let (value, cells) = (format!("{scroll} along {name}"), self.span()[axis]);
        let multiple = format!("a multiple of the {cells} cells that tile there");
        require(!tiles || scroll % cells == 0.0, "scroll", &value, multiple)?;
        let most = layer.longest_period();
        require(
            scroll.abs() <= most,
            "scroll",
            &value,
            format!("at most {most} with this much detail"),
        )
    }
}

impl Layer {
    /// In the recipe's cells.
    fn longest_period(&self) -> f64 {
        let gullies = match self.erosion_octaves {
            0 => 0.0,
            octaves => self.erosion_scale * f64::from(1 << (octaves - 1)),
        };
        // A warp's last octave has four times the frequency of its layer's first.
        let detail = self.frequency() * self.detail().max(gullies).max(4.0);
        (MAX_PERIOD / detail.max(1.0)).floor()
    }

    fn varies_without_repeating(&self, axis: usize) -> bool {
        match self.pattern {
            Pattern::Radial => true,
            Pattern::Rings => axis < 2,
            Pattern::Linear => self.to_own_axes()[0][axis] != 0.0,
            _ => false,
        }
    }
}
