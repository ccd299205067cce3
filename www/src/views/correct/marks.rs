//! What corrections add to the text.

use antecedent_workspace::Workspace;
use antecedent_workspace::correct::Picking;
use yew::prelude::*;

use crate::figure::Marks;

pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    let (document, corrections) = (&**workspace.document(), workspace.text().editor.corrections());
    // The resolver's own answer has no corrected link to mark.
    let is_shown = !workspace.text().scoring.shows_own_answer;
    for mention in corrections.mentions(document).into_iter().filter(|_| is_shown) {
        let mark = marks.mention(mention);
        mark.class.push("corrected");
        mark.note.get_or_insert("corrected".into());
    }
    for utterance in corrections.utterances(document) {
        marks.notes.insert(utterance, html! { <span class="tag warn">{ "corrected" }</span> });
    }
    let unparsed = corrections.stale.trees.iter().map(|&token| document.utterance_of_token(token));
    let unscored = corrections.stale.mentions.iter().filter_map(|words| words.find(document));
    for mention in unparsed.clone().flat_map(|utterance| document.mentions_in(utterance)).chain(unscored) {
        let mark = marks.mention(mention);
        mark.class.push("stale");
        (mark.badge, mark.note) =
            (Some("stale".into()), Some("stale until the model has read it again".into()));
    }
    for utterance in unparsed {
        marks.notes.insert(utterance, html! { <span class="tag warn">{ "stale tree" }</span> });
    }
    match workspace.transient().picking {
        Some(Picking::Antecedent(mention) | Picking::Merge(mention)) => {
            marks.mention(mention).class.push("target")
        }
        Some(Picking::Ends { first, .. }) => {
            marks.pick_tokens = true;
            marks.tokens.extend(first.map(|token| (token, classes!("chosen"))));
        }
        Some(picking @ Picking::Relation { anaphor, first, .. }) => {
            marks.pick_tokens = picking.wants_words();
            let chosen = anaphor.into_iter().flat_map(|words| words.range()).chain(first);
            marks.tokens.extend(chosen.map(|token| (token, classes!("chosen"))));
        }
        Some(Picking::Split) => marks.pick_tokens = true,
        None => {}
    }
}
