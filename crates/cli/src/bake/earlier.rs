//! The records of earlier bakes, as recipes to bake again and as files to replace.

use std::path::Path;

use anyhow::{Result, ensure};
use noisebook::Recipe;
use toml::Table;

use crate::input::read_text;
use crate::recipe::{Source, from_toml};
use crate::texture::record::{flag_in, heading, is_as_baked, parts, range_in};
use crate::texture::{Layout, Look, MAX_HEIGHT, Options, Range};

/// Version 0.1.0 left `--range` out of a record's command. If `options` are the command of such a
/// record, this is the flag that it lacks.
pub fn missing_range(source: &Source, options: &Options, layout: &Layout) -> Option<Range> {
    let text = without_look(source)?;
    let released = heading("0.1.0", options, layout, options.height);
    text.lines().find(|line| line.trim_end() == released)?;
    range_used(text)
}

/// The records of version 0.1.0 have no look. This is the one that their comments tell of.
pub fn missing_look(source: &Source) -> Option<Look> {
    let text = without_look(source)?;
    let height = flag_in(text, "height").and_then(|height| height.parse().ok());
    Some(Look {
        ramp: flag_in(text, "ramp").and_then(|stops| stops.parse().ok()),
        range: range_used(text),
        height: height.filter(|height: &f32| *height != 0.0 && height.abs() <= MAX_HEIGHT),
        ..Look::default()
    })
}

fn without_look(source: &Source) -> Option<&str> {
    let Source::Text { text, .. } = source else { return None };
    let has_look = |part: &String| part.parse().is_ok_and(|it: Table| it.contains_key("look"));
    (!parts(text)?.iter().any(has_look)).then_some(text)
}

/// The `--range` that a record was baked with, worked out from the ranges in its comments.
fn range_used(text: &str) -> Option<Range> {
    let read = |part: String| from_toml(&part).ok().zip(range_in(&part));
    let channels = parts(text)?.into_iter().map(read).collect::<Option<Vec<_>>>()?;
    let all_are = |wanted: &dyn Fn(&Recipe) -> [f32; 2]| {
        channels.iter().all(|(recipe, range)| wanted(recipe) == *range)
    };
    let first = channels[0].1;
    if all_are(&|recipe| recipe.bounds(false)) {
        None
    } else if all_are(&|_| first) && !all_are(&|recipe| recipe.typical_range(false)) {
        Some(Range::Given(first))
    } else {
        Some(Range::Typical)
    }
}

/// A record goes to a path that nobody named, so it may replace only another record.
pub fn check_replaceable(path: &Path) -> Result<()> {
    ensure!(
        !path.is_file() || read_text(path).is_ok_and(|text| is_as_baked(&text)),
        "the record of this bake would replace {}, which holds something that no bake wrote; \
         rename that file, or choose another -o",
        path.display()
    );
    Ok(())
}
