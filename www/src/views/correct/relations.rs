//! Making, retyping and removing the relations of an utterance.

use antecedent::relations::{Anaphora, Kind};
use antecedent::teach::Correction;
use antecedent::teach::correct::{Words, retype};
use antecedent_workspace::correct::{Event, Picking};
use strum::VariantArray;
use yew::prelude::*;

use crate::app::App;
use crate::ui::{button, choice};

pub fn section(app: &App) -> Html {
    let (document, utterance) = (app.document(), app.shown_utterance());
    let tokens = document.utterances[utterance].tokens;
    let here = app.analysis().relations.iter().filter(|relation| tokens.contains(relation.anaphor.start));
    let selected = app.selected().map(|mention| Words::of(document, mention));
    let adder = |&kind: &Kind| {
        // An auxiliary, a wh-word or a "one" is no mention, and so is picked word by word.
        let anaphor = selected.filter(|_| !kind.is_verbal() && kind != Kind::One);
        button(
            kind.title(),
            true,
            app.on(move |_| Event::Start(Picking::Relation { kind, anaphor, first: None })),
        )
    };
    html! {
        <section class="stack teach-part" aria-label="Relations">
            <h3>{ format!("Relations in U{}", utterance + 1) }</h3>
            { for here.map(|relation| row(app, relation)) }
            <details>
                <summary>{ "Add a relation" }</summary>
                <div class="cluster">{ for Kind::VARIANTS.iter().map(adder) }</div>
            </details>
            <div>{ button("Edit as notation", true, app.on(|_| Event::EditAsNotation)) }</div>
        </section>
    }
}

fn row(app: &App, relation: &Anaphora) -> Html {
    let (kind, anaphor) = (relation.kind, Words::from(relation.anaphor));
    let quotes: Vec<String> =
        relation.antecedents.iter().map(|&it| Words::from(it).quote(app.document())).collect();
    let words = format!("{} → {}", anaphor.quote(app.document()), quotes.join(" and "));
    let (analysis, relation) = (app.analysis().clone(), relation.clone());
    let on_type = app.on(move |other| Event::Make(retype(&analysis, &relation, other)));
    let more = Picking::Relation { kind, anaphor: Some(anaphor), first: None };
    html! {
        <div class="correct-relation" role="group" aria-label={words.clone()}>
            <p>{ words }</p>
            { choice("Type", Kind::VARIANTS, kind, |it| it.title().to_owned(), on_type) }
            { button("Add an antecedent…", true, app.on(move |_| Event::Start(more))) }
            { button("Remove the relation", true, app.on(move |_| Event::Make(vec![Correction::Unrelate(anaphor, kind)]))) }
        </div>
    }
}

pub fn prompt(app: &App, picking: Picking) -> String {
    let Picking::Relation { anaphor, first, .. } = picking else { return String::new() };
    match (anaphor.map(|words| words.quote(app.document())), first) {
        (_, Some(_)) => "Now pick its last word, or the same word again.".to_owned(),
        (None, _) => "Pick the anaphor’s first word in the text.".to_owned(),
        (Some(anaphor), _) if picking.wants_words() => {
            format!("Pick the first word of the antecedent of {anaphor}.")
        }
        (Some(anaphor), _) => format!("Pick the antecedent of {anaphor} in the text."),
    }
}
