//! Recipes to start from. Each is a file in `presets/`, whose first line describes it.

use anyhow::{Context, Result};

use crate::spelling::choices;

/// A named recipe.
#[derive(Debug)]
pub struct Preset {
    /// What `--preset` calls it.
    pub name: &'static str,
    /// Its text, with comments, for [`from_toml`](crate::recipe::from_toml).
    pub toml: &'static str,
}

impl Preset {
    /// What it looks like, in a few words.
    pub fn description(&self) -> &'static str {
        self.toml.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }

    /// The colours in its `[look]`, which `--ramp` knows by the preset's name.
    pub fn ramp(&self) -> Option<String> {
        let table: toml::Table = self.toml.parse().ok()?;
        Some(table.get("look")?.get("ramp")?.as_str()?.into())
    }
}

macro_rules! presets {
    ($($name:literal,)*) => {
        &[$(Preset { name: $name, toml: include_str!(concat!("../presets/", $name, ".toml")) }),*]
    };
}

/// Every preset.
pub const ALL: &[Preset] = presets! {
    "terrain",
    "mountains",
    "island",
    "planet",
    "clouds",
    "cloud-volume",
    "marble",
    "caustics",
    "cobbles",
    "cracks",
    "lava",
    "wood",
    "brushed-metal",
    "smoke",
    "fire",
};

/// The preset with this name, in any letter case.
///
/// # Errors
///
/// If there is none. The message lists the presets.
pub fn find(name: &str) -> Result<&'static Preset> {
    let found = ALL.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
    found.with_context(|| format!("unknown preset {name:?}; {}", choices(name, &names())))
}

pub(crate) fn names() -> Vec<&'static str> {
    ALL.iter().map(|preset| preset.name).collect()
}

pub(crate) fn list() -> String {
    let line = |preset: &Preset| format!("{:<14} {}\n", preset.name, preset.description());
    ALL.iter().map(line).collect()
}
