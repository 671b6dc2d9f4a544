//! One of the book's own scenes, ready to draw with WebGPU or with WebGL 2.

use std::fmt::Write;

use anyhow::{Result, ensure};
use noisebook_shaders::{Error, File, Library};

use crate::{Dial, dials, glsl};

pub(crate) const VIEW: &str = include_str!("shaders/view.wesl");

/// As many as `page_View` has room for.
const MOST_DIALS: usize = 16;

/// A scene that is linked when the book is built. Its loops are trusted to end.
pub struct Scene {
    /// A vertex and a fragment shader, for WebGPU.
    pub wgsl: String,
    /// A fragment shader for WebGL 2, which reads the dials from its uniform, in their order.
    pub glsl: String,
    /// Its dials, in the order of the file.
    pub dials: Vec<Dial>,
    /// The names of its own overrides that it reads, and that are not dials.
    pub other_overrides: Vec<String>,
    /// Whether it reads `time`.
    pub animated: bool,
}

impl Scene {
    /// Links and translates `file`.
    pub fn link(library: &Library, file: &File) -> Result<Self> {
        let shader =
            library.link_guarded(file, &[VIEW, include_str!("shaders/canvas.wesl")].concat())?;
        let dials = dials::of(file, &shader)?;
        ensure!(dials.len() <= MOST_DIALS, "a scene may have {MOST_DIALS} overrides at most");
        let mut other_overrides = file.names()?;
        other_overrides.retain(|name| {
            shader.overrides().iter().any(|it| it.name == *name && it.is_used)
                && dials.iter().all(|it| it.name != *name)
        });
        let lines = shader.unguarded_wgsl().lines().map(str::trim_start);
        let code = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
        let wgsl = Vec::from_iter(code).join("\n");
        Ok(Self {
            glsl: with_uniform_dials(&wgsl, &dials)?,
            other_overrides,
            animated: reads_time(library, file)?,
            wgsl,
            dials,
        })
    }
}

pub(crate) fn reads_time(library: &Library, file: &File) -> Result<bool, Error> {
    Ok(library.items_used_by(file)?.iter().any(|path| path == "noisebook::common::canvas::time"))
}

/// GLSL has no `override`, so the dials become variables that are set from the uniform.
fn with_uniform_dials(wgsl: &str, dials: &[Dial]) -> Result<String> {
    let mut varied = wgsl.to_owned();
    for (name, span) in File::new("linked.wgsl", wgsl).spans()?.into_iter().rev() {
        if let Some(Dial { kind, .. }) = dials.iter().find(|dial| dial.name == name) {
            varied.replace_range(span, &format!("var<private> {name}: {kind};"));
        }
    }
    varied += "\n@fragment fn with_dials(@builtin(position) at: vec4f) -> @location(0) vec4f {";
    for (index, Dial { name, kind, .. }) in dials.iter().enumerate() {
        write!(varied, "{name} = {kind}(page_view.dials[{index}].x);")?;
    }
    glsl::translate(&(varied + "return page_pixel(at.xy); }"), "with_dials", &Default::default())
}
