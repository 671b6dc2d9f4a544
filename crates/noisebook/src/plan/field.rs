//! Where a point lies in a pattern. As for a lattice, the host does the part that needs an f64.

use std::array::from_fn;

use glam::{Mat3, Vec3};

use super::frame::Frame;
use super::matrix::{Matrix, dot, rounded, scaled};
use super::position::Position;
use super::{Periods, Space};
use crate::Pattern;
use crate::settings::Layer;

/// The square of a coordinate of this size still fits in an f32.
const FARTHEST: f64 = 1e18;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub pattern: Pattern,
    /// Takes an offset in the recipe's cells to one in the pattern's.
    rows: Matrix,
    /// The recipe's origin, in the pattern's cells.
    origin: [f64; 3],
}

impl Field {
    /// A mask or rings, which neither tile nor scroll.
    pub fn fixed(layer: &Layer, origin: [f64; 3], space: Space) -> Self {
        let mut rows = scaled(layer.to_own_axes(), layer.scale);
        rows[space.noise_axes()..].fill([0.0; 3]);
        let offset = layer.offset.each(0.0);
        let to_origin = from_fn(|axis| origin[axis] - offset[axis]);
        Self { pattern: layer.pattern, rows, origin: rows.map(|row| dot(row, to_origin)) }
    }

    pub fn bands(frame: &Frame, layer: &Layer) -> Self {
        let across = frame.with_time([layer.waves_per_cell(frame.periods), [0.0; 3], [0.0; 3]])[0];
        let phase = frame.origin_along(across, Position::default()).fraction;
        Self {
            pattern: Pattern::Bands,
            rows: [across, [0.0; 3], [0.0; 3]],
            origin: [phase, 0.0, 0.0],
        }
    }

    pub fn matrix(&self) -> Mat3 {
        rounded(self.rows)
    }

    /// A point in the pattern's cells, and the phase of its wave there.
    #[inline(always)]
    pub fn at(&self, point: [f64; 3]) -> (Vec3, f32) {
        let along = |axis: usize| {
            (self.origin[axis] + dot(self.rows[axis], point)).clamp(-FARTHEST, FARTHEST)
        };
        let (x, y, z) = (along(0), along(1), along(2));
        let phase = if self.pattern == Pattern::Rings { (x * x + y * y).sqrt() } else { x };
        (Vec3::new(x as f32, y as f32, z as f32), (phase - phase.floor()) as f32)
    }
}

impl Layer {
    /// For bands, which are rotated and stretched as little as it takes for a whole number to cross each period.
    pub fn waves_per_cell(&self, periods: Periods) -> [f64; 3] {
        let wanted = self.to_own_axes()[0].map(|entry| entry * self.scale);
        let steepest = usize::from(wanted[1].abs() > wanted[0].abs());
        from_fn(|axis| match periods.0[axis] {
            Some(period) => {
                let waves = (wanted[axis] * period).abs().round().max(f64::from(axis == steepest));
                waves.copysign(wanted[axis]) / period
            }
            None => wanted[axis],
        })
    }
}
