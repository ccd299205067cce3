//! Keeps the reader's work in the browser's history, so that back, forward and reload find it.
//!
//! It goes into the entry's state and never into the address, which browsers sync and people copy.

use gloo::utils::window;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::shelf::{Shelf, add_draft};
use super::work::{Recorder, Work};
use crate::state::State;

#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    work: Option<Work>,
}

impl Entry {
    fn current() -> Option<Self> {
        serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
    }
}

/// Where the browser is now, and what the reader left there.
pub struct Arrival {
    /// Without its `#`.
    pub fragment: String,
    pub work: Option<Work>,
}

impl Arrival {
    pub fn now() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let work = Entry::current().and_then(|entry| Shelf::Visits.get(&entry.id).or(entry.work));
        Self { fragment: hash.trim_start_matches('#').to_owned(), work }
    }
}

#[derive(Default)]
pub struct Journal {
    /// The entry that the page's state belongs to.
    id: String,
    saved: Option<Work>,
    drafted: Option<Work>,
    recorder: Recorder,
}

impl Journal {
    /// Takes over the entry at which the browser is.
    pub fn enter(&mut self) {
        let known = Entry::current();
        self.begin(known.as_ref().map(|entry| entry.id.clone()));
        if known.is_none() {
            self.write(None, None);
        }
    }

    /// Adds an entry, for a text that was opened from inside the page.
    pub fn push(&mut self, fragment: &str) {
        self.begin(None);
        let url = address_with(fragment);
        window()
            .history()
            .and_then(|history| history.push_state_with_url(&self.entry(None), "", Some(&url)))
            .ok();
    }

    pub fn is_at_own_entry(&self) -> bool {
        Entry::current().is_some_and(|entry| entry.id == self.id)
    }

    pub fn save(&mut self, state: &State) {
        let Some(work) = self.record(state) else { return };
        // The address named another text. An embed's also holds its look, and nobody sees it.
        let url = (work.is_typed && state.embed.is_none()).then(|| address_with(""));
        if self.write(Some(work.clone()), url) {
            Shelf::Visits.remove(&self.id);
        } else {
            Shelf::Visits.put(&self.id, &work);
        }
    }

    /// Saves at once, though the browser may have left the entry already. Returns the work if it was typed.
    pub fn leave(&mut self, state: &State) -> Option<Work> {
        if let Some(work) = self.record(state) {
            Shelf::Visits.put(&self.id, &work);
            if self.is_at_own_entry() {
                self.write(Some(work), None);
            }
        }
        self.drafted.clone()
    }

    /// The work, if it changed since it was last saved. A typed text also becomes a draft.
    fn record(&mut self, state: &State) -> Option<Work> {
        let work = self.recorder.work(state).filter(|work| self.saved.as_ref() != Some(work))?;
        if work.is_typed && !work.preview.is_empty() && state.embed.is_none() {
            match self.drafted.replace(work.clone()) {
                None => add_draft(&self.id, &work),
                Some(earlier) if !earlier.has_text_of(&work) => Shelf::Drafts.put(&self.id, &work),
                Some(_) => {}
            }
        }
        self.saved = Some(work.clone());
        Some(work)
    }

    fn begin(&mut self, id: Option<String>) {
        let fresh =
            || format!("{:014}-{}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e9) as u32);
        *self = Self { id: id.unwrap_or_else(fresh), ..Self::default() };
    }

    fn entry(&self, work: Option<Work>) -> JsValue {
        serde_json::to_string(&Entry { id: self.id.clone(), work }).unwrap_or_default().into()
    }

    /// Browsers refuse a state that is too large, or that comes too often.
    fn write(&self, work: Option<Work>, url: Option<String>) -> bool {
        let state = self.entry(work);
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state, "", url.as_deref()))
            .is_ok()
    }
}

fn address_with(fragment: &str) -> String {
    let address = super::page_address();
    let page = address.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}
