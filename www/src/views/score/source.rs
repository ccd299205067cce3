//! Which text of the open file is shown, what the resolvers are given of it, and which key counts.

use antecedent_workspace::{file, score};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{self, checkbox};

pub fn choices(app: &App) -> Html {
    let Some((read, chosen)) = app.derived().file.as_ref().zip(app.text().file) else {
        return Html::default();
    };
    let Some(text) = app.file_text() else {
        return html! {
            <p class="notice">
                { format!("The text was edited, so it no longer fits {}.", read.file.name) }
                <button class="button small" onclick={app.on(|_| file::Event::DiscardEdits)}>{ "Discard the edits" }</button>
            </p>
        };
    };
    let options = read.texts.iter().enumerate().map(|(index, text)| {
        let name = ui::shorten(if text.id.is_empty() { &text.document.text } else { &text.id }, 60);
        html! { <option value={index.to_string()} selected={index == chosen.index}>{ name }</option> }
    });
    let onchange =
        app.on(move |change: Event| file::Event::Turn(ui::value(&change).parse().unwrap_or(chosen.index)));
    let own = if text.has_trees { "Use the file’s trees" } else { "Use the file’s tokens" };
    html! {
        <>
            if read.texts.len() > 1 {
                <label class="field">
                    { format!("One of {} texts", read.texts.len()) }
                    <select key={read.file.name.clone()} {onchange}>{ for options }</select>
                </label>
            }
            <div class="score-choices">
                if text.has_tokens() { { checkbox(own, chosen.basis.tokens, app.on(file::Event::UseTokens)) } }
                if app.file_key().is_some() {
                    { checkbox("Use the key’s mentions", chosen.basis.mentions, app.on(file::Event::UseMentions)) }
                    if app.has_corrections() {
                        { checkbox("Take my corrections as the key", app.text().scoring.prefers_corrections,
                            app.on(score::Event::PreferCorrections)) }
                    }
                }
            </div>
            if text.has_trees && app.document().tokens.is_empty() && app.file_key().is_some() {
                <p class="hint">{ "With the file’s trees and mentions, only the neural resolver needs the model." }</p>
            }
        </>
    }
}

/// Above the text, for as long as it leaves out the corrected links.
#[function_component]
pub fn OwnAnswerNote() -> Html {
    let app = use_app();
    if *app.analysis() == app.derived().current.corrected {
        return Html::default();
    }
    html! {
        <div class="notice no-print">
            <p>{ format!("This is the answer of {} itself. Your corrections are the key.", app.settings().resolver.title()) }</p>
            <button class="button small" onclick={app.on(|_| score::Event::ShowCorrections)}>{ "Show my corrections" }</button>
        </div>
    }
}
