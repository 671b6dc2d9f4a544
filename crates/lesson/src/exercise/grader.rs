//! Compiles an answer in its harness, runs it, and hands its results to the rules.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use image::RgbaImage;
use noisebook_gpu::{Channels, Gpu};
use noisebook_shaders::File;
use serde::{Deserialize, Serialize};

use super::{Exercise, Rules, advice};
use crate::image::encode;

/// The modules that an answer may import.
const OPEN_MODULES: [&str; 3] =
    ["noisebook::common::", "noisebook::lessons::", "noisebook::noise::"];

/// Whether an answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It meets the task.
    Right,
    /// It does not, or does not compile, or never ends.
    Wrong,
    /// There is no file.
    Missing,
    /// It could not be graded.
    Error,
}

/// What the grader is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Run the answer, which has compiled.
    Running,
    /// Judge what it gave. That needs only the book's own shaders.
    Judging,
}

/// A verdict, and why.
#[derive(Debug, Serialize, Deserialize)]
pub struct Grade {
    /// The verdict.
    pub verdict: Verdict,
    /// What is wrong; empty if nothing is.
    pub reason: String,
    /// Says what the picture shows, if there is one.
    pub picture_shows: Option<String>,
    #[serde(skip)]
    picture: Option<RgbaImage>,
}

impl Grade {
    /// A grade with no picture.
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { verdict, reason: reason.into(), picture_shows: None, picture: None }
    }

    pub(super) fn showing(self, subject: &str, picture: RgbaImage) -> Self {
        Self { picture_shows: Some(subject.into()), picture: Some(picture), ..self }
    }

    /// The picture as a PNG file, if there is one.
    pub fn png(&self) -> Result<Option<Vec<u8>>> {
        self.picture.as_ref().map(encode).transpose()
    }
}

impl Exercise {
    /// Grades `text`, which errors place in the file `path`.
    ///
    /// A shader may never end, and cannot be cancelled. So `announce` is told of each stage, for
    /// whoever is timing this process.
    pub fn grade(&self, path: &Path, text: &str, announce: impl Fn(Stage)) -> Result<Grade> {
        let gpu = Gpu::shared()?;
        let compiled = self.link(&File::new(path, text)).and_then(|wgsl| {
            gpu.compile(&wgsl, Channels::Four, &[]).map_err(|error| error.to_string())
        });
        let answer = match compiled {
            Ok(kernel) => kernel,
            Err(reason) => return Ok(Grade::new(Verdict::Wrong, reason.trim_end())),
        };

        announce(Stage::Running);
        let start = Instant::now();
        let found = match &self.rules {
            Rules::Compare(comparison) => comparison.results(&answer)?,
            Rules::Picture(properties) => properties.frames(&answer)?,
        };
        announce(Stage::Judging);
        match &self.rules {
            Rules::Compare(comparison) => comparison.grade(self, &found, start.elapsed()),
            Rules::Picture(properties) => properties.grade(self, found),
        }
    }

    /// The answer in its harness, or what to tell its author.
    fn link(&self, answer: &File) -> Result<String, String> {
        let library = self.library();
        let linked = match &self.rules {
            Rules::Compare(comparison) => library.link(answer, &comparison.harness()),
            Rules::Picture(_) => library.link_scene(answer),
        };
        // If the answer is sound by itself, then it is the harness that does not fit.
        let wgsl = linked.map_err(|_| match library.link(answer, "") {
            Err(error) => {
                // The error may be in the kit itself, and is worth telling without its advice.
                let mut kit = self.project.kit().unwrap_or_default();
                kit.retain(|path| self.refusal(path).is_none());
                let advice = advice::on(answer.text(), &kit);
                format!("It does not compile.\n\n{}\n{advice}", error.to_string().trim_end())
            }
            Ok(_) => self.demand(),
        })?;

        for item in library.items_used_by(answer).map_err(|error| error.to_string())? {
            if !OPEN_MODULES.iter().any(|module| item.starts_with(module)) {
                return Err(format!(
                    "It uses `{item}`. An answer is one file, and imports only from the book's shared modules."
                ));
            }
            if let Some(refusal) = self.refusal(&item) {
                return Err(refusal);
            }
        }
        Ok(wgsl)
    }

    /// What to say of an answer that does not fit the harness.
    pub(super) fn demand(&self) -> String {
        let wanted = match &self.rules {
            Rules::Compare(comparison) => comparison.signatures(),
            Rules::Picture(_) => vec!["fn shade(frag: vec2f) -> vec4f".into()],
        };
        format!(
            "Your file must declare, with these names and types:\n    {}",
            wanted.join("\n    ")
        )
    }

    /// What to say of an answer that uses the item at `path`, if it may not.
    pub(super) fn refusal(&self, path: &str) -> Option<String> {
        matches!(&self.rules, Rules::Compare(comparison) if comparison.forbids(path))
            .then(|| format!("It uses the book's own `{path}`. Write that part yourself."))
    }
}
