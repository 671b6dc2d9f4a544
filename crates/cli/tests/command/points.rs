//! `noisebook sample`, at the points on standard input and at a bake's pixels.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use noisebook::Recipe;

use crate::desk::Outcome;
use crate::{Desk, as_people_save, assert_near};

fn fed(flags: &str, input: impl AsRef<[u8]>) -> Outcome {
    let desk = Desk::new();
    desk.write("points", input);
    let input = File::open(desk.path("points")).unwrap();
    Outcome::of(desk.command(&format!("sample --at - {flags}")).stdin(input))
}

fn started(desk: &Desk) -> Child {
    let mut command = desk.command("sample --at -");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn plain() -> Recipe {
    Recipe::builder().build().unwrap()
}

#[test]
fn each_point_gets_a_line_however_the_file_was_saved() {
    let recipe = plain();
    let [a, c] = [[0.5, -1.25], [0.03, 7.7]].map(|point| recipe.sample(point));
    let wanted = format!("{a}\n{}\n{c}\n", recipe.sample_3d([1.1, 2.2, 3.3]));
    for input in as_people_save("0.5, -1.25\r\n\r\n 1.1\t2.2  3.3 \n \n3e-2,+7.7") {
        let Outcome { code, printed, message } = fed("", input);
        assert_eq!((code, printed, message), (Some(0), wanted.clone(), String::new()));
    }
}

#[test]
fn a_bad_line_is_named_after_the_values_before_it() {
    // These fill several batches.
    let (recipe, points) = (plain(), (0..40_000).map(|k| [f64::from(k) * 0.37, 0.5]));
    let good = String::from_iter(points.clone().map(|[x, y]| format!("{x} {y}\n")));
    let Outcome { code, printed, message } = fed("", good + "\nx,y\n1,2\n");
    assert!(printed.lines().eq(points.map(|point| recipe.sample(point).to_string())));
    assert!(code == Some(2) && message.starts_with("error: line 40002 "), "{message}");

    for line in ["1", "1 2 3 4", "1,,2", "1,5 2", "nan 1"] {
        fed("", format!("\n{line}\n")).assert_failed(2, "2 or 3 finite numbers");
    }
    fed("", "3e9 1").assert_failed(2, "line 1 of standard input: each coordinate must be within");
}

#[test]
fn a_line_is_answered_before_the_next_is_written() {
    let desk = Desk::new();
    let mut child = started(&desk);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The start of the next line does not hold an answer back.
    for (text, point) in
        [("0.5 0.25\n", [0.5, 0.25]), ("1.5 2\n3.", [1.5, 2.0]), ("5 4\n", [3.5, 4.0])]
    {
        child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), plain().sample(point).to_string());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_that_never_ends_is_refused() {
    let desk = Desk::new();
    let child = started(&desk);
    let is_cut_off =
        (0..10_000).any(|_| child.stdin.as_ref().unwrap().write_all(&[b'1'; 1000]).is_err());
    Outcome::from(child.wait_with_output().unwrap())
        .assert_failed(2, "line 1 of standard input: it is longer");
    assert!(is_cut_off);
}

#[test]
fn erosion_takes_no_third_coordinate() {
    fed("--erosion 0.7", "1 2 3").assert_failed(2, "erosion");
    for flags in ["--cpu", ""] {
        Desk::new().assert_refused(&format!("sample --erosion 0.7 --at 1,2,3 {flags}"), "erosion");
    }
}

#[test]
fn a_sample_is_a_bakes_pixel_on_an_adapter_and_on_the_cpu() {
    let desk = Desk::new();
    // The pixel in column 2 and row 1 of 4, and in frame 3 of 4.
    for (recipe, frames, at) in [
        ("--pattern radial --offset 2,2 --origin 0.5,1", "", "1.875,1.125"),
        ("--erosion 0.7 --origin -7,3", "", "1.875,1.125"),
        ("--loop --scroll 3,0 --origin -7,3", "--frames 4", "1.875,1.125,1.75"),
        ("--loop --erosion 0.7", "--frames 4", "1.875,1.125,1.75"),
    ] {
        let (shape, index) = if frames.is_empty() { ("4, 4", 6) } else { ("4, 4, 4", 54) };
        let recipe = format!("{recipe} --cells 3");
        let pixel = desk.array(&format!("{recipe} --size 4 {frames}"), shape)[index];
        assert!(pixel.abs() > 0.001);
        let sample = |flag| desk.run(&format!("sample {recipe} --at {at} {flag}"));
        for printed in [sample(""), sample("--cpu"), fed(&recipe, at).printed] {
            assert_near(printed.trim().parse().unwrap(), pixel, 1e-5);
        }
    }
}
