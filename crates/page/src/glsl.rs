//! Translates a fragment shader for WebGL 2.

use anyhow::Result;
use naga::ShaderStage;
use naga::back::glsl::{Options, PipelineOptions, Version, Writer};
use naga::back::pipeline_constants::process_overrides;
use naga::proc::BoundsCheckPolicies;
use naga::valid::{Capabilities, ValidationFlags, Validator};

/// Values for some of a shader's overrides.
pub type Constants = naga::back::PipelineConstants;

pub fn translate(wgsl: &str, entry_point: &str, constants: &Constants) -> Result<String> {
    let shader_stage = ShaderStage::Fragment;
    let module = naga::front::wgsl::parse_str(wgsl)?;
    // The linker has validated it.
    let info =
        Validator::new(ValidationFlags::empty(), Capabilities::default()).validate(&module)?;
    let (module, info) =
        process_overrides(&module, &info, Some((shader_stage, entry_point)), constants)?;

    let version = Version::Embedded { version: 300, is_webgl: true };
    let options = Options { version, ..Options::default() };
    let pipeline =
        PipelineOptions { shader_stage, entry_point: entry_point.into(), multiview: None };
    let mut glsl = String::new();
    Writer::new(&mut glsl, &module, &info, &options, &pipeline, BoundsCheckPolicies::default())?
        .write()?;
    Ok(glsl)
}
