//! Where each slice lies in the file. A plain picture is one slice.

use anyhow::{Result, bail, ensure};
use noisebook::{Grid, MAX_SIDE, Recipe};

use super::format::{Header, Stack};
use super::sphere::{FACES, Sphere};
use super::{Format, Options, Projection};

/// A volume may have as many pixels as the largest picture.
const MAX_PIXELS: u64 = (MAX_SIDE as u64).pow(2);

#[derive(Clone)]
pub struct Layout {
    /// Of one slice.
    pub size: [u32; 2],
    /// The number of slices, frames or faces, if there are several.
    pub depth: Option<u32>,
    /// Columns and rows of slices, filled row by row from the top left.
    pub grid: [u32; 2],
    pub is_flipped: bool,
    pub sphere: Option<Sphere>,
    /// Whether slices follow one another in an array, and not in a picture.
    is_stacked: bool,
    is_loop: bool,
    on_corners: bool,
}

impl Layout {
    pub fn new(options: &Options) -> Result<Self> {
        let (format, sphere) = (options.format, Sphere::new(options)?);
        let is_cube = options.sphere == Some(Projection::Cube);
        let (size, depth) = (options.size.across_and_down(), options.size.0.get(2).copied());
        ensure!(
            depth.and(options.frames).is_none(),
            "--frames takes the place of a depth; give --size as W or WxH"
        );
        ensure!(
            !options.corners || !options.size.0.contains(&1),
            "--corners needs a --size of at least 2 a side"
        );
        let depth = depth.or(options.frames).or(is_cube.then_some(FACES));
        let is_stacked = match format {
            Format::Npy => true,
            Format::R16 => options.grid.is_none(),
            // Engines play a flipbook from a sheet.
            Format::Ktx2 => options.frames.is_none(),
            Format::Png | Format::Exr => false,
        };
        let slices = depth.unwrap_or(1);
        let pixels = u64::from(size[0]) * u64::from(size[1]) * u64::from(slices);
        ensure!(
            pixels <= MAX_PIXELS,
            "--size makes {pixels} pixels, but must make at most {MAX_PIXELS}"
        );

        let grid = match options.grid.as_ref().map(|grid| grid.across_and_down()) {
            Some(_) if depth.is_none() => {
                bail!("--grid has no effect without --frames, --sphere cube, or a depth in --size")
            }
            Some(_) if is_stacked && format == Format::Ktx2 => {
                bail!("--grid has no effect on .ktx2, which holds a volume or a cube map as it is")
            }
            Some(_) if is_stacked => {
                bail!("--grid has no effect on .npy, whose shape is (D, H, W)")
            }
            Some(grid) => grid,
            None if is_stacked => [1, slices],
            None if is_cube => [FACES, 1],
            None => squarest(slices),
        };
        let [columns, rows] = grid;
        ensure!(
            rows >= slices.div_ceil(columns),
            "--grid is {columns}x{rows}, but must have room for {slices} slices"
        );
        let layout = Self {
            size,
            depth,
            grid,
            is_flipped: options.flip_y,
            sphere,
            is_stacked,
            is_loop: options.frames.is_some(),
            on_corners: options.corners,
        };
        let [width, height] = layout.file_size();
        ensure!(
            is_stacked || width.max(height) <= MAX_SIDE as usize,
            "a grid of {columns}x{rows} makes a picture of {width}x{height} pixels, but a side must \
             be at most {MAX_SIDE}; choose another --grid, or use .npy"
        );
        Ok(layout)
    }

    /// The file's width and height, in pixels.
    pub fn file_size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.size[axis] as usize * self.grid[axis] as usize)
    }

    /// The points to sample.
    pub fn points(&self) -> Grid {
        let [width, height] = self.size;
        let points: Grid =
            self.depth.map_or(self.size.into(), |depth| [width, height, depth].into());
        if self.on_corners { points.on_corners() } else { points }
    }

    /// The recipe with its cells on every axis.
    pub fn fit(&self, recipe: &Recipe) -> Result<Recipe> {
        ensure!(!self.is_loop || recipe.is_loop(), "--frames needs a loop; leave out --loop=false");
        Ok(recipe.fitted_to(self.points())?)
    }

    /// The cells from one pixel to the next, across and down, for a recipe that has been fitted.
    pub fn spacing(&self, fitted: &Recipe) -> [f64; 2] {
        [0, 1].map(|axis| {
            self.sphere.map_or_else(|| self.step(axis, fitted), |it| it.spacing(fitted))
        })
    }

    /// The cells from the origin to a column, a row or a slice of a flat picture.
    pub fn place_of(&self, index: u32, axis: usize, fitted: &Recipe) -> f64 {
        (f64::from(index) + if self.on_corners { 0.0 } else { 0.5 }) * self.step(axis, fitted)
    }

    fn step(&self, axis: usize, fitted: &Recipe) -> f64 {
        let pixels = [self.size[0], self.size[1], self.depth.unwrap_or(1)][axis];
        fitted.cells()[axis] / f64::from(pixels - u32::from(self.on_corners))
    }

    /// The header of a file of data with this layout, and no record.
    pub fn header(&self, format: Format, channels: usize, bits: u8) -> Header {
        let kind = |depth| if self.sphere.is_some() { Stack::Cube } else { Stack::Volume(depth) };
        let stack = self.depth.filter(|_| self.is_stacked).map(kind);
        let size = stack.map_or(self.file_size(), |_| self.size.map(|side| side as usize));
        Header { format, size, stack, channels, bits, is_srgb: false, record: None }
    }

    /// Whether the file is one picture, with slices or frames side by side in it.
    pub fn is_sheet(&self) -> bool {
        self.depth.is_some() && !self.is_stacked
    }

    /// What an importer must be told about the slices.
    pub fn describe_slices(&self) -> String {
        let ([columns, rows], [width, height]) = (self.grid, self.size);
        let slices = match self.depth.unwrap_or(1) {
            1 => "1 slice".into(),
            _ if self.sphere.is_some() => "6 faces (+X, -X, +Y, -Y, +Z, -Z)".into(),
            frames if self.is_loop => format!("{frames} frames"),
            slices => format!("{slices} slices"),
        };
        let order = match self.is_stacked {
            true => "one after another".into(),
            false => format!("in a grid of {columns}x{rows} (columns x rows)"),
        };
        format!("{slices} of {width}x{height}, {order}\n")
    }
}

/// Importers make a slice of every cell, so the default leaves none empty.
fn squarest(slices: u32) -> [u32; 2] {
    let rows = (1..=slices.isqrt()).rfind(|&rows| slices.is_multiple_of(rows)).unwrap_or(1);
    [slices / rows, rows]
}
