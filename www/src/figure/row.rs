//! One utterance: its number, the transition into it, its words and its centres.

use antecedent::centers::Centers;
use antecedent::document::MentionId;
use antecedent::figure::{BREAKS_RULE_ONE, utterance_label};
use antecedent::resolve::ChainId;
use yew::prelude::*;

use super::{Scene, words};
use crate::ui::{colour, shorten};

/// The tail of a longer Cf is counted and not listed.
const LISTED_CENTERS: usize = 8;
const NAME_CHARACTERS: usize = 22;

pub fn view(scene: &Scene, utterance: usize, first_drawn: MentionId) -> Html {
    let starts_paragraph =
        utterance > 0 && scene.props.analysis.document.utterances[utterance].starts_paragraph;
    let centers = centers(scene, utterance);
    let derives = centers.map(|_| utterance.to_string());
    html! {
        <div class={classes!(class(scene, utterance, "utterance"), starts_paragraph.then_some("paragraph"))}>
            <div class="utterance-head">
                <span class="utterance-number" data-derives={derives}>{ utterance_label(utterance) }</span>
                { transition(scene, utterance) }
            </div>
            <p class="utterance-text"><span class="words">{ words::view(scene, utterance, first_drawn) }</span></p>
            { for centers.map(|centers| center_list(scene, utterance, centers)) }
            { note(scene, utterance) }
        </div>
    }
}

pub fn class(scene: &Scene, utterance: usize, name: &'static str) -> Classes {
    let marks = &scene.props.marks;
    classes!(
        name,
        (utterance >= marks.veil.utterance).then_some("ahead"),
        (utterance >= marks.veil.centers).then_some("veils-centers"),
        (marks.transition == Some(utterance)).then_some("derived"),
    )
}

pub fn note(scene: &Scene, utterance: usize) -> Option<Html> {
    let note = scene.props.marks.notes.get(&utterance)?;
    Some(html! { <div class="utterance-note">{ note.clone() }</div> })
}

fn centers(scene: &Scene, utterance: usize) -> Option<&Centers> {
    let is_shown = scene.props.marks.shows_centers(utterance) && !scene.props.switches.hides_centering;
    scene.props.analysis.centers.get(utterance).filter(|_| is_shown)
}

pub fn transition(scene: &Scene, utterance: usize) -> Option<Html> {
    let centers = centers(scene, utterance)?;
    let (title, name) = (centers.transition?.title(), <&str>::from(centers.transition?));
    let class = classes!("transition", name, centers.breaks_rule_one.then_some("breaks-rule"));
    let words = html! { <span>{ title }</span> };
    if !scene.is_interactive() {
        return Some(html! { <span {class}>{ words }</span> });
    }
    let mut label = format!("{title}, into {}", utterance_label(utterance));
    label.extend(centers.breaks_rule_one.then(|| format!(". {BREAKS_RULE_ONE}")));
    // In a long text the first is a tab stop, and its derivation leads on to the others.
    let tabindex = if scene.is_short() || utterance == 1 { "0" } else { "-1" };
    Some(html! {
        <button {class} title={label.clone()} aria-label={label} {tabindex} data-transition={name}
            data-derives={utterance.to_string()}>{ words }</button>
    })
}

fn center_list(scene: &Scene, utterance: usize, centers: &Centers) -> Html {
    let center = |chain| center(scene, utterance, chain);
    let ranked = centers.cf.iter().take(LISTED_CENTERS).enumerate().map(|(rank, &chain)| {
        html! { <>if rank > 0 { <span class="outranks">{ "\u{a0}> " }</span> }{ center(chain) }</> }
    });
    let unlisted = centers.cf.len().saturating_sub(LISTED_CENTERS);
    let none = || html! { <span class="none">{ "none" }</span> };
    html! {
        <div class="centers" data-derives={utterance.to_string()}>
            <dl>
                <div>
                    <dt title="Backward-looking centre: the best of the previous Cf that is mentioned here">{ "Cb" }</dt>
                    <dd>{ centers.cb.map_or_else(none, center) }</dd>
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
            if centers.breaks_rule_one { <p class="broken-rule">{ BREAKS_RULE_ONE }</p> }
        </div>
    }
}

fn center(scene: &Scene, utterance: usize, chain: ChainId) -> Html {
    let mut mentions = scene.props.analysis.document.mentions_in(utterance).iter();
    let mention = mentions.find(|&mention| scene.chain(mention) == Some(chain));
    let is_veiled = mention.is_some_and(|mention| scene.is_veiled(mention));
    let shown = !scene.props.marks.hide_chains;
    let index = scene.figure.entities.index(chain).filter(|_| shown);
    html! {
        <span class={classes!("center", colour(index), is_veiled.then_some("veiled"))} data-of={shown.then(|| chain.to_string())}
            data-picks={mention.map(|mention| mention.to_string())}
            data-index={index.map(|index| index.to_string())}>
            { shorten(&scene.figure.entities.short_name(chain), NAME_CHARACTERS) }
        </span>
    }
}
