//! Replaces each inexact operation in a shader with a call to a function that imitates it.

use std::collections::HashMap;

use naga::valid::{Capabilities, FunctionInfo, ModuleInfo, ValidationFlags, Validator};
use naga::{Block, Expression, Function, Handle, Literal, Module, Range, Span, Statement};
use regex::Regex;

use crate::imitation::Imitation;

/// For each expression that is replaced, the function to call and its arguments.
type Calls = HashMap<Handle<Expression>, (Handle<Function>, Vec<Handle<Expression>>)>;

/// `wgsl`, with the functions of `arithmetic` in place of its own arithmetic.
pub fn rewrite(wgsl: &str, arithmetic: &str, fused: bool) -> String {
    // The first reading finds the types, and so which imitations the second must declare.
    let module = parse(wgsl);
    let info = validate(&module);
    let infos = module.functions.iter().map(|(handle, _)| &info[handle]);
    let infos = infos.chain((0..module.entry_points.len()).map(|n| info.get_entry_point(n)));
    let functions = module.functions.iter().map(|(_, function)| function);
    let functions = functions.chain(module.entry_points.iter().map(|entry| &entry.function));
    let wanted: HashMap<_, _> = functions
        .zip(infos)
        .map(|(function, info)| (function.name.clone(), imitations(&module, function, info, fused)))
        .collect();

    let mut declarations: Vec<_> = wanted.values().flatten().map(|(_, it)| &it.wgsl).collect();
    declarations.sort();
    declarations.dedup();
    let declared: String =
        declarations.iter().enumerate().map(|(n, wgsl)| format!("fn sim_{n}{wgsl}\n")).collect();
    let mut module = parse(&format!("{arithmetic}\n{declared}{wgsl}"));
    let named = |name| module.functions.fetch_if(|function| function.name.as_ref() == Some(&name));
    let handles: HashMap<_, _> = (declarations.iter().enumerate())
        .map(|(n, &wgsl)| (wgsl, named(format!("sim_{n}")).unwrap()))
        .collect();

    let functions = module.functions.iter_mut().map(|(_, function)| function);
    for function in functions.chain(module.entry_points.iter_mut().map(|it| &mut it.function)) {
        let calls: Calls = (wanted.get(&function.name).into_iter().flatten())
            .map(|(handle, it)| (*handle, (handles[&it.wgsl], it.arguments.clone())))
            .collect();
        for (&handle, (callee, _)) in &calls {
            function.expressions[handle] = Expression::CallResult(*callee);
        }
        insert_calls(&mut function.body, &calls);
        // naga would rename an `override` that shares its name with one of these.
        function.arguments.iter_mut().for_each(|argument| argument.name = None);
        function.local_variables.iter_mut().for_each(|(_, variable)| variable.name = None);
    }
    write(&module)
}

/// naga adds `_` to a name that ends in a digit, but a figure sets an `override` by its own name.
fn write(module: &Module) -> String {
    let flags = naga::back::wgsl::WriterFlags::empty();
    let wgsl = naga::back::wgsl::write_string(module, &validate(module), flags).unwrap();
    let names = module.overrides.iter().filter_map(|(_, constant)| constant.name.as_deref());
    names.fold(wgsl, |wgsl, name| {
        Regex::new(&format!(r"\b{name}_\b")).unwrap().replace_all(&wgsl, name).into_owned()
    })
}

/// Expressions of constants and overrides are left alone: wgpu works them out on the CPU.
fn imitations(
    module: &Module,
    function: &Function,
    info: &FunctionInfo,
    fused: bool,
) -> Vec<(Handle<Expression>, Imitation)> {
    let kinds = naga::proc::ExpressionKindTracker::from_arena(&function.expressions);
    let at_run_time = |handle| !kinds.is_const_or_override(handle);
    let expression = |handle| at_run_time(handle).then(|| &function.expressions[handle]);
    let type_of = |handle: Handle<Expression>| info[handle].ty.inner_with(&module.types);
    // The last 23 bits are the fraction.
    let is_power_of_two = |handle| match function.expressions[handle] {
        Expression::Literal(Literal::F32(value)) => value.to_bits() << 9 == 0,
        _ => false,
    };
    let imitate = |(handle, _)| {
        Some((handle, Imitation::of(handle, &expression, &type_of, &is_power_of_two, fused)?))
    };
    function.expressions.iter().filter_map(imitate).collect()
}

/// A call is a statement, so it splits the run of expressions in which its result stands.
fn insert_calls(block: &mut Block, calls: &Calls) {
    for (mut statement, span) in std::mem::take(block).span_into_iter() {
        match &mut statement {
            Statement::Emit(run) => {
                run.for_each(|handle| block.push(evaluation(handle, calls), Span::UNDEFINED));
                continue;
            }
            Statement::Block(inner) => insert_calls(inner, calls),
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                insert_calls(first, calls);
                insert_calls(second, calls);
            }
            Statement::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| insert_calls(&mut case.body, calls))
            }
            _ => {}
        }
        block.push(statement, span);
    }
}

fn evaluation(handle: Handle<Expression>, calls: &Calls) -> Statement {
    match calls.get(&handle).cloned() {
        Some((function, arguments)) => {
            Statement::Call { function, arguments, result: Some(handle) }
        }
        None => Statement::Emit(Range::new_from_bounds(handle, handle)),
    }
}

fn parse(wgsl: &str) -> Module {
    naga::front::wgsl::parse_str(wgsl)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(wgsl)))
}

/// This is for the types. wgpu checks the result in full.
fn validate(module: &Module) -> ModuleInfo {
    Validator::new(ValidationFlags::empty(), Capabilities::all()).validate(module).unwrap()
}
