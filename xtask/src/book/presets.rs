//! The presets page: each of the command's presets as a still, a scene and its shader in each language.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow};
use lesson::Project;
use noisebook::{Export, Recipe, RecipeBuilder};
use noisebook_cli::export::{Language, source};
use noisebook_cli::presets::{ALL, Preset};
use noisebook_cli::ramp::Ramp;
use noisebook_cli::recipe;
use noisebook_shaders::File;

use super::text::escape;

/// A tile's side, in pixels.
const SIDE: u32 = 320;

/// A scene reads its ramp from a table. Steps of half a percent land on the presets' stops.
const STEPS: u16 = 200;

const LANGUAGES: [(&str, Language); 4] = [
    ("WGSL", Language::Wgsl),
    ("GLSL", Language::Glsl),
    ("HLSL", Language::Hlsl),
    ("Godot", Language::Godot),
];

/// A preset, which tiles if it can.
pub struct Tile {
    pub name: &'static str,
    description: &'static str,
    recipe: Recipe,
    cells: [f64; 2],
    ramp: Ramp,
    /// If so, the page shows the first.
    has_channels: bool,
}

pub fn tiles() -> Result<Vec<Tile>> {
    ALL.iter().map(Tile::new).collect()
}

/// What follows the page's own words. The shaders are only linked to, so search does not find them.
pub fn page() -> Result<String> {
    Ok(tiles()?.iter().map(Tile::markdown).collect())
}

impl Tile {
    fn new(preset: &Preset) -> Result<Self> {
        let plain = recipe::from_toml(preset.toml)?;
        let recipe = RecipeBuilder::from(plain.clone()).tile(true).build().unwrap_or(plain);
        let ramp = preset.ramp().context("a preset has a ramp")?;
        let fitted = recipe.fitted_to([SIDE, SIDE])?;
        Ok(Self {
            name: preset.name,
            description: preset.description(),
            cells: *fitted.cells().first_chunk().context("a picture has cells on two axes")?,
            ramp: ramp.parse().map_err(|error| anyhow!("{error}"))?,
            has_channels: preset.toml.contains("[[channels]]"),
            recipe,
        })
    }

    fn markdown(&self) -> String {
        let Self { name, cells: [across, down], .. } = self;
        let description = escape(self.description);
        let title = name[..1].to_uppercase() + &name[1..].replace('-', " ");
        let channel = if self.has_channels { " --channel r" } else { "" };
        let (copies, tile, kind) =
            if self.recipe.tiles()[0] { (4, " --tile", "A tile") } else { (1, "", "The picture") };
        let images = [&*description, "", "", ""].map(|alt| {
            format!(
                r#"<img src="live/presets/{name}.png" alt="{alt}" width="{SIDE}" height="{SIDE}">"#
            )
        });
        let links = LANGUAGES.map(|(language, _)| {
            let file = self.file(language);
            format!(r#"<a href="live/presets/{file}" download>{file}</a>"#)
        });
        format!(
            "\n## {title}\n\n{description}. {kind} is {across}×{down} cells.\n\n\
             <div class=\"preset\" data-preset=\"{name}\"><div class=\"tiles\">{}</div>\n\n\
             ```text\n\
             noisebook bake --preset {name}{channel} --ramp {name}{tile} --seed 0 --size 1024 -o {name}.png\n\
             ```\n\n\
             Shaders: {}\n\n</div>\n",
            images[..copies].concat(),
            links.join(", ")
        )
    }

    /// The name of its shader in a language.
    pub fn file(&self, language: &str) -> String {
        let extension = if language == "Godot" { "gdshaderinc" } else { language };
        format!("{}.{}", self.name, extension.to_lowercase())
    }

    /// Each language's name, and what `noisebook export` writes in it.
    pub fn shaders(&self) -> Result<Vec<(&'static str, String)>> {
        let name = self.name.replace('-', "_");
        let form = Export { in_3d: self.recipe.is_3d(), ..Export::default() };
        let export = |(title, language)| Ok((title, source(&self.recipe, language, &name, form)?));
        LANGUAGES.into_iter().map(export).collect()
    }

    /// The tile as a PNG. It is baked on the CPU, since building the book needs no GPU.
    pub fn still(&self) -> Result<Vec<u8>> {
        let byte = |level: f32| (255.0 * level).round() as u8;
        let [low, high] = self.recipe.bounds(false);
        let values = self.recipe.bake_on_cpu([SIDE, SIDE])?;
        let levels: Vec<_> =
            values.iter().map(|value| byte((value - low) / (high - low))).collect();

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIDE, SIDE);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.colours(255).flatten().map(byte).collect::<Vec<_>>());
        encoder.write_header()?.write_image_data(&levels)?;
        Ok(file)
    }

    /// A scene that draws the tile with the exported shader.
    pub fn scene(&self, project: &Project) -> Result<File> {
        let scene = project.shader("book/live/preset.wesl")?;
        let mut text = scene.text().to_owned();
        let ([across, down], [low, high]) = (self.cells, self.recipe.bounds(false));
        writeln!(text, "const CELLS = vec2f({across:?}, {down:?});")?;
        writeln!(text, "const BOUNDS = vec2f({low:?}, {high:?});")?;
        let colours = self.colours(STEPS).map(|[r, g, b]| format!("vec3f({r:?}, {g:?}, {b:?}),"));
        writeln!(text, "const STEPS = {STEPS};")?;
        writeln!(text, "const COLOURS = array({});", colours.collect::<String>())?;
        Ok(scene.with_text(&(text + &self.recipe.to_wgsl("noise", Default::default())?)))
    }

    /// The ramp from end to end, in so many steps, over black.
    fn colours(&self, steps: u16) -> impl Iterator<Item = [f32; 3]> {
        (0..=steps).map(move |step| {
            let [red, green, blue, alpha] = self.ramp.colour(f32::from(step) / f32::from(steps));
            [red, green, blue].map(|part| part * alpha)
        })
    }
}
