//! Which text of the open file is shown, what the resolvers are given of it, and which key counts.

use yew::prelude::*;

use super::checkbox;
use crate::score::file::Choice;
use crate::score::scored::{file_key, has_corrections};
use crate::score::{Action, View};
use crate::state::App;
use crate::ui;

pub fn choices(app: &App) -> Html {
    let Some(file) = &app.score.file else { return Html::default() };
    let (choice, text, view) = (file.choice, file.text(), app.score.view);
    if *app.text != text.document.text {
        return html! {
            <p class="notice">
                { format!("The text was edited, so it no longer fits {}.", file.name) }
                <button class="button small" onclick={app.on(move |_| Action::Reopen(choice))}>
                    { "Discard the edits" }
                </button>
            </p>
        };
    }
    let options = file.texts.iter().enumerate().map(|(place, text)| {
        let name = ui::shorten(if text.id.is_empty() { &text.document.text } else { &text.id }, 60);
        html! { <option value={place.to_string()} selected={place == choice.text}>{ name }</option> }
    });
    let onchange = app.on(move |event: Event| {
        Action::Reopen(Choice { text: ui::value(&event).parse().unwrap_or(choice.text), ..choice })
    });
    let own = if text.has_trees { "Use the file’s trees" } else { "Use the file’s tokens" };
    html! {
        <>
            if file.texts.len() > 1 {
                <label class="field">
                    { format!("One of {} texts", file.texts.len()) }
                    <select key={file.name.clone()} {onchange}>{ for options }</select>
                </label>
            }
            <div class="score-choices">
                if text.has_tokens() {
                    { checkbox(app, own, !choice.raw, move |on| Action::Reopen(Choice { raw: !on, ..choice })) }
                }
                if !text.key.mentions.is_empty() {
                    { checkbox(app, "Use the key’s mentions", choice.mentions,
                        move |mentions| Action::Reopen(Choice { mentions, ..choice })) }
                }
                if file_key(app).is_some() && has_corrections(app) {
                    { checkbox(app, "Take my corrections as the key", view.prefers_corrections,
                        move |prefers_corrections| Action::View(View { prefers_corrections, ..view })) }
                }
            </div>
            if text.has_trees && app.document.tokens.is_empty() && !text.key.mentions.is_empty() {
                <p class="hint">{ "With the file’s trees and mentions, only the neural resolver needs the model." }</p>
            }
        </>
    }
}
