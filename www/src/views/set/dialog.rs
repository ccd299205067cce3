//! The Set dialog, in which a lecturer puts texts together.

use antecedent::share::Placing;
use antecedent_workspace::gallery::EXAMPLES;
use antecedent_workspace::sets::Event;
use antecedent_workspace::{Page, Text};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{self, DialogButton, button, checkbox, close_dialog};

const PREVIEW_CHARACTERS: usize = 70;

#[function_component]
pub fn SetButton() -> Html {
    html! { <DialogButton label="Set" class="quiet" dialog_class="set"><SetEditor /></DialogButton> }
}

#[function_component]
fn SetEditor() -> Html {
    let app = use_app();
    let set = &app.saved().set;
    let page =
        |label: &str, page: Page| button(label, true, closing(&app, antecedent_workspace::Event::Page(page)));
    if app.is_homework() {
        return html! {
            <div class="stack">
                <p>{ "This is a student’s copy. To change the set, open its link without mode=exercise." }</p>
                <div class="cluster">{ page("Gradebook", Page::Gradebook) }{ page("Worksheet", Page::Worksheet) }</div>
            </div>
        };
    }
    let add_example = app.on(|change: web_sys::Event| {
        let id = ui::value(&change);
        change.target_unchecked_into::<HtmlSelectElement>().set_value("");
        Event::AddExample(id)
    });
    html! {
        <div class="stack">
            <p class="hint">{ "A set holds the texts of a lecture or a homework. Share gives one link or file for all of them." }</p>
            <label class="field">
                { "Title" }
                <input type="text" value={set.title.clone()} oninput={app.on(|input: InputEvent| Event::Title(ui::value(&input)))} />
            </label>
            <label class="field">
                { "Instructions" }
                <textarea rows="2" value={set.instructions.clone()}
                    oninput={app.on(|input: InputEvent| Event::Instructions(ui::value(&input)))} />
            </label>
            <ol class="set-texts">{ for set.members().enumerate().map(|(place, text)| row(&app, place, text)) }</ol>
            <div class="cluster">
                { button("Add a new text", true, closing(&app, Event::AddBlank.into())) }
                { button("Add a copy of this text", true, app.on(|_| Event::AddCopy)) }
                <select aria-label="Add an example" onchange={add_example}>
                    <option value="" selected=true>{ "Add an example…" }</option>
                    { for EXAMPLES.iter().map(|example| html! { <option value={example.id.clone()}>{ &example.title }</option> }) }
                </select>
            </div>
            <div class="cluster teach-part">
                { page("Gradebook", Page::Gradebook) }{ page("Worksheet", Page::Worksheet) }{ page("Answer key", Page::AnswerKey) }
            </div>
        </div>
    }
}

fn closing(app: &App, event: antecedent_workspace::Event) -> Callback<MouseEvent> {
    app.on(move |click: MouseEvent| {
        close_dialog(&click);
        event.clone()
    })
}

fn row(app: &App, place: usize, text: &Text) -> Html {
    let (id, Placing { caption, is_beside, flow }) = (text.id, text.placing.clone());
    let next = app.saved().set.members().nth(place + 1).map(|next| next.id);
    let on_caption = app.on(move |input: InputEvent| {
        Event::Place(id, Placing { caption: ui::value(&input), is_beside, flow })
    });
    let on_beside =
        app.on(move |is_beside| Event::Place(id, Placing { caption: caption.clone(), is_beside, flow }));
    let preview = if text.source.trim().is_empty() {
        "An empty text".to_owned()
    } else {
        ui::shorten(&text.source, PREVIEW_CHARACTERS)
    };
    html! {
        <li aria-current={(id == app.saved().current).then_some("true")}>
            <button class="plain serif" onclick={closing(app, Event::Turn(id).into())}>{ preview }</button>
            <div class="cluster" role="group" aria-label={format!("Text {}", place + 1)}>
                <input type="text" aria-label="Caption" placeholder="Caption" value={text.placing.caption.clone()} oninput={on_caption} />
                { button("Up", place > 0, app.on(move |_| Event::MoveUp(id))) }
                { button("Down", next.is_some(), app.on(move |_| Event::MoveUp(next.unwrap_or(id)))) }
                { button("Remove", place > 0 || next.is_some(), app.on(move |_| Event::Remove(id))) }
                if place > 0 { { checkbox("Beside the one before", is_beside, on_beside) } }
            </div>
        </li>
    }
}
