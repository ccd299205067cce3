//! The analysis or the key as a file in one of the field's formats.

use antecedent::Document;
use antecedent::formats::{Annotated, Writable, json};
use strum::VariantArray;
use yew::prelude::*;

use super::file;
use crate::share::file_stem;
use crate::state::{Action, App, Notice, use_app};
use crate::ui;

const MEDIA_TYPE: &str = "text/plain;charset=utf-8";

/// A button for each format, which saves the analysis on the page.
#[function_component]
pub fn Downloads() -> Html {
    let app = use_app();
    let save_json = {
        let app = app.clone();
        move |_| {
            let basis = file::current(&app).map(|file| file.basis());
            if let Ok(line) = json::write(&stem(&app), &app.analysis, basis) {
                ui::download(&(stem(&app) + ".json"), "application/json", (line + "\n").as_bytes());
            }
        }
    };
    html! {
        <div class="cluster" role="group" aria-label="Download the analysis">
            { buttons(&app, "response", response) }
            <button class="button small" onclick={save_json}>{ "JSON" }</button>
        </div>
    }
}

/// A button for each format, which saves the open file's own annotation.
pub fn key_downloads(app: &App) -> Html {
    html! { <div class="cluster" role="group" aria-label="Download the key">{ buttons(app, "key", key) }</div> }
}

fn response(app: &App, _: Writable) -> Annotated {
    match file::current(app).map(|file| file.text()).filter(|text| !text.id.is_empty() || text.has_tokens()) {
        Some(text) => text.answered(&app.analysis),
        None => Annotated::of(&stem(app), &app.analysis),
    }
}

fn key(app: &App, format: Writable) -> Annotated {
    let key = file::current(app).map(|file| Annotated::clone(file.text())).unwrap_or_default();
    if key.has_tokens() || !format.needs_tokens() {
        key
    } else {
        key.with_tokens(Document::clone(&app.document))
    }
}

fn stem(app: &App) -> String {
    let name = file::current(app).and_then(|file| file.name.rsplit_once('.'));
    name.map_or_else(|| file_stem(&app.analysis.document.text), |(stem, _)| stem.to_owned())
}

fn buttons(app: &App, side: &'static str, annotated: fn(&App, Writable) -> Annotated) -> Html {
    let button = |&format: &Writable| {
        let app = app.clone();
        let onclick = move |_| {
            let (annotated, name) =
                (annotated(&app, format), format!("{}-{side}.{}", stem(&app), format.extension()));
            ui::download(&name, MEDIA_TYPE, format.write(&annotated, 0).as_bytes());
            if let Some(warning) = format.loss(&annotated.key) {
                app.send(Action::Notify(Notice::Info(warning)));
            }
        };
        html! { <button class="button small" {onclick}>{ format.title() }</button> }
    };
    Writable::VARIANTS.iter().map(button).collect()
}
