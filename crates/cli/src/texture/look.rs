//! How a recipe's values become maps: the `[look]` table of its file.

use anyhow::Result;
use noisebook::{Recipe, RecipeBuilder, SETTINGS};
use toml::{Table, Value};

use super::ramp::Ramp;
use super::{Map, Material, Range};

/// Each is the key that has the same name.
#[derive(Clone, Default)]
pub struct Look {
    pub ramp: Option<Ramp>,
    pub range: Option<Range>,
    pub height: Option<f32>,
    pub ao_radius: Option<f32>,
    pub follow: Option<Map>,
    pub layers: Option<Value>,
    pub materials: Vec<Material>,
}

impl Look {
    /// The look's layers, with the recipe's seed, cells, origin and tiling.
    pub fn stand_in_for(&self, recipe: &Recipe) -> Result<Recipe> {
        let Some(layers) = &self.layers else { return Ok(recipe.clone()) };
        let mut table = Table::try_from(recipe)?;
        for key in Self::replaced_keys() {
            table.remove(key);
        }
        table.insert("layers".into(), layers.clone());
        Ok(table.try_into::<RecipeBuilder>()?.build()?)
    }

    /// The recipe's settings that the look's layers do without.
    pub fn replaced_keys() -> impl Iterator<Item = &'static str> {
        let of_one_noise = SETTINGS.iter().filter(|it| it.place.includes_layers());
        of_one_noise.map(|it| it.name).chain(["equalize"]).filter(|&key| key != "seed")
    }

    /// Its text in a recipe file, which is empty if nothing is set.
    pub fn to_toml(&self) -> String {
        let range = |range| match range {
            Range::Typical => "auto".into(),
            Range::Given(ends) => pair(ends),
        };
        let material = |it: &Material| {
            table([
                ("name", Some(it.name.as_str().into())),
                ("height", it.height.map(pair)),
                ("slope", it.slope.map(pair)),
                ("blend", it.blend.map(number)),
            ])
        };
        let materials = Vec::from_iter(self.materials.iter().map(material));
        let look = table([
            ("ramp", self.ramp.as_ref().map(|ramp| ramp.text().into())),
            ("range", self.range.map(range)),
            ("height", self.height.map(number)),
            ("ao-radius", self.ao_radius.map(number)),
            ("follow", self.follow.as_ref().map(|map| map.to_string().into())),
            ("layers", self.layers.clone()),
            ("materials", (!materials.is_empty()).then(|| materials.into())),
        ]);
        text_of(look)
    }
}

/// The text of a `[look]` table, as a record has it.
pub(super) fn text_of(look: Table) -> String {
    match look.is_empty() {
        true => String::new(),
        false => format!("\n{}", table([("look", Some(look.into()))])),
    }
}

fn table<const N: usize>(keys: [(&str, Option<Value>); N]) -> Table {
    keys.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()
}

/// Merely widened, 0.1 would be written as 0.10000000149011612.
fn number(number: f32) -> Value {
    Value::Float(number.to_string().parse().unwrap_or(number.into()))
}

fn pair(ends: [f32; 2]) -> Value {
    Vec::from(ends.map(number)).into()
}
