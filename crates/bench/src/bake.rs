//! Contenders that bake a recipe.

use anyhow::Result;
use clap::Parser;
use noisebook::{Baker, wgpu};
use noisebook_gpu::Gpu;

use crate::race::Contender;
use crate::work::Work;

pub fn to_memory(work: Work) -> Result<Contender> {
    let recipe = work.recipe()?;
    Ok(Contender::repeating("our bake", work, move || Ok(recipe.bake(work.grid())?)))
}

pub fn on_adapter(work: Work) -> Result<Contender> {
    let recipe = work.recipe()?;
    Ok(Contender::repeating("our bake", work, move || Ok(recipe.bake_on_gpu(work.grid())?)))
}

pub fn on_cpu(work: Work) -> Result<Contender> {
    let recipe = work.recipe()?;
    Ok(Contender::repeating("our CPU bake", work, move || Ok(recipe.bake_on_cpu(work.grid())?)))
}

/// Like a game, it has a device of its own, and does not wait between bakes.
pub fn to_texture(work: Work) -> Result<Contender> {
    let (device, queue) = Gpu::shared()?.handles();
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: work.size[0], height: work.size[1], ..Default::default() },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::R32Float,
        usage: wgpu::TextureUsages::STORAGE_BINDING,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    let (baker, recipe) = (Baker::new(device, queue), work.recipe()?);
    let run = move |repeats| {
        for _ in 0..repeats {
            let mut encoder = device.create_command_encoder(&Default::default());
            baker.encode(&mut encoder, &recipe, work.grid(), &texture)?;
            queue.submit([encoder.finish()]);
        }
        device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(work.samples() as f64 * f64::from(repeats))
    };
    Ok(Contender { name: "our texture".into(), run: Box::new(run) })
}

/// `noisebook bake`, less the start of a process. `output` is a file's ending, then any flags.
pub fn by_command(work: Work, output: &str) -> Result<Contender> {
    noisebook_cli::output::silence();
    let folder = tempfile::tempdir()?;
    let recipe = folder.path().join("recipe.toml");
    std::fs::write(&recipe, toml::to_string(&work.recipe()?)?)?;
    let depth = if work.slices > 1 { format!("x{}", work.slices) } else { String::new() };
    let size = format!("{}x{}{depth}", work.size[0], work.size[1]);
    let (ending, flags) = output.split_once(' ').unwrap_or((output, ""));
    let (name, flags) = (format!("noise{ending}"), format!("{flags} --size {size} -o"));

    Ok(Contender::repeating("our command", work, move || {
        let words = ["noisebook", "bake"].into_iter().chain(flags.split_whitespace());
        let paths = [folder.path().join(&name), recipe.clone()];
        noisebook_cli::Command::try_parse_from(words.map(Into::into).chain(paths))?.run()
    }))
}
