//! Each scene that a figure shows: ready to draw, and as source for the editor.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use lesson::{Figure, Project, Section, Shot};
use noisebook_shaders::{File, Scope};
use page::Scene;
use serde_json::{Map, Value, json};

use super::{Script, dials, migrations};

/// A section's scripts. A reader needs only one of the first two, and the third only to edit.
pub fn scripts(project: &Project, section: &Section) -> Result<Vec<Script>> {
    let name = section.name;
    let shots = Vec::from_iter(shots(section).map(|(_, shot)| shot));
    let [mut webgpu, mut webgl, mut scenes] = [Map::new(), Map::new(), Map::new()];
    for file in BTreeSet::from_iter(shots.iter().map(|shot| shot.file)) {
        let source = project.section_shader(name, file)?;
        let settings = shots.iter().filter(|shot| shot.file == file).flat_map(|shot| shot.settings);
        let scene = Scene::link(&project.library(), &source)
            .and_then(|scene| dials::check(&scene, settings).map(|()| scene))
            .with_context(|| format!("in {file}.wesl of {name}"))?;
        let Scene { wgsl, glsl, dials, animated, .. } = &scene;
        webgpu.insert(file.into(), json!({ "wgsl": wgsl, "dials": dials, "animated": animated }));
        webgl.insert(file.into(), json!({ "glsl": glsl, "dials": dials, "animated": animated }));
        let earlier = migrations::earlier_imports(name, file)?;
        let imports = Scope::from_iter(earlier.into_iter().chain(source.imports()?));
        scenes.insert(file.into(), json!({ "text": source.text(), "imports": imports }));
    }
    let mut files = BTreeMap::new();
    for file in project.shaders_in(&format!("crates/sections/{name}/shaders"))? {
        files
            .insert(format!("{file}.wesl"), project.section_shader(name, &file)?.text().to_owned());
    }
    Ok(vec![
        (format!("{name}.webgpu"), webgpu.into()),
        (format!("{name}.webgl"), webgl.into()),
        (format!("{name}.source"), json!({ "scenes": scenes, "files": files })),
    ])
}

/// A scene that has no dials and no editor, for either kind of browser.
pub fn fixed(project: &Project, file: &File) -> Result<Value> {
    let Scene { wgsl, glsl, .. } = Scene::link(&project.library(), file)?;
    Ok(json!({ "wgsl": wgsl, "glsl": glsl, "dials": [], "animated": false }))
}

/// Each of a section's scenes, with the first figure that shows it and the files that it imports.
pub fn contents(project: &Project, section: &Section) -> Result<Vec<Value>> {
    let (mut seen, mut contents) = (BTreeSet::new(), Vec::new());
    for (figure, Shot { file, .. }) in shots(section).filter(|(_, shot)| seen.insert(shot.file)) {
        let imports = project.section_shader(section.name, file)?.imports()?;
        let modules = imports
            .iter()
            .filter_map(|(_, path)| path.strip_prefix("package::")?.split("::").next());
        let modules = BTreeSet::from_iter(modules);
        contents.push(json!({ "file": file, "figure": figure, "modules": modules }));
    }
    Ok(contents)
}

/// Each panel that shows a scene, with its figure's name.
fn shots(section: &Section) -> impl Iterator<Item = (String, Shot<'_>)> {
    section.figures.iter().flat_map(|figure| {
        let name = figure.file_name().trim_end_matches(".png").to_owned();
        let shots = match figure {
            Figure::Picture(picture) => Some(picture.shots()),
            Figure::Plot(..) => None,
        };
        shots.into_iter().flatten().map(move |shot| (name.clone(), shot))
    })
}
