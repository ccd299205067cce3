//! The fields of each kind of question.

use antecedent::Analysis;
use antecedent::centers::{Transition, is_center};
use antecedent::document::MentionId;
use antecedent::metrics::{Named, Side};
use antecedent::resolve::excerpt;
use antecedent::resolve::lappin_leass::{Factor, figure};
use antecedent::teach::exercise::{Item, Question, salience_rows};
use antecedent_workspace::exercise::{Asked, Event};
use itertools::Itertools;
use strum::VariantArray;
use yew::prelude::*;

use super::counterexample;
use super::options::{asked, by_utterance, radio, toggle, words};
use crate::app::App;
use crate::ui::{self, colour};

/// The panel lists the mentions of this many utterances. Any other is picked in the text.
const UTTERANCES_BACK: usize = 4;
const UTTERANCES_TO_GROUP: usize = 20;

pub fn view(app: &App, sitting: &Asked, question: Question, item: &Item) -> Html {
    match item {
        Item::Antecedent(pronoun) | Item::Predict(_, pronoun) => antecedent(app, sitting, *pronoun),
        Item::Chains => chains(app, sitting),
        Item::Centers(utterance) => centers(app, sitting, *utterance),
        Item::Salience(run, utterance) => salience(app, sitting, question, run, *utterance),
        Item::Counterexample(_) => counterexample::view(app, sitting),
        Item::Muc(named) => muc(app, sitting, named),
        Item::Choice { options, .. } => {
            let option = |(at, option): (usize, &String)| {
                radio(
                    "option",
                    option.into(),
                    sitting.draft.option == Some(at),
                    app.on(move |_| Event::Option(at)),
                )
            };
            let written = options.iter().enumerate().filter(|(_, option)| !option.trim().is_empty());
            html! { <div class="options">{ for written.map(option) }</div> }
        }
        Item::Free(_) => html! {
            <textarea class="serif" rows="5" aria-label="Your answer" value={sitting.draft.written.clone()}
                oninput={app.on(|input: InputEvent| Event::Write(ui::value(&input)))} />
        },
    }
}

fn choice(app: &App, sitting: &Asked, mention: Option<MentionId>, none: &str) -> Html {
    let label = mention.map_or_else(|| none.into(), |mention| words(app.document(), mention, true));
    radio("mention", label, sitting.draft.picked == mention.into(), app.on(move |_| Event::Choose(mention)))
}

fn sentence(app: &App, utterance: usize) -> Html {
    let span = app.document().span(app.document().utterances[utterance].tokens);
    html! { <blockquote class="exercise-sentence serif">{ &app.document().text[span.range()] }</blockquote> }
}

fn antecedent(app: &App, sitting: &Asked, pronoun: MentionId) -> Html {
    let (document, utterance) = (&**app.document(), app.document().utterance_of(pronoun));
    let listed = utterance.saturating_sub(UTTERANCES_BACK)..utterance + 1;
    let option = |mention| {
        if mention == pronoun { asked(document, pronoun) } else { choice(app, sitting, Some(mention), "") }
    };
    let unlisted =
        sitting.draft.picked.mention().filter(|&picked| !listed.contains(&document.utterance_of(picked)));
    html! {
        <>
            { sentence(app, utterance) }
            <fieldset class="option-rows">
                <legend class="hint">{ "Choose here, or pick a mention in the text." }</legend>
                { by_utterance(document, listed.clone(), option) }
                <div class="option-row">
                    <span />
                    <div class="options">{ for unlisted.map(option) }{ choice(app, sitting, None, "Nothing in the text") }</div>
                </div>
            </fieldset>
        </>
    }
}

fn chains(app: &App, sitting: &Asked) -> Html {
    let (document, draft) = (&**app.document(), &sitting.draft);
    let brush = |group: usize| {
        let label = html! { <span class={classes!("chip", colour(Some(group + 1)))}>{ format!("Chain {}", group + 1) }</span> };
        radio("chain", label, draft.brush == group, app.on(move |_| Event::Brush(group)))
    };
    let option = |mention: MentionId| {
        let group = draft.groups.get(mention.index()).copied().filter(|&group| group > 0);
        toggle(words(document, mention, true), colour(group), group, app.on(move |_| Event::Pick(mention)))
    };
    let used = draft.groups.iter().copied().max().unwrap_or(0).max(draft.brush);
    html! {
        <>
            <fieldset>
                <legend class="hint">{ "Take a chain, then pick its mentions here or in the text. Leave out a mention that stands alone." }</legend>
                <div class="options">{ for (0..=used).map(brush) }</div>
            </fieldset>
            <div class="option-rows">{ by_utterance(document, 0..document.utterances.len().min(UTTERANCES_TO_GROUP), option) }</div>
        </>
    }
}

