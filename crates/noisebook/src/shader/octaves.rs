//! The statements that add up a series of octaves.

use noisebook_printer::syntax::{Action, Expr, Scalar, Statement, Type};

use super::{Compiler, Octave, assign, commented, constant, floats, let_, total, var, zero};
use crate::Fractal;
use crate::plan::{Series, Space};

impl Compiler<'_> {
    /// Declares `name` as the sum of the octaves at a point. The numbers are those of its step.
    ///
    /// Octaves are written out one by one, which is the fastest form, unless their noise is long code.
    pub(super) fn sum(
        &mut self,
        series: &Series,
        point: &Expr,
        numbers: &[Expr],
        name: &str,
        suffix: &str,
    ) -> Vec<Statement> {
        let (count, k) = (series.lattices.len(), format!("k{suffix}"));
        let is_looped = series.noise.facts().searches && count > 1;
        let (mut body, octaves) = match is_looped {
            true => {
                let (tables, octave) = self.numbers.octave_at(series, Expr::name(&k), suffix);
                (tables, vec![octave])
            }
            false => (Vec::new(), self.numbers.octaves(series)),
        };
        let terms = octaves.iter().map(|octave| {
            (
                octave.amplitude.clone(),
                self.sample(series, octave, point, &numbers[2..]).member("value"),
            )
        });
        let terms: Vec<_> = terms.collect();

        let sum = format!("sum{suffix}");
        let add = |(amplitude, value): (Expr, Expr)| match series.shape {
            Fractal::Fbm => assign(name, "+=", amplitude.with("*", value)),
            shape => {
                let bounds = floats(numbers[..2].to_vec(), 2);
                let arguments = [Expr::name(&sum), constant(shape), value, bounds, amplitude];
                assign(&sum, "=", Expr::call("add_octave", arguments))
            }
        };
        let mut additions: Vec<_> = terms.into_iter().map(add).collect();
        body.push(match series.shape {
            Fractal::Fbm if is_looped => var(name, zero()),
            Fractal::Fbm => var(name, additions.remove(0).value),
            _ => var(&sum, Expr::name("NO_OCTAVES")),
        });
        if is_looped {
            let whole = |number: usize| Expr::literal(Scalar::I32, number);
            additions.push(assign(&k, "+=", whole(1)));
            let test = Statement::new(Action::DoWhile, Expr::name(&k).with("<", whole(count)));
            additions = vec![var(&k, whole(0)), Statement { body: additions, ..test }];
        }
        body.extend(additions);
        if series.shape != Fractal::Fbm {
            body.push(var(name, Expr::name(&sum).member("total")));
        }
        body[0] = commented(&describe(series), body[0].clone());
        body
    }

    /// Returns the derivative along the first `axes`, and then the value, for fBm of a smooth noise.
    pub(super) fn derivative(
        &mut self,
        series: &Series,
        point: &Expr,
        axes: usize,
    ) -> Vec<Statement> {
        let mut body = self.sum_with_slope(series, point, "value", "");
        let slope = Expr::name("slope");
        let slope = if axes < self.space.axes() { slope.member("xy") } else { slope };
        body.push(Statement::new(Action::Return, floats([slope, Expr::name("value")], axes + 1)));
        body
    }

    /// Declares `name` as the fBm of a smooth noise, and `slope`, with the suffix, as its derivative.
    pub(super) fn sum_with_slope(
        &mut self,
        series: &Series,
        point: &Expr,
        name: &str,
        suffix: &str,
    ) -> Vec<Statement> {
        let (mut body, mut values, mut slopes) = (Vec::new(), Vec::new(), Vec::new());
        for (octave, number) in self.numbers.octaves(series).into_iter().zip(1..) {
            let own = format!("octave_{number}{suffix}");
            body.push(let_(&own, self.sample(series, &octave, point, &[zero(), zero()])));
            let slope = Expr::name(&own).member("slope").with("*", octave.matrix);
            slopes.push(octave.amplitude.clone().with("*", slope));
            values.push(octave.amplitude.with("*", Expr::name(&own).member("value")));
        }
        body.extend(total(name, &describe(series), values));
        let comment = "Each derivative is in its octave's own cells.";
        body.extend(total(&format!("slope{suffix}"), comment, slopes));
        body
    }

    /// One octave's value and derivative. `of_cells` are the jitter and the smoothness.
    fn sample(
        &mut self,
        series: &Series,
        octave: &Octave,
        point: &Expr,
        of_cells: &[Expr],
    ) -> Expr {
        let cellular = [constant(series.cellular), constant(series.metric), of_cells[0].clone()];
        let arguments = [
            constant(series.noise),
            octave.place(point),
            octave.origin.clone(),
            octave.full_salt(),
            tiling(series.tiles, octave.period.clone(), self.space.axes()),
            Expr::construct(Type::Struct("Cellular".into()), cellular),
            of_cells[1].clone(),
        ];
        let chain: &[_] = match self.space {
            Space::Plane => &["octave_2d", "kernel_2d"],
            Space::Volume => &["octave_3d", "kernel_3d"],
            Space::Loop => &["octave_in_loop", "octave_2d", "kernel_2d"],
        };
        Expr::call(&self.own_copy(chain, series.noise), arguments)
    }
}

impl Octave {
    /// Where a point lies, from the cell `origin`.
    pub(super) fn place(&self, point: &Expr) -> Expr {
        plus(self.matrix.clone().with("*", point.clone()), &self.offset)
    }

    pub(super) fn full_salt(&self) -> Expr {
        plus(Expr::name("salt"), &self.salt)
    }
}

fn plus(sum: Expr, term: &Option<Expr>) -> Expr {
    term.iter().cloned().fold(sum, |a, b| a.with("+", b))
}

/// A `Tiling3`, or a `Tiling2` that does not loop.
pub(super) fn tiling(tiles: bool, period: Expr, axes: usize) -> Expr {
    let (truth, none) = (|it: bool| Expr::literal(Scalar::Bool, it), Expr::literal(Scalar::U32, 0));
    let in_time = if axes == 2 { vec![truth(false), none.clone(), none] } else { Vec::new() };
    let fields = [truth(tiles), period].into_iter().chain(in_time);
    Expr::construct(Type::Struct(format!("Tiling{axes}")), fields)
}

fn describe(Series { noise, shape, lattices, .. }: &Series) -> String {
    match (lattices.len(), shape) {
        (1, Fractal::Fbm) => format!("One octave of {noise} noise."),
        (count, Fractal::Fbm) => format!("{count} octaves of {noise} noise, added up as fBm."),
        (1, _) => format!("One octave of {noise} noise, shaped as {shape}."),
        (count, _) => format!("{count} octaves of {noise} noise, shaped as {shape}."),
    }
}
