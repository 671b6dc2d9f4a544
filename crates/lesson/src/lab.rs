use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use noisebook_gpu::{Channels, Gpu};
use noisebook_shaders::{File, probe_entry};

use crate::{Field, Image, Point, Project};

/// How many points a curve has. Every whole number is among them if the span divides 480.
const CURVE_POINTS: u32 = 481;

/// A section's access to the GPU.
///
/// Expressions are WGSL, in the scope of the section's `probes.wesl`. Like pictures, their values
/// are written to a storage texture and read back.
pub struct Lab {
    project: Project,
    section: String,
    /// Each scene as WGSL, by its name. Most are drawn in several panels.
    linked: Mutex<HashMap<String, String>>,
}

impl Lab {
    /// The lab of the section whose folder is called `section`.
    pub fn new(project: &Project, section: &str) -> Self {
        Self { project: project.clone(), section: section.into(), linked: Mutex::default() }
    }

    /// Draws the scene `name.wesl`, with values for some of its `override` constants.
    pub fn scene(
        &self,
        name: &str,
        size: [u32; 2],
        time: f32,
        settings: &[(&str, f64)],
    ) -> Result<Image> {
        let wgsl = self.linked_scene(name)?;
        let pixels = run(&wgsl, size, time, settings).with_context(|| format!("in {name}.wesl"))?;
        Ok(Image { size, pixels })
    }

    /// A `vec4f` expression of `n: i32`, for each n from 0 up to `count`.
    pub fn list(&self, expression: &str, count: u32) -> Result<Vec<[f64; 4]>> {
        const ROW: u32 = 1024;
        let body = format!("let n = cell.y * {ROW} + cell.x; return {expression};");
        let values = self.evaluate(&body, [count.min(ROW), count.div_ceil(ROW)])?;
        Ok(values.iter().take(count as usize).map(|value| value.map(f64::from)).collect())
    }

    /// A `vec2f` expression of `n: i32`, for each n from 0 up to `count`.
    pub fn points(&self, expression: &str, count: u32) -> Result<Vec<Point>> {
        let values = self.list(&format!("vec4f({expression}, 0.0, 0.0)"), count)?;
        Ok(values.into_iter().map(|[x, y, ..]| (x, y)).collect())
    }

    /// The graph of an `f32` expression of `x`, from one end of the span to the other.
    pub fn curve(&self, expression: &str, span: Range<f64>) -> Result<Vec<Point>> {
        let Range { start, end } = span;
        let body = format!(
            "let x = {start:?} + f32(cell.x) * ({end:?} - ({start:?})) / {}.0;
             return vec4f(x, {expression}, 0.0, 0.0);",
            CURVE_POINTS - 1
        );
        let values = self.evaluate(&body, [CURVE_POINTS, 1])?;
        Ok(values.into_iter().map(|[x, y, ..]| (x.into(), y.into())).collect())
    }

    /// An `f32` expression of `q: vec2f`, at the centres of `side` × `side` pixels. They cover the
    /// square in which both of q's coordinates are in `span`.
    pub fn field(&self, expression: &str, span: Range<f64>, side: u32) -> Result<Field> {
        let (start, step) = (span.start, (span.end - span.start) / f64::from(side));
        let q = format!("let q = {start:?} + (vec2f(cell) + 0.5) * {step:?};");
        self.first_channel(&format!("{q} return vec4f(f32({expression}));"), [side, side])
    }

    /// An `f32` expression of `cell: vec2i`, for each cell from (0, 0) up to `size`.
    pub fn cells(&self, expression: &str, size: [u32; 2]) -> Result<Field> {
        self.first_channel(&format!("return vec4f(f32({expression}));"), size)
    }

    fn first_channel(&self, body: &str, size: [u32; 2]) -> Result<Field> {
        let values = self.evaluate(body, size)?.into_iter().map(|[value, ..]| value).collect();
        Ok(Field::new(size[0] as usize, values))
    }

    /// Runs `body`, a function of `cell: vec2i` that returns a `vec4f`, for each cell.
    pub(crate) fn evaluate(&self, body: &str, size: [u32; 2]) -> Result<Vec<[f32; 4]>> {
        let wgsl = self.project.library().link(&self.file("probes")?, &probe_entry(body))?;
        run(&wgsl, size, 0.0, &[]).with_context(|| format!("in `{body}`"))
    }

    fn linked_scene(&self, name: &str) -> Result<String> {
        let linked = || self.linked.lock().expect("nothing panics while it holds the lock");
        if let Some(wgsl) = linked().get(name) {
            return Ok(wgsl.clone());
        }
        let wgsl = self.project.library().link_scene(&self.file(name)?)?;
        linked().insert(name.into(), wgsl.clone());
        Ok(wgsl)
    }

    fn file(&self, name: &str) -> Result<File> {
        self.project.section_shader(&self.section, name)
    }
}

fn run(wgsl: &str, size: [u32; 2], time: f32, settings: &[(&str, f64)]) -> Result<Vec<[f32; 4]>> {
    let kernel = Gpu::shared()?.compile(wgsl, Channels::Four, settings)?;
    let frame = kernel.draw_scene(size, time)?;
    if let Some((value, [column, row])) = frame.first_non_finite() {
        bail!("got {value} at column {column}, row {row}");
    }
    Ok(frame.pixels().to_vec())
}
