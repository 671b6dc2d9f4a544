//! The keys of a recipe, or of one of its layers.

use toml::{Table, Value};

/// The keys that the reference heeds.
const KEYS: &str = "noise seed fractal octaves lacunarity gain cellular jitter metric smoothness \
    pattern profile erosion erosion-scale erosion-octaves warp warp-levels stretch rotation offset \
    scroll evolution equalize cells origin tile loop layers scale range invert power curve terraces \
    terrace-smoothness weight combine";

#[derive(Clone)]
pub struct Settings(Table);

impl Settings {
    pub fn parse(text: &str) -> Self {
        Self::new(text.replace(';', "\n").parse().unwrap())
    }

    fn new(table: Table) -> Self {
        for key in table.keys() {
            Self::require_known(key);
        }
        Self(table)
    }

    pub fn require_known(key: &str) {
        if !KEYS.split(' ').any(|known| known == key) {
            super::unknown("setting", key, "`KEYS` in settings.rs, and its effect to the code");
        }
    }

    pub fn layers(&self) -> Vec<Self> {
        let list = self.0.get("layers").and_then(Value::as_array).into_iter().flatten();
        list.map(|layer| Self::new(layer.as_table().unwrap().clone())).collect()
    }

    pub fn word(&self, key: &str, default: &str) -> String {
        self.0.get(key).and_then(Value::as_str).unwrap_or(default).into()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.0.get(key) == Some(&Value::Boolean(true))
    }

    pub fn number(&self, key: &str, default: f64) -> f64 {
        self.numbers(key, &[default])[0]
    }

    /// One number is for all axes. Those that a longer list leaves out get the default.
    pub fn each(&self, key: &str, default: f64) -> [f64; 3] {
        match &self.numbers(key, &[default])[..] {
            &[all] => [all; 3],
            list => [0, 1, 2].map(|axis| *list.get(axis).unwrap_or(&default)),
        }
    }

    pub fn points(&self, key: &str) -> Option<Vec<[f64; 2]>> {
        self.0.get(key).map(|points| points.clone().try_into().unwrap())
    }

    pub fn numbers(&self, key: &str, default: &[f64]) -> Vec<f64> {
        let number = |value: &Value| value.clone().try_into::<f64>().unwrap();
        match self.0.get(key) {
            None => default.into(),
            Some(Value::Array(list)) => list.iter().map(number).collect(),
            Some(one) => vec![number(one)],
        }
    }
}
