use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use noisebook_shaders::{File, Library, Scope};

/// A checkout of the repository. Shaders are read from it at run time.
#[derive(Clone, Debug, Default)]
pub struct Project {
    root: PathBuf,
}

impl Project {
    /// The checkout that holds the current folder.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir()?;
        let root = here.ancestors().find(|folder| folder.join("book/book.toml").exists());
        let root =
            root.with_context(|| format!("{} is not in a noisebook checkout", here.display()))?;
        Ok(Self { root: root.into() })
    }

    /// A path in the checkout, with this system's separators.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.root.join(relative).components().collect()
    }

    /// A text file, with Unix line endings whichever it was saved with.
    pub fn read(&self, relative: impl AsRef<Path>) -> Result<String> {
        let path = self.path(relative);
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    }

    /// The names in a folder, in order, without hidden ones. A folder that is not there has none.
    pub fn names_in(&self, relative: impl AsRef<Path>) -> Result<Vec<String>> {
        let path = self.path(relative);
        let mut names = Vec::new();
        if path.is_dir() {
            let context = || format!("cannot read {}", path.display());
            for entry in fs::read_dir(&path).with_context(context)? {
                names.push(entry.with_context(context)?.file_name().display().to_string());
            }
        }
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        Ok(names)
    }

    /// The shared shader modules.
    pub fn library(&self) -> Library {
        Library::Folder(self.path("shaders"))
    }

    /// The items that the book's listings take for granted. They share one scope in its editor.
    pub fn kit(&self) -> Result<Scope> {
        let mut kit = Scope::new();
        for folder in ["common", "lessons"] {
            for module in self.shaders_in(&format!("shaders/{folder}"))? {
                for name in self.shader(format!("shaders/{folder}/{module}.wesl"))?.names()? {
                    let path = format!("noisebook::{folder}::{module}::{name}");
                    ensure!(!kit.contains_key(&name), "two shared modules declare `{name}`");
                    kit.insert(name, path);
                }
            }
        }
        Ok(kit)
    }

    /// The path of each section's shader file, with those of the section `first` before the rest.
    pub fn scene_files(&self, first: &str) -> Result<Vec<String>> {
        let mut sections = self.names_in("crates/sections")?;
        sections.sort_by_key(|section| section != first);
        let mut files = Vec::new();
        for folder in sections.iter().map(|section| format!("crates/sections/{section}/shaders")) {
            files.extend(
                self.shaders_in(&folder)?.iter().map(|name| format!("{folder}/{name}.wesl")),
            );
        }
        Ok(files)
    }

    /// The names of the shader files in a folder, without `.wesl`.
    pub fn shaders_in(&self, folder: &str) -> Result<Vec<String>> {
        let names = self.names_in(folder)?;
        Ok(names.iter().filter_map(|name| name.strip_suffix(".wesl")).map(String::from).collect())
    }

    /// A shader file.
    pub fn shader(&self, relative: impl AsRef<Path>) -> Result<File> {
        Ok(File::new(self.path(&relative), &self.read(&relative)?))
    }

    /// The shader `name.wesl` of a section.
    pub fn section_shader(&self, section: &str, name: &str) -> Result<File> {
        self.shader(format!("crates/sections/{section}/shaders/{name}.wesl"))
    }
}
