//! Contenders that are asked for each pixel's point by itself, on one thread.

use std::hint::black_box;

use anyhow::Result;
use fastnoise_lite::{
    CellularDistanceFunction, CellularReturnType, FastNoiseLite, FractalType, NoiseType,
};
use noisebook::{Cellular, Fractal, Metric, Noise};

use crate::race::Contender;
use crate::work::{SEED, Work};

pub fn ours(work: Work) -> Result<Contender> {
    let recipe = work.recipe()?;
    Ok(match work.is_3d {
        false => points("our points", work, move |[x, y, _]| recipe.sample([x, y])),
        true => points("our points", work, move |point| recipe.sample_3d(point)),
    })
}

pub fn ours_on_every_core(work: Work) -> Result<Contender> {
    let (points, cores) = (ours(work)?, rayon::current_num_threads() as f64);
    Ok(Contender {
        name: "our points × cores".into(),
        run: Box::new(move |repeats| Ok(cores * (points.run)(repeats)?)),
    })
}

/// It takes f32 points, so it stays near the origin.
pub fn fastnoise(work: Work) -> Contender {
    let mut noise = FastNoiseLite::with_seed(black_box(SEED) as i32);
    noise.set_noise_type(Some(match work.noise {
        Noise::Value => NoiseType::Value,
        Noise::Simplex => NoiseType::OpenSimplex2,
        Noise::Cellular => NoiseType::Cellular,
        _ => NoiseType::Perlin,
    }));
    noise.set_cellular_distance_function(Some(match work.metric {
        Metric::Manhattan => CellularDistanceFunction::Manhattan,
        _ => CellularDistanceFunction::Euclidean,
    }));
    noise.set_cellular_return_type(Some(match work.cellular {
        Cellular::F1 => CellularReturnType::Distance,
        Cellular::F2 => CellularReturnType::Distance2,
        Cellular::Id => CellularReturnType::CellValue,
        _ => CellularReturnType::Distance2Sub,
    }));
    noise.set_fractal_type(Some(match work.fractal {
        Fractal::None => FractalType::None,
        Fractal::Ridged => FractalType::Ridged,
        _ => FractalType::FBm,
    }));
    noise.set_fractal_octaves(Some(work.octaves as i32));
    noise.set_frequency(Some(1.0));

    const NAME: &str = "fastnoise-lite";
    match work.is_3d {
        false => points(NAME, work, move |[x, y, _]| noise.get_noise_2d(x as f32, y as f32)),
        true => {
            points(NAME, work, move |[x, y, z]| noise.get_noise_3d(x as f32, y as f32, z as f32))
        }
    }
}

fn points(name: &str, work: Work, sample: impl Fn([f64; 3]) -> f32 + 'static) -> Contender {
    let spacing = work.cells_per_pixel();
    let centres = move |count| (0..count).map(move |pixel| (f64::from(pixel) + 0.5) * spacing);
    Contender::repeating(name, work, move || {
        let row = |y| centres(work.size[0]).map(move |x| [x, y, 0.0]);
        Ok(centres(work.size[1])
            .flat_map(row)
            .map(|[x, y, z]| sample([black_box(x), black_box(y), black_box(z)]))
            .sum::<f32>())
    })
}
