//! The score lab: two partitions, and every metric worked out on them.

mod board;
mod picture;

use antecedent::metrics::{Metric, Named, Options, Partitions, Scores, Side, Singletons};
use antecedent_workspace::lab::{Event, PRESETS};
use itertools::Itertools;
use strum::VariantArray;
use yew::prelude::*;

use crate::app::use_app;
use crate::ui;
use crate::ui::formula::{self, percent};
use board::Board;

#[function_component]
pub fn Lab() -> Html {
    let app = use_app();
    let lab = &app.saved().labs.score;
    let singletons = if lab.counts_singletons { Singletons::Keep } else { Singletons::Drop };
    let partitions = lab.named.partitions.clone().counting(singletons);
    let scores = Scores::of(&partitions);
    let presets = PRESETS.iter().enumerate().map(|(index, preset)| {
        html! {
            <button class="button small" aria-pressed={(lab.preset() == Some(index)).to_string()}
                onclick={app.on(move |_| Event::Preset(index))}>{ preset.title }</button>
        }
    });
    let lesson = lab.preset().map_or(
        "Type the chains, or move a mention: drag it, or pick it and then its new place.",
        |preset| PRESETS[preset].lesson,
    );
    let figures = Metric::VARIANTS.iter().map(|&metric| (metric.title(), scores.figures(metric).f1));
    let summary = figures.chain([("CoNLL", scores.conll())]).map(|(name, f1)| {
        html! { <div><dt>{ name }</dt><dd>{ percent(f1) }</dd></div> }
    });
    html! {
        <div class="lab">
            <div class="card stack lab-bench">
                <h2>{ "Score lab" }</h2>
                <div class="cluster" role="group" aria-label="Presets">{ for presets }</div>
                <p class="serif lab-lesson" aria-live="polite">{ lesson }</p>
                <Board side={Side::Key} />
                <Board side={Side::Response} />
                <div class="score-choices">
                    <button class="button small" disabled={lab.named.names.len() >= Named::MOST_MENTIONS}
                        onclick={app.on(|_| Event::AddMention)}>{ "Add a mention" }</button>
                    <label class="check">
                        <input type="checkbox" checked={lab.counts_singletons}
                            onchange={app.on(|event: web_sys::Event| Event::CountSingletons(ui::checked(&event)))} />
                        { "Count singletons" }
                    </label>
                </div>
                { picture::picture(&lab.named, &partitions) }
            </div>
            <div class="card stack">
                <dl class="lab-summary" aria-live="polite">{ for summary }</dl>
                <p class="hint">
                    { format!("F1 in percent; {}. ", Options { singletons, ..Options::default() }) }
                    { "k runs over the key’s chains K, and r over the response’s chains R. 0/0 counts as 0." }
                </p>
                { for Metric::VARIANTS.iter().map(|&metric| section(metric, &lab.named, &partitions, &scores)) }
                <section class="stack lab-metric" aria-label="CoNLL">
                    <h2>{ "CoNLL" }</h2>
                    { formula::conll(&scores) }
                </section>
            </div>
        </div>
    }
}

fn section(metric: Metric, named: &Named, partitions: &Partitions, scores: &Scores) -> Html {
    let pair = |(key, response): (usize, usize)| {
        format!("{} with {}", named.chain(&partitions.key[key]), named.chain(&partitions.response[response]))
    };
    let pairs = metric.pairs(partitions).into_iter().map(pair).join(", ");
    html! {
        <section class="stack lab-metric" aria-label={metric.title()}>
            <h2>{ metric.title() }</h2>
            <p class="muted">
                { metric.idea() }
                if !pairs.is_empty() { { format!(" Here it pairs {pairs}.") } }
            </p>
            { formula::worked(metric, partitions, scores) }
        </section>
    }
}
