//! Forgives a recipe's spelling, and names the key when it cannot.

use anyhow::{Context, Result, bail, ensure};
use noisebook::{Kind, RecipeBuilder, SETTINGS};
use toml::{Table, Value};

use super::look;
use crate::spelling::{choices, meant};

/// Puts names in lower case with hyphens, and makes `5.0` a whole number.
pub fn tidy(table: Table) -> Result<Table> {
    let mut tidied = Table::new();
    for (key, value) in table {
        let key = tidy_name(&key);
        ensure!(!tidied.contains_key(&key), "{key:?} is set twice; keep one");
        // A ramp is CSS, and not a name.
        let value = if key == "ramp" { value } else { tidy_value(value)? };
        tidied.insert(key, value);
    }
    Ok(tidied)
}

pub fn tidy_name(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

fn tidy_value(value: Value) -> Result<Value> {
    Ok(match value {
        Value::String(name) => tidy_name(&name).into(),
        Value::Float(number) if number == number as u32 as f64 => (number as u32).into(),
        Value::Array(items) => {
            items.into_iter().map(tidy_value).collect::<Result<Vec<_>>>()?.into()
        }
        Value::Table(table) => tidy(table)?.into(),
        other => other,
    })
}

/// Tries each key alone, since serde does not say which one it refused.
pub fn check(table: &Table, is_layer: bool) -> Result<()> {
    for (key, value) in table {
        if let ("layers", Value::Array(layers)) = (key.as_str(), value) {
            for (layer, number) in layers.iter().filter_map(Value::as_table).zip(1..) {
                check(layer, true).with_context(|| format!("in layer {number}"))?;
            }
        }
        ensure!(key != "look" || !is_layer, "look has no effect in a layer; write it as [look]");
        let is_of_look = !is_layer && key != "layers" && look::KEYS.contains(&key.as_str());
        ensure!(!is_of_look, "{key} has no effect here; put it in a table headed [look]");
        if alone(key, value).is_some() {
            continue;
        }
        let allowed = match SETTINGS.iter().find(|setting| setting.name == key) {
            Some(setting) => match (setting.kind, value.as_str()) {
                (Kind::Choice(names), Some(name)) => {
                    bail!("unknown {key} {name:?}; {}", advice(name, names))
                }
                _ => setting.allowed(),
            },
            None if key == "layers" => "a list of tables, each headed [[layers]]".into(),
            None => bail!("unknown key {key:?}; {}", choices(key, &known_keys(is_layer))),
        };
        bail!("{key} is {}, but must be {allowed}", value.to_string().replace('\n', " "));
    }
    Ok(())
}

/// A builder with only this setting, if the key is known and the value has the right type.
pub fn alone(key: &str, value: &Value) -> Option<RecipeBuilder> {
    Table::from_iter([(key.into(), value.clone())]).try_into().ok()
}

fn known_keys(is_layer: bool) -> Vec<&'static str> {
    let here = SETTINGS.iter().filter(|setting| match is_layer {
        true => setting.place.includes_layers(),
        false => setting.place.includes_recipe(),
    });
    let tables = ["layers", "look", "channels"].into_iter().filter(|_| !is_layer);
    here.map(|setting| setting.name).chain(tables).collect()
}

/// Some libraries count fBm or billows among their noises. Here each kind has a key of its own.
fn advice(unknown: &str, names: &[&str]) -> String {
    let under_another_key = SETTINGS.iter().find_map(|setting| match setting.kind {
        Kind::Choice(others) if setting.place.includes_recipe() => {
            Some(format!("did you mean to set {} to {:?}?", setting.name, meant(unknown, others)?))
        }
        _ => None,
    });
    let elsewhere = under_another_key.filter(|_| meant(unknown, names).is_none());
    elsewhere.unwrap_or_else(|| choices(unknown, names))
}
