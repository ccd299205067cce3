//! A modal dialog. It is open for as long as it is rendered.

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Called after the close button, Escape or a click outside.
    pub on_close: Callback<()>,
    /// `wide` gives it room for a preview.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
    });
    // The browser gives the focus back to the opener only if the element itself is closed.
    let close = {
        let node = node.clone();
        move || node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
    };
    let on_backdrop = {
        let (node, close) = (node.clone(), close.clone());
        move |event: MouseEvent| {
            if event.target_dyn_into::<web_sys::Node>() == node.get() {
                close();
            }
        }
    };
    html! {
        <dialog ref={node} class={classes!("dialog", props.class.clone())} aria-label={&props.title}
            onclose={props.on_close.reform(|_| ())} onmousedown={on_backdrop}>
            <div class="dialog-head">
                <h2>{ &props.title }</h2>
                <button class="button quiet icon" aria-label="Close" onclick={move |_| close()}>{ "×" }</button>
            </div>
            <div class="dialog-body">{ props.children.clone() }</div>
        </dialog>
    }
}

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
                <Dialog title={props.label} class={props.dialog_class} on_close={set(false)}>
                    { props.children.clone() }
                </Dialog>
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
