//! Where a layer lies in its recipe, and when.

use super::settings::Settings;
use super::vectors::{Matrix, Point, dot, matrix};

/// A recipe's origin, and the period of each axis that tiles. Neither has a loop's time.
pub struct Space {
    pub origin: Point,
    pub periods: Vec<Option<f64>>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy)]
pub struct Clock {
    /// The time at the origin.
    pub start: f64,
    /// The time that one loop takes.
    pub length: f64,
}

pub struct Frame {
    pub scale: f64,
    /// Undoes the rotation and then the stretch.
    pub to_own: Matrix,
    /// The opposite.
    to_recipe: Matrix,
    pub origin: Point,
    pub offset: Point,
    /// Those of the recipe, and those that a scroll needs.
    pub periods: Vec<Option<f64>>,
    scroll: Point,
    clock: Option<Clock>,
}

impl Frame {
    pub fn new(settings: &Settings, space: &Space) -> Self {
        let size = space.origin.len();
        let (sin, cos) = settings.number("rotation", 0.0).to_radians().sin_cos();
        // An f64 cannot hold a quarter turn exactly.
        let [sin, cos] = [sin, cos].map(|it| if it.abs() < 1e-15 { 0.0 } else { it });
        let rotation = [[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]];
        let (stretch, offset) = (settings.each("stretch", 1.0), settings.each("offset", 0.0));
        let scroll = if space.clock.is_some() { settings.each("scroll", 0.0) } else { [0.0; 3] };
        let period = |axis: usize| {
            space.periods[axis].or((scroll[axis] != 0.0).then_some(scroll[axis].abs()))
        };
        let delayed =
            |Clock { start, length }| Clock { start: (start - offset[2]) % length, length };
        Self {
            scale: settings.number("scale", 1.0),
            to_own: matrix(size, |row, column| rotation[column][row] / stretch[row]),
            to_recipe: matrix(size, |row, column| rotation[row][column] * stretch[column]),
            origin: space.origin.clone(),
            offset: offset[..size].into(),
            periods: (0..size).map(period).collect(),
            scroll: scroll[..size].into(),
            clock: space.clock.map(delayed),
        }
    }

    /// How many axes its noise has.
    pub fn size(&self) -> usize {
        self.origin.len()
    }

    /// The period along each of the layer's own axes, before its scale.
    pub fn own_periods(&self) -> Vec<Option<f64>> {
        let along = |row: &Point| {
            let (entry, period) =
                row.iter().zip(&self.periods).find(|(entry, _)| **entry != 0.0)?;
            Some((*period)? * entry.abs())
        };
        self.to_own.iter().map(along).collect()
    }

    /// A point after a move that is given in the layer's own cells.
    pub fn moved(&self, point: &[f64], by: &[f64]) -> Point {
        point.iter().zip(&self.to_recipe).map(|(x, row)| x + dot(row, by) / self.scale).collect()
    }

    /// How many loops have passed at a point of the recipe.
    pub fn loops_at(&self, point: &[f64]) -> f64 {
        self.clock.map_or(0.0, |clock| (clock.start + point[2]) / clock.length)
    }

    /// Where the noise that is now at this point started from.
    pub fn unscrolled(&self, point: &[f64], loops: f64) -> Point {
        point.iter().zip(&self.scroll).map(|(x, scroll)| x - scroll * loops).collect()
    }

    /// The length of a loop, if there is one.
    pub fn length(&self) -> Option<f64> {
        self.clock.map(|clock| clock.length)
    }
}
