//! A dial is an `override` that is a switch, or a number with its range beside it: `// 0 to 1`.

use std::ops::Range;
use std::sync::LazyLock;

use noisebook_shaders::{Error, File, Guarded, Override, OverrideType};
use regex_lite::Regex;
use serde::Serialize;

/// An override that a page gives a slider or a switch.
#[derive(Clone, Debug, Serialize)]
pub struct Dial {
    /// Its name.
    pub name: String,
    /// What a pipeline calls it.
    pub key: String,
    /// The name of its type.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// Its default.
    pub value: f64,
    /// The least value of its range.
    pub low: f64,
    /// The greatest.
    pub high: f64,
    /// Where its default is in the file.
    #[serde(skip)]
    pub(crate) literal: Range<usize>,
}

impl Dial {
    /// A value as a literal of this dial's type.
    pub(crate) fn literal_of(&self, value: f64) -> String {
        match self.kind {
            "bool" => (value != 0.0).to_string(),
            "f32" => format!("{:?}", value as f32),
            "u32" => format!("{}u", value as u32),
            _ => (value as i32).to_string(),
        }
    }
}

/// The dials of `file`, which was linked as `shader`. One that the scene never reads is left out.
pub fn of(file: &File, shader: &Guarded) -> Result<Vec<Dial>, Error> {
    let dial = |(name, span): (String, Range<usize>)| {
        let constant = shader.overrides().iter().find(|it| it.name == name)?;
        read(file.text(), span, constant)
            .filter(|_| constant.is_used && !constant.may_size_an_array)
    };
    Ok(file.spans()?.into_iter().filter_map(dial).collect())
}

fn read(text: &str, span: Range<usize>, constant: &Override) -> Option<Dial> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [r"^[^=]*=\s*(\S+?)\s*;$", r"^[ \t]*//[ \t]*(\S+) to ([-+\d.e]*\d)"]
            .map(|pattern| Regex::new(pattern).expect("it is valid"))
    });
    let [default, range] = &*PATTERNS;
    let literal = default.captures(&text[span.clone()])?.get(1)?;
    let kind = match constant.ty {
        OverrideType::F32 => "f32",
        OverrideType::I32 => "i32",
        OverrideType::U32 => "u32",
        OverrideType::Bool => "bool",
    };
    let [value, low, high] = if constant.ty == OverrideType::Bool {
        [literal.as_str().parse::<bool>().ok()?.into(), 0.0, 1.0]
    } else {
        let (_, [low, high]) = range.captures(&text[span.end..])?.extract();
        let number = |text: &str| text.parse().ok().filter(|it: &f64| it.is_finite());
        [number(literal.as_str().trim_end_matches(['f', 'i', 'u']))?, number(low)?, number(high)?]
    };
    let (name, key) = (constant.name.clone(), constant.key.clone());
    let literal = span.start + literal.start()..span.start + literal.end();
    (low < high).then_some(Dial { name, key, kind, value, low, high, literal })
}
