//! What is measured, beside what, and how well it should do.

use anyhow::Result;
use noisebook::Cellular::{Border, F1, F2, F2LessF1, Id, SmoothBorder, SmoothF1};
use noisebook::Fractal::{Fbm, Hybrid, Ridged, Turbulence};
use noisebook::Metric::{Chebyshev, Manhattan};
use noisebook::Noise::{Cellular, Simplex, Value, White};

use crate::race::{Contender, race};
use crate::report::{Aim, Group};
use crate::shader::Shader;
use crate::work::Work;
use crate::{bake, lessons, points, quick, roundness};

const GRADIENT: Work = Work::PLAIN;
const WHITE: Work = Work { noise: White, ..GRADIENT };
const VALUE: Work = Work { noise: Value, ..GRADIENT };
const SIMPLEX: Work = Work { noise: Simplex, ..GRADIENT };
const CELLS: Work = Work { noise: Cellular, ..GRADIENT };
const FBM: Work = fbm(GRADIENT);
const VOLUME: Work = Work { is_3d: true, slices: 128, ..square(128, FBM) };
const ODD: Work = Work { octaves: 8, size: [1531, 277], pixels_per_cell: 300, ..FBM };
const FINE: Work = Work { pixels_per_cell: 2, ..FBM };
const FAR: Work = Work { is_far: true, ..FBM };
const SHAPES: [Work; 3] = [
    Work { fractal: Turbulence, ..FBM },
    Work { fractal: Ridged, ..FBM },
    Work { fractal: Hybrid, ..fbm(SIMPLEX) },
];
const WARPS: [Work; 2] = [Work { warp_levels: 1, ..FBM }, Work { warp_levels: 2, ..in_3d(FBM) }];
const RARE_CELLS: [Work; 5] = [
    cells(F2LessF1),
    cells(Border),
    cells(Id),
    Work { metric: Manhattan, ..CELLS },
    Work { metric: Chebyshev, ..CELLS },
];
/// What a recipe can do and a shader function cannot.
const RECIPES: [Work; 5] = [
    tiling(FBM),
    tiling(in_3d(fbm(SIMPLEX))),
    Work { layers: 2, ..FBM },
    Work { layers: 4, ..in_3d(VALUE) },
    Work { is_equalised: true, ..FBM },
];

/// The steps that shape, erode and loop a noise, and the patterns.
const STEPS: [Work; 18] = [
    with("stretched", "stretch = [3, 0.5]; rotation = 25; offset = [1.5, 2]", FBM),
    with("curve", "curve = [[-0.6, 0], [-0.1, 0.1], [0.2, 0.7], [0.6, 1]]", FBM),
    with("terraces", "terraces = 9", FBM),
    with("eroded", "erosion = 0.8", FBM),
    with("eroded", "erosion = 2; erosion-octaves = 3", tiling(fbm(SIMPLEX))),
    with("radial", "pattern = 'radial'; stretch = 9", GRADIENT),
    with("linear", "pattern = 'linear'; stretch = 9", GRADIENT),
    with("bands", "pattern = 'bands'", GRADIENT),
    with("rings", "pattern = 'rings'", GRADIENT),
    with("subtract", "[[layers]]; [[layers]]; combine = 'subtract'", GRADIENT),
    with("phase", "[[layers]]; [[layers]]; pattern = 'bands'; combine = 'phase'", GRADIENT),
    with("loop", "loop = true", in_3d(FBM)),
    with("loop", "loop = true", in_3d(fbm(VALUE))),
    with("loop", "loop = true", in_3d(CELLS)),
    with("loop scroll", "loop = true; scroll = [0, 5]", in_3d(fbm(SIMPLEX))),
    cells(SmoothF1),
    cells(SmoothBorder),
    Work { layers: 8, octaves: 8, ..FBM },
];

pub fn all() -> Vec<Group> {
    [shaders(), bakes(), cpu(), steps(), maps(), lessons::groups()].into_iter().flatten().collect()
}

