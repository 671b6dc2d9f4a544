//! Makes a fragment shader of a compute shader, since WebGL 2 has only those.

use anyhow::{Result, anyhow};
use noisebook_shaders::Guarded;
use regex_lite::Regex;
use wgsl_parse::syntax::{Attribute, Declaration, GlobalDeclaration, TranslationUnit};

use crate::glsl::{self, Constants};

/// GLSL for linked WGSL that has the bindings of `noisebook-gpu`. Each pixel is one invocation.
pub fn compute_as_fragment(wgsl: &str, constants: &Constants) -> Result<String> {
    let mut syntax: TranslationUnit = wgsl.parse().map_err(|error| anyhow!("{error}"))?;
    let mut added = format!("const fragment_budget = {}u;\n", Guarded::BUDGET);
    let mut data = None;
    syntax.global_declarations.retain_mut(|declaration| match declaration.node_mut() {
        GlobalDeclaration::Function(function) => {
            if function.attributes.iter().any(|it| *it.node() == Attribute::Compute) {
                function.attributes.clear();
                function.parameters.iter_mut().for_each(|it| it.attributes.clear());
                added += &format!("fn fragment_invoke(id: vec3u) {{ {}(id); }}\n", function.ident);
            }
            true
        }
        GlobalDeclaration::Declaration(variable) => {
            let name = variable.ident.to_string();
            match binding(variable).as_deref() {
                Some("0") => added += &format!("const {name} = 0u;\n"),
                Some("3") => data = Some(name),
                Some("4") => {}
                _ => return name != "BUDGET_OF_PASSES",
            }
            false
        }
        _ => true,
    });

    let mut text = syntax.to_string();
    if let Some(name) = data {
        let element = Regex::new(&format!(r"\b{name}\[([^\[\]]*)\]"))?;
        text = element.replace_all(&text, "fragment_datum($1)").into_owned();
    }
    let whole = text + &added + include_str!("shaders/fragment.wgsl");
    glsl::translate(&whole, "fragment_main", constants)
}

fn binding(variable: &Declaration) -> Option<String> {
    variable.attributes.iter().find_map(|attribute| match attribute.node() {
        Attribute::Binding(number) => Some(number.to_string()),
        _ => None,
    })
}
