//! A folder to run commands in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::{in_16_bits, readers};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_noisebook");

pub struct Desk(tempfile::TempDir);

/// How a command ended, and what it said.
#[derive(Debug)]
pub struct Outcome {
    /// There is none if a signal ended it.
    pub code: Option<i32>,
    pub printed: String,
    pub message: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::TempDir::with_prefix("café desk ").unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn file_count(&self) -> usize {
        self.folder().read_dir().unwrap().count()
    }

    /// The line is split into words as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(line).unwrap()).current_dir(self.folder());
        command
    }

    pub fn attempt(&self, line: &str) -> Outcome {
        Outcome::of(&mut self.command(line))
    }

    /// Standard output, from a command that must succeed.
    pub fn run(&self, line: &str) -> String {
        let Outcome { code, printed, message } = self.attempt(line);
        assert_eq!(code, Some(0), "{line}: {message}");
        printed
    }

    /// Runs a command that must be refused as bad input, in one line with these words in it.
    #[track_caller]
    pub fn assert_refused(&self, line: &str, words: &str) {
        let outcome = self.attempt(line);
        outcome.assert_failed(2, words);
        assert_eq!(outcome.message.lines().count(), 1, "{line}: {}", outcome.message);
    }

    pub fn bake(&self, flags: &str, name: &str) -> Vec<u8> {
        self.run(&format!("bake {flags} -o {name}"));
        self.read(name)
    }

    pub fn png(&self, flags: &str) -> readers::Picture {
        readers::png(&self.bake(flags, "out.png"))
    }

    /// The values of a bake on the CPU, which must have this shape.
    pub fn array(&self, flags: &str, shape: &str) -> Vec<f32> {
        let bytes = self.bake(&format!("--cpu {flags}"), "out.npy");
        let (header, values) = readers::npy(&bytes);
        assert!(header.contains(&format!("'shape': ({shape})")), "{header}");
        values
    }

    /// A bake's pixels in any format, on the scale of 16 bits.
    pub fn levels(&self, flags: &str, [width, height]: [usize; 2], format: &str) -> Vec<f32> {
        let bytes = self.bake(&format!("{flags} --size {width}x{height}"), &format!("a.{format}"));
        let scaled = |raw: Vec<f32>| raw.into_iter().map(in_16_bits).collect();
        let levels = match format {
            "png" => readers::png(&bytes).samples,
            "r16" => readers::r16(&bytes),
            "exr" => scaled(readers::exr(&bytes, height).1),
            _ => {
                let (header, values) = readers::npy(&bytes);
                assert!(header.contains(&format!("'shape': ({height}, {width})")), "{header}");
                scaled(values)
            }
        };
        assert_eq!(levels.len(), width * height, "{format}");
        levels
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn assert_failed(&self, code: i32, words: &str) {
        let is_clear = self.message.starts_with("error: ") && self.message.contains(words);
        assert!(is_clear && self.printed.is_empty(), "wanted {words:?} from {self:#?}");
        assert_eq!(self.code, Some(code), "{}", self.message);
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [printed, message] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), printed, message }
    }
}
