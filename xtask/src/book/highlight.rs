//! Colours WGSL, and the GLSL and Rust that it resembles, with the classes that mdBook's themes style.

use std::sync::LazyLock;

use regex::Regex;

use super::text::escape;

/// Each class and what it matches. The first to match wins. The page's editor uses them too.
pub const TOKENS: [(&str, &str); 7] = [
    ("comment", r"//.*"),
    ("string", r#""[^"]*""#),
    ("meta", r"@\w+"),
    (
        "keyword",
        r"\b(?:alias|as|break|case|const|continue|default|else|fn|for|if|import|in|let|loop|mut|override|return|struct|switch|use|var|while)\b",
    ),
    (
        "built_in",
        r"\b(?:array|bool|[fiu]32|float|u?int|void|[iu]?vec[234][fiu]?|mat[234](?:x[234]f?)?|texture_\w+)\b",
    ),
    ("number", r"\b(?:true|false|0x[0-9a-fA-F]+[iu]?|\d+(?:\.\d+)?(?:e-?\d+)?[fiu]?)\b"),
    ("title", r"\b\w+\b(?:\()"),
];

pub fn highlight(code: &str) -> String {
    static ANY: LazyLock<Regex> = LazyLock::new(|| {
        let groups = TOKENS.map(|(_, pattern)| format!("({pattern})"));
        Regex::new(&groups.join("|")).expect("the patterns are valid")
    });
    let mut html = String::new();
    let mut done = 0;
    for found in ANY.captures_iter(code) {
        let class = TOKENS
            .iter()
            .zip(found.iter().skip(1))
            .find_map(|((class, _), group)| group.and(Some(*class)));
        let start = found.get_match().start();
        let token = if class == Some("title") { found[0].trim_end_matches('(') } else { &found[0] };
        html += &escape(&code[done..start]);
        html += &format!(
            r#"<span class="hljs-{}">{}</span>"#,
            class.unwrap_or_default(),
            escape(token)
        );
        done = start + token.len();
    }
    html + &escape(&code[done..])
}

#[cfg(test)]
mod tests {
    #[test]
    fn tokens_are_classed_and_text_stays_text() {
        let expected = concat!(
            r#"<span class="hljs-keyword">if</span> <span class="hljs-title">hash2</span>(a) &lt; "#,
            r#"<span class="hljs-number">1u</span> <span class="hljs-comment">// for &lt;b&gt;</span>&#10;"#,
        );
        assert_eq!(super::highlight("if hash2(a) < 1u // for <b>\n"), expected);
    }
}
