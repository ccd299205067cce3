//! How the transition into an utterance follows from its centres and those of the one before.

use antecedent::centers::{Centers, ranked};
use antecedent::document::{Form, MentionId, Role};
use antecedent::figure::utterance_label;
use antecedent::resolve::{ChainId, quote};
use antecedent_workspace::{Event, Pick, Workspace};
use yew::prelude::*;

use super::steps::transition_square;
use crate::app::use_app;
use crate::figure::Marks;
use crate::ui::{chain_chip, guide_link, pager};

/// A longer Cf is listed as far as this, and to its Cb.
const LISTED: usize = 4;

#[function_component]
pub fn Derivation() -> Html {
    let app = use_app();
    let Some(utterance) = app.transition() else { return Html::default() };
    let all = &app.analysis().centers;
    let (label, centers) = (utterance_label(utterance), &all[utterance]);
    let go = app.on(|utterance| Event::Pick(Pick::Transition(utterance)));
    html! {
        <div class="stack derivation">
            <div class="why-head">
                <h2 aria-live="polite">
                    if let Some(transition) = centers.transition {
                        { transition.title() }<small>{ format!(" from {} to {label}", utterance_label(utterance - 1)) }</small>
                    } else {
                        { "The centres of U1" }
                    }
                </h2>
                <div class="cluster no-print">
                    { pager("utterance", label, utterance, all.len(), &go) }
                    <button class="button quiet icon" aria-label="Clear the selection"
                        onclick={app.on(|_| Event::Select(None))}>{ "×" }</button>
                </div>
            </div>
            <ol>
                if utterance == 0 { { opening(&app, centers) } } else { { steps(&app, utterance) } }
            </ol>
            { rule_one(&app, utterance) }
            <p class="hint no-print">{ guide_link(&app, "centering", "Centering in the guide") }</p>
        </div>
    }
}

fn opening(app: &Workspace, centers: &Centers) -> Html {
    html! {
        <>
            { step("Cf(U1)", "The forward-looking centres: the entities mentioned, ranked by grammatical role.", cf_table(app, 0, None)) }
            { step("Cp(U1)", "The preferred centre: the first of the Cf.", name(app, centers.cp())) }
            { step("Cb(U1)", "The backward-looking centre comes from the utterance before, so U1 has none, and no transition.", name(app, None)) }
        </>
    }
}

fn steps(app: &Workspace, utterance: usize) -> Html {
    let (before, now) = (&app.analysis().centers[utterance - 1], &app.analysis().centers[utterance]);
    let (earlier, here) = (utterance_label(utterance - 1), utterance_label(utterance));
    let listed = step(
        &format!("Cf({earlier})"),
        "The entities of the utterance before, ranked by grammatical role.",
        cf_table(app, utterance - 1, Some(utterance)),
    );
    let cb = format!("Cb({here})");
    if now.cb.is_none() {
        let meaning = "None of them is mentioned again, so none of the four transitions applies.";
        return html! { <>{ listed }{ step(&cb, meaning, name(app, None)) }</> };
    }
    let change = match before.cb {
        None => html! { { format!(", and {earlier} had no Cb") } },
        same if same == now.cb => html! { { format!(", the same as Cb({earlier})") } },
        other => html! { <>{ format!(", but Cb({earlier}) was ") }{ name(app, other) }</> },
    };
    let preferred = if now.cb == now.cp() { ", so Cb = Cp" } else { ", so Cb ≠ Cp" };
    html! {
        <>
            { listed }
            { step(&cb, "The backward-looking centre: the first of those that is mentioned again.", html! { <>{ name(app, now.cb) }{ change }</> }) }
            { step(&format!("Cp({here})"), "The preferred centre: the first of this utterance’s own Cf.", html! { <>{ name(app, now.cp()) }{ preferred }</> }) }
            <li>{ transition_square(now.transition) }</li>
        </>
    }
}

