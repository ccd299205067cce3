//! One utterance: its number, the transition into it, its words and its centres.

use antecedent::centers::{Centers, Transition};
use antecedent::document::MentionId;
use antecedent::figure::utterance_label;
use antecedent::resolve::ChainId;
use yew::prelude::*;

use super::{Scene, words};
use crate::ui::{colour, shorten};

/// The tail of a longer Cf is counted and not listed.
const LISTED_CENTERS: usize = 8;
const NAME_CHARACTERS: usize = 22;

pub fn view(scene: &Scene, utterance: usize, first_drawn: MentionId) -> Html {
    let (analysis, marks) = (&scene.props.analysis, &scene.props.marks);
    let centers = analysis.centers.get(utterance).filter(|_| marks.shows_centers(utterance));
    let starts_paragraph = utterance > 0 && analysis.document.utterances[utterance].starts_paragraph;
    html! {
        <div class={classes!("utterance", starts_paragraph.then_some("paragraph"))}>
            <div class="utterance-head">
                <span class="utterance-number">{ utterance_label(utterance) }</span>
                { for centers.and_then(|centers| centers.transition).map(|kind| transition(scene, kind, utterance)) }
            </div>
            <p class="utterance-text"><span class="words">{ words::view(scene, utterance, first_drawn) }</span></p>
            { for centers.map(|centers| center_list(scene, centers)) }
            if let Some(note) = marks.notes.get(&utterance) {
                <div class="utterance-note">{ note.clone() }</div>
            }
        </div>
    }
}

fn transition(scene: &Scene, transition: Transition, utterance: usize) -> Html {
    let name: &str = transition.into();
    let had_cb =
        utterance.checked_sub(1).is_some_and(|before| scene.props.analysis.centers[before].cb.is_some());
    let meaning = match transition {
        Transition::Continue if had_cb => "Cb stays the same, and is the Cp.",
        Transition::Continue => "There was no Cb before, and this one is the Cp.",
        Transition::Retain if had_cb => "Cb stays the same, but is not the Cp.",
        Transition::Retain => "There was no Cb before, and this one is not the Cp.",
        Transition::SmoothShift => "Cb changes, and is the Cp.",
        Transition::RoughShift => "Cb changes, and is not the Cp.",
        Transition::NoCb => "Nothing in the previous Cf is mentioned here.",
    };
    html! {
        <>
            <span class="sr-only">{ "Transition:" }</span>
            <span class={classes!("transition", name)} title={meaning}
                data-transition={scene.is_interactive().then_some(name)}>{ transition.title() }</span>
        </>
    }
}

fn center_list(scene: &Scene, centers: &Centers) -> Html {
    let ranked = centers.cf.iter().take(LISTED_CENTERS).enumerate().map(|(rank, &chain)| {
        html! { <>if rank > 0 { <span class="outranks">{ "\u{a0}> " }</span> }{ center(scene, chain) }</> }
    });
    let unlisted = centers.cf.len().saturating_sub(LISTED_CENTERS);
    let none = || html! { <span class="none">{ "none" }</span> };
    html! {
        <dl class="centers">
            <div>
                <dt title="Backward-looking centre: the best of the previous Cf that is mentioned here">{ "Cb" }</dt>
                <dd>{ centers.cb.map_or_else(none, |chain| center(scene, chain)) }</dd>
            </div>
            <div>
                <dt title="Forward-looking centres, ranked by role. The first is the preferred centre, Cp">{ "Cf" }</dt>
                <dd>
                    { for ranked }
                    { for centers.cf.is_empty().then(none) }
                    if unlisted > 0 { <span class="none">{ format!(" +{unlisted}") }</span> }
                </dd>
            </div>
        </dl>
    }
}

fn center(scene: &Scene, chain: ChainId) -> Html {
    let shown = !scene.props.marks.hide_chains;
    let index = scene.figure.entities.index(chain).filter(|_| shown);
    html! {
        <span class={classes!("center", colour(index))} data-of={shown.then(|| chain.to_string())}
            data-index={index.map(|index| index.to_string())}>
            { shorten(&scene.figure.entities.short_name(chain), NAME_CHARACTERS) }
        </span>
    }
}
