//! A recipe as WGSL text.

mod numbers;

use std::sync::LazyLock;

use noisebook_shaders::{File, Library, Variant};

use self::numbers::numbers;
use crate::error::require;
use crate::{Error, Recipe};

/// What [`Recipe::to_wgsl`] makes. The default is 2D, with no derivative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// Whether the point is a `vec3f`.
    pub in_3d: bool,
    /// Whether to return the derivative along each axis, and then the value, as one vector.
    pub derivative: bool,
}

impl Recipe {
    /// Standalone WGSL that defines `NAME(p)` and `NAME_seeded(p, seed)`, where p is in cells from
    /// the origin. Its other names all begin with `NAME_`, so exports can share a shader.
    ///
    /// It has no bindings, and needs no particular version of wgpu.
    pub fn to_wgsl(&self, name: &str, export: Export) -> Result<String, Error> {
        require(
            noisebook_shaders::is_free_name(name),
            "name",
            format!("{name:?}"),
            "letters, digits and single underscores, start and end with a letter, and be no word of WGSL's",
        )?;
        if export.derivative {
            self.check_derivative()?;
        }
        let plan = self.plan(export.in_3d);
        let (point, p) = if export.in_3d { ("vec3f", "p") } else { ("vec2f", "vec3f(p, 0.0)") };
        let (result, function, parts, returns) = match (export.derivative, export.in_3d) {
            (false, _) => ("f32", "recipe_value", "", "a value"),
            (true, false) => ("vec3f", "recipe_slope", ".xyw", "d/dx, d/dy, and last a value"),
            (true, true) => ("vec4f", "recipe_slope", "", "d/dx, d/dy, d/dz, and last a value"),
        };
        let root = format!(
            "fn {name}(p: {point}) -> {result} {{\n    return {name}_seeded(p, {}u);\n}}\n\n\
             fn {name}_seeded(p: {point}, seed: u32) -> {result} {{\n    \
             return noisebook::noise::recipe::sample::{function}({p}, seed){parts};\n}}\n",
            self.settings.seed
        );
        let prefix = format!("{name}_");
        let variant = Variant {
            modules: vec![File::new("noise/recipe/numbers.wesl", &numbers(plan))],
            without: if export.derivative { vec![] } else { vec!["slope"] },
            prefix: Some(prefix.clone()),
        };
        let [low, high] = plan.bounds;
        Ok(format!(
            "// Made by noisebook (MIT OR Apache-2.0).\n\
             // {name}(p) and {name}_seeded(p, seed) return {returns} from {low} to {high}.\n\
             // p is in cells from the recipe's origin, and has the precision of an f32.\n\n{}",
            like_the_source(&plan.link(&root, variant)?, &prefix)
        ))
    }
}

/// A declaration in the library, as it was written.
struct Original {
    module: String,
    name: String,
    text: String,
}

/// All that an export can use.
static ORIGINALS: LazyLock<Vec<Original>> = LazyLock::new(|| {
    let root = "import noisebook::noise::recipe::sample::{recipe_slope, recipe_value};
                fn both() -> vec4f { return recipe_slope(vec3f(), 0u) + recipe_value(vec3f(), 0u); }";
    let original = |item: &String| {
        let (module, name) = item.strip_prefix("noisebook::")?.rsplit_once("::")?;
        let module = module.replace("::", "/");
        let file = Library::Embedded.module(format!("{module}.wesl")).ok()?;
        Some(Original { text: file.declaration(name).ok()??.into(), module, name: name.into() })
    };
    let items = Library::Embedded.items_used_by(&File::new("recipe.wesl", root));
    items.expect("the library links").iter().filter_map(original).collect()
});

/// Linking scatters the modules, and loses comments and hexadecimal. This puts them back.
fn like_the_source(linked: &str, prefix: &str) -> String {
    let mut modules: Vec<(&str, Vec<String>)> = Vec::new();
    for code in linked.trim().split("\n\n") {
        let name = words(code).nth(1).and_then(|name| name.strip_prefix(prefix));
        let (module, code) = match ORIGINALS.iter().find(|found| Some(&*found.name) == name) {
            Some(found) => (&*found.module, found.restore(code, prefix)),
            None => ("", code.to_owned()),
        };
        match modules.iter_mut().find(|(other, _)| *other == module) {
            Some((_, declarations)) => declarations.push(code),
            None => modules.push((module, vec![code])),
        }
    }
    let with_heading = |(module, declarations): &(&str, Vec<String>)| match *module {
        "" => declarations.join("\n\n"),
        _ => format!("// ---- {module} ----\n\n{}", declarations.join("\n\n")),
    };
    modules.iter().map(with_heading).collect::<Vec<_>>().join("\n\n") + "\n"
}

impl Original {
    /// Gives `code` this one's hexadecimal, and the comment above each line that it still has.
    fn restore(&self, code: &str, prefix: &str) -> String {
        let hexadecimal = |word: &str| {
            words(&self.text).find(|written| {
                let digits = written.strip_prefix("0x").and_then(|rest| rest.strip_suffix('u'));
                let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
                number.is_some_and(|number| format!("{number}u") == word)
            })
        };
        let respelt = code.split_inclusive(ends_word).flat_map(|piece| {
            let (word, end) = piece.split_at(piece.find(ends_word).unwrap_or(piece.len()));
            [hexadecimal(word).unwrap_or(word), end]
        });
        let written: Vec<_> = self.text.lines().map(|line| line.trim()).collect();
        let is_comment = |line: &&str| line.starts_with("//");
        let mut lines = Vec::new();
        for (index, line) in respelt.collect::<String>().lines().enumerate() {
            let (margin, start) = line.split_at(line.len() - line.trim_start().len());
            let is_same = |other: &&str| match index {
                0 => !is_comment(other),
                _ => other.replace(prefix, "").starts_with(&start.replace(prefix, "")),
            };
            let above = &written[..written.iter().position(is_same).unwrap_or(0)];
            let comment = above.rsplit(|line| !is_comment(line)).next().unwrap_or_default();
            lines.extend(comment.iter().map(|comment| format!("{margin}{comment}")));
            lines.push(line.to_owned());
        }
        lines.join("\n")
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(ends_word).filter(|word| !word.is_empty())
}

fn ends_word(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}
