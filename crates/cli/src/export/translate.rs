//! From WGSL to GLSL and HLSL, by way of naga.

use anyhow::{Context, Result, ensure};
use naga::back::{glsl, hlsl};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use noisebook::{Error, Export, Recipe};

/// The name under which a recipe is translated. Naga would rename a function that shares its
/// name with any local variable, such as `value`.
const STAND_IN: &str = "NoisebookExport";

#[derive(Clone, Copy)]
pub struct Translator {
    language: &'static str,
    translate: fn(&str) -> Result<String>,
}

pub const GLSL: Translator = Translator { language: "GLSL", translate: to_glsl };
pub const HLSL: Translator = Translator { language: "HLSL", translate: to_hlsl };

pub fn keeping_name(
    recipe: &Recipe,
    name: &str,
    shape: Export,
    Translator { language, translate }: Translator,
) -> Result<String> {
    // Naga knows each language's words, and renames a function that uses one. HLSL's own `noise`
    // is obsolete, and gives way to ours.
    let is_kept = |alone: String| alone.contains(&format!(" {name}("));
    // Every name in the file begins with this one, and GLSL reserves some beginnings.
    let is_prefix = language == "GLSL" && matches!(name.split('_').next(), Some("gl" | "webgl"));
    let is_free =
        name == "noise" || (name != "main" && is_kept(translate(&format!("fn {name}() {{}}"))?));
    let (value, allowed) =
        (format!("{name:?}"), format!("a name that {language} does not reserve"));
    ensure!(is_free && !is_prefix, Error::Invalid { setting: "name", value, allowed });
    Ok(translate(&recipe.to_wgsl(STAND_IN, shape)?)?.replace(STAND_IN, name))
}

/// Naga writes only whole GLSL shaders, so this gives it an empty `main` and takes that out again.
fn to_glsl(wgsl: &str) -> Result<String> {
    let (module, info) = parse(&format!("{wgsl}\n@fragment fn main() {{}}"))?;
    let options = glsl::Options {
        version: glsl::Version::Embedded { version: 300, is_webgl: true },
        writer_flags: glsl::WriterFlags::INCLUDE_UNUSED_ITEMS,
        ..Default::default()
    };
    let stage = glsl::PipelineOptions {
        shader_stage: naga::ShaderStage::Fragment,
        entry_point: "main".into(),
        multiview: None,
    };
    let mut shader = String::new();
    glsl::Writer::new(&mut shader, &module, &info, &options, &stage, Default::default())?
        .write()?;
    let body =
        shader.strip_prefix("#version 300 es").and_then(|rest| rest.rsplit_once("void main()"));
    Ok(tidy(body.context("naga wrote GLSL with no version or no `main`")?.0))
}

fn to_hlsl(wgsl: &str) -> Result<String> {
    let (module, info) = parse(wgsl)?;
    let options = hlsl::Options { force_loop_bounding: false, ..Default::default() };
    let mut shader = String::new();
    hlsl::Writer::new(&mut shader, &options, &Default::default()).write(&module, &info, None)?;
    Ok(tidy(&shader))
}

fn parse(wgsl: &str) -> Result<(naga::Module, ModuleInfo)> {
    let module = naga::front::wgsl::parse_str(wgsl)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module)?;
    Ok((module, info))
}

/// Prefixes the helpers that naga adds, which two exports would both define.
fn tidy(code: &str) -> String {
    const HELPERS: [&str; 5] =
        ["naga_", "Construct", "ZeroValue", "ret_Construct", "ret_ZeroValue"];
    let prefixed = |word: &str| match HELPERS.iter().any(|helper| word.starts_with(helper)) {
        true => format!("{STAND_IN}_{}", word.replace(&format!("{STAND_IN}_"), "")),
        false => word.into(),
    };
    let words = code.trim().split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
    words.map(prefixed).collect::<String>() + "\n"
}
