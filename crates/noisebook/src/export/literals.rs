//! A recipe's numbers as literals, each in its shortest form.

use glam::{IVec3, Mat3, Vec3};
use noisebook_printer::syntax::{Expr, Op, Scalar, Statement, Type};

use crate::plan::{Lattice, Place, Series};
use crate::shader::{Numbers, Octave, floats, hexadecimal, var};

pub(super) struct Literals;

impl Numbers for Literals {
    fn row(&mut self, numbers: [f32; 4]) -> [Expr; 4] {
        numbers.map(float)
    }

    fn matrix(&mut self, matrix: Mat3, axes: usize) -> Expr {
        Axes(axes).shortest_matrix(matrix)
    }

    fn octaves(&mut self, series: &Series) -> Vec<Octave> {
        let axes = Axes::of(series);
        let octave = |lattice: &Lattice| {
            let Place { cell, fraction, .. } = lattice.place([0.0; 3], 0, axes.0 == 3);
            Octave {
                matrix: axes.shortest_matrix(lattice.matrix()),
                offset: (fraction != Vec3::ZERO).then(|| axes.floats(fraction)),
                origin: axes.integers(cell),
                period: axes.integers(lattice.period),
                salt: (lattice.salt != 0).then(|| hexadecimal(lattice.salt)),
                amplitude: float(lattice.amplitude),
            }
        };
        series.lattices.iter().map(octave).collect()
    }

    fn octave_at(&mut self, series: &Series, k: Expr, suffix: &str) -> (Vec<Statement>, Octave) {
        let (axes, mut tables) = (Axes::of(series), Vec::new());
        let mut table = |name: &str, kind: Type, entry: &dyn Fn(&Lattice, Place) -> Expr| {
            let entry = |lattice: &Lattice| entry(lattice, lattice.place([0.0; 3], 0, axes.0 == 3));
            let entries = Vec::from_iter(series.lattices.iter().map(entry));
            let (name, kind) = (format!("{name}{suffix}"), Type::Array(kind.into(), entries.len()));
            tables.push(var(&name, Expr::construct(kind, entries)));
            Expr(Op::Index, vec![Expr::name(&name), k.clone()])
        };
        let vector = |scalar| Type::Vector(scalar, axes.0);
        let octave = Octave {
            matrix: table("matrices", Type::Matrix(axes.0), &|it, _| axes.matrix(it.matrix())),
            offset: Some(table("offsets", vector(Scalar::F32), &|_, at| axes.floats(at.fraction))),
            origin: table("origins", vector(Scalar::I32), &|_, at| axes.integers(at.cell)),
            period: table("periods", vector(Scalar::I32), &|it, _| axes.integers(it.period)),
            salt: Some(table("salts", Type::Vector(Scalar::U32, 1), &|it, _| hexadecimal(it.salt))),
            amplitude: table("amplitudes", Type::Vector(Scalar::F32, 1), &|it, _| {
                float(it.amplitude)
            }),
        };
        (tables, octave)
    }
}

fn float(number: f32) -> Expr {
    Expr::literal(Scalar::F32, format!("{number:?}"))
}

/// How many coordinates a point has.
struct Axes(usize);

impl Axes {
    fn of(series: &Series) -> Self {
        Self(series.space.axes())
    }

    fn floats(&self, vector: Vec3) -> Expr {
        floats(vector.to_array().into_iter().take(self.0).map(float), self.0)
    }

    fn integers(&self, vector: IVec3) -> Expr {
        let parts = vector.to_array().map(|part| Expr::literal(Scalar::I32, part));
        Expr::construct(Type::Vector(Scalar::I32, self.0), parts.into_iter().take(self.0))
    }

    fn matrix(&self, matrix: Mat3) -> Expr {
        Expr::construct(Type::Matrix(self.0), (0..self.0).map(|axis| self.floats(matrix.col(axis))))
    }

    /// A number or a vector will do for a matrix that only scales.
    fn shortest_matrix(&self, matrix: Mat3) -> Expr {
        let scales = matrix.diagonal();
        let only_scales = (0..self.0).all(|axis| matrix.col(axis) == Vec3::AXES[axis] * scales);
        match only_scales {
            true if (0..self.0).all(|axis| scales[axis] == scales.x) => float(scales.x),
            true => self.floats(scales),
            false => self.matrix(matrix),
        }
    }
}
