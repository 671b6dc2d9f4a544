//! A file's record, baked with the flags on its first line, gives the same file.

use crate::Desk;
use crate::readers::{png, record_in};

fn desk_with_recipes() -> Desk {
    let desk = Desk::new();
    desk.write("a.toml", "seed = 1");
    desk.write("b.toml", "noise = 'cellular'\nseed = 2");
    desk.write("land.toml", crate::looks::LAND);
    desk
}

/// Saves a record, and runs its command.
fn bake_again(desk: &Desk, record: &str, name: &str) -> Vec<u8> {
    desk.write("record.toml", record);
    let (_, flags) = record.lines().find_map(|line| line.split_once(" with ")).unwrap();
    desk.bake(&format!("record.toml --cpu {flags}"), name)
}

#[test]
fn the_command_in_a_record_gives_the_same_file() {
    let desk = desk_with_recipes();
    for (formats, flags) in [
        ("png r16 raw exr npy", "--size 9x5"),
        ("png r16 exr npy", "--size 10 --corners --flip-y --origin -3.1,1e-7 --cells 0.3"),
        ("png r16 exr npy", "--size 9x5x3 --preset clouds --seed 4294967295"),
        ("png r16 exr npy", "--size 6 --frames 3 --tile=x --cells 5x2"),
        ("png r16 exr", "--size 5x5x3 --grid 2x2 --fractal ridged --lacunarity 1.9 --gain 0.7"),
        ("png r16", "--size 9 --range auto --fractal fbm --octaves 3 --warp 1 --warp-levels 2"),
        ("png r16", "--size 9 --frames 2 --range auto --noise simplex"),
        ("png r16", "--size 9 --range -0.3,0.1 --bits 16"),
        ("png", "--size 9 --bits 8 --equalize --tile"),
        ("png", "--size 9 --noise cellular --cellular f2-f1 --jitter 0.3 --metric manhattan"),
        ("png", "--size 9 --normal gl --cells 3x7"),
        ("png", "--size 9 --normal dx --height -0.7 --range auto --bits 16"),
        ("png", "--size 9 --ramp terrain"),
        ("png", "--size 9 --ramp 'transparent,\n#f008 30%,\trgb(0, 0, 255)'"),
        ("png exr", "--size 9 --pack a.toml,b.toml"),
        ("png exr", "--size 9 --pack a.toml,b.toml,wood,lava --seed 7 --frames 2"),
        ("png", "--size 9 --pack clouds,a.toml,b.toml --range auto"),
        ("png", "--size 9 --pack clouds,b.toml --range 0.1,0.6"),
        ("png r16 exr npy", "--size 9 land.toml"),
        ("png r16 npy", "--size 9 --map ao --range auto --cells 2x3"),
        ("png exr npy", "--size 9 --map colour --preset cobbles --ramp '#123, transparent'"),
        ("png", "--size 9 --preset cobbles --ramp wood"),
        ("png", "--size 9 --map flow --normal dx --height 2"),
        ("png npy", "--size 9 land.toml --pack sand,grass,rock,snow"),
        ("png exr", "--size 9 --pack height,slope,ao --seed 3"),
        ("png npy", "--size 9 a.toml --pack b.toml,normal --normal dx --seed 3"),
        ("png", "--size 9 --pack colour,wood --ramp lava"),
        ("png npy", "--size 4x4x2 --preset cloud-volume --seed 3"),
        ("png r16 npy", "--size 5 --sphere cube --radius 1.5 --map slope"),
        ("png exr", "--size 8x4 --sphere equirect --preset terrain --normal gl"),
    ] {
        for format in formats.split(' ') {
            let first = desk.bake(&format!("--cpu {flags}"), &format!("first.{format}"));
            let record = match format {
                "png" | "exr" => record_in(&first),
                _ => String::from_utf8(desk.read(&format!("first.{format}.toml"))).unwrap(),
            };
            let again = bake_again(&desk, &record, &format!("again.{format}"));
            assert!(first == again, "{flags}, as .{format}:\n{record}");
        }
    }
}

