//! The code editor: Ace, from mdBook's own copy.

use std::fs;

use anyhow::Result;
use lesson::Project;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;

use super::data;
use crate::book::highlight::TOKENS;

/// With these, mdBook writes Ace out. The real book cannot have them, or every page would load it.
const CONFIG: &str = "[output.html]\nhash-files = false\nplayground.editable = true";

/// Ace, followed by the rules that colour the book's listings.
pub fn script(project: &Project) -> Result<String> {
    let root = project.path("target/editor");
    crate::disk::save(&root.join("src/SUMMARY.md"), b"")?;
    MDBook::load_with_config(&root, CONFIG.parse::<Config>()?)?.build()?;
    Ok(format!("{};\n{}", fs::read_to_string(root.join("book/ace.js"))?, data(&TOKENS)?))
}
