//! `noisebook bake --watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::Desk;

/// It is here to end a hang, and not to judge speed.
const PATIENCE: Duration = Duration::from_secs(120);

const FLAGS: &str = "--cpu --size 5";

struct Watching<'a> {
    desk: &'a Desk,
    child: Child,
    messages: Receiver<String>,
}

impl<'a> Watching<'a> {
    fn start(desk: &'a Desk, recipe: &str) -> Self {
        let mut command = desk.command(&format!("bake {recipe} {FLAGS} --watch -o a.r16"));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (sender, messages) = mpsc::channel();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        std::thread::spawn(move || lines.map(Result::unwrap).try_for_each(|it| sender.send(it)));
        Self { desk, child, messages }
    }

    /// On a busy machine one save can be seen as two, so other messages may come first.
    fn wait_for(&self, words: &str) {
        while !self.messages.recv_timeout(PATIENCE).expect(words).contains(words) {}
    }

    fn wait_for_seed(&self, seed: u32) {
        let wanted = Desk::new().bake(&format!("--seed {seed} {FLAGS}"), "a.r16");
        self.wait_for("wrote a.r16");
        while self.desk.read("a.r16") != wanted {
            self.wait_for("wrote a.r16");
        }
    }
}

impl Drop for Watching<'_> {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn each_way_of_saving_bakes_again_and_a_bad_save_loses_nothing() {
    let desk = Desk::new();
    let recipe = desk.path("in/a.toml");
    let make_folder = || fs::create_dir(desk.path("in")).unwrap();
    make_folder();
    desk.write("in/a.toml", "seed = ");
    let watching = Watching::start(&desk, "in/a.toml");
    watching.wait_for("is not TOML");
    desk.write("in/a.toml", "seed = 1");
    watching.wait_for_seed(1);

    let good = desk.read("a.r16");
    desk.write("in/a.toml", "sead = 2");
    watching.wait_for("sead");
    assert_eq!(desk.read("a.r16"), good);

    desk.write("in/new", "seed = 3");
    fs::rename(desk.path("in/new"), &recipe).unwrap();
    watching.wait_for_seed(3);

    fs::remove_file(&recipe).unwrap();
    watching.wait_for("cannot read");
    desk.write("in/a.toml", "seed = 4");
    watching.wait_for_seed(4);

    fs::remove_dir_all(desk.path("in")).unwrap();
    watching.wait_for("cannot read");
    make_folder();
    desk.write("in/a.toml", "seed = 5");
    watching.wait_for_seed(5);
}

#[test]
fn there_must_be_a_file_to_watch() {
    let desk = Desk::new();
    for recipe in ["", "--preset terrain", "--pack clouds,wood", "."] {
        desk.assert_refused(&format!("bake {recipe} --size 4 --watch -o a.png"), "--watch needs");
    }
    assert_eq!(desk.file_count(), 0);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_to_wherever_it_leads_now() {
    use std::os::unix::fs::symlink;

    let (desk, elsewhere) = (Desk::new(), Desk::new());
    elsewhere.write("one.toml", "seed = 1");
    symlink(elsewhere.path("one.toml"), desk.path("a.toml")).unwrap();
    let watching = Watching::start(&desk, "a.toml");
    watching.wait_for_seed(1);
    elsewhere.write("one.toml", "seed = 2");
    watching.wait_for_seed(2);

    elsewhere.write("two.toml", "seed = 3");
    symlink(elsewhere.path("two.toml"), desk.path("new")).unwrap();
    fs::rename(desk.path("new"), desk.path("a.toml")).unwrap();
    watching.wait_for_seed(3);
    elsewhere.write("two.toml", "seed = 4");
    watching.wait_for_seed(4);
}

/// Each bake replaces its own recipe, which is its record.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn it_never_triggers_itself_and_stops_without_an_error() {
    let desk = Desk::new();
    desk.bake(&format!("--seed 1 {FLAGS}"), "a.r16");
    let mut watching = Watching::start(&desk, "a.r16.toml");
    watching.wait_for_seed(1);
    watching.wait_for("watching a.r16.toml");
    // A slow machine could hide a second bake from this, but could not make it fail.
    assert_eq!(watching.messages.recv_timeout(Duration::from_millis(500)).ok(), None);

    let kill = format!("kill -s INT {}", watching.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    watching.wait_for("stopped");
    assert_eq!((watching.child.wait().unwrap().code(), desk.file_count()), (Some(130), 2));
}
