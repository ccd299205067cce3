//! The files that the reader picks or drops. `www/readers` opens documents and other encodings; nothing of it is
//! fetched for plain UTF-8.

use antecedent::formats::{Format, plain_source};
use antecedent_workspace::file::Event;
use gloo::file::File;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Room for a treebank's development set, or for a book with its pictures.
const MOST_MEGABYTES: u64 = 64;

#[wasm_bindgen(module = "/readers/js/binding.js")]
extern "C" {
    #[wasm_bindgen(js_name = open)]
    fn open_in_worker(file: &web_sys::Blob, format: &str, companion: Option<&web_sys::Blob>) -> Promise;
}

/// Reads a file in a given format, or in the one that its content shows. `companion` is a brat file's text.
pub async fn read(file: &File, companion: Option<&File>, given: Option<Format>) -> Event {
    let name = file.name();
    match source_of(file, companion, given).await {
        Ok((format, source, warning)) => Event::Open { name, source: source.into(), format, warning },
        Err(cause) => Event::Unreadable { name, cause },
    }
}

async fn source_of(
    file: &File,
    companion: Option<&File>,
    given: Option<Format>,
) -> Result<(Option<Format>, String, Option<String>), String> {
    const UNREADABLE: &str = "the browser cannot read it";
    if file.size() > MOST_MEGABYTES << 20 {
        return Err(format!("it is larger than {MOST_MEGABYTES} MB; the command line takes larger files"));
    }
    if companion.is_none() && !given.is_some_and(Format::is_document) {
        let bytes = gloo::file::futures::read_as_bytes(file).await.map_err(|_| UNREADABLE)?;
        if let Some(source) = plain_source(&bytes) {
            return Ok((given, source.to_owned(), None));
        }
    }
    let opening = open_in_worker(file.as_ref(), given.map_or("", Into::into), companion.map(AsRef::as_ref));
    let opened =
        JsFuture::from(opening).await.map_err(|cause| cause.as_string().unwrap_or(UNREADABLE.into()))?;
    let [format, source, warning] =
        [0, 1, 2].map(|index| opened.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default());
    Ok((format.parse().ok(), source, Some(warning).filter(|warning| !warning.is_empty())))
}
