//! A shader's `override` constants, for a program that lets its user set them.

use naga::compact::{KeepUnused, compact};
use naga::{Module, ScalarKind};

/// A constant that can be given a value when the shader is compiled.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Override {
    /// Its name in the linked shader.
    pub name: String,
    /// What a pipeline calls it: its `@id` if it has one, or else its name.
    pub key: String,
    /// Its type.
    pub ty: OverrideType,
    /// Whether the shader gives it a value.
    pub has_default: bool,
    /// Whether the entry point can reach it.
    pub is_used: bool,
    /// Whether an array's length may depend on it. The limit on an array's size is checked with the
    /// default, so another value could pass that limit.
    pub may_size_an_array: bool,
}

/// The WGSL type of an [`Override`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverrideType {
    /// `f32`
    F32,
    /// `i32`
    I32,
    /// `u32`
    U32,
    /// `bool`
    Bool,
}

pub(super) fn of(module: Module) -> Vec<Override> {
    let mut reached = module.clone();
    compact(&mut reached, KeepUnused::No);
    let sizing = array_lengths(&reached);
    let described = module.overrides.iter().filter_map(|(handle, constant)| {
        let name = constant.name.clone()?;
        let place = module.overrides.get_span(handle);
        let is_in = |Module { overrides, .. }: &Module| {
            overrides.iter().any(|(it, _)| overrides.get_span(it) == place)
        };
        Some(Override {
            key: constant.id.map_or_else(|| name.clone(), |id| id.to_string()),
            name,
            ty: match module.types[constant.ty].inner.scalar_kind()? {
                ScalarKind::Sint => OverrideType::I32,
                ScalarKind::Uint => OverrideType::U32,
                ScalarKind::Bool => OverrideType::Bool,
                _ => OverrideType::F32,
            },
            has_default: constant.init.is_some(),
            is_used: is_in(&reached),
            may_size_an_array: is_in(&sizing),
        })
    });
    described.collect()
}

/// The module with only the overrides that the lengths of its arrays depend on.
fn array_lengths(module: &Module) -> Module {
    let mut part = Module {
        types: module.types.clone(),
        constants: module.constants.clone(),
        overrides: module.overrides.clone(),
        global_expressions: module.global_expressions.clone(),
        global_variables: module.global_variables.clone(),
        ..Module::default()
    };
    // Compaction keeps each variable with its type, and drops the nameless overrides that those do not need.
    part.overrides.iter_mut().for_each(|(_, constant)| constant.name = None);
    part.global_variables.iter_mut().for_each(|(_, variable)| variable.init = None);
    compact(&mut part, KeepUnused::Yes);
    part
}
