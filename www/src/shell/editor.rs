//! Where the reader types or pastes.

use yew::prelude::*;

use crate::state::{Action, use_app};
use crate::{engine, ui};

/// A change of more bytes than this is a paste, and is analysed without a pause.
const KEYSTROKE_BYTES: usize = 4;
/// A keystroke after this much quiet is analysed at once too. Only those in a burst wait.
const QUIET_MS: f64 = 400.0;

#[function_component]
pub fn Editor() -> Html {
    let app = use_app();
    let length = app.text.len();
    let last_input = use_mut_ref(|| f64::NEG_INFINITY);
    let oninput = app.on(move |event: InputEvent| {
        let text = ui::value(&event);
        let quiet = event.time_stamp() - last_input.replace(event.time_stamp());
        let typing = quiet < QUIET_MS && text.len().abs_diff(length) <= KEYSTROKE_BYTES;
        Action::Edit { typing, text: text.into() }
    });
    // Tabbing through a course page must not start a download.
    let onfocus = app.embed.is_none().then(|| Callback::from(|_| engine::preload()));
    html! {
        <div class="editor">
            <label for="text">
                { "Your text" }
                <span>{ "Type or paste English. It never leaves this browser." }</span>
            </label>
            <textarea id="text" rows="3" spellcheck="false" autocomplete="off" value={app.text.clone()}
                {oninput} {onfocus} />
        </div>
    }
}
