//! Makes what the browser code needs, in `book/src/live`, from where mdBook copies it.
//!
//! A page that is opened as a file may not fetch or import, so each of these is a plain script.
//! book/live/data.js describes them.

mod dials;
mod editor;
mod migrations;
mod presets;
mod scenes;
mod toolchain;
mod wasm;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use lesson::{Exercise, Project, Section};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::glossary::Term;
use crate::disk;

/// The name that a page loads, and what it gets.
type Script = (String, Value);

pub fn write(
    project: &Project,
    sections: &[Section],
    exercises: &[Exercise],
    terms: &[Term],
) -> Result<()> {
    let folder = project.path("book/src/live");
    let mut scripts = vec![
        ("start".to_owned(), start(project)?),
        ("glossary".into(), data(&terms)?),
        ("editor".into(), editor::script(project)?),
    ];
    for (name, value) in content(project, sections, exercises)? {
        scripts.push((name, data(&value)?));
    }
    scripts.push(("wasm".into(), wasm::script(project)?.into()));
    let scripts =
        scripts.into_iter().map(|(name, text)| (folder.join(name + ".js"), text.into_bytes()));
    let presets = presets::files(project)?.into_iter();
    let presets = presets.map(|(name, bytes)| (folder.join("presets").join(name), bytes));
    let files: BTreeMap<PathBuf, Vec<u8>> = scripts.chain(presets).collect();

    for (path, bytes) in &files {
        // Writing a file that has not changed would set off `--serve` for ever.
        if !fs::read(path).is_ok_and(|old| old == *bytes) {
            disk::save(path, bytes)?;
        }
    }
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() && !files.contains_key(&path) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

/// The scenes and the exercises.
fn content(project: &Project, sections: &[Section], exercises: &[Exercise]) -> Result<Vec<Script>> {
    let of_sections = sections.par_iter().map(|section| scenes::scripts(project, section));
    let mut scripts = of_sections.collect::<Result<Vec<_>>>()?.concat();
    for exercise in exercises {
        let sheet = json!({
            "toml": exercise.text("exercise.toml")?,
            "starter": exercise.text("starter.wesl")?,
            "solution": exercise.text("solution.wesl")?,
            "sceneFiles": project.scene_files(&exercise.section)?,
        });
        scripts.push((format!("exercise-{}", exercise.id), sheet));
    }
    let mut contents = BTreeMap::new();
    for section in sections {
        contents.insert(section.name, scenes::contents(project, section)?);
    }
    let row = |it: &Exercise| json!({ "id": it.id, "section": it.section, "title": it.heading() });
    scripts.extend([
        ("exercises".into(), exercises.iter().map(row).collect()),
        ("contents".into(), json!(contents)),
        ("cell".into(), scenes::fixed(project, &project.shader("book/live/explore/cell.wesl")?)?),
        ("library".into(), library(project)?),
    ]);
    Ok(scripts)
}

/// The shared modules, and the names that every editor knows.
fn library(project: &Project) -> Result<Value> {
    let mut files = BTreeMap::new();
    for folder in ["common", "grading", "lessons", "noise"] {
        for module in project.shaders_in(&format!("shaders/{folder}"))? {
            let path = format!("{folder}/{module}.wesl");
            files.insert(path.clone(), project.read(format!("shaders/{path}"))?);
        }
    }
    Ok(json!({ "files": files, "kit": project.kit()? }))
}

/// A script that hands `value` to `load` in book/live/data.js.
fn data(value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string(value)?;
    Ok(format!(
        "document.currentScript.dispatchEvent(new CustomEvent('data', {{ detail: {json} }}));\n"
    ))
}

/// book/theme/start.js, given the text of each module.
fn start(project: &Project) -> Result<String> {
    let mut modules = BTreeMap::new();
    for entry in walkdir::WalkDir::new(project.path("book/live")) {
        let path = entry?.into_path();
        let name = path.strip_prefix(project.path("book"))?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".js") {
            modules.insert(name, project.read(&path)?);
        }
    }
    let start = project.read("book/theme/start.js")?;
    Ok(start.replace("{/* modules */}", &serde_json::to_string(&modules)?))
}
