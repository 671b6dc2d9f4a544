//! Exercises with one right result: the answer must agree with the solution, input by input.

mod harness;
mod sketch;
mod value;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use harness::Item;
use noisebook_gpu::{Channels, Gpu, Kernel};
use noisebook_shaders::File;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use value::Type;

use super::{Edit, Exercise, Grade, Table, Verdict};
use crate::lab::draw;

/// The table of shaders/grading/inputs.wesl: a square picture, then eight rows of trials.
const SIDE: usize = 256;
const TABLE: [u32; 2] = [SIDE as u32, SIDE as u32 + 8];

const UNUSABLE: &str = "That is not a usable number. Look for a division by 0, `normalize` of (0, 0), `sqrt` or `pow` of a negative, or a loop that never ends.";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    items: Vec<Item>,
    #[serde(default = "usual_tolerance")]
    pub tolerance: f64,
    /// The share of inputs that may disagree, where rounding can tip a value over a jump.
    #[serde(default)]
    strays: f64,
    /// Library items that would do the work, besides those named like the answer's own.
    #[serde(default)]
    without: Vec<String>,
    /// Expressions, and the values that the solution must give them.
    pub known: BTreeMap<String, f64>,
    pub mistakes: Vec<Mistake>,
}

fn usual_tolerance() -> f64 {
    1e-4
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub edit: Edit,
    pub message: String,
}

impl Comparison {
    pub fn forbids(&self, path: &str) -> bool {
        let mut names = self.items.iter().map(|item| &item.name).chain(&self.without);
        names.any(|name| path.ends_with(&format!("::{name}")))
    }

    /// Grades the answer whose `results` were `found`, in `answer_time`.
    pub fn grade(
        &self,
        exercise: &Exercise,
        found: &[Table],
        answer_time: Duration,
    ) -> Result<Grade> {
        let solution = self.compile(exercise, &exercise.text("solution.wesl")?)?;
        let start = Instant::now();
        let expected = self.results(&solution)?;
        let solution_time = start.elapsed();
        let pictured = |grade: Grade, index: usize| match &self.items[index] {
            item if item.inputs.is_empty() => grade,
            item => {
                let picture =
                    sketch::compare(item.returns, &found[index], &expected[index], self.tolerance);
                grade.showing("Yours, the target, and where they differ", picture)
            }
        };
        let Some((index, place)) = self.first_difference(found, &expected) else {
            return Ok(pictured(Grade::new(Verdict::Right, ""), self.items.len() - 1));
        };

        let item = &self.items[index];
        let show = |tables: &[Table]| item.returns.show(tables[index][place]);
        let mut reason = if item.inputs.is_empty() {
            // The right value would be the whole solution.
            format!("{} is not {}.", item.name, show(found))
        } else {
            let input = |(input, (_, kind, _)): (usize, &(_, Type, _))| {
                Ok(kind.show(draw(&solution, TABLE, (100 * index + input + 1) as f32)?[place]))
            };
            let call =
                item.call(item.inputs.iter().enumerate().map(input).collect::<Result<Vec<_>>>()?);
            format!("{call}\n    should be {}\n    but it is {}", show(&expected), show(found))
        };
        if found[index][place].iter().any(|value| !value.is_finite()) {
            reason = format!("{reason}\n\n{UNUSABLE}");
        }
        // llvmpipe gives up on an endless loop by itself, and carries on with whatever it had.
        if answer_time > Duration::from_millis(300) + 20 * solution_time {
            reason += "\n\nIt also ran far longer than it should. Look for a loop that never ends.";
        }
        if let Some(mistake) = self.recognise(exercise, found)? {
            reason = format!("{reason}\n\n{}", mistake.message.trim());
        }

        Ok(pictured(Grade::new(Verdict::Wrong, reason), index))
    }

    /// The recorded mistake that gives the same results.
    fn recognise(&self, exercise: &Exercise, found: &[Table]) -> Result<Option<&Mistake>> {
        let matches = self.mistakes.par_iter().map(|mistake| {
            let results =
                self.results(&self.compile(exercise, &exercise.edited_solution(&mistake.edit)?)?)?;
            // A mistake may make NaN, and then so must the answer.
            let tame = |tables: &[Table]| -> Vec<Table> {
                let pixel = |pixel: &[f32; 4]| {
                    pixel.map(|value| if value.is_nan() { f32::MAX } else { value })
                };
                tables.iter().map(|table| table.iter().map(pixel).collect()).collect()
            };
            Ok(self.first_difference(&tame(found), &tame(&results)).is_none().then_some(mistake))
        });
        Ok(matches.collect::<Result<Vec<_>>>()?.into_iter().flatten().next())
    }

    /// These rules, as book/live/comparison.js reads them.
    pub fn for_page(&self, exercise: &Exercise) -> Result<Value> {
        let mistake = |mistake: &Mistake| {
            let wgsl = self.link(exercise, &exercise.edited_solution(&mistake.edit)?)?;
            Ok(json!({ "wgsl": wgsl, "message": mistake.message.trim() }))
        };
        Ok(json!({
            "items": self.items,
            "table": TABLE,
            "tolerance": self.tolerance,
            "strays": self.strays,
            "unusable": UNUSABLE,
            "solution": self.link(exercise, &exercise.text("solution.wesl")?)?,
            "mistakes": self.mistakes.iter().map(mistake).collect::<Result<Vec<_>>>()?,
        }))
    }

    fn link(&self, exercise: &Exercise, text: &str) -> Result<String> {
        let file = File::new(exercise.path("solution.wesl"), text);
        Ok(exercise.library().link(&file, &self.harness())?)
    }

    fn compile(&self, exercise: &Exercise, text: &str) -> Result<Kernel> {
        Ok(Gpu::shared()?.compile(&self.link(exercise, text)?, Channels::Four, &[])?)
    }

    /// A table for each item.
    pub fn results(&self, kernel: &Kernel) -> Result<Vec<Table>> {
        let size = |item: &Item| if item.inputs.is_empty() { [1, 1] } else { TABLE };
        self.items
            .iter()
            .enumerate()
            .map(|(index, item)| draw(kernel, size(item), 100.0 * index as f32))
            .collect()
    }

    /// The first item that is wrong, and the place in its table of the simplest input that shows it.
    fn first_difference(&self, found: &[Table], expected: &[Table]) -> Option<(usize, usize)> {
        self.items.iter().enumerate().find_map(|(index, item)| {
            let (found, expected) = (&found[index], &expected[index]);
            let picture = 0..found.len().min(SIDE * SIDE);
            let trials = picture.end..found.len();
            // Each row of trials stands for a kind of input, so the picture must not drown it out.
            let groups = trials.step_by(SIDE).map(|start| start..start + SIDE).chain([picture]);
            groups.into_iter().find_map(|places| {
                let allowed = (self.strays * places.len() as f64).ceil() as usize;
                let wrong = places.filter(|&place| {
                    !item.returns.agree(found[place], expected[place], self.tolerance)
                });
                let mut wrong = wrong.peekable();
                let first = *wrong.peek()?;
                wrong.nth(allowed).map(|_| (index, first))
            })
        })
    }
}
