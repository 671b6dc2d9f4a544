//! Settles the branches that depend on choices, such as which noise or which metric.
//!
//! A choice is `true`, `false`, a vector of zeros, or a named `u32` constant. Each parameter and each
//! field gets the list of choices that can ever reach it, unless some other value can.

use std::collections::{HashMap, HashSet};

use super::inline::assigned;
use super::{Slot, is_field};
use crate::Scope;
use crate::syntax::{
    Action, Expr, Item, Kind, Op, Scalar, Statement, Type, callee, find, statements, walk,
};

/// For each slot, the choices that it may hold. A slot that may hold anything is left out.
type Known = HashMap<Slot, Vec<Expr>>;

pub(super) fn settle(module: &mut [Item], roots: &[&str]) {
    let before = module.to_vec();
    let known = known(&before, roots);
    for (item, before_item) in module.iter_mut().zip(&before) {
        let mut folder =
            Folder { module: &before, item: before_item, known: &known, ruled_out: Vec::new() };
        item.body = folder.block(&before_item.body);
    }
}

fn known(module: &[Item], roots: &[&str]) -> Known {
    // Every expression that is put into each slot, with the item that it stands in.
    let mut sources = HashMap::<Slot, Vec<(&Item, Expr)>>::new();
    for item in module {
        let mut add =
            |slot, value: &Expr| sources.entry(slot).or_default().push((item, value.clone()));
        walk(&item.body, &mut |expr| {
            let Some(callee) = callee(module, expr) else { return };
            for ((input, _), value) in callee.inputs.iter().zip(&expr.1) {
                add(Slot::of(callee, input), value);
            }
        });
        for Statement { action, value, .. } in statements(&item.body) {
            if let Action::Assign(target @ Expr(Op::Member(field), _), sign) = action
                && is_field(module, field)
            {
                let computed = target.clone().with(sign, value.clone());
                add(Slot::Field(field.clone()), if sign == "=" { value } else { &computed });
            }
        }
    }
    for open in Slot::open_in(module, roots) {
        sources.remove(&open);
    }

    let choices = |start: &Slot| {
        let (mut choices, mut unread) = (Vec::new(), vec![start.clone()]);
        let mut seen = HashSet::from([start.clone()]);
        while let Some(slot) = unread.pop() {
            for (item, value) in sources.get(&slot)? {
                if !is_choice(module, value) {
                    let source = Slot::read_by(item, value)?;
                    unread.extend(seen.insert(source.clone()).then_some(source));
                } else if !choices.contains(value) {
                    choices.push(value.clone());
                }
            }
        }
        Some((start.clone(), choices))
    };
    sources.keys().filter_map(choices).collect()
}

fn is_choice(module: &[Item], value: &Expr) -> bool {
    let is_number = |constant: &Item| {
        constant.kind == Kind::Constant
            && matches!(constant.body[0].value.0, Op::Literal(Scalar::U32, _))
    };
    match &value.0 {
        Op::Name(name) => find(module, name).is_some_and(is_number),
        _ => truth(value).is_some() || is_zero_vector(value),
    }
}

fn truth(value: &Expr) -> Option<bool> {
    if let Op::Literal(Scalar::Bool, word) = &value.0 { word.parse().ok() } else { None }
}

fn is_zero_vector(Expr(op, parts): &Expr) -> bool {
    matches!(op, Op::Construct(Type::Vector(Scalar::I32, _)))
        && parts.iter().all(|part| *part == Expr::literal(Scalar::I32, 0))
}

struct Folder<'a> {
    module: &'a [Item],
    item: &'a Item,
    known: &'a Known,
    /// Each value that has been tested, and a choice that it cannot be from here on.
    ruled_out: Vec<(Expr, Expr)>,
}

