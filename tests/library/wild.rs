//! No number makes a recipe panic, or leave its bounds.

use noisebook::{
    Axes, Cellular, Combine, Export, Fractal, Metric, Noise, Pattern, Profile, Recipe,
    RecipeBuilder,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::bounds::assert_within;
use super::reference::Reference;
use crate::translation::translate;

/// The ends of what settings allow, numbers far past them, and ordinary ones.
fn number() -> impl Strategy<Value = f64> {
    const ENDS: &[f64] = &[
        0.0,
        -0.0,
        5e-324,
        1e-40,
        0.001,
        0.01,
        0.1,
        0.25,
        0.99,
        1.0,
        2.0,
        3.0,
        4.0,
        64.0,
        90.0,
        100.0,
        -100.0,
        1000.0,
        -1000.0,
        65536.0,
        1048576.0,
        67108864.0,
        2147483648.0,
        -2147483648.0,
        f64::MAX,
        f64::INFINITY,
        f64::NAN,
    ];
    prop_oneof![4 => select(ENDS), 1 => prop::num::f64::ANY, 1 => -1.0..3.0]
}

/// Which setting to give, and what to make its value of.
#[derive(Clone, Debug)]
struct Setting {
    which: usize,
    numbers: [f64; 3],
    whole: u32,
}

fn settings(which: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Setting>> {
    let whole = prop_oneof![4 => 0..18u32, 1 => any::<u32>()];
    let setting = (which, [number(), number(), number()], whole);
    vec(setting.prop_map(|(which, numbers, whole)| Setting { which, numbers, whole }), 0..90)
}

impl Setting {
    fn among<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.whole as usize % choices.len()]
    }

    /// The first six are for layers, and the last four for whole recipes.
    fn apply(&self, builder: RecipeBuilder) -> RecipeBuilder {
        let [number, second, third] = self.numbers;
        let axes = Axes::Each(self.numbers[..self.among(&[0, 1, 2, 3])].into());
        match self.which {
            0 => builder.scale(number),
            1 => builder.range([number, second]),
            2 => builder.invert(true),
            3 => builder.power(number),
            4 => builder.weight(number),
            5 => builder.combine(self.among(Combine::ALL)),
            6 => builder.noise(self.among(Noise::ALL)),
            7 => builder.fractal(self.among(Fractal::ALL)),
            8 => builder.octaves(self.whole),
            9 => builder.lacunarity(number),
            10 => builder.gain(number),
            11 => builder.cellular(self.among(Cellular::ALL)),
            12 => builder.jitter(number),
            13 => builder.metric(self.among(Metric::ALL)),
            14 => builder.warp(number),
            15 => builder.warp_levels(self.whole % 4),
            16 => builder.seed(self.whole),
            17 => builder.smoothness(number),
            // Seldom, since a pattern shuts out all the settings of a noise.
            18 if number >= 2.0 => builder.pattern(self.among(Pattern::ALL)),
            18 | 19 => builder.profile(self.among(Profile::ALL)),
            20 => builder.erosion(number),
            21 => builder.erosion_scale(number),
            22 => builder.erosion_octaves(self.whole),
            23 => builder.stretch(axes),
            24 => builder.rotation(number),
            25 => builder.offset(axes),
            26 => builder.scroll([number, second]),
            27 => builder.evolution(self.whole),
            28 => builder.curve([[number, second], [number + 0.001, third], [1.0, number]]),
            29 => builder.curve([[number, third], [second, number]]),
            30 => builder.terraces(self.among(&[1, 3, 256, self.whole])),
            31 => builder.terrace_smoothness(number),
            32 => builder.cells(axes),
            33 => builder.origin(axes),
            34 => builder.tile(self.among(&["x", "yz", "xyz", "", "xx", "é"])),
            // Seldom, since equalising takes 65,536 samples.
            _ => builder.equalize(self.whole == 1 && number >= 2.0),
        }
    }
}

/// Tries each setting in turn, and keeps those with which `whole` still builds.
fn keeping_valid(
    start: RecipeBuilder,
    settings: &[Setting],
    whole: impl Fn(RecipeBuilder) -> RecipeBuilder,
) -> RecipeBuilder {
    whole(settings.iter().fold(start, |kept, setting| {
        let tried = setting.apply(kept.clone());
        if whole(tried.clone()).build().is_ok() { tried } else { kept }
    }))
}

fn recipes() -> impl Strategy<Value = Recipe> {
    let layers = prop_oneof![4 => 0..1usize, 5 => 1..4usize, 1 => 4..9usize];
    let layers = layers.prop_flat_map(|count| vec(settings(0..32), count));
    (layers, settings(6..36), prop::bool::weighted(0.3)).prop_map(|(layers, own, is_loop)| {
        let mut builder = Recipe::builder().looping(is_loop);
        for layer in layers {
            let before = builder.clone();
            let after = keeping_valid(Recipe::builder(), &layer, |it| before.clone().layer(it));
            // Even a bare layer is one octave too many after 64.
            builder = if after.clone().build().is_ok() { after } else { before };
        }
        keeping_valid(builder, &own, |it| it).build().unwrap()
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn samples_and_bakes_are_finite(
        recipe in recipes(),
        point in [number(), number(), number()],
        in_3d: bool,
    ) {
        let point = &point[..2 + usize::from(in_3d)];
        let value = super::values::at(&recipe, point);
        if point.iter().all(|coordinate| coordinate.is_finite()) {
            prop_assert!(value.is_finite(), "{}", value);
        } else {
            prop_assert!(value.is_nan());
        }
        let in_3d = in_3d && recipe.check_3d().is_ok();
        let baked = if in_3d { recipe.bake_on_cpu([3; 3]) } else { recipe.bake_on_cpu([3; 2]) };
        prop_assert!(baked?.iter().all(|value| value.is_finite()));
    }

    #[test]
    fn the_reference_keeps_within_the_bounds(
        recipe in recipes(),
        point in [-9.0..9.0, -9.0..9.0, -9.0..9.0],
        in_3d: bool,
    ) {
        // Equalising would hide a value that is out of bounds, as a clamp does.
        let recipe = RecipeBuilder::from(recipe).equalize(false).build()?;
        prop_assert!(recipe.bounds(in_3d).iter().all(|bound| bound.is_finite()));
        let point = &point[..2 + usize::from(in_3d)];
        let reference = Reference::new(&toml::to_string(&recipe)?, point.len());
        assert_within(&recipe, in_3d, [reference.at(point)]);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_recipe_exports(recipe in recipes(), in_3d: bool) {
        let in_3d = in_3d && recipe.check_3d().is_ok();
        let wgsl = recipe.to_wgsl("wild", Export { in_3d, derivative: false })?;
        prop_assert!(wgsl.contains("fn wild_seeded("));
        translate(&wgsl).map_err(|error| TestCaseError::fail(error.to_string()))?;
    }
}
