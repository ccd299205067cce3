//! Progress, failures and notices.

use yew::prelude::*;

use crate::engine::Progress;
use crate::state::{Action, Notice, State, Status, use_app};
use crate::teach;
use crate::ui::count;

/// Up to this many chains and utterances are read out one by one.
const ANNOUNCED: usize = 8;

#[function_component]
pub fn ProgressBar() -> Html {
    let app = use_app();
    let Status::Busy(progress) = app.status else { return Html::default() };
    let (label, fraction) = match progress {
        Some(Progress::Download { loaded, total }) => (
            format!("Downloading the model: {} of {} MB", megabytes(loaded), megabytes(total)),
            Some((loaded, total)),
        ),
        Some(Progress::Work { done, total }) => ("Analysing".to_owned(), Some((done, total))),
        None => ("Analysing".to_owned(), None),
    };
    html! {
        <label class="progress">
            <progress value={fraction.map(|(done, _)| done.to_string())}
                max={fraction.map(|(_, total)| total.max(1).to_string())} />
            <span>{ label }</span>
        </label>
    }
}

fn megabytes(bytes: u32) -> String {
    format!("{}.{}", bytes / 1_000_000, bytes / 100_000 % 10)
}

/// The core words its errors to follow a file's name.
fn sentence(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or_default();
    let mut sentence = message.to_owned();
    if let Some(first) = sentence.get_mut(..1).filter(|_| first_word.chars().all(char::is_alphabetic)) {
        first.make_ascii_uppercase();
    }
    sentence.extend(message.ends_with(char::is_alphanumeric).then_some('.'));
    sentence
}

#[function_component]
pub fn Messages() -> Html {
    let app = use_app();
    let failure = match &app.status {
        Status::Failed(error) => Some((error.to_string(), error.can_retry())),
        Status::Broken(message) => Some((message.clone(), false)),
        _ => None,
    };
    let notices = app.notices.iter().map(|notice| {
        let (Notice::Info(message) | Notice::Problem(message)) = notice;
        let problem = matches!(notice, Notice::Problem(_));
        let notice = notice.clone();
        html! {
            <div class={classes!("notice", problem.then_some("problem"))}
                role={if problem { "alert" } else { "status" }}>
                <p>{ sentence(message) }</p>
                <button class="button quiet icon" aria-label="Dismiss"
                    onclick={app.on(move |_| Action::Dismiss(notice.clone()))}>{ "×" }</button>
            </div>
        }
    });
    html! {
        <div class="messages">
            if let Some((message, can_retry)) = failure {
                <div class="notice problem" role="alert">
                    <p>{ sentence(&message) }</p>
                    if can_retry {
                        <button class="button" onclick={app.on(|_| Action::Retry)}>{ "Retry" }</button>
                    }
                </div>
            }
            { for notices }
        </div>
    }
}

/// Tells a screen reader what was found, and anyone that there is nothing to show yet.
#[function_component]
pub fn Summary() -> Html {
    let app = use_app();
    let is_empty = app.analysis.document.utterances.is_empty();
    let words = match app.status {
        Status::Ready if is_empty => "Type or paste a text, and its chains appear here.".to_owned(),
        Status::Ready if !teach::is_exercise(&app) => findings(&app),
        _ => String::new(),
    };
    html! { <p class={if is_empty { "empty" } else { "sr-only" }} aria-live="polite">{ words }</p> }
}

fn findings(state: &State) -> String {
    let (analysis, entities) = (&state.analysis, &state.entities);
    let chains: Vec<_> =
        entities.members.ids().iter().filter(|&chain| entities.index(chain).is_some()).collect();
    let mut words = format!(
        "{} finds {} in {}.",
        state.settings.resolver.title(),
        count(chains.len(), "chain"),
        count(analysis.centers.len(), "utterance"),
    );
    if chains.len().max(analysis.centers.len()) <= ANNOUNCED {
        for chain in chains {
            words +=
                &format!(" {}: {}.", entities.name(chain), count(entities.members[chain].len(), "mention"));
        }
        for (index, centers) in analysis.centers.iter().enumerate() {
            words.extend(centers.transition.map(|kind| format!(" U{}: {}.", index + 1, kind.title())));
        }
    }
    words
}
