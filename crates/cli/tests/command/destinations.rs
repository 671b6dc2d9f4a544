//! Where files go: never over what a person wrote, and through symbolic links.

use crate::Desk;

const RECIPE: &str = "# My world\nfractal = 'fbm'\n";

#[test]
fn a_record_never_replaces_what_a_person_wrote() {
    let desk = Desk::new();
    desk.bake("--cpu --size 9 --fractal fbm", "w.r16");
    let record = String::from_utf8(desk.read("w.r16.toml")).unwrap();
    let picture = desk.read("w.r16");
    for text in [
        RECIPE.into(),
        "fractal = \"fbm\"\n".into(),
        format!("{record}# The best so far\n"),
        format!("{record}gain = 0.6\n"),
        record.replace("\"fbm\"", "\"fbm\" # ridged was too sharp"),
        record.replace("--size 9", "--size 9 # enough for now"),
    ] {
        desk.write("w.r16.toml", &text);
        for recipe in ["w.r16.toml --seed 3", "./w.r16.toml", "--preset wood"] {
            let line = format!("bake {recipe} --cpu --size 9 -o w.r16");
            desk.assert_refused(&line, "w.r16.toml, which holds something that no bake wrote");
        }
        assert_eq!([desk.read("w.r16.toml"), desk.read("w.r16")], [text.into(), picture.clone()]);
    }
}

#[test]
fn a_record_replaces_a_record_even_its_own_input() {
    let desk = Desk::new();
    for name in ["w.r16", "w.npy"] {
        desk.bake("--cpu --size 9 --preset terrain", name);
        let record = format!("{name}.toml");
        // As a checkout on Windows may have it.
        desk.write(&record, String::from_utf8(desk.read(&record)).unwrap().replace('\n', "\r\n"));
        let again = desk.bake(&format!("{record} --cpu --size 9 --seed 3"), name);
        assert_eq!(again, desk.bake("--cpu --size 9 --preset terrain --seed 3", name));
    }
}

#[test]
fn an_output_never_replaces_an_input() {
    let desk = Desk::new();
    for (name, line) in [
        ("a.png", "bake a.png --size 9 -o ./a.png"),
        ("b.exr", "bake --pack wood,b.exr --size 9 -o b.exr"),
        ("c.txt", "export c.txt --lang glsl -o c.txt"),
    ] {
        match name {
            "c.txt" => desk.write(name, RECIPE),
            _ => _ = desk.bake("--cpu --size 5", name),
        }
        let before = desk.read(name);
        desk.assert_refused(line, &format!("would replace {name}"));
        assert_eq!(desk.read(name), before);
    }
}

#[cfg(unix)]
mod links {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn nor_does_it_through_a_link() {
        let desk = Desk::new();
        let scene = "fn shade(frag: vec2f) -> vec4f { return vec4f(1.0); }";
        let files = [("world", RECIPE), ("other.toml", RECIPE), ("scene.wesl", scene)];
        files.iter().for_each(|(name, text)| desk.write(name, text));
        symlink(".", desk.path("here")).unwrap();
        for (link, target, line) in [
            ("a.png", "world", "bake world --size 9 -o a.png"),
            ("b.png", "a.png", "bake here/world --size 9 -o b.png"),
            ("c.png", "world", "bake --pack wood,./world --size 9 -o c.png"),
            ("d.r16.toml", "world", "bake world --size 9 -o d.r16"),
            ("e.r16.toml", "e.r16", "bake world --size 9 -o e.r16"),
            ("f.glsl", "world", "export world --lang glsl -o f.glsl"),
            ("g.png", "other.toml", "bake world --size 9 -o g.png"),
            ("h.png", "scene.wesl", "render scene.wesl --size 9 -o h.png"),
        ] {
            symlink(target, desk.path(link)).unwrap();
            desk.assert_refused(line, "choose another -o");
        }
        // A hard link is only another name, so the recipe keeps its own.
        fs::hard_link(desk.path("world"), desk.path("i.png")).unwrap();
        desk.bake("world --cpu --size 9", "i.png");
        files.iter().for_each(|(name, text)| assert_eq!(desk.read(name), text.as_bytes()));
    }

    #[test]
    fn the_file_at_the_end_of_a_chain_is_written_with_the_usual_mode() {
        let desk = Desk::new();
        fs::create_dir_all(desk.path("game/art")).unwrap();
        let links =
            [("a.png", "short/b.png"), ("short", "game/art"), ("game/art/b.png", "../c.png")];
        links.iter().for_each(|(link, target)| symlink(target, desk.path(link)).unwrap());
        let mode = |name| desk.path(name).symlink_metadata().unwrap().permissions().mode();
        // The first time, the target does not exist.
        for flags in ["--cpu --size 9", "--cpu --size 11"] {
            desk.bake(flags, "a.png");
            assert_eq!(desk.read("game/c.png"), desk.bake(flags, "plain.png"));
            assert_eq!(mode("game/c.png"), mode("plain.png"));
            assert!(links.iter().all(|(link, _)| desk.path(link).is_symlink()));
        }
    }

    #[test]
    fn a_link_that_leads_nowhere_is_refused_and_kept() {
        let desk = Desk::new();
        for (link, target, words) in
            [("a.png", "a.png", "in a loop"), ("b.png", "absent/b.png", "cannot write b.png")]
        {
            symlink(target, desk.path(link)).unwrap();
            desk.assert_refused(&format!("bake --cpu --size 9 -o {link}"), words);
            assert!(desk.path(link).is_symlink());
        }
    }
}
