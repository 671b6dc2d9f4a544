//! A reader's own text: it is linked as on the command line, and saved as a file for it.

use std::collections::BTreeMap;

use noisebook_shaders::{Error, File, Guarded, Library, Scope, plain_text};

use crate::scene::{VIEW, reads_time};
use crate::{Dial, dials};

/// What one of the book's editors offers to the text in it.
pub struct Editing {
    /// The shared modules, and the files beside the scene.
    pub library: Library,
    /// What errors call the text.
    pub name: String,
    /// What a scene may use without an import.
    pub scope: Scope,
}

/// A reader's scene, as a compute shader whose uniform is `page_View`.
pub struct Edit {
    /// The linked shader.
    pub shader: Guarded,
    /// Its dials.
    pub dials: Vec<Dial>,
    /// Whether it reads `time`.
    pub animated: bool,
}

impl Editing {
    /// The text as the command line would read it from a file.
    pub fn file(&self, text: &str) -> File {
        File::new(&self.name, &plain_text(text.as_bytes()))
    }

    /// Links a scene. A fault is reported as `noisebook render` reports it.
    pub fn link(&self, text: &str) -> Result<Edit, Error> {
        let (library, file) = (&self.library, self.file(text).within(&self.scope));
        let linked =
            library.link_guarded(&file, &[VIEW, include_str!("shaders/edit.wesl")].concat());
        let shader =
            linked.map_err(|own| library.link_guarded_scene(&file).err().unwrap_or(own))?;
        shader.expect_defaults(&file)?;
        Ok(Edit {
            dials: dials::of(&file, &shader)?,
            animated: reads_time(library, &file)?,
            shader,
        })
    }

    /// The text with the imports that it lacks. If it is too broken to tell, it is left alone.
    pub fn with_imports(&self, text: &str) -> String {
        let completed = self.library.complete_imports(&self.file(text), &self.scope);
        completed.map_or(text.into(), |file| file.text().into())
    }

    /// Text that the first release stored. Its editor ignored `import` lines, so they may be wrong.
    /// If one is, they are all written again.
    pub fn with_repaired_imports(&self, text: &str) -> String {
        let resolves = |file: &File| self.library.items_used_by(&file.within(&self.scope)).is_ok();
        let file = self.file(text);
        let bare = file.without_imports();
        if !resolves(&file) && resolves(&bare) {
            self.with_imports(bare.text())
        } else {
            text.into()
        }
    }

    /// A file that needs nothing beside it, and draws the scene with these `values` at this `time`.
    pub fn download(
        &self,
        text: &str,
        values: &BTreeMap<String, f64>,
        time: f32,
    ) -> Result<String, Error> {
        let (Edit { dials, animated, .. }, file) = (self.link(text)?, self.file(text));
        let mut text = file.text().to_owned();
        for dial in dials.iter().rev() {
            if let Some(&value) = values.get(&dial.name).filter(|&&value| value != dial.value) {
                text.replace_range(dial.literal.clone(), &dial.literal_of(value));
            }
        }
        if animated && time != 0.0 {
            let clock = "noisebook::common::canvas::time";
            let start = format!("\n    // Where the page's clock stood.\n    {clock} += {time:?};");
            text.insert_str(file.with_text(&text).body_of("shade")?.unwrap_or_default(), &start);
        }
        let complete = self.library.complete_imports(&file.with_text(&text), &self.scope)?;
        Ok(self.library.standalone(&complete)?.text().into())
    }
}

#[cfg(test)]
mod tests;
