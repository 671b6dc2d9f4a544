//! When the machine lets a command down, it says why, fails, and loses nothing.

use std::collections::HashSet;
use std::io::PipeWriter;
use std::net::TcpListener;
use std::process::Stdio;

use crate::{ANSWER, Checkout, ISLANDS, finish};

pub fn closed_pipe() -> PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn no_adapter_says_what_to_install() {
    let checkout = Checkout::new();
    checkout.write(ANSWER, checkout.solution());
    for (arguments, code) in [("figures", 1), ("exercise check value-noise", 2)] {
        let text =
            finish(checkout.command(arguments).env("WGPU_ADAPTER_NAME", "no such card"), code);
        for words in ["WGPU_ADAPTER_NAME=no such card", "mesa-vulkan-drivers", "macOS", "Windows"] {
            assert!(text.contains(words), "{text}");
        }
    }
}

/// Permissions do not stop root, but a file where a folder should be stops everyone.
#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let checkout = Checkout::new();
    checkout.brighten_islands();
    checkout.write(ANSWER, checkout.solution());
    for folder in ["target", "answers/backups", "answers/.progress"] {
        checkout.write(folder, "");
    }
    let before = checkout.contents("");
    let cases = [
        ("figures --check 4", 1, "islands.png"),
        ("book", 1, "book.lock"),
        ("exercise reset value-noise", 2, "value-noise.1.wesl"),
        ("exercise hint value-noise", 2, "value-noise.hints"),
        ("exercise check value-noise", 2, "is right, but that is not recorded"),
    ];
    for (arguments, code, words) in cases {
        let text = checkout.run(arguments, code);
        assert!(text.contains("cannot write") && text.contains(words), "{text}");
    }
    assert!(checkout.contents("") == before);
}

#[test]
fn a_closed_pipe_is_an_error_and_not_a_panic() {
    let checkout = Checkout::new();
    checkout.write(ANSWER, checkout.solution());
    let exercises = ["list", "check value-noise", "check --all", "hint television", "watch"];
    let exercises = exercises.map(|rest| (format!("exercise {rest}"), 2));
    for (arguments, code) in exercises.into_iter().chain([("figures 4".into(), 1)]) {
        let text = finish(checkout.command(&arguments).stdout(closed_pipe()), code);
        assert!(text.contains("cannot write to standard output"), "{text}");
    }
    assert!(checkout.is_done());
    finish(checkout.command("exercise start nothing").stderr(closed_pipe()), 2);
}

#[test]
fn runs_at_once_all_succeed() {
    let checkout = Checkout::new();
    let picture = checkout.read(ISLANDS);
    checkout.brighten_islands();
    checkout.write(ANSWER, checkout.solution());
    checkout.write("answers/television.wesl", "my work");

    let lines = ["figures 4", "exercise check value-noise", "exercise reset television"];
    let start = |line| checkout.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    for runs in lines.map(|line| [start(line), start(line)]) {
        for output in runs.map(|run| run.unwrap().wait_with_output().unwrap()) {
            assert!(output.status.success(), "{output:?}");
        }
    }

    assert!(checkout.read(ISLANDS) != picture && checkout.is_done());
    checkout.run("figures --check 4", 0);
    let backups: HashSet<_> = checkout.contents("answers/backups").into_values().collect();
    assert!(backups.contains(b"my work".as_slice()));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let text = Checkout::new().run(&format!("book --serve --port {port}"), 1);
    assert!(text.contains(&format!("port {port}; choose another with --port")), "{text}");
}
