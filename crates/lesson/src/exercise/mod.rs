//! A checkout's exercises. docs/exercises.md describes the files, and `crates/grader` grades them.

mod catalogue;
mod grading;
mod proof;

use std::path::PathBuf;

use anyhow::Result;
use grader::Rules;
pub use grading::png_of;
use serde::Deserialize;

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

impl Exercise {
    /// The title and the stars.
    pub fn heading(&self) -> String {
        format!("{} {}", self.title, "★".repeat(self.stars))
    }

    /// Where one of its files is, from the root of the checkout.
    pub fn relative_path(&self, file: &str) -> String {
        format!("crates/sections/{}/exercises/{}/{file}", self.section, self.id)
    }

    /// The text of one of its files, such as `starter.wesl`.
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
}
