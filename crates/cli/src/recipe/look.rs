//! Reads a recipe's `[look]` table, with errors that name the key.

use anyhow::{Context, Result, anyhow, bail, ensure};
use noisebook::{Recipe, RecipeBuilder};
use toml::{Table, Value};

use super::keys;
use crate::ramp::Ramp;
use crate::spelling::choices;
use crate::texture::{Look, MAX_HEIGHT, Map, Material, Range, VERTICAL};

pub const KEYS: [&str; 7] =
    ["ramp", "range", "height", "ao-radius", "follow", "layers", "materials"];
const MATERIAL_KEYS: [&str; 4] = ["name", "height", "slope", "blend"];

/// Four splat maps' worth.
const MAX_MATERIALS: usize = 16;

/// The look that goes with this recipe.
pub fn read(value: &Value, recipe: &Recipe) -> Result<Look> {
    let table = allowed("look", value, "a table, headed [look]", Value::as_table)?;
    look_in(table, recipe).context("in [look]")
}

fn look_in(table: &Table, recipe: &Recipe) -> Result<Look> {
    check_keys(table, &KEYS)?;
    let stops = get(table, "ramp", "a preset's name or CSS colours, in quotes", Value::as_str)?;
    let look = Look {
        ramp: stops.map(ramp).transpose()?,
        range: get(
            table,
            "range",
            "\"auto\", or a number and a higher one, as in [-0.5, 0.5]",
            |it| {
                if it.as_str() == Some("auto") {
                    Some(Range::Typical)
                } else {
                    Range::rising(pair(it)?)
                }
            },
        )?,
        height: get(table, "height", "a number within ±1000000, and not 0", |it| {
            number(it).filter(|height| *height != 0.0 && height.abs() <= MAX_HEIGHT)
        })?,
        ao_radius: between(table, "ao-radius", [0.001, 64.0])?,
        follow: get(table, "follow", "one of height, slope, ao", |it| {
            let map = Map::named(it.as_str()?, &Look::default()).ok();
            map.filter(|map| matches!(map, Map::Height | Map::Slope | Map::Ao))
        })?,
        layers: list(table, "layers")?.map(|_| table["layers"].clone()),
        materials: materials(&list(table, "materials")?.unwrap_or_default())?,
    };
    if let Some(layers) = &look.layers {
        ensure!(look.follow.is_none(), "follow and layers each say what colour follows; keep one");
        keys::check(&Table::from_iter([("layers".into(), layers.clone())]), false)?;
        // Only a colour map needs them to tile, or to move in a loop.
        let untiled = RecipeBuilder::from(recipe.clone()).tile(false).build()?;
        let still = Recipe::builder().build()?;
        look.stand_in_for(&still).or_else(|_| look.stand_in_for(&untiled))?;
    }
    Ok(look)
}

fn ramp(stops: &str) -> Result<Ramp> {
    let ramp: Ramp = stops.parse().map_err(|advice| anyhow!("ramp is {stops:?}; {advice}"))?;
    ensure!(!ramp.has_one_colour(), "ramp has only one colour; give two that differ");
    Ok(ramp)
}

fn materials(tables: &[&Table]) -> Result<Vec<Material>> {
    let count = tables.len();
    ensure!(
        count != 1 && count <= MAX_MATERIALS,
        "materials is a list of {count}, but must have from 2 to {MAX_MATERIALS}"
    );
    let mut look = Look::default();
    for (table, number) in tables.iter().zip(1..) {
        let material = material(table, &look).with_context(|| format!("in material {number}"))?;
        look.materials.push(material);
    }
    Ok(look.materials)
}

/// `earlier` has the materials before this one.
fn material(table: &Table, earlier: &Look) -> Result<Material> {
    check_keys(table, &MATERIAL_KEYS)?;
    let is_word = |name: &&str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
    };
    let word = "a word of letters, digits and hyphens";
    let name = get(table, "name", word, |it| it.as_str().filter(is_word))?;
    let name = name.context("it needs a name, as in name = \"rock\"")?;
    ensure!(Map::named(name, earlier).is_err(), "name is {name:?}, which another map has");
    let window = |key, most: f32| {
        let rising = format!("a number and a higher one, each from 0 to {most}");
        get(table, key, &rising, |it| {
            pair(it).filter(|&[low, high]| 0.0 <= low && low < high && high <= most)
        })
    };
    let (height, slope) = (window("height", 1.0)?, window("slope", VERTICAL)?);
    match earlier.materials.is_empty() {
        true => ensure!(
            table.len() == 1,
            "the first material lies under all the others, so give it only a name"
        ),
        false => ensure!(
            height.or(slope).is_some(),
            "it would cover all the materials before it; give it a height or a slope"
        ),
    }
    let blend = between(table, "blend", [0.001, 1.0])?;
    Ok(Material { name: name.into(), height, slope, blend })
}

fn check_keys(table: &Table, known: &[&str]) -> Result<()> {
    match table.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => bail!("unknown key {key:?}; {}", choices(key, known)),
        None => Ok(()),
    }
}

fn list<'a>(table: &'a Table, key: &str) -> Result<Option<Vec<&'a Table>>> {
    get(table, key, &format!("a list of tables, each headed [[look.{key}]]"), tables)
}

/// The tables in a list that has some, and nothing else.
pub fn tables(value: &Value) -> Option<Vec<&Table>> {
    value.as_array().filter(|list| !list.is_empty())?.iter().map(Value::as_table).collect()
}

fn between(table: &Table, key: &str, [least, most]: [f32; 2]) -> Result<Option<f32>> {
    let words = format!("a number from {least} to {most}");
    get(table, key, &words, |it| number(it).filter(|it| (least..=most).contains(it)))
}

fn get<'a, T>(
    table: &'a Table,
    key: &str,
    words: &str,
    read: impl Fn(&'a Value) -> Option<T>,
) -> Result<Option<T>> {
    table.get(key).map(|value| allowed(key, value, words, read)).transpose()
}

fn allowed<'a, T>(
    key: &str,
    value: &'a Value,
    words: &str,
    read: impl Fn(&'a Value) -> Option<T>,
) -> Result<T> {
    let shown = || value.to_string().replace('\n', " ");
    read(value).with_context(|| format!("{key} is {}, but must be {words}", shown()))
}

fn number(value: &Value) -> Option<f32> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).map(|it| it as f32)
}

fn pair(value: &Value) -> Option<[f32; 2]> {
    let [low, high] = value.as_array()?.as_slice() else { return None };
    Some([number(low)?, number(high)?])
}
