use std::fmt;

use crate::Section;

/// What came of running a section. It displays as a table.
pub struct Report<'a> {
    pub(crate) section: &'a Section,
    /// What the GPU returned for each of the section's checks.
    pub(crate) values: Vec<f64>,
    pub(crate) figures: Vec<(String, Outcome)>,
}

/// A path in the checkout, and what to save there.
type Output = (String, Vec<u8>);

#[derive(PartialEq)]
pub(crate) enum Outcome {
    Matches,
    NotCompared,
    Redrawn(Output),
    Wrong { why: String, evidence: Vec<Output> },
}

impl Report<'_> {
    /// How many checks and figures are wrong.
    pub fn failures(&self) -> usize {
        let checks = self.section.checks.iter().zip(&self.values);
        let is_wrong = |(_, outcome): &&(_, Outcome)| matches!(outcome, Outcome::Wrong { .. });
        checks.filter(|(check, value)| !check.accepts(**value)).count()
            + self.figures.iter().filter(is_wrong).count()
    }

    /// The files that the table speaks of, each as its path in the checkout and its contents.
    pub fn files(&self) -> impl Iterator<Item = &Output> {
        self.figures.iter().flat_map(|(_, outcome)| match outcome {
            Outcome::Redrawn(file) => std::slice::from_ref(file),
            Outcome::Wrong { evidence, .. } => evidence.as_slice(),
            Outcome::Matches | Outcome::NotCompared => &[],
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:<33}{:>18}{:>14}", self.section.name, "book", "GPU")?;
        for (check, &value) in self.section.checks.iter().zip(&self.values) {
            let verdict = if check.accepts(value) { "ok" } else { "FAIL" };
            write!(
                f,
                "  {verdict:<5}{:<26}{:>18}{:>14}",
                check.name,
                check.expectation(),
                check.show(value)
            )?;
            match check.expression() {
                Some(expression) => writeln!(f, "   {expression}")?,
                None => writeln!(f)?,
            }
        }
        for (file, outcome) in &self.figures {
            match outcome {
                Outcome::Matches => {}
                Outcome::NotCompared => {
                    writeln!(f, "  kept {file}: each adapter draws it differently")?
                }
                Outcome::Redrawn((path, _)) => writeln!(f, "  new  {path}")?,
                Outcome::Wrong { why, .. } => writeln!(f, "  FAIL {file}: {why}")?,
            }
        }
        let matching =
            self.figures.iter().filter(|(_, outcome)| *outcome == Outcome::Matches).count();
        if matching > 0 {
            writeln!(f, "  ok   {matching} of {} figures match their files", self.figures.len())?;
        }
        Ok(())
    }
}
