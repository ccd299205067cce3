//! Where each point was lost, with the way to its trace.

use antecedent::document::MentionId;
use antecedent::metrics::{Judgement, Verdict};
use antecedent_workspace::score::{Event, ScoreView, Scored};
use yew::prelude::*;

use super::Props;
use super::marks::in_words;
use crate::app::{App, use_app};
use crate::ui::{self, checkbox};

const PAGE: usize = 12;

#[function_component]
pub(super) fn Errors(Props { scored }: &Props) -> Html {
    let app = use_app();
    let pages = use_state(|| 1);
    let view = app.saved().view.score;
    let (count, shown) = (scored.errors(view).count(), *pages * PAGE);
    let items =
        scored.errors(view).take(shown).map(|error| html! { <li>{ entry(&app, scored, error) }</li> });
    html! {
        <>
            <h3>{ ui::count(count, "error") }</h3>
            <div class="score-choices">
                { checkbox("Third-person pronouns only", view.pronouns_only,
                    app.on(move |pronouns_only| Event::View(ScoreView { pronouns_only, ..view }))) }
                { checkbox("Show the key under every utterance", view.whole_key,
                    app.on(move |whole_key| Event::View(ScoreView { whole_key, ..view }))) }
            </div>
            if count > 0 { <ul class="score-errors" aria-label="Errors">{ for items }</ul> }
            if count > shown {
                <div>
                    <button class="button small" onclick={move |_| pages.set(*pages * 2)}>
                        { format!("Show more of the other {}", count - shown) }
                    </button>
                </div>
            }
        </>
    }
}

/// The verdict on the mention that was picked in the text.
pub fn selected(app: &App, scored: &Scored) -> Html {
    let picked = app
        .selected()
        .and_then(|id| scored.judgements.iter().find(|judgement| judgement.response == Some(id.index())));
    html! {
        <div class="score-selected" role="status">{ for picked.map(|judgement| entry(app, scored, judgement)) }</div>
    }
}

fn entry(app: &App, scored: &Scored, judgement: &Judgement) -> Html {
    let (document, resolver) = (&scored.response.document, app.settings().resolver);
    let token = document.tokens.partition_point(|token| token.span.end <= judgement.span.start);
    let tone = match judgement.verdict {
        Verdict::Correct => "good",
        Verdict::Wrong => "bad",
        Verdict::Missing | Verdict::Spurious => "warn",
    };
    let words = ui::shorten(&document.text[judgement.span.range()], 40);
    html! {
        <div class="score-error">
            <span class={classes!("tag", tone)}>{ judgement.verdict.to_string() }</span>
            <p>
                { judgement.response.map(MentionId).map_or_else(|| html! { <span class="chip c0">{ &words }</span> },
                    |mention| ui::mention_chip(app, mention)) }
                <span class="hint">{ format!(" U{} ", document.utterance_of_token(token) + 1) }</span>
                { in_words(scored, judgement) }
            </p>
            if let Some(mention) = judgement.response.map(MentionId) {
                <button class="button small" aria-label={format!("Why? {words}")}
                    onclick={app.on(move |_| antecedent_workspace::Event::Explain(resolver, mention))}>{ "Why?" }</button>
            }
        </div>
    }
}
