//! Shows that an exercise passes right answers, and fails wrong ones for the right reasons.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use grader::{Comparison, Edit, Rules, Verdict};
use noisebook_gpu::{Channels, Gpu};
use noisebook_shaders::{File, probe_entry};
use rayon::prelude::*;

use super::{Exercise, grading};

/// Begins the line on which a wrong answer quotes the rule that must refuse it.
const TOLD: &str = "// It is told: ";

/// An answer's name, its text, and what it must be told if it is wrong.
type Answer<'a> = (String, String, Option<&'a str>);

impl Exercise {
    /// Grades the solution, the starter, an empty file, a constant and each recorded mistake; and
    /// the answers in `right` and `wrong`, of which an open-ended exercise must have two each.
    pub fn prove(&self) -> Result<()> {
        self.prove_each().with_context(|| format!("in the exercise {}", self.id))
    }

    /// The part of [`prove`](Self::prove) that tests the known values and the right answers.
    pub fn prove_right_answers(&self) -> Result<()> {
        let prove = || {
            if let Rules::Compare(comparison) = &self.rules {
                self.prove_known(comparison)?;
            }
            self.prove_verdicts(&self.right_answers()?)
        };
        prove().with_context(|| format!("in the exercise {}", self.id))
    }

    fn prove_each(&self) -> Result<()> {
        ensure!(
            (1..=3).contains(&self.stars) && self.hints.len() >= 2,
            "it needs 1 to 3 stars, and two hints or more"
        );
        let (constant, mistakes): (String, Vec<(&Edit, &str)>) = match &self.rules {
            Rules::Compare(comparison) => {
                self.prove_known(comparison)?;
                for name in &comparison.without {
                    ensure!(
                        self.task.contains(&format!("`{name}`")),
                        "its task must say that `{name}` is barred"
                    );
                }
                (
                    comparison.constant_answer(),
                    comparison.mistakes.iter().map(|m| (&m.edit, m.message.trim())).collect(),
                )
            }
            Rules::Picture(picture) => (
                "fn shade(frag: vec2f) -> vec4f { return vec4f(0.5, 0.5, 0.5, 1.0); }".into(),
                picture
                    .properties
                    .iter()
                    .map(|property| (&property.edit, property.message.trim()))
                    .collect(),
            ),
        };
        let messages: HashSet<_> = mistakes.iter().map(|(_, message)| message).collect();
        ensure!(
            !mistakes.is_empty() && messages.len() == mistakes.len(),
            "it needs mistakes, each with its own message"
        );

        let mut answers = vec![
            ("the starter".into(), self.text("starter.wesl")?, Some("")),
            ("an empty file".into(), String::new(), Some("must declare")),
            ("a constant".into(), constant, Some("")),
        ];
        let (right, wrong) = (self.answers_in("right")?, self.answers_in("wrong")?);
        ensure!(
            matches!(self.rules, Rules::Compare(_)) || right.len().min(wrong.len()) >= 2,
            "it needs two answers or more in each of the folders `right` and `wrong`"
        );
        answers.extend(self.right_answers()?);
        for (name, text) in &wrong {
            let told = text.lines().find_map(|line| line.strip_prefix(TOLD));
            let told = told.with_context(|| {
                format!(
                    "{name} needs a line `{TOLD}…`, with words from the message that refuses it"
                )
            })?;
            answers.push((name.clone(), text.clone(), Some(told)));
        }
        let grader = self.grader()?;
        for (edit, message) in mistakes {
            answers.push((
                format!("the mistake {edit:?}"),
                grader.edited_solution(edit)?.text().to_owned(),
                Some(message),
            ));
        }
        self.prove_verdicts(&answers)
    }

    fn right_answers(&self) -> Result<Vec<Answer<'static>>> {
        let solution = ("the solution".to_owned(), self.text("solution.wesl")?);
        let all = [solution].into_iter().chain(self.answers_in("right")?);
        Ok(all.map(|(name, text)| (name, text, None)).collect())
    }

    fn prove_verdicts(&self, answers: &[Answer]) -> Result<()> {
        let grader = self.grader()?;
        let faults = answers.par_iter().map(|(name, text, message)| {
            let grade = grading::run(&grader, &File::new(self.path("answer.wesl"), text), |_| {})?;
            let sound = match message {
                None => grade.verdict == Verdict::Right,
                // Only the empty file may fail before it runs.
                Some(message) => {
                    let ran = !["does not compile", "must declare"]
                        .iter()
                        .any(|words| grade.reason.contains(words));
                    grade.verdict == Verdict::Wrong
                        && grade.reason.contains(message)
                        && (ran || text.is_empty())
                }
            };
            Ok(if sound {
                String::new()
            } else {
                format!("\n{name} is graded {:?}: {}\n", grade.verdict, grade.reason)
            })
        });
        let faults: String = faults.collect::<Result<_>>()?;
        ensure!(faults.is_empty(), "{faults}");
        Ok(())
    }

    /// The name and the text of each file in one of its folders, which need not exist.
    fn answers_in(&self, folder: &str) -> Result<Vec<(String, String)>> {
        let mut answers = Vec::new();
        for entry in fs::read_dir(self.path(folder)).into_iter().flatten() {
            let name = format!("{folder}/{}", entry?.file_name().to_string_lossy());
            if name.ends_with(".wesl") {
                answers.push((name.clone(), self.text(&name)?));
            }
        }
        answers.sort();
        Ok(answers)
    }

    /// The solution is the grader's reference, so it is held to values that were found without it.
    fn prove_known(&self, comparison: &Comparison) -> Result<()> {
        ensure!(!comparison.known.is_empty(), "it needs a known value");
        let mut body = String::from("noisebook::common::canvas::res = vec2f(256.0);\n");
        for (pixel, expression) in comparison.known.keys().enumerate() {
            writeln!(body, "if cell.x == {pixel} {{ return vec4f(f32({expression})); }}")?;
        }
        let solution = self.project.shader(self.relative_path("solution.wesl"))?;
        let wgsl =
            self.project.library().link(&solution, &probe_entry(&(body + "return vec4f();")))?;
        let kernel = Gpu::shared()?.compile(&wgsl, Channels::Four, &[])?;
        let frame = kernel.draw_scene([comparison.known.len() as u32, 1], 0.0)?;
        for ((expression, known), &[found, ..]) in comparison.known.iter().zip(frame.pixels()) {
            ensure!(
                (f64::from(found) - known).abs() <= comparison.tolerance,
                "{expression} is {found}, not {known}"
            );
        }
        Ok(())
    }
}
