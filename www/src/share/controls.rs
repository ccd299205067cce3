//! The parts that the Examples, Share and Export dialogs have in common.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::ui;

#[derive(PartialEq, Properties)]
pub struct DialogButtonProps {
    pub label: &'static str,
    pub class: &'static str,
    #[prop_or_default]
    pub dialog_class: &'static str,
    #[prop_or_default]
    pub disabled: bool,
    /// Mounted only while the dialog is open.
    pub children: Html,
}

#[function_component]
pub fn DialogButton(props: &DialogButtonProps) -> Html {
    let is_open = use_state(|| false);
    let set = |open| {
        let is_open = is_open.clone();
        Callback::from(move |()| is_open.set(open))
    };
    html! {
        <>
            <button class={classes!("button", props.class)} aria-haspopup="dialog" disabled={props.disabled}
                onclick={set(true).reform(|_| ())}>{ props.label }</button>
            if *is_open {
                <ui::Dialog title={props.label} class={props.dialog_class} on_close={set(false)}>
                    { props.children.clone() }
                </ui::Dialog>
            }
        </>
    }
}

/// Closes the dialog in which an event happened.
pub fn close_dialog(event: &Event) {
    let dialog =
        event.target_dyn_into::<web_sys::Element>().and_then(|target| target.closest("dialog").ok()?);
    dialog.into_iter().for_each(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close());
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    pub button: &'static str,
    pub text: AttrValue,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// A text to copy. Where the clipboard is denied, the button selects it and says so.
#[function_component]
pub fn CopyField(props: &CopyProps) -> Html {
    let node = use_node_ref();
    let outcome = use_state(|| None::<(AttrValue, bool)>);
    let select = {
        let node = node.clone();
        move || node.cast::<HtmlTextAreaElement>().iter().for_each(HtmlTextAreaElement::select)
    };
    let onclick = {
        let (text, outcome, select) = (props.text.clone(), outcome.clone(), select.clone());
        move |_| {
            let (text, outcome, select) = (text.clone(), outcome.clone(), select.clone());
            let written = clipboard().map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
            spawn_local(async move {
                let copied = if let Some(written) = written { written.await.is_ok() } else { false };
                if !copied {
                    select();
                }
                outcome.set(Some((text, copied)));
            });
        }
    };
    let message = outcome.as_ref().filter(|(text, _)| *text == props.text).map(|&(_, copied)| {
        if copied { "Copied." } else { "The browser would not copy it. It is selected: copy it yourself." }
    });
    html! {
        <>
            <label class="field">
                { props.label }
                <textarea class="copy-text" ref={node} readonly=true rows="4" spellcheck="false"
                    value={props.text.clone()} onfocus={move |_| select()} />
            </label>
            <div class="cluster">
                <button class="button primary" {onclick}>{ props.button }</button>
                { props.children.clone() }
                <span class="hint" role="status">{ message }</span>
            </div>
        </>
    }
}

/// A page that is served over plain HTTP has none.
fn clipboard() -> Option<Clipboard> {
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into()).ok()?;
    clipboard.is_object().then(|| clipboard.unchecked_into())
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: PartialEq + 'static> {
    pub legend: &'static str,
    pub options: &'static [(T, &'static str)],
    pub chosen: UseStateHandle<T>,
}

#[function_component]
pub fn Choice<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let option = |&(value, label): &(T, &'static str)| {
        let chosen = props.chosen.clone();
        html! {
            <label class="check">
                <input type="radio" name={props.legend} checked={*chosen == value} onchange={move |_| chosen.set(value)} />
                { label }
            </label>
        }
    };
    html! { <fieldset><legend>{ props.legend }</legend>{ for props.options.iter().map(option) }</fieldset> }
}
