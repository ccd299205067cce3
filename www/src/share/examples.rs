//! The gallery, the reader's own texts, and the note under an example.

use antecedent::share::Example;
use itertools::Itertools;
use yew::prelude::*;

use super::Action;
use super::controls::{DialogButton, close_dialog};
use super::gallery::EXAMPLES;
use super::shelf::{self, Shelf};
use crate::state::{self, App, Origin, Shared, use_app};
use crate::teach;

#[function_component]
pub fn ExamplesMenu() -> Html {
    html! { <DialogButton label="Examples" class="" dialog_class="wide"><Drafts /><Gallery /></DialogButton> }
}

#[function_component]
fn Gallery() -> Html {
    let app = use_app();
    let item = |example: &'static Example| {
        let is_open = current(&app).is_some_and(|open| open.id == example.id);
        let onclick = opening(&app, move || Action::OpenExample(example));
        html! {
            <li><button class="plain" aria-current={is_open.then_some("true")} {onclick}>{ &example.title }</button></li>
        }
    };
    let group = |examples: &'static [Example]| {
        html! { <section><h3>{ &examples[0].group }</h3><ul>{ for examples.iter().map(&item) }</ul></section> }
    };
    html! { <div class="gallery">{ for EXAMPLES.chunk_by(|a, b| a.group == b.group).map(group) }</div> }
}

fn opening(app: &App, action: impl Fn() -> Action + 'static) -> Callback<MouseEvent> {
    app.on(move |event: MouseEvent| {
        close_dialog(&event);
        action()
    })
}

#[function_component]
fn Drafts() -> Html {
    let app = use_app();
    let drafts = use_state(|| shelf::drafts().map(|(entry, work)| (entry, Shared::from(work))).collect_vec());
    if drafts.is_empty() {
        return Html::default();
    }
    let item = |(entry, work): (String, Shared<super::Work>)| {
        let chosen = work.clone();
        let open = opening(&app, move || Action::OpenDraft(chosen.clone()));
        let (app, drafts) = (app.clone(), drafts.clone());
        let forget = move |_| {
            Shelf::Drafts.remove(&entry);
            drafts.set(drafts.iter().filter(|(other, _)| *other != entry).cloned().collect());
            app.send(Action::Kept(None));
        };
        html! {
            <li>
                <button class="plain serif" onclick={open}>{ &work.preview }</button>
                <button class="button quiet small" aria-label={format!("Forget “{}”", work.preview)} onclick={forget}>
                    { "Forget" }
                </button>
            </li>
        }
    };
    html! {
        <section class="drafts">
            <h3>{ "Your texts, kept in this browser" }</h3>
            <ul>{ for drafts.iter().cloned().map(item) }</ul>
        </section>
    }
}

fn current(app: &App) -> Option<&'static Example> {
    app.share.example.filter(|_| app.origin == Origin::Example)
}

/// Under the text: what to notice in an example, and the way back to the reader's own text.
#[function_component]
pub fn ExampleNote() -> Html {
    let app = use_app();
    let kept = app.share.kept.clone().filter(|_| app.origin != Origin::Typed);
    html! {
        <>
            { current(&app).map(|example| note(&app, example)) }
            if let Some(work) = kept {
                <p class="kept no-print">
                    <span>{ "Your text is kept: " }<q>{ &work.preview }</q></span>
                    <button class="button small" onclick={app.on(move |_| Action::OpenDraft(work.clone()))}>
                        { "Back to your text" }
                    </button>
                </p>
            }
        </>
    }
}

fn note(app: &App, example: &Example) -> Html {
    let button = |&resolver: &antecedent::Resolver| {
        html! {
            <button class="button small" aria-pressed={(app.settings.resolver == resolver).to_string()}
                onclick={app.on(move |_| state::Action::Resolver(resolver))}>{ resolver.title() }</button>
        }
    };
    html! {
        <div class="example-note">
            <p><b>{ &example.title }{ ". " }</b>{ &example.note }</p>
            if !teach::is_exercise(app) {
                <p class="cluster no-print"><span class="hint">{ "Try" }</span>{ for example.resolvers.iter().map(button) }</p>
            }
        </div>
    }
}
