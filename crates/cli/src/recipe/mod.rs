//! Reads recipes from flags, TOML files and presets.

mod channels;
mod flags;
mod keys;
mod look;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use noisebook::{Recipe, RecipeBuilder};
use toml::Table;

use crate::texture::{Look, first_channels};
use flags::Flags;
pub(crate) use source::{Loaded, Source};

/// Odd, so that different seeds stay different, and large, so that one channel under `--seed 2` is
/// not another channel under `--seed 1`.
const SEED_STEP: u32 = 0x9e37_79b9;

/// A command's RECIPE: a file or a preset, and flags that override it.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Recipe")]
pub(crate) struct RecipeArgs {
    /// A recipe file, whose keys are these flags' names, or a file that was baked from one. Flags override it
    #[arg(value_name = "FILE.toml")]
    file: Option<PathBuf>,
    /// Start from a preset; `noisebook presets` lists them
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    preset: Option<String>,
    /// Use only this one of the recipe's channels
    #[arg(long, value_name = "r|g|b|a", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = ["r", "g", "b", "a"])]
    channel: Option<String>,
    #[command(flatten)]
    pub flags: Flags,
}

impl RecipeArgs {
    /// The checked recipe.
    pub fn load(&self) -> Result<Recipe> {
        let mut all = self.load_channels(&self.source()?)?;
        let count = all.len();
        ensure!(count == 1, "this recipe has {count} channels; choose one, as in --channel r");
        Ok(all.remove(0).part.recipe)
    }

    /// The recipe file, if there is one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn source(&self) -> Result<Source> {
        match (&self.file, &self.preset) {
            (Some(path), _) => Source::read(path),
            (_, Some(name)) => Ok(Source::Preset(name.clone())),
            _ => Ok(Source::Defaults),
        }
    }

    /// Whether a file or a preset is named.
    pub fn is_named(&self) -> bool {
        self.file.is_some() || self.preset.is_some()
    }

    /// Whether `--channel` is given.
    pub fn picks_channel(&self) -> bool {
        self.channel.is_some()
    }

    /// Whether a flag sets this key.
    pub fn sets(&self, key: &str) -> bool {
        self.flags.over(Table::new()).contains_key(key)
    }

    /// The source's recipe, or one for each of its channels, unless `--channel` picks one.
    pub fn load_channels(&self, source: &Source) -> Result<Vec<Loaded>> {
        let mut all = self.apart(source.under(&self.flags)?)?;
        let Some(letter) = &self.channel else { return Ok(all) };
        let count = all.len();
        ensure!(count > 1, "--channel has no effect on a recipe with no [[channels]]");
        let index = first_channels(all.iter().map(|it| &it.part))
            .position(|first| letter.eq_ignore_ascii_case(&first.to_string()));
        let index = index.with_context(|| {
            format!("--channel is {letter}, but the recipe has {count} channels")
        })?;
        Ok(vec![all.swap_remove(index)])
    }

    /// The one recipe that `--pack` names, with the flags over it.
    pub fn load_packed(&self, name: &str) -> Result<Loaded> {
        let mut all = Source::named(name)?.under(&self.flags)?;
        ensure!(all.len() == 1, "{name} has {} channels of its own; bake it alone", all.len());
        Ok(all.remove(0))
    }

    /// Recipes that differ in their seeds still do so under `--seed`.
    pub fn apart(&self, mut all: Vec<Loaded>) -> Result<Vec<Loaded>> {
        let seeds_differ = all.iter().any(|it| it.own_seed != all[0].own_seed);
        let Some(seed) = self.flags.seed().filter(|_| seeds_differ) else { return Ok(all) };
        for Loaded { part, own_seed } in &mut all {
            let seed = (seed as u32).wrapping_add(own_seed.wrapping_mul(SEED_STEP));
            part.recipe = RecipeBuilder::from(part.recipe.clone()).seed(seed).build()?;
        }
        Ok(all)
    }
}

/// Reads a recipe as the command does: in any letter case, with errors that name the key.
/// Of a file with `[[channels]]`, this is the first channel.
///
/// # Errors
///
/// If the text is not TOML, has an unknown key, or has a setting that the library refuses.
pub fn from_toml(text: &str) -> Result<Recipe> {
    Ok(build(channels::split(parse(text)?)?.remove(0))?.0)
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

fn build(mut table: Table) -> Result<(Recipe, Look)> {
    let look = table.remove("look");
    keys::check(&table, false)?;
    let recipe = table.try_into::<RecipeBuilder>()?.build()?;
    let look = look.map_or(Ok(Look::default()), |look| look::read(&look, &recipe))?;
    Ok((recipe, look))
}
