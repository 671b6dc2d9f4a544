//! Where a recipe's settings come from, before the flags are laid over them.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toml::Table;

use super::{Flags, build, channels, parse};
use crate::input::read_recipe;
use crate::presets;
use crate::texture::{Map, Part, record};

pub enum Source {
    Defaults,
    Preset(String),
    /// A file, with what to call it in an error.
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

    /// Its recipe, or one for each of its channels, with the flags over them.
    pub(super) fn under(&self, flags: &Flags) -> Result<Vec<Loaded>> {
        match self {
            Self::Defaults => load_all("", flags),
            Self::Text { name, text } => load_all(text, flags).with_context(|| name.clone()),
            Self::Preset(name) => {
                let loaded = load_all(presets::find(name)?.toml, flags);
                loaded.map_err(|error| match error.downcast_ref() {
                    Some(noisebook::Error::NoEffect { .. }) => anyhow!(
                        "preset {name}: {error:#}. To edit its layers, run `noisebook presets {name} > {name}.toml`"
                    ),
                    _ => error.context(format!("preset {name}")),
                })
            }
        }
    }
}

pub struct Loaded {
    /// Its map is the height, unless a record says that the channel held another.
    pub part: Part,
    /// The seed that it would have without the flags.
    pub own_seed: u32,
}

fn load_all(text: &str, flags: &Flags) -> Result<Vec<Loaded>> {
    let parts = record::parts(text).filter(|parts| parts.len() > 1);
    let settings: Vec<_> = match &parts {
        Some(parts) => parts.iter().map(|part| (parse(part), record::map_in(part))).collect(),
        None => channels::split(parse(text)?)?.into_iter().map(|it| (Ok(it), None)).collect(),
    };
    let is_packed = settings.len() > 1;
    let load = |(table, map): (Result<Table>, Option<&str>)| -> Result<_> {
        let table = table?;
        let own_seed = table.get("seed").and_then(toml::Value::as_integer).unwrap_or(0) as u32;
        let (recipe, look) = build(flags.over(table))?;
        let map = map.map_or(Ok(Map::Height), |name| Map::named(name, &look))?;
        Ok(Loaded { part: Part { recipe, look, map }, own_seed })
    };
    let named = |(settings, number): (_, u32)| match load(settings) {
        loaded if is_packed => loaded.with_context(|| format!("channel {number}")),
        loaded => loaded,
    };
    settings.into_iter().zip(1..).map(named).collect()
}
