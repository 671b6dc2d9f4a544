use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::{Error, File};

static EMBEDDED: [(&str, Dir); 3] = [
    ("common", include_dir!("$CARGO_MANIFEST_DIR/common")),
    ("lessons", include_dir!("$CARGO_MANIFEST_DIR/lessons")),
    ("noise", include_dir!("$CARGO_MANIFEST_DIR/noise")),
];

/// Where the modules that shaders import as `noisebook::…` come from.
#[derive(Clone, Debug)]
pub enum Library {
    /// The copy built into this crate.
    Embedded,
    /// A checkout's `shaders` folder, read afresh at each link.
    Folder(PathBuf),
    /// Text by its path, for a host that has no disk. It holds the modules, such as
    /// `common/curves.wesl`, and also the files that are imported from `package::`.
    Memory(Arc<BTreeMap<PathBuf, String>>),
}

/// Changes to the library, for one link.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    /// Files that stand in for the modules with their paths, such as `noise/recipe/shape.wesl`.
    pub modules: Vec<File>,
    /// The features to leave out. Code that is marked `@if(feature)` is otherwise kept.
    pub without: Vec<&'static str>,
    /// What to put before the name of each linked item, in place of its module's path.
    pub prefix: Option<String>,
}

impl Library {
    /// One module's file, such as `common/curves.wesl`.
    ///
    /// # Errors
    ///
    /// If there is no such module, or its file cannot be read.
    pub fn module(&self, path: impl AsRef<Path>) -> Result<File, Error> {
        let path = path.as_ref();
        let text = match self {
            Self::Folder(folder) => return File::read(folder.join(path)),
            Self::Memory(files) => files.get(path).map(String::as_str),
            Self::Embedded => EMBEDDED
                .iter()
                .find_map(|(name, folder)| folder.get_file(path.strip_prefix(name).ok()?))
                .and_then(|file| file.contents_utf8()),
        };
        let missing = || Error::Read { path: path.into(), cause: ErrorKind::NotFound.into() };
        text.map(|text| File::new(path, text)).ok_or_else(missing)
    }

    /// A file that is imported from `package::`.
    pub(crate) fn neighbour(&self, path: PathBuf) -> Result<File, Error> {
        if let Self::Memory(_) = self { self.module(path) } else { File::read(path) }
    }
}
