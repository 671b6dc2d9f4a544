//! Files that must meet: tiles, chunks, terrains and the ends of a loop.

use crate::readers::{FORMATS, npy};
use crate::{Desk, assert_near};

/// How the step from the last of some lines back to the first compares with the largest other step.
fn seam(lines: &[Vec<f32>]) -> f32 {
    let step = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f32>();
    let largest = lines.array_windows().map(|[a, b]| step(a, b)).fold(0.0, f32::max);
    step(&lines[lines.len() - 1], &lines[0]) / largest
}

/// One step may be the largest by chance, but not by much.
const NO_SEAM: f32 = 1.5;

/// The worse of a picture's two seams, at 48 pixels to the cell.
fn worse_seam(flags: &str, [across, down]: [usize; 2]) -> f32 {
    let (width, flags) = (48 * across, format!("--cpu --cells {across} {flags}"));
    let levels = Desk::new().levels(&flags, [width, 48 * down], "npy");
    let rows: Vec<_> = levels.chunks(width).map(Vec::from).collect();
    let columns: Vec<_> = (0..width).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
    seam(&rows).max(seam(&columns))
}

#[test]
fn a_tile_has_no_seam_whatever_its_kind_and_shape() {
    for kind in [
        "--fractal fbm --octaves 3",
        "--fractal fbm --octaves 3 --lacunarity 1.9",
        "--fractal ridged --octaves 3",
        "--noise cellular",
        "--noise simplex",
        "--warp 1",
    ] {
        assert!(worse_seam(kind, [3, 2]) > NO_SEAM, "{kind} must show a seam without --tile");
        for cells in [[1, 1], [2, 2], [3, 3], [7, 7], [1, 2], [2, 1], [3, 7], [7, 2]] {
            let seam = worse_seam(&format!("{kind} --tile"), cells);
            assert!(seam < NO_SEAM, "{kind}, {cells:?} cells: {seam}");
        }
    }
}

#[test]
fn a_tile_must_have_whole_cells() {
    Desk::new().assert_refused("bake --size 8 --tile --cells 2.5 -o a.png", "2 or 3");
}

#[test]
fn two_chunks_equal_one_bake_in_every_format() {
    let desk = Desk::new();
    let formats = FORMATS.map(|format| (format, ""));
    for (format, range) in formats.into_iter().chain([("png", "--range auto")]) {
        let bake = |cells, x, width| {
            let flags = format!("--fractal fbm {range} --cells {cells} --origin {x},-1");
            desk.levels(&flags, [width, 64], format)
        };
        let (left, right, whole) = (bake(2, -2, 64), bake(2, 0, 64), bake(4, -2, 128));
        let joined = left.chunks(64).zip(right.chunks(64)).flat_map(|(a, b)| [a, b].concat());
        // 10⁻⁴ of a value is 3.3 levels.
        joined.zip(whole).for_each(|(chunk, whole)| assert_near(chunk, whole, 3.3));
    }
}

#[test]
fn neighbouring_terrains_share_their_edges() {
    let desk = Desk::new();
    for side in [513, 1009] {
        let bake = |origin| {
            desk.levels(&format!("--fractal fbm --corners --origin {origin}"), [side; 2], "r16")
        };
        let (west, middle, north) = (bake("-8,0"), bake("0,0"), bake("0,-8"));
        for along in 0..side {
            assert_near(west[along * side + side - 1], middle[along * side], 1.0);
            assert_near(north[(side - 1) * side + along], middle[along], 1.0);
        }
    }
}

#[test]
fn the_last_frame_leads_into_the_first() {
    let seam_of = |flags: &str| {
        let array = Desk::new().bake(&format!("--fractal fbm --octaves 2 {flags}"), "a.npy");
        seam(&npy(&array).1.chunks(32 * 32).map(Vec::from).collect::<Vec<_>>())
    };
    assert!(seam_of("--size 32 --frames 48") < NO_SEAM);
    assert!(seam_of("--size 32x32x48 --cells 8x8x2") > NO_SEAM, "a plain volume does not loop");
}

#[test]
fn an_adapter_that_is_asked_for_bakes_the_same_bands_as_the_cpu() {
    let (desk, flags) = (Desk::new(), "--fractal fbm --octaves 2 --size 1500x1500");
    let adapters = desk.run("adapters");
    let name = adapters.split(" (").next().unwrap();
    let mut command = desk.command(&format!("bake {flags} -o a.npy"));
    assert!(command.env("WGPU_ADAPTER_NAME", name).output().unwrap().status.success());
    let (gpu, cpu) =
        (npy(&desk.read("a.npy")).1, npy(&desk.bake(&format!("--cpu {flags}"), "b.npy")).1);
    // They round differently, so equal files would mean that the adapter had no part.
    assert!(gpu.len() == cpu.len() && gpu != cpu);
    gpu.into_iter().zip(cpu).for_each(|(gpu, cpu)| assert_near(gpu, cpu, 1e-4));
}
