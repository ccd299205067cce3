//! The page as it behaves inside another page's frame, or on the full screen.

use antecedent::share::{RESIZE_SUBJECT, Theme, View};
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;
use yew::Callback;

/// A longer text scrolls inside its frame, so that the controls are never far from it.
const TALLEST: f64 = 1000.0;

pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| !Object::is(&parent, &window()))
}

/// Sets the title, and the attributes of `<html>` that the styles obey.
pub fn apply_look(look: &View) {
    let theme = (look.theme != Theme::Auto).then(|| look.theme.to_string());
    let root = document_element();
    for (name, value) in [("data-theme", theme), ("data-embed", look.embed.map(|embed| embed.to_string()))] {
        match value {
            value if value == root.get_attribute(name) => {}
            Some(value) => drop(root.set_attribute(name, &value)),
            None => drop(root.remove_attribute(name)),
        }
    }
    let title = look.title.as_ref().map_or("Antecedent".into(), |title| format!("{title} · Antecedent"));
    if document().title() != title {
        document().set_title(&title);
    }
}

/// Tells the page that holds this one how tall it is.
pub struct HeightReports {
    observer: ResizeObserver,
    _report: Closure<dyn Fn()>,
}

impl HeightReports {
    pub fn start() -> Option<Self> {
        let report = is_framed().then(|| Closure::<dyn Fn()>::new(|| drop(report_height())))?;
        let observer = ResizeObserver::new(report.as_ref().unchecked_ref()).ok()?;
        observer.observe(&document_element());
        Some(Self { observer, _report: report })
    }
}

impl Drop for HeightReports {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The message holds nothing but a height, so any parent may have it.
pub fn report_height() -> Result<(), JsValue> {
    // Present fills whatever frame it has.
    if document().query_selector(".stage")?.is_some() {
        return Ok(());
    }
    let height = natural_height()?.min(TALLEST);
    let message = Object::new();
    Reflect::set(&message, &"subject".into(), &RESIZE_SUBJECT.into())?;
    Reflect::set(&message, &"height".into(), &height.into())?;
    // A frame on a hidden slide or tab has no height yet, and must keep the one that it was given.
    window().parent()?.filter(|_| height > 0.0).map_or(Ok(()), |parent| parent.post_message(&message, "*"))
}

/// An embed shrinks to its frame, so it is let out for a moment. That loses the place of what scrolls in it.
fn natural_height() -> Result<f64, JsValue> {
    let root = document_element();
    let scrollers = [root.query_selector(".reading")?, root.query_selector(".panel-body")?];
    let places = scrollers.map(|scroller| scroller.map(|scroller| (scroller.scroll_top(), scroller)));
    root.set_attribute("data-measuring", "")?;
    let height = root.get_bounding_client_rect().height().ceil();
    root.remove_attribute("data-measuring")?;
    for (top, scroller) in
        places.into_iter().flatten().filter(|(top, scroller)| *top != scroller.scroll_top())
    {
        scroller.set_scroll_top(top);
    }
    Ok(height)
}

/// A browser that refuses, as an iPhone does, leaves Present filling the window.
pub fn set_full_screen(is_on: bool) {
    match document().fullscreen_element() {
        None if is_on && document().fullscreen_enabled() => drop(document_element().request_fullscreen()),
        Some(_) if !is_on => document().exit_fullscreen(),
        _ => {}
    }
}

/// The browser keeps the Escape key that ends a full screen to itself, so this tells of it.
pub fn on_leaving_full_screen(left: Callback<()>) -> EventListener {
    EventListener::new(&document(), "fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            left.emit(());
        }
    })
}
