//! The words that an ellipsis leaves out, and where.

use super::{Anaphora, Cue, Kind};
use crate::Document;
use crate::document::{Ids, Mention, Tag, TokenId};
use crate::lexicon::verb_lemma;
use crate::resolve::shorten;

const MOST_CHARACTERS: usize = 60;

/// In "Ida went home, and so did Max", the words "go home" after "Max".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub after: TokenId,
    pub words: String,
}

impl Anaphora {
    /// `None` for a relation that is no ellipsis.
    pub fn gap(&self, document: &Document) -> Option<Gap> {
        let (last, antecedent) = (self.anaphor.end - 1, *self.antecedents.first()?);
        let (after, words) = match self.kind {
            Kind::VerbPhrase if self.cue == Cue::ProVerb => return None,
            Kind::VerbPhrase => {
                let takes_base = matches!(document.tokens[self.anaphor.start].tag, Tag::Md | Tag::To)
                    || document.is_among(self.anaphor.start, "do does did");
                (end_of_auxiliary(document, last), verb_phrase(document, antecedent, takes_base))
            }
            Kind::Gapping => (last, verb_phrase(document, antecedent, false)),
            Kind::Sluicing => (last, clause(document, self.anaphor.start, antecedent)),
            _ => return None,
        };
        Some(Gap { after, words: shorten(&words, MOST_CHARACTERS) })
    }
}

/// The gap follows a negation, and the subject of "so did Max".
fn end_of_auxiliary(document: &Document, auxiliary: TokenId) -> TokenId {
    let end = document.utterances[document.utterance_of_token(auxiliary)].tokens.end;
    let mut last = auxiliary;
    if last + 1 < end && document.is_among(last + 1, "not n't n’t") {
        last += 1;
    }
    let is_inverted = auxiliary > 0 && document.is_among(auxiliary - 1, "so neither nor as");
    let next = document.mentions.get(document.mentions.partition_point(|it| it.tokens.start <= last));
    match next {
        Some(subject) if is_inverted && subject.tokens.start == last + 1 => subject.tokens.end - 1,
        _ => last,
    }
}

/// The words as they would stand inside a sentence, with the first in its base form if that is wanted.
fn verb_phrase(document: &Document, tokens: Ids<TokenId>, takes_base: bool) -> String {
    let (first, word) = (document.tokens[tokens.start], document.word(tokens.start));
    let rest = &document.text[first.span.end..document.span(tokens).end];
    match verb_lemma(word).filter(|_| takes_base && first.tag.is_verb()) {
        Some(base) => format!("{base}{rest}"),
        None if first.tag.is_name() || word == "I" => format!("{word}{rest}"),
        None => format!("{}{rest}", word.to_lowercase()),
    }
}

/// The clause with its subject, less the indefinite that the wh-word asks about: "Ann bought something. Guess what
/// [Ann bought]".
fn clause(document: &Document, wh_word: TokenId, mut tokens: Ids<TokenId>) -> String {
    let asks_for_phrase = !document.is_among(wh_word, "why how when")
        || document.tokens.get(wh_word + 1).is_some_and(|_| document.is_among(wh_word + 1, "many much"));
    let is_correlate = |token| {
        asks_for_phrase
            && document.is_among(token, "someone somebody something somewhere some several one a an")
    };
    let is_subject = |mention: &&Mention| {
        let head = document.tokens[mention.head];
        head.relation.is_subject()
            && head.parent.is_some_and(|verb| tokens.contains(verb))
            && mention.tokens.end <= tokens.start
    };
    let sentence = document.mentions_in(document.utterance_of_token(tokens.start));
    match document.mentions[sentence].iter().find(is_subject).map(|subject| subject.tokens) {
        Some(subject) if is_correlate(subject.start) => tokens.start = subject.end,
        Some(subject) => tokens.start = subject.start,
        None if tokens.len() > 1 && is_correlate(tokens.start) => tokens.start += 1,
        None => {}
    }
    if tokens.len() > 1 && is_correlate(tokens.end - 1) {
        tokens.end -= 1;
    }
    verb_phrase(document, tokens, false)
}
