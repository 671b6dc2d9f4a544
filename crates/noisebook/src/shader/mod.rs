//! Compiles a plan's steps to calls of the library's shader functions.

mod erosion;
mod octaves;

use std::fmt::{Debug, Display};
use std::sync::LazyLock;

use glam::Mat3;
use noisebook_printer::syntax::{
    Action, Expr, Item, Kind, Op, Scalar, Statement, Type, find, rewrite,
};

use crate::plan::{Plan, Series, Space, Step};
use crate::{Export, Pattern};

/// The function that `compile` makes. It takes a point and a seed.
pub(crate) const SEEDED: &str = "seeded";

const FLOAT: Type = Type::Vector(Scalar::F32, 1);
const UINT: Type = Type::Vector(Scalar::U32, 1);

/// Everything in shaders/noise.
pub(crate) static LIBRARY: LazyLock<Vec<Item>> =
    LazyLock::new(|| serde_json::from_str(crate::generated::SYNTAX).expect("codegen wrote it"));

/// Where a shader gets a recipe's numbers. They are asked for in the order of the steps.
pub(crate) trait Numbers {
    /// One row of [`Step::numbers`].
    fn row(&mut self, numbers: [f32; 4]) -> [Expr; 4];

    /// The [`Step::matrix`] of a step, for vectors with this many axes. It comes before the rows.
    fn matrix(&mut self, matrix: Mat3, axes: usize) -> Expr;

    fn octaves(&mut self, series: &Series) -> Vec<Octave>;

    /// The octave numbered `k`, for a loop, after any tables that it needs. Their names end with `suffix`.
    fn octave_at(&mut self, series: &Series, k: Expr, suffix: &str) -> (Vec<Statement>, Octave);
}

/// One lattice. A point p lies `matrix * p + offset` from its cell `origin`.
pub(crate) struct Octave {
    pub matrix: Expr,
    pub offset: Option<Expr>,
    pub origin: Expr,
    pub period: Expr,
    pub salt: Option<Expr>,
    pub amplitude: Expr,
}

/// The library, with the function [`SEEDED`] added.
pub(crate) fn compile(plan: &Plan, export: Export, numbers: &mut dyn Numbers) -> Vec<Item> {
    let (axes, given_axes) = (plan.space.axes(), 2 + usize::from(export.in_3d));
    let mut compiler = Compiler { module: LIBRARY.clone(), numbers, space: plan.space };
    let mut body = vec![let_("salt", Expr::call("salt_of", [Expr::name("seed")]))];
    let mut start = Expr::name("p");
    if axes > given_axes {
        body.push(let_("in_slice", floats([start, zero()], 3)));
        start = Expr::name("in_slice");
    }
    let result = match &plan.steps[0] {
        Step::Noise(series) if export.derivative => {
            body.extend(compiler.derivative(series, &start, given_axes));
            Type::Vector(Scalar::F32, given_axes + 1)
        }
        _ => {
            body.extend(compiler.steps(&plan.steps, &start));
            FLOAT
        }
    };
    let inputs = [("p", Type::Vector(Scalar::F32, given_axes)), ("seed", UINT)];
    compiler.module.push(function(SEEDED, "The noise at p, for any seed.", inputs, result, body));
    compiler.module
}

struct Compiler<'a> {
    module: Vec<Item>,
    numbers: &'a mut dyn Numbers,
    space: Space,
}

