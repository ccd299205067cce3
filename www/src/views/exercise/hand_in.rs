//! The end of an exercise: how far the student has come in the set, and the hand-in.

use antecedent_workspace::sets::{Event, Standing};
use antecedent_workspace::{Text, file_stem};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{self, CopyField, button, count};

#[function_component]
pub fn HandIn() -> Html {
    let app = use_app();
    let set = &app.saved().set;
    let link = use_memo(set.clone(), |_| app.hand_in().map(AttrValue::from));
    let stop = |(place, text): (usize, &Text)| {
        let (id, Standing { answered, questions }) = (text.id, app.standing(text));
        html! {
            <button class="button small" aria-current={(id == app.saved().current).then_some("true")}
                onclick={app.on(move |_| Event::Turn(id))}>{ format!("Text {}: {answered} of {questions}", place + 1) }</button>
        }
    };
    let open: usize = set.members().map(|text| app.standing(text)).map(|it| it.questions - it.answered).sum();
    let save = |link: AttrValue| {
        let name = file_stem(&set.student) + "-hand-in.txt";
        button(
            "Save as a file",
            true,
            Callback::from(move |_| ui::download(&name, "text/plain", link.as_bytes())),
        )
    };
    html! {
        <section class="stack teach-part" aria-label="Hand in">
            <h3>{ "Hand in" }</h3>
            if set.members().nth(1).is_some() { <div class="cluster">{ for set.members().enumerate().map(stop) }</div> }
            if open > 0 { <p class="muted">{ format!("{} still to answer.", count(open, "question")) }</p> }
            <label class="field">
                { "Your name" }
                <input type="text" autocomplete="name" value={set.student.clone()}
                    oninput={app.on(|input: InputEvent| Event::Student(ui::value(&input)))} />
            </label>
            if app.withholds_feedback() {
                <div><button class="button primary" onclick={app.on(|_| Event::Finish)}>{ "Finish, and see the marks" }</button></div>
                <p class="hint">{ "You can change your answers until you finish. The hand-in appears then." }</p>
            } else if let Some(link) = Option::clone(&link) {
                <CopyField label="Your hand-in" button="Copy hand-in" text={link.clone()}>{ save(link) }</CopyField>
            }
        </section>
    }
}
