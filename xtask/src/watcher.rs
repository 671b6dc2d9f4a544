//! Waits for files to be saved.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// One save is often several events, this close together.
const SAME_SAVE: Duration = Duration::from_millis(40);

/// Waits for files in some folders to be saved.
pub struct Watcher {
    changes: Receiver<Vec<PathBuf>>,
    _source: RecommendedWatcher,
}

impl Watcher {
    pub fn new(folders: impl IntoIterator<Item = PathBuf>) -> Result<Self> {
        let (sender, changes) = channel();
        let mut source =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Whoever is waiting will read these same files.
                if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                    _ = sender.send(event.paths);
                }
            })?;
        for folder in folders {
            let watched = source.watch(&folder, RecursiveMode::Recursive);
            watched.with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        Ok(Self { changes, _source: source })
    }

    /// Blocks until something changes, and returns the paths.
    pub fn next_change(&self) -> Result<BTreeSet<PathBuf>> {
        let mut paths = BTreeSet::from_iter(self.changes.recv()?);
        while let Ok(more) = self.changes.recv_timeout(SAME_SAVE) {
            paths.extend(more);
        }
        Ok(paths)
    }
}
