//! A key and a response, with one metric worked out on them.

use antecedent::metrics::{Metric, Named, Scores, Side};
use antecedent_workspace::{Event, Page, lab};
use strum::VariantArray;
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{self, formula};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The key and the response.
    pub typed: [String; 2],
}

#[function_component]
pub fn Score(Props { typed }: &Props) -> Html {
    let app = use_app();
    let chosen = use_state(Metric::default);
    let Ok(Named { partitions, .. }) = Named::parse(&typed[0], &typed[1]) else { return Html::default() };
    let choice = |&metric: &Metric| {
        let chosen = chosen.clone();
        ui::toggle(metric.title(), *chosen == metric, Callback::from(move |_| chosen.set(metric)))
    };
    let open_lab = {
        let [key, response] = typed.clone();
        move |_| {
            app.send(lab::Event::Type(Side::Key, key.clone()));
            app.send(lab::Event::Type(Side::Response, response.clone()));
            app.send(Event::Page(Page::ScoreLab));
        }
    };
    html! {
        <div class="live scored">
            <dl class="partitions">
                <dt>{ "Key" }</dt><dd>{ &typed[0] }</dd>
                <dt>{ "Response" }</dt><dd>{ &typed[1] }</dd>
            </dl>
            { formula::worked(*chosen, &partitions, &Scores::of(&partitions)) }
            <div class="live-bar no-print">
                { for Metric::VARIANTS.iter().map(choice) }
                <button class="plain onward" onclick={open_lab}>{ "Open in the score lab" }</button>
            </div>
        </div>
    }
}
