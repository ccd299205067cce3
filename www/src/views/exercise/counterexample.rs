//! The question that asks for a text of the student's own.

use antecedent::document::MentionId;
use antecedent::teach::exercise::pronouns;
use antecedent_workspace::exercise::{Asked, Event};
use yew::prelude::*;

use super::options::{asked, by_utterance, radio, words};
use crate::app::App;
use crate::ui;

pub fn view(app: &App, sitting: &Asked) -> Html {
    let draft = &sitting.draft;
    let document = &*draft.counterexample.clone().unwrap_or_default().document.clone();
    let pronoun_option = |pronoun: MentionId| {
        let label = html! { <>{ words(document, pronoun, false) }{ format!(" in U{}", document.utterance_of(pronoun) + 1) }</> };
        radio("pronoun", label, draft.pronoun == Some(pronoun), app.on(move |_| Event::Pronoun(pronoun)))
    };
    let meaning = |mention: MentionId| {
        if draft.pronoun == Some(mention) {
            return asked(document, mention);
        }
        let checked = draft.picked.mention() == Some(mention);
        radio(
            "mention",
            words(document, mention, false),
            checked,
            app.on(move |_| Event::Choose(Some(mention))),
        )
    };
    html! {
        <>
            <div class="field">
                <label for="trial-text">{ "Your text" }</label>
                <textarea id="trial-text" class="serif" rows="3" value={draft.written.clone()}
                    oninput={app.on(|event: InputEvent| Event::Write(ui::value(&event)))} />
            </div>
            if sitting.marked_answer().is_none() {
                <div><button type="button" class="button" onclick={app.on(|_| Event::Analyse)}>{ "Find its mentions" }</button></div>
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