impl Compiler<'_> {
    fn steps(&mut self, steps: &[Step], start: &Expr) -> Vec<Statement> {
        let (mut body, mut point, mut layers) = (Vec::new(), start.clone(), 0);
        let (mut value, mut curves) = ("value".to_owned(), 0);
        for step in steps {
            let (matrix, numbers) = self.numbers_of(step);
            let suffix = if layers == 0 { String::new() } else { format!("_{}", layers + 1) };
            let is_source = matches!(step, Step::Noise(_) | Step::Eroded(_) | Step::Pattern(_));
            if is_source && layers > 0 {
                value = format!("layer{suffix}");
            }
            let of_value = |numbers: &[Expr]| [&[Expr::name(&value)], numbers].concat();
            match step {
                Step::Warp { field, salts, .. } => {
                    let name =
                        format!("{}warped{suffix}", if point == *start { "" } else { "twice_" });
                    let by = matrix.with("*", self.readings(field, salts, &point, &suffix));
                    let moved = let_(&name, start.clone().with("+", by));
                    body.push(commented("Warp the point.", moved));
                    point = Expr::name(&name);
                }
                Step::Noise(series) => {
                    body.extend(self.sum(series, &point, &numbers, &value, &suffix));
                }
                Step::Eroded(erosion) => {
                    body.extend(self.eroded(erosion, &point, matrix, &numbers, &value, &suffix));
                }
                Step::Pattern(field) => {
                    let level = self.pattern(field.pattern, &point, matrix, &numbers);
                    body.push(commented(
                        &format!("The {} pattern.", field.pattern),
                        var(&value, level),
                    ));
                }
                Step::Adjust(adjustment) => {
                    let (function, own) = adjustment.call();
                    let adjusted = Expr::call(function, of_value(&numbers[..own.len()]));
                    body.push(assign(&value, "=", adjusted));
                }
                Step::Curve { pieces, .. } => {
                    let (first, rest) =
                        (numbers[0].clone(), numbers[1..].chunks(5).take(pieces.len()));
                    let rises = rest.map(|piece| Expr::call("curve_piece", of_value(piece)));
                    curves += 1;
                    let name = format!("curve_{curves}");
                    let terms = [first].into_iter().chain(rises);
                    body.extend(total(&name, "Follow a curve, piece by piece.", terms));
                    body.push(assign(&value, "=", Expr::name(&name)));
                }
                Step::Combine(how) => {
                    let arguments = [constant(how), Expr::name("value"), Expr::name(&value)];
                    value = "value".into();
                    let function = self.own_copy(&["combine"], how);
                    body.push(assign(&value, "=", Expr::call(&function, arguments)));
                }
                Step::Equalise(_) => {
                    let pieces = numbers.chunks(4);
                    let shares = pieces.map(|it| Expr::call("share_below", of_value(&it[..3])));
                    let comment = "Equalise: find the share of all the values that are lower.";
                    body.extend(total("share", comment, shares));
                    value = "share".into();
                }
            }
            if is_source {
                (point, layers) = (start.clone(), layers + 1);
            }
        }
        // The last step is an adjustment, whose result need not be stored.
        body.last_mut().expect("there are steps").action = Action::Return;
        body
    }

    /// A step's matrix, if it has one, and its other numbers.
    fn numbers_of(&mut self, step: &Step) -> (Expr, Vec<Expr>) {
        let axes = match step {
            Step::Pattern(_) => 3,
            Step::Eroded(_) => 2,
            _ => self.space.axes(),
        };
        let matrix = step.matrix().map_or_else(zero, |it| self.numbers.matrix(it, axes));
        (matrix, step.numbers([0.0; 3]).into_iter().flat_map(|row| self.numbers.row(row)).collect())
    }

    /// A mask's level or a wave's phase.
    fn pattern(&mut self, pattern: Pattern, point: &Expr, matrix: Expr, numbers: &[Expr]) -> Expr {
        let point = match self.space {
            Space::Plane => floats([point.clone(), zero()], 3),
            _ => point.clone(),
        };
        let (start, phase) = (floats(numbers[..3].to_vec(), 3), numbers[3].clone());
        let function = self.own_copy(&["pattern_at"], pattern);
        Expr::call(&function, [constant(pattern), start, phase, matrix.with("*", point)])
    }

    /// A warp's field for each axis, as a vector. Time is not warped.
    fn readings(&mut self, field: &Series, salts: &[u32], point: &Expr, suffix: &str) -> Expr {
        let function = self.field(field, suffix);
        let reading = |own: &u32| {
            let salt = Expr::name("salt").with("+", hexadecimal(*own));
            Expr::call(&function, [point.clone(), salt])
        };
        let (readings, axes) =
            (salts[..self.space.noise_axes()].iter().map(reading), self.space.axes());
        floats(readings.chain([zero()]).take(axes), axes)
    }

    /// The name of a function that reads a warp's field. An export's two levels share one.
    fn field(&mut self, series: &Series, suffix: &str) -> String {
        let unused = [(); 4].map(|()| zero());
        let mut body = self.sum(series, &Expr::name("p"), &unused, "value", "");
        body.push(Statement::new(Action::Return, Expr::name("value")));
        if let Some(same) = self.module.iter().find(|item| item.body == body) {
            return same.name.clone();
        }
        let mut name = format!("warp_field{suffix}");
        if self.module.iter().any(|item| item.name == name) {
            name = format!("second_{name}");
        }
        let inputs = [("p", Type::Vector(Scalar::F32, self.space.axes())), ("salt", UINT)];
        let comment = "How far a warp moves the point along one axis, from -1 to 1.";
        self.module.push(function(&name, comment, inputs, FLOAT, body));
        name
    }

    /// Copies a chain of functions, each of which calls the next, for one choice alone. No branch on
    /// that choice then survives in the copies. Returns the name of the first.
    fn own_copy(&mut self, chain: &[&str], choice: impl Display) -> String {
        let copy_of = |name: &str| format!("{choice}_{name}");
        for original in chain.iter().filter_map(|name| find(&LIBRARY, name)) {
            let mut copy = Item { name: copy_of(&original.name), ..original.clone() };
            rewrite(&mut copy.body, &mut |Expr(op, _)| match op {
                Op::Call(name) if chain.contains(&&**name) => *name = copy_of(name),
                _ => {}
            });
            if !self.module.contains(&copy) {
                self.module.push(copy);
            }
        }
        copy_of(chain[0])
    }
}

