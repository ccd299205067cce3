//! What a reader means by linking, detaching and merging, as corrections of single links.

use super::{Correction, Feature, Words};
use crate::document::{Form, IdVec, MentionId, Person, Tree};
use crate::names::Roster;
use crate::speech::Speech;
use crate::{Analysis, Document};

fn forced(analysis: &Analysis, mention: MentionId, antecedent: Option<MentionId>) -> Correction {
    let words = |mention| Words::of(&analysis.document, mention);
    Correction::Link(words(mention), antecedent.map(words))
}

fn chain_of(analysis: &Analysis, mention: MentionId) -> impl DoubleEndedIterator<Item = MentionId> + Clone {
    let chains = &analysis.resolution.chains;
    chains.ids().iter().filter(move |&other| chains[other] == chains[mention])
}

/// Gives a mention its antecedent. Neither of the two is an expletive, then.
pub fn link(analysis: &Analysis, mention: MentionId, antecedent: MentionId) -> Vec<Correction> {
    let document = &analysis.document;
    let expletives = [mention, antecedent].into_iter().filter(|&it| document.mentions[it].features.expletive);
    let referring = expletives.map(|it| Correction::Set(Words::of(document, it), Feature::Expletive(false)));
    referring.chain([forced(analysis, mention, Some(antecedent))]).collect()
}

/// Starts a new chain at the mention. The mentions that are linked to it go with it.
pub fn cut(analysis: &Analysis, mention: MentionId) -> Vec<Correction> {
    vec![forced(analysis, mention, None)]
}

/// Takes the mention alone out of its chain, and closes the gap.
pub fn detach(analysis: &Analysis, mention: MentionId) -> Vec<Correction> {
    let links = &analysis.resolution.links;
    let mut corrections = cut(analysis, mention);
    let mut rest = links[mention].antecedent;
    for follower in chain_of(analysis, mention).filter(|&other| links[other].antecedent == Some(mention)) {
        corrections.push(forced(analysis, follower, rest.filter(|&other| other != follower)));
        rest = rest.or(Some(follower));
    }
    corrections
}

/// Links the start of the later chain to the nearest mention of the other before it.
pub fn merge(analysis: &Analysis, one: MentionId, other: MentionId) -> Vec<Correction> {
    let start = |member| {
        let mut chain = chain_of(analysis, member);
        chain.find(|&it| analysis.resolution.links[it].antecedent.is_none()).unwrap_or(member)
    };
    let (earlier, later) = (start(one).min(start(other)), start(one).max(start(other)));
    let nearest = chain_of(analysis, earlier).rfind(|&member| member < later).unwrap_or(earlier);
    link(analysis, later, nearest)
}

/// What becomes of the mentions that are linked to the moved ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Followers {
    Stay,
    /// As when a name is split off: its pronouns go with it.
    PronounsGo,
}

/// Adds the pronouns of `member`'s chain that lean on a moving mention. A quoted "I" leans on its speech tag.
fn take_pronouns(analysis: &Analysis, member: MentionId, moves: &mut IdVec<MentionId, bool>) {
    let document = &analysis.document;
    let speech = Speech::new(document, &Tree::new(document), &Roster::new(document, false));
    // Twice, because a tag may come after its quotation and be a pronoun itself.
    for id in chain_of(analysis, member).chain(chain_of(analysis, member)) {
        let mention = &document.mentions[id];
        let tag = speech.tagged_speaker(mention.head).filter(|_| mention.features.person == Person::First);
        let support = tag.or(analysis.resolution.links[id].antecedent);
        moves[id] |= mention.features.form == Form::Pronoun && support.is_some_and(|it| moves[it]);
    }
}

