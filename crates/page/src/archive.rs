//! A reader's work as one ZIP file, which is laid out like the `answers` folder.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The most that an archive may hold, packed or not. A browser stores less than this.
pub const MAX_BYTES: usize = 32 << 20;

/// What to say of a larger one.
pub const TOO_LARGE: &str = "it holds more than 32 MiB";

/// Each file's bytes, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The bytes of a ZIP file.
pub fn pack(files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The files in an archive. If a folder was packed whole, its name is left out of their paths.
pub fn unpack(bytes: &[u8]) -> Result<Files> {
    ensure!(bytes.len() <= MAX_BYTES, TOO_LARGE);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context("it is not a ZIP file")?;
    let (mut files, mut room) = (Files::new(), MAX_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let path = entry.name()?.replace('\\', "/");
        // macOS adds a second copy of each file's attributes.
        if !path.ends_with('/') && !path.starts_with("__MACOSX/") {
            let mut contents = Vec::new();
            entry.take(room as u64 + 1).read_to_end(&mut contents)?;
            room = room.checked_sub(contents.len()).context(TOO_LARGE)?;
            files.insert(path, contents);
        }
    }
    let folder = files.keys().next().and_then(|path| Some(path[..=path.find('/')?].to_owned()));
    let inside = |(path, bytes): (&String, &Vec<u8>)| {
        Some((path.strip_prefix(folder.as_ref()?)?.to_owned(), bytes.clone()))
    };
    Ok(files.iter().map(inside).collect::<Option<_>>().unwrap_or(files))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str]) -> Files {
        paths.iter().map(|path| (path.to_string(), b"fn f() {}".to_vec())).collect()
    }

    #[test]
    fn a_folder_that_was_packed_again_gives_the_same_files() {
        let plain = files(&["a.wesl", ".progress/a.passed"]);
        let again = files(&["Zoë/a.wesl", "Zoë\\.progress\\a.passed", "__MACOSX/Zoë/._a.wesl"]);
        assert_eq!(unpack(&pack(&plain).unwrap()).unwrap(), plain);
        assert_eq!(unpack(&pack(&again).unwrap()).unwrap(), plain);
    }

    #[test]
    fn what_is_no_archive_or_unpacks_too_large_is_refused() {
        assert_eq!(unpack(b"fn f() {}").unwrap_err().to_string(), "it is not a ZIP file");
        let huge = Files::from([("a.wesl".into(), vec![0; MAX_BYTES + 1])]);
        assert_eq!(unpack(&pack(&huge).unwrap()).unwrap_err().to_string(), TOO_LARGE);
    }
}
