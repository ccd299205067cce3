//! Follows the address, and keeps the reader's work.

use std::cell::RefCell;
use std::rc::Rc;

use antecedent::share::{MAX_FILE_BYTES, ShareError};
use gloo::events::EventListener;
use gloo::net::http::Request;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::journal::{Arrival, Journal};
use super::{Action, embedded, shelf};
use crate::engine;
use crate::state::{App, use_app};

/// Browsers throttle changes to the history. A long text, which costs more to save, waits longer.
const SAVE_AFTER_MS: usize = 400;
const BYTES_PER_EXTRA_MS: usize = 200;
/// The first page draws, and the service worker installs, before the model starts to download.
const PRELOAD_AFTER_MS: u32 = 1000;

struct Keeper {
    /// As it was last rendered.
    app: App,
    journal: Journal,
    due: Option<Timeout>,
}

impl Keeper {
    fn rendered(this: &Rc<RefCell<Self>>, app: App) {
        let mut keeper = this.borrow_mut();
        let before = std::mem::replace(&mut keeper.app, app.clone());
        let mut kept = None;
        // An embed must not add to the history of the page that holds it.
        if app.share.opened != before.share.opened && !embedded::is_framed() {
            keeper.journal.save(&before);
            kept = keeper.journal.leave(&before);
            keeper.journal.push(&app.share.address);
        }
        let this = Rc::clone(this);
        let delay = (SAVE_AFTER_MS + app.text.len() / BYTES_PER_EXTRA_MS) as u32;
        keeper.due.get_or_insert_with(|| {
            Timeout::new(delay, move || {
                let Self { app, journal, due } = &mut *this.borrow_mut();
                *due = None;
                if journal.is_at_own_entry() {
                    journal.save(app);
                }
            })
        });
        drop(keeper);
        kept.into_iter().for_each(|work| app.send(Action::Kept(Some(work.into()))));
    }

    fn navigated(this: &RefCell<Self>) {
        let mut keeper = this.borrow_mut();
        if keeper.journal.is_at_own_entry() {
            return;
        }
        let app = keeper.app.clone();
        let kept = keeper.journal.leave(&app);
        let arrival = Arrival::now();
        keeper.journal.enter();
        drop(keeper);
        app.send(Action::Arrive(arrival));
        kept.into_iter().for_each(|work| app.send(Action::Kept(Some(work.into()))));
    }

    fn hidden(this: &RefCell<Self>) {
        let Self { app, journal, .. } = &mut *this.borrow_mut();
        journal.leave(app);
    }
}

#[function_component]
pub fn Session() -> Html {
    let app = use_app();
    let keeper = use_mut_ref(|| Keeper { app: app.clone(), journal: Journal::default(), due: None });

    use_effect_with((), {
        let (keeper, app) = (keeper.clone(), app.clone());
        move |()| {
            // Yew may pause during the first render, and nothing listened to the address meanwhile.
            let missed = Some(Arrival::now()).filter(|now| now.fragment != *app.share.started_at);
            keeper.borrow_mut().journal.enter();
            missed.into_iter().for_each(|arrival| app.send(Action::Arrive(arrival)));
            let on = |target: &web_sys::EventTarget, name: &'static str, handle: fn(&RefCell<Keeper>)| {
                let keeper = keeper.clone();
                EventListener::new(target, name, move |_| handle(&keeper))
            };
            let listeners = [
                on(&window(), "popstate", Keeper::navigated),
                on(&window(), "hashchange", Keeper::navigated),
                on(&window(), "pagehide", Keeper::hidden),
                // A phone may discard a hidden tab without another word.
                on(&document(), "visibilitychange", Keeper::hidden),
            ];
            welcome(&app);
            || drop(listeners)
        }
    });
    use_effect_with(app.clone(), move |app| Keeper::rendered(&keeper, app.clone()));
    use_effect_with(app.share.view.clone(), embedded::dress);
    use_effect_with(app.share.awaited.clone(), move |awaited| {
        if let Some((options, url)) = awaited.clone().zip(app.share.file.clone()) {
            spawn_local(async move { app.send(Action::Fetched(options, fetch(&url).await)) });
        }
    });
    embedded::use_height_reports();
    Html::default()
}

/// A reader who came for the page itself, and not for a link, is about to type or to go on.
fn welcome(app: &App) {
    if window().location().hash().is_ok_and(|hash| hash.is_empty()) && !embedded::is_framed() {
        app.send(Action::Kept(shelf::drafts().next().map(|(_, work)| work.into())));
        Timeout::new(PRELOAD_AFTER_MS, engine::preload).forget();
    }
}

async fn fetch(url: &str) -> Result<String, String> {
    let failed = |cause: &str| format!("The file “{url}” could not be fetched: {cause}.");
    let offline = |_| failed("the network is down, or the server does not allow it");
    let response = Request::get(url).send().await.map_err(offline)?;
    if !response.ok() {
        return Err(failed(&format!("the server answered {}", response.status())));
    }
    let length = response.headers().get("content-length").and_then(|length| length.parse::<u64>().ok());
    if length.is_some_and(|length| length > MAX_FILE_BYTES as u64) {
        return Err(ShareError::TooLarge.to_string());
    }
    response.text().await.map_err(offline)
}
