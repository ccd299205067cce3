//! What the reader has on the page, in a form that outlasts a reload and a new release.

use std::rc::Rc;

use antecedent::document::MentionId;
use antecedent::share::Snapshot;
use serde::{Deserialize, Serialize};

use crate::state::{Origin, State, Status};
use crate::ui;

const PREVIEW_CHARACTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// The analysis, as in a link. It leaves out the selection, which changes far more often than the rest.
    pub fragment: Rc<str>,
    pub selected: Option<MentionId>,
    pub step: Option<usize>,
    /// The editor's text, while the analysis is of an earlier one.
    pub unanalysed: Option<Rc<str>>,
    pub preview: String,

    pub is_typed: bool,
    pub editing: bool,
    pub example: Option<String>,
}

/// Encodes an analysis again only when it has changed.
#[derive(Default)]
pub struct Recorder {
    last: Option<(Snapshot, Rc<str>)>,
}

impl Recorder {
    /// Nothing while a file is on its way or has failed, so that a reload tries the address again.
    pub fn work(&mut self, state: &State) -> Option<Work> {
        let is_typed = state.origin == Origin::Typed;
        if state.share.awaited.is_some() || matches!(state.status, Status::Broken(_)) {
            return None;
        }
        let snapshot = Snapshot { selected: None, step: None, ..super::snapshot(state) };

        let fragment = match self.last.take() {
            Some((last, fragment)) if last == snapshot => fragment,
            _ => super::fragment_of(snapshot.clone()).to_string().into(),
        };
        self.last = Some((snapshot, Rc::clone(&fragment)));
        Some(Work {
            fragment,
            selected: state.selected,
            step: state.step,
            unanalysed: state.is_stale().then(|| Rc::clone(&state.text)),
            preview: ui::shorten(&state.text, PREVIEW_CHARACTERS),

            is_typed,
            editing: state.editing,
            example: state.share.example.filter(|_| !is_typed).map(|example| example.id.clone()),
        })
    }
}

impl Work {
    pub fn has_text_of(&self, other: &Self) -> bool {
        self.fragment == other.fragment && self.unanalysed == other.unanalysed
    }
}
