//! Seeded procedural noise that tiles exactly, with the same values on the GPU and the CPU.
//!
//! The noise is written once, as shader code. The CPU sampler is generated from that code.
//!
//! ```
//! use noisebook::{Fractal, Noise, Recipe};
//!
//! let hills = Recipe::builder().noise(Noise::Simplex).fractal(Fractal::Fbm).seed(7).cells(4.0).build()?;
//!
//! // A 64×64 picture of four cells by four, and the point at the centre of its first pixel.
//! let heights = hills.bake([64, 64])?;
//! assert!((heights[0] - hills.sample([0.03125, 0.03125])).abs() < 1e-4);
//!
//! // The same noise for your own shader, as `hills(p)`.
//! assert!(hills.to_wgsl("hills", noisebook::Export::default())?.contains("fn hills(p: vec2f) -> f32"));
//! # Ok::<(), noisebook::Error>(())
//! ```
//!
//! Where other libraries take a frequency, a recipe takes a number of [cells](RecipeBuilder::cells).
//!
//! With the feature `gpu`, [`Recipe::bake`] gives large jobs to a GPU, and `Baker` bakes into your
//! own textures. Without it, wgpu is not a dependency.

#![warn(unnameable_types, clippy::missing_errors_doc)]

mod bake;
mod cpu;
mod distribution;
mod error;
mod export;
mod flat;
#[rustfmt::skip]
#[allow(unused, clippy::all, reason = "`cargo xtask codegen` writes it")]
mod generated;
#[cfg(feature = "gpu")]
mod gpu;
mod grid;
mod placement;
mod plan;
mod recipe;
mod settings;
mod shader;

pub use error::Error;
pub use export::{Export, function_names, functions_to_shader};
#[cfg(feature = "gpu")]
pub use gpu::Baker;
pub use grid::{Grid, MAX_SIDE};
#[cfg(feature = "gpu")]
pub use noisebook_gpu::{Error as GpuError, wgpu};
pub use noisebook_printer::Language;
pub use recipe::Recipe;
pub use settings::{Axes, Cellular, Combine, Curve, Fractal, Metric, Noise, Pattern, Profile};
pub use settings::{Kind, Limits, Need, Place, RecipeBuilder, SETTINGS, Setting, Tile, Value};
