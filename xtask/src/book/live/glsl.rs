//! A scene as a fragment shader for WebGL 2.

use std::fmt::Write;

use anyhow::Result;
use lesson::Project;
use naga::back::glsl::{Options, PipelineOptions, Version, Writer};
use naga::back::pipeline_constants::process_overrides;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{ShaderStage, proc::BoundsCheckPolicies};
use noisebook_shaders::File;

use super::ENTRY;
use super::dials::DIAL;

/// GLSL has no `override`, so the scene's own become variables that are set from a uniform.
pub fn translate(project: &Project, scene: &File) -> Result<String> {
    let mut entry = project.read(ENTRY)?;
    entry += "@fragment fn with_dials(@builtin(position) at: vec4f) -> @location(0) vec4f {";
    for (index, dial) in DIAL.captures_iter(scene.text()).enumerate() {
        write!(entry, "{} = {}(page_view.dials[{index}].x);", &dial[1], &dial[2])?;
    }
    entry += "return page_pixel(at.xy); }";
    let varied = scene.with_text(&DIAL.replace_all(scene.text(), "var<private> $1: $2;"));

    let module = naga::front::wgsl::parse_str(&project.library().link(&varied, &entry)?)?;
    let info =
        Validator::new(ValidationFlags::empty(), Capabilities::default()).validate(&module)?;
    let (shader_stage, name) = (ShaderStage::Fragment, "with_dials");
    let (module, info) =
        process_overrides(&module, &info, Some((shader_stage, name)), &Default::default())?;

    let options = Options {
        version: Version::Embedded { version: 300, is_webgl: true },
        ..Options::default()
    };
    let pipeline = PipelineOptions { shader_stage, entry_point: name.into(), multiview: None };
    let mut glsl = String::new();
    Writer::new(&mut glsl, &module, &info, &options, &pipeline, BoundsCheckPolicies::default())?
        .write()?;
    Ok(glsl)
}
