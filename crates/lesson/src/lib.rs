//! What a section of the book is made of: figures, checks of its numbers, and exercises.
//!
//! A section is a folder under `crates/sections`. Its `shaders` folder holds a scene for each
//! picture, and `probes.wesl`, in whose scope the expressions of checks and plots are evaluated.
//! Its `exercises` folder holds a folder for each [`Exercise`].

mod check;
mod exercise;
mod field;
mod figure;
mod image;
mod lab;
mod panel;
mod plot;
mod project;
mod report;
mod section;
mod snapshot;

pub use anyhow::Result;
pub use check::{Check, bits, integer, measured, number};
pub use exercise::{Exercise, png_of};
pub use field::Field;
pub use figure::{Figure, Picture, Shot, film, panels, picture, plot};
pub use grader::{Grade, Stage, Verdict};
pub use image::Image;
pub use lab::Lab;
pub use panel::{Panel, computed, scene};
pub use plot::{Anchor, Ink, Plot, Point, Sheet};
pub use project::Project;
pub use report::Report;
pub use section::Section;
pub use snapshot::Mode;
