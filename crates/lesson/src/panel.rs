use anyhow::Result;

use crate::{Image, Lab};

/// One view in a [`Picture`].
pub struct Panel {
    pub(crate) source: Source,
    pub(crate) time: f32,
    pub(crate) settings: Vec<(&'static str, f64)>,
    pub(crate) hidden: Vec<&'static str>,
    pub(crate) label: String,
}

pub(crate) enum Source {
    Scene(&'static str),
    Computed(Box<Compute>),
}

type Compute = dyn Fn(&Lab, [u32; 2]) -> Result<Image> + Send + Sync;

/// A panel that shows the scene `file.wesl`.
pub fn scene(file: &'static str) -> Panel {
    Panel {
        source: Source::Scene(file),
        time: 0.0,
        settings: Vec::new(),
        hidden: Vec::new(),
        label: String::new(),
    }
}

/// A panel that is worked out from GPU output, such as a spectrum. `compute` is given its size.
pub fn computed(
    compute: impl Fn(&Lab, [u32; 2]) -> Result<Image> + Send + Sync + 'static,
) -> Panel {
    Panel { source: Source::Computed(Box::new(compute)), ..scene("") }
}

impl Panel {
    /// Sets the scene's `time`, in seconds.
    pub fn at(self, time: f32) -> Self {
        Self { time, ..self }
    }

    /// Sets one of the scene's `override` constants.
    pub fn set(mut self, constant: &'static str, value: impl Into<f64>) -> Self {
        self.settings.push((constant, value.into()));
        self
    }

    /// Gives the reader no slider for these `override` constants, which change nothing in this panel.
    /// If every panel hides `time`, the figure has no clock.
    pub fn hide(mut self, constants: &[&'static str]) -> Self {
        self.hidden.extend(constants);
        self
    }

    /// A few words that the page lays over the panel's corner.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }
}
