//! The tree's verdict on each pair, and the feature vector of one of them.

use antecedent::resolve::Contender;
use antecedent::resolve::learned::{Event, Feature, PairModel, Value, Vector};
use yew::prelude::*;

use super::super::{Region, standing, tick};
use super::{View, heading, ranked, weighings};
use crate::ui::mention_chip;

pub fn table(view: &View, model: PairModel, in_focus: Vector) -> Html {
    let working = view.working;
    let (caption, contenders) = match model {
        PairModel::Soon => ("The closest candidate first", working.contenders().collect()),
        PairModel::NgCardie => ("Ranked by the tree’s confidence", ranked(working)),
    };
    let entry = |&feature: &Feature| {
        let (value, is_tested) =
            (in_focus.get(feature), model.tree().tests(in_focus).any(|test| test.feature == feature));
        html! {
            <div class={classes!(is_tested.then_some("tested"))} title={feature.meaning()}>
                <dt>{ <&str>::from(feature) }</dt>
                <dd>{ if value == Value::Unknown { "?".to_owned() } else { value.to_string() } }</dd>
            </div>
        }
    };
    let row = |contender: Contender| {
        let cells = match weighings(working).find(|(candidate, _)| *candidate == contender.mention) {
            Some((_, Event::Pair { leaf, .. })) => html! {
                <td class={classes!("result", leaf.is_positive().then_some("accepted"))}>
                    { contender.standing.label() }{ " " }{ (working.winner == Some(contender.mention)).then(tick) }
                </td>
            },
            _ => html! { <td>{ standing(working, contender) }</td> },
        };
        view.row(contender, cells)
    };
    html! {
        <>
            <Region label="Pairs" class="capped learned-list">
                <table class="table vectors">
                    <thead><tr>{ heading(caption) }{ heading("Tree") }</tr></thead>
                    <tbody>{ for contenders.into_iter().map(row) }</tbody>
                </table>
            </Region>
            <div>
                <p class="hint learned-caption">
                    { "Feature vector for " }{ view.focus.map(|candidate| mention_chip(working.app, candidate)) }
                    { " (? = unknown)" }
                </p>
                <dl class="vector">{ for model.features().iter().map(entry) }</dl>
            </div>
        </>
    }
}
