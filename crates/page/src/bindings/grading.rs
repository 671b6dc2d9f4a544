//! The grader, with a page as its device.

use grader::{
    Context, Device, Failure, Grade, Grader, Job, MAX_ANSWER_BYTES, Rules, Stage, TOO_LARGE, Table,
    Verdict,
};
use noisebook_shaders::Scope;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{Result, Setting, from_js, thrown, to_js};
use crate::Editing;

#[wasm_bindgen]
extern "C" {
    /// See book/live/exercises/grading.js. It throws a `Failure`.
    pub type Host;

    /// `late` is the grade if the time ends in this stage. With no `milliseconds`, the clock runs on.
    #[wasm_bindgen(method)]
    fn announce(this: &Host, milliseconds: Option<f64>, late: JsValue);

    #[wasm_bindgen(method, catch)]
    async fn compile(this: &Host, wgsl: &str) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn draw(
        this: &Host,
        kernel: &JsValue,
        size: Vec<u32>,
        time: f32,
        data: Vec<f32>,
    ) -> std::result::Result<Vec<f32>, JsValue>;

    /// Hands over one picture of the grade.
    #[wasm_bindgen(method)]
    fn show(this: &Host, label: &str, size: Vec<u32>, columns: u32, pixels: Vec<f32>);
}

/// One grading in a page.
struct Page<'a> {
    host: &'a Host,
    /// Whether this very answer has passed before.
    has_passed: bool,
}

impl Page<'_> {
    fn report(&self, grade: Grade) -> Result<JsValue> {
        to_js(&if self.has_passed { grade.after_a_pass() } else { grade })
    }
}

impl Device for Page<'_> {
    type Kernel = JsValue;

    fn announce(&self, stage: Stage) {
        let milliseconds = stage.limit().map(|limit| limit.as_millis() as f64);
        self.host.announce(milliseconds, self.report(stage.out_of_time()).unwrap_or_default());
    }

    async fn compile(&self, wgsl: &str) -> std::result::Result<JsValue, Failure> {
        self.host.compile(wgsl).await.map_err(failure)
    }

    async fn draw(&self, kernel: &JsValue, job: Job<'_>) -> std::result::Result<Table, Failure> {
        let drawn = self.host.draw(kernel, job.size.into(), job.time, job.data.concat()).await;
        Ok(drawn.map_err(failure)?.as_chunks().0.to_vec())
    }
}

fn failure(thrown: JsValue) -> Failure {
    serde_wasm_bindgen::from_value(thrown).unwrap_or_else(|error| Failure::Other(error.to_string()))
}

/// An exercise, as the book's build gives it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Exercise {
    toml: String,
    solution: String,
    scene_files: Vec<String>,
}

#[derive(Deserialize)]
struct ExerciseToml {
    #[serde(flatten)]
    rules: Rules,
}

struct Book {
    kit: Scope,
    scene_files: Vec<String>,
}

impl Context for Book {
    fn kit(&self) -> Scope {
        self.kit.clone()
    }

    fn scene_files(&self) -> Vec<String> {
        self.scene_files.clone()
    }
}

#[wasm_bindgen]
pub struct AnswerGrader {
    grader: Grader,
    editing: Editing,
}

#[wasm_bindgen]
impl AnswerGrader {
    #[wasm_bindgen(constructor)]
    pub fn new(setting: JsValue, exercise: JsValue) -> Result<Self> {
        let editing = Editing::from(from_js::<Setting>(setting)?);
        let Exercise { toml, solution, scene_files } = from_js(exercise)?;
        let ExerciseToml { rules } = toml::from_str(&toml).map_err(thrown)?;
        let book = Book { kit: editing.scope, scene_files };
        let grader = Grader::new(rules, &solution, editing.library.clone(), book);
        Ok(Self { editing: Editing { scope: grader.scope(), ..editing }, grader })
    }

    pub async fn grade(&self, host: &Host, text: &str, has_passed: bool) -> Result<JsValue> {
        if text.len() > MAX_ANSWER_BYTES {
            let reason = format!("cannot read {}: {TOO_LARGE}", self.editing.name);
            return to_js(&Grade::new(Verdict::Error, reason));
        }
        let page = Page { host, has_passed };
        let graded = self.grader.grade(&page, &self.editing.file(text)).await;
        let grade = graded.unwrap_or_else(|error| Grade::new(Verdict::Error, error.to_string()));
        if let Some(sheet) = &grade.sheet {
            for panel in &sheet.panels {
                host.show(&panel.label, sheet.size.into(), sheet.columns, panel.pixels.concat());
            }
        }
        page.report(grade)
    }

    #[wasm_bindgen(js_name = withImports)]
    pub fn with_imports(&self, text: &str) -> String {
        self.editing.with_imports(text)
    }

    /// The first release's editor needed no imports, and ignored any that were there.
    pub fn upgrade(&self, text: &str) -> String {
        self.with_imports(&self.editing.with_repaired_imports(text))
    }
}