/// The shaders' constant for a choice: `F2_LESS_F1` for `Cellular::F2LessF1`.
pub(crate) fn constant_name(choice: impl Debug) -> String {
    let spelt = |(place, letter): (usize, char)| {
        let gap = (place > 0 && letter.is_uppercase()).then_some('_');
        gap.into_iter().chain(letter.to_uppercase())
    };
    format!("{choice:?}").chars().enumerate().flat_map(spelt).collect()
}

fn constant(choice: impl Debug) -> Expr {
    Expr::name(&constant_name(choice))
}

fn zero() -> Expr {
    Expr::literal(Scalar::F32, "0.0")
}

pub(crate) fn hexadecimal(bits: u32) -> Expr {
    Expr::literal(Scalar::U32, format!("{bits:#010x}"))
}

pub(crate) fn floats(parts: impl IntoIterator<Item = Expr>, size: usize) -> Expr {
    Expr::construct(Type::Vector(Scalar::F32, size), parts)
}

pub(crate) fn function<const N: usize>(
    name: &str,
    comment: &str,
    inputs: [(&str, Type); N],
    result: Type,
    body: Vec<Statement>,
) -> Item {
    let inputs = inputs.map(|(name, kind)| (name.to_owned(), kind)).into();
    Item { comment: comment.into(), name: name.into(), kind: Kind::Function(result), inputs, body }
}

fn let_(name: &str, value: Expr) -> Statement {
    Statement::new(Action::Let(name.into()), value)
}

pub(crate) fn var(name: &str, value: Expr) -> Statement {
    Statement::new(Action::Var(name.into()), value)
}

fn assign(name: &str, operator: &str, value: Expr) -> Statement {
    Statement::new(Action::Assign(Expr::name(name), operator.into()), value)
}

fn commented(comment: &str, statement: Statement) -> Statement {
    Statement { comment: comment.into(), ..statement }
}

/// Declares a variable as the first term, and adds each of the others.
fn total(name: &str, comment: &str, terms: impl IntoIterator<Item = Expr>) -> Vec<Statement> {
    let statement = |(index, term)| match index {
        0 => commented(comment, var(name, term)),
        _ => assign(name, "+=", term),
    };
    terms.into_iter().enumerate().map(statement).collect()
}
