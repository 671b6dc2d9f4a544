//! Where each octave's lattice lies, and the hashes of its points.
//!
//! The rotation, the skew and the offset are rounded to f32, as they are in a shader. Far from zero
//! that rounding moves a lattice by whole cells, so it is part of the definition.

use super::frame::Frame;
use super::vectors::{Matrix, Point, dot, identity, matrix, product};

pub const SPREADERS: [u32; 3] = [0x9e3779b1, 0xd5b858bd, 0x37929c31];

fn stir(n: u32, shift: u32, multiplier: u32) -> u32 {
    (n ^ (n >> shift)).wrapping_mul(multiplier)
}

pub fn remix(hash: u32) -> u32 {
    stir(hash, 14, 0x846ca68b)
}

pub fn octave_salt(salt: u32, number: u32) -> u32 {
    salt.wrapping_add(number.wrapping_mul(0x9e3779b9))
}

pub fn salt(seed: u32) -> u32 {
    let first = (seed ^ (seed >> 16) ^ 0x3c6ef372).wrapping_mul(0x7feb352d);
    stir(stir(first, 15, 0x846ca68b), 16, 1)
}

pub fn hash(cell: impl Iterator<Item = i128>, salt: u32) -> u32 {
    let axes = cell.zip(SPREADERS).zip([0x7feb352d, 0x21f0aaad, 0x735a2d97]);
    let mixed = axes.map(|((n, by), mixer)| stir((n as u32).wrapping_mul(by) ^ salt, 15, mixer));
    mixed.fold(0, |all, axis| all ^ axis).wrapping_mul(0x846ca68b)
}

/// One octave's lattice.
pub struct Lattice {
    /// Takes the recipe's cells to the lattice's.
    matrix: Matrix,
    /// The recipe's origin, as whole cells and the rest. One f64 could not hold both.
    origin: Vec<(i128, f64)>,
    /// After how many cells each axis repeats. For tiling simplex noise these are half cells.
    periods: Vec<Option<i128>>,
    counts_half_cells: bool,
}

impl Lattice {
    /// It is rotated `rotations` times unless it tiles, and offset `offsets` times.
    pub fn new(
        frame: &Frame,
        is_simplex: bool,
        frequency: f64,
        rotations: u32,
        offsets: u32,
    ) -> Self {
        let (size, frequency) = (frame.size(), frame.scale * frequency);
        let tiles = frame.periods.iter().any(Option::is_some);
        let (matrix, periods) = match tiles {
            true => fitted(&frame.own_periods(), is_simplex, frequency),
            false => (rotated(size, is_simplex, frequency, rotations), vec![None; size]),
        };
        let matrix = product(&matrix, &frame.to_own);
        let origin_on = |(row, offset): (&Point, f32)| {
            let (mut whole, mut rest) = (0, f64::from(offset) * f64::from(offsets));
            for (axis, entry) in row.iter().enumerate() {
                for along in [frame.origin[axis], -frame.offset[axis]] {
                    let along = frame.periods[axis].map_or(along, |period| along % period);
                    let cells = (entry * along).floor();
                    whole += cells as i128;
                    rest += entry.mul_add(along, -cells);
                }
            }
            (whole, rest)
        };
        let origin = matrix.iter().zip([0.618034, 0.414214, 0.302776]).map(origin_on).collect();
        Self { matrix, origin, periods, counts_half_cells: tiles && is_simplex }
    }

    /// The place of a point in the lattice, less the origin's whole cells.
    pub fn place(&self, point: &[f64]) -> Point {
        self.matrix
            .iter()
            .zip(&self.origin)
            .map(|(row, (_, rest))| dot(row, point) + rest)
            .collect()
    }

    /// The hash of a lattice point, which is counted as `place` counts.
    pub fn hash(&self, corner: &[f64], salt: u32) -> u32 {
        let cell = corner.iter().zip(&self.origin).map(|(&n, (whole, _))| n as i128 + whole);
        let mut cell = Vec::from_iter(cell);
        match cell[..] {
            [x, y] if self.counts_half_cells => cell = vec![2 * x - y, y],
            [x, y, z] if self.counts_half_cells => cell = vec![y + z - x, x + z - y, x + y - z],
            _ => {}
        }
        let wrap = |(n, period): (i128, &Option<i128>)| period.map_or(n, |it| n.rem_euclid(it));
        hash(cell.into_iter().zip(&self.periods).map(wrap), salt)
    }
}

fn rotated(size: usize, is_simplex: bool, frequency: f64, rotations: u32) -> Matrix {
    let (sin, cos) = 0.6f64.sin_cos();
    let rotation = matrix(size, |row, column| {
        let in_3d = [[13.0, -26.0, 26.0], [34.0, 19.0, 2.0], [-14.0, 22.0, 29.0]][row][column];
        let entry = if size == 2 { [[cos, -sin], [sin, cos]][row][column] } else { in_3d / 39.0 };
        f64::from(entry as f32)
    });
    let stretch = if is_simplex { [0.3660254, 1.0 / 3.0][size - 2] } else { 0f32 };
    let skew = matrix(size, |row, column| f64::from(f32::from(row == column) + stretch));
    let rotated = (0..rotations).fold(identity(size), |so_far, _| product(&rotation, &so_far));
    let skewed = product(&skew, &rotated);
    matrix(size, |row, column| skewed[row][column] * frequency)
}

/// A lattice along the axes, stretched so that a whole number of its blocks fits each period.
fn fitted(
    periods: &[Option<f64>],
    is_simplex: bool,
    frequency: f64,
) -> (Matrix, Vec<Option<i128>>) {
    let size = periods.len();
    // The sides of the smallest block that repeats, and the matrix from blocks to lattice cells.
    let (sides, to_cells) = match (is_simplex, size) {
        (false, _) => (vec![1.0; size], identity(size)),
        (true, 2) => (vec![(2f64 / 3.0).sqrt(), 2f64.sqrt()], vec![vec![1.0, 1.0], vec![0.0, 2.0]]),
        (true, _) => (vec![1.0; 3], matrix(3, |row, column| f64::from(row != column))),
    };
    let blocks = |axis: usize, period: f64| (period * frequency / sides[axis]).round().max(1.0);
    let per_cell = |axis: usize| match periods[axis] {
        Some(period) => blocks(axis, period) / period,
        None => frequency / sides[axis],
    };
    let per_block = if is_simplex { 2 } else { 1 };
    (
        matrix(size, |row, axis| to_cells[row][axis] * per_cell(axis)),
        (0..size)
            .map(|axis| periods[axis].map(|it| per_block * blocks(axis, it) as i128))
            .collect(),
    )
}
