//! Where a layer lies in its recipe: stretched, rotated, offset and, in a loop, scrolling.

use std::array::from_fn;

use super::matrix::Matrix;
use super::position::Position;
use super::{Periods, Plan, Space};
use crate::settings::{LOOP_CELLS, Layer};

/// At more turns than this in one loop, an f32 could not hold the time precisely enough.
const MOST_TURNS: f64 = 64.0;

pub struct Frame {
    pub space: Space,
    /// Takes a vector in the recipe's cells to the layer's own axes, but for its scale.
    pub to_own: Matrix,
    /// After how many of the recipe's cells the layer repeats.
    pub periods: Periods,
    /// In the first tile.
    origin: [f64; 3],
    offset: [f64; 3],
    scroll: [f64; 3],
    /// How often a gradient turns in one loop, on average.
    pub turns: f64,
}

impl Frame {
    pub fn new(plan: &Plan, layer: &Layer, origin: [f64; 3]) -> Self {
        let scroll = layer.scroll.each(0.0);
        let scroll = if plan.space == Space::Loop { scroll } else { [0.0; 3] };
        let periods = plan.periods.with_scroll(scroll);
        let usual_loops = periods.0[2].map_or(1.0, |length| (length / LOOP_CELLS).round().max(1.0));
        Self {
            space: plan.space,
            to_own: layer.to_own_axes(),
            periods,
            origin: periods.wrapped(origin),
            offset: periods.wrapped(layer.offset.each(0.0)),
            scroll,
            turns: (usual_loops * f64::from(layer.evolution)).min(MOST_TURNS),
        }
    }

    /// Whether the layer repeats in space.
    pub fn tiles(&self) -> bool {
        self.periods.0[..self.space.noise_axes()].iter().any(Option::is_some)
    }

    /// The periods along the layer's own axes. Each of those that has one lies along an axis of the recipe.
    pub fn own_periods(&self) -> [Option<f64>; 3] {
        self.to_own.map(|row| {
            let along = (0..self.space.noise_axes()).find(|&axis| row[axis] != 0.0)?;
            Some(self.periods.0[along]? * row[along].abs())
        })
    }

    /// In a loop, makes the rows of x and y scroll, and the row of z count loops.
    pub fn with_time(&self, rows: Matrix) -> Matrix {
        let (Space::Loop, Some(length)) = (self.space, self.periods.0[2]) else { return rows };
        let [x, y, _] = self.scroll;
        let scrolling = |[a, b, _]: [f64; 3]| [a, b, -(a * x + b * y) / length];
        [scrolling(rows[0]), scrolling(rows[1]), [0.0, 0.0, self.turns.min(1.0) / length]]
    }

    /// `start`, plus how far the recipe's origin lies from the layer's centre, as this row measures it.
    pub fn origin_along(&self, row: [f64; 3], start: Position) -> Position {
        (0..self.space.axes()).fold(start, |position, axis| {
            let position = position.plus_product(row[axis], self.origin[axis]);
            match self.offset[axis] {
                0.0 => position,
                offset => position.plus_product(row[axis], -offset),
            }
        })
    }
}

impl Layer {
    pub fn to_own_axes(&self) -> Matrix {
        let (rotation, stretch) = (self.inverse_rotation(), self.stretch.each(1.0));
        from_fn(|row| rotation[row].map(|entry| entry / stretch[row]))
    }

    pub fn to_recipe_axes(&self) -> Matrix {
        let (rotation, stretch) = (self.inverse_rotation(), self.stretch.each(1.0));
        from_fn(|row| from_fn(|column| rotation[column][row] * stretch[column]))
    }

    fn inverse_rotation(&self) -> Matrix {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        // Tiling needs a quarter turn to be exact.
        let is_square = self.rotation % 90.0 == 0.0;
        let [sin, cos] = [sin, cos].map(|it| if is_square { it.round() } else { it });
        [[cos, sin, 0.0], [-sin, cos, 0.0], [0.0, 0.0, 1.0]].map(|row| row.map(|it| it + 0.0))
    }
}
