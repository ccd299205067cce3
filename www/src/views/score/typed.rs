//! A key typed in bracket notation, or pasted in any format.

use antecedent_workspace::score::Event;
use yew::prelude::*;

use crate::app::use_app;
use crate::ui;

#[function_component]
pub fn TypedKey() -> Html {
    let app = use_app();
    let inputs = (app.text().scoring.typed.clone(), app.analysis().clone(), app.file_key().cloned());
    let value = use_memo(inputs, |_| AttrValue::from(app.key_box()));
    html! {
        <div class="stack score-typed">
            <label class="field">
                { "The key, with one index for each entity" }
                <textarea class="serif" rows="6" spellcheck="false" value={AttrValue::clone(&value)}
                    oninput={app.on(|input: InputEvent| Event::TypeKey(ui::value(&input)))}
                    placeholder="[The pilot]1 said [she]1 was ready." />
            </label>
            if let Some(problem) = &app.transient().key_problem {
                <p class="notice problem" role="alert">{ format!("The key cannot be read: {problem}.") }</p>
            }
            <div class="cluster">
                <button class="button primary" onclick={app.on(|_| Event::SubmitKey)}>{ "Score against this key" }</button>
                <span class="hint">{ "[It]0 is linked to nothing. [They]3=1+2 has two antecedents." }</span>
            </div>
        </div>
    }
}
