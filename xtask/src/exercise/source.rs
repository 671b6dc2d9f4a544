//! Where the answers to be graded are.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grader::{MAX_ANSWER_BYTES, TOO_LARGE};
use lesson::Exercise;
use noisebook_shaders::File;
use page::archive;

use super::answers::Answers;

/// An answer as it was found.
pub struct Answer {
    /// What messages call it.
    pub name: String,
    /// `None` if there is no such file.
    pub bytes: Option<Result<Vec<u8>>>,
}

impl Answer {
    pub fn read(path: &Path) -> Self {
        let read = || File::read_at_most(path, MAX_ANSWER_BYTES)?.context(TOO_LARGE);
        Self { name: path.display().to_string(), bytes: path.exists().then(read) }
    }
}

/// Someone's answers, each named `ID.wesl`.
pub enum Source {
    Folder(Answers),
    /// What the book's page "Your work" downloads.
    Archive(PathBuf, archive::Files),
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self::Folder(Answers(path.into())));
        }
        ensure!(path.exists(), "there is no folder {}, nor such an archive", path.display());
        let unpack = || {
            let bytes = File::read_at_most(path, archive::MAX_BYTES)?;
            archive::unpack(&bytes.context(archive::TOO_LARGE)?)
        };
        let files = unpack().with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::Archive(path.into(), files))
    }

    pub fn answer(&self, exercise: &Exercise) -> Answer {
        match self {
            Self::Folder(folder) => Answer::read(&folder.path(exercise)),
            Self::Archive(path, files) => {
                let file = format!("{}.wesl", exercise.id);
                let read = |bytes: &Vec<u8>| {
                    ensure!(bytes.len() <= MAX_ANSWER_BYTES, TOO_LARGE);
                    Ok(bytes.clone())
                };
                Answer {
                    name: path.join(&file).display().to_string(),
                    bytes: files.get(&file).map(read),
                }
            }
        }
    }
}
