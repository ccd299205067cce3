//! The Share dialog: a link, a file or an embed, of the analysis or of an exercise on it.

use antecedent::share::{FILE_SUFFIX, Fragment, SAFE_LINK_LENGTH, Snapshot, Source, View};
use antecedent::teach::Exercise;
use yew::prelude::*;

use super::controls::{CopyField, DialogButton};
use super::embed::EmbedMaker;
use crate::state::{self, Notice, Shared, use_app};
use crate::teach;
use crate::ui;

/// Beyond this, address bars and course pages give up, and only a file is offered.
pub const LONGEST_LINK: usize = 32_000;

#[function_component]
pub fn ShareButton() -> Html {
    let disabled = use_app().text.trim().is_empty();
    html! { <DialogButton label="Share" class="primary" dialog_class="share" {disabled}><Sharing /></DialogButton> }
}

#[function_component]
fn Sharing() -> Html {
    let app = use_app();
    let (as_embed, as_exercise) = (use_state(|| false), use_state(|| false));
    let tasks = use_state(Exercise::default);
    let exercise = as_exercise.then(|| Exercise::clone(&tasks));
    let fragment =
        use_memo((app.clone(), exercise), |(app, exercise)| Shared::from(offered(app, exercise.clone())));
    let fragment = Shared::clone(&fragment);
    let tab = |label: &'static str, is_embed: bool| {
        let as_embed = as_embed.clone();
        html! {
            <button aria-pressed={(*as_embed == is_embed).to_string()} onclick={move |_| as_embed.set(is_embed)}>
                { label }
            </button>
        }
    };
    let onchange = {
        let as_exercise = as_exercise.clone();
        move |event: Event| as_exercise.set(ui::checked(&event))
    };
    html! {
        <div class="stack">
            <div class="tabs">{ tab("Link", false) }{ tab("Embed", true) }</div>
            if app.is_stale() {
                <p class="notice">{ "The text is not analysed yet. Until it is, you share the text alone, which needs the model." }</p>
            } else {
                <label class="check"><input type="checkbox" checked={*as_exercise} {onchange} />{ "As an exercise" }</label>
                if *as_exercise {
                    <teach::ExerciseChooser chosen={Exercise::clone(&tasks)} on_change={move |chosen| tasks.set(chosen)} />
                }
            }
            if *as_embed { <EmbedMaker {fragment} /> } else { <LinkMaker {fragment} /> }
        </div>
    }
}

fn offered(state: &state::State, exercise: Option<Exercise>) -> Fragment {
    if state.is_stale() {
        let source = Some(Source::Text(state.text.to_string()));
        return Fragment { source, resolver: Some(state.settings.resolver), view: View::default() };
    }
    let snapshot = super::snapshot(state);
    super::fragment_of(match exercise {
        Some(_) => Snapshot { exercise, selected: None, step: None, ..snapshot },
        None => snapshot,
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fragment: Shared<Fragment>,
}

#[function_component]
fn LinkMaker(props: &Props) -> Html {
    let link =
        use_memo(props.fragment.clone(), |fragment| AttrValue::from(fragment.link(&super::page_address())));
    let save = html! { <SaveButton fragment={props.fragment.clone()} /> };
    let file_advice = "Save a file instead. It opens with the Open button, or from your site with #src=.";
    if link.len() > LONGEST_LINK {
        return html! { <><p>{ "This text is too long for a link. " }{ file_advice }</p><div>{ save }</div></> };
    }
    html! {
        <>
            <CopyField label="Link" button="Copy link" text={AttrValue::clone(&link)}>{ save }</CopyField>
            if link.len() > SAFE_LINK_LENGTH {
                <p class="notice">{ format!("Mail and chat may cut a link of {} characters. {file_advice}", link.len()) }</p>
            } else {
                <p class="hint">{ format!("{} characters. All is in the link itself: no server keeps your text.", link.len()) }</p>
            }
        </>
    }
}

#[function_component]
pub fn SaveButton(props: &Props) -> Html {
    let (app, fragment) = (use_app(), props.fragment.clone());
    let disabled = !matches!(fragment.source, Some(Source::Analysed(_)));
    let onclick = move |event: MouseEvent| {
        let Some(Source::Analysed(snapshot)) = &fragment.source else { return };
        match snapshot.to_file() {
            // With a text type, some browsers add ".txt" to the name.
            Ok(file) => ui::download(&file_name(&app), "application/octet-stream", file.as_bytes()),
            Err(error) => {
                super::controls::close_dialog(&event);
                app.send(state::Action::Notify(Notice::Problem(error.to_string())));
            }
        }
    };
    html! { <button class="button" {disabled} {onclick}>{ "Save as a file" }</button> }
}

pub fn file_name(state: &state::State) -> String {
    super::file_stem(&state.text) + FILE_SUFFIX
}
