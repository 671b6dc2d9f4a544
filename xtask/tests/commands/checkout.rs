//! A copy of the checkout, in a folder with a space and an accent in its name.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const ANSWER: &str = "answers/value-noise.wesl";
pub const ISLANDS: &str = "book/src/figures/04-value-noise/islands.png";

pub struct Checkout(TempDir);

impl Checkout {
    pub fn new() -> Self {
        let copy = Self(tempfile::Builder::new().prefix("my nöise ").tempdir().unwrap());
        for folder in ["book", "crates", "shaders"] {
            copy.bring(folder, folder);
        }
        copy
    }

    /// As git may leave it on Windows.
    pub fn with_crlf() -> Self {
        let checkout = Self::new();
        for (path, bytes) in checkout.contents("") {
            if let Ok(text) = String::from_utf8(bytes) {
                fs::write(path, text.replace("\r\n", "\n").replace('\n', "\r\n")).unwrap();
            }
        }
        checkout
    }

    /// Copies a folder of the real checkout into this one.
    pub fn bring(&self, from: &str, to: &str) {
        let original = lesson::Project::find().unwrap().path(from);
        for entry in WalkDir::new(&original) {
            let source = entry.unwrap().into_path();
            let copy = self.path(to).join(source.strip_prefix(&original).unwrap());
            if source.is_dir() {
                fs::create_dir_all(copy).unwrap();
            } else {
                fs::copy(source, copy).unwrap();
            }
        }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    /// Every file under a folder, hidden ones too.
    pub fn contents(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = WalkDir::new(self.path(folder)).into_iter().map(|it| it.unwrap().into_path());
        let files = paths.filter(|path| path.is_file());
        files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(old), "{file} has no `{old}`");
        self.write(file, text.replace(old, new));
    }

    /// Makes `figures 4` want to redraw [`ISLANDS`].
    pub fn brighten_islands(&self) {
        let scene = "crates/sections/04-value-noise/shaders/islands.wesl";
        self.edit(scene, "map_colour(height)", "map_colour(height) + 0.1");
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.current_dir(self.path("book")).args(arguments.split(' '));
        command
    }

    /// All that the command prints. It must exit with `code`.
    pub fn run(&self, arguments: &str, code: i32) -> String {
        finish(&mut self.command(arguments), code)
    }

    /// Its standard output alone.
    pub fn printed(&self, arguments: &str) -> String {
        String::from_utf8(self.command(arguments).output().unwrap().stdout).unwrap()
    }

    pub fn rows(&self, arguments: &str) -> Vec<Value> {
        serde_json::from_str(&self.printed(arguments)).unwrap()
    }

    pub fn solution(&self) -> String {
        self.printed("exercise solution value-noise")
    }

    pub fn is_done(&self) -> bool {
        let rows = self.rows("exercise list --json");
        rows.iter().any(|row| row["id"] == "value-noise" && row["done"] == true)
    }
}

pub fn finish(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}
