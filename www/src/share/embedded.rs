//! The page as it behaves inside another page's frame.

use antecedent::share::{Fragment, Source, Theme, View};
use gloo::utils::{document, document_element, window};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;
use yew::prelude::*;

use crate::state::{Origin, State, use_app};

/// What Canvas listens for. Plain pages can listen for the same.
pub const RESIZE_SUBJECT: &str = "lti.frameResize";

pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| !Object::is(&parent, &window()))
}

/// Sets the attributes of `<html>` that the styles obey.
pub fn dress(view: &View) {
    let theme = (view.theme != Theme::Auto).then(|| view.theme.to_string());
    for (name, value) in [("data-theme", theme), ("data-embed", view.embed.map(|embed| embed.to_string()))] {
        match value {
            Some(value) => document_element().set_attribute(name, &value).ok(),
            None => document_element().remove_attribute(name).ok(),
        };
    }
    document()
        .set_title(&view.title.as_ref().map_or("Antecedent".into(), |title| format!("{title} · Antecedent")));
}

#[hook]
pub fn use_height_reports() {
    use_effect_with((), |()| {
        let report = Closure::<dyn Fn()>::new(|| drop(report_height()));
        let observer =
            is_framed().then(|| ResizeObserver::new(report.as_ref().unchecked_ref()).ok()).flatten();
        observer.iter().for_each(|observer| observer.observe(&document_element()));
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(report);
        }
    });
}

/// The message holds nothing but a height, so any parent may have it.
fn report_height() -> Result<(), JsValue> {
    let height = document_element().get_bounding_client_rect().height().ceil();
    let message = Object::new();
    Reflect::set(&message, &"subject".into(), &RESIZE_SUBJECT.into())?;
    Reflect::set(&message, &"height".into(), &height.into())?;
    // A frame on a hidden slide or tab has no height yet, and must keep the one that it was given.
    window().parent()?.filter(|_| height > 0.0).map_or(Ok(()), |parent| parent.post_message(&message, "*"))
}

/// The foot of an embed.
#[function_component]
pub fn EmbedBar() -> Html {
    let app = use_app();
    html! {
        <footer class="embed-bar">
            <p>{ app.share.view.title.clone() }</p>
            <a href={full_page(&app)} target="_blank" rel="noopener" class="no-print">{ "Open full page" }</a>
        </footer>
    }
}

fn full_page(state: &State) -> String {
    let source = match &state.share.file {
        Some(url) if state.origin != Origin::Typed => Source::File(url.to_string()),
        _ if state.is_stale() => Source::Text(state.text.to_string()),
        _ => return super::link(state),
    };
    let view = View { exercise: state.share.view.exercise, ..View::default() };
    Fragment { source: Some(source), resolver: Some(state.settings.resolver), view }
        .link(&super::page_address())
}
