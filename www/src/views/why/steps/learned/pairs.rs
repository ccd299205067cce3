//! The feature vector of each pair.

use antecedent::resolve::Contender;
use antecedent::resolve::learned::{Event, Feature, PairModel, Value, Vector};
use yew::prelude::*;

use super::super::{Region, standing, tick};
use super::{View, heading, ranked, weighings};

pub fn table(view: &View, model: PairModel, in_focus: Vector) -> Html {
    let working = view.working;
    let (caption, contenders) = match model {
        PairModel::Soon => ("Feature vectors, the closest candidate first", working.contenders().collect()),
        PairModel::NgCardie => ("Feature vectors, ranked by the tree’s confidence", ranked(working)),
    };
    let is_tested = |feature| model.tree().tests(in_focus).any(|test| test.feature == feature);
    let column = |&feature: &Feature| {
        html! {
            <th scope="col" class={classes!("feature", is_tested(feature).then_some("tested"))} title={feature.meaning()}>
                <span>{ <&str>::from(feature) }</span>
            </th>
        }
    };
    let row = |contender: Contender| {
        let cells = match weighings(working).find(|(candidate, _)| *candidate == contender.mention) {
            Some((_, Event::Pair { vector, leaf, .. })) => html! {
                <>
                    { for model.features().iter().map(|&feature| value(vector.get(feature), is_tested(feature))) }
                    <td class={classes!("number", "result", leaf.is_positive().then_some("accepted"))}>
                        { (working.winner == Some(contender.mention)).then(tick) }{ " " }{ contender.standing.label() }
                    </td>
                </>
            },
            _ => {
                html! { <td colspan={(model.features().len() + 1).to_string()}>{ standing(working, contender) }</td> }
            }
        };
        view.row(contender, cells)
    };
    html! {
        <div>
            <p class="hint learned-caption">{ caption }{ " (? = unknown)" }</p>
            <Region label="Feature vectors" class="capped learned-vectors">
                <table class="table vectors">
                    <thead>
                        <tr>{ heading("Candidate") }{ for model.features().iter().map(column) }{ heading("Tree") }</tr>
                    </thead>
                    <tbody>{ for contenders.into_iter().map(row) }</tbody>
                </table>
            </Region>
        </div>
    }
}

fn value(value: Value, is_tested: bool) -> Html {
    let class = classes!("value", (value == Value::False).then_some("muted"), is_tested.then_some("tested"));
    html! { <td {class}>{ if value == Value::Unknown { "?".to_owned() } else { value.to_string() } }</td> }
}
