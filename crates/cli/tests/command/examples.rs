//! Every example that the manual, the book and the help print.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use regex::Regex;

use crate::{Desk, checkout};

const SUBCOMMANDS: [&str; 7] = ["", "bake", "sample", "export", "render", "presets", "adapters"];

/// The text of all the pages, one after another.
fn pages() -> String {
    let folders = ["", "docs", "book/src", "crates/cli"].map(|folder| checkout().join(folder));
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    // That page has a test of its own.
    let pages = pages.filter(|path| !path.ends_with("jobs.md"));
    pages.map(|path| fs::read_to_string(path).unwrap().replace('\r', "")).collect()
}

/// What the pattern's one group matches, wherever it does.
pub fn found<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

#[test]
fn every_whole_command_works_as_written() {
    let (desk, pages) = (Desk::new(), pages());
    let help = String::from_iter(SUBCOMMANDS.map(|name| desk.run(&format!("{name} --help"))));
    desk.write("scene.wesl", found(r"(?s)A scene:(.*?)Examples:", &help)[0]);

    let text =
        (found(r"(?ms)^ *```[^\n]*\n(.*?)^ *```", &pages).concat() + &help).replace("\\\n", "");
    let (mut lines, mut seen) = (found(r"(?m)^[ $]*noisebook (.+)", &text), HashSet::new());
    lines.retain(|&line| seen.insert(line));
    assert!(lines.len() > 35, "{lines:#?}");
    for line in lines {
        // Some are meant to be run from the root of the checkout.
        for path in found(r" (crates/\S+)", line) {
            // A scene may import the files beside it.
            let folder = Path::new(path).parent().unwrap();
            fs::create_dir_all(desk.folder().join(folder)).unwrap();
            for entry in checkout().join(folder).read_dir().unwrap() {
                let file = entry.unwrap().path();
                if file.is_file() {
                    fs::copy(&file, desk.folder().join(folder).join(file.file_name().unwrap()))
                        .unwrap();
                }
            }
        }
        match line.split_once(" > ") {
            Some((line, file)) => desk.write(file, desk.run(line)),
            None => _ = desk.run(line),
        }
        for file in found(r" -o (\S+)", line) {
            let maps = found(r"--map (\S+)", line);
            for map in maps.first().unwrap_or(&"").split(',') {
                let file = file.trim_matches('\'').replace("{map}", map);
                assert!(!desk.read(&file).is_empty(), "{line}");
            }
        }
    }
}

#[test]
fn every_command_in_a_sentence_has_real_names_and_flags() {
    let (desk, text) = (Desk::new(), pages());
    let mentions = found(r"`noisebook ([^`\n]+)`", &text);
    assert!(mentions.len() > 5);
    // Most are not whole. The help is printed only if the words before it are understood.
    for mention in mentions {
        let before_redirection = mention.split(" > ").next().unwrap();
        desk.run(&format!("{} --help", before_redirection.replace("COMMAND", "bake")));
    }
}

#[test]
fn every_recipe_on_a_page_bakes() {
    let (desk, text) = (Desk::new(), pages());
    let mut recipes = found(r"(?ms)^```toml\n(.*?)^```", &text);
    // A page may also show part of a Cargo.toml.
    recipes.retain(|toml| !toml.contains("dependencies]"));
    assert!(!recipes.is_empty());
    for recipe in recipes {
        desk.write("a.toml", recipe);
        let levels = desk.png("a.toml --cpu --size 32").samples;
        assert!(levels.iter().any(|&level| level != levels[0]), "{recipe}");
    }
}