fn shaders() -> Vec<Group> {
    let function = |works: &[Work]| {
        Group::new("shader function", works, |work| {
            race(Shader::beside_peers(work, Shader::alone)?)
        })
    };
    let smooth = in_both(&[GRADIENT, FBM, SIMPLEX, fbm(SIMPLEX)]);
    let tiles = [VALUE, SIMPLEX, CELLS].map(tiling);
    let ours_alone = [in_both(&RARE_CELLS), in_both(&tiles), WARPS.into()].concat();
    let kinds = [GRADIENT, FBM, ODD, WHITE, fbm(VALUE), in_3d(fbm(SIMPLEX)), cells(F2)];
    let exported = [&kinds[..], &[SHAPES[1], WARPS[0], tiling(GRADIENT)]].concat();
    let spectra = [GRADIENT, SIMPLEX].map(roundness::work);
    vec![
        function(&[&smooth[..], &SHAPES, &[ODD]].concat())
            .aim(Aim::least(2.0, "Gradient and simplex functions, beside public shaders")),
        function(&in_both(&[cells(F1), cells(F2)]))
            .aim(Aim::least(1.25, "Exact cellular functions, beside inexact ones")),
        function(&in_both(&[tiling(GRADIENT)]))
            .aim(Aim::least(2.0, "Tiling gradient functions, beside pnoise")),
        function(&[&in_both(&[WHITE, VALUE])[..], &[fbm(CELLS)]].concat()),
        beside_plain("shader function", &ours_alone, |work| Shader::library(work)?.alone()),
        Group::new("shader and store", &[square(1024, FBM)], |work| {
            race(Shader::beside_peers(work, Shader::stored)?)
        }),
        Group::new("shader and store", &[GRADIENT, FBM].map(|work| square(1024, work)), |work| {
            race([Shader::library(work)?.stored()?, Shader::nothing(work)?.stored()?])
        }),
        Group::new("exported shader", &exported, |work| {
            race([Shader::export(work)?.alone()?, Shader::library(work)?.alone()?])
        })
        .aim(Aim::least(0.8, "An export, beside our function")),
        beside_plain("exported shader", &RECIPES, |work| Shader::export(work)?.alone()),
        Group::new("spectrum roundness", &spectra, roundness::compare)
            .aim(Aim::least(1.0, "The spectrum's roundness, beside public shaders'")),
    ]
}

fn bakes() -> Vec<Group> {
    let usual = |work| square(1024, work);
    let sizes = [square(64, FBM), usual(FBM), square(8192, FBM), ODD, usual(FINE), usual(FAR)];
    let kinds = [GRADIENT, fbm(VALUE), fbm(SIMPLEX), SHAPES[1], WARPS[0], cells(F2)].map(usual);
    let solid = [VOLUME, in_3d(CELLS)];
    let grids = [usual(FBM), usual(fbm(VALUE)), usual(CELLS), VOLUME];
    let batches = [&grids[..], &[usual(fbm(SIMPLEX))]].concat();
    let command = |output: &'static str, works: &[Work]| {
        Group::new(format!("command {output}"), works, move |work| {
            race([bake::by_command(work, output)?, bake::to_memory(work)?])
        })
    };
    let file = square(2048, FBM);
    vec![
        Group::new("bake to texture", &[&sizes[..], &[in_3d(CELLS)]].concat(), |work| {
            race([bake::to_texture(work)?, Shader::library(work)?.stored()?])
        }),
        Group::new("bake and read back", &[square(64, FBM), usual(FBM), VOLUME], |work| {
            race([bake::on_adapter(work)?, Shader::library(work)?.stored()?])
        }),
        Group::new("bake to memory", &[&sizes[..], &kinds, &solid].concat(), |work| {
            race([bake::to_memory(work)?, Shader::library(work)?.stored()?])
        })
        .aim(Aim::least(0.8, "A bake to memory, beside our function")),
        Group::new("bake to memory", &[usual(WHITE)], |work| {
            race([bake::to_memory(work)?, Shader::nothing(work)?.stored()?])
        }),
        beside_plain("bake to memory", &RECIPES.map(usual), bake::to_memory),
        Group::new("bake to memory", &batches, |work| {
            race([bake::to_memory(work)?].into_iter().chain(quick::batch(work)?))
        })
        .aim(Aim::report("A bake to memory, beside quick-noise's batch")),
        Group::new("bake to memory", &grids, |work| {
            race([bake::to_memory(work)?].into_iter().chain(quick::grid(work)?))
        })
        .aim(Aim::report("A bake to memory, beside quick-noise's grid")),
        command(".png", &[square(64, FBM), file, ODD, VOLUME]),
        command(".png --bits 8", &[file]),
        command(".png --normal gl", &[file]),
        command(".png --ramp terrain", &[file]),
        command(".r16", &[file]),
        command(".exr", &[file]),
        command(".npy", &[file]),
    ]
}

