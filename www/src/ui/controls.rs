//! Form controls.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::ui;

#[derive(PartialEq, Properties)]
struct ListProps {
    label: AttrValue,
    options: Vec<String>,
    chosen: usize,
    on_change: Callback<usize>,
}

#[function_component]
fn List(props: &ListProps) -> Html {
    let node = use_node_ref();
    // The `selected` attribute no longer moves a list that the reader has used.
    use_effect({
        let (node, chosen) = (node.clone(), props.chosen.to_string());
        move || node.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&chosen))
    });
    let option =
        |(index, name): (usize, &String)| html! { <option value={index.to_string()}>{ name }</option> };
    let onchange = props.on_change.reform(|event: Event| ui::value(&event).parse().unwrap_or(0));
    html! {
        <label class="field">
            <span aria-hidden="true">{ &props.label }</span>
            <select ref={node} aria-label={&props.label} {onchange}>
                { for props.options.iter().enumerate().map(option) }
            </select>
        </label>
    }
}

/// A labelled drop-down list of values.
pub fn choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    values: &[T],
    chosen: T,
    name: impl Fn(T) -> String,
    on_change: Callback<T>,
) -> Html {
    let options: Vec<String> = values.iter().map(|&value| name(value)).collect();
    let chosen = values.iter().position(|&value| value == chosen).unwrap_or(0);
    let values = values.to_vec();
    html! { <List {label} {options} {chosen} on_change={on_change.reform(move |index: usize| values[index])} /> }
}

/// A group of radio buttons.
pub fn radios<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    choose: &Callback<T>,
) -> Html {
    let option = |&(value, label): &(T, &'static str)| {
        html! {
            <label class="check">
                <input type="radio" name={legend} checked={chosen == value} onchange={choose.reform(move |_| value)} />
                { label }
            </label>
        }
    };
    html! { <fieldset><legend>{ legend }</legend>{ for options.iter().map(option) }</fieldset> }
}

pub fn checkbox(label: &'static str, checked: bool, set: Callback<bool>) -> Html {
    let onchange = set.reform(|change: Event| ui::checked(&change));
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A small button that keeps the focus while it is unavailable.
pub fn button(label: &str, available: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="button small" aria-disabled={(!available).then_some("true")}
            onclick={available.then_some(onclick)}>{ label }</button>
    }
}

/// A small button that shows whether it is the chosen one of its row.
pub fn toggle(label: &str, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="button small" aria-pressed={is_chosen.to_string()} {onclick}>{ label }</button> }
}

/// Previous and next, with the place between them.
pub fn pager(noun: &str, place: String, at: usize, count: usize, go: &Callback<usize>) -> Html {
    let step = |name: &str, sign: &'static str, to: Option<usize>| {
        html! {
            <button type="button" class="button quiet icon" aria-label={format!("{name} {noun}")}
                aria-disabled={to.is_none().then_some("true")} onclick={to.map(|to| go.reform(move |_| to))}>{ sign }</button>
        }
    };
    html! {
        <div class="teach-pager">
            { step("Previous", "‹", at.checked_sub(1)) }
            <span aria-live="polite">{ place }</span>
            { step("Next", "›", Some(at + 1).filter(|&next| next < count)) }
        </div>
    }
}

/// A line drawing on a grid of 16 by 16.
pub fn icon(path: &'static str) -> Html {
    html! { <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}
