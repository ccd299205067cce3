//! Asks the service worker what it has kept for use without a network.

use antecedent_workspace::{Event, Offline};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::engine;

#[wasm_bindgen(module = "/offline/status.js")]
extern "C" {
    #[wasm_bindgen(js_name = watch)]
    fn watch_worker(report: &JsValue);
    fn settled() -> Promise;
}

fn event(has_model: bool) -> Event {
    Event::Offline(if has_model { Offline::Ready } else { Offline::WithoutModel })
}

pub fn watch(dispatch: Callback<Event>) {
    watch_worker(
        &Closure::<dyn Fn(bool)>::new(move |has_model| dispatch.emit(event(has_model))).into_js_value(),
    );
}

/// The service worker keeps whatever the engine fetches.
pub fn keep(dispatch: Callback<Event>) {
    spawn_local(async move {
        let is_kept =
            engine::warm().await && JsFuture::from(settled()).await.is_ok_and(|kept| kept.is_truthy());
        dispatch.emit(if is_kept { event(true) } else { Event::Offline(Offline::Failed) });
    });
}
