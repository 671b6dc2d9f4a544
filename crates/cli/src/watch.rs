//! `bake --watch`: bakes again each time a recipe file is saved.

use std::collections::BTreeSet;
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::bake::Bake;
use crate::input::record_beside;
use crate::output::note;
use crate::texture::Layout;
use crate::{draft, exit};

/// One save is often several events, this close together.
const SAME_SAVE: Duration = Duration::from_millis(100);

/// It returns only if the files cannot be watched.
pub fn run(bake: &Bake) -> Result<()> {
    let records = Vec::from_iter(bake.inputs().filter_map(record_beside));
    let inputs = Vec::from_iter(bake.inputs().chain(records.iter().map(PathBuf::as_path)));
    ensure!(
        !inputs.is_empty(),
        "--watch needs a recipe file; to make one, run `noisebook presets NAME > FILE.toml`"
    );
    for input in &inputs {
        let can_be_saved = input.is_file() || !input.exists();
        ensure!(can_be_saved, "--watch needs an ordinary file, but {} is not", input.display());
    }
    // No save could put these right.
    Layout::new(&bake.options()?)?;
    let names = Vec::from_iter(inputs.iter().map(|path| path.display().to_string())).join(", ");
    exit::expect_interrupt();
    loop {
        // Watching begins first, so that a save during the bake counts. It begins afresh each time,
        // because a link may lead somewhere else by now.
        let save = NextSave::of(&inputs).with_context(|| format!("cannot watch {names}"))?;
        bake.run().unwrap_or_else(|error| exit::report(&error));
        note(format_args!("watching {names}; Ctrl-C stops"));
        save.wait()?;
    }
}

struct NextSave {
    changes: Receiver<()>,
    _source: RecommendedWatcher,
}

impl NextSave {
    fn of(inputs: &[&Path]) -> Result<Self> {
        loop {
            let (entries, (sender, changes)) = (entries_of(inputs)?, mpsc::sync_channel(1));
            let source = watcher(&entries, sender);
            // A folder or a link may have changed before its watch began.
            if entries == entries_of(inputs)? {
                return Ok(Self { changes, _source: source.map_err(io::Error::other)? });
            }
        }
    }

    fn wait(self) -> Result<()> {
        self.changes.recv().map_err(io::Error::other).context("the system stopped watching")?;
        while self.changes.recv_timeout(SAME_SAVE).is_ok() {}
        Ok(())
    }
}

/// It watches folders, because many editors save by putting a new file in the place of the old.
fn watcher(
    entries: &BTreeSet<PathBuf>,
    sender: SyncSender<()>,
) -> notify::Result<RecommendedWatcher> {
    let watched = entries.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| may_change(&event, &watched)) {
            // If the channel is full, a bake is due already.
            _ = sender.try_send(());
        }
    })?;
    for folder in entries.iter().filter_map(|entry| entry.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}

fn may_change(event: &Event, entries: &BTreeSet<PathBuf>) -> bool {
    let is_gone =
        matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    let touches = |path: &PathBuf| match entries.contains(path) {
        // A record can be both the recipe and one of the files that the bake writes.
        true => !event.kind.is_access() && !draft::is_ours(path),
        false => is_gone && entries.iter().any(|entry| entry.starts_with(path)),
    };
    event.need_rescan() || event.paths.iter().any(touches)
}

/// The entries in folders that decide what these paths hold: each file, each symbolic link on the
/// way to it, and the first folder that is missing.
fn entries_of(inputs: &[&Path]) -> io::Result<BTreeSet<PathBuf>> {
    let mut unread = inputs.iter().map(path::absolute).collect::<io::Result<Vec<_>>>()?;
    let mut entries = BTreeSet::new();
    while let Some(path) = unread.pop() {
        for step in path.ancestors().filter(|step| step.is_symlink() || !step.is_dir()) {
            let folder = step.parent().and_then(|folder| folder.canonicalize().ok());
            let Some((folder, name)) = folder.zip(step.file_name()) else { continue };
            if entries.insert(folder.join(name)) {
                unread.extend(step.read_link().map(|link| folder.join(link)));
            }
        }
    }
    Ok(entries)
}
