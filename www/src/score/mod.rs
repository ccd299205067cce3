//! Annotated files, scores against a key, and the score lab.

mod download;
mod file;
mod formula;
mod lab;
mod marks;
mod open;
mod panel;
mod scored;

use std::cell::RefCell;
use std::rc::Rc;

use antecedent::formats::Format;
use antecedent::metrics::Options;

pub use download::Downloads;
pub use lab::{Lab, Worked};
pub use marks::mark;
pub use open::OpenButton;
pub use panel::ScorePanel;

use crate::state::{self, Change, Notice, Origin};
use file::File;
use scored::Scored;

#[derive(Clone, Default)]
pub struct State {
    file: Option<File>,
    view: View,
    /// The last comparison, kept because every render of the text asks for it.
    scored: Rc<RefCell<Option<state::Shared<Scored>>>>,
    lab: lab::State,
}

/// How a text is scored and shown.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    options: Options,
    /// Take the reader's corrections as the key, although a file has one.
    prefers_corrections: bool,
    pronouns_only: bool,
    /// The key stands under every utterance, and not just under those with errors.
    whole_key: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { options: Options::LENIENT, prefers_corrections: false, pronouns_only: true, whole_key: false }
    }
}

pub enum Action {
    Open {
        name: String,
        source: String,
    },
    Unreadable(String),
    /// Another text of the open file, or another way to start from it.
    Reopen(file::Choice),
    /// Has the network score a document that came whole from a file.
    Complete,
    /// An answer typed for the text on the page.
    TypedKey(Box<antecedent::formats::Annotated>),
    View(View),
    Lab(lab::Action),
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Score(action)
    }
}

pub fn reduce(state: &mut state::State, action: Action) {
    match action {
        Action::Open { name, source } => file::read(state, name, &source),
        Action::Unreadable(message) => state.fail(message),
        Action::Reopen(choice) => file::reopen(state, choice),
        Action::Complete => file::complete(state),
        Action::TypedKey(key) => file::adopt_key(state, *key),
        Action::View(view) => state.score.view = view,
        Action::Lab(action) => state.score.lab.reduce(action),
    }
}

pub fn changed(state: &mut state::State, change: &Change) {
    const PASTED: &str = "This text looks annotated. The Score tab can read it as a key.";
    match change {
        Change::Opened => state.score.file = None,
        Change::Annotated { .. } if state.origin == Origin::Typed => {
            state.score.file.iter_mut().for_each(File::forget_start);
            let hint = Notice::Info(PASTED.to_owned());
            state.notices.retain(|notice| *notice != hint);
            if Format::detect(&state.text) != Format::Text {
                state.notify(hint);
            }
        }
        Change::Annotated { .. } => {}
    }
}

/// Whether the Score tab is offered. Without a key, it offers to open or type one.
pub fn has_key(state: &state::State) -> bool {
    state.embed.is_none()
}
