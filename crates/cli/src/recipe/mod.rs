//! Reads recipes from flags, TOML files and presets.

mod flags;
mod keys;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use noisebook::{Recipe, RecipeBuilder};
use toml::Table;

use crate::input::read_text;
use crate::presets;
use flags::Flags;

/// A command's RECIPE: a file or a preset, then flags, which win.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Recipe")]
pub(crate) struct RecipeArgs {
    /// A recipe file, whose keys are these flags' names. Flags win
    #[arg(value_name = "FILE.toml")]
    file: Option<PathBuf>,
    /// Start from a preset; `noisebook presets` lists them
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    preset: Option<String>,
    #[command(flatten)]
    flags: Flags,
}

impl RecipeArgs {
    /// The checked recipe.
    pub fn load(&self) -> Result<Recipe> {
        match (&self.file, &self.preset) {
            (Some(path), _) => self.over_file(path),
            (_, Some(name)) => self.over_preset(name),
            _ => build(self.flags.over(Table::new())),
        }
    }

    /// The flags over a preset, or over a file if `source` has a dot or a slash in it.
    pub fn load_over(&self, source: &str) -> Result<Recipe> {
        match source.contains(['.', '/', '\\']) {
            true => self.over_file(source.as_ref()),
            false => self.over_preset(source),
        }
    }

    fn over_file(&self, path: &Path) -> Result<Recipe> {
        let text = read_text(path)?;
        // A shell's `>` leaves an empty file when the command before it fails.
        ensure!(
            !text.trim().is_empty(),
            "{} is empty; `noisebook presets NAME` prints a recipe",
            path.display()
        );
        self.over_text(&text).with_context(|| path.display().to_string())
    }

    fn over_preset(&self, name: &str) -> Result<Recipe> {
        let recipe = self.over_text(presets::find(name)?.toml);
        recipe.map_err(|error| match error.downcast_ref() {
            Some(noisebook::Error::NoEffect { .. }) => {
                anyhow!("preset {name}: {error}. To edit its layers, run `noisebook presets {name} > {name}.toml`")
            }
            _ => error.context(format!("preset {name}")),
        })
    }

    fn over_text(&self, text: &str) -> Result<Recipe> {
        build(self.flags.over(parse(text)?))
    }
}

/// Reads a recipe as the command does: in any letter case, with errors that name the key.
pub fn from_toml(text: &str) -> Result<Recipe> {
    build(parse(text)?)
}

/// The settings that were given, as a recipe file. It is empty for the default recipe.
pub fn to_toml(recipe: &Recipe) -> String {
    toml::to_string(recipe).expect("a recipe holds only what TOML can")
}

fn parse(text: &str) -> Result<Table> {
    let table = text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = before.split(|&byte| byte == b'\n').count();
        let words: String =
            text.lines().nth(line - 1).unwrap_or_default().chars().take(60).collect();
        anyhow!("line {line}, {words:?}, is not TOML: {}", error.message())
    })?;
    keys::tidy(table)
}

fn build(table: Table) -> Result<Recipe> {
    keys::check(&table)?;
    Ok(table.try_into::<RecipeBuilder>()?.build()?)
}
