//! Holds each printed number to the check that asserts it against the GPU.

use anyhow::{Context, Result, ensure};
use lesson::Section;
use regex::Regex;

use super::text::replace;

/// Turns `{{name = 0.25}}`, or `{{section/name = 0.25}}`, into `0.25` if that check agrees.
///
/// Worked numbers have five decimals, so one of those needs no mark but must be some check's,
/// or one of the `known` values.
pub fn verify(text: &str, page: &str, sections: &[Section], known: &[f64]) -> Result<String> {
    let text = replace(text, r"\{\{(?:([\w-]+)/)?(\w+) = ([^{}]+)\}\}", |found| {
        let owner = found.get(1).map_or(page, |section| section.as_str());
        let mut checks = sections
            .iter()
            .filter(|section| section.name == owner)
            .flat_map(|section| &section.checks);
        let check = checks
            .find(|check| check.name == &found[2])
            .with_context(|| format!("{owner} has no such check"))?;
        ensure!(check.may_print(&found[3]), "the check expects {}", check.expectation());
        Ok(found[3].to_owned())
    })?;

    for number in Regex::new(r"\b\d+\.\d{5}\b")?.find_iter(&text).map(|found| found.as_str()) {
        let mut checks = sections.iter().flat_map(|section| &section.checks);
        let asserted =
            checks.any(|check| check.is_exactly(number) || check.is_exactly(&format!("-{number}")));
        let is_known = known.iter().any(|value| format!("{:.5}", value.abs()) == number);
        ensure!(asserted || is_known, "{number} is printed, but no check asserts it");
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verified(text: &str, page: &str) -> Result<String, String> {
        let checks =
            [lesson::number("sum", "", 0.34141), lesson::measured("wide", 0.0..=1.0, |_| Ok(0.5))];
        verify(text, page, &[Section::new("01-a").checks(checks)], &[])
            .map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_number_that_agrees_is_printed() {
        assert_eq!(verified(r"\mathbf{{{sum = 0.34141}}}", "01-a").unwrap(), r"\mathbf{0.34141}");
        assert_eq!(verified("{{01-a/sum = 0.34}}, 0.34141", "summary").unwrap(), "0.34, 0.34141");
    }

    #[test]
    fn any_other_is_refused() {
        assert_eq!(
            verified("{{sum = 0.35}}", "01-a").unwrap_err(),
            "{{sum = 0.35}}: the check expects 0.34141"
        );
        assert!(verified("{{total = 1}}", "01-a").unwrap_err().contains("no such check"));
        assert!(verified("It is 0.34142.", "01-a").unwrap_err().contains("no check asserts it"));
    }
}
