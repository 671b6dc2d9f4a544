//! Tells a learner how their results differ from the solution's, and what may be the cause.

use noisebook_shaders::{File, Library};

use super::harness::Item;
use super::{Comparison, Mistake, TABLE};
use crate::references::kept;
use crate::{Device, Grader, Job, Result, Table, advice};

const UNUSABLE: &str = "That is not a usable number. Look for a division by 0, `normalize` of (0, 0), or `sqrt` or `pow` of a negative number.";

pub(super) struct Report<'a, D> {
    pub rules: &'a Comparison,
    pub grader: &'a Grader,
    pub device: &'a D,
    pub answer: &'a File,
    pub found: &'a [Table],
    pub expected: &'a [Table],
}

/// A recorded mistake, and the items in which its results are not the answer's.
type Likeness<'a> = (&'a Mistake, Vec<usize>);

impl<D: Device> Report<'_, D> {
    /// Each wrong constant gets its own advice. A wrong function may only be calling an earlier one,
    /// so it is reported only if it comes first.
    pub async fn on(&self, differences: &[(usize, usize)]) -> Result<String> {
        let likenesses = self.likenesses().await?;
        let (mut paragraphs, mut advised) = (Vec::new(), Vec::new());
        for &(index, place) in differences {
            let item = &self.rules.items[index];
            if !paragraphs.is_empty() && !item.inputs.is_empty() {
                continue;
            }
            paragraphs.push(self.difference(index, place).await?);
            let alike = likenesses.iter().filter(|(_, unlike)| !unlike.contains(&index));
            let closest = alike.min_by_key(|(_, unlike)| unlike.len());
            let recorded = closest.map(|(mistake, _)| mistake.message.trim().to_owned());
            let is_unusable = self.found[index][place].iter().any(|value| !value.is_finite());
            let unusable = is_unusable.then(|| UNUSABLE.to_owned());
            for advice in [unusable, self.whole_division(item), recorded].into_iter().flatten() {
                if !advised.contains(&advice) {
                    advised.push(advice.clone());
                    paragraphs.push(advice);
                }
            }
        }
        Ok(paragraphs.join("\n\n"))
    }

    async fn difference(&self, index: usize, place: usize) -> Result<String> {
        let item = &self.rules.items[index];
        let [found, expected] =
            [self.found, self.expected].map(|tables| item.returns.show(tables[index][place]));
        if item.inputs.is_empty() {
            // The right value would be the whole solution.
            return Ok(format!("Your {} is {found}, which is not the right value.", item.name));
        }
        let solution = self.rules.compile(self.grader, self.device, &self.grader.solution).await?;
        let mut inputs = Vec::new();
        for (input, (_, kind, _)) in item.inputs.iter().enumerate() {
            let layer = Job::new(TABLE, (100 * index + input + 1) as f32);
            inputs.push(kind.show(self.device.draw(&solution, layer).await?[place]));
        }
        Ok(format!("{}\n    should be {expected}\n    but it is {found}", item.call(inputs)))
    }

    fn whole_division(&self, item: &Item) -> Option<String> {
        let code = self.answer.declaration(&item.name).ok()??;
        advice::on_whole_division(code).filter(|_| !item.returns.is_whole())
    }

    async fn likenesses(&self) -> Result<Vec<Likeness<'_>>> {
        let Self { rules, grader, device, .. } = *self;
        let draw_each = async {
            let mut results = Vec::new();
            for mistake in &rules.mistakes {
                let file = grader.edited_solution(&mistake.edit)?;
                results.push(without_nan(&rules.results_of(grader, device, &file).await?));
            }
            Ok(results)
        };
        let (mistaken, found) =
            (kept(&grader.references.mistakes, draw_each).await?, without_nan(self.found));
        let unlike = |results: &Vec<Table>| {
            rules.differences(&found, results).into_iter().map(|(index, _)| index).collect()
        };
        Ok(rules.mistakes.iter().zip(mistaken.iter().map(unlike)).collect())
    }
}

/// A mistake may make NaN, and then so must an answer that is like it.
fn without_nan(tables: &[Table]) -> Vec<Table> {
    let pixel = |pixel: &[f32; 4]| pixel.map(|value| if value.is_nan() { f32::MAX } else { value });
    tables.iter().map(|table| table.iter().map(pixel).collect()).collect()
}

impl Comparison {
    /// A paragraph for each constant that the answer declares with a type that will not do.
    pub(crate) fn mistyped_constants(&self, library: &Library, answer: &File) -> String {
        let declared = answer.names().unwrap_or_default();
        let constants = self.items.iter().filter(|it| it.inputs.is_empty());
        let mistyped = constants.filter(|Item { name, returns, .. }| {
            let trial = format!("fn grader_trial() -> {} {{ return {name}; }}", returns.name());
            declared.contains(name) && library.link(answer, &trial).is_err()
        });
        let paragraph = |Item { name, returns, .. }: &Item| {
            format!("{name} must be {}.\n\n", returns.description())
        };
        mistyped.map(paragraph).collect()
    }
}
