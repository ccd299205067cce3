//! Progress, failures and notices.

use yew::prelude::*;

use crate::engine::Progress;
use crate::state::{Action, Notice, Status, use_app};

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
                <p>{ message }</p>
                <button class="button quiet icon" aria-label="Dismiss"
                    onclick={app.on(move |_| Action::Dismiss(notice.clone()))}>{ "×" }</button>
            </div>
        }
    });
    html! {
        <div class="messages">
            if let Some((message, can_retry)) = failure {
                <div class="notice problem" role="alert">
                    <p>{ message }</p>
                    if can_retry {
                        <button class="button" onclick={app.on(|_| Action::Retry)}>{ "Retry" }</button>
                    }
                </div>
            }
            { for notices }
        </div>
    }
}
