//! What JavaScript can call. book/live/wasm.js gives the types.

mod grading;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use noisebook_shaders::{Guarded, Library, Scope, plain_text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Edit, Editing, archive};

type Result<T> = std::result::Result<T, JsError>;

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(thrown)
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    value.serialize(&Serializer::json_compatible()).map_err(thrown)
}

fn thrown(error: impl std::fmt::Display) -> JsError {
    JsError::new(format!("{error:#}").trim_end())
}

/// The files and the names that an editor offers.
#[derive(Deserialize)]
struct Setting {
    name: String,
    files: BTreeMap<PathBuf, String>,
    scope: Scope,
}

impl From<Setting> for Editing {
    fn from(Setting { name, files, scope }: Setting) -> Self {
        Self { library: Library::Memory(Arc::new(files)), name, scope }
    }
}

#[wasm_bindgen]
pub struct SceneLinker(Editing);

#[wasm_bindgen]
impl SceneLinker {
    #[wasm_bindgen(constructor)]
    pub fn new(setting: JsValue) -> Result<Self> {
        Ok(Self(from_js::<Setting>(setting)?.into()))
    }

    pub fn link(&self, text: &str) -> Result<LinkedScene> {
        self.0.link(text).map(LinkedScene).map_err(thrown)
    }

    pub fn upgrade(&self, text: &str) -> String {
        self.0.with_repaired_imports(text)
    }

    /// Text that does not link is still the reader's work, so it is given as it is.
    pub fn download(&self, text: &str, values: JsValue, time: f32) -> Result<String> {
        Ok(self.0.download(text, &from_js(values)?, time).unwrap_or_else(|_| text.into()))
    }
}

#[wasm_bindgen]
pub struct LinkedScene(Edit);

#[wasm_bindgen]
impl LinkedScene {
    pub fn wgsl(&self) -> String {
        self.0.shader.wgsl(Guarded::BUDGET)
    }

    pub fn dials(&self) -> Result<JsValue> {
        to_js(&self.0.dials)
    }

    pub fn animated(&self) -> bool {
        self.0.animated
    }

    pub fn explain(&self, code: u32) -> String {
        self.0.shader.explain(code, Guarded::BUDGET).to_string()
    }
}

#[wasm_bindgen(js_name = computeAsFragment)]
pub fn compute_as_fragment(wgsl: &str, constants: JsValue) -> Result<String> {
    let constants: BTreeMap<String, f64> = from_js(constants)?;
    crate::compute_as_fragment(wgsl, &constants.into_iter().collect()).map_err(thrown)
}

#[wasm_bindgen]
pub fn pack(files: JsValue) -> Result<Vec<u8>> {
    let files: BTreeMap<String, String> = from_js(files)?;
    archive::pack(&files.into_iter().map(|(path, text)| (path, text.into())).collect())
        .map_err(thrown)
}

#[wasm_bindgen]
pub fn unpack(bytes: &[u8]) -> Result<JsValue> {
    let files = archive::unpack(bytes).map_err(thrown)?;
    to_js(&BTreeMap::from_iter(files.iter().map(|(path, bytes)| (path, plain_text(bytes)))))
}
