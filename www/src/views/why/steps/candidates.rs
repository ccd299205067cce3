//! The table of candidates: the winner, the losers, and what ruled the rest out.

use antecedent::resolve::{Contender, Decision, Standing};
use yew::prelude::*;

use super::{Region, Working};

pub fn table(working: &Working) -> Html {
    let document = working.document();
    let contenders: Vec<Contender> = match working.current.is_some() || working.is_search() {
        true => working.contenders().collect(),
        false => Decision::of(document, &working.app.analysis().resolution, working.mention).candidates,
    };
    if contenders.is_empty() {
        return Html::default();
    }
    let rows = contenders.into_iter().map(|contender| {
        html! {
            <tr class={row_class(working, contender)}>
                <th scope="row">{ working.chip(contender.mention) }</th>
                <td class="muted">{ format!("U{}", document.utterance_of(contender.mention) + 1) }</td>
                <td>{ standing(working, contender) }</td>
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

pub fn row_class(working: &Working, contender: Contender) -> Classes {
    classes!(working.class(contender), working.is_at(contender.mention).then_some("current"))
}

pub fn standing(working: &Working, contender: Contender) -> Html {
    match contender.standing {
        Standing::RuledOut(reason) => html! {
            <>
                { cross(reason.label()) }
                <span class="hint">{ " · " }{ reason.in_words(working.document(), working.mention, contender.mention) }</span>
            </>
        },
        standing => html! {
            <span class="standing">
                if let Standing::Percent(percent) = standing {
                    <span class="meter" aria-hidden="true"><span style={format!("width:{percent:.0}%")} /></span>
                }
                { standing.label() }
                { (working.winner == Some(contender.mention)).then(tick) }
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
