//! A chapter of the guide, with the contents beside it.

mod score;

use antecedent::share::{Block, Chapter, LiveFigure};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::app::use_app;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Draws a live figure. The shell supplies it, since a figure holds other views.
    pub figure: Callback<LiveFigure, Html>,
}

#[function_component]
pub fn Guide(props: &Props) -> Html {
    let app = use_app();
    let guide = app.guide();
    use_effect_with((guide.place.clone(), guide.chapters.is_some()), |(place, _)| {
        if let Some(place) = place.as_ref().filter(|place| !place.is_revisited) {
            go_to(&place.address);
        }
    });
    // The text that follows the guide is read from its top.
    use_effect_with((), |()| || window().scroll_to_with_x_and_y(0.0, 0.0));
    let Some(chapters) = &guide.chapters else {
        return html! { <p class="empty">{ "The guide is on its way…" }</p> };
    };
    let index = guide.chapter().unwrap_or(0);
    let chapter = &chapters[index];
    let block = |block: &Block| match block {
        // It comes from the project's own Markdown, and holds nothing of the reader's.
        Block::Html(html) => Html::from_html_unchecked(html.clone().into()),
        Block::Figure(figure) => props.figure.emit(figure.clone()),
        Block::Score(key, response) => html! { <score::Score typed={[key.clone(), response.clone()]} /> },
    };
    let turn = |way: &'static str, to: Option<usize>| {
        let chapter = chapters.get(to?)?;
        Some(
            html! { <a href={address(chapter)} class={way.to_lowercase()}><small>{ way }</small>{ &chapter.title }</a> },
        )
    };
    html! {
        <div class="guide">
            if index > 0 { { contents(chapters, index) } }
            <article key={chapter.topic.clone()} class={classes!("chapter", (index == 0).then_some("contents"))}>
                if guide.chapter().is_none() {
                    <p class="notice" role="status">{ "The guide has no chapter of that name. Here are its contents." }</p>
                }
                if index > 0 { <p class="eyebrow">{ &chapter.part }</p> }
                <h2 id={format!("guide={}", chapter.topic)} class="title" tabindex="-1">{ &chapter.title }</h2>
                { for chapter.blocks.iter().map(block) }
                <nav class="turn no-print" aria-label="Previous and next">
                    { turn("Previous", index.checked_sub(1)) }
                    { turn("Next", Some(index + 1)) }
                </nav>
            </article>
        </div>
    }
}

fn address(chapter: &Chapter) -> String {
    format!("#guide={}", chapter.topic)
}

fn contents(chapters: &[Chapter], open: usize) -> Html {
    let entry = |index: usize| {
        let chapter = &chapters[index];
        html! {
            <>
                if chapter.part != chapters[index - 1].part { <p class="eyebrow">{ &chapter.part }</p> }
                <a href={address(chapter)} aria-current={(index == open).then_some("page")}>{ &chapter.title }</a>
            </>
        }
    };
    html! { <nav class="chapters no-print" aria-label="Chapters">{ for (1..chapters.len()).map(entry) }</nav> }
}

/// Each heading has its own address as its id.
fn go_to(address: &str) {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if let Some(heading) = document().get_element_by_id(&format!("guide={address}")) {
        heading.scroll_into_view();
        heading.unchecked_into::<HtmlElement>().focus().ok();
    }
}
