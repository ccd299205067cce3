//! Links, embeds, the gallery and exports.

mod controls;
mod embed;
mod embedded;
mod examples;
mod export;
mod gallery;
mod journal;
mod link;
mod open;
mod session;
mod shelf;
mod work;

use std::rc::Rc;

use antecedent::share::{Example, Fragment, Snapshot, Source, View};

pub use controls::CopyField;
pub use embedded::EmbedBar;
pub use examples::{ExampleNote, ExamplesMenu};
pub use export::ExportButton;
pub use link::ShareButton;
pub use session::Session;

use self::journal::Arrival;
use self::work::Work;
use crate::state::{self, Change, Shared};
use crate::teach;

#[derive(Clone, Default)]
pub struct State {
    view: View,
    example: Option<&'static Example>,
    /// The fragment that names what was opened, if one does.
    address: Rc<str>,
    /// The `src=` of the file that is open, or on its way.
    file: Option<Rc<str>>,
    awaited: Option<Shared<Fragment>>,
    /// Counts the texts that were opened from inside the page. Each gets an entry in the history.
    opened: usize,
    /// A text of the reader's own that is not on the page now.
    kept: Option<Shared<Work>>,
    /// The fragment that [`start`] opened.
    started_at: Rc<str>,
}

pub enum Action {
    /// The browser went to another address, or to another entry of its history.
    Arrive(Arrival),
    Fetched(Shared<Fragment>, Result<String, String>),
    OpenFile(String),
    OpenExample(&'static Example),
    OpenDraft(Shared<Work>),
    Kept(Option<Shared<Work>>),
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Share(action)
    }
}

pub fn reduce(state: &mut state::State, action: Action) {
    match action {
        Action::Arrive(arrival) => open::arrive(state, arrival),
        Action::Fetched(fragment, answer) => open::fetched(state, &fragment, answer),
        Action::OpenFile(text) => open::file(state, &text),
        Action::OpenExample(example) => open::example(state, example, &Fragment::default()),
        Action::OpenDraft(work) => open::work(state, &work),
        Action::Kept(work) => state.share.kept = work,
    }
}

pub fn changed(state: &mut state::State, change: &Change) {
    let share = &mut state.share;
    if matches!(change, Change::Opened) {
        let (view, kept) = (share.view.clone(), share.kept.clone());
        *share = State { view, kept, opened: share.opened + 1, ..State::default() };
    }
}

/// Opens what the address names. It runs once, before the first render.
pub fn start(state: &mut state::State) {
    let arrival = Arrival::now();
    let fragment = arrival.fragment.as_str().into();
    open::arrive(state, arrival);
    state.share.started_at = fragment;
    embedded::dress(&state.share.view);
}

/// The link to what is on the page. For an exercise, it holds the answers so far.
pub fn link(state: &state::State) -> String {
    fragment_of(snapshot(state)).link(&page_address())
}

fn snapshot(state: &state::State) -> Snapshot {
    let exercise = teach::exercise(state).cloned();
    let snapshot =
        Snapshot { exercise, selected: state.selected, step: state.step, ..Snapshot::of(&state.resolved) };
    snapshot.with_corrections(teach::corrections(state).clone(), &state.analysis.resolution.links)
}

fn fragment_of(snapshot: Snapshot) -> Fragment {
    let view = View { exercise: snapshot.exercise.is_some(), ..View::default() };
    Fragment { view, ..Source::Analysed(snapshot.into()).into() }
}

fn page_address() -> String {
    gloo::utils::window().location().href().unwrap_or_default()
}

/// Up to three words from the start of the text, fit for the name of a file.
pub fn file_stem(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| (1..20).contains(&word.len()));
    let stem = words.take(3).collect::<Vec<_>>().join("-").to_lowercase();
    if stem.is_empty() { "analysis".to_owned() } else { stem }
}
