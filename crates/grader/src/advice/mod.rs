//! Advice on an answer's text. It is guesswork, so it is given only when the answer has failed.

mod habits;
mod imports;
mod slips;

use std::sync::LazyLock;

use habits::HABITS;
pub use imports::from_beside;
use noisebook_shaders::Scope;
use regex_lite::Regex;

/// A line's index, and what to say of it.
type Note = (usize, String);

/// Lines of advice, each with the number of the line that prompted it. `kit` has the items
/// that the answer may import.
pub fn on(text: &str, kit: &Scope) -> String {
    static PATTERNS: LazyLock<[Regex; HABITS.len()]> =
        LazyLock::new(|| HABITS.map(|(pattern, _)| Regex::new(pattern).expect("it is valid")));
    let lines = without_comments(text);
    let habits = PATTERNS.iter().zip(HABITS).filter_map(|(pattern, (_, advice))| {
        Some((lines.iter().position(|line| pattern.is_match(line))?, advice.to_owned()))
    });
    let mut notes: Vec<Note> = habits.chain(slips::all(&lines, kit)).collect();
    notes.sort_by_key(|(line, _)| *line);
    notes.iter().map(|(line, advice)| format!("\nLine {}: {advice}", line + 1)).collect()
}

/// The first division of whole numbers, which an author may have meant as a fraction.
pub fn on_whole_division(text: &str) -> Option<String> {
    // After `*` or `/`, the dividend is a product, and that may be a float.
    let division = r"(?:^|[^\w.*/\s])\s*((\d+|\([\d\s+*-]+\))\s*/\s*\d+)(?:$|[^\w.])";
    let division = Regex::new(division).expect("it is valid");
    let lines = without_comments(text);
    let found = lines.iter().find_map(|line| division.captures(line))?;
    Some(format!(
        "`{}` divides whole numbers, so WGSL drops the remainder. Give one of them a decimal point, as in `1.0 / 2`.",
        &found[1]
    ))
}

fn without_comments(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect()
}

#[cfg(test)]
mod tests {
    use super::HABITS;

    fn on(text: &str) -> String {
        let kit = [
            ("fill", "noisebook::common::paint::fill"),
            ("time", "noisebook::common::canvas::time"),
        ];
        super::on(text, &kit.map(|(name, path)| (name.into(), path.into())).into())
    }

    #[test]
    fn each_habit_gets_its_own_advice() {
        let samples = [
            "float noise(vec2 p) {}",
            "vec2 p = q;",
            "let x = float(i);",
            "fn f(p: vec2) {}",
            "let x = mod(a, b);",
            "let x = lerp(a, b, u);",
            "let x = a > b ? a : b;",
            "#define PI 3.14",
            "if (a > b) return a;",
            "let mut x = 1;",
            "colour.rgb = sky;",
            "let t = iTime;",
            "let a = atan(p.y, p.x);",
            "let d = p.x ^ 2;",
            "let q = p - (0.25, 0.15);",
            "let x = −0.8;",
        ];
        for (sample, (_, advice)) in samples.iter().zip(HABITS) {
            assert!(
                on(&format!("// A comment.\n{sample}")).contains(&format!("Line 2: {advice}")),
                "{sample}"
            );
        }
        assert_eq!(
            on(
                "fn f(p: vec2f) -> vec2<f32> { // float x; why? because:\n    if (p.x > 0.0) { return p; }\n}"
            ),
            ""
        );
    }

    #[test]
    fn slips_are_traced_to_their_lines() {
        let samples = [
            ("let a = f(b)\n\nreturn a;", "Line 1: This may need a `;`"),
            ("let a = 1.0;\nlet b = fill(a);", "Line 2: For the book's `fill`"),
            ("let a = sin(time);", "`import noisebook::common::canvas::time;`"),
            ("let k = 2;\nlet a = 0.5 * k;", "Line 2: `k` began as a whole number"),
            ("var sum = 0;\nsum += p.x;", "Line 2: `sum` began as a whole number"),
            ("fn f(p: vec2f) {\n    p.x += 1.0;\n}", "Line 2: A parameter cannot change"),
        ];
        for (sample, advice) in samples {
            assert!(on(sample).contains(advice), "{sample}");
        }
        let sound = "import a::{\n    fill\n};\nfn f(k: f32) {\n    fill(2.0 * k);\n}\nfn g() {\n    var k = 0;\n}";
        assert_eq!(on(sound), "");
    }

    #[test]
    fn only_a_division_of_whole_numbers_is_pointed_out() {
        for division in ["1/2", "3 / 8", "(1 + 2) / 4"] {
            let advice = super::on_whole_division(&format!("const A = 0.5 + {division};"));
            assert!(advice.unwrap().starts_with(&format!("`{division}`")));
        }
        for sound in ["1.0 / 2", "1 / 2.0", "0.5 * 1 / 2", "x1 / 2", "0.25 / 2", "1 // 1/2"] {
            assert_eq!(super::on_whole_division(&format!("const A = {sound};")), None, "{sound}");
        }
    }

    #[test]
    fn a_missing_brace_is_traced_to_its_block() {
        assert!(
            on("fn f() {\n    if x {\n        a();\n    b();\n}\n").contains("Line 2: The `{`")
        );
        assert!(on("fn f() {\n    a();\n\nfn g() {\n}\n").contains("Line 1: The `{`"));
    }
}
