//! Compares a fresh drawing with the committed one. GPUs round differently, so a near match counts.

use std::sync::LazyLock;

use anyhow::Result;
use image::{Rgba, RgbaImage};
use regex::Regex;

use crate::image::encode;

/// A picture matches if at most this share of its pixels is off by more than `LEVELS` of 255.
const STRAY_PIXELS: f64 = 0.005;
const LEVELS: u8 = 2;

/// A plot matches if no point has moved by more than this many of its units: half a pixel.
const PLOT_UNITS: f64 = 2.0;

/// What to do about a figure that no longer matches its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Rewrite the file.
    Write,
    /// Leave the file, and report it.
    Check,
}

pub(crate) enum Drawing {
    Png(RgbaImage),
    Svg(String),
}

/// How a drawing differs from a file, in words and as a file to look at.
pub(crate) struct Drift {
    pub(crate) summary: String,
    pub(crate) difference: Drawing,
}

impl Drawing {
    pub(crate) fn to_file(&self) -> Result<Vec<u8>> {
        match self {
            Self::Png(picture) => encode(picture),
            Self::Svg(text) => Ok(text.clone().into_bytes()),
        }
    }

    pub(crate) fn drift_from(&self, file: &[u8]) -> Option<Drift> {
        match self {
            Self::Png(new) => {
                picture_drift(&image::load_from_memory(file).unwrap_or_default().into_rgba8(), new)
            }
            Self::Svg(new) => plot_drift(&String::from_utf8_lossy(file).replace("\r\n", "\n"), new),
        }
    }
}

/// The difference is the new picture, dimmed, with stray pixels in magenta.
fn picture_drift(old: &RgbaImage, new: &RgbaImage) -> Option<Drift> {
    if old.dimensions() != new.dimensions() {
        let summary =
            format!("its size went from {:?} to {:?}", old.dimensions(), new.dimensions());
        return Some(Drift { summary, difference: Drawing::Png(new.clone()) });
    }
    let strays =
        |a: &Rgba<u8>, b: &Rgba<u8>| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > LEVELS);
    let count = old.pixels().zip(new.pixels()).filter(|(a, b)| strays(a, b)).count();
    let share = count as f64 / new.pixels().len() as f64;
    (share > STRAY_PIXELS).then(|| {
        let marked = RgbaImage::from_fn(new.width(), new.height(), |x, y| {
            let dim = new[(x, y)][1] / 3;
            Rgba(if strays(&old[(x, y)], &new[(x, y)]) {
                [255, 0, 255, 255]
            } else {
                [dim, dim, dim, 255]
            })
        });
        Drift {
            summary: format!("{:.1}% of its pixels differ", 100.0 * share),
            difference: Drawing::Png(marked),
        }
    })
}

/// The difference is the new plot over a faint copy of the old.
fn plot_drift(old: &str, new: &str) -> Option<Drift> {
    static PLACES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#" (?:c?[xy][12]?|points)="([-0-9, ]*)""#).expect("the pattern is valid")
    });
    let coordinates = |svg| {
        let lists = PLACES.captures_iter(svg).map(|found| found.extract::<1>().1[0]);
        lists
            .flat_map(|list| list.split([',', ' ']))
            .filter_map(|n| n.parse().ok())
            .collect::<Vec<f64>>()
    };
    let (before, after) = (coordinates(old), coordinates(new));
    let summary = if before.len() != after.len() || !PLACES.split(old).eq(PLACES.split(new)) {
        "its marks or labels changed"
    } else if before.iter().zip(after).any(|(a, b)| (a - b).abs() > PLOT_UNITS) {
        "its data moved"
    } else {
        return None;
    };
    let (opening, marks) = new.split_once('\n')?;
    let overlay = format!("{opening}\n<g opacity=\"0.25\">{old}</g>\n{marks}");
    Some(Drift { summary: summary.into(), difference: Drawing::Svg(overlay) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_may_differ_a_little_everywhere_or_a_lot_in_a_few_pixels() {
        let changed = |pixels, by: u8| {
            RgbaImage::from_fn(1000, 1, |x, _| Rgba([9, 9, 9 + by * u8::from(x < pixels), 255]))
        };
        let drifts = |pixels, by| picture_drift(&changed(0, 0), &changed(pixels, by)).is_some();
        assert!(!drifts(1000, 2) && !drifts(5, 200));
        assert!(drifts(6, 3));
        assert!(picture_drift(&RgbaImage::new(2, 1), &RgbaImage::new(1, 2)).is_some());
    }

    #[test]
    fn a_plot_may_move_by_half_a_pixel_but_keeps_its_words_and_colours() {
        let svg = |y, ink, text| {
            format!("<svg>\n<polyline stroke=\"{ink}\" points=\"0,{y} 5,5 \"/><text>{text}</text>")
        };
        let drifts = |new: String| plot_drift(&svg(10, "#111", "0.5"), &new).is_some();
        assert!(!drifts(svg(12, "#111", "0.5")));
        assert!(
            drifts(svg(13, "#111", "0.5"))
                && drifts(svg(10, "#112", "0.5"))
                && drifts(svg(10, "#111", "0.6"))
        );
    }
}
