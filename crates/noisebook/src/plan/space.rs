//! What a point's coordinates mean, and how they repeat.

use std::array::from_fn;

use crate::settings::Checked;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Space {
    Plane,
    Volume,
    /// 2D noise, and the time as z.
    Loop,
}

impl Space {
    /// How many coordinates a point has.
    #[inline(always)]
    pub fn axes(self) -> usize {
        if self == Self::Plane { 2 } else { 3 }
    }

    /// How many of those are places.
    #[inline(always)]
    pub fn noise_axes(self) -> usize {
        if self == Self::Volume { 3 } else { 2 }
    }
}

/// The period of each axis that repeats, in the recipe's cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Periods(pub [Option<f64>; 3]);

impl Periods {
    pub fn of(settings: &Checked, space: Space) -> Self {
        let tiles = |axis: usize| settings.tiles[axis] && axis < space.axes();
        Self(from_fn(|axis| tiles(axis).then_some(settings.span()[axis])))
    }

    /// To be back at its start after it has scrolled, a layer must repeat.
    pub fn with_scroll(self, scroll: [f64; 3]) -> Self {
        Self(from_fn(|axis| self.0[axis].or((scroll[axis] != 0.0).then_some(scroll[axis].abs()))))
    }

    /// The same point in the first tile, so that cells stay near their periods.
    #[inline(always)]
    pub fn wrapped(&self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        [self.wrapped_on(0, x), self.wrapped_on(1, y), self.wrapped_on(2, z)]
    }

    #[inline(always)]
    pub fn wrap_all<const N: usize>(&self, points: &mut [[f64; N]; 3]) {
        for (axis, coordinates) in points.iter_mut().enumerate() {
            let Some(period) = self.0[axis] else { continue };
            if coordinates.iter().fold(false, |any, along| any | (along.abs() > period)) {
                coordinates.iter_mut().for_each(|along| *along = self.wrapped_on(axis, *along));
            }
        }
    }

    #[inline(always)]
    fn wrapped_on(&self, axis: usize, along: f64) -> f64 {
        match self.0[axis] {
            Some(period) if along.abs() > period => along % period,
            _ => along,
        }
    }
}
