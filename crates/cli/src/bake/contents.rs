//! Works out which files a command writes, and what each holds.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::{Bake, earlier};
use crate::input::format_of;
use crate::presets;
use crate::recipe::{Loaded, Source};
use crate::spelling::choices;
use crate::texture::{Layout, Look, Map, Options, Part};

/// In `-o`, it stands for each map's name.
const PLACEHOLDER: &str = "{map}";

impl Bake {
    /// The path of each file.
    pub(super) fn paths(&self) -> Result<Vec<PathBuf>> {
        let Some(pattern) = self.output.to_str().filter(|path| path.contains(PLACEHOLDER)) else {
            ensure!(
                self.map.len() < 2,
                "several maps need {PLACEHOLDER} in -o, as in -o 'stone_{PLACEHOLDER}.png'"
            );
            return Ok(vec![self.output.clone()]);
        };
        ensure!(!self.map.is_empty(), "{PLACEHOLDER} in -o has no effect without --map");
        let path = |name: &String| pattern.replace(PLACEHOLDER, &name.trim().to_lowercase()).into();
        Ok(self.map.iter().map(path).collect())
    }

    /// The parts of each file. A record may also bring its own `--range`.
    pub(super) fn contents(
        &self,
        options: &mut Options,
        layout: &Layout,
    ) -> Result<Vec<Vec<Part>>> {
        ensure!(
            options.radius.is_none() || !self.recipe.sets("cells"),
            "--cells has no effect with --radius, which says how many cells a sphere spans"
        );
        let source = self.recipe.source()?;
        let is_plain = self.map.is_empty() && self.pack.is_empty();
        if is_plain && options.range.is_none() && !options.is_raw() {
            options.range = earlier::missing_range(&source, options, layout);
        }
        let load = || self.load(&source, is_plain);
        let files = match (&self.map[..], &self.pack[..]) {
            ([], []) => vec![implied(load()?, options)?],
            (names, []) => separate(&only(load()?)?.part, names)?,
            _ => vec![self.packed(load)?],
        };
        if files.iter().flatten().all(Part::has_own_layers)
            && let Some(flag) = Look::replaced_keys().find(|key| self.recipe.sets(key))
        {
            bail!("--{flag} has no effect on a colour map that follows look.layers");
        }
        let flagged = |part: Part| Part { look: options.over(part.look), ..part };
        Ok(files.into_iter().map(|parts| parts.into_iter().map(flagged).collect()).collect())
    }

    /// A plain bake of a saved record gives the pixels that it always gave. Any other use of a
    /// record with no look takes one from its comments.
    fn load(&self, source: &Source, is_plain: bool) -> Result<Vec<Loaded>> {
        let mut channels = self.recipe.load_channels(source)?;
        if (!is_plain || self.recipe.file().and_then(format_of).is_some())
            && let Some(look) = earlier::missing_look(source)
        {
            channels.iter_mut().for_each(|channel| channel.part.look = look.clone());
        }
        Ok(channels)
    }

    /// A name is one of the recipe's maps if it can be, and otherwise a preset or a file.
    fn packed(&self, load: impl Fn() -> Result<Vec<Loaded>>) -> Result<Vec<Part>> {
        let count = self.pack.len();
        ensure!(matches!(count, 2..=4), "--pack takes 2 to 4 names, and not {count}");
        let is_given = self.recipe.is_named() || self.recipe.picks_channel();
        let given = is_given.then(|| only(load()?)).transpose()?;
        let look = given.as_ref().map(|it| it.part.look.clone()).unwrap_or_default();
        let loaded = |name: &String| match Map::named(name.trim(), &look) {
            Ok(map) => {
                let Loaded { part, own_seed } = only(load()?)?;
                Ok(Loaded { part: Part { map, ..part }, own_seed })
            }
            Err(_) if Source::path_in(name).is_none() && presets::find(name).is_err() => {
                let maps = Map::all(&look);
                let names = Vec::from_iter(maps.iter().map(Map::name).chain(presets::names()));
                bail!("unknown preset or map {name:?}; {}", choices(name, &names))
            }
            Err(_) => self.recipe.load_packed(name),
        };
        let all = self.pack.iter().map(loaded).collect::<Result<_>>().context("--pack")?;
        ensure!(
            !is_given || self.pack.iter().any(|name| Map::named(name.trim(), &look).is_ok()),
            "the recipe has no effect, since --pack names none of its maps; add one, such as height"
        );
        Ok(self.recipe.apart(all)?.into_iter().map(|it| it.part).collect())
    }
}

/// What a command with no `--map` and no `--pack` bakes.
fn implied(channels: Vec<Loaded>, options: &Options) -> Result<Vec<Part>> {
    let map = options.implied_map();
    // The record of a packed file names each channel's map, and `--normal` may be among its flags.
    if map == Map::Height
        || (channels.len() > 1 && channels.iter().any(|it| it.part.map != Map::Height))
    {
        return Ok(channels.into_iter().map(|it| it.part).collect());
    }
    ensure!(
        options.normal.is_none() || options.ramp.is_none(),
        "--normal and --ramp make two maps; add --map normal,colour, and put {PLACEHOLDER} in -o"
    );
    let mut part = Part { map, ..only(channels)?.part };
    if part.map == Map::Colour {
        // Alone, `--ramp` colours the heights.
        part.look = Look { follow: None, layers: None, ..part.look };
    }
    Ok(vec![part])
}

/// A file for each map.
fn separate(part: &Part, names: &[String]) -> Result<Vec<Vec<Part>>> {
    let mut files: Vec<Vec<Part>> = Vec::new();
    for name in names {
        let map = Map::named(name.trim(), &part.look).context("--map")?;
        ensure!(files.iter().all(|file| file[0].map != map), "--map names {map} twice; keep one");
        files.push(vec![Part { map, ..part.clone() }]);
    }
    Ok(files)
}

fn only(mut channels: Vec<Loaded>) -> Result<Loaded> {
    ensure!(
        channels.len() == 1,
        "--map, --pack, --normal and --ramp need one recipe, but this has {} channels; choose one, as in --channel r",
        channels.len()
    );
    Ok(channels.remove(0))
}
