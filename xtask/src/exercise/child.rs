//! Grades in a child process, since a running shader can be stopped in no other way.
//!
//! The parent sends a [`Request`], and the child replies with [`Message`]s, each a line of JSON. The
//! child's input then stays open, and closes however the parent ends. That tells the child to end.

use std::io::{BufRead, BufReader, Write, stdin};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use lesson::{Exercise, Grade, Project, Stage, Verdict, png_of};
use noisebook_cli::patience::{self, GivenUp};
use serde::{Deserialize, Serialize};

use crate::terminal::say;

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
    /// What the picture shows, and its PNG file.
    pub picture: Option<(String, Vec<u8>)>,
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
        supervise(
            Command::new(&self.0).arg("grade"),
            &serde_json::to_string(request)?,
            Stage::limit,
        )
    }
}

impl Graded {
    pub fn plain(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { grade: Grade::new(verdict, reason), picture: None }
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
    let exercise = Exercise::read(project, &section, &id);
    let grade = move || {
        let mut grade =
            exercise?.grade(name.as_ref(), &text, |stage| _ = tell(&Message::Stage(stage)))?;
        let picture = match grade.sheet.take().filter(|_| wants_picture) {
            Some(sheet) => Some((sheet.subject.clone(), png_of(sheet)?)),
            None => None,
        };
        Ok(Graded { grade, picture })
    };
    // The parent keeps the time.
    let graded = patience::within(Duration::MAX, grade).unwrap_or_else(|error| {
        if error.is::<GivenUp>() {
            Graded::plain(Verdict::Wrong, format!("It cannot be run: {error}."))
        } else {
            Graded::plain(Verdict::Error, format!("{error:#}"))
        }
    });
    tell(&Message::Graded(graded))
}

/// Drivers may print words of their own, so a message starts a new line.
fn tell(message: &Message) -> Result<()> {
    say(format!("\n{}", serde_json::to_string(message)?))
}

fn supervise(
    command: &mut Command,
    request: &str,
    limit: fn(Stage) -> Option<Duration>,
) -> Result<Graded> {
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

    let deadline_of = |stage| Some(Instant::now() + limit(stage)?);
    let mut stage = Stage::Starting;
    let mut deadline = deadline_of(stage).context("the first stage has a limit")?;
    let graded = loop {
        match messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(Message::Stage(next)) => {
                (stage, deadline) = (next, deadline_of(next).unwrap_or(deadline))
            }
            Ok(Message::Graded(graded)) => break graded,
            Err(RecvTimeoutError::Timeout) => {
                break Graded { grade: stage.out_of_time(), picture: None };
            }
            Err(RecvTimeoutError::Disconnected) => {
                let reason = format!("The grader stopped ({}).", child.wait()?);
                break Graded::plain(Verdict::Error, reason);
            }
        }
    };
    child.kill()?;
    child.wait()?;
    Ok(graded)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROLE: &str = "NOISEBOOK_TEST_CHILD";

    /// No answer can block for ever, so this test is its own child, and really does.
    #[test]
    fn a_child_that_blocks_is_stopped_but_only_the_answer_is_timed() {
        const LIMIT: Duration = Duration::from_millis(200);
        let limit =
            |stage: Stage| if stage == Stage::Compiling { Some(LIMIT) } else { stage.limit() };
        match std::env::var(ROLE).as_deref() {
            Ok(role @ ("compiles" | "runs")) => {
                tell(&Message::Stage(Stage::Compiling)).unwrap();
                if role == "runs" {
                    tell(&Message::Stage(Stage::Running)).unwrap();
                }
                loop {
                    std::thread::park();
                }
            }
            Ok("slow") => {
                std::thread::sleep(2 * LIMIT);
                tell(&Message::Stage(Stage::Judging)).unwrap();
                std::thread::sleep(2 * LIMIT);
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
        let stopped = grade("runs");
        assert!(
            stopped.verdict == Verdict::Wrong && stopped.reason.contains("too long"),
            "{stopped:?}"
        );
        assert!(grade("compiles").reason.contains("compiling it took over"));
        assert_eq!(grade("slow").verdict, Verdict::Right);
        assert_eq!(grade("crashes").verdict, Verdict::Error);
    }
}
