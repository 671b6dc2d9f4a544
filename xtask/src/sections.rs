//! The book's sections.

use anyhow::{Result, bail, ensure};
use lesson::Section;
use noisebook_cli::spelling;

/// All of them, in order.
pub fn all() -> Result<Vec<Section>> {
    named_after_their_folders(include!(concat!(env!("OUT_DIR"), "/sections.rs")))
}

/// The section that `wanted` names, or all of them.
pub fn select(wanted: Option<&str>) -> Result<Vec<Section>> {
    let mut sections = all()?;
    let Some(wanted) = wanted else { return Ok(sections) };
    let names: Vec<_> = sections.iter().map(|section| section.name).collect();
    let tidied = format!("{wanted:0>2}").to_lowercase();
    sections.retain(|section| {
        let (number, words) = section.name.split_once('-').unwrap_or_default();
        [section.name, number, words].contains(&tidied.as_str())
    });
    if sections.is_empty() {
        bail!("there is no section `{wanted}`; {}", spelling::choices(wanted, &names));
    }
    Ok(sections)
}

/// A copy that kept its original's name would be taken for it.
fn named_after_their_folders<const N: usize>(found: [(&str, Section); N]) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for (folder, section) in found {
        ensure!(
            section.name == folder,
            "crates/sections/{folder}/src/lib.rs must say `Section::new({folder:?})`"
        );
        sections.push(section);
    }
    sections.sort_by_key(|section| section.name);
    Ok(sections)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_section_crate_is_listed() {
        let folders = lesson::Project::find().unwrap().names_in("crates/sections").unwrap();
        let listed: Vec<_> = all().unwrap().iter().map(|section| section.name).collect();
        assert_eq!(folders, listed, "add the section to xtask/Cargo.toml");
    }

    #[test]
    fn a_copy_that_was_not_renamed_is_refused() {
        let error = named_after_their_folders([("20-copy", Section::new("04-value-noise"))]);
        assert!(error.err().unwrap().to_string().contains(r#"`Section::new("20-copy")`"#));
    }

    #[test]
    fn a_section_is_found_by_number_or_name() {
        for wanted in ["4", "04", "value-noise", "04-Value-Noise"] {
            assert_eq!(select(Some(wanted)).unwrap()[0].name, "04-value-noise");
        }
        assert!(select(Some("noise")).err().unwrap().to_string().contains("05-gradient-noise"));
    }
}
