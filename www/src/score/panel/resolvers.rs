//! Every resolver against the same key.

use std::rc::Rc;
use std::sync::Arc;

use antecedent::formats::Key;
use antecedent::metrics::{Comparison, Metric, Tally};
use antecedent::resolve::resolve;
use antecedent::{Resolver, Settings};
use gloo::timers::future::TimeoutFuture;
use strum::VariantArray;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Props, caption, number_cells, table};
use crate::score::formula::percent;
use crate::score::scored::Scored;
use crate::score::{Action, file};
use crate::state::{self, Shared, use_app};

/// Beyond this, nine resolvers take long enough that the reader should ask for them.
const MOST_TOKENS_UNASKED: usize = 10_000;

#[function_component]
pub(super) fn Resolvers(Props { scored }: &Props) -> Html {
    let app = use_app();
    let is_asked = use_state(|| false);
    let is_due = *is_asked || app.document.tokens.len() <= MOST_TOKENS_UNASKED;
    let tallies = use_tallies(scored, &app.settings, is_due);
    let lacks_scores = file::current(&app).is_some_and(|file| file.lacks_scores);

    let row = |(place, &resolver): (usize, &Resolver)| {
        let figures = |tally: &Tally| {
            let metrics = Metric::CONLL.iter().map(|&metric| tally.scores.figures(metric).f1);
            number_cells(metrics.chain([tally.scores.conll(), tally.pronouns.accuracy()]).map(percent))
        };
        let is_current = resolver == app.settings.resolver;
        html! {
            <tr class={is_current.then_some("current")}>
                <th scope="row">
                    <button class="plain score-link" aria-pressed={is_current.to_string()}
                        onclick={app.on(move |_| state::Action::Resolver(resolver))}>{ resolver.title() }</button>
                </th>
                if lacks_scores && resolver == Resolver::Neural {
                    <td colspan="5" class="number">
                        <button class="button small" onclick={app.on(|_| Action::Complete)}>{ "Run the model" }</button>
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
                { table("All resolvers", Some(caption), &headings, Resolver::VARIANTS.iter().enumerate().map(row).collect()) }
            } else {
                <div><button class="button" onclick={move |_| is_asked.set(true)}>{ "Run all resolvers" }</button></div>
            }
        </>
    }
}

/// The tallies so far, in the order of the resolvers. Each is a task of its own, so the page stays alive.
#[hook]
fn use_tallies(scored: &Shared<Scored>, settings: &Settings, is_due: bool) -> Vec<Tally> {
    let tallies = use_state(Vec::new);
    let document = scored.response.document.clone();
    let settings = Settings { resolver: Resolver::default(), ..settings.clone() };
    let inputs = (scored.source.clone(), Arc::as_ptr(&document), scored.options, settings.clone(), is_due);
    let (set_tallies, scored) = (tallies.setter(), scored.clone());
    use_effect_with(inputs, move |_| {
        let wanted = Rc::new(());
        let still_wanted = Rc::downgrade(&wanted);
        set_tallies.set(Vec::new());
        spawn_local(async move {
            let mut tallies = Vec::new();
            for &resolver in Resolver::VARIANTS.iter().filter(|_| is_due) {
                TimeoutFuture::new(0).await;
                if still_wanted.strong_count() == 0 {
                    return;
                }
                let response =
                    Key::of(&document, &resolve(&document, &Settings { resolver, ..settings.clone() }));
                tallies.push(Comparison::new(&scored.key, &response, scored.options).tally());
                set_tallies.set(tallies.clone());
            }
        });
        move || drop(wanted)
    });
    Vec::clone(&tallies)
}
