//! The workers that run the network. `www/api` has their code; nothing of it is fetched before the first call.

use std::fmt;

use antecedent::compare::Comparison;
use antecedent::formats::{Basis, Request};
use antecedent::resolve::Forced;
use antecedent::{Document, Settings};
use js_sys::{Promise, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// In bytes.
    Download { loaded: u32, total: u32 },
    /// In windows.
    Work { done: u32, total: u32 },
}

/// Each variant but the first holds a message for the reader.
#[derive(Clone, Debug, PartialEq)]
pub enum EngineError {
    Cancelled,
    Text(String),
    Download(String),
    Crashed(String),
}

impl EngineError {
    /// Whether the same call may succeed next time. It then downloads again, or starts new workers.
    pub fn can_retry(&self) -> bool {
        matches!(self, Self::Download(_) | Self::Crashed(_))
    }

    fn crashed(cause: impl fmt::Display) -> Self {
        Self::Crashed(format!("The analysis stopped unexpectedly: {cause}."))
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cancelled => Ok(()),
            Self::Text(message) | Self::Download(message) | Self::Crashed(message) => f.write_str(message),
        }
    }
}

impl From<JsValue> for EngineError {
    fn from(error: JsValue) -> Self {
        let fault: js::Fault = error.unchecked_into();
        let cause = fault.message().unwrap_or_default();
        match fault.kind().as_deref() {
            Some("cancelled") => Self::Cancelled,
            Some("text" | "unsupported") => Self::Text(cause),
            Some("download") => Self::Download(format!("The model could not be downloaded: {cause}.")),
            _ => Self::crashed(cause),
        }
    }
}

type Report = Closure<dyn Fn(bool, u32, u32)>;

mod js {
    use super::*;

    #[wasm_bindgen(module = "/api/js/binding.js")]
    extern "C" {
        pub fn annotate(text: &str, report: &Report) -> Promise;
        pub fn complete(request: &[u8], report: &Report) -> Promise;
        pub fn errand(name: &str, request: &[u8]) -> Promise;
        /// Ends the running [`super::annotate`] with [`EngineError::Cancelled`].
        pub fn cancel();
        /// Starts the download and the workers ahead of need.
        pub fn preload();
    }

    #[wasm_bindgen]
    extern "C" {
        pub type Fault;
        #[wasm_bindgen(method, getter)]
        pub fn kind(this: &Fault) -> Option<String>;
        #[wasm_bindgen(method, getter)]
        pub fn message(this: &Fault) -> Option<String>;
    }
}

pub use js::{cancel, preload};

/// Cancels the call before it. Windows are cached, so an edit costs only what it changed.
pub async fn annotate(text: &str, progress: impl Fn(Progress) + 'static) -> Result<Document, EngineError> {
    let report = reporter(progress);
    answer(js::annotate(text, &report)).await
}

/// Annotates a document that has its tokens already. It always runs to its end.
pub async fn complete(
    document: &Document,
    given: Basis,
    progress: impl Fn(Progress) + 'static,
) -> Result<Document, EngineError> {
    let request = encode(&Request {
        document: document.clone(),
        key: None,
        basis: Basis { tokens: true, ..given },
        scores: true,
    })?;
    let report = reporter(progress);
    answer(js::complete(&request, &report)).await
}

/// Runs `mention::describe` in a worker, which has the lexicon. It does not fetch the model.
pub async fn describe(document: &Document) -> Result<Document, EngineError> {
    let basis = Basis { tokens: true, trees: true, mentions: true };
    let request = Request { document: document.clone(), key: None, basis, scores: false };
    answer(js::errand("describe", &encode(&request)?)).await
}

/// Runs every resolver in a worker, without the model. Cancels the call before it.
pub async fn compare(
    document: &Document,
    settings: &Settings,
    forced: &Forced,
) -> Result<Comparison, EngineError> {
    answer(js::errand("compare", &encode(&(document, settings, forced))?)).await
}

fn encode(request: &impl Serialize) -> Result<Vec<u8>, EngineError> {
    postcard::to_allocvec(request).map_err(EngineError::crashed)
}

fn reporter(progress: impl Fn(Progress) + 'static) -> Report {
    Closure::new(move |downloading, done, total| {
        progress(if downloading {
            Progress::Download { loaded: done, total }
        } else {
            Progress::Work { done, total }
        });
    })
}

async fn answer<Answer: DeserializeOwned>(promise: Promise) -> Result<Answer, EngineError> {
    let bytes: Uint8Array = JsFuture::from(promise).await?.unchecked_into();
    postcard::from_bytes(&bytes.to_vec()).map_err(EngineError::crashed)
}
