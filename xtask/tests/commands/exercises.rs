//! The learner's folder, and the commands that work on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::{ANSWER, Checkout};

#[test]
fn every_section_has_exercises() {
    let rows = Checkout::new().rows("exercise list --json");
    assert!(rows.len() >= 45);
    for number in 1..=17 {
        let own = rows
            .iter()
            .filter(|row| row["section"].as_str().unwrap().starts_with(&format!("{number:02}")));
        assert!(own.count() >= 2, "section {number}");
    }
}

#[test]
fn an_id_that_is_used_twice_is_refused() {
    let checkout = Checkout::new();
    checkout.bring("crates/sections/04-value-noise", "crates/sections/99-copy");
    assert!(checkout.run("exercise list", 2).contains("both 04-value-noise and 99-copy"));
}

/// The files in tests/stored are as release 0.1.0 wrote them. Add to them, but never change them.
#[test]
fn what_the_first_release_stored_still_opens() {
    let checkout = Checkout::new();
    checkout.bring("xtask/tests/stored/answers", "answers");
    let rows = checkout.rows("exercise list --json");
    for id in include_str!("../stored/ids.txt").lines() {
        let row = rows.iter().find(|row| row["id"] == id).unwrap_or_else(|| panic!("{id} is gone"));
        assert_eq!(row["done"], id == "value-noise", "{id}");
    }
    checkout.run("exercise check value-noise", 0);
    assert!(checkout.printed("exercise hint television").contains("Hint 2 of"));
    assert!(checkout.run("exercise reset television", 0).contains("television.2.wesl"));
}

#[test]
fn no_command_loses_a_learners_work() {
    let checkout = Checkout::new();
    assert!(checkout.run("exercise check value-noise", 2).contains("exercise start value-noise"));
    let path = checkout.printed("exercise start value-noise");
    assert_eq!(fs::read(path.trim_end()).unwrap(), checkout.read(ANSWER));
    let starter = checkout.read(ANSWER);
    checkout.run("exercise check value-noise", 1);
    assert!(!checkout.is_done() && checkout.path("target/exercises/value-noise.png").exists());

    checkout.write(ANSWER, checkout.solution());
    checkout.run("exercise start value-noise", 0);
    checkout.run("exercise check value-noise", 0);
    assert!(checkout.is_done());

    checkout.run("exercise reset value-noise", 0);
    checkout.write(ANSWER, "second try");
    checkout.run("exercise reset value-noise", 0);
    assert_eq!(checkout.read("answers/backups/value-noise.1.wesl"), checkout.solution().as_bytes());
    assert_eq!(checkout.read("answers/backups/value-noise.2.wesl"), b"second try");
    assert!(checkout.read(ANSWER) == starter && !checkout.is_done());
}

#[test]
fn hints_come_one_at_a_time_and_a_mistyped_id_is_helped() {
    let checkout = Checkout::new();
    let shown =
        [(); 4].map(|()| checkout.printed("exercise hint value-noise").matches("Hint ").count());
    assert_eq!(shown, [1, 2, 3, 3]);
    assert!(checkout.run("exercise start televison", 2).contains(r#"did you mean "television"?"#));
}

#[test]
fn a_teacher_marks_a_folder() {
    let checkout = Checkout::new();
    let files = [
        ("value-noise", checkout.solution().into_bytes()),
        ("television", vec![]),
        ("value-by-hand", vec![b' '; 100_001]),
    ];
    for (id, contents) in files {
        checkout.write(&format!("book/pupil/{id}.wesl"), contents);
    }
    let rows = checkout.rows("exercise check --all --dir pupil --json");
    let verdict =
        |id: &str| rows.iter().find(|row| row["id"] == id).unwrap()["verdict"].as_str().unwrap();
    let verdicts =
        ["value-noise", "television", "value-by-hand", "value-left-of-zero"].map(verdict);
    assert_eq!(verdicts, ["right", "wrong", "error", "missing"]);
    assert!(rows.iter().all(|row| (row["verdict"] == "right") == (row["reason"] == "")));
    assert!(!checkout.path("answers").exists());
    assert!(checkout.run("exercise check --all --dir nobody", 2).contains("no folder nobody"));
}

#[test]
fn watch_checks_each_save_and_moves_on() {
    let checkout = Checkout::new();
    let mut watch =
        checkout.command("exercise watch value-noise").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut until_prompt =
        || lines.by_ref().take_while(|line| !line.starts_with("Edit ")).collect::<String>();

    until_prompt();
    checkout.write(ANSWER, "fn broken(");
    let first = until_prompt();
    checkout.write(ANSWER, checkout.solution());
    let second = until_prompt();
    watch.kill().unwrap();
    watch.wait().unwrap();

    assert!(first.contains("Not yet") && first.contains("Now: Write value noise"), "{first}");
    assert!(
        second.contains("Right")
            && second.contains("] 1 of ")
            && !second.contains("Now: Write value"),
        "{second}"
    );
}
