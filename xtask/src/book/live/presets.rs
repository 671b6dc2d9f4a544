//! The files behind the presets page.

use anyhow::{Context, Result};
use lesson::Project;
use rayon::prelude::*;
use serde_json::json;

use super::{data, scenes};
use crate::book::presets::{Tile, tiles};

/// Each file's name and contents.
pub fn files(project: &Project) -> Result<Vec<(String, Vec<u8>)>> {
    let each = |tile: Tile| of(&tile, project).with_context(|| format!("preset {}", tile.name));
    Ok(tiles()?.into_par_iter().map(each).collect::<Result<Vec<_>>>()?.concat())
}

fn of(tile: &Tile, project: &Project) -> Result<Vec<(String, Vec<u8>)>> {
    let shaders = std::collections::BTreeMap::from_iter(tile.shaders()?);
    let scene = scenes::fixed(project, &tile.scene(project)?)?;
    let script = data(&json!({ "scene": scene, "shaders": shaders }))?;
    let mut files = vec![
        (format!("{}.js", tile.name), script.into_bytes()),
        (format!("{}.png", tile.name), tile.still()?),
    ];
    files.extend(shaders.into_iter().map(|(language, text)| (tile.file(language), text.into())));
    Ok(files)
}
