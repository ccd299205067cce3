//! The workers that run the network. `www/api` has their code; nothing of it is fetched before the first call.

use antecedent::Document;
use antecedent::compare::Comparison;
use antecedent::formats::Request;
use antecedent::learn::{Experiment, Outcome, Recipe};
use antecedent::share::ModelSize;
use antecedent_workspace::compare::Question;
use antecedent_workspace::jobs::{Failure, Progress};
use gloo::timers::callback::Timeout;
use js_sys::{Promise, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;
use yew::Callback;

/// The service worker installs before the model starts to download.
const PRELOAD_AFTER_MS: u32 = 1000;

type Report = Closure<dyn Fn(bool, u32, u32)>;

mod js {
    use super::*;

    #[wasm_bindgen(module = "/api/js/binding.js")]
    extern "C" {
        pub fn annotate(request: &[u8], model: &str, report: &Report, signal: &AbortSignal) -> Promise;
        pub fn errand(name: &str, request: &[u8], signal: &AbortSignal) -> Promise;
        /// Starts the download and the workers. It resolves to whether they are ready.
        pub fn warm() -> Promise;
        #[wasm_bindgen(js_name = startLarge)]
        pub fn start_large(may_download: bool, report: &Report, signal: &AbortSignal) -> Promise;
        #[wasm_bindgen(js_name = forgetLarge)]
        pub fn forget_large();
        /// Whether this is a phone, or the connection is slow or metered.
        #[wasm_bindgen(js_name = isFrugal)]
        pub fn is_frugal() -> bool;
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

pub use js::{forget_large, is_frugal};

pub async fn warm() -> bool {
    JsFuture::from(js::warm()).await.is_ok_and(|is_ready| is_ready.is_truthy())
}

pub fn preload() {
    drop(js::warm());
}

pub fn preload_soon() {
    Timeout::new(PRELOAD_AFTER_MS, preload).forget();
}

/// Windows are cached, so an edit costs only what it changed. A request that needs no model fetches none.
pub async fn annotate(
    request: Request,
    model: ModelSize,
    signal: &AbortSignal,
    progress: Callback<Progress>,
) -> Result<Document, Failure> {
    let report = report_to(progress);
    let promise = match request.needs_model() {
        true => js::annotate(&encode(&request)?, &model.to_string(), &report, signal),
        false => js::errand("describe", &encode(&request)?, signal),
    };
    drop(request);
    answer(promise).await
}

/// Whether the large model has started. One that is not kept starts only if it may be downloaded.
pub async fn start_large(
    may_download: bool,
    signal: &AbortSignal,
    progress: Callback<Progress>,
) -> Result<bool, Failure> {
    let report = report_to(progress);
    Ok(JsFuture::from(js::start_large(may_download, &report, signal)).await.map_err(failure)?.is_truthy())
}

fn report_to(progress: Callback<Progress>) -> Report {
    Report::new(move |downloading, done, total| {
        progress.emit(match downloading {
            true => Progress::Download { loaded: done, total },
            false => Progress::Work { done, total },
        });
    })
}

/// Runs every resolver in a worker, without the model.
pub async fn compare(
    Question { document, settings, forced }: &Question,
    signal: &AbortSignal,
) -> Result<Comparison, Failure> {
    let promise = js::errand("compare", &encode(&(document, settings, forced))?, signal);
    answer(promise).await
}

/// Trains a pair classifier in a worker, without the model.
pub async fn learn(
    experiment: &Experiment,
    recipe: &Recipe,
    signal: &AbortSignal,
) -> Result<Outcome, Failure> {
    answer(js::errand("learn", &encode(&(experiment, recipe))?, signal)).await
}

fn encode(request: &impl Serialize) -> Result<Vec<u8>, Failure> {
    postcard::to_allocvec(request).map_err(crashed)
}

async fn answer<Answer: DeserializeOwned>(promise: Promise) -> Result<Answer, Failure> {
    let bytes: Uint8Array = JsFuture::from(promise).await.map_err(failure)?.unchecked_into();
    postcard::from_bytes(&bytes.to_vec()).map_err(crashed)
}

fn failure(error: JsValue) -> Failure {
    let fault: js::Fault = error.unchecked_into();
    let cause = fault.message().unwrap_or_default();
    match fault.kind().as_deref() {
        Some("text" | "unsupported") => Failure::lasting(cause),
        Some("download") => Failure::passing(format!("The model could not be downloaded: {cause}.")),
        _ => crashed(cause),
    }
}

fn crashed(cause: impl std::fmt::Display) -> Failure {
    Failure::passing(format!("The analysis stopped unexpectedly: {cause}."))
}
