//! No recipe, flag or scene makes the command panic or hang. `PROPTEST_CASES` tries more of them.

use std::fs::File;
use std::process::Stdio;
use std::time::{Duration, Instant};

use noisebook::{Cellular, Combine, Fractal, Metric, Noise, Pattern, Profile, SETTINGS};
use noisebook_cli::presets;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::Desk;

/// Hundreds of times what a case takes. It is here to end a hang, and not to judge speed.
const PATIENCE: Duration = Duration::from_secs(120);

/// Limits, and what lies just past them.
const NUMBERS: &str = "0 -0.0 1 -1 2 3 16 17 0.5 0.001 64 1000 1e-45 1e-320 1e38 1e308 nan inf \
                       65537 2147483648 -2147483648 4294967295 9223372036854775808";

/// Words that are not the name of one of the library's choices.
const WORDS: &str = "true false xy z auto gl cube ao colour terrain é";

const SCENE: &str = "import noisebook :: common :: canvas :: { res , time } ;
    struct Dot { at : vec2f , size : f32 } override gain : f32 = 0.5 ; const COUNT = 3 ;
    fn shade ( frag : vec2f ) -> vec4f { var sum = array < f32 , COUNT > ( ) ;
        for ( var k = 0 ; k < COUNT ; k ++ ) { sum [ k ] = Dot ( frag / res , time ) . at . x ; }
        return vec4f ( sum [ 1 ] * gain , f32 ( ( 7 % 2 ) << 1 ) , 0.0 , 1.0 ) ; }";

const SHADER_WORDS: &str = "loop if else @if(x) @compute super package self as _ & * - ! // /* ( ) \
                            { } < > . f16 u32 ptr alias enable const_assert discard é 0x 1e99 -1 0 99999999";

/// The command must succeed, or refuse its input with a message and write nothing.
fn assert_copes(desk: &Desk, line: &str, more: &[String]) {
    let log = File::create(desk.path("log")).unwrap();
    let (files, started) = (desk.file_count(), Instant::now());
    let mut run = desk.command(line).args(more).stdout(Stdio::null()).stderr(log).spawn().unwrap();
    while run.try_wait().unwrap().is_none() && started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(1));
    }
    _ = run.kill();
    let (status, message) = (run.wait().unwrap(), String::from_utf8(desk.read("log")).unwrap());
    let is_refused =
        status.code() == Some(2) && message.starts_with("error: ") && desk.file_count() == files;
    assert!(status.success() || is_refused, "{status}: {message}");
}

fn one_of(words: &'static str) -> impl Strategy<Value = String> + Clone {
    select(Vec::from_iter(words.split_whitespace())).prop_map(String::from)
}

fn names() -> impl Strategy<Value = String> {
    let choices = [
        Noise::NAMES,
        Fractal::NAMES,
        Cellular::NAMES,
        Metric::NAMES,
        Combine::NAMES,
        Pattern::NAMES,
        Profile::NAMES,
    ];
    prop_oneof![2 => select(choices.concat()).prop_map(String::from), 1 => one_of(WORDS)]
}

fn numbers(between: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(one_of(NUMBERS), 1..4).prop_map(move |numbers| numbers.join(between))
}

/// A text with a few of its pieces replaced, added to or taken out.
fn edited(
    pieces: Vec<&'static str>,
    new: impl Strategy<Value = String>,
) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec((any::<Index>(), new, 0..3), 1..3).prop_map(move |edits| {
        let mut pieces = Vec::from_iter(pieces.iter().map(|piece| piece.to_string()));
        for (place, new, edit) in edits {
            let place = place.index(pieces.len());
            match edit {
                0 => pieces[place] = new,
                1 => pieces.insert(place, new),
                _ => _ = pieces.remove(place),
            }
        }
        pieces
    })
}

fn recipe() -> impl Strategy<Value = String> {
    let presets = presets::ALL.iter().map(|preset| preset.toml);
    let starts = presets
        .chain(["noise = 'cellular'\nfractal = 'fbm'\nwarp = 1\ntile = true", crate::looks::LAND]);
    select(Vec::from_iter(starts)).prop_flat_map(|start| {
        let value = prop_oneof![
            3 => one_of(NUMBERS),
            1 => numbers(", ").prop_map(|list| format!("[{list}]")),
            1 => names().prop_map(|name| format!("{name:?}")),
            1 => one_of("true [] {} [{}] [[1]] 1979-05-27 '"),
        ];
        let others = "layers channels look ramp height ao-radius follow materials".split(' ');
        let keys = Vec::from_iter(SETTINGS.iter().map(|setting| setting.name).chain(others));
        let setting = (select(keys), value).prop_map(|(key, value)| format!("{key} = {value}"));
        let line = prop_oneof![9 => setting, 1 => ".{0,12}"];
        edited(start.lines().collect(), line).prop_map(|lines| lines.join("\n"))
    })
}

