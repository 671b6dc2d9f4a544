//! Changes to the disk that happen whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::RwLock;

use anyhow::{Context, Result};
use tempfile::Builder;

use crate::terminal::note;

/// Each change holds a share of this. Stopping takes all of it.
static CHANGING: RwLock<()> = RwLock::new(());

/// Makes Ctrl-C, or a request to terminate, wait for any change that is under way.
pub fn stop_between_changes() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        let _quiet = CHANGING.write();
        note("Stopped.");
        std::process::exit(130);
    })?)
}

/// Writes a file. If that fails, any that was there is untouched.
pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    let _changing = CHANGING.read();
    make_folder_for(path)?;
    // It is hidden, and beside the file, since a rename is atomic only within one file system.
    let draft = Builder::new().make_in(path.with_file_name(""), |draft| create(draft, contents));
    draft.and_then(|draft| Ok(draft.persist(path)?)).with_context(cannot_write(path))
}

/// Writes a file unless there is one already, and returns whether it did.
pub fn save_new(path: &Path, contents: &[u8]) -> Result<bool> {
    let _changing = CHANGING.read();
    make_folder_for(path)?;
    match create(path, contents) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        created => created.map(|()| true).with_context(cannot_write(path)),
    }
}

/// Puts the folder `draft` in the place of `folder`.
pub fn replace_folder(folder: &Path, draft: &Path) -> Result<()> {
    let _changing = CHANGING.read();
    let removed = if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) };
    removed.and_then(|()| fs::rename(draft, folder)).with_context(cannot_write(folder))
}

/// Waits until no other run holds the file at `path`, then holds it until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    make_folder_for(path)?;
    let file = File::create(path).with_context(cannot_write(path))?;
    let locked = file.try_lock().or_else(|refusal| match refusal {
        TryLockError::WouldBlock => {
            note("Waiting for another run to finish.");
            file.lock()
        }
        TryLockError::Error(error) => Err(error),
    });
    locked.with_context(|| format!("cannot lock {}", path.display()))?;
    Ok(file)
}

/// Writes a new file through to the disk, or leaves none.
fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(contents).and_then(|()| file.sync_all());
    written.inspect_err(|_| _ = fs::remove_file(path))
}

fn make_folder_for(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(cannot_write(path))
}

fn cannot_write(path: &Path) -> impl FnOnce() -> String {
    move || format!("cannot write {}", path.display())
}
