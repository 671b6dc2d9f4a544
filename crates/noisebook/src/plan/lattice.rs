//! Where a point lies in each octave's lattice.
//!
//! An f32 that holds a far position has no digits left for the place within a cell. So the host
//! does this part, and hands the shader an integer cell and a small fraction.

use std::array::from_fn;

use naga_rust_rt::{Vec3, Vec4};

use super::position::Position;
use crate::Noise;
use crate::generated::{Octave, Place, SHIFT, next_salt, skew, turn};
use crate::settings::Layer;

type Matrix = [[f64; 3]; 3];

/// What sets apart the salts of layers with different seeds.
const LAYER_STEP: u32 = 0x632b_e5ab;

/// One octave's lattice, as seen from the recipe's origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    /// Takes an offset in the recipe's cells to one in this octave's.
    pub(super) rows: Matrix,
    pub(super) origin: [Position; 3],
    /// All but the anchor.
    pub octave: Octave,
}

/// A layer's lattices, whose salts and shifts are numbered from `first`.
pub fn series(
    layer: &Layer,
    first: u32,
    origin: [f64; 3],
    periods: Option<[Option<f64>; 3]>,
    is_3d: bool,
) -> Vec<Lattice> {
    // The turn, the skew and the salts are the shaders' own.
    let turn = matrix_of(|axis| turn(axis, is_3d));
    let skew =
        matrix_of(|axis| if layer.noise == Noise::Simplex { skew(axis, is_3d) } else { axis });
    let amplitudes: f64 = (0..layer.octaves as i32).map(|k| layer.gain.powi(k)).sum();

    let mut turned = matrix_of(|axis| axis);
    let lattice = |k: u32| {
        let frequency = layer.scale * layer.lacunarity.powi(k as i32);
        let (rows, period) = match periods {
            Some(periods) => tiling(layer.noise, frequency, periods, is_3d),
            None => (product(skew, turned).map(|row| row.map(|entry| entry * frequency)), [0; 3]),
        };
        turned = product(turn, turned);

        let shift = SHIFT.to_array().map(|shift| f64::from(shift) * f64::from(first + k));
        let origin = from_fn(|row| {
            let add = |position: Position, axis: usize| {
                position.plus_product(rows[row][axis], origin[axis])
            };
            (0..if is_3d { 3 } else { 2 }).fold(Position::default().plus(shift[row]), add)
        });
        let [x, y, z] = rows.map(|[x, y, z]| Vec4::new(x as f32, y as f32, z as f32, 0.0));
        let amplitude = (layer.gain.powi(k as i32) / amplitudes) as f32;
        let salt =
            (0..first + k).fold(layer.seed.wrapping_mul(LAYER_STEP), |salt, _| next_salt(salt));
        Lattice {
            rows,
            origin,
            octave: Octave {
                x,
                y,
                z,
                cell: Vec3::splat(0),
                amplitude,
                period: period.into(),
                salt,
            },
        }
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
    // counts for in a period. For simplex noise, see `along_axes` in the shader.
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

fn matrix_of(map: impl Fn(Vec3<f32>) -> Vec3<f32>) -> Matrix {
    let columns: [[f32; 3]; 3] =
        from_fn(|axis| map(from_fn(|i| f32::from(i == axis)).into()).to_array());
    from_fn(|row| columns.map(|column| column[row].into()))
}

fn product(a: Matrix, b: Matrix) -> Matrix {
    a.map(|row| from_fn(|column| (0..3).map(|k| row[k] * b[k][column]).sum()))
}

impl Lattice {
    pub fn repeats(&self) -> bool {
        self.octave.period != Vec3::splat(0)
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
            cell: Vec3::new(x.cell, y.cell, z.cell),
            fraction: Vec3::new(x.fraction as f32, y.fraction as f32, z.fraction as f32),
            period: self.octave.period,
            tiles: self.repeats(),
            salt: salt.wrapping_add(self.octave.salt),
            is_3d,
        }
    }

    /// The octave, anchored at such a point.
    pub fn anchored_at(&self, point: [f64; 3], is_3d: bool) -> Octave {
        let Place { cell, fraction, .. } = self.place(point, 0, is_3d);
        let mut octave = Octave { cell, ..self.octave };
        [octave.x.w, octave.y.w, octave.z.w] = fraction.to_array();
        octave
    }
}
