//! `noisebook render`: a scene as a picture, an animation, or a sheet or an array of frames.

mod animation;
mod frames;
mod overrides;
mod scene;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::draft::{self, Draft};
use crate::numbers::Sides;
use crate::output;
use crate::texture::{Format, Layout, Options};
use frames::{CHANNELS, Frames};
use scene::Scene;

/// The encoder takes an animation's frames only whole, so this bounds the memory.
const MAX_PIXELS: u64 = 4096 * 4096;
const MAX_FRAMES: i64 = 10_000;
const DEFAULT_FPS: f64 = 30.0;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Render {
    /// A shader with `fn shade(frag: vec2f) -> vec4f`. It may import the book's modules
    #[arg(value_name = "SCENE.{wgsl,wesl}")]
    scene: PathBuf,
    /// In pixels, at most 4096x4096 in all. One number makes a square
    #[arg(long, value_name = "W[xH]")]
    size: Sides<1, 2>,
    /// The scene's `time` in the first frame, in seconds
    #[arg(long, value_name = "T", default_value_t = 0.0, allow_hyphen_values = true)]
    time: f32,
    /// Draw this many frames, up to 10000: an animation in a .png, a sheet in an .exr, and an array in an .npy
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_FRAMES))]
    frames: Option<u32>,
    /// Frames a second, from 0.1 to 240 [default: 30]
    #[arg(long, value_name = "F", requires = "frames", allow_hyphen_values = true)]
    fps: Option<f64>,
    /// Lay the frames out as a sheet, with these columns and rows [default for an .exr: the squarest that they fill]
    #[arg(long, value_name = "CxR", requires = "frames", allow_hyphen_values = true)]
    grid: Option<Sides<2, 2>>,
    /// Bits for each channel of a PNG [default: 8]
    #[arg(value_name = "8|16", hide_possible_values = true)]
    #[arg(long, value_parser = PossibleValuesParser::new(["8", "16"]).try_map(|bits| bits.parse::<u8>()))]
    bits: Option<u8>,
    /// Give a value to one of the scene's `override` constants. Repeat the flag for each
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// The file to write: a .png, or an .exr or .npy of floats that are not clamped
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

const EXAMPLES: &str = "\
A scene:
  import noisebook::common::canvas::{centred, time};
  import noisebook::noise::simplex::simplex_3d;

  override scale: f32 = 3.0;

  fn shade(frag: vec2f) -> vec4f {
      let n = simplex_3d(vec3f(scale * centred(frag), time), 7u);
      return vec4f(vec3f(0.5 + 0.5 * n), 1.0);
  }

Examples:
  noisebook render scene.wesl --size 1920x1080 --time 2.5 -o still.png
  noisebook render scene.wesl --size 480x270 --frames 60 --fps 30 -o moving.png
  noisebook render scene.wesl --size 256 --set scale=8 --bits 16 -o fine.png
  noisebook render scene.wesl --size 64 --frames 8 --grid 4x2 -o sheet.exr";

impl Render {
    pub fn run(self) -> Result<()> {
        let format = self.format()?;
        self.check(format)?;
        let is_animated = format == Format::Png && self.grid.is_none() && self.frames > Some(1);
        let layout = (!is_animated).then(|| self.layout(format)).transpose()?;
        let scene = Scene::compile(&self.scene, self.time, self.set.clone())?;
        let (size, count) = (self.size.across_and_down(), self.frames.unwrap_or(1));
        let mut frames = Frames::new(scene, size, count, self.time, self.fps());
        let draft = Draft::write(&self.output, |out| match &layout {
            Some(layout) => {
                layout.header(format, CHANNELS, self.bits()).write(out, &mut frames.bands(layout))
            }
            None => animation::write(out, &mut frames, self.bits()),
        })?;
        frames.finish();
        if let Some(sheet) = layout.filter(|layout| layout.is_sheet() && count > 1) {
            output::print(&sheet.describe_slices())?;
        }
        draft::publish(&[draft])
    }

    fn format(&self) -> Result<Format> {
        let extension = self.output.extension().unwrap_or_default().to_string_lossy();
        match Format::with_extension(&extension) {
            Some(format @ (Format::Png | Format::Exr | Format::Npy)) => Ok(format),
            _ if extension.eq_ignore_ascii_case("apng") => {
                ensure!(self.grid.is_none(), "--grid makes a still picture; use a .png, not .apng");
                Ok(Format::Png)
            }
            _ => bail!(
                "-o is {}, but a render must be a .png, .apng, .exr or .npy file",
                self.output.display()
            ),
        }
    }

    fn check(&self, format: Format) -> Result<()> {
        let [width, height] = self.size.across_and_down();
        ensure!(
            u64::from(width) * u64::from(height) <= MAX_PIXELS,
            "--size is {width}x{height}, but a render may have at most as many pixels as 4096x4096"
        );
        ensure!(self.time.is_finite(), "--time must be a finite number of seconds");
        ensure!((0.1..=240.0).contains(&self.fps()), "--fps must be from 0.1 to 240");
        ensure!(
            self.bits.is_none() || format == Format::Png,
            "--bits has no effect on .exr and .npy, which hold 32-bit floats; use a .png"
        );
        Ok(())
    }

    fn fps(&self) -> f64 {
        self.fps.unwrap_or(DEFAULT_FPS)
    }

    fn bits(&self) -> u8 {
        self.bits.unwrap_or(8)
    }

    /// Frames lie where those of a baked flipbook would.
    fn layout(&self, format: Format) -> Result<Layout> {
        Layout::new(&Options {
            format,
            size: Sides(self.size.0.clone()),
            frames: self.frames,
            grid: self.grid.clone(),
            corners: false,
            flip_y: false,
            range: None,
            bits: None,
            normal: None,
            height: None,
            ramp: None,
            sphere: None,
            radius: None,
        })
    }
}
