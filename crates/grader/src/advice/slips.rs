//! Slips that the compiler reports far from their cause, or in words that mislead.

use std::collections::HashSet;
use std::sync::LazyLock;

use noisebook_shaders::Scope;
use regex_lite::Regex;

use super::Note;

/// A pattern that is compiled once.
macro_rules! regex {
    ($pattern:literal $(,)?) => {{
        static REGEX: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}

pub fn all(lines: &[&str], kit: &Scope) -> Vec<Note> {
    let single = [unclosed_brace, missing_semicolon, mixed_numbers, changed_parameter];
    single.iter().filter_map(|find| find(lines)).chain(missing_imports(lines, kit)).collect()
}

/// The compiler points at whatever follows the gap, which may be several lines on.
fn missing_semicolon(lines: &[&str]) -> Option<Note> {
    let unfinished = regex!(r"([\w)\]]|^\s*import\b.*\})\s*$");
    let statement = regex!(
        r"^\s*(\}($|[^;])|(let|var|const|fn|import|return|if|for|while)\b|[\w.]+\s*[-+*/]?=[^=])",
    );
    // The last member of a struct needs nothing after it.
    let member = regex!(r"^\s*\w+\s*:");
    let code: Vec<usize> =
        (0..lines.len()).filter(|&index| !lines[index].trim().is_empty()).collect();
    let pair = code.windows(2).find(|pair| {
        let (line, next) = (lines[pair[0]], lines[pair[1]]);
        unfinished.is_match(line)
            && statement.is_match(next)
            && !member.is_match(line)
            && !line.contains("fn ")
            && !regex!(r"\b(if|for|while|else)\b").is_match(line)
    })?;
    Some((pair[0], "This may need a `;` at its end.".into()))
}

/// The line to add for each item of the kit that is used, but neither imported nor declared.
fn missing_imports(lines: &[&str], kit: &Scope) -> Vec<Note> {
    let text = lines.join("\n");
    let declared =
        regex!(r"\b(?:fn|let|var|const|override|struct)\s+(\w+)|(\w+)\s*:[^:]|import\s([^;]*)");
    let mut known: HashSet<&str> = declared
        .captures_iter(&text)
        .filter_map(|found| found.iter().skip(1).flatten().next())
        .flat_map(|names| names.as_str().split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect();
    // A call, a constant, or one of the canvas's variables.
    let used = regex!(r"\b([a-z]\w*)\s*\(|\b([A-Z][A-Z_]+|res|time)\b");
    let mut notes = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        for found in used.captures_iter(line).filter_map(|found| found.get(1).or(found.get(2))) {
            let name = found.as_str();
            if line[..found.start()].ends_with(['.', ':']) || !known.insert(name) {
                continue;
            }
            if let Some(path) = kit.get(name) {
                let advice = format!("For the book's `{name}`, add `import {path};` at the top.");
                notes.push((index, advice));
            }
        }
    }
    notes
}

/// A name that began as a whole number, in arithmetic with something that is plainly a float.
fn mixed_numbers(lines: &[&str]) -> Option<Note> {
    let whole = regex!(r"\b(?:let|var)\s+(\w+)\s*=\s*-?\d+\s*;");
    let after_float =
        regex!(r"\b(?:\d+\.\d*|time|colour|(?:p|q|frag|res)(?:\.[xy])?)\s*[-+*/]=?\s*(\w+)");
    let before_float =
        regex!(r"(?:^|[^.\w])(\w+)\s*(?:[-+*/]=?|=)\s*(?:\d+\.|(?:time|colour|p|q|frag|res)\b)");
    let mut integers = HashSet::new();
    lines.iter().enumerate().find_map(|(index, line)| {
        let names = |pattern: &'static Regex| {
            pattern.captures_iter(line).map(|found| found.extract::<1>().1[0])
        };
        if line.starts_with('}') {
            integers.clear();
        }
        integers.extend(names(whole));
        let name = names(after_float).chain(names(before_float)).find(|it| integers.contains(it))?;
        let advice = format!(
            "`{name}` began as a whole number, so it is an `i32`, and will not mix with an `f32`. Write `f32({name})`, or give its first value a decimal point."
        );
        Some((index, advice))
    })
}

/// The compiler suggests `var` for this, which a parameter cannot be.
fn changed_parameter(lines: &[&str]) -> Option<Note> {
    let (parameter, assignment) =
        (regex!(r"(\w+)\s*:"), regex!(r"^\s*(\w+)(\.\w+)?\s*[-+*/^]?=[^=]"));
    let variable = regex!(r"\bvar\s+(\w+)");
    let mut names: Vec<&str> = Vec::new();
    lines.iter().enumerate().find_map(|(index, line)| {
        if line.trim_start().starts_with("fn ") {
            names = parameter.captures_iter(line).map(|found| found.extract::<1>().1[0]).collect();
        }
        if let Some(found) = variable.captures(line) {
            names.retain(|name| *name != &found[1]);
        }
        let name = assignment.captures(line)?.get(1)?.as_str();
        names.contains(&name).then(|| {
            (
                index,
                format!("A parameter cannot change. Copy it first, as in `var moved = {name};`."),
            )
        })
    })
}

/// A block whose `}` is missing takes a later one, so indentation shows which block that is.
fn unclosed_brace(lines: &[&str]) -> Option<Note> {
    let indents = Vec::from_iter(lines.iter().map(|line| line.len() - line.trim_start().len()));
    let mut open: Vec<usize> = Vec::new();
    let mut suspect = None;
    for (index, line) in lines.iter().enumerate() {
        for brace in line.matches(['{', '}']) {
            if brace == "{" {
                open.push(index);
            } else if let Some(opened) =
                open.pop().filter(|&opened| indents[index] < indents[opened])
            {
                suspect.get_or_insert(opened);
            }
        }
    }
    open.pop().map(|last| (suspect.unwrap_or(last), "The `{` here has no `}` to close it.".into()))
}
