//! Grades answers, and says what came of it.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use lesson::{Exercise, Grade, Project, Verdict};
use noisebook_shaders::plain_text;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::answers::Answers;
use super::child::{Graded, Grader, Request};
use super::source::{Answer, Source};
use crate::disk;
use crate::terminal::{note, say};

pub struct Checker<'a> {
    project: &'a Project,
    grader: Grader,
}

impl<'a> Checker<'a> {
    pub fn new(project: &'a Project) -> Result<Self> {
        Ok(Self { project, grader: Grader::new()? })
    }

    /// Checks `file`, or the learner's own copy.
    pub fn one(&self, exercise: &Exercise, file: Option<&Path>) -> Result<Verdict> {
        let (id, heading) = (&exercise.id, exercise.heading());
        let picture = self.project.path(format!("target/exercises/{id}.png"));
        // An old picture would mislead anyone who keeps it open.
        _ = fs::remove_file(&picture);
        let Graded { grade, picture: drawn } =
            self.grade(exercise, file.map(Answer::read), true)?;
        match grade.verdict {
            Verdict::Right => say(format!("Right: {heading}\n\n{}", exercise.explanation.trim()))?,
            Verdict::Wrong => say(format!("Not yet: {heading}\n\n{}", grade.reason))?,
            Verdict::Missing if file.is_none() => {
                bail!("you have not started this one; run `cargo xtask exercise start {id}`")
            }
            Verdict::Missing | Verdict::Error => bail!(grade.reason),
        }
        if grade.verdict == Verdict::Right && !grade.reason.is_empty() {
            say(format!("\n{}", grade.reason))?;
        }
        if let Some((subject, png)) = drawn {
            disk::save(&picture, &png)?;
            say(format!("\n{subject}: {}", picture.display()))?;
        }
        if grade.verdict == Verdict::Wrong {
            note(format!("\nFor a hint: cargo xtask exercise hint {id}"));
        }
        Ok(grade.verdict)
    }

    /// Checks every answer in a folder or an archive, or the learner's own. Returns the worst verdict, where a
    /// missing answer counts as wrong.
    pub fn all(&self, place: Option<&Path>, json: bool) -> Result<Verdict> {
        let source = place.map(Source::open).transpose()?;
        let grade = |exercise: Exercise| {
            let answer = source.as_ref().map(|source| source.answer(&exercise));
            let grade = self.grade(&exercise, answer, false)?.grade;
            Ok((exercise, grade))
        };
        let rows: Vec<_> =
            Exercise::all(self.project)?.into_par_iter().map(grade).collect::<Result<_>>()?;
        let count = |verdict| rows.iter().filter(|(_, grade)| grade.verdict == verdict).count();
        let [right, wrong, missing, error] =
            [Verdict::Right, Verdict::Wrong, Verdict::Missing, Verdict::Error].map(count);

        if json {
            say(format!("{:#}", rows.iter().map(as_json).collect::<Value>()))?;
        } else {
            let table: String = rows.iter().map(as_text).collect();
            say(format!(
                "{table}\n{right} right, {wrong} wrong, {missing} missing, {error} could not be graded"
            ))?;
        }
        Ok(match (error, wrong + missing) {
            (0, 0) => Verdict::Right,
            (0, _) => Verdict::Wrong,
            _ => Verdict::Error,
        })
    }

    /// With no answer `given`, it grades the learner's own copy: it records a pass, and honours a stored one.
    fn grade(
        &self,
        exercise: &Exercise,
        given: Option<Answer>,
        wants_picture: bool,
    ) -> Result<Graded> {
        let answers = Answers::of(self.project);
        let is_own = given.is_none();
        let Answer { name, bytes } = given.unwrap_or_else(|| Answer::read(&answers.path(exercise)));
        let bytes = match bytes {
            Some(Ok(bytes)) => bytes,
            Some(Err(error)) => {
                return Ok(Graded::plain(Verdict::Error, format!("cannot read {name}: {error}")));
            }
            None => {
                return Ok(Graded::plain(Verdict::Missing, format!("There is no file {name}.")));
            }
        };
        let text = plain_text(&bytes);
        let (section, id) = (exercise.section.clone(), exercise.id.clone());
        let mut graded = self.grader.grade(&Request { section, id, name, text, wants_picture })?;
        if is_own && graded.grade.verdict == Verdict::Right {
            let recorded = answers.mark_done(exercise, &bytes);
            recorded
                .with_context(|| format!("{} is right, but that is not recorded", exercise.id))?;
        }
        if is_own && answers.has_passed(exercise, &bytes) {
            graded.grade = graded.grade.after_a_pass();
        }
        Ok(graded)
    }
}

fn as_json((Exercise { id, section, .. }, grade): &(Exercise, Grade)) -> Value {
    json!({ "id": id, "section": section, "verdict": grade.verdict, "reason": grade.reason })
}

fn as_text((exercise, grade): &(Exercise, Grade)) -> String {
    let verdict = format!("{:?}", grade.verdict).to_lowercase();
    let mut text = format!("{verdict:<9}{}\n", exercise.id);
    if grade.verdict != Verdict::Missing {
        for line in grade.reason.lines().filter(|line| !line.is_empty()) {
            _ = writeln!(text, "{:11}{line}", "");
        }
    }
    text
}
