//! A mention that the network doubts stays only if a link bears it out.

use antecedent::Document;
use antecedent::document::{Form, IdVec, Mention, MentionId, Scores};

/// A link of this chance is evidence enough.
const EVIDENCE: u8 = 30;

/// As in GUM, a clause is a mention only if it corefers. One that the network doubts must be pointed to.
pub(super) fn doubt_clauses(document: &mut Document, doubtful: &mut [bool]) {
    for (doubtful, mention) in doubtful.iter_mut().zip(&mut document.mentions) {
        if mention.features.form != Form::Clause {
            continue;
        }
        if *doubtful {
            mention.scores = Scores { new_entity: 100, ..Scores::default() };
        }
        *doubtful |= document.tokens[mention.head].tag.is_verb();
    }
}

/// Drops each doubtful mention that is neither a likely anaphor nor a likely antecedent, and renumbers the rest.
pub(super) fn borne_out(mentions: IdVec<MentionId, Mention>, doubtful: &[bool]) -> IdVec<MentionId, Mention> {
    let mut stays: IdVec<MentionId, bool> = doubtful.iter().map(|doubtful| !doubtful).collect();
    for (id, Mention { scores, .. }) in mentions.enumerated() {
        let likely = scores.candidates.iter().filter(|candidate| candidate.percent >= EVIDENCE);
        for other in likely.map(|candidate| candidate.mention).chain(scores.parts.iter().copied()) {
            (stays[id], stays[other]) = (true, true);
        }
    }
    let kept: Vec<MentionId> = mentions.ids().iter().filter(|&id| stays[id]).collect();
    let renumber = |id: &mut MentionId| kept.binary_search(id).map(|new| *id = MentionId(new)).is_ok();
    let mut mentions: IdVec<MentionId, Mention> =
        mentions.into_iter().zip(stays).filter_map(|(mention, stays)| stays.then_some(mention)).collect();
    for Mention { scores, .. } in &mut mentions {
        scores.candidates.retain_mut(|candidate| renumber(&mut candidate.mention));
        scores.parts.retain_mut(renumber);
    }
    mentions
}

#[cfg(test)]
mod tests {
    use super::*;
    use antecedent::document::{Candidate, TokenId};

    fn candidates(pairs: &[(MentionId, u8)]) -> Vec<Candidate> {
        pairs.iter().map(|&(mention, percent)| Candidate { mention, percent }).collect()
    }

    #[test]
    fn a_doubtful_mention_stays_only_at_either_end_of_a_likely_link() {
        let mut mentions: IdVec<MentionId, Mention> =
            (0..5).map(TokenId).map(|head| Mention { head, ..Mention::default() }).collect();
        mentions[MentionId(3)].scores.candidates =
            candidates(&[(MentionId(1), 80), (MentionId(0), 10), (MentionId(2), 5)]);
        let kept = borne_out(mentions, &[true, true, false, true, true]);
        assert_eq!(kept.iter().map(|mention| mention.head).collect::<Vec<_>>(), [1, 2, 3]);
        assert_eq!(
            kept[MentionId(2)].scores.candidates,
            candidates(&[(MentionId(0), 80), (MentionId(1), 5)])
        );
    }
}
