//! What comes of grading, and how long it may take.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Table;

const KEPT: &str = "This answer passed before, and that pass stands. Today's check would say:";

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

/// A verdict, and why.
#[derive(Debug, Serialize, Deserialize)]
pub struct Grade {
    /// The verdict.
    pub verdict: Verdict,
    /// What is wrong; empty if nothing is.
    pub reason: String,
    /// The answer's results, and the right ones.
    #[serde(skip)]
    pub sheet: Option<Sheet>,
}

/// Pictures of one size, in rows.
#[derive(Debug)]
pub struct Sheet {
    /// Says what they show.
    pub subject: String,
    /// The width and height of each.
    pub size: [u32; 2],
    /// How many are in a row.
    pub columns: u32,
    /// The pictures, row by row.
    pub panels: Vec<Panel>,
}

/// One picture of a [`Sheet`].
#[derive(Debug)]
pub struct Panel {
    /// A few words.
    pub label: String,
    /// Its colours.
    pub pixels: Table,
}

impl Grade {
    /// A grade with no picture.
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { verdict, reason: reason.into(), sheet: None }
    }

    /// The grade of an answer that has passed before. Stricter rules do not take that away.
    pub fn after_a_pass(self) -> Self {
        if self.verdict != Verdict::Wrong {
            return self;
        }
        Self { verdict: Verdict::Right, reason: format!("{KEPT}\n\n{}", self.reason), ..self }
    }
}

/// What the grader is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Open the device.
    Starting,
    /// Link and compile the answer.
    Compiling,
    /// Run the answer, which has compiled.
    Running,
    /// Judge what it gave. That needs only the book's own shaders.
    Judging,
}

/// For linking, compiling and running the answer, together.
const ANSWER_SECONDS: u64 = 8;

impl Stage {
    /// The time from the start of this stage. With none, the last stage's time runs on.
    pub fn limit(self) -> Option<Duration> {
        match self {
            Self::Compiling => Some(Duration::from_secs(ANSWER_SECONDS)),
            Self::Running => None,
            // The learner has no part in these.
            Self::Starting | Self::Judging => Some(Duration::from_secs(120)),
        }
    }

    /// The grade when the time ends in this stage.
    pub fn out_of_time(self) -> Grade {
        match self {
            // A slow driver may be to blame, so this is no verdict on the answer.
            Self::Compiling => Grade::new(
                Verdict::Error,
                format!(
                    "It cannot be graded: compiling it took over {ANSWER_SECONDS} seconds; look for a large array, or very long code."
                ),
            ),
            Self::Running => Grade::new(
                Verdict::Wrong,
                format!(
                    "Your shader was stopped after {ANSWER_SECONDS} seconds. Look for a loop that is too long, or for very long code."
                ),
            ),
            Self::Starting | Self::Judging => {
                Grade::new(Verdict::Error, "The graphics driver did not answer within two minutes.")
            }
        }
    }
}
