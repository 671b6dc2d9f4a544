//! The crate `quick-noise`, with the widest SIMD that this CPU has, on all cores.

use std::hint::black_box;

use anyhow::{Result, bail};
use noisebook::Noise;
use quick_noise::simd::{Arch, dispatch_simd};
use quick_noise::{
    BatchGenerator, BatchNoise, Cellular, Fbm, Grid, GridGenerator, Perlin, Simplex, Value,
};
use rayon::prelude::*;

use crate::race::Contender;
use crate::work::{SEED, Work};

/// Fills a band of a picture's rows, or of a volume's slices, from the one given.
type Fill = fn(Work, f64, &mut [f32]);

/// Its interface for any points.
pub fn batch(work: Work) -> Result<Vec<Contender>> {
    let fill = match (work.noise, work.is_3d) {
        (Noise::Gradient, false) => batch_2d::<Perlin>,
        (Noise::Value, false) => batch_2d::<Value>,
        (Noise::Simplex, false) => batch_2d::<Simplex>,
        (Noise::Cellular, false) => batch_2d::<Cellular>,
        (Noise::Gradient, true) => batch_3d::<Perlin>,
        _ => bail!("no quick-noise batch is set up for {work}"),
    };
    Ok(vec![in_bands("quick-noise batch", work, 8, fill)])
}

/// Its interface for regular grids. Tall bands share more work and short ones stay in the cache,
/// so several take part.
pub fn grid(work: Work) -> Result<Vec<Contender>> {
    let fill = match (work.noise, work.is_3d) {
        (Noise::Gradient, false) => grid_2d::<Perlin>,
        (Noise::Value, false) => grid_2d::<Value>,
        (Noise::Cellular, false) => grid_2d::<Cellular>,
        (Noise::Gradient, true) => grid_3d::<Perlin>,
        _ => bail!("no quick-noise grid is set up for {work}"),
    };
    Ok([8, 32, 64].map(|height| in_bands("quick-noise grid", work, height, fill)).into())
}

fn in_bands(name: &str, work: Work, height: usize, fill: Fill) -> Contender {
    Contender::repeating(name, work, move || Ok(bake(work, height, fill)))
}

/// Like ours, it returns new memory.
fn bake(work: Work, height: usize, fill: Fill) -> Vec<f32> {
    let rows = if work.is_3d { work.size[1] as usize } else { 1 };
    let mut values = vec![0.0; work.samples()];
    let bands = values.par_chunks_mut(height * rows * work.size[0] as usize).enumerate();
    bands.for_each(|(index, band)| fill(work, (index * height) as f64, band));
    values
}

/// Its builders have these methods in common, but no trait.
macro_rules! fill {
    ($builder:expr, $work:expr, $band:expr) => {
        $builder
            .seed(black_box(SEED).into())
            .octaves($work.octaves as usize)
            .frequency($work.cells_per_pixel() as f32)
            .fill($band)
    };
}

#[inline(always)]
fn rows<A: Arch>(work: Work, first: f64, band: &[f32]) -> Grid<2, A> {
    let width = work.size[0] as usize;
    Grid::<2, A>::new(width, band.len() / width).sample_position(0.0, first)
}

#[inline(always)]
fn slices<A: Arch>(work: Work, first: f64, band: &[f32]) -> Grid<3, A> {
    let [width, height] = work.size.map(|side| side as usize);
    Grid::<3, A>::new(width, height, band.len() / (width * height)).sample_position(0.0, 0.0, first)
}

#[dispatch_simd(A)]
fn batch_2d<G: BatchGenerator<2>>(work: Work, first: f64, band: &mut [f32]) {
    let grid = rows::<A>(work, first, band);
    fill!(BatchNoise::<2, Fbm, G>::builder(grid.x_iter(), grid.y_iter()), work, band);
}

#[dispatch_simd(A)]
fn batch_3d<G: BatchGenerator<3>>(work: Work, first: f64, band: &mut [f32]) {
    let grid = slices::<A>(work, first, band);
    let (x, y, z) = (grid.x_iter(), grid.y_iter(), grid.z_iter());
    fill!(BatchNoise::<3, Fbm, G>::builder(x, y, z), work, band);
}

#[dispatch_simd(A)]
fn grid_2d<G: GridGenerator<2>>(work: Work, first: f64, band: &mut [f32]) {
    fill!(rows::<A>(work, first, band).builder::<Fbm, G>(), work, band);
}

#[dispatch_simd(A)]
fn grid_3d<G: GridGenerator<3>>(work: Work, first: f64, band: &mut [f32]) {
    fill!(slices::<A>(work, first, band).builder::<Fbm, G>(), work, band);
}

#[test]
fn bands_make_the_same_noise_as_one_call() {
    let picture = Work { size: [32, 16], ..Work::PLAIN };
    let volume = Work { is_3d: true, slices: 16, ..picture };
    let fills: [(Work, Fill); 4] = [
        (picture, batch_2d::<Perlin>),
        (picture, grid_2d::<Perlin>),
        (volume, batch_3d::<Perlin>),
        (volume, grid_3d::<Perlin>),
    ];
    for (work, fill) in fills {
        let [whole, banded] = [16, 8].map(|height| bake(work, height, fill));
        assert!(whole.iter().filter(|&&value| value != 0.0).count() > work.samples() * 9 / 10);
        assert!(whole.iter().zip(banded).all(|(a, b)| (a - b).abs() < 1e-4), "{work}");
    }
}