/// Takes some mentions out of their chain, to that of `target` or else to a new one. The rest stay together.
pub fn move_mentions(
    analysis: &Analysis,
    mentions: &[MentionId],
    target: Option<MentionId>,
    followers: Followers,
) -> Vec<Correction> {
    let Some(&first) = mentions.first() else { return Vec::new() };
    let links = &analysis.resolution.links;
    let mut moves = IdVec::filled(false, links.len());
    mentions.iter().for_each(|&mention| moves[mention] = true);
    if followers == Followers::PronounsGo {
        take_pronouns(analysis, first, &mut moves);
    }
    // The last mention so far of those that stay, and of those that move.
    let mut last = [None, target];
    let mut corrections = Vec::new();
    for member in chain_of(analysis, first) {
        let side = usize::from(moves[member]);
        // A link back to its own side holds. Any other is made afresh, so that neither side falls apart.
        let holds = links[member].antecedent.is_some_and(|it| it < member && moves[it] == moves[member]);
        if !holds && (moves[member] || links[member].antecedent != last[side]) {
            corrections.push(forced(analysis, member, last[side]));
        }
        last[side] = Some(member);
    }
    corrections
}

/// Names the mention's entity. A name that is too long is cut.
pub fn rename(document: &Document, mention: MentionId, name: &str) -> Correction {
    let name = name.trim();
    let kept = &name[..name.floor_char_boundary(super::NAME_BYTES)];
    Correction::Set(Words::of(document, mention), Feature::Name(kept.parse().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Resolver;
    use crate::entities::Entities;
    use crate::share::Snapshot;
    use crate::teach::Editor;
    use crate::testing::{mention, sketch};

    const STORY: &str = "[nsubj Joan Quill] sang/VBD .
        [nsubj Quill] bowed/VBD .
        [nsubj She] left/VBD .
        [nsubj Joan] came/VBD .
        [nsubj Hugh] clapped/VBD .";

    fn corrected(correct: impl Fn(&Analysis) -> Vec<Correction>) -> Analysis {
        let analysis = Analysis::new(sketch(STORY), Resolver::Hobbs.into());
        let mut editor = Editor::open(Snapshot::of(&analysis));
        editor.correct(&correct(&analysis)).unwrap();
        editor.corrections().analysis(&Analysis::new(editor.document().clone(), analysis.settings))
    }

    #[test]
    fn mentions_move_with_their_pronouns_or_alone() {
        for (target, followers, expected) in [
            (None, Followers::PronounsGo, [0, 1, 1, 0, 2]),
            (None, Followers::Stay, [0, 1, 0, 0, 2]),
            (Some("Hugh"), Followers::Stay, [0, 1, 0, 0, 1]),
        ] {
            let after = corrected(|before| {
                let find = |words| mention(&before.document, words);
                move_mentions(before, &[find("Quill")], target.map(find), followers)
            });
            assert_eq!(
                after.resolution.chains.iter().map(|chain| chain.index()).collect::<Vec<_>>(),
                expected
            );
        }
    }

    #[test]
    fn a_quoted_i_moves_with_the_name_in_its_speech_tag() {
        let story = "[nsubj Joan Quill] sang/VBD .
            [ccomp “/`` [nsubj I] won/VBD , ”/''] *said/VBD [nsubj Quill] .";
        let mut analysis = Analysis::new(sketch(story), Resolver::Hobbs.into());
        let [joan, i, quill] = ["Joan Quill", "I", "Quill"].map(|words| mention(&analysis.document, words));
        analysis.resolution.links[i].antecedent = Some(joan);
        analysis.resolution.chains[i] = analysis.resolution.chains[joan];
        assert_eq!(
            move_mentions(&analysis, &[quill], None, Followers::PronounsGo),
            [forced(&analysis, i, None), forced(&analysis, quill, Some(i))]
        );
    }

    #[test]
    fn a_readers_name_is_the_entitys_and_travels_in_a_link() {
        let after =
            corrected(|before| vec![rename(&before.document, mention(&before.document, "She"), " Zoë ")]);
        let opened =
            Snapshot::from_file(&Snapshot::of(&after).link("https://example.org/")).unwrap().analysis();
        assert_eq!(Entities::new(&opened).short_name(opened.resolution.chains[MentionId(0)]), "Zoë");
    }
}
