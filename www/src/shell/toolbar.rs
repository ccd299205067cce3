//! The name, and the commands by task: get a text, choose the resolver, visit a lab, hand the work on.

use antecedent::share::Embed;
use antecedent_workspace::{Event, Page};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui;
use crate::views::{examples, export, open, set, share};

#[function_component]
pub fn Toolbar() -> Html {
    let app = use_app();
    let (page, editing) = (app.transient().page, app.saved().view.editing);
    let exercise = app.is_exercise();
    if app.embed() == Some(Embed::Figure) || (app.embed().is_some() && exercise) {
        return html! { <header><h1 class="sr-only">{ "Antecedent" }</h1></header> };
    }
    let full_page = app.embed().is_none();
    let other_page = if page == Page::ScoreLab { Page::Text } else { Page::ScoreLab };
    html! {
        <header class="toolbar">
            <h1 class={if full_page { "brand" } else { "sr-only" }}>{ "Antecedent" }</h1>
            <div class="toolbar-choices">
                if full_page { <examples::ExamplesMenu /> }
                // The gradebook takes dropped files itself.
                if full_page && page != Page::Gradebook { <open::OpenButton /> }
                if page == Page::Text && !exercise && app.embed() != Some(Embed::Steps) {
                    <button class="button quiet" aria-pressed={editing.to_string()}
                        onclick={app.on(move |_| Event::Editing(!editing))}>{ "Edit" }</button>
                }
                if page == Page::Text && !exercise { <ResolverMenu /> }
            </div>
            <div class="toolbar-commands">
                if full_page {
                    <button class="button quiet" aria-pressed={(page == Page::ScoreLab).to_string()}
                        onclick={app.on(move |_| Event::Page(other_page))}>{ "Score lab" }</button>
                    <button class="button quiet" aria-pressed={(page == Page::LearningLab).to_string()}
                        onclick={app.on(move |_| Event::Page(if page == Page::LearningLab { Page::Text } else { Page::LearningLab }))}>{ "Learning lab" }</button>
                    <span class="divider" />
                    <set::SetButton />
                    if page == Page::Text && !exercise {
                        <export::ExportButton />
                        <share::ShareButton />
                    }
                }
            </div>
        </header>
    }
}

#[function_component]
pub fn ResolverMenu() -> Html {
    let app = use_app();
    let node = use_node_ref();
    let current = app.settings().resolver;
    // The `selected` attribute no longer moves a list that the reader has used.
    use_effect_with((node.clone(), current), |(node, current)| {
        if let Some(select) = node.cast::<web_sys::HtmlSelectElement>() {
            select.set_value(current.into());
        }
    });
    let options = app.resolvers().map(|resolver| {
        let name: &str = resolver.into();
        html! { <option value={name} selected={resolver == current}>{ resolver.title() }</option> }
    });
    let onchange =
        app.on(move |event: web_sys::Event| Event::Resolver(ui::value(&event).parse().unwrap_or(current)));
    html! {
        <div class="resolver">
            <label for="resolver">{ "Resolver" }</label>
            <select id="resolver" ref={node} {onchange}>{ for options }</select>
        </div>
    }
}
