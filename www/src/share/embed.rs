//! Makes the snippet of an embed, with a preview that measures its height.

use antecedent::document::{Form, MentionId};
use antecedent::share::{Embed, Fragment, RESIZE_SCRIPT, Source, Theme, View, iframe};
use gloo::events::EventListener;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{HtmlIFrameElement, MessageEvent};
use yew::prelude::*;

use super::controls::{Choice, CopyField};
use super::embedded::RESIZE_SUBJECT;
use super::link::{LONGEST_LINK, Props, SaveButton, file_name};
use crate::state::use_app;
use crate::ui;

const PARTS: &[(Embed, &str)] =
    &[(Embed::Figure, "Figure only"), (Embed::Steps, "Figure with steps"), (Embed::Editor, "Full editor")];
const THEMES: &[(Theme, &str)] =
    &[(Theme::Light, "Light"), (Theme::Dark, "Dark"), (Theme::Auto, "As the reader's system")];
/// Until the preview has reported its own.
const FIRST_HEIGHT: u32 = 320;
/// A long text scrolls inside its frame.
const TALLEST: u32 = 1600;

#[function_component]
pub fn EmbedMaker(props: &Props) -> Html {
    let app = use_app();
    let (embed, theme) = (use_state(|| Embed::Figure), use_state(|| Theme::Light));
    let (title, file) = (use_state(String::new), use_state(|| file_name(&app)));
    let (height, with_script) = (use_state_eq(|| FIRST_HEIGHT), use_state(|| false));

    let named = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
    let view =
        View { embed: Some(*embed), theme: *theme, title: named.clone(), ..props.fragment.view.clone() };
    let whole =
        use_memo((props.fragment.clone(), view.clone()), |(fragment, view)| embedded(fragment, view.clone()));
    let needs_file = whole.len() > LONGEST_LINK;
    let link = match needs_file {
        true => Fragment { view, ..Source::File(file.trim().to_owned()).into() }.link(&super::page_address()),
        false => String::clone(&whole),
    };
    let mut snippet = iframe(&link, named.as_deref(), *height);
    if *with_script {
        snippet.extend(["\n", RESIZE_SCRIPT]);
    }
    let typed = |text: UseStateHandle<String>| move |event: InputEvent| text.set(ui::value(&event));
    html! {
        <div class="embed-maker">
            <div class="stack">
                <Choice<Embed> legend="Show" options={PARTS} chosen={embed} />
                <Choice<Theme> legend="Theme" options={THEMES} chosen={theme} />
                <label class="field">{ "Title" }<input type="text" value={title.to_string()} oninput={typed(title)} /></label>
                <label class="check">
                    <input type="checkbox" checked={*with_script} onchange={move |event: Event| with_script.set(ui::checked(&event))} />
                    { "Add a script that keeps the height fitting" }
                </label>
            </div>
            <div class="stack">
                if needs_file {
                    <p>{ "This text is too long for a link. Save it, put the file on the site that serves this page, and give its address." }</p>
                    <div><SaveButton fragment={props.fragment.clone()} /></div>
                    <label class="field">
                        { "Address of the file, relative to this page" }
                        <input type="text" value={file.to_string()} oninput={typed(file)} />
                    </label>
                }
                <Preview link={String::clone(&whole)} height={height} />
                <CopyField label="HTML" button="Copy HTML" text={snippet} />
            </div>
        </div>
    }
}

/// Steps are those of one mention, so an embed with none selected starts at the first linked pronoun.
fn embedded(fragment: &Fragment, view: View) -> String {
    let mut fragment = Fragment { view, ..fragment.clone() };
    if let Some(Source::Analysed(snapshot)) = &mut fragment.source
        && fragment.view.embed == Some(Embed::Steps)
        && snapshot.exercise.is_none()
    {
        let mut mentions = snapshot.document.mentions.iter().zip(&snapshot.links);
        let first = mentions
            .position(|(mention, link)| mention.features.form == Form::Pronoun && link.antecedent.is_some());
        snapshot.selected = snapshot.selected.or(first.map(MentionId));
    }
    fragment.link(&super::page_address())
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    link: AttrValue,
    height: UseStateHandle<u32>,
}

#[function_component]
fn Preview(props: &PreviewProps) -> Html {
    let (node, first) = (use_node_ref(), use_state(|| props.link.clone()));
    let shown = use_mut_ref(|| props.link.clone());
    // Changing `src` would add to the history, and leave the Back button walking through previews.
    use_effect_with((node.clone(), props.link.clone()), {
        move |(node, link)| {
            if shown.replace(link.clone()) != *link {
                frame_of(node).map(|frame| frame.location().replace(link));
            }
        }
    });
    use_effect_with(node.clone(), {
        let height = props.height.setter();
        move |node| {
            let node = node.clone();
            let listener = EventListener::new(&gloo::utils::window(), "message", move |event| {
                reported(event.unchecked_ref(), &node)
                    .into_iter()
                    .for_each(|found| height.set(found.min(TALLEST)));
            });
            || drop(listener)
        }
    });
    html! {
        <div class="embed-preview">
            <iframe ref={node} src={AttrValue::clone(&first)} title="Preview" height={props.height.to_string()} />
        </div>
    }
}

fn frame_of(node: &NodeRef) -> Option<web_sys::Window> {
    node.cast::<HtmlIFrameElement>()?.content_window()
}

fn reported(event: &MessageEvent, node: &NodeRef) -> Option<u32> {
    let field = |name: &str| Reflect::get(&event.data(), &name.into()).ok();
    let is_ours =
        Object::is(&event.source()?.into(), &frame_of(node)?.into()) && field("subject")? == RESIZE_SUBJECT;
    field("height")?.as_f64().filter(|_| is_ours).map(|height| height as u32)
}
