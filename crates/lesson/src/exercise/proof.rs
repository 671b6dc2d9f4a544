//! Shows that an exercise passes right answers, and fails wrong ones for the right reasons.

use std::collections::HashSet;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use noisebook_gpu::{Channels, Gpu};
use rayon::prelude::*;

use super::comparison::Comparison;
use super::{Edit, Exercise, Rules, Verdict};
use crate::lab::{draw, probe};

impl Exercise {
    /// Grades the solution, the starter, an empty file, a constant and each recorded mistake; and
    /// `other.wesl`, a second right answer, which an open-ended exercise must have.
    pub fn prove(&self) -> Result<()> {
        self.prove_each().with_context(|| format!("in the exercise {}", self.id))
    }

    fn prove_each(&self) -> Result<()> {
        ensure!(
            (1..=3).contains(&self.stars) && self.hints.len() >= 2,
            "it needs 1 to 3 stars, and two hints or more"
        );
        let (constant, mistakes): (String, Vec<(&Edit, &str)>) = match &self.rules {
            Rules::Compare(comparison) => {
                self.prove_known(comparison)?;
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

        // Each answer's name, its text, and what it must be told if it is wrong.
        let mut answers = vec![
            ("the solution".to_owned(), self.text("solution.wesl")?, None),
            ("the starter".into(), self.text("starter.wesl")?, Some("")),
            ("an empty file".into(), String::new(), Some("must declare")),
            ("a constant".into(), constant, Some("")),
        ];
        if matches!(self.rules, Rules::Picture(_)) || self.path("other.wesl").exists() {
            answers.push(("the other answer".into(), self.text("other.wesl")?, None));
        }
        for (edit, message) in mistakes {
            answers.push((
                format!("the mistake {edit:?}"),
                self.edited_solution(edit)?,
                Some(message),
            ));
        }

        let faults = answers.par_iter().map(|(name, text, message)| {
            let grade = self.grade(&self.path("answer.wesl"), text, |_| {})?;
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

    /// The solution is the grader's reference, so it is held to values that were found without it.
    fn prove_known(&self, comparison: &Comparison) -> Result<()> {
        ensure!(!comparison.known.is_empty(), "it needs a known value");
        let mut body = String::from("noisebook::common::canvas::res = vec2f(256.0);\n");
        for (pixel, expression) in comparison.known.keys().enumerate() {
            writeln!(body, "if cell.x == {pixel} {{ return vec4f(f32({expression})); }}")?;
        }
        let wgsl = self.library().link(&self.solution()?, &probe(&(body + "return vec4f();")))?;
        let kernel = Gpu::shared()?.compile(&wgsl, Channels::Four, &[])?;
        for ((expression, known), [found, ..]) in
            comparison.known.iter().zip(draw(&kernel, [comparison.known.len() as u32, 1], 0.0)?)
        {
            ensure!(
                (f64::from(found) - known).abs() <= comparison.tolerance,
                "{expression} is {found}, not {known}"
            );
        }
        Ok(())
    }
}
