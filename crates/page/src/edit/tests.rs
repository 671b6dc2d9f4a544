use std::sync::Arc;

use super::*;
use crate::compute_as_fragment;

const SHADE: &str = "fn shade(frag: vec2f) -> vec4f {";

/// An editor whose scene has one file beside it.
fn editing() -> Editing {
    let module = |path: &str| (path.into(), Library::Embedded.module(path).unwrap().text().into());
    let mut files = BTreeMap::from(
        ["canvas", "tile", "paint", "curves"].map(|name| module(&format!("common/{name}.wesl"))),
    );
    let beside = "import noisebook::common::curves::quintic;\n\n\
                  // A soft step.\nfn soft(x: f32) -> f32 { return quintic(x); }\n";
    files.insert("beside.wesl".into(), beside.into());
    let scope = [
        ("grey", "noisebook::common::paint::grey"),
        ("time", "noisebook::common::canvas::time"),
        ("fade", "noisebook::common::curves::fade"),
        ("old_name", "package::beside::soft"),
    ];
    Editing {
        library: Library::Memory(Arc::new(files)),
        name: "mine.wesl".into(),
        scope: scope.map(|(name, path)| (name.into(), path.into())).into(),
    }
}

fn error(text: &str) -> String {
    editing().link(text).err().expect("it should be refused").to_string()
}

#[test]
fn names_in_scope_need_no_import_and_errors_keep_their_lines() {
    let edit = editing().link(&format!("{SHADE} return grey(old_name(time)); }}")).unwrap();
    assert!(edit.animated);
    assert!(
        !editing()
            .link(&format!("{SHADE} let time = 1.0; return grey(time); }}"))
            .unwrap()
            .animated
    );
    assert!(error(&format!("{SHADE}\nreturn grey(gray);\n}}")).contains("mine.wesl:2:13"));
}

#[test]
fn a_fault_is_placed_in_the_readers_own_text() {
    for (text, words) in [
        ("\nfn shade(frag: vec2f) -> vec3f { return vec3f(); }", "this must be `fn shade"),
        ("\nfn shade(frag: vec2i) -> vec4f { return vec4f(); }", "this must be `fn shade"),
        (&format!("\n  override k: f32;\n{SHADE} return grey(k); }}"), "k has no default"),
        (&format!("\nimport package::none::f;\n{SHADE} return f(); }}"), "cannot import `f`"),
        (&format!("{SHADE}\nreturn grey(fwidth(frag.x)); }}"), "only in a fragment shader"),
    ] {
        let said = error(text);
        assert!(said.contains("mine.wesl:2:") && said.contains(words), "{said}");
    }
}

#[test]
fn only_an_override_that_is_read_and_has_a_range_is_a_dial() {
    let text = format!(
        "  override a = -0.5; // -1 to 1.\n/*\noverride b: f32 = 1.0; // 0 to 2\n*/\n\
         override unread = 1; // 0 to 2\n@id(7) override c: u32 = 3u; // 1 to 5\n\
         override d = true;\noverride e = 2.0 * a; // 0 to 1\n\
         {SHADE} return vec4f(a, f32(c), f32(d), e); }}"
    );
    let edit = editing().link(&text).unwrap();
    let found = edit.dials.iter().map(|it| (&*it.key, it.kind, [it.value, it.low, it.high]));
    let expected = [
        ("a", "f32", [-0.5, -1.0, 1.0]),
        ("7", "u32", [3.0, 1.0, 5.0]),
        ("d", "bool", [1.0, 0.0, 1.0]),
    ];
    assert_eq!(Vec::from_iter(found), expected);

    let values = BTreeMap::from([("a".into(), 1.0), ("c".into(), 5.0), ("d".into(), 0.0)]);
    let file = editing().download(&text, &values, 0.0).unwrap();
    assert_eq!(file, text.replace("-0.5", "1.0").replace("3u", "5u").replace("true", "false"));
}

#[test]
fn a_download_needs_nothing_beside_it() {
    let text = format!("{SHADE}\n    return grey(old_name(time));\n}}\n");
    let expected = "import noisebook::common::canvas::time;
import noisebook::common::curves::quintic;
import noisebook::common::paint::grey;

fn shade(frag: vec2f) -> vec4f {
    // Where the page's clock stood.
    noisebook::common::canvas::time += 2.5;
    return grey(old_name(time));
}

// A soft step.
fn old_name(x: f32) -> f32 { return quintic(x); }
";
    assert_eq!(editing().download(&text, &BTreeMap::new(), 2.5).unwrap(), expected);

    let clashing =
        format!("fn quintic() {{}}\n{SHADE} return grey(package::beside::soft(0.5)); }}");
    let file = editing().download(&clashing, &BTreeMap::new(), 0.0).unwrap();
    Library::Embedded.link_scene(&File::new("scene.wesl", &file)).unwrap();
}

#[test]
fn imports_are_added_only_for_what_is_used_and_rewritten_only_if_they_are_broken() {
    let body = format!("{SHADE} let fade = 0.5; return grey(fade); }}");
    let complete = format!("import noisebook::common::paint::grey;\n\n{body}");
    assert_eq!(editing().with_imports(&body), complete);
    assert_eq!(editing().with_repaired_imports(&complete), complete);
    for import in ["import package::gone::grey;", "import noisebook::common::paint::grey as shade;"]
    {
        assert_eq!(editing().with_repaired_imports(&format!("{import}\n\n{body}")), complete);
    }
}

#[test]
fn a_scene_with_a_loop_becomes_a_fragment_shader() {
    let text = format!("{SHADE} var x = frag.x; while x > 1.0 {{ x /= 2.0; }} return grey(x); }}");
    let wgsl = editing().link(&text).unwrap().shader.wgsl(Guarded::BUDGET);
    let glsl = compute_as_fragment(&wgsl, &Default::default()).unwrap();
    assert!(glsl.starts_with("#version 300 es") && glsl.contains("budget_is_spent("), "{glsl}");
}
