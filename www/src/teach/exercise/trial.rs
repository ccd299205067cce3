//! The question that asks for a text of the student's own.

use std::sync::Arc;

use antecedent::Document;
use antecedent::document::MentionId;
use antecedent::limits::check_size;
use antecedent::teach::exercise::{MAX_COUNTEREXAMPLE_WORDS, pronouns};
use yew::prelude::*;

use super::options::{asked, by_utterance, radio, words};
use super::{Action, Draft, Sitting};
use crate::state::App;
use crate::ui;

pub(super) fn analyse(draft: &mut Draft) {
    if draft.written.trim().is_empty() {
        draft.lack = Some("Write a text first.");
    } else if check_size(&draft.written, MAX_COUNTEREXAMPLE_WORDS).is_err() {
        draft.lack = Some("That is too long. A few sentences are enough.");
    } else {
        draft.submitted = true;
    }
}

pub(super) fn take(draft: &mut Draft, document: Document) {
    draft.pronoun = pronouns(&document).last().copied();
    draft.lack = draft.pronoun.is_none().then_some("The text needs a pronoun such as “she”, “it” or “they”.");
    draft.trial = Some(Arc::new(document));
}

pub fn view(app: &App, sitting: &Sitting) -> Html {
    let draft = &sitting.draft;
    let document = &*draft.trial.clone().unwrap_or_default();
    let pronoun_option = |pronoun: MentionId| {
        let label = html! { <>{ words(document, pronoun, false) }{ format!(" in U{}", document.utterance_of(pronoun) + 1) }</> };
        radio("pronoun", label, draft.pronoun == Some(pronoun), app.on(move |_| Action::Pronoun(pronoun)))
    };
    let meaning = |mention: MentionId| {
        if draft.pronoun == Some(mention) {
            return asked(document, mention);
        }
        let checked = draft.picked == Some(Some(mention));
        radio(
            "mention",
            words(document, mention, false),
            checked,
            app.on(move |_| Action::Choose(Some(mention))),
        )
    };
    html! {
        <>
            <div class="field">
                <label for="trial-text">{ "Your text" }</label>
                <textarea id="trial-text" class="serif" rows="3" value={draft.written.clone()}
                    oninput={app.on(|event: InputEvent| Action::Write(ui::value(&event)))} />
            </div>
            if sitting.answer().is_none() {
                <div><button type="button" class="button" onclick={app.on(|_| Action::Analyse)}>{ "Find its mentions" }</button></div>
            }
            if draft.pronoun.is_some() {
                <fieldset>
                    <legend>{ "The pronoun" }</legend>
                    <div class="options">{ for pronouns(document).into_iter().map(pronoun_option) }</div>
                </fieldset>
                <fieldset class="option-rows">
                    <legend>{ "What you mean by it" }</legend>
                    { by_utterance(document, 0..document.utterances.len(), meaning) }
                </fieldset>
            }
        </>
    }
}