fn centers(app: &App, sitting: &Asked, utterance: usize) -> Html {
    let (document, draft) = (&**app.document(), &sitting.draft);
    let mentions =
        document.mentions_in(utterance).iter().filter(|&mention| is_center(&document.mentions[mention]));
    let ranked = |mention: MentionId| {
        let rank = draft.cf.iter().position(|&other| other == mention).map(|place| place + 1);
        toggle(words(document, mention, true), "ranked", rank, app.on(move |_| Event::Pick(mention)))
    };
    let transition = |&kind: &Transition| {
        radio(
            "transition",
            kind.title().into(),
            draft.transition == Some(kind),
            app.on(move |_| Event::Transition(kind)),
        )
    };
    let cf = draft.cf.iter().map(|&mention| excerpt(document, mention)).join(" > ");
    html! {
        <>
            { sentence(app, utterance) }
            <fieldset>
                <legend>{ "Cf" }<span class="hint">{ " Pick each entity once, the highest first." }</span></legend>
                <div class="options">{ for mentions.clone().map(ranked) }</div>
                <p class="exercise-cf serif" aria-live="polite">{ cf }</p>
            </fieldset>
            if utterance > 0 {
                <fieldset>
                    <legend>{ "Cb" }</legend>
                    <div class="options">{ for mentions.map(Some).chain([None]).map(|it| choice(app, sitting, it, "Undefined")) }</div>
                </fieldset>
                <fieldset>
                    <legend>{ "Transition" }</legend>
                    <div class="options">{ for Transition::VARIANTS.iter().map(transition) }</div>
                </fieldset>
            }
        </>
    }
}

fn number(app: &App, sitting: &Asked, at: usize, label: String) -> Html {
    let value = sitting.draft.numbers.get(at).cloned().unwrap_or_default();
    let oninput = app.on(move |event: InputEvent| Event::Number(at, ui::value(&event)));
    html! { <input class="exercise-number" inputmode="decimal" autocomplete="off" aria-label={label} {value} {oninput} /> }
}

fn salience(app: &App, sitting: &Asked, question: Question, run: &Analysis, utterance: usize) -> Html {
    // The previous table is the answer to the previous question.
    let shows_earlier = utterance > 0
        && !sitting.withholds_feedback
        && sitting.exercise.answer(Question { about: utterance - 1, ..question }).is_some();
    let rows = salience_rows(run, utterance).into_iter().enumerate().map(|(at, row)| {
        html! {
            <tr>
                <th scope="row">{ words(&run.document, row.first, true) }</th>
                if shows_earlier {
                    <td class="number muted">{ if row.carried == 0.0 { "–".to_owned() } else { figure(row.carried * 2.0) } }</td>
                }
                <td class="number">{ number(app, sitting, at, format!("Salience of {}", excerpt(&run.document, row.first))) }</td>
            </tr>
        }
    });
    let weights = Factor::VARIANTS
        .iter()
        .map(|it| format!("{}\u{a0}{}", it.name(), it.weight(&run.settings.salience)))
        .join(", ");
    html! {
        <>
            { sentence(app, utterance) }
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">{ "Entity" }</th>
                        if shows_earlier { <th scope="col" class="number">{ format!("After U{utterance}") }</th> }
                        <th scope="col" class="number">{ format!("After U{}", utterance + 1) }</th>
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
            <p class="hint">{ format!("Weights: {weights}.") }</p>
        </>
    }
}

fn muc(app: &App, sitting: &Asked, named: &Named) -> Html {
    let fraction = |at: usize, name: &str| {
        html! {
            <div class="exercise-fraction">
                <b>{ name }</b>
                { number(app, sitting, at, format!("{name}, numerator")) }
                { "/" }
                { number(app, sitting, at + 1, format!("{name}, denominator")) }
            </div>
        }
    };
    html! {
        <>
            <dl class="exercise-partitions">
                <dt>{ "Key" }</dt><dd class="serif">{ named.written(Side::Key) }</dd>
                <dt>{ "Response" }</dt><dd class="serif">{ named.written(Side::Response) }</dd>
            </dl>
            { fraction(0, "Recall") }
            { fraction(2, "Precision") }
        </>
    }
}
