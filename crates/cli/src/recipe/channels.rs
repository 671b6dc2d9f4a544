//! A recipe file may hold a recipe for each channel of a packed file.

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};

use super::look::tables;

/// The settings of each of its `[[channels]]`, over those that they share. With none, it is one recipe.
pub fn split(mut shared: Table) -> Result<Vec<Table>> {
    let Some(channels) = shared.remove("channels") else { return Ok(vec![shared]) };
    let channels = tables(&channels).filter(|list| matches!(list.len(), 2..=4));
    let channels =
        channels.context("channels must be a list of 2 to 4 tables, each headed [[channels]]")?;
    let whole = |own: &Table| {
        ensure!(!own.contains_key("channels"), "a channel cannot have channels of its own");
        let mut table = shared.clone();
        for (key, value) in own.clone() {
            match (table.get_mut(&key), value) {
                (Some(Value::Table(look)), Value::Table(own_look)) => look.extend(own_look),
                (_, value) => _ = table.insert(key, value),
            }
        }
        Ok(table)
    };
    channels.into_iter().map(whole).collect()
}
