//! A layer's steps, and how layers are combined.

use super::erosion::Erosion;
use super::fractal::Fractal;
use super::frame::{Frame, Space};
use super::lattice::salt;
use super::moment::Moment;
use super::settings::Settings;
use super::shaping::shaped;
use super::vectors::Point;
use super::{patterns, unknown};

/// The value of a list of layers, before any equalising.
pub fn combined(layers: &[Layer], point: &[f64], seed: u32) -> f64 {
    layers.iter().fold(0.0, |result, layer| {
        let how = layer.settings.word("combine", "add");
        let level = layer.at(point, salt(seed), if how == "phase" { result } else { 0.0 });
        match &*how {
            "add" => result + level,
            "subtract" => result - level,
            "multiply" => result * level,
            "min" => result.min(level),
            "max" => result.max(level),
            "remap" => ((result - level) / (1.0 - level)).clamp(0.0, 1.0),
            "phase" => level,
            name => unknown("way to combine", name, "`combined` in layer.rs"),
        }
    })
}

pub struct Layer {
    settings: Settings,
    /// A recipe with no list of layers is one noise, which keeps its own range and has no seed of its own.
    is_listed: bool,
    seed: u32,
    pub frame: Frame,
    pub pattern: String,
    fractal: Fractal,
    warp_field: Fractal,
    erosion: Option<Erosion>,
}

impl Layer {
    pub fn all(recipe: &Settings, space: &Space) -> Vec<Self> {
        let new = |settings: Settings, is_listed, seed| {
            let frame = Frame::new(&settings, space);
            let field = Settings::parse("noise = 'gradient'; fractal = 'fbm'; octaves = 3");
            let fractal = Fractal::new(&settings, &frame, 0);
            let warp_field = Fractal::new(&field, &frame, 16);
            let (pattern, erosion) =
                (settings.word("pattern", "none"), Erosion::new(&settings, &frame));
            Self { settings, is_listed, seed, frame, pattern, fractal, warp_field, erosion }
        };
        let listed = |(layer, place): (Settings, u32)| {
            let seed = layer.number("seed", place.into()) as u32;
            new(layer, true, seed)
        };
        let layers = Vec::from_iter(recipe.layers().into_iter().zip(0..).map(listed));
        if layers.is_empty() { vec![new(recipe.clone(), false, 0)] } else { layers }
    }

    /// `phase` is added to that of a wave.
    fn at(&self, point: &[f64], salt: u32, phase: f64) -> f64 {
        let Self { settings, frame, pattern, .. } = self;
        let salt = salt.wrapping_add(self.seed.wrapping_mul(0x632be5ab));
        let loops = frame.loops_at(point);
        let point = self.warped(&point[..frame.size()], salt, loops);
        let of_pattern = || patterns::level_or_phase(pattern, frame, &point, loops);
        let (value, bounds) = match &**pattern {
            "none" => (self.noise(&point, salt, loops), self.fractal.noise.bounds(frame.size())),
            "bands" | "rings" => {
                let profile = settings.word("profile", "sine");
                (patterns::wave(&profile, of_pattern() + phase), [0.0, 1.0])
            }
            _ => (of_pattern(), [0.0, 1.0]),
        };
        if !self.is_listed {
            return value;
        }
        let range = settings.numbers("range", &bounds);
        let level = ((value - range[0]) / (range[1] - range[0])).clamp(0.0, 1.0);
        let level = if settings.is_on("invert") { 1.0 - level } else { level };
        shaped(settings, level.powf(settings.number("power", 1.0))) * settings.number("weight", 1.0)
    }

    fn noise(&self, point: &[f64], salt: u32, loops: f64) -> f64 {
        let (point, moment) = (self.frame.unscrolled(point, loops), self.moment(loops));
        let ground =
            |step: [f64; 2]| self.fractal.at(&self.frame.moved(&point, &step), salt, moment);
        match &self.erosion {
            Some(erosion) => erosion.at(&point, salt, ground),
            None => self.fractal.at(&point, salt, moment),
        }
    }

    fn warped(&self, start: &[f64], salt: u32, loops: f64) -> Point {
        let amount = self.settings.number("warp", 0.0);
        let levels = self.settings.number("warp-levels", f64::from(amount > 0.0)) as u32;
        (0..levels).fold(start.to_vec(), |point, level| {
            let point = self.frame.unscrolled(&point, loops);
            let along = |field: u32| {
                let salt = salt.wrapping_add(field.wrapping_mul(0x6c8e9cf5));
                amount * self.warp_field.at(&point, salt, self.moment(loops))
            };
            self.frame.moved(start, &Vec::from_iter((3 * level + 1..).take(start.len()).map(along)))
        })
    }

    fn moment(&self, loops: f64) -> Moment {
        let evolution = self.settings.number("evolution", 1.0);
        self.frame.length().map(|length| Moment::new(loops, length, evolution)).unwrap_or_default()
    }
}
