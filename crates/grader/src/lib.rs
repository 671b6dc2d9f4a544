//! Grades an answer to an exercise. docs/exercises.md describes the rules.
//!
//! Shaders do the work: they make the inputs, run the answer and measure its pictures. This crate
//! links them and judges the numbers. It does no I/O: a [`Device`] runs them, natively or in a page.

mod advice;
mod comparison;
mod device;
mod grade;
mod grader;
mod properties;
mod references;

pub use comparison::{Comparison, Mistake};
pub use device::{Device, Failure, Job, Table};
pub use grade::{Grade, Panel, Sheet, Stage, Verdict};
pub use grader::{Context, Grader, MAX_ANSWER_BYTES, TOO_LARGE};
pub use properties::{Properties, Property};
use serde::Deserialize;

/// How an exercise tells right from wrong, as its `exercise.toml` says.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// There is one right result.
    Compare(Comparison),
    /// There are many right pictures.
    Picture(Properties),
}

/// An edit that turns the solution into a wrong answer: some text, and what replaces it.
pub type Edit = [String; 2];

type Result<T, E = Failure> = std::result::Result<T, E>;
