use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use crate::faults::closed_pipe;
use crate::{Checkout, finish};

/// How the workflow that publishes the book gives it the repository's address.
const REPOSITORY: &str = "MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL";

/// The command, on a machine that can neither find nor install the WebAssembly target.
fn book(checkout: &Checkout, flags: &str) -> Command {
    let mut command = checkout.command(format!("book {flags}").trim_end());
    command.env("PATH", checkout.path("no programs"));
    command
}

#[test]
fn the_book_builds_in_its_turn_with_no_adapter_until_a_number_is_misprinted() {
    let checkout = Checkout::with_crlf();
    checkout.write("book/src/live/exercise-withdrawn.js", "");
    checkout.write("target/book.lock", "");
    let other_run = File::open(checkout.path("target/book.lock")).unwrap();
    other_run.lock().unwrap();
    // A build takes seconds, so this one also meets a closed pipe, which must not spoil it.
    let mut command = book(&checkout, "");
    command.env("WGPU_ADAPTER_NAME", "no such card").stdout(closed_pipe()).stderr(Stdio::piped());
    command.env(REPOSITORY, "https://example.org/a/b");
    let mut build = command.spawn().unwrap();
    let mut lines = BufReader::new(build.stderr.take().unwrap()).lines().map(Result::unwrap);
    let (first, is_early) = (lines.next(), checkout.path("target/book").exists());
    other_run.unlock().unwrap();
    let rest = Vec::from_iter(lines);
    assert_eq!(build.wait().unwrap().code(), Some(1));
    assert!(first.unwrap() == "Waiting for another run to finish." && !is_early);
    let [advice, error] = &rest[..] else { panic!("{rest:?}") };
    assert!(advice.contains("run `rustup target add wasm32-unknown-unknown`"), "{advice}");
    assert!(error.starts_with("error: cannot write to standard output"), "{error}");

    assert!(!checkout.path("target/book/live/exercise-withdrawn.js").exists());
    let page = String::from_utf8(checkout.read("target/book/04-value-noise.html")).unwrap();
    for part in ["<strong>0.34141</strong>", "<math", "hljs-keyword", "<figcaption>", "searchbar"] {
        assert!(page.contains(part), "the page has no {part}");
    }

    assert!(!page.contains("\r&#10;"), "a listing has kept its carriage returns");

    let setting = [REPOSITORY, ": ${{ github.server_url }}/${{ github.repository }}"].concat();
    assert!(include_str!("../../../.github/workflows/pages.yml").contains(&setting));
    for (file, part) in [
        ("00-introduction", "git clone https://example.org/a/b noisebook"),
        ("19-in-games", r#"href="https://example.org/a/b/releases""#),
    ] {
        let page = String::from_utf8(checkout.read(&format!("target/book/{file}.html"))).unwrap();
        assert!(page.contains(part), "{file} has no {part}");
    }

    let built = checkout.contents("target/book");
    checkout.edit("book/src/04-value-noise.md", "result = 0.34141", "result = 0.34114");
    assert!(
        finish(&mut book(&checkout, ""), 1)
            .contains("04-value-noise.md: {{result = 0.34114}}: the check expects 0.34141")
    );
    assert!(checkout.contents("target/book") == built);
}

#[test]
fn the_server_gives_the_book_and_nothing_else() {
    let checkout = Checkout::new();
    let mut server = book(&checkout, "--serve --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = lines
        .find_map(|line| Some(line.split_once("http://")?.1.split_once(". ")?.0.to_owned()))
        .unwrap();
    let get = |path: &str| {
        let mut stream = TcpStream::connect(&address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };

    let front = get("/");
    let outside = ["/../book.lock", "/%2e%2e/book.lock", "/..%5cbook.lock", "/book.toml"].map(get);
    checkout.edit("book/src/04-value-noise.md", "# Value noise", "# Edited");
    // One save can start more than one build.
    let shows_edit = lines
        .any(|line| line.starts_with("Built") && get("/04-value-noise.html").contains("Edited"));
    server.kill().unwrap();
    server.wait().unwrap();

    assert!(address.starts_with("127.0.0.1:") && front.contains("cargo xtask figures"));
    assert!(!front.contains("git clone"), "this build has no address to give");
    assert!(outside.iter().all(|reply| reply.starts_with("HTTP/1.0 404")), "{outside:?}");
    assert!(shows_edit);
}
