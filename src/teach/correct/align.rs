//! Where the tokens of a text are after an edit.
//!
//! Whole utterances are matched first, so that a "She" is never taken for the "She" of a new sentence.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Words;
use crate::Document;
use crate::document::{IdVec, Ids, TokenId};

pub struct Alignment(IdVec<TokenId, Option<TokenId>>);

impl Alignment {
    pub fn new(old: &Document, new: &Document) -> Self {
        let [old_words, new_words]: [IdVec<TokenId, &str>; 2] =
            [old, new].map(|it| it.tokens.ids().iter().map(|token| it.word(token)).collect());
        let partners = match_utterances(&utterances(old, &old_words), &utterances(new, &new_words));
        let mut taken = vec![false; new.utterances.len()];
        partners.iter().flatten().for_each(|&partner| taken[partner] = true);

        let mut places = IdVec::filled(None, old.tokens.len());
        let (mut at, mut next_new) = (0, 0);
        for run in partners.chunk_by(|a, b| a.is_none() && b.is_none()) {
            let free = taken[next_new..].iter().take_while(|&&taken| !taken).count();
            let theirs = run[0].map_or(next_new..next_new + free, |partner| partner..partner + 1);
            let (from, to) = (tokens_of(old, at..at + run.len()), tokens_of(new, theirs.clone()));
            let (head, tail) = common_ends(&old_words[from], &new_words[to]);
            let ends =
                from.iter().zip(to).take(head).chain(from.iter().rev().zip(to.iter().rev()).take(tail));
            ends.for_each(|(token, place)| places[token] = Some(place));
            (at, next_new) = (at + run.len(), theirs.end);
        }

        // An utterance that lost most of its words is another utterance.
        for utterance in &old.utterances {
            let words =
                || utterance.tokens.iter().filter(|&token| old_words[token].contains(char::is_alphanumeric));
            if words().filter(|&token| places[token].is_some()).count() * 2 < words().count() {
                places[utterance.tokens].fill(None);
            }
        }
        Self(places)
    }

    /// `None` unless all of the words are still there, side by side.
    pub fn follow(&self, words: Words) -> Option<Words> {
        let start = (*self.0.get(words.0)?)?;
        let in_place =
            words.range().iter().all(|token| self.0.get(token) == Some(&Some(start + (token - words.0))));
        in_place.then_some(Words(start, start + words.range().len()))
    }
}

fn utterances<'a>(document: &Document, words: &'a IdVec<TokenId, &'a str>) -> Vec<&'a [&'a str]> {
    document.utterances.iter().map(|utterance| &words[utterance.tokens]).collect()
}

fn tokens_of(document: &Document, utterances: Range<usize>) -> Ids<TokenId> {
    match &document.utterances[utterances] {
        [] => Ids::default(),
        all @ [first, ..] => Ids::new(first.tokens.start, all[all.len() - 1].tokens.end),
    }
}

/// How many items the two share at the start, and then at the end.
fn common_ends<T: PartialEq>(old: &[T], new: &[T]) -> (usize, usize) {
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    (head, old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count())
}

/// The unchanged utterances: those at both ends, and between them those that occur equally often in each text.
fn match_utterances(old: &[&[&str]], new: &[&[&str]]) -> Vec<Option<usize>> {
    let (head, tail) = common_ends(old, new);
    let mut partners = vec![None; old.len()];
    let mut places: FxHashMap<&[&str], [Vec<usize>; 2]> = FxHashMap::default();
    for (side, text) in [old, new].into_iter().enumerate() {
        for (index, &utterance) in text[..text.len() - tail].iter().enumerate().skip(head) {
            places.entry(utterance).or_default()[side].push(index);
        }
    }
    let middle =
        places.into_values().filter(|[a, b]| a.len() == b.len()).flat_map(|[a, b]| a.into_iter().zip(b));
    let ends =
        (0..head).map(|at| (at, at)).chain((1..=tail).map(|back| (old.len() - back, new.len() - back)));
    middle.chain(ends).for_each(|(utterance, partner)| partners[utterance] = Some(partner));
    partners
}
