//! The readers as a wasm module, which the page fetches for the first file that needs them.

use antecedent::formats::{Format, Writable, brat};
use wasm_bindgen::prelude::*;

/// Gives the format's name, the source, and a warning that may be empty. `format` is empty for a guess.
///
/// `companion` is the `.txt` file that came with a brat file. The two become one source, which the page can keep.
#[wasm_bindgen]
pub fn open(bytes: &[u8], format: &str, companion: Option<Vec<u8>>) -> Result<Vec<String>, String> {
    let open = |bytes, format| antecedent_readers::open(bytes, format).map_err(|error| error.to_string());
    let mut opened = open(bytes, format.parse().ok())?;
    if let Some(text) = companion.as_deref().filter(|_| opened.format == Format::Brat) {
        let joined = brat::read(&opened.source, &open(text, Some(Format::Text))?.source);
        opened.source = Writable::Clusters.write(&joined.map_err(|error| error.to_string())?, 0);
        opened.format = Format::Jsonl;
    }
    Ok(vec![opened.format.to_string(), opened.source, opened.warning.unwrap_or_default()])
}
