//! The pictures of the learned resolvers: all candidates in a table, and the working for one of them.

mod path;
mod sum;

use antecedent::document::MentionId;
use antecedent::resolve::learned::{Event as Learned, PairModel};
use antecedent::resolve::{Contender, Decision, Event};
use yew::prelude::*;

use super::{Region, Working, row_class, standing};
use crate::app::use_app;

struct View<'a> {
    working: &'a Working<'a>,
    /// The candidate whose working is drawn.
    focus: Option<MentionId>,
    pick: Callback<MentionId>,
}

#[function_component]
pub fn Picture() -> Html {
    let app = use_app();
    // The reader's pick lasts until the step or the mention changes.
    let place = (app.selected(), app.step(), app.settings().resolver);
    let picked = use_state(|| None);
    let Some(working) = Working::of(&app) else { return Html::default() };

    let mut weighed = weighings(&working).map(|(candidate, _)| candidate);
    let usual = match working.current.and_then(|step| step.event.contender()) {
        Some(_) => weighed.next_back(),
        None => {
            ranked(&working).first().map(|best| best.mention).filter(|best| weighed.any(|it| it == *best))
        }
    };
    let focus = picked.filter(|(at, _)| *at == place).map(|(_, candidate)| candidate).or(usual);
    let view =
        View { working: &working, focus, pick: Callback::from(move |it| picked.set(Some((place, it)))) };
    match weighings(&working).find(|(candidate, _)| Some(*candidate) == focus) {
        Some((candidate, Learned::Pair { vector, .. })) => html! {
            <>
                { ranking(&view) }
                { PairModel::of(&app.analysis().settings).map(|model| path::picture(&working, model, candidate, vector)) }
            </>
        },
        Some((candidate, Learned::Scored { observation, score, .. })) => html! {
            <>{ ranking(&view) }{ sum::table(&working, candidate, observation, score) }</>
        },
        _ => ranking(&view),
    }
}

/// The candidates that the model has weighed so far, each with its event.
fn weighings<'a>(working: &Working<'a>) -> impl DoubleEndedIterator<Item = (MentionId, Learned)> + use<'a> {
    working.events().filter_map(|event| match event {
        Event::Learned(event) => event.percent().map(|(candidate, _)| (candidate, *event)),
        _ => None,
    })
}

/// In the order in which they were tried, until the model has chosen. Then the best come first.
fn ranked(working: &Working) -> Vec<Contender> {
    let is_choice =
        |event: &Event| matches!(event, Event::Learned(Learned::Chosen { .. } | Learned::Likeliest { .. }));
    match working.events().any(is_choice) {
        true => {
            Decision::of(working.document(), &working.app.analysis().resolution, working.mention).candidates
        }
        false => working.contenders().collect(),
    }
}

impl View<'_> {
    /// A row that starts with the candidate, as a button if it has working to show.
    fn row(&self, contender: Contender, cells: Html) -> Html {
        let (working, candidate) = (self.working, contender.mention);
        let chip = working.chip(candidate);
        let is_focus = self.focus == Some(candidate);
        html! {
            <tr class={classes!(row_class(working, contender), is_focus.then_some("focus"))}>
                <th scope="row">
                    if contender.standing.is_ruled_out() { { chip } } else {
                        <button class="plain" title="Show its working" aria-pressed={is_focus.to_string()}
                            onclick={self.pick.reform(move |_| candidate)}>{ chip }</button>
                    }
                </th>
                { cells }
            </tr>
        }
    }
}

fn ranking(view: &View) -> Html {
    let (working, contenders) = (view.working, ranked(view.working));
    if contenders.is_empty() {
        return Html::default();
    }
    let row = |contender: Contender| {
        let utterance = working.document().utterance_of(contender.mention) + 1;
        let cells = html! { <><td class="muted">{ format!("U{utterance}") }</td><td>{ standing(working, contender) }</td></> };
        view.row(contender, cells)
    };
    html! {
        <Region label="Candidates" class="capped learned-list">
            <table class="table candidates">
                <thead><tr>{ for ["Candidate", "In", "Probability"].map(heading) }</tr></thead>
                <tbody>{ for contenders.into_iter().map(row) }</tbody>
            </table>
        </Region>
    }
}

fn heading(text: &'static str) -> Html {
    html! { <th scope="col">{ text }</th> }
}
