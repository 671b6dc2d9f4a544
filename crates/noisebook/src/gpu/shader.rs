//! A bake's shader, whose numbers are in a uniform so that one pipeline serves every seed and place.

use std::fmt::Write;

use bytemuck::bytes_of;
use glam::Mat3;
use noisebook_printer::syntax::{Expr, Scalar, Statement, Type};
use noisebook_printer::{Language, print, simplify};

use crate::Export;
use crate::bake::Bake;
use crate::plan::{Lattice, Plan, Series, Step};
use crate::shader::{Numbers, Octave, SEEDED, compile};

/// The size of an `Octave`. A pattern has none, but an array cannot be empty, so there is one to spare.
const SPARE_OCTAVE: usize = 80;

pub(super) fn wgsl(plan: &Plan) -> String {
    let mut uniform = Uniform::default();
    let module = simplify(&compile(plan, Export::default(), &mut uniform), &[SEEDED]);
    let Uniform { rows, octaves } = uniform;
    let code = print(&module, Language::Wgsl, &str::to_owned);
    format!(
        "{}\nconst STEP_ROWS = {rows};\nconst OCTAVES = {octaves} + 1;\n\n{code}",
        include_str!("bake.wgsl")
    )
}

/// All that the shader takes from the plan. Plans with the same key can share it.
pub(super) fn key(plan: &Plan) -> String {
    let mut key = format!("{:?}", plan.space);
    for step in &plan.steps {
        _ = match step {
            Step::Warp { .. } => write!(key, " warp"),
            Step::Noise(_) => write!(key, " noise"),
            Step::Eroded(_) => write!(key, " eroded"),
            Step::Pattern(field) => write!(key, " {}", field.pattern),
            Step::Adjust(adjustment) => write!(key, " {}", adjustment.call().0),
            Step::Curve { pieces, .. } => write!(key, " curve {}", pieces.len()),
            Step::Combine(how) => write!(key, " {how}"),
            Step::Equalise(_) => write!(key, " equalise"),
        };
        for Series { noise, shape, cellular, metric, tiles, lattices, .. } in step.series() {
            _ = write!(key, " {noise} {shape} {cellular} {metric} {tiles} {}", lattices.len());
        }
    }
    key
}

/// The `Numbers` of bake.wgsl, for points that are counted from `anchor`.
pub(super) fn uniform(bake: &Bake, anchor: [f64; 3]) -> Vec<u8> {
    let Plan { steps, space, .. } = bake.plan();
    let mut bytes = bytes_of(&[bake.spacing[0] as f32, bake.spacing[1] as f32]).to_vec();
    bytes.extend(bytes_of(&[bake.recipe.settings.seed, 0]));
    for step in steps {
        let columns = step.matrix().into_iter().flat_map(|matrix| matrix.to_cols_array_2d());
        let rows = columns.map(|[x, y, z]| [x, y, z, 0.0]).chain(step.numbers(anchor));
        rows.for_each(|row| bytes.extend(bytes_of(&row)));
    }
    let octaves = steps.iter().flat_map(Step::series).flat_map(|series| {
        series.lattices.iter().map(|lattice| (lattice, series.periods.wrapped(anchor)))
    });
    for (lattice, anchor) in octaves {
        let (Lattice { amplitude, period, salt, .. }, matrix) = (lattice, lattice.matrix());
        let place = lattice.place(anchor, 0, space.axes() == 3);
        let rows = [0, 1, 2].map(|axis| matrix.row(axis).extend(place.fraction[axis]).to_array());
        bytes.extend(bytes_of(&rows));
        bytes.extend(bytes_of(&place.cell.extend(amplitude.to_bits().cast_signed()).to_array()));
        bytes.extend(bytes_of(&period.extend(salt.cast_signed()).to_array()));
    }
    bytes.extend([0; SPARE_OCTAVE]);
    bytes
}

/// Counts the places in the uniform that have been handed out.
#[derive(Default)]
struct Uniform {
    rows: usize,
    octaves: usize,
}

impl Uniform {
    fn next_row(&mut self) -> Expr {
        self.rows += 1;
        Expr::call("step_numbers", [Expr::literal(Scalar::I32, self.rows - 1)])
    }
}

impl Numbers for Uniform {
    fn row(&mut self, _: [f32; 4]) -> [Expr; 4] {
        let row = self.next_row();
        ["x", "y", "z", "w"].map(|part| row.clone().member(part))
    }

    fn matrix(&mut self, _: Mat3, axes: usize) -> Expr {
        let columns = [(); 3].map(|()| self.next_row().member(&"xyz"[..axes]));
        Expr::construct(Type::Matrix(axes), columns.into_iter().take(axes))
    }

    fn octaves(&mut self, series: &Series) -> Vec<Octave> {
        let first = self.octaves;
        self.octaves += series.lattices.len();
        (first..self.octaves).map(|k| octave(series, Expr::literal(Scalar::I32, k))).collect()
    }

    fn octave_at(&mut self, series: &Series, k: Expr, _: &str) -> (Vec<Statement>, Octave) {
        let first = Expr::literal(Scalar::I32, self.octaves);
        self.octaves += series.lattices.len();
        (Vec::new(), octave(series, first.with("+", k)))
    }
}

fn octave(series: &Series, k: Expr) -> Octave {
    let is_3d = series.space.axes() == 3;
    let read = |name: &str| Expr::call(&format!("octave_{name}"), [k.clone()]);
    let vector = |name: &str| if is_3d { read(name) } else { read(name).member("xy") };
    Octave {
        matrix: read(if is_3d { "matrix_3d" } else { "matrix_2d" }),
        offset: Some(vector("offset")),
        origin: vector("origin"),
        period: vector("period"),
        salt: Some(read("salt")),
        amplitude: read("amplitude"),
    }
}
