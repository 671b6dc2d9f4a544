//! A dial is a scene's `override`. A number has its range beside it: `// 0 to 1`.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex::Regex;

/// As many as book/live/entry.wesl has room for.
const MOST: usize = 16;

/// A dial's name, type and default, and the rest of its line.
pub static DIAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^override (\w+): (\w+) = ([^;]+);(.*)$").expect("the pattern is valid")
});

/// Each number must have a range, which holds its default and the figures' `settings`.
pub fn check<'a>(
    source: &str,
    settings: impl Iterator<Item = &'a (&'static str, f64)> + Clone,
) -> Result<()> {
    ensure!(DIAL.find_iter(source).count() <= MOST, "a scene may have {MOST} overrides at most");
    for (_, [name, kind, default, comment]) in DIAL.captures_iter(source).map(|dial| dial.extract())
    {
        if kind == "bool" {
            continue;
        }
        let range = || {
            let (low, high) = comment.strip_prefix(" // ")?.split_once(" to ")?;
            Some(low.parse::<f64>().ok()?..=high.parse().ok()?)
        };
        let range =
            range().with_context(|| format!("`{name}` needs a range, such as `// 0 to 1`"))?;
        let default =
            default.parse().with_context(|| format!("`{name}` must be a plain number"))?;
        let values = settings.clone().filter(|(set, _)| *set == name).map(|(_, value)| *value);
        for value in values.chain([default]) {
            ensure!(range.contains(&value), "`{name}` is set to {value}, outside its range");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_needs_a_range_that_holds_its_values() {
        let check = |source, gain| {
            super::check(source, [("gain", gain)].iter()).map_err(|error| error.to_string())
        };
        let ranged = "override on: bool = true;\noverride gain: f32 = 0.5; // -1 to 1\n";
        assert_eq!(check(ranged, -1.0), Ok(()));
        assert!(check(ranged, 2.0).unwrap_err().contains("set to 2, outside"));
        assert!(check("override gain: f32 = 0.5;", 0.5).unwrap_err().contains("needs a range"));
    }
}
