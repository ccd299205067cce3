//! One candidate's features, weights and contributions in the maximum-entropy model.

use antecedent::document::MentionId;
use antecedent::resolve::learned::{Indicator, Observation, Term, Weights, signed};
use yew::prelude::*;

use super::super::Replay;
use super::heading;
use crate::ui::mention_chip;

pub fn table(replay: &Replay, candidate: MentionId, observation: Observation, score: f32) -> Html {
    let terms = Weights::shipped().terms(observation);
    let widest = terms.iter().map(|term| term.contribution().abs()).fold(1.0, f32::max);
    let row = |term: Term| {
        let distance = match term.indicator {
            Indicator::SentenceDistance => Some(observation.sentences),
            Indicator::HobbsDistance => observation.hobbs,
            _ => None,
        };
        let (contribution, value) = (term.contribution(), signed(term.value));
        let width = (50.0 * contribution.abs() / widest) as u8;
        html! {
            <tr class={classes!((term.value == 0.0).then_some("rejected"))}>
                <th scope="row">{ term.indicator.to_string() }{ distance.map(|distance| format!(": {distance}")) }</th>
                <td class="number">{ value.trim_start_matches('+').trim_end_matches(".00").to_owned() }</td>
                <td class="number">{ signed(term.weight) }</td>
                <td class="number">
                    <span class={classes!("term-bar", (contribution < 0.0).then_some("against"))} aria-hidden="true"
                        style={format!("--width:{width}%")} />
                    { signed(contribution) }
                </td>
            </tr>
        }
    };
    let total = |label: &'static str, figure: String| {
        html! { <tr><th scope="row" colspan="3">{ label }</th><td class="number">{ figure }</td></tr> }
    };
    html! {
        <div>
            <table class="table terms">
                <caption>{ "The sum for " }{ mention_chip(replay.app, candidate) }</caption>
                <thead><tr>{ for ["Feature", "Value", "Weight", "Contribution"].map(heading) }</tr></thead>
                <tbody>{ for terms.map(row) }</tbody>
                <tfoot>
                    { total("Sum, s", signed(score)) }
                    { total("Probability, 1 / (1 + exp(−s))", format!("{}%", Weights::percent(score).round() as u8)) }
                </tfoot>
            </table>
            <p class="hint learned-note">
                { "A distance d has the value log₂(1 + d). Each pair is judged alone, so the probabilities need not add up to 100%." }
            </p>
        </div>
    }
}
