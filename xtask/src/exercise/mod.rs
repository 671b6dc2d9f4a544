//! The commands that a learner, or a teacher, uses on the exercises.

mod answers;
mod checking;
mod child;
mod source;
mod watch;

use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use answers::Answers;
use anyhow::{Result, bail};
use checking::Checker;
pub use child::grade_standard_input;
use lesson::{Exercise, Project, Verdict};
use noisebook_cli::spelling;
use serde_json::{Value, json};

use crate::terminal::{note, say};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the exercises, and which are done
    List {
        #[arg(long)]
        json: bool,
    },
    /// Make your copy of an exercise in `answers`, and print its path. It never overwrites
    Start { id: String },
    /// Show one more hint
    Hint { id: String },
    /// Print the solution
    Solution { id: String },
    /// Begin an exercise again. Your work goes to `answers/backups`
    Reset { id: String },
    /// Grade an answer. Exits with 0 if it is right, 1 if wrong, 2 if it could not be graded
    Check {
        #[arg(required_unless_present = "all")]
        id: Option<String>,
        /// Grade this file, and not your copy
        #[arg(long, conflicts_with = "all")]
        file: Option<PathBuf>,
        /// Grade every exercise
        #[arg(long, conflicts_with = "id")]
        all: bool,
        /// With --all: a folder of answers, each named ID.wesl, or an archive from the book's page
        #[arg(long, conflicts_with = "id")]
        dir: Option<PathBuf>,
        /// With --all: print the results as JSON
        #[arg(long, conflicts_with = "id")]
        json: bool,
    },
    /// Check each time you save, and move on when an answer is right
    Watch {
        /// Where to begin. The default is the first that is not done
        id: Option<String>,
    },
    /// For authors: test that an exercise passes right answers and names each recorded mistake
    Prove { id: String },
}

pub fn run(project: &Project, command: Command) -> Result<ExitCode> {
    let find = |id: &str| find(project, id);
    let answers = Answers::of(project);
    match command {
        Command::List { json } => list(&Exercise::all(project)?, &answers, json)?,
        Command::Start { id } => start(&find(&id)?, &answers)?,
        Command::Hint { id } => hint(&find(&id)?, &answers)?,
        Command::Solution { id } => say(find(&id)?.text("solution.wesl")?.trim_end())?,
        Command::Reset { id } => reset(&find(&id)?, &answers)?,
        Command::Check { id, file, dir, json, .. } => {
            let checker = Checker::new(project)?;
            let verdict = match id {
                Some(id) => checker.one(&find(&id)?, file.as_deref())?,
                None => checker.all(dir.as_deref(), json)?,
            };
            return Ok(ExitCode::from(match verdict {
                Verdict::Right => 0,
                Verdict::Wrong => 1,
                Verdict::Missing | Verdict::Error => 2,
            }));
        }
        Command::Watch { id } => {
            watch::run(project, id.as_deref().map(find).transpose()?.as_ref())?
        }
        Command::Prove { id } => {
            find(&id)?.prove()?;
            say(format!("{id} is sound."))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn find(project: &Project, wanted: &str) -> Result<Exercise> {
    let id = wanted.trim_end_matches(".wesl").to_lowercase();
    let catalogue = Exercise::catalogue(project)?;
    let Some(section) = catalogue.get(&id) else {
        let ids: Vec<&str> = catalogue.keys().map(String::as_str).collect();
        bail!("there is no exercise `{wanted}`; {}", spelling::choices(&id, &ids));
    };
    Exercise::read(project, section, &id)
}

fn list(exercises: &[Exercise], answers: &Answers, json: bool) -> Result<()> {
    if json {
        let row = |exercise @ Exercise { id, section, stars, .. }: &Exercise| json!({ "id": id, "section": section, "stars": stars, "done": answers.is_done(exercise) });
        return say(format!("{:#}", exercises.iter().map(row).collect::<Value>()));
    }
    let mut text = String::new();
    for section in exercises.chunk_by(|a, b| a.section == b.section) {
        writeln!(text, "{}", section[0].section)?;
        for exercise @ Exercise { id, stars, title, .. } in section {
            let started = if answers.path(exercise).exists() { "begun" } else { "" };
            let state = if answers.is_done(exercise) { "done" } else { started };
            writeln!(text, "  {state:<7}{id:<24}{:<5}{title}", "★".repeat(*stars))?;
        }
    }
    say(format!("{text}\n{}", answers.progress(exercises)))
}

fn start(exercise: &Exercise, answers: &Answers) -> Result<()> {
    if !answers.start(exercise)? {
        note(format!(
            "You have started this one already. `cargo xtask exercise reset {}` begins it again.",
            exercise.id
        ));
    }
    say(answers.path(exercise).display())
}

fn reset(exercise: &Exercise, answers: &Answers) -> Result<()> {
    if let Some(backup) = answers.back_up(exercise)? {
        note(format!("Your work is kept in {}", backup.display()));
    }
    answers.start_again(exercise)?;
    say(answers.path(exercise).display())
}

fn hint(exercise: &Exercise, answers: &Answers) -> Result<()> {
    let (shown, count) = (answers.take_hint(exercise)?, exercise.hints.len());
    for (hint, number) in exercise.hints.iter().take(shown).zip(1..) {
        say(format!("Hint {number} of {count}: {}\n", hint.trim()))?;
    }
    if shown < count {
        note("Run this again for the next hint.");
    } else {
        note(format!(
            "That is all. `cargo xtask exercise solution {}` prints the solution.",
            exercise.id
        ));
    }
    Ok(())
}
