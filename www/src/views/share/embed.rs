//! Makes the snippet of an embed, with a preview that measures its height.

use antecedent::document::{Form, MentionId};
use antecedent::share::{Embed, Fragment, RESIZE_SCRIPT, RESIZE_SUBJECT, Source, Theme, View, iframe};
use gloo::events::EventListener;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{HtmlIFrameElement, MessageEvent};
use yew::prelude::*;

use super::{LONGEST_LINK, Props, SaveButton, choose, file_name};
use crate::app::use_app;
use crate::ui::{self, CopyField, checkbox, radios};

const PARTS: &[(Embed, &str)] =
    &[(Embed::Figure, "Figure only"), (Embed::Steps, "Figure with steps"), (Embed::Editor, "Full editor")];
const THEMES: &[(Theme, &str)] =
    &[(Theme::Light, "Light"), (Theme::Dark, "Dark"), (Theme::Auto, "As the reader's system")];
/// Until the preview has reported its own.
const FIRST_HEIGHT: u32 = 320;

#[function_component]
pub fn EmbedMaker(props: &Props) -> Html {
    let app = use_app();
    let (sharing, page) = (&app.saved().view.sharing, &app.transient().address);
    let (title, file) = (&sharing.title, sharing.address.clone().unwrap_or_else(|| file_name(&app)));
    let height = use_state_eq(|| FIRST_HEIGHT);

    let named = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
    let view = View {
        embed: Some(sharing.embed),
        theme: sharing.theme,
        title: named.clone(),
        ..props.fragment.view.clone()
    };
    let whole = use_memo((props.fragment.clone(), view.clone()), |(fragment, view)| {
        embedded(fragment, view.clone()).link(page)
    });
    let needs_file = whole.len() > LONGEST_LINK;
    let link = match needs_file {
        true => Fragment { view, ..Source::File(file.trim().to_owned()).into() }.link(page),
        false => String::clone(&whole),
    };
    // The embed itself reads the address in this way, so whatever it would refuse is refused here.
    let refusal =
        link.split_once('#').filter(|_| needs_file).and_then(|(_, fragment)| Fragment::parse(fragment).err());
    let mut snippet = iframe(&link, named.as_deref(), *height);
    if sharing.with_script {
        snippet.extend(["\n", RESIZE_SCRIPT]);
    }
    let on_title = choose(&app, |sharing, input: InputEvent| sharing.title = ui::value(&input));
    let on_file = choose(&app, |sharing, input: InputEvent| sharing.address = Some(ui::value(&input)));
    html! {
        <div class="embed-maker">
            <div class="stack">
                { radios("Show", PARTS, sharing.embed, &choose(&app, |sharing, embed| sharing.embed = embed)) }
                { radios("Theme", THEMES, sharing.theme, &choose(&app, |sharing, theme| sharing.theme = theme)) }
                <label class="field">{ "Title" }<input type="text" value={title.clone()} oninput={on_title} /></label>
                { checkbox("Add a script that keeps the height fitting", sharing.with_script,
                    choose(&app, |sharing, on| sharing.with_script = on)) }
            </div>
            <div class="stack">
                if needs_file {
                    <p>{ "This text is too long for a link. Save it, put the file on the site that serves this page, and give its address." }</p>
                    <div><SaveButton fragment={props.fragment.clone()} /></div>
                    <label class="field">
                        { "Address of the file, relative to this page" }
                        <input type="text" value={file} oninput={on_file} />
                    </label>
                }
                <Preview link={String::clone(&whole)} height={height} />
                <p class="hint">{ "Try it out freely. The embed opens at the mention and the step that are selected on the page." }</p>
                if let Some(refusal) = refusal {
                    <p class="notice problem" role="alert">{ format!("The embed could not open this address: {refusal}.") }</p>
                } else {
                    <CopyField label="HTML" button="Copy HTML" text={snippet} />
                }
            </div>
        </div>
    }
}

/// Steps are those of one mention, so an embed with none selected starts at the first linked pronoun.
fn embedded(fragment: &Fragment, view: View) -> Fragment {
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
    fragment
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
                reported(event.unchecked_ref(), &node).into_iter().for_each(|found| height.set(found));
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
    // The link does not hold what the lecturer tries out in the preview, so the height must not follow it either.
    let is_in_use = gloo::utils::document().active_element() == node.cast::<web_sys::Element>();
    field("height")?.as_f64().filter(|_| is_ours && !is_in_use).map(|height| height as u32)
}
