//! The `noisebook` command, and the parts of it that other tools can use.

#![warn(clippy::missing_errors_doc)]

mod arguments;
mod bake;
mod destination;
mod device;
mod draft;
mod exit;
pub mod export;
mod input;
mod numbers;
pub mod output;
pub mod patience;
pub mod presets;
pub mod recipe;
mod render;
mod sample;
pub mod spelling;
mod texture;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

pub use texture::ramp;

/// Procedural noise for games: textures, values and shaders from one recipe.
#[derive(Debug, Parser)]
#[command(name = "noisebook", version, after_help = EXAMPLES)]
pub enum Command {
    /// Write a texture, height map, normal map, volume or flipbook
    #[group(skip)] // The flags within make a group of this name already.
    Bake {
        /// Keep running, and bake again each time a recipe file is saved. Ctrl-C stops it
        #[arg(long)]
        watch: bool,
        /// What to bake.
        #[command(flatten)]
        bake: Box<bake::Bake>,
    },
    /// Print the noise's value at one point, or at each point on standard input
    Sample(sample::Sample),
    /// Write the noise as a WGSL, GLSL, HLSL or Godot shader function
    Export(export::Export),
    /// Draw a shader of your own as a picture, an animation or a sheet of frames
    Render(render::Render),
    /// List the presets, or print one as TOML to start from
    Presets {
        /// The preset to print
        name: Option<String>,
    },
    /// List the graphics adapters, best first
    Adapters,
}

const EXAMPLES: &str = "\
A recipe describes a noise. It is a TOML file or a --preset. Flags such as --seed override it.
`noisebook COMMAND --help` lists the flags.

Examples:
  noisebook bake --preset marble --ramp marble --tile --size 512 -o marble.png
  noisebook presets terrain > world.toml
  noisebook bake world.toml --seed 7 --corners --size 513 -o world.r16
  noisebook sample world.toml --at 1.5,-2
  noisebook export world.toml --lang glsl --name world -o world.glsl
  noisebook render scene.wesl --size 1280x720 -o scene.png";

impl Command {
    /// Does the work. Results go to standard output, and messages to standard error.
    ///
    /// # Errors
    ///
    /// If the input is bad, a file cannot be read or written, or the GPU fails.
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bake { watch: false, bake } => bake.run(),
            Self::Bake { watch: true, bake } => watch::run(&bake),
            Self::Sample(sample) => sample.run(),
            Self::Export(export) => export.run(),
            Self::Render(render) => render.run(),
            Self::Presets { name: None } => output::print(&presets::list()),
            Self::Presets { name: Some(name) } => output::print(presets::find(&name)?.toml),
            Self::Adapters => device::list(),
        }
    }
}

/// Runs the process's command line. The exit code is 2 for bad input, and 1 for any other failure.
pub fn main() -> ExitCode {
    exit::tidy_on_interrupt();
    match arguments::parse(&Vec::from_iter(std::env::args_os())).map(Command::run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => exit::failed(&error),
        Err(error) => exit::unparsed(&error),
    }
}
