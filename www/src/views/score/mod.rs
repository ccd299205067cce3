//! The Score tab.

mod errors;
mod marks;
mod resolvers;
mod source;
mod typed;

use antecedent::Resolver;
use antecedent::metrics::{Anaphora, Figures, Matching, Metric, Options, Singletons};
use antecedent_workspace::Shared;
use antecedent_workspace::score::{Event, ScoreView, Scored};
use strum::VariantArray;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::formula::{self, percent};
use crate::ui::{Downloads, button, checkbox, key_downloads, pick_file};

pub use marks::mark;
pub use source::OwnAnswerNote;

#[function_component]
pub fn ScorePanel() -> Html {
    let app = use_app();
    let has_text = !app.analysis().document.utterances.is_empty();
    let is_waiting = !has_text && app.text().file.is_some();
    let scored = app.derived().scored.clone();
    html! {
        <div class="stack score-panel">
            <h2>{ title(&app, scored.as_deref()) }</h2>
            if app.is_as_annotated() && scored.is_some() {
                <div class="notice">
                    { "You see the key’s own chains." }
                    { button("Score the neural resolver", true, app.on(|_| antecedent_workspace::Event::Resolver(Resolver::Neural))) }
                </div>
            }
            { source::choices(&app) }
            if let Some(scored) = &scored {
                { scoring_choices(&app) }
                { errors::selected(&app, scored) }
                { metrics(&app, scored) }
                <errors::Errors scored={scored.clone()} />
                <resolvers::Resolvers scored={scored.clone()} />
                <details open={app.text().scoring.typed.is_some()}><summary>{ "Type another key" }</summary><typed::TypedKey /></details>
            } else if !is_waiting {
                <p>
                    { "A key says what the right chains are. Type one below, correct the analysis, or " }
                    <button class="plain score-link" onclick={|_| pick_file()}>{ "open a file" }</button>
                    { " in CoNLL-U, CoNLL-2012, MUC SGML or bracket notation." }
                </p>
                <typed::TypedKey />
            }
            if has_text {
                <h3>{ "Download the analysis" }</h3>
                <Downloads />
            }
            if scored.is_some() {
                <h3>{ "Download the key" }</h3>
                { key_downloads(&app) }
            }
        </div>
    }
}

fn title(app: &App, scored: Option<&Scored>) -> String {
    let resolver = app.settings().resolver.title();
    match (scored, app.derived().file.as_ref().map(|read| &read.file.name)) {
        (Some(scored), _) if scored.corrected.is_some() => format!("{resolver} against your corrections"),
        (Some(_), Some(name)) if app.has_corrections() => format!("{resolver}, corrected, against {name}"),
        (Some(_), Some(name)) => format!("{resolver} against {name}"),
        _ => "Score against a key".to_owned(),
    }
}

fn scoring_choices(app: &App) -> Html {
    let view = app.saved().view.score;
    let Options { matching, singletons } = view.options;
    let with = move |matching, singletons| {
        Event::View(ScoreView { options: Options { matching, singletons }, ..view })
    };
    html! {
        <div class="score-choices">
            { checkbox("Match by head", matching == Matching::Head,
                    app.on(move |on| with(if on { Matching::Head } else { Matching::Exact }, singletons))) }
            { checkbox("Count singletons", singletons == Singletons::Keep,
                    app.on(move |on| with(matching, if on { Singletons::Keep } else { Singletons::Drop }))) }
        </div>
    }
}

/// What a figure was measured with.
fn caption(app: &App, scored: &Scored) -> String {
    let basis = app.basis().unwrap_or_default();
    format!("From {basis}; {}.", scored.options)
}

fn number_cells(cells: impl IntoIterator<Item = String>) -> Html {
    cells.into_iter().map(|cell| html! { <td class="number">{ cell }</td> }).collect()
}

fn table(label: &'static str, caption: Option<String>, headings: &[&'static str], rows: Html) -> Html {
    let heading = |(column, &name): (usize, &&'static str)| {
        html! { <th scope="col" class={(column > 0).then_some("number")}>{ name }</th> }
    };
    html! {
        <div class="scroll-x" tabindex="0" role="region" aria-label={label}>
            <table class="table">
                if let Some(caption) = caption { <caption>{ caption }</caption> }
                <thead><tr>{ for headings.iter().enumerate().map(heading) }</tr></thead>
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

fn metrics(app: &App, scored: &Shared<Scored>) -> Html {
    let tally = &scored.tally;
    let row = |name: &'static str, cells: Html| html! { <tr><th scope="row">{ name }</th>{ cells }</tr> };
    let figures = |Figures { recall, precision, f1 }| number_cells([recall, precision, f1].map(percent));
    let rows =
        Metric::VARIANTS.iter().map(|&metric| row(metric.title(), figures(tally.scores.figures(metric))));
    let conll = row("CoNLL", number_cells([String::new(), String::new(), percent(tally.scores.conll())]));
    let rows = rows.chain([conll, row("Mentions", figures(tally.mentions.figures()))]).collect();

    let anaphora = |name, counts: Anaphora| {
        let numbers =
            [counts.correct, counts.wrong, counts.missing, counts.spurious].map(|count| count.to_string());
        let figures = [counts.accuracy(), counts.score().precision.value()].map(percent);
        row(name, number_cells(numbers.into_iter().chain(figures)))
    };
    let anaphors = [anaphora("Third-person pronouns", tally.pronouns), anaphora("All", tally.anaphors)];
    let headings = ["Anaphors", "Correct", "Wrong", "Missing", "Spurious", "Accuracy, recall", "Precision"];
    html! {
        <>
            { table("Scores", Some(caption(app, scored)), &["Metric", "Recall", "Precision", "F1"], rows) }
            <Workings scored={scored.clone()} />
            { table("Anaphors", None, &headings, anaphors.into_iter().collect()) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    scored: Shared<Scored>,
}

#[function_component]
fn Workings(Props { scored }: &Props) -> Html {
    let worked = |&metric: &Metric| {
        html! { <><h3>{ metric.title() }</h3>{ formula::worked(metric, &scored.partitions, &scored.tally.scores) }</> }
    };
    html! {
        <details>
            <summary>{ "The working" }</summary>
            <div class="stack score-workings">
                { for Metric::VARIANTS.iter().map(worked) }
                <h3>{ "CoNLL" }</h3>
                { formula::conll(&scored.tally.scores) }
            </div>
        </details>
    }
}
