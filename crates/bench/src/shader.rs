//! Contenders that are shader functions.

use anyhow::Result;
use lesson::Project;
use noisebook::{Export, Fractal};
use noisebook_gpu::{Channels, Gpu, Job, Kernel, Rect};
use noisebook_shaders::File;

use crate::peers;
use crate::race::Contender;
use crate::work::{SEED, WARP, Work};

/// Enough samples to a pixel that storing their sum is a small part of the time.
const SAMPLES_PER_STORE: u32 = 16;

/// A noise function in the harness.
pub struct Shader {
    pub name: String,
    kernel: Kernel,
    work: Work,
}

impl Shader {
    pub fn library(work: Work) -> Result<Self> {
        Self::compile("our shader", "library", "", work)
    }

    pub fn lesson(work: Work) -> Result<Self> {
        Self::compile("the lesson", "lesson", "", work)
    }

    /// One of the thirteen noises of section 18, from the file that draws them.
    pub fn from_gallery(kind: usize) -> Result<Self> {
        let call = format!(
            "fn contender(p: vec3f, seed: u32) -> f32 {{ let n = noise({kind}, p.xy); return n.x + n.y; }}"
        );
        let file = "../../sections/18-cost/shaders/thirteen";
        Self::compile(cost::NOISES[kind].0, file, &call, Work::PLAIN)
    }

    pub fn nothing(work: Work) -> Result<Self> {
        Self::compile("storing alone", "nothing", "", work)
    }

    pub fn export(work: Work) -> Result<Self> {
        let in_3d = work.is_3d;
        let wgsl = work.recipe()?.to_wgsl("exported", Export { in_3d, ..Export::default() })?;
        let point = if in_3d { "p" } else { "p.xy" };
        let call = format!(
            "fn call_export(p: vec3f, seed: u32) -> f32 {{ return exported_seeded({point}, seed); }}"
        );
        Self::compile("our export", "export", &(wgsl + &call), work)
    }

    /// What `enter` makes of ours, and then of each public shader for the same work.
    pub fn beside_peers<T>(work: Work, enter: impl Fn(Self) -> Result<T>) -> Result<Vec<T>> {
        let mut field = vec![enter(Self::library(work)?)?];
        for peer in peers::of(work) {
            let wgsl = peer.wgsl(&Project::find()?)?;
            field.push(enter(Self::compile(&peer.name(), "peer", &wgsl, work)?)?);
        }
        Ok(field)
    }

    fn compile(name: &str, file: &str, more: &str, work: Work) -> Result<Self> {
        let project = Project::find()?;
        let file = File::read(project.path(format!("crates/bench/shaders/{file}.wesl")))?;
        let shape = if work.fractal == Fractal::None { Fractal::Fbm } else { work.fractal };
        let choices = [
            ("NOISE", format!("{}u", work.noise as u32)),
            ("SHAPE", format!("{}u", shape as u32)),
            ("OCTAVES", format!("{}u", work.octaves)),
            ("OUTPUT", format!("{}u", work.cellular as u32)),
            ("METRIC", format!("{}u", work.metric as u32)),
            ("WARP_LEVELS", format!("{}u", work.warp_levels)),
            ("WARP", format!("{WARP:?}")),
            ("PERIOD", (work.cells() as u32).to_string()),
            ("IS_3D", work.is_3d.to_string()),
            ("TILES", work.tiles.to_string()),
        ];
        let choices = choices.map(|(name, value)| format!("const {name} = {value};\n")).concat();
        let epilogue = [more, &choices, include_str!("../shaders/harness.wesl")].concat();
        let wgsl = project.library().link(&file, &epilogue)?;
        let kernel = Gpu::shared()?.compile(&wgsl, Channels::One, &[])?;
        Ok(Self { name: name.into(), kernel, work })
    }

    /// The function by itself: one dispatch, in which each pixel sums many samples.
    pub fn alone(self) -> Result<Contender> {
        self.contender(|repeats| (1, SAMPLES_PER_STORE * repeats))
    }

    /// The function and a store for each sample, as when filling a texture for each slice.
    pub fn stored(self) -> Result<Contender> {
        let slices = self.work.slices;
        self.contender(move |repeats| (slices * repeats, 1))
    }

    /// The function's value at each pixel.
    pub fn picture(&self) -> Result<Vec<f32>> {
        let job = Job { size: self.work.size, tile_side: u32::MAX, uniform: &|_| self.uniform(1) };
        Ok(self.kernel.draw(&job)?)
    }

    /// `plan` turns repeats into a number of dispatches, and of samples to a pixel.
    fn contender(self, plan: impl Fn(u32) -> (u32, u32) + 'static) -> Result<Contender> {
        let (name, size) = (self.name.clone(), self.work.size);
        let texture = self.kernel.texture(size)?;
        let run = move |repeats| {
            let (dispatches, samples) = plan(repeats);
            let job = Job { size, tile_side: u32::MAX, uniform: &|_| self.uniform(samples) };
            for _ in 0..dispatches {
                self.kernel.dispatch(&job, Rect::whole(size), &texture)?;
            }
            Gpu::shared()?.wait()?;
            Ok(f64::from(size[0] * size[1]) * f64::from(dispatches * samples))
        };
        Ok(Contender { name, run: Box::new(run) })
    }

    /// The harness's `Work`.
    fn uniform(&self, samples_per_pixel: u32) -> [u8; 16] {
        bytemuck::cast([SEED, samples_per_pixel, (self.work.cells_per_pixel() as f32).to_bits(), 0])
    }
}
