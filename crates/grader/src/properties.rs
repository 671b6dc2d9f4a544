//! Exercises with many right pictures: the answer is drawn, and its frames are measured.

use noisebook_shaders::{File, Library, probe_entry};
use serde::Deserialize;

use crate::references::kept;
use crate::{Device, Edit, Grade, Grader, Job, Panel, Result, Sheet, Table, Verdict};

const IMPORTS: &str = "import noisebook::common::canvas::{centred, res};
import noisebook::grading::frames::{among, change, count, gap, light, look, mean, ratio, share};";

/// The rules of an exercise with many right pictures.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Properties {
    size: [u32; 2],
    /// A frame is drawn at each of these times.
    times: Vec<f32>,
    /// Shader functions for the measures to call.
    #[serde(default)]
    helpers: String,
    /// In the order in which they are measured.
    pub properties: Vec<Property>,
}

/// Something to measure, and the range that it must be in.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Property {
    /// What is measured, as a phrase: "the share of dark pixels".
    name: String,
    /// A `vec2f` expression of `frag` and `p`; see shaders/grading/frames.wesl.
    measure: String,
    /// If this is given, then `measure` is a `vec4f` signal, sampled on a grid of this size over the
    /// picture. The value is the number of sines in it; see shaders/grading/noise.wesl.
    sines_in: Option<[u32; 2]>,
    range: [f64; 2],
    /// What to tell the learner when it is out of range.
    pub message: String,
    /// A near miss that fails this property before any other.
    pub edit: Edit,
}

impl Properties {
    /// Grades the answer that drew `frames`.
    pub(crate) async fn grade(
        &self,
        grader: &Grader,
        device: &impl Device,
        frames: Vec<Table>,
    ) -> Result<Grade> {
        let mut fault = self.unusable_pixel(&frames);
        if fault.is_none() {
            fault = self.first_fault(&grader.library, device, &frames).await?;
        }
        let times = Vec::from_iter(self.times.iter().map(f32::to_string));
        let mut sheet = Sheet {
            subject: format!("Your picture at {} s", times.join(", ")),
            size: self.size,
            columns: times.len() as u32,
            panels: self.panels("Yours", frames),
        };
        let Some(fault) = fault else {
            return Ok(Grade { sheet: Some(sheet), ..Grade::new(Verdict::Right, "") });
        };
        let of_solution = async {
            let solution = device.compile(&grader.library.link_scene(&grader.solution)?).await?;
            self.frames(device, &solution).await
        };
        let right = kept(&grader.references.solution, of_solution).await?;
        sheet.panels.extend(self.panels("A right answer", right.clone()));
        sheet.subject += ", above one right answer";
        Ok(Grade { sheet: Some(sheet), ..Grade::new(Verdict::Wrong, fault) })
    }

    pub(crate) async fn frames<D: Device>(
        &self,
        device: &D,
        scene: &D::Kernel,
    ) -> Result<Vec<Table>> {
        let mut frames = Vec::new();
        for &time in &self.times {
            frames.push(device.draw(scene, Job::new(self.size, time)).await?);
        }
        Ok(frames)
    }

    fn panels(&self, whose: &str, frames: Vec<Table>) -> Vec<Panel> {
        let panel = |(pixels, time)| Panel { label: format!("{whose} at {time} s"), pixels };
        frames.into_iter().zip(&self.times).map(panel).collect()
    }

    fn unusable_pixel(&self, frames: &[Table]) -> Option<String> {
        let [width, height] = self.size;
        frames.iter().zip(&self.times).find_map(|(frame, time)| {
            let (value, index) =
                frame.as_flattened().iter().zip(0..).find(|(v, _)| !v.is_finite())?;
            let (x, y) = (index / 4 % width, height - 1 - index / 4 / width);
            let place = format!("({x}.5, {y}.5) of {width} × {height}");
            Some(format!("At frag = {place}, with time = {time}, the colour holds {value}."))
        })
    }

    /// The shader that measures the frames. It is sent a property's number in place of the time.
    fn judge(&self, library: &Library) -> Result<String> {
        let case = |(index, property): (usize, &Property)| {
            let padding = if property.sines_in.is_some() { "" } else { ", 0.0, 0.0" };
            let pixel = format!("vec4f({}{padding})", property.measure);
            format!("if i32(noisebook::common::canvas::time) == {index} {{ return {pixel}; }}\n")
        };
        let cases: String = self.properties.iter().enumerate().map(case).collect();
        // A signal is sampled on a grid of its own, but every measure sees the picture's `res`.
        let [width, height] = self.size;
        let body = format!(
            "let grid = vec2i(res);
            res = vec2f({width}, {height});
            let frag = vec2f((2 * cell + 1) * vec2i(res) / (2 * grid)) + 0.5;
            let p = centred(frag);
            {cases}return vec4f();"
        );
        let judge = File::new("the exercise's helpers", &format!("{IMPORTS}\n{}", self.helpers));
        Ok(library.link(&judge, &probe_entry(&body))?)
    }

    async fn first_fault(
        &self,
        library: &Library,
        device: &impl Device,
        frames: &[Table],
    ) -> Result<Option<String>> {
        let (judge, data) = (device.compile(&self.judge(library)?).await?, &frames.concat());
        for (index, property) in self.properties.iter().enumerate() {
            let size = property.sines_in.unwrap_or(self.size);
            let mut pixels = device.draw(&judge, Job { size, time: index as f32, data }).await?;
            if property.sines_in.is_some() {
                let counter = device.compile(&sines(library)?).await?;
                pixels = device.draw(&counter, Job { size, time: 0.0, data: &pixels }).await?;
            }
            let [above, below] =
                [0, 1].map(|part| pixels.iter().map(|pixel| f64::from(pixel[part])).sum::<f64>());
            if let Some(fault) = property.fault(above / below) {
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }
}

/// The shader that counts the sines in a signal.
fn sines(library: &Library) -> Result<String> {
    let entry = probe_entry("return vec4f(noisebook::grading::noise::sines(cell), 0.0, 0.0);");
    Ok(library.link(&File::new("the measure of noise", ""), &entry)?)
}

impl Property {
    /// What to say when it is out of range, up to the value that was found.
    fn complaint(&self) -> String {
        let [least, most] = self.range;
        let wanted = match (least.is_finite(), most.is_finite()) {
            (true, false) => format!("at least {least}"),
            (false, true) => format!("at most {most}"),
            _ => format!("from {least} to {most}"),
        };
        format!("{}\n\nMeasured: {}. It should be {wanted}", self.message.trim(), self.name)
    }

    fn fault(&self, value: f64) -> Option<String> {
        let [least, most] = self.range;
        let found = if value.is_nan() {
            "yours has nothing to measure".into()
        } else {
            format!("yours is {}", (value * 1e3).round() / 1e3)
        };
        (!(least..=most).contains(&value)).then(|| format!("{}; {found}.", self.complaint()))
    }
}
