//! What an exercise hides and shows in the text.

use antecedent::document::MentionId;
use antecedent::teach::exercise::{Item, Revealed};
use antecedent_workspace::Workspace;

use crate::figure::Marks;

pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    let Some(sitting) = workspace.asked() else { return };
    marks.pinned = workspace.mention_in_question();
    let revealed = if sitting.withholds_feedback {
        Revealed::default()
    } else {
        sitting.paper.revealed(sitting.exercise)
    };
    (marks.hide_chains, marks.hide_centers) = (!revealed.everything, !revealed.everything);
    (marks.revealed_mentions, marks.revealed_utterances) = (revealed.chains, revealed.centers);
    let Some((_, item)) = sitting.question() else { return };
    let (draft, document) = (&sitting.draft, &sitting.paper.key.document);
    let right = sitting.marked_answer().map(|answer| sitting.paper.mark(item, answer).right);
    let mut note = |mention, class: &'static str, note: String| {
        let mark = marks.mention(mention);
        mark.class.push(class);
        mark.note = Some(note.into());
    };
    match *item {
        Item::Antecedent(pronoun) | Item::Predict(_, pronoun) => {
            note(pronoun, "target", "the pronoun in question".into());
            if let Some(picked) = draft.picked.mention() {
                note(
                    picked,
                    right.map_or("candidate", |right| if right { "right" } else { "wrong" }),
                    "your answer".into(),
                );
            }
        }
        Item::Chains if right.is_none() => {
            for (mention, &group) in draft.groups.iter().enumerate().filter(|(_, group)| **group > 0) {
                marks.mention(MentionId(mention)).group = Some(group);
            }
        }
        Item::Centers(utterance) | Item::Salience(_, utterance) if right.is_none() => {
            document
                .mentions_in(utterance)
                .iter()
                .for_each(|mention| note(mention, "asked", "in the utterance in question".into()));
            for (rank, &mention) in draft.cf.iter().enumerate() {
                marks.mention(mention).badge = Some(format!("Cf {}", rank + 1).into());
            }
        }
        _ => {}
    }
}
