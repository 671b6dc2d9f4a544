//! No text makes the linker panic, overflow its stack or hang.

use std::fs;

use noisebook_shaders::{File, Library};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Links on a stack no larger than that of a main thread on Windows.
fn link(file: File) -> Result<String, String> {
    let work = move || Library::Embedded.link(&file, "").map_err(|error| error.to_string());
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap()
}

fn link_text(text: &str) -> Result<String, String> {
    link(File::new("wild.wesl", text))
}

/// Each way to nest: what comes before, what repeats on the left, the middle, what repeats on the
/// right, and what comes after.
const NESTS: [[&str; 5]; 15] = [
    ["_ = ", "(", "x", ")", ";"],
    ["_ = ", "abs(", "x", ")", ";"],
    ["_ = ", "vec2f(", "x", ")", ";"],
    ["_ = ", "g(", "x", ")", ";"],
    ["_ = ", "- ", "x", "", ";"],
    ["_ = ", "x + ", "x", "", ";"],
    ["_ = ", "b && ", "b", "", ";"],
    ["_ = ", "", "vec2f(x)", ".yx", ";"],
    ["_ = ", "vec2i(n)[", "n", "]", ";"],
    ["", "{", "", "}", ""],
    ["", "if x < 1.0 {", "", "}", ""],
    ["", "if b {} else ", "{}", "", ""],
    ["", "for (;b;) {", "", "}", ""],
    ["", "loop {", "", "break; }", ""],
    ["var a: ", "array<", "f32", ", 1>", ";"],
];

fn nested([before, left, middle, right, after]: [&str; 5], depth: usize) -> String {
    let (left, right) = (left.repeat(depth), right.repeat(depth));
    format!(
        "fn g(x: f32) -> f32 {{ return x; }}
         fn f(x: f32, n: i32, b: bool) {{\n{before}{left}{middle}{right}{after}\n}}"
    )
}

#[test]
fn nesting_links_until_it_is_refused_at_its_line() {
    for nest in NESTS {
        link_text(&nested(nest, 8)).unwrap();
        for depth in [15, 30, 60, 120, 10_000] {
            match link_text(&nested(nest, depth)) {
                Ok(_) => assert!(depth < 120, "{nest:?}"),
                Err(error) => assert!(
                    error.contains("too deeply nested") && error.contains("wild.wesl:3:"),
                    "{nest:?}, {depth}: {error}"
                ),
            }
        }
    }
    for unclosed in ["(", "{", "a<", "a<b, ", "a<(", "a::{", "/*"] {
        assert!(link_text(&format!("const c = {}", unclosed.repeat(20_000))).is_err());
    }
}

#[test]
fn long_lists_and_sums_are_not_taken_for_nesting() {
    let table = "vec2<f32>(-1.0, 2.0 * 3.0), ".repeat(500);
    let steps = "if v.x < 1.0 { _ = v.y; } else { _ = v.x; }".repeat(200);
    let sum = "v.x * m[0][1] + ".repeat(25);
    let text = format!(
        "const a = array({table}); fn f(v: vec2f, m: mat2x2f) {{ {steps} _ = {sum} 1.0; }}"
    );
    link_text(&text).unwrap();
}

#[test]
fn a_long_word_or_gap_is_only_that() {
    for filler in ["a", "é", "\u{2028}", " ", "\n", "1", "a::", "$"] {
        let linked = link_text(&format!("const c = {}1;", filler.repeat(60_000)));
        assert_eq!(linked.is_ok(), filler.trim().is_empty(), "{filler}");
    }
}

#[test]
fn a_chain_of_calls_may_be_as_long_as_the_limit() {
    let chain = |length: usize| {
        let calls = (1..length).map(|n| format!("fn f{n}() {{ f{}(); }}\n", n - 1));
        link_text(&(calls.rev().collect::<String>() + "fn f0() {}"))
    };
    chain(1000).unwrap();
    assert!(chain(1001).unwrap_err().contains("may declare 1000 things"));
}

