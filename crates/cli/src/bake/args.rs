//! The flags of `bake`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use noisebook::MAX_SIDE;

use crate::input::format_of;
use crate::numbers::Sides;
use crate::ramp::Ramp;
use crate::recipe::RecipeArgs;
use crate::texture::{Convention, Options, Projection, Range};

#[derive(Clone, Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Bake {
    /// In pixels, at most 65536 a side. One number makes a square, and three a volume
    #[arg(long, value_name = "W[xH[xD]]", allow_hyphen_values = true)]
    size: Sides<1, 3>,
    /// The file to write: .png, .r16 (or .raw), .exr, .ktx2 or .npy. {map} in it stands for each map's name
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: PathBuf,
    /// Work on the CPU, and open no graphics adapter
    #[arg(long)]
    pub(super) cpu: bool,
    /// The maps to write, a file for each: height, normal, slope, ao, flow, colour, or a material in the recipe's look
    #[arg(long, value_name = "MAP[,MAP]", value_delimiter = ',', conflicts_with = "pack")]
    pub(super) map: Vec<String>,
    /// The values that become black and white; auto is the typical range [default: the look's, or the recipe's bounds]
    #[arg(long, value_name = "LO,HI|auto", allow_hyphen_values = true)]
    range: Option<Range>,
    /// Bits for each channel of a PNG or a KTX2. In a KTX2, 16 is half floats and 32 is raw floats [default: 16 for grey, 8 otherwise]
    #[arg(value_name = "8|16|32", hide_possible_values = true)]
    #[arg(long, value_parser = PossibleValuesParser::new(["8", "16", "32"]).try_map(|bits| bits.parse::<u8>()))]
    bits: Option<u8>,
    /// Write a normal map: gl for Unity, Godot and Bevy, dx for Unreal. With --map or --pack, it says which way green points
    #[arg(long, value_name = "gl|dx", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["gl", "dx"]).map(convention))]
    normal: Option<Convention>,
    /// For normals, slopes, AO and flow: the height from black to white, in widths of a cell [default: the look's, or a quarter of a cell's shorter side]
    #[arg(long, value_name = "H", allow_negative_numbers = true)]
    height: Option<f32>,
    /// Colour the picture with a preset's name, or CSS colours such as "navy, gold 70%, white"
    #[arg(long, value_name = "COLOURS")]
    ramp: Option<Ramp>,
    /// Fill up to four channels. Each name is a map of the recipe, a preset or a file; recipe flags apply to all
    #[arg(long, value_name = "R,G[,B[,A]]", value_delimiter = ',')]
    pub(super) pack: Vec<String>,
    /// Write the surface of a sphere: equirect is one picture of 2:1, and cube is six square faces
    #[arg(long, value_name = "equirect|cube", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["equirect", "cube"]).map(projection))]
    sphere: Option<Projection>,
    /// The sphere's radius [default: half of --cells]
    #[arg(long, value_name = "CELLS", allow_negative_numbers = true)]
    radius: Option<f64>,
    /// The columns and rows for slices, frames or faces [default: the squarest that they fill; in an .r16, one after another]
    #[arg(long, value_name = "CxR", allow_hyphen_values = true)]
    grid: Option<Sides<2, 2>>,
    /// Write a flipbook of the noise as a loop. A third number in --cells is its length: the noise changes once for each 2 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=i64::from(MAX_SIDE)))]
    pub(super) frames: Option<u32>,
    /// Sample at pixel corners, so that neighbouring terrains share an edge
    #[arg(long, conflicts_with = "frames")]
    corners: bool,
    /// Flip the picture, or each slice, vertically
    #[arg(long)]
    flip_y: bool,
    #[command(flatten)]
    pub(super) recipe: RecipeArgs,
}

const EXAMPLES: &str = "\
Examples:
  noisebook bake --fractal fbm --tile --range auto --size 512 -o noise.png
  noisebook bake --preset terrain --ramp terrain --size 1024 -o map.png
  noisebook bake --preset terrain --corners --size 513 -o height.r16
  noisebook bake --preset cobbles --tile --normal gl --size 512 -o normal.png
  noisebook bake --preset cobbles --tile --map colour,normal,ao --size 256 -o 'stone_{map}.png'
  noisebook bake --preset terrain --sphere equirect --map colour --size 512x256 -o globe.png
  noisebook bake --preset clouds --tile --size 64x64x64 -o volume.png
  noisebook bake --preset caustics --tile --frames 16 --size 128 -o flipbook.png
  noisebook bake --pack clouds,cracks,marble --tile --size 256 -o masks.png";

impl Bake {
    /// What the flags say about the texture.
    pub(crate) fn options(&self) -> Result<Options> {
        let format = format_of(&self.output).with_context(|| {
            format!(
                "-o is {}, but must end in .png, .r16, .raw, .exr, .ktx2 or .npy",
                self.output.display()
            )
        })?;
        let Self { range, bits, normal, height, frames, corners, flip_y, sphere, radius, .. } =
            *self;
        let (size, grid, ramp) = (self.size.clone(), self.grid.clone(), self.ramp.clone());
        Ok(Options {
            format,
            size,
            frames,
            grid,
            corners,
            flip_y,
            range,
            bits,
            normal,
            height,
            ramp,
            sphere,
            radius,
        })
    }
}

fn convention(name: String) -> Convention {
    if name.eq_ignore_ascii_case("gl") { Convention::Gl } else { Convention::Dx }
}

fn projection(name: String) -> Projection {
    if name.eq_ignore_ascii_case("cube") { Projection::Cube } else { Projection::Equirect }
}
