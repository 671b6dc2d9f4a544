//! Takes away the names, structs and functions that the other passes have left with nothing to do.

use crate::syntax::{
    Action, Expr, Item, Kind, Op, Scalar, Statement, Type, find, rewrite, statements, walk,
};

/// A larger value keeps its name, so that lines stay short.
const MOST_NODES_INLINED: usize = 6;

/// Replaces a name with its value, if that is now another name or a truth value, if it is
/// returned at once, or if it is short and has lost all its uses but one.
pub(super) fn names(module: &mut [Item], original: &[Item]) {
    for item in module {
        let old_body = find(original, &item.name).map_or(&[][..], |it| &it.body);
        for index in (0..item.body.len()).rev() {
            let [first, rest @ ..] = &mut item.body[index..] else { continue };
            let (Action::Let(name) | Action::Var(name)) = first.action.clone() else { continue };
            let variables = assigned(rest);
            if variables.contains(&name) {
                continue;
            }
            first.action = Action::Let(name.clone());
            let (mut nodes, mut is_steady) = (0, true);
            first.value.walk(&mut |Expr(op, _)| {
                nodes += 1;
                // A variable may have changed by the time that the value is used.
                is_steady &= !matches!(op, Op::Name(it) if variables.contains(it));
            });
            let is_plain = matches!(first.value.0, Op::Name(_) | Op::Literal(Scalar::Bool, _));
            let is_in_loop = rest.iter().any(|it| {
                matches!(it.action, Action::While | Action::DoWhile) && uses(&it.body, &name) > 0
            });
            let is_used_once = uses(rest, &name) == 1 && uses(old_body, &name) > 1 && !is_in_loop;
            let is_returned = matches!(rest, [it] if it.action == Action::Return && it.value == Expr::name(&name));
            let is_worth_it =
                is_plain || is_returned || (is_used_once && nodes <= MOST_NODES_INLINED);
            if is_worth_it && is_steady && first.comment.is_empty() {
                substitute(rest, &[(&name, &first.value)]);
                item.body.remove(index);
            }
        }
    }
}

/// The names that a block assigns to, in whole or in part.
pub(super) fn assigned(block: &[Statement]) -> Vec<String> {
    let mut names = Vec::new();
    for statement in statements(block) {
        let Action::Assign(target, _) = &statement.action else { continue };
        target.walk(&mut |Expr(op, _)| {
            if let Op::Name(name) = op {
                names.push(name.clone());
            }
        });
    }
    names
}

/// Replaces each struct that has one field with that field.
pub(super) fn lone_fields(module: &mut [Item]) {
    for index in 0..module.len() {
        if !is_lone(module, &module[index]) {
            continue;
        }
        let whole = Type::Struct(module[index].name.clone());
        let (field, kind) = module[index].inputs.remove(0);
        // A struct that is never returned only bundles arguments, which then take the field's name,
        // unless that would give one name to two things.
        let holders = |item: &Item| {
            Vec::from_iter(item.inputs.iter().filter(|it| it.1 == whole).map(|it| it.0.clone()))
        };
        let is_bundle = module.iter().all(|item| {
            let is_taken =
                uses(&item.body, &field) > 0 || item.inputs.iter().any(|it| it.0 == field);
            item.kind != Kind::Function(whole.clone())
                && holders(item).len() <= usize::from(!is_taken)
        });
        let structs = module.iter().filter(|item| item.kind == Kind::Struct);
        let members = Vec::from_iter(structs.flat_map(holders));
        for item in module.iter_mut() {
            let parameters = holders(item);
            rewrite(&mut item.body, &mut |expr| match &mut expr.0 {
                Op::Construct(made) if *made == whole => *expr = expr.1.remove(0),
                Op::Member(member) if *member == field => *expr = expr.1.remove(0),
                Op::Name(name) if is_bundle && parameters.contains(name) => *name = field.clone(),
                Op::Member(name) if is_bundle && members.contains(name) => *name = field.clone(),
                _ => {}
            });
            for input in item.inputs.iter_mut().filter(|input| input.1 == whole) {
                *input = (if is_bundle { field.clone() } else { input.0.clone() }, kind.clone());
            }
            if item.kind == Kind::Function(whole.clone()) {
                item.kind = Kind::Function(kind.clone());
            }
        }
    }
}

/// Fields are followed by name, so one that a larger struct also has must stay.
fn is_lone(module: &[Item], item: &Item) -> bool {
    let (Kind::Struct, [(field, _)]) = (&item.kind, &item.inputs[..]) else { return false };
    let larger = module.iter().filter(|it| it.kind == Kind::Struct && it.inputs.len() > 1);
    larger.flat_map(|it| &it.inputs).all(|(other, _)| other != field)
}

/// Replaces a call with the function's one expression, if that is all that is left of the function
/// and it works out no argument twice.
pub(super) fn functions(module: &mut [Item], original: &[Item], roots: &[&str]) {
    for index in 0..module.len() {
        let item = module[index].clone();
        let (Kind::Function(_), [only]) = (&item.kind, &item.body[..]) else { continue };
        let has_shrunk = find(original, &item.name).is_some_and(|it| it.body.len() > 1);
        let is_trivial = only.value.1.iter().all(|it| matches!(it.0, Op::Name(_)));
        if roots.contains(&&*item.name) || !(has_shrunk || is_trivial) {
            continue;
        }
        let is_call = |expr: &Expr| expr.0 == Op::Call(item.name.clone());
        let mut repeats_work = false;
        for caller in module.iter() {
            walk(&caller.body, &mut |expr| {
                let mut pairs = item.inputs.iter().zip(&expr.1);
                repeats_work |= is_call(expr)
                    && pairs.any(|((name, _), value)| {
                        uses(&item.body, name) > 1 && !value.1.is_empty()
                    });
            });
        }
        for caller in module.iter_mut().filter(|_| !repeats_work) {
            rewrite(&mut caller.body, &mut |expr| {
                if is_call(expr) {
                    let mut body = item.body.clone();
                    let names = item.inputs.iter().map(|(name, _)| name);
                    substitute(&mut body, &Vec::from_iter(names.zip(&expr.1)));
                    *expr = body.remove(0).value;
                }
            });
        }
    }
}

fn uses(block: &[Statement], name: &str) -> usize {
    let (mut count, name) = (0, Expr::name(name));
    walk(block, &mut |expr| count += usize::from(*expr == name));
    count
}

fn substitute(block: &mut [Statement], values: &[(&String, &Expr)]) {
    rewrite(block, &mut |expr| {
        if let Some((_, value)) = values.iter().find(|(name, _)| *expr == Expr::name(name)) {
            *expr = (*value).clone();
        }
    });
}
