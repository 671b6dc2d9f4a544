//! Where a point lies in each octave's lattice.
//!
//! An f32 that holds a far position has no digits left for the place within a cell. So the host
//! does this part, and hands the shader an integer cell and a small fraction.

use std::array::from_fn;

use glam::{IVec3, Mat3, Vec3};

use super::Space;
use super::frame::Frame;
use super::matrix::{Matrix, matrix_of, product, rounded, scaled};
use super::position::Position;
use crate::Noise;
use crate::generated::{
    OCTAVE_OFFSET, next_salt, octave_rotation_2d, octave_rotation_3d, skew_2d, skew_3d,
};
use crate::settings::Layer;

/// What sets apart the salts of layers with different seeds.
const LAYER_STEP: u32 = 0x632b_e5ab;

/// One octave's lattice, as seen from the recipe's origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    /// Takes an offset in the recipe's cells to one in this octave's.
    pub(super) rows: Matrix,
    pub(super) origin: [Position; 3],
    /// In this octave's cells, or 0 on an axis that does not tile. For a loop's z, see `in_loop`.
    pub period: IVec3,
    /// What it adds to the seed's salt.
    pub salt: u32,
    pub amplitude: f32,
}

/// A point in a lattice, as a kernel takes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub cell: IVec3,
    pub fraction: Vec3,
    pub period: IVec3,
    pub salt: u32,
}

/// A layer's lattices, whose salts and offsets are numbered from `first`.
pub fn series(frame: &Frame, layer: &Layer, first: u32, rotates: bool) -> Vec<Lattice> {
    let is_3d = frame.space == Space::Volume;
    // The rotation, the skew and the salts are the shaders' own.
    let rotation = matrix_of(|axis| match is_3d {
        _ if !rotates => axis,
        true => octave_rotation_3d() * axis,
        false => (octave_rotation_2d() * axis.truncate()).extend(0.0),
    });
    let skew = matrix_of(|axis| match (layer.noise, is_3d) {
        (Noise::Simplex, true) => skew_3d(axis),
        (Noise::Simplex, false) => skew_2d(axis.truncate()).extend(0.0),
        _ => axis,
    });
    let amplitudes: f64 = (0..layer.octaves as i32).map(|k| layer.gain.powi(k)).sum();

    let mut rotated = matrix_of(|axis| axis);
    let lattice = |k: u32| {
        let frequency = layer.scale * layer.lacunarity.powi(k as i32);
        let (rows, mut period) = match frame.tiles() {
            true => tiling(layer.noise, frequency, frame.own_periods(), is_3d),
            false => (scaled(product(skew, rotated), frequency), [0; 3]),
        };
        rotated = product(rotation, rotated);
        let rows = frame.with_time(product(rows, frame.to_own));

        let mut offset = OCTAVE_OFFSET.to_array().map(|it| f64::from(it) * f64::from(first + k));
        if frame.space == Space::Loop {
            // The corners make from 1 to this many turns.
            (period[2], offset[2]) = ((2 * frame.turns as i32 - 1).max(1), 0.0);
        }
        let origin =
            from_fn(|row| frame.origin_along(rows[row], Position::default().plus(offset[row])));
        let amplitude = (layer.gain.powi(k as i32) / amplitudes) as f32;
        let salt =
            (0..first + k).fold(layer.seed.wrapping_mul(LAYER_STEP), |salt, _| next_salt(salt));
        Lattice { rows, origin, period: period.into(), salt, amplitude }
    };
    (0..layer.octaves).map(lattice).collect()
}

/// A lattice along the axes, stretched to fit each period a whole number of times; and those numbers.
fn tiling(
    noise: Noise,
    frequency: f64,
    periods: [Option<f64>; 3],
    is_3d: bool,
) -> (Matrix, [i32; 3]) {
    // The size of the smallest block that repeats; the skewed cells that it spans; and what it
    // counts for in a period. For simplex noise, see `corner_hash_2d` and `corner_hash_3d`.
    let (block, basis, units) = match (noise, is_3d) {
        (Noise::Simplex, false) => (
            [(2f64 / 3.0).sqrt(), 2f64.sqrt(), 1.0],
            [[1.0, 1.0, 0.0], [0.0, 2.0, 0.0], [0.0; 3]],
            2,
        ),
        (Noise::Simplex, true) => {
            ([1.0; 3], [[0.0, 1.0, 1.0], [1.0, 0.0, 1.0], [1.0, 1.0, 0.0]], 2)
        }
        _ => ([1.0; 3], matrix_of(|axis| axis), 1),
    };
    let blocks: [_; 3] = from_fn(|axis| {
        periods[axis].map(|period| (period * frequency / block[axis]).round().max(1.0))
    });
    let per_cell = |axis: usize| {
        blocks[axis]
            .zip(periods[axis])
            .map_or(frequency / block[axis], |(blocks, period)| blocks / period)
    };
    (
        basis.map(|row| from_fn(|axis| row[axis] * per_cell(axis))),
        blocks.map(|blocks| units * blocks.unwrap_or(0.0) as i32),
    )
}

impl Lattice {
    /// Takes an offset in the recipe's cells to one in this octave's, as a shader does.
    pub fn matrix(&self) -> Mat3 {
        rounded(self.rows)
    }

    /// The place of a point that is counted from the origin.
    #[inline(always)]
    pub fn place(&self, [x, y, z]: [f64; 3], salt: u32, is_3d: bool) -> Place {
        let along = |axis: usize| {
            let [a, b, c] = self.rows[axis];
            self.origin[axis].plus(if is_3d { a * x + b * y + c * z } else { a * x + b * y })
        };
        let (x, y, z) = (along(0), along(1), if is_3d { along(2) } else { Position::default() });
        Place {
            cell: IVec3::new(x.cell, y.cell, z.cell),
            fraction: Vec3::new(x.fraction as f32, y.fraction as f32, z.fraction as f32),
            period: self.period,
            salt: salt.wrapping_add(self.salt),
        }
    }
}
