//! Valid recipes with any of the features. None is so steep that it needs a wider tolerance.

use fastrand::Rng;
use noisebook::{Cellular, Combine, Fractal, Noise, Pattern, Profile};

use super::{FAR, cellular_kinds};

/// What a random recipe must have.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub cells: &'a [u32],
    pub origin: &'a [f64],
    /// The values of `tile` to choose from.
    pub tile: &'a [&'a str],
    /// Whether it must take a third coordinate.
    pub in_3d: bool,
}

pub const ANY: Wanted = Wanted {
    cells: &[8],
    origin: &[0.0, 0.0],
    tile: &["false", "false", "true", "'x'"],
    in_3d: false,
};

/// Up to 2³¹ from zero, and as often near as far.
pub fn random_origin(random: &mut Rng, dimensions: usize) -> Vec<f64> {
    (0..dimensions).map(|_| (2.0 * random.f64() - 1.0) * FAR.powf(random.f64())).collect()
}

/// Its seed comes first, and then `equalize`.
pub fn random_recipe(random: &mut Rng, wanted: Wanted) -> String {
    let (Wanted { cells, origin, .. }, seed) = (wanted, random.u32(..));
    let (tile, is_loop) = (wanted.tile[random.usize(..wanted.tile.len())], random.u8(..4) == 0);
    let mut maker = Maker { random, wanted, is_loop, tiles: [tile != "false", tile == "true"] };
    let mut text = format!(
        "seed = {seed}; equalize = false; cells = {cells:?}; origin = {origin:?}; tile = {tile}; \
         loop = {is_loop}; {}",
        maker.shaping(-0.5)
    );
    if maker.one_in(2) {
        return text + &maker.source(true).1;
    }
    (0..3).for_each(|index| text += &maker.layer(index));
    text
}

struct Maker<'a> {
    random: &'a mut Rng,
    wanted: Wanted<'a>,
    is_loop: bool,
    tiles: [bool; 2],
}

