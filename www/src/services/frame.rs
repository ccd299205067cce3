//! The page as it behaves inside another page's frame.

use antecedent::share::{RESIZE_SUBJECT, Theme, View};
use gloo::utils::{document, document_element, window};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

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
fn report_height() -> Result<(), JsValue> {
    let height = document_element().get_bounding_client_rect().height().ceil();
    let message = Object::new();
    Reflect::set(&message, &"subject".into(), &RESIZE_SUBJECT.into())?;
    Reflect::set(&message, &"height".into(), &height.into())?;
    // A frame on a hidden slide or tab has no height yet, and must keep the one that it was given.
    window().parent()?.filter(|_| height > 0.0).map_or(Ok(()), |parent| parent.post_message(&message, "*"))
}
