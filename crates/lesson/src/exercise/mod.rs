//! Exercises, and their grader. docs/exercises.md describes the files.
//!
//! Shaders do the work: they make the inputs, run the answer and measure its pictures. What is left
//! for the host is to compare numbers with the exercise's table.

mod advice;
mod catalogue;
mod comparison;
mod grader;
mod proof;
mod properties;
mod worksheet;

use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use grader::{Grade, Stage, Verdict};
use noisebook_shaders::{File, Library};
use serde::Deserialize;
pub use worksheet::items_for_page;

use crate::Project;

/// One exercise, as its `exercise.toml` describes it.
#[derive(Deserialize)]
pub struct Exercise {
    /// Its folder's name, which never changes.
    #[serde(skip)]
    pub id: String,
    /// The name of its section.
    #[serde(skip)]
    pub section: String,
    #[serde(skip)]
    project: Project,
    /// A few words.
    pub title: String,
    /// How hard it is, from 1 to 3.
    pub stars: usize,
    /// What to do, in Markdown that also reads well in a terminal.
    pub task: String,
    /// A figure for the book to show after the task.
    #[serde(default)]
    pub figure: String,
    /// From a nudge to nearly the answer.
    pub hints: Vec<String>,
    /// Why the solution is right.
    pub explanation: String,
    #[serde(flatten)]
    rules: Rules,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Rules {
    Compare(comparison::Comparison),
    Picture(properties::Properties),
}

/// An edit that turns the solution into a wrong answer: some text, and what replaces it.
type Edit = [String; 2];

/// The pixels of one drawing, from the top row down.
type Table = Vec<[f32; 4]>;

impl Exercise {
    /// The title and the stars.
    pub fn heading(&self) -> String {
        format!("{} {}", self.title, "★".repeat(self.stars))
    }

    /// Where one of its files is, from the root of the checkout.
    pub fn relative_path(&self, file: &str) -> String {
        format!("crates/sections/{}/exercises/{}/{file}", self.section, self.id)
    }

    /// The text of one of its files: `starter.wesl` or `solution.wesl`.
    pub fn text(&self, file: &str) -> Result<String> {
        self.project.read(self.relative_path(file))
    }

    /// The values, worked out by other means, that its solution is tested to give.
    pub fn known_values(&self) -> Vec<f64> {
        match &self.rules {
            Rules::Compare(comparison) => comparison.known.values().copied().collect(),
            Rules::Picture(_) => Vec::new(),
        }
    }

    fn path(&self, file: &str) -> PathBuf {
        self.project.path(self.relative_path(file))
    }

    fn library(&self) -> Library {
        self.project.library()
    }

    fn solution(&self) -> Result<File> {
        self.project.shader(self.relative_path("solution.wesl"))
    }

    fn edited_solution(&self, [right, wrong]: &Edit) -> Result<String> {
        let solution = self.text("solution.wesl")?;
        ensure!(solution.contains(right), "the solution of {} has no `{right}`", self.id);
        Ok(solution.replace(right, wrong))
    }
}
