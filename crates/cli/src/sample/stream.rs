//! `sample --at -`: a value for each line of standard input.

use std::fmt::Write;
use std::io::Read;

use anyhow::{Context, Result};
use noisebook::Recipe;

use super::check_point;
use super::lines::{Lines, check_length};
use crate::output;

/// Every line that has arrived is answered before more are read, so a program can ask and wait.
pub fn answer(recipe: &Recipe, input: impl Read) -> Result<()> {
    let (mut lines, mut number) = (Lines::new(input), 0u64);
    let place = |number| format!("line {number} of standard input");
    while let Some(text) = lines.next_batch().with_context(|| place(number + 1))? {
        let mut batch = Batch::default();
        let read = text.lines().try_for_each(|line| {
            number += 1;
            batch.add(recipe, line)
        });
        output::print(&batch.values(recipe))?;
        read.with_context(|| place(number))?;
    }
    Ok(())
}

#[derive(Default)]
struct Batch {
    flat: Vec<[f64; 2]>,
    solid: Vec<[f64; 3]>,
    /// For each point in turn, whether it is one of the solid.
    is_3d: Vec<bool>,
}

impl Batch {
    fn add(&mut self, recipe: &Recipe, line: &str) -> Result<()> {
        check_length(line.len())?;
        if line.trim().is_empty() {
            return Ok(());
        }
        let point = point_in(line).with_context(|| {
            let start = String::from_iter(line.chars().take(60));
            format!("{start:?} must be 2 or 3 finite numbers, with commas or spaces between them")
        })?;
        check_point(recipe, &point)?;
        match point[..] {
            [x, y, z] => self.solid.push([x, y, z]),
            _ => self.flat.push([point[0], point[1]]),
        }
        self.is_3d.push(point.len() == 3);
        Ok(())
    }

    /// A line for each point.
    fn values(&self, recipe: &Recipe) -> String {
        // A recipe is prepared for 2D or for 3D when it is first asked, which can take a while.
        let flat = (!self.flat.is_empty()).then(|| recipe.sample_each(&self.flat));
        let solid = (!self.solid.is_empty()).then(|| recipe.sample_each_3d(&self.solid));
        let mut values = [flat, solid].map(|values| values.into_iter().flatten());
        let mut text = String::new();
        for value in self.is_3d.iter().filter_map(|&is_3d| values[usize::from(is_3d)].next()) {
            _ = writeln!(text, "{value}");
        }
        text
    }
}

/// A line has commas or spaces, but not both, so that `1,5 2` with a decimal comma is refused.
fn point_in(line: &str) -> Option<Vec<f64>> {
    let number = |word: &str| word.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let point: Option<Vec<_>> = match line.contains(',') {
        true => line.split(',').map(number).collect(),
        false => line.split_whitespace().map(number).collect(),
    };
    point.filter(|point| matches!(point.len(), 2 | 3))
}
