//! How a file was made. The text is itself a recipe, with the range and the flags in comments.

use std::fmt::Display;

use super::paint::{DEFAULT_HEIGHT, Source};
use super::{Bake, Layout, Paint};
use crate::recipe::to_toml;

pub fn text(args: &Bake, layout: &Layout, paint: &Paint) -> String {
    let joined = |sides: &[u32]| sides.iter().map(u32::to_string).collect::<Vec<_>>().join("x");
    let flags = [
        flag("size", Some(joined(&args.size.0))),
        flag("frames", args.frames),
        flag("grid", layout.is_sheet().then(|| joined(&layout.grid))),
        flag("bits", args.bits),
        flag("normal", args.normal.map(|convention| format!("{convention:?}").to_lowercase())),
        flag("height", args.normal.map(|_| args.height.unwrap_or(DEFAULT_HEIGHT))),
        flag("ramp", args.ramp.as_ref().map(|ramp| format!("{:?}", ramp.text()))),
        args.corners.then(|| " --corners".into()),
        args.flip_y.then(|| " --flip-y".into()),
    ];
    let flags: String = flags.into_iter().flatten().collect();
    let mut text = format!("# Baked by noisebook {} with{flags}\n", env!("CARGO_PKG_VERSION"));
    for (Source { recipe, range: [low, high] }, channel) in paint.sources.iter().zip("RGBA".chars())
    {
        if paint.sources.len() > 1 {
            text += &format!("\n# channel {channel}\n");
        }
        let kind = if paint.is_raw { "raw values, within the range" } else { "range" };
        text += &format!("# {kind} {low},{high}\n{}", to_toml(recipe));
    }
    text
}

fn flag(name: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!(" --{name} {value}"))
}
