//! Faults that a test can bring about only with Unix's tools.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use crate::{Checkout, finish};

/// With work of every kind to lose, and a figure that is due to be redrawn.
fn lived_in() -> Checkout {
    let checkout = Checkout::new();
    checkout.bring("xtask/tests/stored/answers", "answers");
    checkout.write("target/book/index.html", "the last build");
    checkout.brighten_islands();
    // One page with no passes is quick to build, and is written out just as the whole book is.
    checkout.write("book/src/SUMMARY.md", "[Scene](scene.md)");
    checkout.edit(
        "book/book.toml",
        "[preprocessor.noisebook]",
        "[preprocessor.noisebook]\nrenderers = []",
    );
    checkout
}

fn valuables(checkout: &Checkout) -> impl PartialEq + use<> {
    ["answers", "book/src/figures", "target/book"].map(|folder| checkout.contents(folder))
}

/// Fails, where it would otherwise hang.
fn eventually<T: Send + 'static>(what: &str, work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = channel();
    std::thread::spawn(move || _ = sender.send(work()));
    result.recv_timeout(Duration::from_secs(600)).unwrap_or_else(|_| panic!("{what}"))
}

#[test]
fn a_full_disk_loses_nothing() {
    let checkout = lived_in();
    let before = valuables(&checkout);
    let exercises =
        ["start sine-maze", "reset value-noise", "hint television", "check value-noise"];
    let exercises = exercises.map(|rest| (format!("exercise {rest}"), 2));
    for (arguments, code) in
        exercises.into_iter().chain([("figures 4".into(), 1), ("book".into(), 1)])
    {
        // No file may grow. The signal that would say so is ignored, so the write fails instead.
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_xtask")]).current_dir(checkout.path(""));
        let text = finish(&mut shell, code);
        assert!(text.contains("error: ") && text.contains("File too large"), "{text}");
        assert!(valuables(&checkout) == before, "{arguments}");
    }
}

#[test]
fn ctrl_c_loses_nothing_and_leaves_no_grader_behind() {
    // Each command is held, halfway, at a file that it reads. Only the grader reads the last.
    let cases = [
        ("figures 4", "crates/sections/04-value-noise/shaders/lattice.wesl"),
        ("book", "book/theme/live.css"),
        (
            "exercise check value-noise",
            "crates/sections/04-value-noise/exercises/value-noise/solution.wesl",
        ),
    ];
    for (arguments, file) in cases {
        let checkout = lived_in();
        let (before, pipe) = (valuables(&checkout), checkout.path(file));
        fs::remove_file(&pipe).unwrap();
        finish(Command::new("mkfifo").arg(&pipe), 0);

        let mut command = checkout.command(arguments);
        let run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let _held = eventually("it never read the file", || File::create(pipe).unwrap());
        // A terminal would signal the grader too, but an editor's stop button may not.
        finish(Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]), 0);
        // The grader shares its parent's standard error, which ends only when both have.
        let output = eventually("something is still running", || run.wait_with_output().unwrap());

        assert_eq!(output.status.code(), Some(130), "{output:?}");
        assert!(output.stderr.ends_with(b"Stopped.\n"), "{output:?}");
        assert!(valuables(&checkout) == before, "{arguments}");
    }
}
