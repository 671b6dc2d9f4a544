//! A recipe as shader source.

mod functions;
mod literals;

pub use functions::{function_names, functions_to_shader};
use noisebook_printer::syntax::{Action, Expr, Item, Scalar, Statement};
use noisebook_printer::{print, simplify};

use crate::error::require;
use crate::shader::{SEEDED, compile};
use crate::{Error, Language, Recipe};

const CREDIT: &str = "// Made by noisebook (MIT OR Apache-2.0).";

/// The function that is printed under the caller's name.
const UNSEEDED: &str = "unseeded";

/// What [`Recipe::to_shader`] makes. The default is 2D, with no derivative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Export {
    /// Whether the point has three coordinates.
    pub in_3d: bool,
    /// Whether to return the derivative along each axis, and then the value, as one vector.
    pub derivative: bool,
}

impl Recipe {
    /// The recipe [as a shader](Self::to_shader) in WGSL. It needs no particular version of wgpu.
    ///
    /// # Errors
    ///
    /// As for [`to_shader`](Self::to_shader).
    pub fn to_wgsl(&self, name: &str, export: Export) -> Result<String, Error> {
        self.to_shader(Language::Wgsl, name, export)
    }

    /// Standalone source that defines `NAME(p)` and `NAME_seeded(p, seed)`, where p is in cells from
    /// the origin. It has no bindings, and its other names all begin with `NAME_`, so exports can
    /// share a shader.
    ///
    /// # Errors
    ///
    /// If `name` cannot name a function in WGSL, or a recipe is asked for a derivative or a third
    /// coordinate that it does not have.
    /// A name that only another language reserves, such as `float`, is left for its compiler to refuse.
    pub fn to_shader(
        &self,
        language: Language,
        name: &str,
        export: Export,
    ) -> Result<String, Error> {
        check_name(name)?;
        if export.derivative {
            self.check_derivative()?;
        }
        if export.in_3d {
            self.check_3d()?;
        }
        let plan = self.plan(export.in_3d);
        let mut module = compile(plan, export, &mut literals::Literals);
        let seeded = module.last().expect("it has been added");
        let call =
            Expr::call(SEEDED, [Expr::name("p"), Expr::literal(Scalar::U32, self.settings.seed)]);
        module.push(Item {
            comment: "The noise at p, with the recipe's own seed.".into(),
            name: UNSEEDED.into(),
            kind: seeded.kind.clone(),
            inputs: seeded.inputs[..1].to_vec(),
            body: vec![Statement::new(Action::Return, call)],
        });
        let rename =
            |item: &str| if item == UNSEEDED { name.into() } else { format!("{name}_{item}") };
        let code = print(&simplify(&module, &[SEEDED, UNSEEDED]), language, &rename);

        let returns = match (export.derivative, export.in_3d) {
            (false, _) => "a value",
            (true, false) => "d/dx, d/dy, and last a value",
            (true, true) => "d/dx, d/dy, d/dz, and last a value",
        };
        let [low, high] = plan.bounds;
        let time = match self.is_loop() && export.in_3d {
            true => format!("// p.z is the time. It repeats after {}.\n", self.settings.span()[2]),
            false => String::new(),
        };
        Ok(format!(
            "{CREDIT}\n\
             // {name}(p) and {name}_seeded(p, seed) return {returns} from {low} to {high}.\n\
             // p is in cells from the recipe's origin, and has the precision of an f32.\n{time}\n{code}"
        ))
    }
}

/// A name must be able to name a function, and to begin other names, in every language.
fn check_name(name: &str) -> Result<(), Error> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_plain =
        name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') && !name.contains("__");
    let is_taken = crate::generated::WGSL_WORDS.split(' ').any(|word| word == name);
    require(
        is_plain && name.starts_with(is_letter) && name.ends_with(is_letter) && !is_taken,
        "name",
        format!("{name:?}"),
        "letters, digits and single underscores, start and end with a letter, and be no word of WGSL's",
    )
}
