//! Leads the learner through the exercises, checking at each save.

use std::fs;

use anyhow::{Context, Result};
use console::Term;
use lesson::{Exercise, Project, Verdict};

use super::answers::{Answers, fresh_copy};
use super::checking::Checker;
use crate::terminal::{complain, say};
use crate::watcher::Watcher;

pub fn run(project: &Project, first: Option<&Exercise>) -> Result<()> {
    let (exercises, answers) = (&Exercise::all(project)?, Answers::of(project));
    let checker = Checker::new(project)?;
    let next_after = |id: &str| {
        let later = exercises.iter().skip_while(|exercise| exercise.id != id);
        later.chain(exercises).find(|exercise| !answers.is_done(exercise))
    };
    let folder = &answers.0;
    fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
    let watcher = Watcher::new([folder.clone()])?;

    let mut current = first.or(next_after(""));
    while let Some(exercise) = current {
        let is_new = answers.start(exercise)?;
        say(format!(
            "\n{}\nNow: {}\nEdit {} and save it. Ctrl-C stops.",
            answers.progress(exercises),
            exercise.heading(),
            answers.path(exercise).display()
        ))?;
        let saved = loop {
            let saved = next_save(&watcher, exercises, &answers)?;
            // A file that was made just now is no save of the learner's.
            let is_ours = is_new
                && saved.id == exercise.id
                && fs::read_to_string(answers.path(saved)).ok() == Some(fresh_copy(saved)?);
            if !is_ours {
                break saved;
            }
        };

        let screen = Term::stdout();
        if screen.is_term() {
            screen.clear_screen()?
        } else {
            say("")?
        }
        let verdict = checker.one(saved, None).inspect_err(complain);
        let is_right = matches!(verdict, Ok(Verdict::Right));
        current = if is_right { next_after(&saved.id) } else { Some(saved) };
    }
    say(format!("\n{}\nThat is all of them. Go and make something.", answers.progress(exercises)))
}

/// Waits until any answer is saved.
fn next_save<'a>(
    watcher: &Watcher,
    exercises: &'a [Exercise],
    answers: &Answers,
) -> Result<&'a Exercise> {
    loop {
        let changed = watcher.next_change()?;
        let is_saved = |exercise: &&Exercise| {
            let file = answers.path(exercise);
            // Some systems report paths with their links resolved.
            changed.iter().any(|changed| changed.file_name() == file.file_name()) && file.exists()
        };
        if let Some(saved) = exercises.iter().find(is_saved) {
            return Ok(saved);
        }
    }
}
