//! Hands the state's request to the workers, and their answer back to the state.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::engine;
use crate::state::{Action, App, Job, Request, Shared};

/// Longer than the gap between keystrokes within a word.
const TYPING_PAUSE_MS: u32 = 120;

#[hook]
pub fn use_requests(app: &App) {
    let dispatch = app.dispatcher();
    use_effect_with(app.request.clone(), move |request| {
        let mut pause = None;
        match request.clone() {
            Some(request) if matches!(request.job, Job::Text { typing: true, .. }) => {
                pause = Some(Timeout::new(TYPING_PAUSE_MS, || spawn_local(run(request, dispatch))));
            }
            Some(request) => spawn_local(run(request, dispatch)),
            None => engine::cancel(),
        }
        || drop(pause)
    });
}

async fn run(request: Shared<Request>, dispatch: Callback<Action>) {
    let progress = {
        let (request, dispatch) = (request.clone(), dispatch.clone());
        move |progress| dispatch.emit(Action::Progress(request.clone(), progress))
    };
    let answer = match &request.job {
        Job::Text { text, .. } => engine::annotate(text, progress).await,
        Job::Complete { document, given } => engine::complete(document, *given, progress).await,
        Job::Describe(document) => engine::describe(document).await,
    };
    dispatch.emit(Action::Answer(request, answer));
}
