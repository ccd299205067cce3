//! The pointer and the keyboard in the text.

use std::rc::Rc;

use antecedent::document::MentionId;
use antecedent_workspace::Pick;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{Scene, number_in, select_all};

const PICKABLE: &str = ".words [tabindex]";
const CLICKABLE: &str = ".words [tabindex], [data-picks], [data-derives]";

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

/// The words of a mention, its line and its name among the centres all pick it.
fn pick(scene: &Scene, element: &Element) {
    let token = number_in(element, "data-token").map(Pick::Token);
    let mention =
        number_in(element, "data-id").or_else(|| number_in(element, "data-picks")).map(Pick::Mention);
    let pick = token.or(mention).or_else(|| number_in(element, "data-derives").map(Pick::Transition));
    if let Some((pick, on_pick)) = pick.zip(scene.props.on_pick.as_ref()) {
        on_pick.emit(pick);
    }
}

pub fn on_click(scene: &Rc<Scene>) -> impl Fn(MouseEvent) + use<> {
    let scene = Rc::clone(scene);
    move |event| {
        if let Some(element) = event.target_dyn_into().and_then(|target| closest(&target, CLICKABLE)) {
            pick(&scene, &element);
        }
    }
}

pub fn on_key(scene: &Rc<Scene>) -> impl Fn(KeyboardEvent) + use<> {
    let scene = Rc::clone(scene);
    move |event| {
        let Some(element) = event.target_dyn_into().and_then(|target| closest(&target, PICKABLE)) else {
            return;
        };
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let tokens = scene.props.marks.pick_tokens;
        match event.key().as_str() {
            "Enter" | " " => pick(&scene, &element),
            "ArrowDown" => move_focus(&element, 1),
            "ArrowUp" => move_focus(&element, -1),
            "ArrowRight" if tokens => move_focus(&element, 1),
            "ArrowLeft" if tokens => move_focus(&element, -1),
            _ => return,
        }
        event.prevent_default();
    }
}

fn move_focus(from: &Element, by: isize) {
    let Some(root) = closest(from, ".figure") else { return };
    let all: Vec<Element> = select_all(&root, PICKABLE).collect();
    let place = all.iter().position(|element| element == from).and_then(|place| place.checked_add_signed(by));
    if let Some(next) = place.and_then(|place| all.get(place)) {
        next.unchecked_ref::<HtmlElement>().focus().ok();
    }
}

/// The mention that an element is, or that it points at from outside the figure.
pub fn indicated(scene: &Scene, root: &Element, element: &Element) -> Option<MentionId> {
    if let Some(pointer) = closest(element, "[data-points-at]").filter(|_| scene.is_interactive()) {
        return number_in(&pointer, "data-points-at");
    }
    number_in(&closest(element, ".mention").filter(|mention| root.contains(Some(mention)))?, "data-id")
}

/// Lights up a mention and the rest of its chain.
pub fn light(scene: &Scene, root: &Element, mention: Option<MentionId>) {
    for element in select_all(root, "[data-lit]") {
        element.remove_attribute("data-lit").ok();
    }
    let Some(mention) = mention else { return };
    let chain = scene.chain(mention).map(|chain| (format!("[data-of='{chain}']"), "chain"));
    for (selector, how) in chain.into_iter().chain([(format!("[data-id='{mention}']"), "self")]) {
        for element in select_all(root, &selector) {
            element.set_attribute("data-lit", how).ok();
        }
    }
}
