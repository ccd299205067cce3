//! The Correct tab.

mod marks;
mod relations;
mod tree;

use antecedent::document::{Gender, LinkKind, MentionId, Number, Role};
use antecedent::resolve::quote;
use antecedent::teach::Correction;
use antecedent::teach::correct::{CorrectionId, Feature, Words, cut, detach};
use antecedent_workspace::correct::{Event, Picking};
use antecedent_workspace::score;
use strum::VariantArray;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{self, button, choice, mention_chip, pager};
use tree::Tree;

pub use marks::mark;

#[function_component]
pub fn CorrectPanel() -> Html {
    let app = use_app();
    if app.document().utterances.is_empty() {
        return html! { <p class="muted">{ "There is no text to correct yet." }</p> };
    }
    let (history, picking) = (&app.saved().history, app.transient().picking);
    let message = app.transient().correction_message.as_ref().map(|message| match message {
        Ok(done) => html! { <p class="hint">{ done }</p> },
        Err(refusal) => html! { <p class="notice problem">{ refusal }</p> },
    });
    html! {
        <div class="stack correct">
            <div class="teach-head">
                <h2>{ "Correct the analysis" }</h2>
                <div class="cluster">
                    { button("Undo", history.can_undo(), app.on(|_| antecedent_workspace::Event::Undo)) }
                    { button("Redo", history.can_redo(), app.on(|_| antecedent_workspace::Event::Redo)) }
                </div>
            </div>
            <div id="correct-status" class="stack" role="status" tabindex="-1">
                { for picking.map(|picking| prompt(&app, picking)) }
                { for message }
                if app.text().editor.need().is_some() {
                    <p class="notice">{ "Trees and scores are stale until the model has read the corrected text." }</p>
                }
            </div>
            if picking.is_none() {
                { app.selected().map_or_else(invitation, |mention| mention_section(&app, mention)) }
                { utterance_section(&app) }
                { relations::section(&app) }
                { list(&app) }
            }
        </div>
    }
}

fn prompt(app: &App, picking: Picking) -> Html {
    let quote = |mention| quote(app.document(), mention);
    let words = match picking {
        Picking::Antecedent(mention) => format!("Pick the antecedent of {} in the text.", quote(mention)),
        Picking::Merge(mention) => {
            format!("Pick any mention of the chain to merge with that of {}.", quote(mention))
        }
        Picking::Ends { first: None, .. } => "Pick the mention’s first word in the text.".to_owned(),
        Picking::Ends { .. } => "Now pick its last word, or the same word again.".to_owned(),
        Picking::Split => "Pick the first word of the new utterance in the text.".to_owned(),
        Picking::Relation { .. } => relations::prompt(app, picking),
    };
    html! {
        <>
            <div class="notice">{ words }{ button("Cancel", true, app.on(|_| Event::Cancel)) }</div>
            <p class="hint keys">
                <kbd>{ "↑" }</kbd>{ " " }<kbd>{ "↓" }</kbd>{ " move, " }<kbd>{ "Enter" }</kbd>{ " picks, " }<kbd>{ "Esc" }</kbd>{ " cancels" }
            </p>
        </>
    }
}

fn invitation() -> Html {
    html! { <p class="muted">{ "Select a mention in the text to change its link, its features or its words." }</p> }
}

