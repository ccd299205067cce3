//! A key typed in bracket notation, or pasted in any format.

use antecedent::formats::{Annotated, Format, brackets};
use antecedent::limits::{MAX_PAGE_WORDS, check_size};
use yew::prelude::*;

use crate::score::Action;
use crate::score::scored::file_key;
use crate::state::{State, use_app};
use crate::ui;

/// A longer text is not copied into the box, where nobody would annotate it by hand.
const MOST_BYTES_OFFERED: usize = 20_000;

#[function_component]
pub fn TypedKey() -> Html {
    let app = use_app();
    let typed = use_state(|| None::<AttrValue>);
    let problem = use_state(|| None::<String>);
    let offered = use_memo((app.analysis.clone(), file_key(&app).cloned()), |_| AttrValue::from(offer(&app)));
    let value = Option::clone(&typed).unwrap_or_else(|| AttrValue::clone(&offered));
    let oninput = {
        let typed = typed.setter();
        move |event: InputEvent| typed.set(Some(ui::value(&event).into()))
    };
    let onsubmit = {
        let (app, value, problem) = (app.clone(), value.clone(), problem.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            problem.set(key_in(&value).map(|key| app.send(Action::TypedKey(Box::new(key)))).err());
        }
    };
    html! {
        <form class="stack score-typed" {onsubmit}>
            <label class="field">
                { "The key, with one index for each entity" }
                <textarea class="serif" rows="6" spellcheck="false" {value} {oninput}
                    placeholder="[The pilot]1 said [she]1 was ready." />
            </label>
            if let Some(problem) = &*problem {
                <p class="notice problem" role="alert">{ format!("The key cannot be read: {problem}.") }</p>
            }
            <div class="cluster">
                <button class="button primary">{ "Score against this key" }</button>
                <span class="hint">{ "[It]0 is linked to nothing. [They]3=1+2 has two antecedents." }</span>
            </div>
        </form>
    }
}

/// Something to start from: the key so far, annotation that was pasted as text, or the resolver's answer.
fn offer(state: &State) -> String {
    let text = &state.analysis.document.text;
    match file_key(state) {
        _ if Format::detect(text) != Format::Text => text.clone(),
        _ if text.len() > MOST_BYTES_OFFERED => String::new(),
        Some(key) => brackets::write(key),
        None => brackets::write(&Annotated::of("", &state.analysis)),
    }
}

fn key_in(source: &str) -> Result<Annotated, String> {
    let format =
        Some(Format::detect(source)).filter(|&format| format != Format::Text).unwrap_or(Format::Brackets);
    let key = format.read(source).into_iter().next().transpose().map_err(|error| error.to_string())?;
    let key = key.filter(|key| !key.key.mentions.is_empty()).ok_or("it marks no mention")?;
    check_size(&key.document.text, MAX_PAGE_WORDS).map_err(|error| error.to_string())?;
    Ok(key)
}
