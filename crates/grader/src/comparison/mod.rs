//! Exercises with one right result: the answer must agree with the solution, input by input.

mod harness;
mod report;
mod sketch;
mod value;

use std::collections::BTreeMap;

use harness::Item;
use noisebook_shaders::File;
use serde::Deserialize;

use crate::references::kept;
use crate::{Device, Edit, Grade, Grader, Job, Result, Table, Verdict};

/// The table of shaders/grading/inputs.wesl: a square picture, then eight rows of trials.
const SIDE: usize = 256;
const TABLE: [u32; 2] = [SIDE as u32, SIDE as u32 + 8];

/// The rules of an exercise with one right result.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    items: Vec<Item>,
    /// How far a float may be from the solution's.
    #[serde(default = "usual_tolerance")]
    pub tolerance: f64,
    /// The share of inputs that may disagree, where rounding can tip a value over a jump.
    #[serde(default)]
    strays: f64,
    /// Library items that would do the work, besides those named like the answer's own.
    #[serde(default)]
    pub without: Vec<String>,
    /// Expressions, and the values that the solution must give them.
    pub known: BTreeMap<String, f64>,
    /// The wrong answers that have advice of their own.
    pub mistakes: Vec<Mistake>,
}

fn usual_tolerance() -> f64 {
    1e-4
}

/// A recorded mistake.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// What makes it.
    pub edit: Edit,
    /// What to tell the author of an answer that gives the same results.
    pub message: String,
}

impl Comparison {
    pub(crate) fn forbids(&self, path: &str) -> bool {
        let mut names = self.items.iter().map(|item| &item.name).chain(&self.without);
        names.any(|name| path.ends_with(&format!("::{name}")))
    }

    /// Grades the `answer` whose `results` were `found`.
    pub(crate) async fn grade(
        &self,
        grader: &Grader,
        device: &impl Device,
        answer: &File,
        found: &[Table],
    ) -> Result<Grade> {
        let of_solution = self.results_of(grader, device, &grader.solution);
        let expected = kept(&grader.references.solution, of_solution).await?;
        let differences = self.differences(found, expected);
        let mut grade = Grade::new(Verdict::Right, "");
        if !differences.is_empty() {
            let report = report::Report { rules: self, grader, device, answer, found, expected };
            grade = Grade::new(Verdict::Wrong, report.on(&differences).await?);
        }

        let index = differences.first().map_or(self.items.len() - 1, |(index, _)| *index);
        let Item { inputs, returns, .. } = &self.items[index];
        let sketch = || sketch::compare(*returns, &found[index], &expected[index], self.tolerance);
        Ok(Grade { sheet: (!inputs.is_empty()).then(sketch), ..grade })
    }

    async fn compile<D: Device>(
        &self,
        grader: &Grader,
        device: &D,
        file: &File,
    ) -> Result<D::Kernel> {
        device.compile(&grader.library.link(file, &self.harness())?).await
    }

    async fn results_of(
        &self,
        grader: &Grader,
        device: &impl Device,
        file: &File,
    ) -> Result<Vec<Table>> {
        self.results(device, &self.compile(grader, device, file).await?).await
    }

    /// A table for each item.
    pub(crate) async fn results<D: Device>(
        &self,
        device: &D,
        kernel: &D::Kernel,
    ) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let size = if item.inputs.is_empty() { [1, 1] } else { TABLE };
            tables.push(device.draw(kernel, Job::new(size, 100.0 * index as f32)).await?);
        }
        Ok(tables)
    }

    /// Each item that is wrong, and the place in its table of the simplest input that shows it.
    fn differences(&self, found: &[Table], expected: &[Table]) -> Vec<(usize, usize)> {
        let differences = self.items.iter().enumerate().filter_map(|(index, item)| {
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
        });
        differences.collect()
    }
}
