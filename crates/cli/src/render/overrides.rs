//! `--set NAME=VALUE`

use anyhow::{Context, Result, anyhow, bail, ensure};
use noisebook_shaders::{Override, OverrideType};

/// The value of each override that is set, under the key that a pipeline knows it by.
pub fn values<'a>(all: &'a [Override], settings: &[String]) -> Result<Vec<(&'a str, f64)>> {
    let mut values = Vec::new();
    let is_set = |values: &[(&str, f64)], it: &Override| values.iter().any(|set| set.0 == it.key);
    for setting in settings {
        let (constant, value) = read(all, setting)
            .map_err(|fault| anyhow!("--set {setting:?}: {fault}; {}", listed(all)))?;
        ensure!(!is_set(&values, constant), "--set names {} twice; keep one", constant.name);
        values.push((constant.key.as_str(), value));
    }
    match all.iter().find(|it| it.is_used && !it.has_default && !is_set(&values, it)) {
        Some(Override { name, .. }) => {
            bail!("the override {name} has no default; add --set {name}=VALUE")
        }
        None => Ok(values),
    }
}

fn read<'a>(all: &'a [Override], setting: &str) -> Result<(&'a Override, f64)> {
    let (name, text) = setting.split_once('=').context("it must be NAME=VALUE")?;
    let (name, text) = (name.trim(), text.trim());
    let constant = all.iter().find(|it| it.name == name).context("no override has this name")?;
    ensure!(constant.is_used, "it has no effect, because `shade` never uses {name}");
    ensure!(
        !constant.may_size_an_array,
        "{name} decides the length of an array, so change it in the file"
    );
    let value = match constant.ty {
        OverrideType::F32 => text.parse().ok().filter(|it: &f32| it.is_finite()).map(f64::from),
        OverrideType::I32 => text.parse::<i32>().ok().map(f64::from),
        OverrideType::U32 => text.parse::<u32>().ok().map(f64::from),
        OverrideType::Bool => text.to_lowercase().parse::<bool>().ok().map(f64::from),
    };
    let [_, allowed] = described(constant.ty);
    Ok((constant, value.with_context(|| format!("{name} must be {allowed}"))?))
}

/// A type's name, and the values that it allows.
fn described(ty: OverrideType) -> [&'static str; 2] {
    match ty {
        OverrideType::F32 => ["f32", "a number within ±3.4e38"],
        OverrideType::I32 => ["i32", "a whole number from -2147483648 to 2147483647"],
        OverrideType::U32 => ["u32", "a whole number from 0 to 4294967295"],
        OverrideType::Bool => ["bool", "true or false"],
    }
}

fn listed(all: &[Override]) -> String {
    if all.is_empty() {
        return "the scene has no overrides".into();
    }
    let each = all.iter().map(|it| format!("{} ({})", it.name, described(it.ty)[0]));
    format!("the scene's overrides are {}", Vec::from_iter(each).join(", "))
}
