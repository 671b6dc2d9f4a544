//! Files that are written whole or not at all.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

use crate::destination::target_of;

/// A file that has not yet taken its place. Dropping it leaves nothing behind.
///
/// On Linux it has no name until then, so not even a killed process leaves it behind.
#[must_use]
pub struct Draft {
    /// As the user gave it.
    path: PathBuf,
    /// What a link points to is replaced, and not the link.
    target: PathBuf,
    /// When the file to replace had last changed, as the draft was begun.
    replaces: Option<SystemTime>,
    /// Its key among the [`Files::unfinished`].
    number: u64,
}

/// They are kept within reach of other threads, such as the one that handles Ctrl-C.
struct Files {
    begun: u64,
    unfinished: BTreeMap<u64, AtomicWriteFile>,
    /// Each target, and when it had last changed as it was published.
    published: BTreeMap<PathBuf, SystemTime>,
}

impl Draft {
    /// Drafts `path`, and waits until what `write` wrote is safely on the disk.
    pub fn write(
        path: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> Result<()>,
    ) -> Result<Self> {
        let (draft, file) = Self::begin(path).with_context(|| cannot_write(path))?;
        let mut out = BufWriter::new(file);
        let written = write(&mut out)
            .and_then(|()| Ok(out.flush().and_then(|()| out.get_ref().sync_all())?));
        match written {
            Ok(()) => Ok(draft),
            Err(error) if error.chain().any(|cause| cause.is::<io::Error>()) => {
                Err(error.context(cannot_write(path)))
            }
            Err(error) => Err(error),
        }
    }

    fn begin(path: &Path) -> Result<(Self, File)> {
        if let Ok(old) = fs::metadata(path) {
            ensure!(old.is_file(), "it is not an ordinary file");
            ensure!(!old.permissions().readonly(), "it is read-only");
        }
        let target = target_of(path)?;
        let (mut files, replaces) = (files(), last_changed(&target));
        let file = AtomicWriteFile::open(&target)?;
        let (handle, number) = (file.try_clone()?, files.begun);
        files.begun += 1;
        files.unfinished.insert(number, file);
        Ok((Self { path: path.into(), target, replaces, number }, handle))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        files().unfinished.remove(&self.number);
    }
}

/// Puts drafts in their places, unless someone else has written there since they were begun.
pub fn publish(drafts: &[Draft]) -> Result<()> {
    // Runs take turns, so that one's picture never ends up beside another's record. Not every
    // system can lock a folder.
    let folder = drafts.first().and_then(|draft| File::open(draft.target.parent()?).ok());
    let _lock = folder.filter(|folder| folder.lock().is_ok());
    let mut files = files();
    for Draft { path, target, replaces, .. } in drafts {
        if last_changed(target) != *replaces {
            let clash = "another program wrote it while this one ran, so it is left as it is";
            return Err(io::Error::other(clash)).context(cannot_write(path));
        }
    }
    for draft in drafts {
        let file = files.unfinished.remove(&draft.number).expect("a draft is published once");
        file.commit().with_context(|| cannot_write(&draft.path))?;
        files.published.extend(last_changed(&draft.target).map(|at| (draft.target.clone(), at)));
    }
    Ok(())
}

/// Whether this process was the last to write the file. The path must have no links in it.
pub fn is_ours(target: &Path) -> bool {
    files().published.get(target).is_some_and(|&at| last_changed(target) == Some(at))
}

/// Removes every draft, then calls `exit`. Meanwhile none can be begun or published.
pub fn discard_all(exit: impl FnOnce()) {
    let mut files = files();
    files.unfinished.clear();
    exit();
}

fn files() -> MutexGuard<'static, Files> {
    static FILES: Mutex<Files> =
        Mutex::new(Files { begun: 0, unfinished: BTreeMap::new(), published: BTreeMap::new() });
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn last_changed(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drafts_give_way_together_to_a_file_written_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["record", "picture"].map(|name| folder.path().join(name));
        let draft = |path: &PathBuf| Draft::write(path, |out| Ok(out.write_all(b"ours")?)).unwrap();
        let drafts = paths.each_ref().map(draft);
        fs::write(&paths[1], "theirs").unwrap();

        let error = publish(&drafts).unwrap_err();
        assert!(format!("{error:#}").contains("picture: another program wrote it"), "{error:#}");
        drop(drafts);
        assert_eq!(fs::read(&paths[1]).unwrap(), b"theirs");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
