//! Every setting does what its description says, and survives being saved.

use noisebook::{Error, Kind, Need, Place, Recipe, SETTINGS, Setting, Value};

use super::random::{ANY, Wanted, random_recipe};
use super::{parse, recipe};

/// The text before a setting in each part of a recipe, and the places that allow it there.
const SPOTS: [(&str, &[Place]); 3] = [
    ("", &[Place::Anywhere, Place::Recipe, Place::Noise]),
    ("[[layers]];", &[Place::Anywhere, Place::Noise, Place::Layer]),
    ("[[layers]]; [[layers]];", &[Place::Anywhere, Place::Noise, Place::Layer, Place::LaterLayer]),
];

/// The text before a setting, for each spot where it has an effect.
fn openings(setting: &Setting) -> Vec<String> {
    let need = match setting.need {
        // `remap` refuses the default weight.
        None if setting.name == "combine" => "weight = 0.9; pattern = 'bands';",
        // A loop's picture at time 0 is the still.
        None if setting.name == "loop" => "origin = [0, 0, 0.3];",
        None => "",
        Some(Need::Noise) => "",
        Some(Need::Wave) => "pattern = 'bands';",
        Some(Need::Smoothing) => "noise = 'cellular'; cellular = 'smooth-f1';",
        Some(Need::Erosion) => "erosion = 1;",
        Some(Need::Terraces) => "terraces = 3;",
        Some(Need::Loop) => "",
        Some(Need::Fractal) => "fractal = 'fbm';",
        Some(Need::Cellular) => "noise = 'cellular';",
        Some(Need::Warp) => "warp = 1;",
        Some(other) => panic!("say how to meet {other:?}"),
    };
    let spots = SPOTS.iter().filter(|(_, places)| places.contains(&setting.place));
    let is_in_loop = setting.need == Some(Need::Loop);
    let top = if is_in_loop { "loop = true; origin = [0, 0, 0.3];" } else { "" };
    spots.map(|(spot, _)| format!("{top}{spot}{need}")).collect()
}

/// A value that ends in this number, and has the setting's type.
fn ending_in(setting: &Setting, number: f64) -> String {
    let number = number.to_string().to_lowercase();
    match setting.kind {
        Kind::Interval | Kind::Axes => format!("[0.125, {number}]"),
        Kind::Curve => format!("[[0.125, 0.125], [0.5, {number}]]"),
        _ => number,
    }
}

/// At least two allowed values, as TOML.
fn examples(setting: &Setting) -> Vec<String> {
    let numbers = |numbers: &[f64]| {
        let allowed = numbers.iter().filter(|&&it| setting.limits.is_none_or(|l| l.contains(it)));
        allowed.map(|&number| ending_in(setting, number)).collect()
    };
    let examples: Vec<String> = match setting.kind {
        Kind::Switch => ["false", "true"].map(String::from).into(),
        Kind::Tile => ["false", "true", "'x'"].map(String::from).into(),
        Kind::Choice(names) => names.iter().map(|name| format!("'{name}'")).collect(),
        Kind::Whole => numbers(&[1.0, 2.0, 3.0]),
        Kind::Curve => numbers(&[0.25, 0.75]),
        _ if setting.name == "scroll" => ["[0, 1]", "[0, -1]", "[2, 0]"].map(String::from).into(),
        _ => numbers(&[0.25, 0.75, 1.5, 3.0]),
    };
    assert!(examples.len() >= 2, "{} needs more examples", setting.name);
    examples
}

fn picture(text: String) -> Vec<f32> {
    recipe(text).bake_on_cpu([21, 21]).unwrap()
}

fn assert_refused(text: &str, words: &str) {
    let error = parse(text).expect_err(text);
    assert!(error.contains(words), "{text}: {error}");
}

#[test]
fn each_value_of_each_setting_gives_a_picture_of_its_own() {
    for setting @ Setting { name, .. } in SETTINGS {
        assert!(!openings(setting).is_empty(), "{name} applies nowhere");
        for opening in openings(setting) {
            let mut earlier = Vec::new();
            for value in examples(setting) {
                let values = picture(format!("{opening} {name} = {value}"));
                assert!(!earlier.contains(&values), "{opening} {name} = {value} changes nothing");
                earlier.push(values);
            }
        }
    }
}