/// Each of these works as it is, but for the scene: with none, `render` stops once it has checked its flags.
const LINES: [&str; 17] = [
    "bake --cpu -o a.png --size=3 --normal=gl --height=1 --range=0,1 --cells=2 --origin=0,0",
    "bake --cpu -o a.png --size=3 --frames=2 --grid=2x1 --tile=x --cells=2 --bits=8",
    "bake --cpu -o a.png --size=4 --corners --ramp=red,blue --fractal=fbm --gain=1 --equalize",
    "bake --cpu -o a.exr --size=3 --pack=smoke,wood --seed=1 --flip-y --tile --cells=1x2",
    "bake --cpu -o {map}.png --size=3 --map=ao,flow --normal=dx --height=1 --cells=2x3 --origin=0,0",
    "bake --cpu -o a.ktx2 --size=3 --sphere=cube --radius=1 --pack=ao,normal --height=1 --bits=32",
    "bake --cpu -o a.npy --size=4x2 --sphere=equirect --map=slope --cells=2 --range=0,1",
    "bake --cpu -o a.png --size=3 --preset=cloud-volume --channel=g --map=ao --cells=2x3",
    "sample --cpu --at=1,2 --fractal=fbm --octaves=2 --lacunarity=2 --warp=1 --warp-levels=2",
    "sample --cpu --at=1,2,3 --noise=cellular --cellular=f2 --jitter=1 --metric=manhattan",
    "export --lang=glsl --dims=2 --name=a --derivative --origin=0,0 --cells=2 --tile=x",
    "render absent.wesl -o a.png --size=2 --time=0 --frames=2 --fps=1",
    "render absent.wesl -o a.png --size=2 --frames=2 --grid=2x1 --bits=16 --set=gain=1",
    "render absent.wesl -o a.exr --size=2 --frames=3 --grid=2x2",
    "bake --cpu -o a.png --size=3 --erosion=1 --erosion-scale=2 --erosion-octaves=2 --stretch=2,1",
    "bake --cpu -o a.png --size=3 --frames=2 --scroll=0,2 --evolution=2 --curve=0,0,1,1 --terraces=2",
    "sample --cpu --at=1,2 --pattern=rings --profile=saw --offset=1,1 --rotation=30 --warp=1",
];

/// The words of one of the lines, with another value for one or two of its flags.
fn flags() -> impl Strategy<Value = Vec<String>> {
    let stops = (one_of("red #fé rgb(0,0,nan) hsl(1e38,0%,0%) ( 50%"), one_of(NUMBERS));
    let value = prop_oneof![
        4 => one_of(NUMBERS),
        3 => numbers(","),
        1 => names(),
        1 => stops.prop_map(|(colour, place)| format!("red, {colour} {place}%, blue")),
        1 => "[^\0]{0,6}",
    ];
    let changes = prop::collection::vec((any::<Index>(), value), 1..3);
    (select(&LINES), changes).prop_map(|(line, changes)| {
        let mut words = Vec::from_iter(line.split(' ').map(String::from));
        let valued = Vec::from_iter((0..words.len()).filter(|&place| words[place].contains('=')));
        for (place, value) in changes {
            let word = &mut words[*place.get(&valued)];
            word.replace_range(word.find('=').unwrap() + 1.., &value);
        }
        words
    })
}

fn scene() -> impl Strategy<Value = String> {
    let word = prop_oneof![one_of(SCENE), one_of(SHADER_WORDS), ".{1,3}"];
    edited(SCENE.split(' ').filter(|word| !word.is_empty()).collect(), word)
        .prop_map(|words| words.join(" "))
}

#[test]
fn the_cases_start_from_input_that_works() {
    let desk = Desk::new();
    desk.write("a.wesl", SCENE);
    LINES.iter().for_each(|line| _ = desk.run(&line.replace("absent", "a")));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_recipe_is_used_or_refused(
        recipe in recipe(),
        line in prop_oneof![
            4 => Just("bake --cpu --size 3 -o a.png"),
            2 => Just("bake --cpu --size 3 --pack colour,ao -o a.png"),
            4 => Just("sample --cpu --at 1,2,3"),
            1 => Just("export --lang wgsl"),
        ],
    ) {
        let desk = Desk::new();
        desk.write("a.toml", recipe);
        assert_copes(&desk, line, &["a.toml".into()]);
    }

    #[test]
    fn any_flag_is_used_or_refused(words in flags()) {
        assert_copes(&Desk::new(), "", &words);
    }

    #[test]
    fn any_scene_is_drawn_or_refused(scene in scene()) {
        let desk = Desk::new();
        desk.write("a.wesl", scene);
        assert_copes(&desk, "render a.wesl --size 2 -o a.png", &[]);
    }
}
