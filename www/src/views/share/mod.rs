//! The Share dialog: a link, a file or an embed, of the analysis or of an exercise on it.

mod chooser;
mod embed;
mod questions;

use antecedent::share::{FILE_SUFFIX, Fragment, SAFE_LINK_LENGTH, Source};
use antecedent_workspace::saved::Sharing;
use antecedent_workspace::{Event, Notice, Shared, Workspace, file_stem, sets};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{self, CopyField, DialogButton, checkbox, close_dialog};
use chooser::ExerciseChooser;
use embed::EmbedMaker;

/// Beyond this, address bars and course pages give up, and only a file is offered.
pub const LONGEST_LINK: usize = 32_000;

#[function_component]
pub fn ShareButton() -> Html {
    let disabled = use_app().text().source.trim().is_empty();
    html! { <DialogButton label="Share" class="primary" dialog_class="share" {disabled}><Choices /></DialogButton> }
}

/// A handler that changes one of the dialog's choices.
fn choose<T: 'static>(app: &App, change: impl Fn(&mut Sharing, T) + 'static) -> Callback<T> {
    let sharing = app.saved().view.sharing.clone();
    app.on(move |value| {
        let mut sharing = sharing.clone();
        change(&mut sharing, value);
        Event::Sharing(sharing)
    })
}

#[function_component]
fn Choices() -> Html {
    let app = use_app();
    let sharing = &app.saved().view.sharing;
    let inputs = (app.saved().set.clone(), sharing.as_exercise);
    let fragment = Shared::clone(&use_memo(inputs, |_| Shared::from(app.offered())));
    let tab = |label: &'static str, is_embed: bool| {
        let onclick = choose(&app, move |sharing, _| sharing.as_embed = is_embed);
        html! { <button aria-pressed={(sharing.as_embed == is_embed).to_string()} {onclick}>{ label }</button> }
    };
    html! {
        <div class="stack">
            <div class="tabs">{ tab("Link", false) }{ tab("Embed", true) }</div>
            if app.text().is_stale() {
                <p class="notice">{ "The text is not analysed yet. Until it is, you share the text alone, which needs the model." }</p>
            } else {
                { checkbox("As an exercise", sharing.as_exercise, choose(&app, |sharing, on| sharing.as_exercise = on)) }
                if sharing.as_exercise {
                    <ExerciseChooser chosen={app.text().tasks.clone()} on_change={app.on(sets::Event::Tasks)} />
                    if app.saved().set.members().nth(1).is_some() {
                        <div class="cluster">
                            <span class="hint">{ format!("These are the tasks of text {}.", app.place_in_set() + 1) }</span>
                            { ui::button("Give every text these tasks", true, app.on(|_| sets::Event::SameTasks)) }
                        </div>
                    }
                    { checkbox("Give feedback only at the end", app.saved().set.feedback_at_end, app.on(sets::Event::FeedbackAtEnd)) }
                }
            }
            if sharing.as_embed { <EmbedMaker {fragment} /> } else { <LinkMaker {fragment} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fragment: Shared<Fragment>,
}

#[function_component]
fn LinkMaker(props: &Props) -> Html {
    let app = use_app();
    let link =
        use_memo(props.fragment.clone(), |fragment| AttrValue::from(fragment.link(&app.transient().address)));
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
    let disabled = !matches!(fragment.source, Some(Source::Analysed(_) | Source::Set(_)));
    let onclick = move |event: MouseEvent| {
        let Some(source) = &fragment.source else { return };
        match source.to_file() {
            // With a text type, some browsers add ".txt" to the name.
            Ok(file) => ui::download(&file_name(&app), "application/octet-stream", file.as_bytes()),
            Err(error) => {
                close_dialog(&event);
                app.send(Event::Notify(Notice::problem(error.to_string())));
            }
        }
    };
    html! { <button class="button" {disabled} {onclick}>{ "Save as a file" }</button> }
}

pub fn file_name(workspace: &Workspace) -> String {
    let title = &workspace.saved().set.title;
    file_stem(if title.is_empty() { &workspace.text().source } else { title }) + FILE_SUFFIX
}
