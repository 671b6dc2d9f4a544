//! Holds a scene's overrides to what its sliders need.

use anyhow::{Result, bail, ensure};
use page::{Dial, Scene};

/// Each number must have a range, which holds its default and the figures' `settings`.
pub fn check<'a>(
    scene: &Scene,
    settings: impl Iterator<Item = &'a (&'static str, f64)> + Clone,
) -> Result<()> {
    if let Some(name) = scene.other_overrides.first() {
        bail!("`{name}` needs a plain number as its default, and a range, such as `// 0 to 1`");
    }
    for Dial { name, value, low, high, .. } in &scene.dials {
        let values = settings.clone().filter(|(set, _)| set == name).map(|(_, value)| value);
        for value in values.chain([value]) {
            ensure!((low..=high).contains(&value), "`{name}` is set to {value}, outside its range");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use noisebook_shaders::{File, Library};

    #[test]
    fn a_number_needs_a_range_that_holds_its_values() {
        let check = |dials: &str, gain| {
            let text = format!("{dials}\nfn shade(frag: vec2f) -> vec4f {{ return vec4f(gain); }}");
            let scene = page::Scene::link(&Library::Embedded, &File::new("a.wesl", &text)).unwrap();
            super::check(&scene, [("gain", gain)].iter()).map_err(|error| error.to_string())
        };
        let ranged = "override on: bool = true;\noverride gain: f32 = 0.5; // -1 to 1";
        assert_eq!(check(ranged, -1.0), Ok(()));
        assert!(check(ranged, 2.0).unwrap_err().contains("set to 2, outside"));
        assert!(check("override gain: f32 = 0.5;", 0.5).unwrap_err().contains("and a range"));
    }
}
