//! The pages whose Rust snippets run as doctests. `snippets.rs` fails if one is missing here.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/library.md")]
mod library {}

#[doc = include_str!("../crates/noisebook/README.md")]
mod noisebook_readme {}

#[doc = include_str!("../shaders/README.md")]
mod shaders_readme {}
