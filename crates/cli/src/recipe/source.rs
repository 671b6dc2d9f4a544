//! Where a recipe's settings come from, before the flags are laid over them.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use noisebook::Recipe;
use toml::Table;

use super::{Flags, build, parse};
use crate::input::read_recipe;
use crate::presets;

pub enum Source {
    Defaults,
    Preset(String),
    /// A file or a part of one, with what to call it in an error.
    Text {
        name: String,
        text: String,
    },
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let (name, text) = (path.display().to_string(), read_recipe(path)?);
        // A shell's `>` leaves an empty file when the command before it fails.
        ensure!(
            !text.trim().is_empty(),
            "{name} is empty; `noisebook presets NAME` prints a recipe"
        );
        Ok(Self::Text { name, text })
    }

    /// A file or a preset.
    pub fn named(name: &str) -> Result<Self> {
        Self::path_in(name).map_or_else(|| Ok(Self::Preset(name.into())), Self::read)
    }

    /// A name with a dot or a slash in it is a file's.
    pub fn path_in(name: &str) -> Option<&Path> {
        name.contains(['.', '/', '\\']).then_some(name.as_ref())
    }

    /// The checked recipe, and the seed that it would have without the flags.
    pub(super) fn under(&self, flags: &Flags) -> Result<(Recipe, u32)> {
        let load = |table: Table| {
            let own_seed = table.get("seed").and_then(toml::Value::as_integer).unwrap_or(0);
            Ok((build(flags.over(table))?, own_seed as u32))
        };
        match self {
            Self::Defaults => load(Table::new()),
            Self::Text { name, text } => parse(text).and_then(load).with_context(|| name.clone()),
            Self::Preset(name) => {
                let loaded = parse(presets::find(name)?.toml).and_then(load);
                loaded.map_err(|error| match error.downcast_ref() {
                    Some(noisebook::Error::NoEffect { .. }) => anyhow!(
                        "preset {name}: {error}. To edit its layers, run `noisebook presets {name} > {name}.toml`"
                    ),
                    _ => error.context(format!("preset {name}")),
                })
            }
        }
    }
}
