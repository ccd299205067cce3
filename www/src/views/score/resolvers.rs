//! Every resolver against the same key.

use antecedent::Resolver;
use antecedent::metrics::{Metric, Tally};
use antecedent_workspace::score::Event;
use yew::prelude::*;

use super::{Props, caption, number_cells, table};
use crate::app::use_app;
use crate::ui::formula::percent;

#[function_component]
pub(super) fn Resolvers(Props { scored }: &Props) -> Html {
    let app = use_app();
    let is_due = app.derived().ranking.is_some();
    let tallies = app.derived().ranking.as_ref().map_or(&[][..], |ranking| &ranking.tallies);
    let lacks_scores = app.text().file.is_some_and(|file| file.lacks_scores());

    let row = |(place, &resolver): (usize, &Resolver)| {
        let figures = |tally: &Tally| {
            let metrics = Metric::CONLL.iter().map(|&metric| tally.scores.figures(metric).f1);
            number_cells(metrics.chain([tally.scores.conll(), tally.pronouns.accuracy()]).map(percent))
        };
        let is_current = resolver == app.settings().resolver;
        html! {
            <tr class={is_current.then_some("current")}>
                <th scope="row">
                    <button class="plain score-link" aria-pressed={is_current.to_string()}
                        onclick={app.on(move |_| antecedent_workspace::Event::Resolver(resolver))}>{ resolver.title() }</button>
                </th>
                if lacks_scores && resolver == Resolver::Neural {
                    <td colspan="5" class="number">
                        <button class="button small" onclick={app.on(|_| Event::RankAll)}>{ "Run the model" }</button>
                    </td>
                } else {
                    { tallies.get(place).map_or_else(|| html! { <td colspan="5" class="number muted">{ "…" }</td> }, figures) }
                }
            </tr>
        }
    };
    let headings = ["Resolver", "MUC", "B³", "CEAF-e", "CoNLL", "Pronouns"];
    let caption =
        caption(&app, scored) + " An algorithm for pronouns alone cannot score well on whole chains.";
    html! {
        <>
            <h3>{ "All resolvers" }</h3>
            if is_due {
                { table("All resolvers", Some(caption), &headings, Resolver::competitors(app.settings()).collect::<Vec<_>>().iter().enumerate().map(row).collect()) }
            } else {
                <div><button class="button" onclick={app.on(|_| Event::RankAll)}>{ "Run all resolvers" }</button></div>
            }
        </>
    }
}
