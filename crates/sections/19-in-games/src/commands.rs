//! Runs the `noisebook` commands that the pages print, so that figures show what a reader gets.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use image::Rgba32FImage;
use lesson::Project;
use noisebook_cli::Command;
use tempfile::TempDir;

const PAGES: [&str; 2] = ["book/src/19-in-games.md", "book/src/three.md"];

/// The picture that one of the commands writes with `-o`.
pub fn picture_made(file: &str) -> Result<Rgba32FImage> {
    let makes_it = |words: &Vec<String>| words.windows(2).any(|pair| pair == ["-o", file]);
    let command = all()?.into_iter().find(makes_it);
    let folder = TempDir::new()?;
    run(&command.with_context(|| format!("no command on the page makes {file}"))?, folder.path())?;
    Ok(image::open(folder.path().join(file))?.into_rgba32f())
}

/// Each command, split into words as a shell would.
fn all() -> Result<Vec<Vec<String>>> {
    let project = Project::find()?;
    let mut commands = Vec::new();
    for page in PAGES {
        let text = fs::read_to_string(project.path(page))?.replace('\r', "").replace("\\\n", "");
        for line in text.lines().filter(|line| line.starts_with("noisebook ")) {
            commands.push(shlex::split(line).with_context(|| format!("a quote is open: {line}"))?);
        }
    }
    Ok(commands)
}

/// Scenes are read from the checkout, as if from its root, and the output goes to `folder`.
fn run(words: &[String], folder: &Path) -> Result<()> {
    let project = Project::find()?;
    let placed = words.iter().enumerate().map(|(index, word)| match word {
        _ if index > 0 && words[index - 1] == "-o" => folder.join(word),
        _ if word.starts_with("crates/") => project.path(word),
        _ => word.into(),
    });
    noisebook_cli::output::silence();
    Command::try_parse_from(placed)?.run().with_context(|| format!("in `{}`", words.join(" ")))
}
