//! No page shows Rust that is not run.

use std::fs;

use lesson::Project;
use regex::Regex;
use walkdir::WalkDir;

#[test]
fn every_rust_snippet_is_a_doctest() {
    let root = Project::find().unwrap().path("");
    let fence = Regex::new(r"(?m)^[ >]*```(rs|rust)\b.*").unwrap();
    let top = WalkDir::new(&root).max_depth(1);
    let below = ["book/src", "crates", "docs", "shaders"].map(|name| WalkDir::new(root.join(name)));
    let paths = below.into_iter().chain([top]).flatten().map(|entry| entry.unwrap().into_path());
    let mut snippets = 0;
    for path in paths.filter(|path| path.extension() == Some("md".as_ref())) {
        let page = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        for opening in fence.find_iter(&fs::read_to_string(&path).unwrap()) {
            assert_eq!(opening.as_str().trim(), "```rust", "this would not run, in {page}");
            let is_listed = include_str!("lib.rs").contains(&format!("\"../{page}\""));
            assert!(is_listed, "add {page} to tests/lib.rs");
            snippets += 1;
        }
    }
    assert!(snippets > 0);
}
