//! The line under the text that says which model read it, and how the large one is getting on.

use antecedent_workspace::jobs::Progress;
use antecedent_workspace::model::{Event, Large};
use yew::prelude::*;

use crate::app::use_app;

const OFFER: &str =
    "A larger model gets more links right. It is a download of 65 MB, which this browser keeps.";

#[function_component]
pub fn ModelLine() -> Html {
    let app = use_app();
    if app.embed().is_some() || app.is_exercise() {
        return Html::default();
    }
    let (models, name) = (app.models(), app.document().model.as_deref());
    let button = |label: &'static str, event: Event| {
        html! { <button class="button small" onclick={app.on(move |_| event.clone())}>{ label }</button> }
    };
    let read_by = name.map(|name| match name {
        "small" | "large" => format!("Read by the {name} model."),
        _ => format!("Read by the model “{name}”."),
    });
    let mut progress = None;
    // What calls for attention stays in sight, however long the text is.
    let (is_news, words, buttons) = match (&models.large, app.model_report(), app.large_model_progress()) {
        (_, Some(report), _) => (true, report.to_owned(), vec![button("OK", Event::Dismiss)]),
        _ if models.pinned.is_some() => (false, read_by.unwrap_or_default(), Vec::new()),
        (Large::Coming { .. }, _, Some(Progress::Download { loaded, total })) => {
            progress = Some(html! {
                <progress aria-label="Download of the large model" value={loaded.to_string()} max={total.to_string()} />
            });
            (
                true,
                "Downloading a larger model, which gets more links right.".to_owned(),
                vec![button("Stop", Event::Decline)],
            )
        }
        (Large::Failed(cause), ..) if !models.is_declined => (
            true,
            format!("{cause} The small model goes on working."),
            vec![button("Try again", Event::UseLarge), button("No, thanks", Event::Decline)],
        ),
        (Large::Absent, ..) if !models.is_declined => (
            true,
            OFFER.to_owned(),
            vec![button("Download", Event::UseLarge), button("No, thanks", Event::Decline)],
        ),
        (large, ..) => {
            let offer = match (large, name) {
                (Large::Coming { .. }, _) | (_, None) => None,
                (Large::Ready, Some("large")) => Some(button("Remove the large model", Event::Decline)),
                (Large::Ready, _) => Some(button("Read again with the large model", Event::UseLarge)),
                (_, Some("large")) => None,
                _ => Some(button("Use the large model (65 MB)", Event::UseLarge)),
            };
            (false, read_by.unwrap_or_default(), offer.into_iter().collect())
        }
    };
    html! {
        <div class={classes!("model-line", "no-print", is_news.then_some("notice"))} data-model={name.map(str::to_owned)}>
            <p aria-live="polite">{ words }</p>
            { progress }
            { for buttons }
        </div>
    }
}