#[test]
fn imported_files_are_held_to_the_limits_too() {
    let folder = tempfile::tempdir().unwrap();
    let root = || File::new(folder.path().join("root.wesl"), "const c = package::part::d;");
    for (text, expected) in [
        (format!("const d = {};", "(".repeat(9000)).into_bytes(), "too deeply nested"),
        (vec![b' '; 256 * 1024 + 1], "longer than 256 KiB"),
        (vec![0x89, b'P', b'N', b'G'], "part.wesl:1:"),
        ("const d = 0.5\u{feff};".into(), "part.wesl:1:"),
        ("const d = package::root::c;".into(), "cycl"),
    ] {
        fs::write(folder.path().join("part.wesl"), text).unwrap();
        let error = link(root()).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    assert!(link_text(&" ".repeat(256 * 1024 + 1)).unwrap_err().contains("longer than 256 KiB"));
}

#[test]
fn an_imported_file_may_be_saved_as_utf_16() {
    let folder = tempfile::tempdir().unwrap();
    let units = "\u{feff}const d = 41; // Café\r\n".encode_utf16();
    fs::write(folder.path().join("part.wesl"), Vec::from_iter(units.flat_map(u16::to_le_bytes)))
        .unwrap();
    let root = File::new(folder.path().join("root.wesl"), "const c = package::part::d;");
    assert!(link(root).unwrap().contains("= 41;"));
}

#[test]
fn a_strange_character_is_an_error_wherever_it_stands() {
    for before in ["0.5", "5", "5e", "0x5", "a", "<", "5.", " "] {
        for strange in ['\u{feff}', '\u{2212}', '\u{d7}', '\u{200b}', '\u{1f600}', '\u{1f100}'] {
            let text = format!("const a = 1; const c = {before}{strange};");
            assert!(link_text(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn a_mistyped_name_in_a_path_is_shown_on_its_line() {
    let error =
        link_text("import noisebook::common::curves;\nconst c = curves::cubik;").unwrap_err();
    assert!(error.contains("has no `cubik`") && error.contains("wild.wesl:2:"), "{error}");
}

const SOUND: &str = "\
// Café.
import noisebook::common::{curves, blend::blend as corners};
struct Hill { height: f32, @size(8) width: f32 }
override gain: f32 = 0.5;
var<private> table: array<vec2f, 2>;
alias Point = vec2f;
const_assert 1 < 2;
@if(fast) fn hill(p: Point) -> f32 {
    var sum = corners(1, 2, 3, 0x4, p); /* Start. */
    for (var k = 0u; k < 2u; k++) { sum += curves::cubic(table[k].x); }
    @if(slow) switch i32(sum) { case 1, 2: { return gain; } default: {} }
    return noisebook::common::curves::quintic(Hill(sum, 1e-3).height);
}
";

const PIECES: &[&str] = &[
    "",
    ";",
    ",",
    "::",
    "{",
    "}",
    "(",
    ")",
    "<",
    ">",
    ">>",
    ">=",
    "@",
    "@if(",
    "@else ",
    "@elif(a) ",
    "@publish ",
    "@if(false) ",
    "import ",
    "super::",
    "package::",
    "package::wild::",
    "self::",
    " as ",
    "/*",
    "//",
    "\n",
    "\r",
    "\0",
    "\u{2028}",
    "\u{feff}",
    "é",
    "🙂",
    "\"",
    "#",
    "0x",
    "1e999",
    "4294967296u",
    "hill",
    "enable f16;",
    "fn ",
    "_",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mangled_text_is_valid_wgsl_or_an_error_that_names_its_file(
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(PIECES)), 0..4),
    ) {
        let mut parts: Vec<&str> = SOUND.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for (place, length, piece) in &edits {
            let start = place.index(parts.len() - length + 1);
            parts.splice(start..start + length, [*piece]);
        }
        match link_text(&parts.concat()) {
            Ok(wgsl) => prop_assert!(naga::front::wgsl::parse_str(&wgsl).is_ok()),
            Err(error) => prop_assert!(!edits.is_empty() && error.contains("wild.wesl"), "{}", error),
        }
    }
}
