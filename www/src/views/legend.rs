//! What the page is for, and how to read its figure.

use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{guide_link, term};

const CENTERING: [(&str, &str, &str); 4] = [
    ("centering/cf-cp-and-cb", "Cf", "An utterance’s entities, ranked by role with the subject first."),
    ("centering/cf-cp-and-cb", "Cb", "Its topic: the best of the previous Cf that is mentioned again."),
    ("centering/cf-cp-and-cb", "Cp", "The first of Cf: the likeliest topic of the next utterance."),
    ("centering/transitions", "Transition", "How smoothly the topic carries on. Choose one to see why."),
];

#[function_component]
pub fn Purpose() -> Html {
    let app = use_app();
    html! {
        <p class="purpose no-print">
            <b>{ "Coreference, explained." }</b>
            { " See which words in a text refer to the same thing, and why. " }
            { guide_link(&app, "contents", "Read the guide") }
        </p>
    }
}

#[function_component]
pub fn Legend() -> Html {
    let app = use_app();
    let switches = app.switches();
    let centering = CENTERING.iter().map(|(address, name, meaning)| term(&app, address, name, meaning));
    html! {
        <section class="key" aria-label="Legend">
            <dl class="definitions">
                <div>
                    <dt><span class="chip c1" data-index="1">{ "she" }</span></dt>{ " " }
                    <dd>
                        { "A mention. Those with one colour and index make a " }
                        { guide_link(&app, "reference", "chain") }{ ": they refer to one entity." }
                    </dd>
                </div>
                if !switches.hides_singletons {
                    <div><dt><span class="chip once">{ "a hat" }</span></dt>{ " " }<dd>{ "Mentioned only once." }</dd></div>
                }
                <div><dt>{ "U1" }</dt>{ " " }<dd>{ "The first utterance, or sentence." }</dd></div>
            </dl>
            if !switches.hides_centering { <dl class="definitions">{ for centering }</dl> }
        </section>
    }
}
