//! Key against response, in the text.

use antecedent::document::MentionId;
use antecedent::figure::{Frame, Piece, pieces};
use antecedent::metrics::{Judgement, Verdict};
use antecedent::resolve::quote;
use antecedent_workspace::score::Scored;
use antecedent_workspace::{Shared, Workspace};
use yew::prelude::*;

use crate::figure::Marks;
use crate::ui;

pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    let Some(scored) = workspace.derived().scored.clone() else { return };
    let (document, view) = (&workspace.analysis().document, workspace.saved().view.score);
    for (judgement, mention) in
        scored.shown(view).filter_map(|judgement| Some((judgement, judgement.response?)))
    {
        let (mark, is_right) = (marks.mention(MentionId(mention)), judgement.verdict == Verdict::Correct);
        mark.class.push(if is_right { "score-right" } else { "wrong" });
        mark.badge = (!is_right).then(|| <&str>::from(judgement.verdict).into());
        mark.note =
            Some(if is_right { "As in the key.".into() } else { in_words(&scored, judgement).into() });
    }
    let with_errors = scored.errors(view).map(|error| {
        document
            .utterance_of_token(document.tokens.partition_point(|token| token.span.end <= error.span.start))
    });
    let everywhere = 0..if view.whole_key { document.utterances.len() } else { 0 };
    for utterance in with_errors.chain(everywhere).filter(|&utterance| utterance < document.utterances.len())
    {
        marks.notes.insert(utterance, html! { <KeyLine scored={scored.clone()} {utterance} /> });
    }
}

/// What the response did with a mention, and what the key has.
pub fn in_words(scored: &Scored, judgement: &Judgement) -> String {
    let done = match (judgement.response, judgement.chosen) {
        (None, _) => "Not found as a mention".to_owned(),
        (_, None) => "Linked to nothing".to_owned(),
        (_, Some(chosen)) => format!("Linked to {}", quote(&scored.response.document, MentionId(chosen))),
    };
    match (judgement.expected, judgement.key) {
        _ if judgement.verdict == Verdict::Correct => format!("{done}, as in the key."),
        (Some(expected), _) => {
            format!("{done}; the key has “{}”.", ui::shorten(scored.key_text(expected), 40))
        }
        (None, Some(_)) => format!("{done}; in the key it has no antecedent."),
        (None, None) => format!("{done}; the key has no such mention."),
    }
}

#[derive(PartialEq, Properties)]
struct KeyLineProps {
    scored: Shared<Scored>,
    utterance: usize,
}

/// An utterance again, with the key's chains.
#[function_component]
fn KeyLine(KeyLineProps { scored, utterance }: &KeyLineProps) -> Html {
    let document = &scored.gold.document;
    let index =
        |mention: MentionId| scored.indices[scored.key.key.mentions[scored.gold.sources[mention]].chain];
    let chained = document.mentions_in(*utterance).iter().filter(|&mention| index(mention).is_some());
    // The words so far of each open mention stand after its entry in `starts`.
    let (mut words, mut starts) = (Vec::<Html>::new(), Vec::new());
    for piece in pieces(document, *utterance, chained.map(Frame::Mention).collect()) {
        match piece {
            Piece::Word(_, word) => words.push(word.into()),
            Piece::Aside(text) => words.push(text.to_string().into()),
            Piece::Space => words.push(" ".into()),
            Piece::Open(_) => starts.push(words.len()),
            Piece::Close(frame) => {
                let (inside, index) =
                    (words.split_off(starts.pop().unwrap_or(0)), frame.mention().and_then(index));
                let (class, index) =
                    (classes!("chip", ui::colour(index)), index.map(|index| index.to_string()));
                words.push(html! { <span {class} data-index={index}>{ for inside }</span> });
            }
        }
    }
    html! { <p class="score-key"><span class="eyebrow">{ "Key" }</span>{ " " }{ for words }</p> }
}
