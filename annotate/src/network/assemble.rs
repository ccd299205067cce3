//! Joins the readings of a document's windows into its tags, trees, mentions and scores.

use std::cmp::Reverse;

use antecedent::Document;
use antecedent::document::{
    Candidate, EntityClass, Form, IdVec, Ids, Mention, MentionId, Relation, Scores, Tag, TokenId,
};
use antecedent::lexicon;
use itertools::Itertools;

use super::Basis;
use super::cues::Cues;
use super::heads::{CLASSES, Heads, KINDS, label};
use super::pairs::{Profile, Rated};
use super::prune::borne_out;
use super::reading::{Found, Reading};
use crate::mention::describe;

/// Each costs a share link about two characters.
const CANDIDATES_KEPT: usize = 6;
const MOST_PARTS: usize = 6;

/// A mention of the document, with what the network made of it and the first token of its window.
struct Entry<'a> {
    mention: Mention,
    found: Option<(&'a Found, TokenId)>,
}

pub(super) fn assemble(
    heads: &Heads,
    mut document: Document,
    basis: Basis,
    readings: &[&Reading],
) -> Document {
    let firsts = readings
        .iter()
        .scan(TokenId(0), |next, reading| Some(std::mem::replace(next, *next + reading.words.len())));
    let placed: Vec<(&Reading, TokenId)> = readings.iter().copied().zip(firsts).collect();
    if !basis.trees {
        set_trees(&mut document, &placed);
    }
    let found =
        placed.iter().flat_map(|&(reading, first)| reading.mentions.iter().map(move |found| (found, first)));
    let mut entries: IdVec<MentionId, Entry> = if basis.mentions {
        let mentions = std::mem::take(&mut document.mentions);
        mentions
            .into_iter()
            .zip(found)
            .map(|(mention, found)| Entry { mention, found: Some(found) })
            .collect()
    } else {
        with_missed_pronouns(&document, found)
    };
    for Entry { mention, found } in &mut entries {
        let Some((found, first)) = *found else { continue };
        if !(basis.mentions && basis.trees) {
            mention.head = head(&document, mention.tokens, first + found.anchor);
        }
        if mention.class == EntityClass::Unknown {
            mention.class = label(&found.outputs[CLASSES], 1);
        }
        mention.scores = Scores { kind: label(&found.outputs[KINDS], 0), ..Scores::default() };
    }
    set_scores(heads, &document, &mut entries);
    let mut doubtful =
        entries.iter().map(|entry| entry.found.is_some_and(|(found, _)| found.is_doubtful)).collect_vec();
    document.mentions = entries.into_iter().map(|entry| entry.mention).collect();
    describe(&mut document);
    if !basis.mentions {
        // As in GUM, a clause is a mention only if it corefers. A doubtful one must be pointed to.
        for (doubtful, mention) in doubtful.iter_mut().zip(&mut document.mentions) {
            if mention.features.form == Form::Clause {
                if *doubtful {
                    mention.scores = Scores { new_entity: 100, ..Scores::default() };
                }
                *doubtful |= document.tokens[mention.head].tag.is_verb();
            }
        }
        document.mentions = borne_out(std::mem::take(&mut document.mentions), &doubtful);
    }
    document
}

fn set_trees(document: &mut Document, placed: &[(&Reading, TokenId)]) {
    let words =
        placed.iter().flat_map(|&(reading, first)| reading.words.iter().map(move |word| (word, first)));
    for (token, (word, first)) in document.tokens.iter_mut().zip(words) {
        (token.tag, token.relation) = (word.tag, word.relation);
        token.parent = (word.relation != Relation::Root).then_some(first + word.parent);
    }
    // An utterance that was read in stretches has a root in each.
    for utterance in &document.utterances {
        let roots =
            utterance.tokens.iter().filter(|&token| document.tokens[token].parent.is_none()).collect_vec();
        for &root in roots.iter().skip(1) {
            (document.tokens[root].parent, document.tokens[root].relation) =
                (Some(roots[0]), Relation::Parataxis);
        }
    }
}

