//! What a learner is told of an answer.

use regex::Regex;

use crate::Checkout;

impl Checkout {
    /// What is said of this answer to `value-noise`.
    fn check(&self, answer: impl AsRef<[u8]>, code: i32) -> String {
        self.write("book/mine.wesl", answer);
        self.run("exercise check value-noise --file mine.wesl", code)
    }

    /// What is said of an exercise's solution, once an edit has spoilt it.
    fn check_spoilt(&self, id: &str, right: &str, wrong: &str) -> String {
        let solution = self.printed(&format!("exercise solution {id}"));
        self.write("book/mine.wesl", solution.replace(right, wrong));
        self.run(&format!("exercise check {id} --file mine.wesl"), 1)
    }
}

#[test]
fn a_wrong_answer_is_told_why() {
    let checkout = Checkout::new();
    let solution = checkout.solution();
    let cases = [
        ("u.y);\n}", "u.y);", "Line 3: The `{` here has no `}`"),
        ("let f =", "vec2 f =", "Line 5: WGSL puts the type after the name"),
        ("-> f32", "-> float", "Line 3: WGSL calls those types `f32`"),
        ("hash(i);", "hash(j);", "mine.wesl:7:18"),
        ("u.y);\n}", "u.y);\n}\nfn mix(a: f32) {}", "`mix` is built into WGSL"),
        ("fn value_noise", "fn noise", "fn value_noise(q: vec2f) -> f32"),
        ("u.y)", "u.y) + sqrt(q.x) * 1e-9", "but it is NaN"),
        ("u.y)", "u.x)", "should be"),
        ("u.y)", "u.y) + f32(abs(q.x) > 100.0)", "should be"),
        ("u.y)", "u.y) + f32(f.x == 0.0)", "should be"),
        ("floor(q)", "trunc(q)", "find the cell by truncating"),
    ];
    for (right, wrong, words) in cases {
        let said = checkout.check(solution.replace(right, wrong), 1);
        assert!(said.contains(words), "{wrong}: {said}");
    }

    for call in ["theirs(q)", "noisebook::lessons::value::value_noise(q)"] {
        let borrowed = format!(
            "import noisebook::lessons::value::value_noise as theirs;
             fn value_noise(q: vec2f) -> f32 {{ return {call}; }}"
        );
        assert!(checkout.check(borrowed, 1).contains("Write that part yourself"));
    }
}

#[test]
fn an_answer_that_is_right_only_for_some_inputs_is_shown_another() {
    let checkout = Checkout::new();
    let call = Regex::new(r"value_noise\(vec2f\((\S+), (\S+)\)\)\s+should be").unwrap();
    let shown = |narrowed: &str| {
        let narrowed = format!("(p: vec2f) -> f32 {{ let q = {narrowed};");
        let said = checkout.check_spoilt("value-noise", "(q: vec2f) -> f32 {", &narrowed);
        let found = call.captures(&said).unwrap_or_else(|| panic!("{said}"));
        found.extract::<2>().1.map(|number| number.parse::<f32>().unwrap())
    };
    assert!(shown("abs(p)").iter().any(|&part| part < 0.0));
    assert!(shown("floor(p)").iter().any(|part| part.fract() != 0.0));
    let [x, y] = shown("p.xx");
    assert_ne!(x, y);

    let stretched = "= frag / noisebook::common::canvas::res * 2.0 - 1.0";
    let said = checkout.check_spoilt("canvas-crescent", "= centred(frag)", stretched);
    assert!(said.contains("shade(vec2f(") && said.contains("right in a square picture"), "{said}");
}

#[test]
fn advice_names_an_import_only_if_the_answer_may_use_it() {
    let said =
        Checkout::new().check("fn value_noise(q: vec2f) -> f32 { return quintic(hash(q)); }", 1);
    assert!(said.contains("add `import noisebook::lessons::hash::hash;`"), "{said}");
    assert!(!said.contains("::quintic"), "{said}");
}

#[test]
fn a_wrong_picture_is_shown_above_a_right_one() {
    let checkout = Checkout::new();
    checkout
        .write("answers/sine-maze.wesl", "fn shade(frag: vec2f) -> vec4f { return vec4f(1.0); }");
    assert!(checkout.run("exercise check sine-maze", 1).contains("above one right answer"));

    let file = std::io::Cursor::new(checkout.read("target/exercises/sine-maze.png"));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut levels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut levels).unwrap();
    let (upper, lower) = levels.split_at(levels.len() / 2);
    assert!(upper.iter().all(|&level| level == 255) && lower.iter().any(|&level| level < 128));
}

#[test]
fn a_file_is_read_as_people_save_it_or_is_refused_by_name() {
    let checkout = Checkout::new();
    let text = format!("// Zoë's\n{}", checkout.solution());
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    checkout.check(&marked, 0);
    checkout.check(text.replace('\n', "\r").replace(' ', "\u{a0}"), 0);
    checkout.check(Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)), 0);
    let latin_1 = Vec::from_iter(text.chars().map(|letter| letter as u8));
    checkout.check(latin_1, 0);

    assert!(checkout.check(" ".repeat(100_001), 2).contains("larger than 100 KB"));
    let said = checkout.run("exercise check value-noise --file none.wesl", 2);
    assert!(said.contains("no file none.wesl"));
}

#[test]
fn an_archive_is_marked_like_a_folder_and_another_file_is_refused() {
    let checkout = Checkout::new();
    let answers = [("value-noise", checkout.solution()), ("television", " ".repeat(100_001))];
    let files = answers.map(|(id, text)| (format!("{id}.wesl"), text.into_bytes()));
    checkout.write("book/work.zip", page::archive::pack(&files.into()).unwrap());
    let said = checkout.run("exercise check --all --dir work.zip", 2);
    assert!(said.contains("right    value-noise") && said.contains("larger than 100 KB"), "{said}");

    let said = checkout.run("exercise check --all --dir book.toml", 2);
    assert!(said.contains("cannot read book.toml: it is not a ZIP file"), "{said}");
}