fn mention_section(app: &App, mention: MentionId) -> Html {
    let (analysis, words) = (app.analysis(), Words::of(app.document(), mention));
    let features = app.document().mentions[mention].features;
    let antecedent = analysis.resolution.links[mention].antecedent;
    let has_company = app.entities().members[analysis.resolution.chains[mention]].len() > 1;
    let start = |picking| app.on(move |_| Event::Start(picking));
    let make = |corrections: Vec<Correction>| app.on(move |_| Event::Make(corrections.clone()));
    let set = app.on(move |feature| Event::Make(vec![Correction::Set(words, feature)]));
    let on_kind = app.on(move |kind| Event::Make(vec![Correction::LinkKind(words, kind)]));
    let detached = detach(analysis, mention);
    let on_expletive = app.on({
        let detached = detached.clone();
        move |event: web_sys::Event| {
            let expletive = ui::checked(&event);
            let unlink = detached.iter().copied().filter(|_| expletive && has_company);
            Event::Make(unlink.chain([Correction::Set(words, Feature::Expletive(expletive))]).collect())
        }
    });
    html! {
        <section class="stack" aria-label="Mention">
            <p class="correct-link">
                { mention_chip(app, mention) }
                if let Some(antecedent) = antecedent {
                    { " is linked to " }{ mention_chip(app, antecedent) }
                } else {
                    { " has no antecedent" }
                }
            </p>
            <div class="cluster">
                { button("Link to…", true, start(Picking::Antecedent(mention))) }
                { button("Merge chain with…", true, start(Picking::Merge(mention))) }
                { button("Detach", has_company, make(detached)) }
                { button("Start a new chain", antecedent.is_some(), make(cut(analysis, mention))) }
                { button("Resize…", true, start(Picking::Ends { replaces: Some(mention), first: None })) }
                { button("Remove", true, make(vec![Correction::Remove(words)])) }
            </div>
            <div class="correct-features">
                { choice("Gender", Gender::VARIANTS, features.gender, |it| it.to_string(), set.reform(Feature::Gender)) }
                { choice("Number", Number::VARIANTS, features.number, |it| it.to_string(), set.reform(Feature::Number)) }
                { choice("Role", Role::VARIANTS, features.role, |it| it.to_string().replace('-', " "), set.reform(Feature::Role)) }
                if antecedent.is_some() {
                    { choice("Kind of link", LinkKind::VARIANTS, analysis.resolution.links[mention].kind, |it| it.to_string(), on_kind) }
                }
            </div>
            if features.expletive || app.document().mention_text(mention).eq_ignore_ascii_case("it") {
                <label class="check">
                    <input type="checkbox" checked={features.expletive} onchange={on_expletive} />
                    { "An expletive, which refers to nothing" }
                </label>
            }
        </section>
    }
}

fn utterance_section(app: &App) -> Html {
    let (utterance, count) = (app.shown_utterance(), app.document().utterances.len());
    let tokens = app.document().utterances[utterance].tokens;
    let end = tokens.end;
    html! {
        <section class="stack teach-part" aria-label="Utterance">
            <div class="teach-head">
                <h3>{ "Utterance and tree" }</h3>
                { pager("utterance", format!("U{}", utterance + 1), utterance, count, &app.on(Event::Show)) }
            </div>
            <Tree key={tokens.start.index()} {utterance} />
            <div class="cluster">
                { button("Add a mention…", true, app.on(|_| Event::Start(Picking::Ends { replaces: None, first: None }))) }
                { button("Split…", tokens.len() > 1, app.on(|_| Event::Start(Picking::Split))) }
                { button("Join with the next", utterance + 1 < count, app.on(move |_| Event::Make(vec![Correction::Join(end)]))) }
            </div>
        </section>
    }
}

fn list(app: &App) -> Html {
    let editor = &app.text().editor;
    let list = editor.chosen();
    if list.is_empty() {
        return Html::default();
    }
    let row = |&id: &CorrectionId| {
        let description = editor.describe(id);
        html! {
            <li>
                <span class={editor.is_dormant(id).then_some("muted")}>
                    { &description }
                    if editor.is_dormant(id) { { " " }<span class="tag">{ "waits until it fits the text again" }</span> }
                </span>
                <button class="button quiet small" aria-label={format!("Withdraw: {description}")}
                    onclick={app.on(move |_| Event::Withdraw(id))}>{ "Withdraw" }</button>
            </li>
        }
    };
    html! {
        <section class="stack teach-part" aria-label="Corrections">
            <h3>{ ui::count(list.len(), "correction") }</h3>
            <ol class="correct-list">{ for list.iter().map(row) }</ol>
            <div class="cluster">
                { button("Score the resolvers against this", app.has_corrections(), app.on(|_| score::Event::AgainstCorrections)) }
                { button("Withdraw all", true, app.on(|_| Event::WithdrawAll)) }
            </div>
        </section>
    }
}