/// Every personal pronoun is a mention. An "it" that the network passed over is an expletive.
fn with_missed_pronouns<'a>(
    document: &Document,
    found: impl Iterator<Item = (&'a Found, TokenId)>,
) -> IdVec<MentionId, Entry<'a>> {
    let entry = |(found, first): (&'a Found, TokenId)| Entry {
        mention: Mention {
            tokens: Ids::new(first + found.words.start, first + found.words.end),
            ..Mention::default()
        },
        found: Some((found, first)),
    };
    let mut entries: IdVec<MentionId, Entry> = found.map(entry).collect();
    let mut is_anchor = IdVec::filled(false, document.tokens.len());
    entries
        .iter()
        .filter_map(|entry| entry.found)
        .for_each(|(found, first)| is_anchor[first + found.anchor] = true);
    for (head, token) in document.tokens.enumerated() {
        let word = document.word(head);
        if !is_anchor[head]
            && matches!(token.tag, Tag::Prp | Tag::PrpPossessive)
            && lexicon::pronoun(word).is_some()
        {
            let mut mention = Mention { tokens: Ids::single(head), head, ..Mention::default() };
            mention.features.expletive = word.eq_ignore_ascii_case("it");
            mention.scores.new_entity = 100;
            entries.push(Entry { mention, found: None });
        }
    }
    entries.sort_by_key(|entry| entry.mention.order());
    entries
}

/// The anchor, unless that is a conjunction or a comma: then the phrase's highest word above it.
fn head(document: &Document, tokens: Ids<TokenId>, anchor: TokenId) -> TokenId {
    if !matches!(document.tokens[anchor].relation, Relation::Cc | Relation::Punct) {
        return anchor;
    }
    let above = |&token: &TokenId| document.tokens[token].parent.filter(|&parent| tokens.contains(parent));
    let highest_from = |token| std::iter::successors(Some(token), above).last().unwrap_or(token);
    // Where the parser did not join the conjuncts, the first one still heads the phrase.
    highest_from(if anchor > tokens.start { anchor - 1 } else { anchor })
}

fn set_scores(heads: &Heads, document: &Document, entries: &mut IdVec<MentionId, Entry>) {
    let cues = Cues::new(document);
    let scored = entries
        .enumerated()
        .filter_map(|(id, entry)| Some((id, entry.found?, entry.mention.tokens)))
        .sorted_by_key(|&(_, (found, first), _)| first + found.anchor);
    let (ids, profiles): (Vec<MentionId>, Vec<Profile>) = scored
        .map(|(id, (found, first), tokens)| {
            let anchor = first + found.anchor;
            (id, Profile::new(anchor, tokens, document.utterance_of_token(anchor), &cues, &found.outputs))
        })
        .unzip();
    for (&id, mut rated) in ids.iter().zip(heads.rate(&profiles)) {
        // A possessor precedes the anchor of its phrase, but follows the phrase in the document's order.
        rated.retain(|candidate| ids[candidate.profile] < id);
        let scores = &mut entries[id].mention.scores;
        scores.new_entity = percent(1.0 - rated.iter().map(|candidate| candidate.antecedent).sum::<f32>());
        let candidate =
            |rated: &Rated| Candidate { mention: ids[rated.profile], percent: percent(rated.antecedent) };
        let likely = rated.iter().map(candidate).filter(|candidate| candidate.percent > 0);
        scores.candidates =
            likely.sorted_by_key(|c| Reverse((c.percent, c.mention))).take(CANDIDATES_KEPT).collect();
        let parts = rated.iter().filter(|candidate| candidate.part > 0.5).map(|part| ids[part.profile]);
        scores.parts = parts.sorted().tail(MOST_PARTS).collect();
        if scores.parts.len() < 2 {
            scores.parts.clear();
        }
    }
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}
