//! Every shader is valid, and translates for Metal, Direct3D and Vulkan. None of this needs a GPU.

use std::error::Error;

use lesson::Project;
use naga::back::{hlsl, msl, spv};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Expression, Module, TypeInner};
use noisebook::{Export, Recipe};
use noisebook_shaders::File;
use rayon::prelude::*;
use regex::Regex;

use crate::shaders::shaders_in;

pub fn translate(wgsl: &str) -> Result<(), Box<dyn Error>> {
    // Naga's own way to settle overrides would drop each function that no entry point calls.
    let settled = Regex::new(r"(?m)^override ")?.replace_all(wgsl, "const ");
    let module = naga::front::wgsl::parse_str(&settled)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    if indexes_a_vector_variable(&module, &info) {
        return Err("Direct3D's FXC cannot store to `vector[index]`; use an array".into());
    }
    // The oldest versions that wgpu's compute shaders may meet.
    let metal = msl::Options { lang_version: (2, 0), ..Default::default() };
    let (_, written) = msl::write_string(&module, &info, &metal, &Default::default())?;
    written.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?;

    let direct = hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..Default::default() };
    let written = hlsl::Writer::new(&mut String::new(), &direct, &Default::default())
        .write(&module, &info, None)?;
    written.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?;

    spv::write_vec(&module, &info, &spv::Options::default(), None)?;
    Ok(())
}

/// Naga translates this, and only Direct3D's own compiler refuses it.
fn indexes_a_vector_variable(module: &Module, info: &ModuleInfo) -> bool {
    module.functions.iter().any(|(handle, function)| {
        function.expressions.iter().any(|(_, expression)| {
            let Expression::Access { base, .. } = *expression else { return false };
            let pointee = info[handle][base].ty.inner_with(&module.types).pointer_base_type();
            pointee
                .is_some_and(|to| matches!(to.inner_with(&module.types), TypeInner::Vector { .. }))
        })
    })
}

/// Naga writes every `select` as `?:`, whose condition must be a scalar in HLSL 2021.
fn selects_by_a_vector(wgsl: &str) -> bool {
    let module = naga::front::wgsl::parse_str(wgsl).unwrap();
    let info =
        Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).unwrap();
    module.functions.iter().any(|(handle, function)| {
        function.expressions.iter().any(|(_, expression)| {
            let Expression::Select { condition, .. } = *expression else { return false };
            matches!(info[handle][condition].ty.inner_with(&module.types), TypeInner::Vector { .. })
        })
    })
}

#[test]
fn what_direct3d_would_refuse_is_found() {
    translate("fn f(k: i32) { var v: array<f32, 2>; v[k] = 1.0; }").unwrap();
    assert!(translate("fn f(k: i32) { var v: vec2f; v[k] = 1.0; }").is_err());
    assert!(selects_by_a_vector("fn f(v: vec2f) -> vec2f { return select(v, -v, v < v.yx); }"));
}

#[test]
fn every_shared_module() {
    let library = Project::find().unwrap().library();
    for folder in ["common", "grading", "lessons", "noise"] {
        shaders_in(&[&format!("shaders/{folder}")]).into_par_iter().for_each(|(path, text)| {
            let (file, module) = (File::new(&path, &text), path.file_stem().unwrap().display());
            let names = file.names().unwrap().into_iter();
            let paths =
                Vec::from_iter(names.map(|name| format!("noisebook::{folder}::{module}::{name}")));
            let items = library.prelude(&paths, &file).unwrap_or_else(|error| panic!("{error}"));
            let wgsl: String = items.into_iter().map(|item| item.wgsl).collect();
            translate(&wgsl).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        });
    }
}

#[test]
fn every_scene_and_answer() {
    let project = Project::find().unwrap();
    let shaders = shaders_in(&["crates/sections", "crates/noisebook/shaders"]);
    shaders.into_par_iter().for_each(|(path, text)| {
        let (file, library) = (File::new(&path, &text), project.library());
        let is_scene = file.declaration("shade").unwrap().is_some();
        let linked = if is_scene { library.link_scene(&file) } else { library.link(&file, "") };
        let wgsl = linked.unwrap_or_else(|error| panic!("{error}"));
        translate(&wgsl).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    });
}

#[test]
fn exports_with_every_feature() {
    let recipes = [
        ("noise = 'simplex'\nfractal = 'fbm'\ntile = true", true),
        ("noise = 'value'\nfractal = 'ridged'\nwarp = 1\nwarp-levels = 2", false),
        ("noise = 'cellular'\ncellular = 'border'\nequalize = true", false),
        ("[[layers]]\nnoise = 'white'\npower = 2\n[[layers]]\ncombine = 'min'", false),
        ("pattern = 'rings'\nrotation = 9\nterraces = 3\ncurve = [[0, 1], [1, 0]]", false),
        (
            "loop = true\n[[layers]]\nerosion = 1\nscroll = [1, 0]\n[[layers]]\nnoise = 'value'",
            false,
        ),
        ("loop = true\nnoise = 'cellular'\ncellular = 'smooth-border'", false),
    ];
    for (text, derivative) in recipes {
        let recipe: Recipe = toml::from_str(text).unwrap();
        for in_3d in [false, true] {
            let wgsl = recipe.to_wgsl("noise", Export { in_3d, derivative }).unwrap();
            translate(&wgsl).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert!(!selects_by_a_vector(&wgsl), "HLSL 2021 would refuse {text}");
        }
    }
}
