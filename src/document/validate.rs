//! The invariants of a document, checked wherever one comes from outside.

use super::{Document, Mention};
use crate::ids::IdVec;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{part} {index} {fault}")]
pub struct InvalidDocument {
    part: &'static str,
    index: usize,
    fault: &'static str,
}

type Checked = Result<(), InvalidDocument>;

fn require(holds: bool, part: &'static str, index: usize, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(InvalidDocument { part, index, fault }) }
}

impl Document {
    /// Checks every offset and index, so that no resolver can panic or loop on the document.
    pub fn validate(&self) -> Checked {
        self.validate_tokens()?;
        self.validate_utterances()?;
        self.validate_acyclic()?;
        self.validate_mentions()?;
        self.validate_relations()
    }

    fn validate_relations(&self) -> Checked {
        for (index, relation) in self.relations.iter().enumerate() {
            require(relation.fits(self.tokens.len()), "relation", index, "lies outside the text")?;
        }
        let fits = self.given.as_ref().is_none_or(|given| given.fits(self.tokens.len()));
        require(fits, "annotation", 0, "lies outside the text")
    }

    fn validate_tokens(&self) -> Checked {
        let mut end = 0;
        for (index, token) in self.tokens.iter().enumerate() {
            let is_slice = self.text.get(token.span.range()).is_some_and(|word| !word.is_empty());
            require(
                is_slice && token.span.start >= end,
                "token",
                index,
                "is not the next slice of the text",
            )?;
            end = token.span.end;
        }
        Ok(())
    }

    fn validate_utterances(&self) -> Checked {
        let mut end = 0;
        for (index, utterance) in self.utterances.iter().enumerate() {
            let range = &utterance.tokens;
            let follows = range.start == end && !range.is_empty() && range.end <= self.tokens.len();
            require(follows, "utterance", index, "does not follow the one before")?;
            let mut parents = self.tokens[*range].iter().filter_map(|token| token.parent);
            require(
                parents.all(|parent| range.contains(parent)),
                "utterance",
                index,
                "has a head outside it",
            )?;
            end = range.end.index();
        }
        require(end == self.tokens.len(), "token", end, "is in no utterance")
    }

    fn validate_acyclic(&self) -> Checked {
        let mut reached_from = IdVec::filled(None, self.tokens.len());
        for start in self.tokens.ids() {
            let mut next = Some(start);
            while let Some(token) = next.filter(|&token| reached_from[token].is_none()) {
                reached_from[token] = Some(start);
                next = self.tokens[token].parent;
            }
            let looped = next.is_some_and(|token| reached_from[token] == Some(start));
            require(!looped, "token", start.index(), "is its own ancestor")?;
        }
        Ok(())
    }

    fn validate_mentions(&self) -> Checked {
        let mut open: Vec<&Mention> = Vec::new();
        for (index, mention) in self.mentions.iter().enumerate() {
            let check = |holds, fault| require(holds, "mention", index, fault);
            let tokens = &mention.tokens;
            check(tokens.contains(mention.head) && tokens.end <= self.tokens.len(), "lies outside the text")?;
            let utterance = &self.utterances[self.utterance_of_token(tokens.start)];
            check(tokens.end <= utterance.tokens.end, "crosses two utterances")?;
            check(open.last().is_none_or(|last| last.order() < mention.order()), "is out of order")?;
            while open.pop_if(|outer| outer.tokens.end <= tokens.start).is_some() {}
            check(open.last().is_none_or(|outer| outer.contains(mention)), "crosses another mention")?;
            open.push(mention);
            let candidates = mention.scores.candidates.iter().map(|candidate| &candidate.mention);
            let mut earlier = candidates.chain(&mention.scores.parts);
            check(earlier.all(|&other| other < index), "has a candidate that does not precede it")?;
        }
        Ok(())
    }
}
