//! What the passes use to search and edit a page.

use std::ops::Range;

use anyhow::{Context, Result};
use pulldown_cmark::{OffsetIter, Options, Parser};
use regex::{Captures, Regex};

pub fn events(markdown: &str) -> OffsetIter<'_> {
    Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES).into_offset_iter()
}

/// Applies edits that are in order and do not overlap.
pub fn splice(text: &str, edits: Vec<(Range<usize>, String)>) -> String {
    let mut text = text.to_owned();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

/// Replaces each match of `pattern`, or stops at the first that cannot be replaced.
pub fn replace(
    text: &str,
    pattern: &str,
    with: impl Fn(&Captures) -> Result<String>,
) -> Result<String> {
    let edit = |found: Captures| {
        Ok((found.get_match().range(), with(&found).with_context(|| found[0].to_owned())?))
    };
    Ok(splice(text, Regex::new(pattern)?.captures_iter(text).map(edit).collect::<Result<_>>()?))
}

/// Text for an element or an attribute. It stays on one line, where Markdown leaves it alone.
pub fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).replace('\n', "&#10;")
}
