//! A text to copy.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    pub button: &'static str,
    pub text: AttrValue,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Where the clipboard is denied, the button selects it and says so.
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