#[test]
fn giving_a_default_changes_nothing() {
    for setting @ Setting { name, .. } in SETTINGS {
        let value = match setting.default_value() {
            None => continue,
            Some(Value::Name(name)) => format!("'{name}'"),
            Some(Value::Numbers(numbers)) => format!("{numbers:?}"),
            Some(other) => other.to_string(),
        };
        let opening = openings(setting).remove(0);
        assert!(picture(format!("{opening} {name} = {value}")) == picture(opening), "{name}");
    }
}

#[test]
fn each_setting_is_refused_just_outside_its_limits() {
    for setting @ Setting { name, .. } in SETTINGS {
        let Some(limits) = setting.limits else { continue };
        let below = if limits.includes_least { limits.least.next_down() } else { limits.least };
        let outside = match setting.kind {
            Kind::Whole => vec![below.floor(), limits.most + 1.0],
            _ => vec![below, limits.most.next_up(), f64::NAN, f64::INFINITY],
        };
        for opening in openings(setting) {
            // Serde refuses a negative whole number before the library sees it.
            for &number in outside.iter().filter(|&&it| setting.kind != Kind::Whole || it >= 0.0) {
                let text = format!("{opening} {name} = {}", ending_in(setting, number));
                assert_refused(&text, &format!("{name} is {number}, but must be {limits}"));
            }
        }
    }
}

#[test]
fn each_setting_is_refused_where_it_has_no_effect() {
    for setting @ Setting { name, .. } in SETTINGS {
        let line = format!("{name} = {};", examples(setting)[0]);
        let words = format!("{name} has no effect");
        let unmet = if setting.need == Some(Need::Noise) { "pattern = 'bands';" } else { "" };
        for (spot, places) in SPOTS {
            if setting.need.is_some() || !places.contains(&setting.place) {
                assert_refused(&format!("{spot} {unmet} {line}"), &words);
            }
        }
        let beside_layers = format!("{line} [[layers]]");
        match setting.place {
            Place::Anywhere | Place::Recipe if setting.need.is_none() => _ = recipe(beside_layers),
            _ => assert_refused(&beside_layers, &words),
        }
    }
}

#[test]
fn the_manual_has_a_row_for_each_setting_with_its_default_and_choices() {
    let manual = include_str!("../../docs/library.md");
    let (_, settings) = manual.split_once("\n## Settings").unwrap();
    for setting @ Setting { name, .. } in SETTINGS {
        let row = settings.lines().find(|line| line.starts_with(&format!("| `{name}` |")));
        let row = row.unwrap_or_else(|| panic!("docs/library.md has no row for {name}"));
        if let Some(default) = setting.default_value() {
            let stated = row.split('|').nth(2).unwrap().replace([' ', '`', '(', ')'], "");
            assert_eq!(stated, default.to_string(), "{row}");
        }
        if let Kind::Choice(choices) = setting.kind {
            for choice in choices {
                assert!(row.contains(&format!("`{choice}`")), "{row} lacks {choice}");
            }
        }
    }
}

#[test]
fn recipes_and_errors_are_equal_if_their_settings_are() {
    let used = recipe("seed = 3; equalize = true");
    used.sample([0.5, 0.5]);
    assert_eq!(Recipe::builder().equalize(true).seed(3).build(), Ok(used.clone()));
    assert_ne!(recipe("seed = 4; equalize = true"), used);
    let ignored = Error::NoEffect { setting: "gain", when: "without a fractal" };
    assert_eq!(Recipe::builder().gain(0.4).build(), Err(ignored));
}

#[test]
fn a_recipe_is_the_same_after_being_saved() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..50 {
        let wanted = Wanted { cells: &[2, 3], origin: &[-1.5, 2.0], ..ANY };
        let before = recipe(random_recipe(&mut random, wanted));
        let after = recipe(toml::to_string(&before).unwrap());
        assert_eq!(before, after);
        assert_eq!(before.bake_on_cpu([4, 4]).unwrap(), after.bake_on_cpu([4, 4]).unwrap());
    }
}
