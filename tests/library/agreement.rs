//! The GPU, the CPU and the reference give the same values.

use noisebook::{Baker, Grid, Kind, Noise, Recipe, SETTINGS, wgpu};

use super::random::{ANY, Wanted, random_origin, random_recipe};
use super::reference::{Reference, Settings};
use super::values::at;
use super::{FAR, assert_agree, differences, pixel_points, recipe};

fn assert_gpu_equals_cpu(text: &str, size: &[u32]) {
    let grid: Grid = match *size {
        [width, height] => [width, height].into(),
        _ => <[u32; 3]>::try_from(size).unwrap().into(),
    };
    let recipe = recipe(text);
    let (gpu, cpu) = (recipe.bake_on_gpu(grid).unwrap(), recipe.bake_on_cpu(grid).unwrap());
    assert_agree(text, &gpu, &cpu, pixel_points(text, size));
}

fn assert_cpu_equals_reference(text: &str, dimensions: usize, random: &mut fastrand::Rng) {
    let (recipe, reference) = (recipe(text), Reference::new(text, dimensions));
    let points = [(); 4].map(|()| [(); 3].map(|()| 40.0 * random.f64() - 20.0));
    let points = points.each_ref().map(|point| &point[..dimensions]);
    let found = points.map(|point| at(&recipe, point) as f32);
    let expected = points.map(|point| reference.at(point) as f32);
    assert_agree(text, &found, &expected, |index| points[index].into());
}

#[test]
fn random_recipes_equal_the_reference() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut unseen = Vec::from_iter(SETTINGS.iter().flat_map(|setting| match setting.kind {
        Kind::Choice(names) => {
            names.iter().map(|it| format!("{} = '{it}'", setting.name)).collect()
        }
        _ => vec![format!("{} = ", setting.name)],
    }));
    for (_, dimensions) in (0..600).zip([2, 3].into_iter().cycle()) {
        let cells = &Vec::from_iter((0..dimensions).map(|_| random.u32(1..20)));
        let origin = &random_origin(&mut random, dimensions);
        let wanted = Wanted { cells, origin, in_3d: dimensions == 3, ..ANY };
        let text = random_recipe(&mut random, wanted);
        assert_cpu_equals_reference(&text, dimensions, &mut random);
        unseen.retain(|words| !text.contains(words));
    }
    assert_eq!(unseen, ["pattern = 'none'", "range = "], "no random recipe has these");
}

#[test]
fn so_do_the_settings_that_they_leave_out() {
    let mut random = fastrand::Rng::with_seed(7);
    for text in [
        "equalize = true; seed = 5; tile = true; origin = [9e6, 0.5]; [[layers]]; noise = 'value'; power = 2",
        "seed = 5; [[layers]]; seed = 9; range = [-0.2, 0.4]; [[layers]]; seed = 0; range = [0, 1]; invert = true",
        "noise = 'simplex'; tile = 'yz'; cells = [3, 2]; origin = [2e9, 0.5]",
        "fractal = 'fbm'; octaves = 16; gain = 2; origin = [2e9, -2e9]",
        "origin = [0, 0, 2.5]",
        "equalize = true; terraces = 3; [[layers]]; [[layers]]; pattern = 'radial'; stretch = [30, 90]; rotation = 20; offset = [1, 2]",
        "equalize = true; loop = true; origin = [0, 0, 0.3]; [[layers]]; scroll = [1, 0]; [[layers]]; pattern = 'linear'; scale = 0.05",
        "loop = true; cells = [2, 2, 500]; origin = [0, 0, 2e9]; offset = [0, 0, 7]",
        "tile = 'z'; rotation = 30; stretch = 3",
    ] {
        assert_cpu_equals_reference(text, 2, &mut random);
    }
}

#[test]
fn the_reference_knows_every_setting() {
    SETTINGS.iter().for_each(|setting| Settings::require_known(setting.name));
}

#[test]
fn each_noise_at_any_scale_and_place() {
    // None puts a whole row of pixels on one of white noise's jumps.
    let places = [
        ([0.01, 0.02], 8.0),
        ([-3.7, -2.2], 0.01),
        ([9e6, 0.0], 701.3),
        ([FAR, -FAR], 3.0),
        ([0.0, 0.0], 1000000.1),
    ];
    for (noise, rest) in
        Noise::ALL.iter().flat_map(|noise| ["", "fractal = 'fbm'"].map(|rest| (noise, rest)))
    {
        for (origin, cells) in places {
            let text = format!(
                "noise = '{noise}'; seed = 289; origin = {origin:?}; cells = {cells}; {rest}"
            );
            assert_gpu_equals_cpu(&text, &[65, 33]);
            assert_gpu_equals_cpu(&text, &[17, 9, 3]);
        }
    }
}

