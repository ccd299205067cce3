//! The table of candidates: the winner, the losers, and what ruled the rest out.

use antecedent::resolve::{Contender, Decision, Standing};
use yew::prelude::*;

use super::{Region, Replay};

pub fn table(replay: &Replay) -> Html {
    let document = replay.document();
    let contenders: Vec<Contender> = match replay.current.is_some() || replay.is_search() {
        true => replay.contenders().collect(),
        false => Decision::of(document, &replay.app.analysis().resolution, replay.mention).candidates,
    };
    if contenders.is_empty() {
        return Html::default();
    }
    let rows = contenders.into_iter().map(|contender| {
        html! {
            <tr class={row_class(replay, contender)}>
                <th scope="row">{ replay.chip(contender.mention) }</th>
                <td class="muted">{ format!("U{}", document.utterance_of(contender.mention) + 1) }</td>
                <td>{ standing(replay, contender) }</td>
            </tr>
        }
    });
    html! {
        <Region label="Candidates" class="capped">
            <table class="table candidates">
                <thead>
                    <tr><th scope="col">{ "Candidate" }</th><th scope="col">{ "In" }</th><th scope="col">{ "Verdict" }</th></tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        </Region>
    }
}

pub fn row_class(replay: &Replay, contender: Contender) -> Classes {
    classes!(replay.class(contender), replay.is_at(contender.mention).then_some("current"))
}

pub fn standing(replay: &Replay, contender: Contender) -> Html {
    match contender.standing {
        Standing::RuledOut(reason) => html! {
            <>
                { cross(reason.label()) }
                <span class="hint">{ " · " }{ reason.in_words(replay.document(), replay.mention, contender.mention) }</span>
            </>
        },
        standing => html! {
            <span class="standing">
                if let Standing::Percent(percent) = standing {
                    <span class="meter" aria-hidden="true"><span style={format!("width:{percent:.0}%")} /></span>
                }
                { standing.label() }
                { (replay.winner == Some(contender.mention)).then(tick) }
            </span>
        },
    }
}

pub fn tick() -> Html {
    html! { <span class="good tick" role="img" aria-label="chosen">{ "✓" }</span> }
}

/// Names the constraint that ruled something out.
pub fn cross(constraint: &str) -> Html {
    html! {
        <span class="bad cross"><span role="img" aria-label="ruled out by">{ "✗" }</span>{ " " }{ constraint }</span>
    }
}
