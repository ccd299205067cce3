//! Progress, failures and notices.

use antecedent_workspace::jobs::{Progress, Status};
use antecedent_workspace::{Event, Offer, Workspace};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::count;

/// Up to this many chains and utterances are read out one by one.
const ANNOUNCED: usize = 8;

#[function_component]
pub fn ProgressBar() -> Html {
    let app = use_app();
    let Status::Busy(progress) = app.status() else { return Html::default() };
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
    let fault = app.transient().fault.as_ref();
    let failure = match app.status() {
        Status::Failed(failure) if Some(&failure.message) != fault => Some(failure),
        _ => None,
    };
    let notices = app.transient().notices.iter().cloned().map(|notice| {
        let offer = notice.offer.map(|offer| match offer {
            Offer::Undo => ("Undo", Event::Undo),
            Offer::Separate => ("Separate them", antecedent_workspace::sets::Event::Separate.into()),
            Offer::Redo => ("Redo", Event::Redo),
        });
        html! {
            <div class={classes!("notice", notice.is_problem.then_some("problem"))}
                role={if notice.is_problem { "alert" } else { "status" }}>
                <p>{ sentence(&notice.text) }</p>
                if let Some((label, event)) = offer {
                    <button class="button small" onclick={app.on(move |_| event.clone())}>{ label }</button>
                }
                <button class="button quiet icon" aria-label="Dismiss"
                    onclick={app.on(move |_| Event::Dismiss(notice.clone()))}>{ "×" }</button>
            </div>
        }
    });
    html! {
        <div class="messages">
            if let Some(fault) = fault {
                <div class="notice problem" role="alert"><p>{ sentence(fault) }</p></div>
            }
            if let Some(failure) = failure {
                <div class="notice problem" role="alert">
                    <p>{ sentence(&failure.message) }</p>
                    if failure.can_retry {
                        <button class="button" onclick={app.on(|_| Event::Retry)}>{ "Retry" }</button>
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
    let is_empty = app.analysis().document.utterances.is_empty();
    let words = match app.status() {
        Status::Ready if is_empty => "Type or paste a text, and its chains appear here.".to_owned(),
        Status::Ready if !app.is_exercise() => findings(&app),
        _ => String::new(),
    };
    html! { <p class={if is_empty { "empty" } else { "sr-only" }} aria-live="polite">{ words }</p> }
}

fn findings(workspace: &Workspace) -> String {
    let (analysis, entities) = (workspace.analysis(), workspace.entities());
    let chains: Vec<_> =
        entities.members.ids().iter().filter(|&chain| entities.index(chain).is_some()).collect();
    let mut words = format!(
        "{} finds {} in {}.",
        workspace.settings().resolver.title(),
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