#[test]
fn recipes_that_differ_in_one_choice_do_not_share_a_shader() {
    let noise =
        ["", "equalize = true", "tile = true", "warp = 1", "fractal = 'ridged'; octaves = 1"];
    let more = ["terraces = 2", "curve = [[0, 0], [1, 1]]", "curve = [[0, 0], [0.5, 1], [1, 0]]"];
    let gullies = ["erosion = 1; erosion-octaves = 1", "erosion = 1; erosion-octaves = 2"];
    let time = ["origin = [0, 0, 0.3]", "origin = [0, 0, 0.3]; loop = true"];
    let scroll = ["origin = [0, 0, 0.3]; loop = true; scroll = [1, 0]", ""];
    let noises = [&noise[..], &more, &gullies, &time, &scroll].concat();
    let patterns = ["radial'", "linear'", "rings'", "bands'", "bands'; profile = 'triangle'"];
    let two = "[[layers]]; pattern = 'rings'; [[layers]]; pattern = 'bands'; combine =";
    let texts = (noises.iter().map(|rest| format!("noise = 'value'; {rest}")))
        .chain(patterns.map(|rest| format!("pattern = '{rest}")))
        .chain(["add", "subtract", "phase"].map(|how| format!("{two} '{how}'")));
    for text in texts {
        let recipe = recipe(&text);
        let (gpu, cpu) = (recipe.bake_on_gpu([9, 9]).unwrap(), recipe.bake_on_cpu([9, 9]).unwrap());
        assert!(differences(&gpu, &cpu).max() < 1e-3, "{text}");
    }
}

#[test]
fn a_heavy_bake_goes_in_bands_that_meet() {
    let heavy = "noise = 'cellular'; cellular = 'border'; fractal = 'fbm'; octaves = 16";
    assert_gpu_equals_cpu(&format!("cells = 0.1; {heavy}"), &[3, 200, 2]);
}

#[test]
fn random_recipes() {
    let mut random = fastrand::Rng::with_seed(1);
    for index in 0..40 {
        let (cells, origin) = (&[random.u32(1..20)], &random_origin(&mut random, 2));
        let in_3d = index % 2 == 1;
        let text = random_recipe(&mut random, Wanted { cells, origin, in_3d, ..ANY });
        assert_gpu_equals_cpu(&text, if in_3d { &[15, 15, 15] } else { &[45, 45] });
    }
}

#[test]
fn a_list_of_points_has_the_bits_of_each_point() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..60 {
        let text = random_recipe(&mut random, ANY);
        let wild = [0.0, -0.0, 8.0, 4e9, -1e300, f64::MAX, f64::INFINITY, f64::NAN];
        let mut coordinate =
            || *wild.get(random.usize(..80)).unwrap_or(&(40.0 * random.f64() - 20.0));
        let solid = Vec::from_iter((0..131).map(|_| [(); 3].map(|()| coordinate())));
        let flat = Vec::from_iter(solid.iter().map(|&[x, y, _]| [x, y]));
        let recipe = recipe(&text);
        let found = [recipe.sample_each(&flat), recipe.sample_each_3d(&solid)].concat();
        let points = flat.iter().map(|it| &it[..]).chain(solid.iter().map(|it| &it[..]));
        assert_eq!(found.len(), 2 * 131);
        for (found, point) in found.into_iter().zip(points) {
            let expected = at(&recipe, point) as f32;
            assert_eq!(found.to_bits(), expected.to_bits(), "at {point:?} for {text}");
        }
    }
    assert!(recipe("").sample_each(&[]).is_empty());
}

#[test]
fn the_heaviest_recipes_and_the_steepest() {
    // These search the most cells, and llvmpipe ends a shader's loops after 65,535 passes in all.
    let cells = "[[layers]]; noise = 'cellular'; fractal = 'fbm'; gain = 1; lacunarity = 1.1";
    let border = format!("{cells}; octaves = 16; cellular = 'smooth-border'; smoothness = 1;");
    let wide = format!("{cells}; octaves = 8; cellular = 'f2'; metric = 'manhattan';");
    let warp = "warp = 1; warp-levels = 2;";
    for text in [
        border.repeat(4) + warp,
        wide.repeat(8),
        format!("loop = true; {}{warp}", border.repeat(4)),
    ] {
        assert_gpu_equals_cpu(&text, &[16, 16, 2]);
    }
    assert_gpu_equals_cpu("fractal = 'fbm'; octaves = 4; lacunarity = 7.3; gain = 2", &[65, 33]);
}

#[test]
fn a_baker_reuses_its_pipelines_and_refuses_a_wrong_texture() {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle().with_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
    let texture = |format| {
        device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: 512, height: 512, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::STORAGE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    };
    let baker = Baker::new(&device, &queue);
    let mut encoder = device.create_command_encoder(&Default::default());
    let mut bake = |recipe: Recipe, side: u32, format| {
        baker.encode(&mut encoder, &recipe, [side; 2], &texture(format))
    };

    for numbers in
        ["seed = 1", "gain = 0.7; cells = 3", "origin = [9, 9]; lacunarity = 3", "octaves = 2"]
    {
        bake(recipe(format!("fractal = 'fbm'; {numbers}")), 16, wgpu::TextureFormat::R32Float)
            .unwrap();
    }
    assert_eq!(baker.pipelines(), 2);
    let coarse = bake(recipe("cells = 1e6"), 512, wgpu::TextureFormat::R32Float);
    assert!(coarse.unwrap_err().to_string().contains("bake it in parts"));
    assert!(
        bake(recipe(""), 513, wgpu::TextureFormat::R32Float)
            .unwrap_err()
            .to_string()
            .contains("at least 513×513")
    );
    assert!(
        bake(recipe(""), 16, wgpu::TextureFormat::Rgba8Unorm)
            .unwrap_err()
            .to_string()
            .contains("R32Float")
    );
}
