//! The files behind the presets page.

use anyhow::{Context, Result};
use lesson::Project;
use noisebook_shaders::Item;
use rayon::prelude::*;
use serde_json::json;

use super::{data, scenes};
use crate::book::presets::{Tile, tiles};

/// Each file's name and contents.
pub fn files(project: &Project, kit: &[Item]) -> Result<Vec<(String, Vec<u8>)>> {
    let each =
        |tile: Tile| of(&tile, project, kit).with_context(|| format!("preset {}", tile.name));
    Ok(tiles()?.into_par_iter().map(each).collect::<Result<Vec<_>>>()?.concat())
}

fn of(tile: &Tile, project: &Project, kit: &[Item]) -> Result<Vec<(String, Vec<u8>)>> {
    let shaders = std::collections::BTreeMap::from_iter(tile.shaders()?);
    let scene = scenes::scene(project, &tile.scene(project)?, kit)?;
    let script = data(&json!({ "scene": scene, "shaders": shaders }))?;
    let mut files = vec![
        (format!("{}.js", tile.name), script.into_bytes()),
        (format!("{}.png", tile.name), tile.still()?),
    ];
    files.extend(shaders.into_iter().map(|(language, text)| (tile.file(language), text.into())));
    Ok(files)
}
