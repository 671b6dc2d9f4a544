//! Links a shader for the choices in a plan, and no others.

use noisebook_shaders::{File, Library, Variant};

use super::Plan;
use crate::generated::Style;
use crate::{Cellular, Error, Fractal, Noise};

const LAYER_NAMES: [&str; 4] = ["first_layer", "second_layer", "third_layer", "fourth_layer"];

impl Plan {
    /// The text of shaders/noise/recipe/shape.wesl.
    fn shape(&self) -> String {
        let layers = self.styles().zip(LAYER_NAMES);
        let functions: String = layers
            .clone()
            .zip(0..)
            .map(|((style, name), index)| layer(name, index, style))
            .collect();
        let all = match self.is_layered {
            true => layers.fold("0.0".into(), |so_far, (_, name)| {
                format!("joined({so_far}, {name}(p, salt))")
            }),
            false => "first_layer(p, salt).sum.total".to_owned(),
        };
        format!(
            "import package::noise::recipe::sample::{{Layer, begin_layer, joined, with_every_octave, with_octave}};
             import package::noise::recipe::tables::Style;
             const LAYER_COUNT = {}u;
             const OCTAVE_COUNT = {}u;
             const IS_3D = {};
             const IS_TILED = {};
             {functions}
             fn all_layers(p: vec3f, salt: u32) -> f32 {{ return {all}; }}",
            self.stages.len(),
            self.lattices().count(),
            self.is_3d,
            self.periods.is_some(),
        )
    }

    fn styles(&self) -> impl Iterator<Item = Style> + Clone {
        self.stages.iter().map(|stage| stage.noise.style)
    }

    /// The optional parts of the shaders that this plan has no use for.
    fn unused_features(&self) -> Vec<&'static str> {
        let any = |test: &dyn Fn(Style) -> bool| self.styles().any(test);
        let uses = |noise: Noise| any(&|style| style.noise == noise as u32);
        let features = [
            ("white", uses(Noise::White)),
            ("value", uses(Noise::Value)),
            ("gradient", uses(Noise::Gradient)),
            ("simplex", uses(Noise::Simplex)),
            ("cellular", uses(Noise::Cellular)),
            ("border", any(&|style| style.output == Cellular::Border as u32)),
            ("shaping", any(&|style| style.fractal != Fractal::Fbm as u32)),
            ("warp", any(&|style| style.warp_levels > 0)),
            ("volume", self.is_3d),
            ("tiling", self.periods.is_some()),
            ("equalising", !self.pieces.is_empty()),
        ];
        features.into_iter().filter(|(_, used)| !used).map(|(name, _)| name).collect()
    }

    /// All that `link` takes from the plan. Plans with the same key can share a shader.
    #[cfg(feature = "gpu")]
    pub fn key(&self) -> String {
        self.shape() + &self.unused_features().join(" ")
    }

    /// Links `root`, with any further changes in `variant`.
    pub fn link(&self, root: &str, mut variant: Variant) -> Result<String, Error> {
        variant.without.extend(self.unused_features());
        variant.modules.push(File::new("noise/recipe/shape.wesl", &self.shape()));
        let linked = Library::Embedded.link_variant(&File::new("recipe.wesl", root), "", &variant);
        linked.map_err(|error| Error::Shader(error.to_string()))
    }
}

/// A function that adds up a layer's octaves.
fn layer(name: &str, index: u32, style: Style) -> String {
    let Style {
        noise,
        fractal,
        output,
        metric,
        first_octave,
        octaves,
        warp_levels,
        has_power,
        combine,
    } = style;
    let additions: String = match noise == Noise::Cellular as u32 && octaves > 1 {
        true => "layer = with_every_octave(layer);".into(),
        false => (0..octaves).map(|n| format!("layer = with_octave(layer, {n}u);")).collect(),
    };
    format!(
        "fn {name}(p: vec3f, salt: u32) -> Layer {{
             let style = Style({noise}u, {fractal}u, {output}u, {metric}u, {first_octave}u, {octaves}u, {warp_levels}u, {has_power}, {combine}u);
             var layer = begin_layer({index}u, style, p, salt);
             {additions}
             return layer;
         }}"
    )
}
