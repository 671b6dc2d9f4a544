use anyhow::{Result, ensure};
use image::{GenericImage, RgbaImage};

use crate::panel::Source;
use crate::snapshot::Drawing;
use crate::{Lab, Panel, Sheet, scene};

/// A picture's usual width: sharp on a dense screen, in a column of 750 points.
const FULL_WIDTH: u32 = 1200;

/// The clear space between panels, in pixels.
const GAP: u32 = 12;

/// One of the book's figures.
pub enum Figure {
    /// A PNG file.
    Picture(Picture),
    /// An SVG file, by its name and how to draw it.
    Plot(&'static str, Box<Draw>),
}

type Draw = dyn Fn(&Lab) -> Result<Sheet> + Send + Sync;

/// Panels of one size, in rows.
pub struct Picture {
    name: &'static str,
    panels: Vec<Panel>,
    columns: u32,
    size: Option<[u32; 2]>,
    adapter_dependent: bool,
}

/// A panel that shows a scene: all that a page needs to draw it again.
#[derive(serde::Serialize)]
pub struct Shot<'a> {
    /// The panel's place among the picture's labels.
    pub index: u32,
    /// The scene's file, without `.wesl`.
    pub file: &'static str,
    /// The left, top, width and height, in pixels.
    pub area: [u32; 4],
    /// The scene's `time`, in seconds.
    pub time: f32,
    /// Values for some of the scene's `override` constants.
    pub settings: &'a [(&'static str, f64)],
    /// The `override` constants that get no slider.
    pub hidden: &'a [&'static str],
}

/// A plot or a diagram. `draw` returns a [`Plot`](crate::Plot), or a [`Sheet`] of them.
pub fn plot<S: Into<Sheet> + 'static>(name: &'static str, draw: fn(&Lab) -> Result<S>) -> Figure {
    Figure::Plot(name, Box::new(move |lab| draw(lab).map(Into::into)))
}

/// A picture of the scene `name.wesl`, 1200 × 600.
pub fn picture(name: &'static str) -> Picture {
    panels(name, [scene(name)]).size(FULL_WIDTH, FULL_WIDTH / 2)
}

/// Square panels, side by side across the page.
pub fn panels(name: &'static str, panels: impl IntoIterator<Item = Panel>) -> Picture {
    let panels: Vec<Panel> = panels.into_iter().collect();
    Picture { name, columns: panels.len() as u32, panels, size: None, adapter_dependent: false }
}

/// A film strip: the scene `file.wesl` at each of these times.
pub fn film(
    name: &'static str,
    file: &'static str,
    times: impl IntoIterator<Item = f32>,
) -> Picture {
    panels(name, times.into_iter().map(|time| scene(file).at(time).label(format!("{time} s"))))
}

impl Picture {
    /// Sets the size of each panel.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: Some([width, height]), ..self }
    }

    /// Wraps the panels into rows of this many.
    pub fn columns(self, columns: u32) -> Self {
        Self { columns, ..self }
    }

    /// Does [`Panel::hide`] for each panel.
    pub fn hide(self, constants: &[&'static str]) -> Self {
        let panels = self.panels.into_iter().map(|panel| panel.hide(constants)).collect();
        Self { panels, ..self }
    }

    /// Says that GPUs draw this differently. It is drawn but not compared, so checks must cover it.
    pub fn adapter_dependent(self) -> Self {
        Self { adapter_dependent: true, ..self }
    }

    /// The panels' labels, row by row.
    pub fn labels(&self) -> Vec<Vec<&str>> {
        let rows = self.panels.chunks(self.columns as usize);
        rows.map(|row| row.iter().map(|panel| panel.label.as_str()).collect()).collect()
    }

    /// The width and height of the whole picture.
    pub fn whole_size(&self) -> [u32; 2] {
        let [width, height] = self.panel_size();
        let rows = (self.panels.len() as u32).div_ceil(self.columns);
        [self.columns * (width + GAP) - GAP, rows * (height + GAP) - GAP]
    }

    /// The panels that show scenes.
    pub fn shots(&self) -> impl Iterator<Item = Shot<'_>> {
        self.panels.iter().zip(0..).filter_map(|(panel, index)| {
            let Panel { source: Source::Scene(file), time, settings, hidden, .. } = panel else {
                return None;
            };
            Some(Shot { index, file, area: self.area(index), time: *time, settings, hidden })
        })
    }

    /// Whether GPUs draw this differently.
    pub fn is_adapter_dependent(&self) -> bool {
        self.adapter_dependent
    }

    fn area(&self, index: u32) -> [u32; 4] {
        let [width, height] = self.panel_size();
        let (column, row) = (index % self.columns, index / self.columns);
        [column * (width + GAP), row * (height + GAP), width, height]
    }

    fn panel_size(&self) -> [u32; 2] {
        self.size.unwrap_or([(FULL_WIDTH + GAP) / self.columns - GAP; 2])
    }

    fn draw(&self, lab: &Lab) -> Result<RgbaImage> {
        let size = self.panel_size();
        let [width, height] = self.whole_size();
        let mut whole = RgbaImage::new(width, height);
        for (panel, index) in self.panels.iter().zip(0..) {
            let image = match &panel.source {
                Source::Scene(file) => lab.scene(file, size, panel.time, &panel.settings)?,
                Source::Computed(compute) => compute(lab, size)?,
            };
            ensure!(
                image.size == size,
                "a panel is {:?} pixels, but should be {size:?}",
                image.size
            );
            let [left, top, ..] = self.area(index);
            whole.copy_from(&image.to_bytes(), left, top)?;
        }
        Ok(whole)
    }
}

impl Figure {
    /// The figure's file, in its section's folder under `book/src/figures`.
    pub fn file_name(&self) -> String {
        match self {
            Self::Picture(picture) => format!("{}.png", picture.name),
            Self::Plot(name, _) => format!("{name}.svg"),
        }
    }

    pub(crate) fn draw(&self, lab: &Lab) -> Result<Drawing> {
        Ok(match self {
            Self::Picture(picture) => Drawing::Png(picture.draw(lab)?),
            Self::Plot(_, draw) => Drawing::Svg(draw(lab)?.to_svg()?),
        })
    }
}

impl From<Picture> for Figure {
    fn from(picture: Picture) -> Self {
        Self::Picture(picture)
    }
}