impl Maker<'_> {
    fn layer(&mut self, index: usize) -> String {
        let (pattern, source) = self.source(index == 0);
        let is_wave = [Pattern::Bands, Pattern::Rings].contains(&pattern);
        let ways = Combine::ALL.iter().copied().filter(|&it| it != Combine::Phase);
        let combine = if is_wave && self.one_in(2) { Combine::Phase } else { self.one_of(ways) };
        let joined = if index > 0 { format!("combine = '{combine}';") } else { String::new() };
        let [scale, weight, power] = [[0.5, 2.0], [0.1, 0.6], [1.0, 3.0]].map(|it| self.within(it));
        format!(
            "[[layers]]; {joined} scale = {scale}; weight = {weight}; power = {power}; invert = {}; {} {source}",
            self.one_in(2),
            self.shaping(0.0),
        )
    }

    /// A noise or a pattern, with its warp and its place. In a loop the first one always moves.
    fn source(&mut self, is_first: bool) -> (Pattern, String) {
        let repeats = |pattern: &Pattern| match pattern {
            Pattern::Radial | Pattern::Rings => !self.tiles[0],
            Pattern::Linear => !self.tiles[1],
            _ => true,
        };
        let patterns = Vec::from_iter(Pattern::ALL.iter().copied().filter(repeats));
        let pattern = if self.one_in(3) { self.one_of(patterns) } else { Pattern::None };
        let mut text = match pattern {
            Pattern::None => self.noise(),
            Pattern::Bands | Pattern::Rings => {
                format!("pattern = '{pattern}'; profile = '{}';", self.one_of(Profile::ALL))
            }
            _ => format!("pattern = '{pattern}';"),
        };
        let must_move = self.is_loop && is_first;
        let is_warped = self.one_in(3) || (must_move && pattern != Pattern::None);
        if is_warped {
            let (warp, levels) = (self.within([0.1, 2.1]), self.random.u32(1..=2));
            text += &format!("warp = {warp}; warp-levels = {levels};");
        }
        let has_noise = is_warped || pattern == Pattern::None;
        if self.is_loop && has_noise {
            text += &format!("evolution = {};", self.random.u32(u32::from(must_move)..=2));
        }
        let scrolls = self.is_loop && (has_noise || pattern == Pattern::Bands) && self.one_in(2);
        if scrolls {
            text += &format!("scroll = {:?};", [0, 1].map(|axis| self.scroll(axis)));
        }
        let is_square = has_noise && (scrolls || self.tiles[0]);
        (pattern, text + &self.place(pattern, is_square))
    }

    fn noise(&mut self) -> String {
        let is_eroded = (self.is_loop || !self.wanted.in_3d) && self.one_in(6);
        let noise = self.one_of(Noise::ALL.iter().filter(|it| !is_eroded || it.has_derivative()));
        let is_smooth = |it: &&Fractal| [Fractal::None, Fractal::Fbm].contains(it);
        let fractal = self.one_of(Fractal::ALL.iter().filter(|it| !is_eroded || is_smooth(it)));
        let mut text = format!("noise = '{noise}'; fractal = '{fractal}';");
        if *fractal != Fractal::None {
            let [lacunarity, gain] = [[1.5, 2.5], [0.3, 0.6]].map(|it| self.within(it));
            let octaves = self.random.u32(2..7);
            text += &format!("octaves = {octaves}; lacunarity = {lacunarity}; gain = {gain};");
        }
        if *noise == Noise::Cellular {
            let ((output, metric), jitter) =
                (self.one_of(cellular_kinds()), self.within([0.1, 1.0]));
            text += &format!("cellular = '{output}'; metric = '{metric}'; jitter = {jitter};");
            if [Cellular::SmoothF1, Cellular::SmoothBorder].contains(&output) {
                text += &format!("smoothness = {};", self.within([0.01, 1.0]));
            }
        }
        if is_eroded {
            let [erosion, scale] = [[0.1, 1.0], [2.0, 6.0]].map(|it| self.within(it));
            let octaves = self.random.u32(1..=5);
            text += &format!(
                "erosion = {erosion}; erosion-scale = {scale}; erosion-octaves = {octaves};"
            );
        }
        text
    }

    fn scroll(&mut self, axis: usize) -> i32 {
        let cells = self.wanted.cells;
        let tile = cells[axis.min(cells.len() - 1)].cast_signed();
        if self.tiles[axis] { tile * self.random.i32(-1..=1) } else { self.random.i32(-3..=3) }
    }

    fn place(&mut self, pattern: Pattern, is_square: bool) -> String {
        let is_mask = [Pattern::Radial, Pattern::Linear].contains(&pattern);
        if !is_mask && self.one_in(2) {
            return String::new();
        }
        let rotation = match pattern {
            Pattern::Linear if self.tiles[0] => self.one_of([-90.0, 90.0, 270.0]),
            _ if is_square => 90.0 * f64::from(self.random.i32(-4..=4)),
            _ => self.within([-360.0, 360.0]),
        };
        // A mask is level nearly everywhere, unless it is large and near the origin.
        let stretch = [(); 3].map(|()| self.within(if is_mask { [5.0, 50.0] } else { [0.7, 3.0] }));
        let offset = match is_mask || self.one_in(2) {
            true => self.wanted.origin.iter().map(|it| it + self.within([-3.0, 3.0])).collect(),
            false => random_origin(self.random, 3),
        };
        format!("stretch = {stretch:?}; rotation = {rotation}; offset = {offset:?};")
    }

    /// Perhaps a curve, whose numbers are from `least` to 1, and perhaps terraces.
    fn shaping(&mut self, least: f64) -> String {
        let mut text = String::new();
        if self.one_in(5) {
            let pieces = self.random.u32(1..=3);
            let point = |n: u32| {
                let input = least + (1.0 - least) * f64::from(n) / f64::from(pieces);
                [input, self.within([least, 1.0])]
            };
            text += &format!("curve = {:?};", Vec::from_iter((0..=pieces).map(point)));
        }
        if self.one_in(5) {
            let (count, smoothness) = (self.random.u32(1..20), self.within([0.5, 1.0]));
            text += &format!("terraces = {count}; terrace-smoothness = {smoothness};");
        }
        text
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    fn one_of<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        self.random.choice(Vec::from_iter(choices)).unwrap()
    }

    fn within(&mut self, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * self.random.f64()
    }
}
