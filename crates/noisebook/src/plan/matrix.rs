//! Matrices in f64, as lists of rows.

use std::array::from_fn;

use glam::{Mat3, Vec3};

pub type Matrix = [[f64; 3]; 3];

pub fn matrix_of(map: impl Fn(Vec3) -> Vec3) -> Matrix {
    let columns = Vec3::AXES.map(map);
    from_fn(|row| columns.map(|column| column[row].into()))
}

pub fn product(a: Matrix, b: Matrix) -> Matrix {
    a.map(|row| from_fn(|column| (0..3).map(|k| row[k] * b[k][column]).sum()))
}

pub fn scaled(matrix: Matrix, factor: f64) -> Matrix {
    matrix.map(|row| row.map(|entry| entry * factor))
}

#[inline(always)]
pub fn dot([a, b, c]: [f64; 3], [x, y, z]: [f64; 3]) -> f64 {
    a * x + b * y + c * z
}

/// As a shader has it.
pub fn rounded(matrix: Matrix) -> Mat3 {
    Mat3::from_cols_array_2d(&matrix.map(|row| row.map(|entry| entry as f32))).transpose()
}
