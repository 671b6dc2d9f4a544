//! Writes an operation on vectors or matrices in terms of the scalar functions of arithmetic.wesl.

use naga::{BinaryOperator, Expression, Handle, MathFunction, ScalarKind, TypeInner};

type Operand = Handle<Expression>;

/// A function to call in place of an operation.
pub struct Imitation {
    /// Its declaration, from the list of parameters onwards. Those are called a, b and c.
    pub wgsl: String,
    pub arguments: Vec<Operand>,
}

impl Imitation {
    /// There is none for an exact operation. `expression` gives only those of run time.
    pub fn of<'a>(
        result: Operand,
        expression: &dyn Fn(Operand) -> Option<&'a Expression>,
        type_of: &dyn Fn(Operand) -> &'a TypeInner,
        is_power_of_two: &dyn Fn(Operand) -> bool,
        fused: bool,
    ) -> Option<Self> {
        let (operation, arguments) = match *expression(result)? {
            Expression::Math { fun, arg, arg1, arg2, .. } => {
                (of_builtin(fun)?, [Some(arg), arg1, arg2].into_iter().flatten().collect())
            }
            Expression::Binary { op, left, right } => {
                let is_matrix = |operand| matches!(type_of(operand), TypeInner::Matrix { .. });
                let factors = |operand| match *expression(operand)? {
                    Expression::Binary { op: BinaryOperator::Multiply, left, right } => {
                        (!is_matrix(left) && !is_matrix(right)).then_some([left, right])
                    }
                    _ => None,
                };
                match op {
                    BinaryOperator::Divide => (Operation::each("divide"), vec![left, right]),
                    BinaryOperator::Modulo => (Operation::each("modulo"), vec![left, right]),
                    BinaryOperator::Multiply if fused && is_matrix(left) => {
                        (Operation::Transform, vec![left, right])
                    }
                    BinaryOperator::Add | BinaryOperator::Subtract if fused => {
                        let sign = if op == BinaryOperator::Add { "" } else { "-" };
                        let (fuse, [a, b], added) = match factors(left) {
                            Some(factors) => (Operation::Fuse("", sign), factors, right),
                            None => (Operation::Fuse(sign, ""), factors(right)?, left),
                        };
                        // Such a product is exact, so fusing it would change nothing.
                        if is_power_of_two(a) || is_power_of_two(b) {
                            return None;
                        }
                        (fuse, vec![a, b, added])
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        let is_float = type_of(result).scalar_kind() == Some(ScalarKind::Float);
        if !is_float || matches!(type_of(result), TypeInner::Matrix { .. }) {
            return None;
        }
        let types: Vec<_> = arguments.iter().map(|&argument| type_of(argument)).collect();
        Some(Self { wgsl: operation.declaration(&types, type_of(result)), arguments })
    }
}

enum Operation {
    /// A function of arithmetic.wesl, on each component.
    Each(String),
    /// A multiply-add, with the signs of its product and of the number that is added.
    Fuse(&'static str, &'static str),
    /// A matrix times a vector.
    Transform,
    Dot,
    Length,
    Distance,
    Normalize,
}

fn of_builtin(function: MathFunction) -> Option<Operation> {
    use MathFunction::*;
    Some(match function {
        Dot => Operation::Dot,
        Length => Operation::Length,
        Distance => Operation::Distance,
        Normalize => Operation::Normalize,
        // One that arithmetic.wesl lacks fails the test, by name, when a shader first uses it.
        Sin | Cos | Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh | Asinh | Acosh
        | Atanh | Exp | Exp2 | Log | Log2 | Pow | Sqrt | InverseSqrt | SmoothStep | Mix | Fma
        | Refract => Operation::each(&format!("{function:?}").to_lowercase()),
        _ => return None,
    })
}

impl Operation {
    fn each(name: &str) -> Self {
        Self::Each(name.into())
    }

    fn declaration(&self, types: &[&TypeInner], result: &TypeInner) -> String {
        let parameters = || ["a", "b", "c"].into_iter().zip(types);
        let at = |index| -> Vec<String> {
            let component = |(name, ty): (&str, &&TypeInner)| match ty {
                TypeInner::Scalar(_) => name.to_owned(),
                _ => format!("{name}[{index}]"),
            };
            parameters().map(component).collect()
        };
        let sum_of_products = |factors: &dyn Fn(&[String]) -> [String; 2]| {
            // With nothing to add to it, the first product is rounded once anyway.
            let first = format!("({})", factors(&at(0)).join(") * ("));
            (1..width(types[0])).fold(first, |sum, index| {
                format!("sim_fma({}, {sum})", factors(&at(index)).join(", "))
            })
        };
        let length = |side: &dyn Fn(&[String]) -> String| {
            format!("sim_sqrt({})", sum_of_products(&|x| [side(x), side(x)]))
        };
        let component = |index| {
            let x = at(index);
            match self {
                Self::Each(name) => format!("sim_{name}({})", x.join(", ")),
                Self::Fuse(product, added) => {
                    format!("sim_fma({product}{}, {}, {added}{})", x[0], x[1], x[2])
                }
                Self::Transform => {
                    sum_of_products(&|x| [format!("{}[{index}]", x[0]), x[1].clone()])
                }
                Self::Dot => sum_of_products(&|x| [x[0].clone(), x[1].clone()]),
                Self::Length => length(&|x| x[0].clone()),
                Self::Distance => length(&|x| format!("{} - {}", x[0], x[1])),
                Self::Normalize => format!("sim_normalize({}, length(a))", x[0]),
            }
        };
        let components: Vec<_> = (0..width(result)).map(component).collect();
        let parameters: Vec<_> = parameters().map(|(p, ty)| format!("{p}: {}", name(ty))).collect();
        let result = name(result);
        format!(
            "({}) -> {result} {{ return {result}({}); }}",
            parameters.join(", "),
            components.join(", ")
        )
    }
}

/// A vector's components, or a matrix's columns.
fn width(ty: &TypeInner) -> u8 {
    match *ty {
        TypeInner::Vector { size, .. } | TypeInner::Matrix { columns: size, .. } => size as u8,
        _ => 1,
    }
}

fn name(ty: &TypeInner) -> String {
    match *ty {
        TypeInner::Vector { .. } => format!("vec{}f", width(ty)),
        TypeInner::Matrix { rows, .. } => format!("mat{}x{}f", width(ty), rows as u8),
        _ => "f32".into(),
    }
}
