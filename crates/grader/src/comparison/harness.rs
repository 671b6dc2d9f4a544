//! The shader code that goes round an answer, to give it inputs and draw its results.

use std::fmt::Write;

use noisebook_shaders::probe_entry;
use serde::Deserialize;

use super::value::Type;
use super::{Comparison, SIDE};

/// A function to write or, if it has no inputs, a constant to work out.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    /// Each one's name, its type, and the call into shaders/grading/inputs.wesl that makes it.
    #[serde(default)]
    pub inputs: Vec<(String, Type, String)>,
    pub returns: Type,
    /// An expression of the inputs and the answer's functions. The answer does not declare this item.
    derived: Option<String>,
}

impl Comparison {
    pub(crate) fn signatures(&self) -> Vec<String> {
        self.declared().map(Item::signature).collect()
    }

    fn declared(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.derived.is_none())
    }

    /// An answer in which every item has one fixed value.
    pub fn constant_answer(&self) -> String {
        let item = |item: &Item| {
            let (signature, value) = (item.signature(), format!("{}(1)", item.returns.name()));
            if item.inputs.is_empty() {
                format!("{signature} = {value};\n")
            } else {
                format!("{signature} {{ return {value}; }}\n")
            }
        };
        self.declared().map(item).collect()
    }

    /// An entry point that draws one layer of the table: an item's results, or one of its inputs.
    pub(crate) fn harness(&self) -> String {
        const KIT: &str = "noisebook::grading::inputs";
        let mut body = format!("let grader_layer = {KIT}::begin(cell);\n");
        // The last rows of trials are in a wide picture, to catch what is right only in a square.
        _ = writeln!(
            body,
            "if cell.y >= {} {{ noisebook::common::canvas::res.x *= 1.5; }}",
            SIDE + 6
        );
        let mut items = String::new();
        for (index, item) in self.items.iter().enumerate() {
            let mut steps = String::new();
            for (input, (_, kind, source)) in item.inputs.iter().enumerate() {
                let pixel = kind.pack(&format!("grader_{input}"));
                _ = writeln!(
                    steps,
                    "let grader_{input} = {KIT}::{source}; if grader_part == {} {{ {pixel} }}",
                    input + 1
                );
            }
            let mut call = item.call((0..item.inputs.len()).map(|input| format!("grader_{input}")));
            if let Some(expression) = &item.derived {
                _ = writeln!(
                    items,
                    "{} {{ return {expression}; }}",
                    item.signature().replacen("fn ", "fn grader_", 1)
                );
                call.insert_str(0, "grader_");
            }
            let result = item.returns.pack(&call);
            _ = writeln!(
                items,
                "fn grader_item_{index}(grader_part: i32) -> vec4f {{\n{steps}{result}\n}}"
            );
            _ = writeln!(
                body,
                "if grader_layer / 100 == {index} {{ return grader_item_{index}(grader_layer % 100); }}"
            );
        }
        items + &probe_entry(&(body + "return vec4f();"))
    }
}

impl Item {
    fn signature(&self) -> String {
        let call =
            self.call(self.inputs.iter().map(|(name, kind, _)| format!("{name}: {}", kind.name())));
        let returns = self.returns.name();
        if self.inputs.is_empty() {
            format!("const {call}: {returns}")
        } else {
            format!("fn {call} -> {returns}")
        }
    }

    pub fn call(&self, arguments: impl IntoIterator<Item = String>) -> String {
        let arguments: Vec<String> = arguments.into_iter().collect();
        if arguments.is_empty() {
            self.name.clone()
        } else {
            format!("{}({})", self.name, arguments.join(", "))
        }
    }
}
