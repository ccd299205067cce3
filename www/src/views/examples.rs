//! The gallery, the reader's own texts, and the note under an example.

use antecedent::share::Example;
use antecedent_workspace::Event;
use antecedent_workspace::gallery::{EXAMPLES, LECTURES};
use antecedent_workspace::memory::KeptText;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{DialogButton, close_dialog, toggle};

#[function_component]
pub fn ExamplesMenu() -> Html {
    html! {
        <DialogButton label="Examples" class="" dialog_class="wide">
            <div id="examples" tabindex="-1"><KeptTexts /><Gallery /></div>
        </DialogButton>
    }
}

#[function_component]
fn Gallery() -> Html {
    let app = use_app();
    let item = |example: &'static Example| {
        let is_open = app.example().is_some_and(|open| open.id == example.id);
        let onclick = opening(&app, Event::OpenExample(example.id.clone()));
        html! {
            <li><button class="plain" aria-current={is_open.then_some("true")} {onclick}>{ &example.title }</button></li>
        }
    };
    let group = |examples: &'static [Example]| {
        html! { <section><h3>{ &examples[0].group }</h3><ul>{ for examples.iter().map(&item) }</ul></section> }
    };
    let lectures = LECTURES.iter().map(|lecture| {
        html! { <li><button class="plain" onclick={opening(&app, Event::OpenExample(lecture.id.to_owned()))}>{ lecture.title }</button></li> }
    });
    html! {
        <div class="gallery">
            { for EXAMPLES.chunk_by(|a, b| a.group == b.group).map(group) }
            <section><h3>{ "Sets for a lecture" }</h3><ul>{ for lectures }</ul></section>
        </div>
    }
}

fn opening(app: &App, event: Event) -> Callback<MouseEvent> {
    app.on(move |click: MouseEvent| {
        close_dialog(&click);
        event.clone()
    })
}

#[function_component]
fn KeptTexts() -> Html {
    let app = use_app();
    use_effect_with(app.dispatcher(), |dispatch| dispatch.emit(Event::ListKept));
    let kept = &app.transient().kept;
    if kept.is_empty() {
        return Html::default();
    }
    let item = |text: &KeptText| {
        let id = text.id.clone();
        html! {
            <li key={text.id.0.clone()}>
                <button class="plain serif" onclick={opening(&app, Event::OpenKept(id.clone()))}>{ &text.preview }</button>
                if !text.work.is_empty() { <span class="hint">{ &text.work }</span> }
                <button class="button quiet small" aria-label={format!("Forget “{}”", text.preview)}
                    onclick={app.on(move |_| Event::Forget(id.clone()))}>{ "Forget" }</button>
            </li>
        }
    };
    html! {
        <section class="drafts">
            <h3>{ "Your texts, kept in this browser" }</h3>
            <ul>{ for kept.iter().map(item) }</ul>
        </section>
    }
}

/// Under the text: what to notice in an example, and the way back to the reader's own text.
#[function_component]
pub fn ExampleNote() -> Html {
    let app = use_app();
    let left = app.transient().left.clone().filter(|_| !app.saved().is_own_work());
    html! {
        <>
            { app.example().map(|example| note(&app, example)) }
            if let Some(text) = left {
                <p class="kept no-print">
                    <span>{ "Your text is kept: " }<q>{ &text.preview }</q></span>
                    <button class="button small" onclick={app.on(move |_| Event::OpenKept(text.id.clone()))}>
                        { "Back to your text" }
                    </button>
                </p>
            }
        </>
    }
}

fn note(app: &App, example: &Example) -> Html {
    let button = |&resolver: &antecedent::Resolver| {
        toggle(
            resolver.title(),
            app.settings().resolver == resolver,
            app.on(move |_| Event::Resolver(resolver)),
        )
    };
    html! {
        <div class="example-note">
            <p><b>{ &example.title }{ ". " }</b>{ &example.note }</p>
            if !app.is_exercise() {
                <p class="cluster no-print"><span class="hint">{ "Try" }</span>{ for example.resolvers.iter().map(button) }</p>
            }
        </div>
    }
}
