//! Mentions and other answers as things to tick. None of them shows a chain.

use std::ops::Range;

use antecedent::Document;
use antecedent::document::MentionId;
use antecedent::resolve::excerpt;
use yew::prelude::*;

/// One of several, by a radio button.
pub fn radio(group: &'static str, label: Html, checked: bool, choose: Callback<Event>) -> Html {
    html! { <label class="option"><input type="radio" name={group} {checked} onchange={choose} />{ label }</label> }
}

/// Any of several, with a mark such as its rank.
pub fn toggle(label: Html, class: &'static str, mark: Option<usize>, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class={classes!("option", class)} aria-pressed={mark.is_some().to_string()}
            data-index={mark.map(|mark| mark.to_string())} {onclick}>{ label }</button>
    }
}

/// A mention's words. In the page's own text, pointing at them lights it up.
pub fn words(document: &Document, mention: MentionId, in_page: bool) -> Html {
    html! { <span class="serif" data-points-at={in_page.then(|| mention.to_string())}>{ excerpt(document, mention) }</span> }
}

/// A row of options for each utterance.
pub fn by_utterance(
    document: &Document,
    utterances: Range<usize>,
    option: impl Fn(MentionId) -> Html,
) -> Html {
    let row = |utterance: usize| {
        let name = format!("U{}", utterance + 1);
        html! {
            <div class="option-row" role="group" aria-label={name.clone()}>
                <span class="hint" aria-hidden="true">{ name }</span>
                <div class="options">{ for document.mentions_in(utterance).iter().map(&option) }</div>
            </div>
        }
    };
    utterances.filter(|&utterance| !document.mentions_in(utterance).is_empty()).map(row).collect()
}

/// The pronoun in question, which is no option.
pub fn asked(document: &Document, pronoun: MentionId) -> Html {
    html! { <span class="option asked">{ words(document, pronoun, false) }</span> }
}
