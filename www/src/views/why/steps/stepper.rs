//! The buttons and keys that move through the steps, the stage, and the step in words.

use antecedent::resolve::{Stage, explain};
use antecedent_workspace::Event;
use gloo::events::{EventListener, EventListenerOptions};
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Replay;
use crate::app::use_app;
use crate::ui::{count, icon};

/// These use the arrow keys themselves.
const OWN_ARROWS: &str = "input, textarea, select, dialog, [role=tablist], .scroll-x, [contenteditable]";

#[derive(Clone, Copy)]
enum Move {
    First,
    Back,
    Forward,
    Result,
}

/// Where the reader is among the steps. `None` is the finished picture.
#[derive(Clone, Copy, Default)]
struct Place {
    step: Option<usize>,
    total: usize,
}

impl Place {
    fn after(self, way: Move) -> Option<usize> {
        match way {
            Move::First => Some(0),
            Move::Back => Some(self.step.unwrap_or(self.total).saturating_sub(1)),
            Move::Forward => Some(self.step.map_or(0, |step| (step + 1).min(self.total.saturating_sub(1)))),
            Move::Result => None,
        }
    }
}

#[function_component]
pub fn Stepper() -> Html {
    let app = use_app();
    let replay = Replay::of(&app);
    let place = replay.as_ref().map_or_else(Place::default, |replay| Place {
        step: replay.current.map(|_| replay.shown.len() - 1),
        total: replay.steps.len(),
    });
    // Keys can come faster than renders, so each move starts from the one before.
    let latest = use_mut_ref(Place::default);
    *latest.borrow_mut() = place;
    let go = use_callback(app.dispatcher(), move |way: Move, dispatch| {
        let step = latest.borrow().after(way);
        latest.borrow_mut().step = step;
        dispatch.emit(Event::Step(step));
    });
    let node = use_node_ref();
    use_effect_with((go.clone(), node.clone()), |(go, node)| {
        let (go, node, options) = (go.clone(), node.clone(), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
                if let Some(way) = arrow(event, &node) {
                    event.prevent_default();
                    go.emit(way);
                }
            });
        move || drop(listener)
    });
    use_effect_with((node.clone(), place.step), |(node, step)| {
        step.and(node.cast::<Element>()).and_then(|stepper| follow(&stepper));
    });

    let Some(replay) = replay else { return Html::default() };
    // A disabled button would drop the focus at either end.
    let button = |label: &'static str, path: &'static str, way: Move| {
        html! {
            <button class="button icon" aria-label={label} title={label}
                aria-disabled={(place.after(way) == place.step).to_string()} onclick={go.reform(move |_| way)}>
                { icon(path) }
            </button>
        }
    };
    let stage = replay.current.map(|step| step.stage);
    let stages = Stage::VARIANTS.iter().map(|&each| {
        let first = replay.steps.iter().position(|step| step.stage == each);
        html! {
            <li class={classes!((stage > Some(each)).then_some("done"))}
                aria-current={(stage == Some(each)).then_some("step")}>
                <button class="plain" disabled={first.is_none()} onclick={app.on(move |_| Event::Step(first))}>
                    <span>{ each.to_string() }</span>
                </button>
            </li>
        }
    });
    html! {
        <section ref={node} class={classes!("stepper", place.step.map(|_| "stepping"))} aria-label="Steps">
            <div class="stepper-bar no-print">
                { button("First step", "M4 3v10M12 3 7 8l5 5", Move::First) }
                { button("Previous step", "M10.5 3 5.5 8l5 5", Move::Back) }
                { button("Next step", "m5.5 3 5 5-5 5", Move::Forward) }
                { button("Show the result", "M12 3v10M4 3l5 5-5 5", Move::Result) }
                <span class="stepper-place">
                    { place.step.map_or_else(
                        || format!("Replay in {}", count(place.total, "step")),
                        |step| format!("{} of {}", step + 1, place.total),
                    ) }
                </span>
            </div>
            if place.step.is_some() {
                <ol class="stepper-stages" aria-label="Stages">{ for stages }</ol>
            }
            <p class="stepper-sentence" aria-live="polite" aria-atomic="true">
                { replay.current.map(|step| explain(replay.document(), &replay.app.analysis().resolution, step)) }
            </p>
        </section>
    }
}

/// Scrolls the panel, and never the page, until the part of the picture that the step is about is clear of the stepper.
fn follow(stepper: &Element) -> Option<()> {
    const ROOM: f64 = 36.0;
    let panel = stepper.closest(".panel-body").ok()??;
    let part = panel.query_selector(".current").ok()??.get_bounding_client_rect();
    let (whole, bar) = (panel.get_bounding_client_rect(), stepper.get_bounding_client_rect());
    let is_at_foot = bar.bottom() > whole.bottom() - ROOM;
    let (top, bottom) = if is_at_foot { (whole.top(), bar.top()) } else { (bar.bottom(), whole.bottom()) };
    let shift = (part.bottom() + ROOM - bottom).max(0.0).min(part.top() - top - ROOM / 2.0);
    panel.scroll_by_with_x_and_y(0.0, shift);
    Some(())
}

/// The move for an arrow key, unless it is meant for something else.
fn arrow(event: &web_sys::Event, stepper: &NodeRef) -> Option<Move> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let way = match event.key().as_str() {
        "ArrowLeft" => Move::Back,
        "ArrowRight" => Move::Forward,
        _ => return None,
    };
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let around = |element: &Option<Element>, selector| element.as_ref()?.closest(selector).ok()?;
    // The guide has several figures, and the keys are for the one that has the focus.
    let is_taken =
        around(&target, OWN_ARROWS).is_some() || around(&target, ".live") != around(&stepper.cast(), ".live");
    let is_modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    (!is_taken && !is_modified && !event.default_prevented()).then_some(way)
}