fn cpu() -> Vec<Group> {
    let small = |works: &[&[Work]]| -> Vec<Work> {
        works.concat().into_iter().map(|work| square(256, work)).collect()
    };
    let usual = in_both(&[GRADIENT, FBM, SIMPLEX, fbm(SIMPLEX), fbm(VALUE), cells(F1), cells(F2)]);
    let [difference, border, id, manhattan, chebyshev] = RARE_CELLS;
    let others = [VALUE, SHAPES[1], FAR, difference, id, manhattan];
    let ours_alone = [border, chebyshev, WARPS[0], RECIPES[0], RECIPES[2], RECIPES[4]];
    let bulk = [square(64, FBM), square(1024, GRADIENT), FBM, ODD, in_3d(CELLS)];
    vec![
        Group::new("CPU point", &small(&[&usual, &others]), |work| {
            race([points::ours(work)?, points::fastnoise(work)])
        })
        .aim(Aim::least(1.0, "A CPU point, beside fastnoise-lite")),
        beside_plain("CPU point", &small(&[&ours_alone]), points::ours),
        Group::new("CPU bulk", &bulk, |work| {
            race([bake::on_cpu(work)?, points::ours_on_every_core(work)?])
        })
        .aim(Aim::least(0.8, "CPU bulk, beside our points times the cores")),
    ]
}

fn steps() -> Vec<Group> {
    vec![
        beside_plain("step as export", &STEPS, |work| Shader::export(work)?.alone()),
        beside_plain("step in bake", &STEPS, bake::to_memory),
        beside_plain("step on adapter", &STEPS, bake::on_adapter),
        beside_plain("step at point", &STEPS.map(|work| square(128, work)), points::ours),
    ]
}

/// Each beside the same recipe's 16-bit PNG, of as many pixels.
fn maps() -> Vec<Group> {
    let (picture, globe) = (square(1024, FBM), Work { size: [1400, 700], ..in_3d(FBM) });
    let outputs = [
        (".png --map slope", picture),
        (".png --map ao", picture),
        (".png --map flow", picture),
        (".png --pack height,slope,ao", picture),
        (".ktx2", picture),
        (".ktx2", VOLUME),
        (".png --sphere equirect", globe),
        (".png --sphere equirect --map normal", globe),
    ];
    let group = |(output, work): (&'static str, Work)| {
        Group::new(format!("map {output}"), &[work], move |work| {
            let grey = Contender { name: "our grey PNG".into(), ..bake::by_command(work, ".png")? };
            race([bake::by_command(work, output)?, grey])
        })
    };
    outputs.map(group).into()
}

/// For features that no peer has: the same interface, without the feature.
fn beside_plain(interface: &str, works: &[Work], enter: fn(Work) -> Result<Contender>) -> Group {
    Group::new(interface, works, move |work| {
        race([enter(work)?, Contender { name: "our plain case".into(), ..enter(work.plain())? }])
    })
}

const fn fbm(work: Work) -> Work {
    Work { fractal: Fbm, octaves: 5, ..work }
}

const fn with(name: &'static str, toml: &'static str, work: Work) -> Work {
    Work { step: Some((name, toml)), ..work }
}

const fn cells(cellular: noisebook::Cellular) -> Work {
    Work { cellular, ..CELLS }
}

/// Its period is 14 cells, since a power of two would be a special case.
const fn tiling(work: Work) -> Work {
    Work { tiles: true, ..square(448, work) }
}

const fn square(side: u32, work: Work) -> Work {
    Work { size: [side; 2], ..work }
}

const fn in_3d(work: Work) -> Work {
    Work { is_3d: true, ..work }
}

fn in_both(works: &[Work]) -> Vec<Work> {
    works.iter().flat_map(|&work| [work, in_3d(work)]).collect()
}
