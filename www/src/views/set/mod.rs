//! A set of texts: the bar above the text, and the texts that stand beside it.

mod dialog;

use antecedent_workspace::Text;
use antecedent_workspace::sets::Event;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::figure::Figure;
use crate::ui::pager;

pub use dialog::SetButton;

#[function_component]
pub fn SetBar() -> Html {
    let app = use_app();
    let (set, caption) = (&app.saved().set, &app.text().placing.caption);
    if !set.is_more_than_a_text() && caption.is_empty() {
        return Html::default();
    }
    let (place, ids): (_, Vec<_>) = (app.place_in_set(), set.members().map(|text| text.id).collect());
    let label = format!("Text {} of {}", place + 1, ids.len());
    html! {
        <section class="set-bar" aria-label="Set">
            if !set.title.is_empty() { <h2>{ &set.title }</h2> }
            if ids.len() > 1 { { pager("text", label, place, ids.len(), &app.on(move |place: usize| Event::Turn(ids[place]))) } }
            if !set.instructions.is_empty() { <p class="set-instructions">{ &set.instructions }</p> }
            if !caption.is_empty() { <p class="set-caption">{ caption }</p> }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct SideBySideProps {
    /// The current text.
    pub children: Html,
}

/// The current text among the other halves of its minimal pair. An exercise shows no chains, so it stands alone.
#[function_component]
pub fn SideBySide(props: &SideBySideProps) -> Html {
    let app = use_app();
    let is_shown = |text: &&Text| text.id == app.saved().current || !app.is_homework();
    let texts: Vec<&Text> = app.side_by_side().into_iter().filter(is_shown).collect();
    let text = |text: &&Text| match text.id == app.saved().current {
        true => html! { <div key="current" class="pair-text">{ props.children.clone() }</div> },
        false => other(&app, text),
    };
    html! { <div class={classes!("pair", (texts.len() > 1).then_some("several"))}>{ for texts.iter().map(text) }</div> }
}

fn other(app: &App, text: &Text) -> Html {
    let id = text.id;
    let number = app.saved().set.members().position(|other| other.id == id).unwrap_or(0) + 1;
    html! {
        <div key={number} class="sheet other">
            <p class="pair-head">
                <span>{ &text.placing.caption }</span>
                <button class="button small no-print" onclick={app.on(move |_| Event::Turn(id))}>{ format!("Work on text {number}") }</button>
            </p>
            <Figure analysis={app.analysis_of(text).clone()} label={format!("Text {number}")} switches={app.switches()} />
        </div>
    }
}
