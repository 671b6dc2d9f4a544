//! How a file was made. The text is itself a recipe, under a comment with the flags that bake it.

use std::fmt::{Debug, Display};

use anyhow::Result;
use noisebook::RecipeBuilder;
use toml::Table;

use super::paint::{Paint, first_channels};
use super::painter::Painter;
use super::{Layout, Map, Options, Part, Range, look};

const HEADING: &str = "# Baked by noisebook ";
const CHANNEL: &str = "# channel ";
const MAP: &str = "# map ";
const RANGE: &str = "# range ";
const RAW_RANGE: &str = "# raw values, within the range ";

pub(super) fn text(options: &Options, layout: &Layout, paint: &Paint) -> Result<String> {
    let (parts, version) = (Vec::from_iter(paint.parts()), env!("CARGO_PKG_VERSION"));
    let options = options.that_affect(&parts);
    let has_one_recipe = parts.iter().all(|part| part.recipe == parts[0].recipe);
    let is_derived = parts.iter().any(|part| part.map != Map::Height);
    if parts.len() == 1 || (has_one_recipe && is_derived) {
        // Only a map that uses the height has filled in the default.
        let with_height = paint.painters.iter().find(|it| it.part.uses_height(options.is_raw()));
        let height = with_height.map(|painter| painter.relief.height);
        let heading = heading(version, &options, layout, height);
        let maps = map_flag(&options, &parts).unwrap_or_default();
        return Ok(format!(
            "{heading}{maps}\n{}",
            body(with_height.unwrap_or(&paint.painters[0]))?
        ));
    }
    let mut text = heading(version, &Options { ramp: None, ..options }, layout, None) + "\n";
    for (painter, name) in paint.painters.iter().zip(first_channels(paint.parts())) {
        text += &format!("\n{CHANNEL}{name}\n");
        if painter.part.map != Map::Height {
            text += &format!("{MAP}{}\n", painter.part.map);
        }
        text += &body(painter)?;
    }
    Ok(text)
}

fn body(Painter { part, relief, is_raw, .. }: &Painter) -> Result<String> {
    let ([low, high], kind) = (relief.range, if *is_raw { RAW_RANGE } else { RANGE });
    Ok(format!("{kind}{low},{high}\n{}{}", toml::to_string(&part.recipe)?, part.look.to_toml()))
}

/// The first line of a record, without the maps.
pub fn heading(version: &str, options: &Options, layout: &Layout, height: Option<f32>) -> String {
    let joined = |sides: &[u32]| sides.iter().map(u32::to_string).collect::<Vec<_>>().join("x");
    let flags = [
        flag("size", Some(joined(&options.size.0))),
        flag("sphere", options.sphere.map(lower_case)),
        flag("radius", options.radius),
        flag("frames", options.frames),
        flag("grid", layout.is_sheet().then(|| joined(&layout.grid))),
        flag("range", options.range),
        flag("bits", options.bits),
        flag("normal", options.normal.map(lower_case)),
        flag("height", height),
        flag("ramp", options.ramp.as_ref().map(|ramp| format!("{:?}", ramp.text()))),
        options.corners.then(|| " --corners".into()),
        options.flip_y.then(|| " --flip-y".into()),
    ];
    format!("{HEADING}{version} with{}", String::from_iter(flags.into_iter().flatten()))
}

/// The flag that names these maps of one recipe, unless the other flags already choose them.
fn map_flag(options: &Options, parts: &[&Part]) -> Option<String> {
    let [Part { map, look, .. }] = parts else {
        let names = Vec::from_iter(parts.iter().map(|part| part.map.to_string()));
        return flag("pack", Some(names.join(",")));
    };
    let is_plain = *map != Map::Colour || (look.follow.is_none() && look.layers.is_none());
    flag("map", (*map != options.implied_map() || !is_plain).then_some(map))
}

fn flag(name: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!(" --{name} {value}"))
}

fn lower_case(choice: impl Debug) -> String {
    format!("{choice:?}").to_lowercase()
}

/// The text for each channel, if this is a record.
pub fn parts(text: &str) -> Option<Vec<String>> {
    text.lines().find(|line| line.starts_with(HEADING))?;
    let (mut parts, mut is_first) = (vec![String::new()], true);
    for line in text.lines() {
        match line.trim_end().strip_prefix(CHANNEL) {
            Some("R") if is_first => is_first = false,
            Some("G" | "B" | "A") if !is_first => parts.push(String::new()),
            _ => *parts.last_mut()? += &format!("{line}\n"),
        }
    }
    Some(parts)
}

/// The value of a flag in a record's heading, without its quotes.
pub fn flag_in<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let heading = text.lines().find(|line| line.starts_with(HEADING))?;
    let (_, rest) = heading.split_once(&format!(" --{name} "))?;
    rest.strip_prefix('"').map_or(rest.split(' ').next(), |quoted| quoted.split('"').next())
}

/// The name of the map, from the text for one channel.
pub fn map_in(part: &str) -> Option<&str> {
    part.lines().find_map(|line| line.trim_end().strip_prefix(MAP))
}

/// The values that became 0 and 1, from the text for one channel.
pub fn range_in(part: &str) -> Option<[f32; 2]> {
    let range = part.lines().find_map(|line| line.strip_prefix(RANGE))?.parse();
    if let Ok(Range::Given(range)) = range { Some(range) } else { None }
}

/// Whether the text is a record with no comment added, and nothing laid out by hand.
pub fn is_as_baked(text: &str) -> bool {
    let Some(mut parts) = parts(text) else { return false };
    let first = std::mem::take(&mut parts[0]);
    let (heading, rest) = first.trim_start().split_once('\n').unwrap_or_default();
    // A ramp's colours are in quotes.
    let has_comment = |flags: &str| flags.split('"').step_by(2).any(|it| it.contains('#'));
    parts[0] = rest.into();
    heading.strip_prefix(HEADING).is_some_and(|flags| !has_comment(flags))
        && parts.iter().all(|part| is_body_as_baked(part))
}

fn is_body_as_baked(text: &str) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.lines().filter(|line| !line.is_empty())
    }
    let names_map = |line: &&str| line.strip_prefix(MAP).is_some_and(|name| !name.contains(' '));
    let mut given = lines(text).skip_while(names_map);
    let range = given.next().and_then(|it| it.strip_prefix(RANGE).or(it.strip_prefix(RAW_RANGE)));
    let rewritten = || {
        let recipe = toml::to_string(&toml::from_str::<RecipeBuilder>(text).ok()?).ok()?;
        let look = text.parse::<Table>().ok()?.remove("look");
        Some(recipe + &look::text_of(look.and_then(|it| it.try_into().ok()).unwrap_or_default()))
    };
    range.is_some_and(|range| range.split(',').all(|end| end.parse::<f32>().is_ok()))
        && rewritten().is_some_and(|it| lines(&it).eq(given))
}
