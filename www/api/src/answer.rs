//! What the JavaScript API's calls return. The page asks for none of it.

use antecedent::export::{Format, Layout};
use antecedent::formats::json::{Report, Unit};
use antecedent::formats::{self, Annotated};
use antecedent::share::Snapshot;
use antecedent::{Analysis, Document, Settings, metrics};
use antecedent_annotate::segment::segment;
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::Fault;

/// What a call wants of a text.
pub struct Wanted {
    settings: Settings,
    output: Output,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Output {
    Report { explain: bool },
    Svg,
    Link { base: String },
}

impl Wanted {
    /// `call` is JSON: the caller's options, and the output.
    pub fn new(call: &str) -> Result<Self, Fault> {
        let (options, output): (Value, Output) = serde_json::from_str(call).map_err(Fault::of("options"))?;
        let settings = Settings::from_options(&options.to_string()).map_err(Fault::of("options"))?;
        Ok(Self { settings, output })
    }

    /// The answer as JSON.
    pub fn answer(self, document: Document) -> Result<Vec<u8>, Fault> {
        let analysis = Analysis::new(document, self.settings);
        let written = match self.output {
            Output::Report { explain } => {
                serde_json::to_vec(&Report::new(&analysis, Unit::Utf16).explained(&analysis, explain))
            }
            Output::Svg => serde_json::to_vec(&Format::Svg.write(&Layout::new(&analysis))),
            Output::Link { base } => {
                serde_json::to_vec(&Snapshot::of(&analysis).checked_link(&base).map_err(Fault::of("text"))?)
            }
        };
        written.map_err(Fault::of("crashed"))
    }
}

/// Scores a response against a key. The request is JSON: the two as annotated text, and the options.
#[wasm_bindgen]
pub fn score(request: &[u8]) -> Result<Vec<u8>, Fault> {
    let (key, response, options): (String, String, Value) =
        serde_json::from_slice(request).map_err(Fault::of("text"))?;
    let options = metrics::Options::from_json(&options.to_string()).map_err(Fault::of("options"))?;
    let read = |side: &str, source: &str| -> Result<Vec<Annotated>, Fault> {
        let texts: Result<_, _> = formats::Format::detect(source).read(source).into_iter().collect();
        texts.map_err(|error| Fault("text", format!("the {side}: {error}")))
    };
    let paired =
        metrics::pair(read("key", &key)?, read("response", &response)?, options, |text| segment(text).ok());
    let paired = paired.map_err(Fault::of("text"))?;
    let mut scores = metrics::json::paired_json(&paired, options);
    scores["warnings"] = paired.warnings.into();
    Ok(scores.to_string().into_bytes())
}