fn step(term: &str, meaning: &'static str, value: Html) -> Html {
    html! { <li><b>{ term }</b><div class="value">{ value }</div><p class="hint">{ meaning }</p></li> }
}

fn name(app: &Workspace, chain: Option<ChainId>) -> Html {
    chain.map_or_else(|| html! { <i>{ "none" }</i> }, |chain| chain_chip(app.entities(), chain))
}

/// The Cf of one utterance, with the words by which the `next` one mentions each member.
fn cf_table(app: &Workspace, utterance: usize, next: Option<usize>) -> Html {
    let (document, all) = (app.document(), &app.analysis().centers);
    let (cf, cb) = (&all[utterance].cf, next.and_then(|next| all[next].cb));
    if cf.is_empty() {
        return name(app, None);
    }
    let is_listed = |&(rank, &chain): &(usize, &ChainId)| rank < LISTED || Some(chain) == cb;
    let row = |(rank, &chain): (usize, &ChainId)| {
        let role =
            realisation(app, utterance, chain).map_or(Role::Other, |id| document.mentions[id].features.role);
        let again = next.map(|next| match realisation(app, next, chain) {
            Some(mention) => {
                html! { <td>{ format!("{} in {}", quote(document, mention), utterance_label(next)) }</td> }
            }
            None => html! { <td class="muted">{ format!("not in {}", utterance_label(next)) }</td> },
        });
        html! {
            <tr class={classes!((Some(chain) == cb).then_some("current"))}>
                <td class="muted">{ rank + 1 }</td>
                <th scope="row">{ name(app, Some(chain)) }</th>
                <td class="muted">{ <&str>::from(role).replace('-', " ") }</td>
                { again }
            </tr>
        }
    };
    let rows: Vec<Html> = cf.iter().enumerate().filter(is_listed).map(row).collect();
    let unlisted = cf.len() - rows.len();
    html! {
        <table class="table">
            <tbody>
                { for rows }
                if unlisted > 0 { <tr><td /><td class="muted" colspan="3">{ format!("and {unlisted} more") }</td></tr> }
            </tbody>
        </table>
    }
}

/// The highest-ranked mention of an entity in an utterance.
fn realisation(app: &Workspace, utterance: usize, chain: ChainId) -> Option<MentionId> {
    ranked(app.document(), utterance)
        .into_iter()
        .find(|&mention| app.analysis().resolution.chains[mention] == chain)
}

fn rule_one(app: &Workspace, utterance: usize) -> Option<Html> {
    let (document, analysis) = (app.document(), app.analysis());
    let centers = Some(&analysis.centers[utterance]).filter(|centers| centers.breaks_rule_one)?;
    let pronoun = ranked(document, utterance).into_iter().find(|&mention| {
        document.mentions[mention].features.form == Form::Pronoun
            && analysis.centers[utterance - 1].cf.contains(&analysis.resolution.chains[mention])
    })?;
    let cb = realisation(app, utterance, centers.cb?)?;
    let words = format!(
        " If any of the previous Cf is a pronoun, the Cb must be one. Here {} is a pronoun, but the Cb, {}, is not.",
        quote(document, pronoun),
        quote(document, cb)
    );
    Some(html! { <div class="notice problem"><p><b>{ "Rule 1 is broken." }</b>{ words }</p></div> })
}

/// Names the Cb and the Cp in the text.
pub fn mark(app: &Workspace, marks: &mut Marks) {
    let Some(utterance) = app.transition() else { return };
    let centers = &app.analysis().centers[utterance];
    marks.transition = Some(utterance);
    marks.pinned = app.document().mentions_in(utterance).iter().next();
    for (chain, term) in [(centers.cb, "Cb"), (centers.cp(), "Cp")] {
        if let Some(mention) = chain.and_then(|chain| realisation(app, utterance, chain)) {
            marks.mention(mention).badge =
                Some(if centers.cb == centers.cp() { "Cb = Cp" } else { term }.into());
        }
    }
}
