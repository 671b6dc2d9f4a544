//! Tells the reader where the source is. Only the workflow that publishes the book knows that.

use anyhow::Result;
use mdbook_preprocessor::PreprocessorContext;

const MARK: &str = "{{repository}}";

/// The repository's address, if the build was given one.
pub fn address(context: &PreprocessorContext) -> Result<Option<String>> {
    context.config.get("output.html.git-repository-url")
}

/// Puts the address in the place of each `{{repository}}`. With no address, the lines around the
/// mark are left out, from one blank line to the next.
pub fn fill(text: &str, address: Option<&str>) -> String {
    let block = |block: &str| match address {
        Some(address) => block.replace(MARK, address.trim_end_matches('/')),
        // Blank lines take their place, so that a later fault has the right line number.
        None if block.contains(MARK) => block.matches('\n').collect(),
        None => block.to_owned(),
    };
    text.split_inclusive("\n\n").map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::fill;

    const PAGE: &str = "One.\n\nRun:\n```sh\ngit clone {{repository}}\n```\n\nTwo.\n";

    #[test]
    fn the_address_takes_the_place_of_the_mark() {
        assert_eq!(
            fill(PAGE, Some("https://example.org/a/b/")),
            "One.\n\nRun:\n```sh\ngit clone https://example.org/a/b\n```\n\nTwo.\n"
        );
    }

    #[test]
    fn with_no_address_the_lines_that_need_one_are_blank() {
        assert_eq!(fill(PAGE, None), "One.\n\n\n\n\n\n\nTwo.\n");
    }
}
