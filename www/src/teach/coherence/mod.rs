//! The Coherence tab, for one text or two versions of it.

mod report;

use std::rc::Rc;
use std::sync::Arc;

use antecedent::Analysis;
use antecedent::teach::Editor;
use antecedent::teach::correct::Need;
use yew::prelude::*;

use super::controls::button;
use super::{Action, ask_network, focus};
use crate::state::{self, Job, Request, Shared, use_app};
use crate::ui;
use report::Report;

/// The other version. It starts with the page's corrections, so that only its edits make a difference.
#[derive(Clone)]
pub struct Version {
    text: Rc<str>,
    editor: Editor,
}

impl Version {
    fn is_current(&self) -> bool {
        *self.text == *self.editor.document().text
    }
}

pub fn set_version(state: &mut state::State, text: Option<String>) {
    match (&mut state.teach.version, text) {
        (Some(version), Some(text)) => version.text = text.into(),
        (None, Some(text)) => {
            state.teach.version =
                Some(Version { text: text.into(), editor: state.teach.correct.editor.clone() });
            focus(state, "#version-b");
        }
        (version, None) => *version = None,
    }
}

pub fn need(state: &state::State) -> Option<Request> {
    let version = state.teach.version.as_ref()?;
    let need = if version.is_current() { version.editor.need()? } else { Need::Annotation };
    Some(match need {
        Need::Annotation => Request {
            job: Job::Text { text: Rc::clone(&version.text), typing: true },
            then: |state, document| update(state, |editor| drop(editor.follow(Arc::new(document)))),
        },
        Need::Completion(given) => Request {
            job: Job::Complete { document: Arc::clone(version.editor.document()), given },
            then: |state, document| update(state, |editor| editor.complete(&document)),
        },
    })
}

fn update(state: &mut state::State, change: impl FnOnce(&mut Editor)) {
    if let Some(version) = &mut state.teach.version {
        change(&mut version.editor);
    }
    ask_network(state);
}

#[function_component]
pub fn CoherencePanel() -> Html {
    let app = use_app();
    let version = app.teach.version.as_ref();
    let corrected = version.map(|it| (Arc::clone(it.editor.document()), it.editor.corrections().clone()));
    let other = use_memo((corrected, app.settings.clone()), |(corrected, settings)| {
        let (document, corrections) = corrected.as_ref()?;
        Some(Shared::from(corrections.analysis(&Analysis::new(Arc::clone(document), settings.clone()))))
    });
    if app.document.utterances.is_empty() && version.is_none() {
        return html! { <p class="muted">{ "There is no text to look at yet." }</p> };
    }
    let (label, text) = match version {
        Some(_) => ("Close version B", None),
        None => ("Compare two versions", Some(app.text.clone())),
    };
    let on_a =
        app.on(|event: InputEvent| state::Action::Edit { text: ui::value(&event).into(), typing: true });
    let on_b = app.on(|event: InputEvent| Action::Version(Some(ui::value(&event))));
    html! {
        <div class="stack">
            <div class="teach-head">
                <h2>{ "Coherence" }</h2>
                { button(label, true, app.on(move |_| Action::Version(text.as_deref().map(str::to_owned)))) }
            </div>
            if let Some((version, other)) = version.zip(other.as_ref().clone()) {
                <div class="versions">
                    <section class="stack" aria-label="Version A">
                        { editor("version-a", "Version A", app.text.clone().into(), on_a) }
                        <Report analysis={app.analysis.clone()} name="Entity grid A" stale={app.is_stale()} own=true />
                    </section>
                    <section class="stack" aria-label="Version B">
                        { editor("version-b", "Version B", version.text.clone().into(), on_b) }
                        <Report analysis={other} name="Entity grid B" stale={!version.is_current()} own=false />
                    </section>
                </div>
            } else {
                <Report analysis={app.analysis.clone()} name="Entity grid" stale={app.is_stale()} own=true />
            }
            <p class="hint">
                { "S subject, O object, X any other role; a ring marks the Cb. Rule 2 prefers Continue to Retain, and both to a shift." }
            </p>
        </div>
    }
}

fn editor(id: &'static str, label: &'static str, value: AttrValue, oninput: Callback<InputEvent>) -> Html {
    html! {
        <div class="field">
            <label for={id}><b>{ label }</b></label>
            <textarea {id} class="serif" rows="4" spellcheck="false" {value} {oninput} />
        </div>
    }
}