/// Flags, and the record that version 0.1.0 wrote for them. Its commands have no `--range`.
const RELEASED: [(&str, &str); 4] = [
    ("--size 9", "# Baked by noisebook 0.1.0 with --size 9\n# range -1,1\ncells = [8.0, 8.0]\n"),
    (
        "--size 9 --fractal fbm --range auto",
        "# Baked by noisebook 0.1.0 with --size 9\n# range -0.4977376,0.49743474\n\
         fractal = \"fbm\"\ncells = [8.0, 8.0]\n",
    ),
    (
        "--size 3x3x4 --grid 2x2 --range -0.5,0.25",
        "# Baked by noisebook 0.1.0 with --size 3x3x4 --grid 2x2\n# range -0.5,0.25\n\
         cells = [8.0, 8.0, 10.666666666666666]\n",
    ),
    (
        "--size 9 --pack a.toml,b.toml --range auto",
        "# Baked by noisebook 0.1.0 with --size 9\n\n\
         # channel R\n# range -0.78474224,0.7861482\nseed = 1\ncells = [8.0, 8.0]\n\n\
         # channel G\n# range 0.017428217,0.97700214\nnoise = \"cellular\"\nseed = 2\n\
         cells = [8.0, 8.0]\n",
    ),
];

#[test]
fn so_does_the_command_in_a_record_from_the_first_release() {
    let desk = desk_with_recipes();
    for (flags, record) in RELEASED {
        let wanted = desk.png(&format!("--cpu {flags}")).samples;
        for record in [record.into(), format!("# Keep this\n{record}").replace('\n', " \r\n")] {
            assert_eq!(png(&bake_again(&desk, &record, "again.png")).samples, wanted, "{flags}");
        }
    }
}

#[test]
fn with_other_flags_a_record_is_a_plain_recipe() {
    let desk = Desk::new();
    desk.write("record.toml", RELEASED[1].1);
    for flags in ["--size 11", "--size 9 --range -0.1,0.2"] {
        let bake = |recipe| desk.png(&format!("{recipe} --cpu {flags}")).samples;
        assert_eq!(bake("record.toml"), bake("--fractal fbm"), "{flags}");
    }
    desk.write("packed.toml", RELEASED[3].1);
    desk.assert_refused("bake packed.toml --size 9 -o a.r16", "needs a .png, .exr");
    desk.assert_refused("bake packed.toml --size 9 --normal gl -o a.png", "need one recipe");
}

#[test]
fn each_of_several_maps_has_a_record_with_its_own_flags_and_the_whole_look() {
    let desk = Desk::new();
    let flags = "--cpu --size 9 --range auto --ramp lava";
    desk.run(&format!(
        "bake {flags} --map height,flow,colour --normal dx --height 2 -o '{{map}}.png'"
    ));
    let colours = desk.png(flags).samples;
    for name in ["height.png", "flow.png", "colour.png"] {
        let first = desk.read(name);
        assert!(first == bake_again(&desk, &record_in(&first), "again.png"), "{name}");
        assert_eq!(desk.png("record.toml --cpu --size 9 --map colour").samples, colours, "{name}");
    }
}

#[test]
fn a_record_from_the_first_release_has_the_look_in_its_comments() {
    let desk = Desk::new();
    for (flags, map) in [("--ramp \"red, #00f\"", "colour"), ("--normal gl --height 2", "normal")] {
        desk.write("old.toml", RELEASED[2].1.replace("--grid 2x2", &format!("--grid 2x2 {flags}")));
        let wanted = desk.png(&format!("--cpu --size 5x5x7 --cells 8 --range -0.5,0.25 {flags}"));
        let found = desk.png(&format!("old.toml --cpu --size 5x5x7 --cells 8 --map {map}"));
        assert_eq!(found.samples, wanted.samples, "{map}");
    }
}
