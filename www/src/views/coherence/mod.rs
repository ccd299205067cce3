//! The Coherence tab, for one text or two versions of it.

mod report;

use antecedent_workspace::{Event, versions};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{self, button};
use report::Report;

#[function_component]
pub fn CoherencePanel() -> Html {
    let app = use_app();
    let (text, version) = (app.text(), app.saved().version_b().zip(app.derived().version_b.as_ref()));
    if app.document().utterances.is_empty() && version.is_none() {
        return html! { <p class="muted">{ "There is no text to look at yet." }</p> };
    }
    let (label, toggle) = match version {
        Some(_) => ("Close version B", versions::Event::Close),
        None => ("Compare two versions", versions::Event::Open),
    };
    let on_a = app.on(|input: InputEvent| Event::Edit { source: ui::value(&input).into(), typing: true });
    let on_b = app.on(|input: InputEvent| versions::Event::Edit(ui::value(&input).into()));
    html! {
        <div class="stack">
            <div class="teach-head">
                <h2>{ "Coherence" }</h2>
                { button(label, true, app.on(move |_| toggle.clone())) }
            </div>
            if let Some((other, resolved)) = version {
                <div class="versions">
                    <section class="stack" aria-label="Version A">
                        { editor("version-a", "Version A", &text.source, on_a) }
                        <Report analysis={app.analysis().clone()} name="Entity grid A" stale={text.is_stale()} own=true />
                    </section>
                    <section class="stack" aria-label="Version B">
                        { editor("version-b", "Version B", &other.source, on_b) }
                        <Report analysis={resolved.corrected.clone()} name="Entity grid B" stale={other.is_stale()} own=false />
                    </section>
                </div>
            } else {
                <Report analysis={app.analysis().clone()} name="Entity grid" stale={text.is_stale()} own=true />
            }
            <p class="hint">
                { "S subject, O object, X any other role; a ring marks the Cb. Rule 2 prefers Continue to Retain, and both to a shift." }
            </p>
        </div>
    }
}

fn editor(id: &'static str, label: &'static str, value: &str, oninput: Callback<InputEvent>) -> Html {
    html! {
        <div class="field">
            <label for={id}><b>{ label }</b></label>
            <textarea {id} class="serif" rows="4" spellcheck="false" value={value.to_owned()} {oninput} />
        </div>
    }
}
