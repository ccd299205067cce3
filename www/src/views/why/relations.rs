//! The reasons for relations beyond coreference, and for the labels of what only looks anaphoric.

use antecedent::document::MentionId;
use antecedent::relations::{Anaphora, Usage, is_prominent, prominent_usages, usages};
use antecedent_workspace::{Event, Tab};
use yew::prelude::*;

use crate::app::App;
use crate::ui::button;

/// The panel lists this many of a text's relations before a mention is chosen.
const LISTED: usize = 8;

fn item(title: &str, reason: String) -> Html {
    html! { <li><span class="tag">{ title.to_owned() }</span>{ " " }{ reason }</li> }
}

fn list(items: Vec<Html>) -> Html {
    html! { if !items.is_empty() { <ul class="reasons" aria-label="Relations and labels">{ for items }</ul> } }
}

fn relation(app: &App, relation: &Anaphora) -> Html {
    item(relation.kind.title(), relation.reason(app.document()))
}

fn label(app: &App, mention: MentionId, usage: Usage) -> Html {
    item(usage.label(), usage.reason(app.document(), mention))
}

pub fn of_text(app: &App) -> Html {
    let (analysis, labels) = (app.analysis(), prominent_usages(app.analysis()));
    let reasons = |is_drawn: bool| {
        analysis
            .relations
            .iter()
            .filter(move |it| is_prominent(analysis, it) == is_drawn)
            .map(|it| relation(app, it))
    };
    let tenses: Vec<Html> = reasons(false).take(LISTED).collect();
    let labels = labels.enumerated().filter_map(|(mention, usage)| Some(label(app, mention, (*usage)?)));
    html! {
        <>
            if app.is_as_annotated() {
                <div>{ button("Set the algorithms beside it", true, app.on(|_| Event::Tab(Tab::Compare))) }</div>
            }
            { list(reasons(true).chain(labels).take(LISTED).collect()) }
            if !tenses.is_empty() {
                <details><summary>{ "How the tenses hang together" }</summary>{ list(tenses) }</details>
            }
        </>
    }
}

/// An ellipsis has no mention of its own, so it goes with every mention of its utterance.
pub fn of_mention(app: &App, mention: MentionId) -> Html {
    let (analysis, document) = (app.analysis(), app.document());
    let phrase = &document.mentions[mention];
    let sentence = document.utterances[document.utterance_of(mention)].tokens;
    let is_here = |it: &&Anaphora| {
        it.anaphor.contains(phrase.head)
            || sentence.contains(it.anaphor.start) && document.mention_at(it.anaphor).is_none()
    };
    let mut items: Vec<Html> = analysis
        .relations
        .iter()
        .filter(is_here)
        .filter(|it| is_prominent(analysis, it))
        .map(|it| relation(app, it))
        .collect();
    let usage = usages(analysis)[mention].filter(|&usage| usage != Usage::Expletive);
    items.extend(usage.map(|usage| label(app, mention, usage)));
    list(items)
}
