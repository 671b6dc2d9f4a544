//! Grades in a child process, since a running shader can be stopped in no other way.
//!
//! The parent sends a [`Request`], and the child replies with [`Message`]s, each a line of JSON. The
//! child's input then stays open, and closes however the parent ends. That tells the child to end.

use std::io::{BufRead, BufReader, Write, stdin};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use lesson::{Exercise, Grade, Project, Stage, Verdict};
use serde::{Deserialize, Serialize};

use crate::terminal::say;

const RUN_LIMIT: Duration = Duration::from_secs(8);

/// For the other stages. Some drivers take many seconds to compile, through no fault of the learner.
const OTHER_LIMIT: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub section: String,
    pub id: String,
    /// What errors call the answer.
    pub name: String,
    pub text: String,
    pub wants_picture: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub grade: Grade,
    pub png: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
enum Message {
    Stage(Stage),
    Graded(Graded),
}

/// The path of this program. It is found at the start, since a rebuild may later replace the file.
pub struct Grader(PathBuf);

impl Grader {
    pub fn new() -> Result<Self> {
        Ok(Self(std::env::current_exe()?))
    }

    pub fn grade(&self, request: &Request) -> Result<Graded> {
        supervise(Command::new(&self.0).arg("grade"), &serde_json::to_string(request)?, RUN_LIMIT)
    }
}

impl Graded {
    pub fn plain(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { grade: Grade::new(verdict, reason), png: None }
    }
}

/// The child's side.
pub fn grade_standard_input(project: &Project) -> Result<()> {
    let Request { section, id, name, text, wants_picture } =
        serde_json::from_str(&stdin().lines().next().context("there is no request")??)?;
    thread::spawn(|| {
        _ = stdin().lines().count();
        std::process::exit(1);
    });
    let grade = || {
        let exercise = Exercise::read(project, &section, &id)?;
        let grade =
            exercise.grade(name.as_ref(), &text, |stage| _ = tell(&Message::Stage(stage)))?;
        anyhow::Ok(Graded { png: if wants_picture { grade.png()? } else { None }, grade })
    };
    let graded =
        grade().unwrap_or_else(|error| Graded::plain(Verdict::Error, format!("{error:#}")));
    tell(&Message::Graded(graded))
}

/// Drivers may print words of their own, so a message starts a new line.
fn tell(message: &Message) -> Result<()> {
    say(format!("\n{}", serde_json::to_string(message)?))
}

fn supervise(command: &mut Command, request: &str, run_limit: Duration) -> Result<Graded> {
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.context("cannot start the grader")?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    // If the child has died already, the loop below says how.
    _ = writeln!(input, "{request}");
    let (sender, messages) = channel();
    thread::spawn(move || {
        let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
        let mut messages = lines.filter_map(|line| serde_json::from_slice(&line).ok());
        messages.try_for_each(|message: Message| sender.send(message).ok())
    });

    let mut is_running = false;
    let graded = loop {
        let (verdict, reason) =
            match messages.recv_timeout(if is_running { run_limit } else { OTHER_LIMIT }) {
                Ok(Message::Stage(stage)) => {
                    is_running = stage == Stage::Running;
                    continue;
                }
                Ok(Message::Graded(graded)) => break graded,
                Err(RecvTimeoutError::Timeout) if is_running => {
                    let stopped =
                        format!("Your shader was stopped after {} seconds.", run_limit.as_secs());
                    (Verdict::Wrong, stopped + " Look for a loop that never ends.")
                }
                Err(RecvTimeoutError::Timeout) => (
                    Verdict::Error,
                    "It did not compile within two minutes. Look for a huge array.".into(),
                ),
                Err(RecvTimeoutError::Disconnected) => {
                    (Verdict::Error, format!("The grader stopped ({}).", child.wait()?))
                }
            };
        break Graded::plain(verdict, reason);
    };
    child.kill()?;
    child.wait()?;
    Ok(graded)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROLE: &str = "NOISEBOOK_TEST_CHILD";

    /// llvmpipe ends endless loops by itself, so this test is its own child, and really blocks.
    #[test]
    fn a_child_that_blocks_is_stopped_but_only_the_answer_is_timed() {
        let limit = Duration::from_millis(200);
        match std::env::var(ROLE).as_deref() {
            Ok("blocks") => {
                tell(&Message::Stage(Stage::Running)).unwrap();
                loop {
                    std::thread::park();
                }
            }
            Ok("slow") => {
                std::thread::sleep(2 * limit);
                tell(&Message::Stage(Stage::Judging)).unwrap();
                std::thread::sleep(2 * limit);
                return tell(&Message::Graded(Graded::plain(Verdict::Right, ""))).unwrap();
            }
            Ok(_) => std::process::exit(9),
            Err(_) => {}
        }
        let grade = |role| {
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["a_child_that_blocks", "--nocapture"]).env(ROLE, role);
            supervise(&mut command, "", limit).unwrap().grade
        };
        let stopped = grade("blocks");
        assert!(
            stopped.verdict == Verdict::Wrong && stopped.reason.contains("never ends"),
            "{stopped:?}"
        );
        assert_eq!(grade("slow").verdict, Verdict::Right);
        assert_eq!(grade("crashes").verdict, Verdict::Error);
    }
}
