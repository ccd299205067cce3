//! The pictures of the learned resolvers: all candidates in a table, and the working for one of them.

mod path;
mod sum;

use antecedent::document::MentionId;
use antecedent::resolve::learned::{Event as Learned, PairModel};
use antecedent::resolve::{Contender, Decision, Event};
use yew::prelude::*;

use super::{Region, Replay, row_class, standing};
use crate::app::use_app;

struct View<'a> {
    replay: &'a Replay<'a>,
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
    let Some(replay) = Replay::of(&app) else { return Html::default() };

    let mut weighed = weighings(&replay).map(|(candidate, _)| candidate);
    let usual = match replay.current.and_then(|step| step.event.contender()) {
        Some(_) => weighed.next_back(),
        None => ranked(&replay).first().map(|best| best.mention).filter(|best| weighed.any(|it| it == *best)),
    };
    let focus = picked.filter(|(at, _)| *at == place).map(|(_, candidate)| candidate).or(usual);
    let view = View { replay: &replay, focus, pick: Callback::from(move |it| picked.set(Some((place, it)))) };
    match weighings(&replay).find(|(candidate, _)| Some(*candidate) == focus) {
        Some((candidate, Learned::Pair { vector, .. })) => html! {
            <>
                { ranking(&view) }
                { PairModel::of(&app.analysis().settings).map(|model| path::picture(&replay, model, candidate, vector)) }
            </>
        },
        Some((candidate, Learned::Scored { observation, score, .. })) => html! {
            <>{ ranking(&view) }{ sum::table(&replay, candidate, observation, score) }</>
        },
        _ => ranking(&view),
    }
}

/// The candidates that the model has weighed so far, each with its event.
fn weighings<'a>(replay: &Replay<'a>) -> impl DoubleEndedIterator<Item = (MentionId, Learned)> + use<'a> {
    replay.events().filter_map(|event| match event {
        Event::Learned(event) => event.percent().map(|(candidate, _)| (candidate, *event)),
        _ => None,
    })
}

/// In the order in which they were tried, until the model has chosen. Then the best come first.
fn ranked(replay: &Replay) -> Vec<Contender> {
    let is_choice =
        |event: &Event| matches!(event, Event::Learned(Learned::Chosen { .. } | Learned::Likeliest { .. }));
    match replay.events().any(is_choice) {
        true => Decision::of(replay.document(), &replay.app.analysis().resolution, replay.mention).candidates,
        false => replay.contenders().collect(),
    }
}

impl View<'_> {
    /// A row that starts with the candidate, as a button if it has working to show.
    fn row(&self, contender: Contender, cells: Html) -> Html {
        let (replay, candidate) = (self.replay, contender.mention);
        let chip = replay.chip(candidate);
        let is_focus = self.focus == Some(candidate);
        html! {
            <tr class={classes!(row_class(replay, contender), is_focus.then_some("focus"))}>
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
    let (replay, contenders) = (view.replay, ranked(view.replay));
    if contenders.is_empty() {
        return Html::default();
    }
    let row = |contender: Contender| {
        let utterance = replay.document().utterance_of(contender.mention) + 1;
        let cells = html! { <><td class="muted">{ format!("U{utterance}") }</td><td>{ standing(replay, contender) }</td></> };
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
