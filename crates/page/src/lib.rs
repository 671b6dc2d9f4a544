//! The Rust that the book's pages run, as WebAssembly. It does no I/O.
//!
//! The book's build uses the same code to prepare its own scenes, so reading needs none of it.

pub mod archive;
#[cfg(target_family = "wasm")]
mod bindings;
mod dials;
mod edit;
mod fragment;
mod glsl;
mod scene;

pub use dials::Dial;
pub use edit::{Edit, Editing};
pub use fragment::compute_as_fragment;
pub use scene::Scene;