impl Folder<'_> {
    fn block(&mut self, block: &[Statement]) -> Vec<Statement> {
        let (mut folded, outside) = (Vec::<Statement>::new(), self.ruled_out.len());
        for statement in block {
            let mut value = statement.value.clone();
            value.rewrite(&mut |expr| self.fold(expr));
            let body = self.block(&statement.body);
            match (&statement.action, truth(&value)) {
                (Action::If, Some(false)) => {}
                (Action::If, Some(true)) => folded.extend(body),
                (Action::Assign(target, sign), _) if sign == "=" && *target == value => {}
                (action, _) => {
                    if *action == Action::If && returns(&body) {
                        self.rule_out(&value);
                    }
                    folded.push(Statement { value, body, ..statement.clone() });
                }
            }
            if returns(&folded) {
                break;
            }
        }
        self.ruled_out.truncate(outside);
        folded
    }

    /// After `if a == B { return … }`, a is not B.
    fn rule_out(&mut self, Expr(op, operands): &Expr) {
        let (variables, mut is_steady) = (assigned(&self.item.body), true);
        if let (Op::Operator(sign), [value, choice]) = (op, &operands[..]) {
            value
                .walk(&mut |it| is_steady &= !variables.iter().any(|name| *it == Expr::name(name)));
            if sign == "==" && is_steady {
                self.ruled_out.push((value.clone(), choice.clone()));
            }
        }
    }

    fn choices(&self, value: &Expr) -> Option<Vec<Expr>> {
        if is_choice(self.module, value) {
            return Some(vec![value.clone()]);
        }
        let mut choices = self.known.get(&Slot::read_by(self.item, value)?)?.clone();
        choices.retain(|choice| !self.ruled_out.contains(&(value.clone(), choice.clone())));
        Some(choices)
    }

    /// Folds one expression, whose operands have been folded.
    fn fold(&self, expr: &mut Expr) {
        let word = |truth: bool| Some(Expr::literal(Scalar::Bool, truth));
        let one = Expr::literal(Scalar::F32, "1.0");
        let type_of = |it| Scope::new(self.module, self.item).type_of(it);
        let folded = match (&expr.0, &expr.1[..]) {
            (Op::Call(name), [no, yes, test]) if name == "select" => {
                truth(test).map(|holds| if holds { yes } else { no }.clone())
            }
            (Op::Member(member), [vector]) if member == "xy" => first_two(vector),
            (Op::Operator(sign), [only]) if sign == "!" => truth(only).and_then(|it| word(!it)),
            (Op::Operator(sign), [a, b]) => match (&**sign, truth(a), truth(b)) {
                ("&", Some(false), _) | ("|", Some(true), _) => Some(a.clone()),
                ("&", _, Some(true)) | ("|", _, Some(false)) => Some(a.clone()),
                ("&" | "|", Some(_), _) | ("&" | "|", _, Some(_)) => Some(b.clone()),
                ("+", ..) if is_zero_vector(a) && type_of(a) == type_of(b) => Some(b.clone()),
                ("*", ..) if *a == one => Some(b.clone()),
                ("*", ..) if *b == one => Some(a.clone()),
                ("==", ..) => self.choices(a).zip(self.choices(b)).and_then(|(a, b)| {
                    let may_match = a.iter().any(|choice| b.contains(choice));
                    if may_match && a.len() + b.len() > 2 { None } else { word(may_match) }
                }),
                _ => None,
            },
            _ => {
                self.choices(expr).and_then(|it| <[Expr; 1]>::try_from(it).ok()).map(|[only]| only)
            }
        };
        if let Some(folded) = folded {
            *expr = folded;
        }
    }
}

/// The x and y of a vector that is made of three numbers.
fn first_two(Expr(op, parts): &Expr) -> Option<Expr> {
    let (Op::Construct(Type::Vector(scalar, 3)), [x, y, _]) = (op, &parts[..]) else { return None };
    Some(Expr::construct(Type::Vector(*scalar, 2), [x.clone(), y.clone()]))
}

fn returns(block: &[Statement]) -> bool {
    block.last().is_some_and(|last| last.action == Action::Return)
}
