//! A recipe as WGSL text.

mod numbers;

use noisebook_shaders::{File, Variant};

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
        let variant = Variant {
            modules: vec![File::new("noise/recipe/numbers.wesl", &numbers(plan))],
            without: if export.derivative { vec![] } else { vec!["slope"] },
            prefix: Some(format!("{name}_")),
        };
        let [low, high] = plan.bounds;
        Ok(format!(
            "// Made by noisebook (MIT OR Apache-2.0).\n\
             // {name}(p) and {name}_seeded(p, seed) return {returns} from {low} to {high}.\n\
             // p is in cells from the recipe's origin, and has the precision of an f32.\n\n{}",
            plan.link(&root, variant)?
        ))
    }
}
