//! What the finders ask of a parsed text: words, clauses and verb phrases.

use std::cmp::Reverse;

use antecedent::Document;
use antecedent::document::{EntityClass, IdVec, Ids, Mention, MentionId, Relation, Sort, Tag, TokenId, Tree};
use antecedent::lexicon::verb_lemma;

pub const BE: &str = "is are was were am 's ’s 're ’re 'm ’m be been being";
pub const HAVE: &str = "has have had 've ’ve";
pub const NEGATIONS: &str = "not n't n’t";
const MODALS: &str = "will wo would can ca could shall should may might must";
const NUMBERS: &str = "two three four five six seven eight nine ten";
const REPORTING_VERBS: &str =
    "say tell claim think believe report announce insist hear suspect reply ask add";
/// Verbless turns such as "Oh?" are passed over, up to this many sentences back.
const SENTENCES_BACK: usize = 3;
const SHORT_TEXT: usize = 8;

pub struct Text<'a> {
    pub document: &'a Document,
    pub tree: Tree<'a>,
    /// The smallest mention that each token heads.
    headed: IdVec<TokenId, Option<MentionId>>,
}

impl<'a> Text<'a> {
    pub fn new(document: &'a Document) -> Self {
        let mut headed = IdVec::filled(None, document.tokens.len());
        for (id, mention) in document.mentions.enumerated() {
            headed[mention.head] = Some(id);
        }
        Self { document, tree: Tree::new(document), headed }
    }

    /// Whether the text is an example, in which little is said that is beside the point.
    pub fn is_short(&self) -> bool {
        self.document.utterances.len() <= SHORT_TEXT
    }

    pub fn tokens(&self) -> impl Iterator<Item = TokenId> + use<> {
        self.document.tokens.ids().into_iter()
    }

    /// Whether a token is one of some words, which a space separates.
    pub fn is(&self, token: TokenId, words: &str) -> bool {
        self.document.is_among(token, words)
    }

    /// Whether a token is any form of one of some verbs.
    pub fn is_verb(&self, token: TokenId, verbs: &str) -> bool {
        let lemma = verb_lemma(self.document.word(token));
        let word = self.document.word(token);
        let is_regular =
            |verb: &str| word.strip_prefix(verb).is_some_and(|ending| matches!(ending, "s" | "d" | "ed"));
        self.is(token, verbs) || verbs.split(' ').any(|verb| Some(verb) == lemma || is_regular(verb))
    }

    /// Where a verb is left out, the tagger gives its tag to a modal or a number that stands in its place.
    pub fn tag(&self, token: TokenId) -> Tag {
        match self.document.tokens[token].tag {
            tag if tag.is_verb() && self.is(token, MODALS) => Tag::Md,
            tag if tag.is_verb() && self.is(token, NUMBERS) => Tag::Cd,
            tag => tag,
        }
    }

    pub fn relation(&self, token: TokenId) -> Relation {
        self.document.tokens[token].relation
    }

    pub fn parent(&self, token: TokenId) -> Option<TokenId> {
        self.document.tokens[token].parent
    }

    pub fn utterance(&self, token: TokenId) -> usize {
        self.document.utterance_of_token(token)
    }

    pub fn sentence(&self, token: TokenId) -> Ids<TokenId> {
        self.document.utterances[self.utterance(token)].tokens
    }

    /// The rest of the sentence.
    pub fn after(&self, token: TokenId) -> impl Iterator<Item = TokenId> + Clone + use<> {
        Ids::new(token + 1, self.sentence(token).end).into_iter()
    }

    /// The sentence so far, nearest word first.
    pub fn before(&self, token: TokenId) -> impl Iterator<Item = TokenId> + Clone + use<> {
        Ids::new(self.sentence(token).start, token).into_iter().rev()
    }

    pub fn next_is(&self, token: TokenId, words: &str) -> bool {
        self.after(token).next().is_some_and(|next| self.is(next, words))
    }

    pub fn previous_is(&self, token: TokenId, words: &str) -> bool {
        self.before(token).next().is_some_and(|previous| self.is(previous, words))
    }

    pub fn children(&self, token: TokenId) -> impl DoubleEndedIterator<Item = TokenId> + Clone {
        self.tree.children(token).iter().copied()
    }

    pub fn child(&self, token: TokenId, relations: &[Relation]) -> Option<TokenId> {
        self.children(token).find(|&child| relations.contains(&self.relation(child)))
    }

    pub fn has_child(&self, token: TokenId, words: &str) -> bool {
        self.children(token).any(|child| self.is(child, words))
    }

    pub fn subject(&self, predicate: TokenId) -> Option<TokenId> {
        self.children(predicate).find(|&child| self.relation(child).is_subject())
    }

    pub fn dominates(&self, above: TokenId, token: TokenId) -> bool {
        above == token || self.tree.ancestors(token).any(|it| it == above)
    }

    pub fn mention_id(&self, head: TokenId) -> Option<MentionId> {
        self.headed[head]
    }

    pub fn mention(&self, head: TokenId) -> Option<&'a Mention> {
        Some(&self.document.mentions[self.headed[head]?])
    }

    /// The mentions that end before a token, in its sentence and a few before it, nearest first.
    pub fn mentions_before(&self, token: TokenId, sentences: usize) -> impl Iterator<Item = MentionId> {
        let (document, utterance) = (self.document, self.utterance(token));
        let all =
            document.mentions_in(utterance.saturating_sub(sentences)).cover(document.mentions_in(utterance));
        all.into_iter().rev().filter(move |&id| document.mentions[id].tokens.end <= token)
    }

    pub fn is_punctuation(&self, token: TokenId) -> bool {
        use Tag::*;
        matches!(self.tag(token), Stop | Comma | Colon | OpenQuote | CloseQuote | OpenBracket | CloseBracket)
    }

    /// The modals, the forms of "be" and "have", and the "do" that go with a predicate.
    pub fn auxiliaries(&self, predicate: TokenId) -> impl Iterator<Item = TokenId> + Clone {
        self.children(predicate).filter(|&child| self.is_auxiliary(child))
    }

    pub fn is_auxiliary(&self, token: TokenId) -> bool {
        matches!(self.relation(token), Relation::Aux | Relation::AuxPass | Relation::Cop)
    }

    pub fn copula(&self, predicate: TokenId) -> Option<TokenId> {
        self.child(predicate, &[Relation::Cop])
    }

    /// A main verb, or the adjective or noun after a copula.
    pub fn is_predicate(&self, token: TokenId) -> bool {
        let is_modifier =
            matches!(self.relation(token), Relation::Amod | Relation::Case | Relation::Compound);
        self.tag(token).is_verb() && !self.is_auxiliary(token) && !is_modifier
            || self.auxiliaries(token).next().is_some()
    }

    /// The predicate of the smallest clause around a token.
    pub fn clause(&self, token: TokenId) -> Option<TokenId> {
        std::iter::once(token).chain(self.tree.ancestors(token)).find(|&it| self.is_predicate(it))
    }

    /// The verb or the first auxiliary, which bears the tense.
    pub fn tense(&self, predicate: TokenId) -> Tag {
        self.tag(self.auxiliaries(predicate).next().unwrap_or(predicate))
    }

    /// The "and" at which a mention runs on into the subject of the next clause.
    pub fn next_clause_in(&self, mention: &Mention) -> Option<TokenId> {
        let and = mention.tokens.iter().rfind(|&token| self.tag(token) == Tag::Cc)?;
        let is_outside = |token: TokenId| self.parent(token).is_some_and(|it| it >= mention.tokens.end);
        let mut rest = Ids::new(and, mention.tokens.end).iter();
        let has_subject = rest.any(|token| self.relation(token).is_subject() && is_outside(token));
        let is_complement = self.parent(mention.head).is_some_and(|it| it < mention.tokens.start);
        (has_subject && is_outside(and) && is_complement).then_some(and)
    }

    /// The predicates of the clauses that an anaphor may look back to, likeliest first. The clause that the
    /// anaphor is a complement of is not among them: in "I think she will", *will* does not stand for *think*.
    pub fn earlier_clauses(&self, anaphor: TokenId) -> Vec<TokenId> {
        let is_joined =
            |token| matches!(self.relation(token), Relation::Conj | Relation::Parataxis | Relation::Advcl);
        let path: Vec<TokenId> = std::iter::once(anaphor).chain(self.tree.ancestors(anaphor)).collect();
        let mut own =
            path[..=path.iter().position(|&token| is_joined(token)).unwrap_or(path.len() - 1)].to_vec();
        // The words show where a clause starts even if the tree does not.
        let starts_clause =
            |&it: &TokenId| self.is(it, "but ;") || self.is(it, "and") && self.previous_is(it, ",");
        if let Some(boundary) = self.before(anaphor).find(starts_clause) {
            own.retain(|&token| token > boundary);
        }
        let is_main = |token: TokenId| {
            let is_whole = self.relation(token) != Relation::Advcl || self.subject(token).is_some();
            (self.parent(token).is_none() || is_joined(token) && is_whole || path.contains(&token))
                && self.is_predicate(token)
                && !self.is_speech_tag(token)
        };
        // A subordinate clause of an earlier clause is a poorer antecedent than that clause itself.
        let is_aside = |token| {
            self.relation(token) == Relation::Advcl && self.parent(token).is_some_and(|it| !own.contains(&it))
        };
        let ranked = |tokens: Ids<TokenId>| {
            let mut clauses: Vec<TokenId> =
                tokens.iter().filter(|it| !own.contains(it) && is_main(*it)).collect();
            clauses.sort_by_key(|&clause| (is_aside(clause), Reverse(clause)));
            clauses
        };
        let mut clauses = ranked(Ids::new(self.sentence(anaphor).start, anaphor));
        let earlier = self.document.utterances[..self.utterance(anaphor)].iter().rev().take(SENTENCES_BACK);
        clauses
            .extend(earlier.map(|it| ranked(it.tokens)).find(|found| !found.is_empty()).unwrap_or_default());
        clauses
    }

    /// The "he said" after a quotation.
    fn is_speech_tag(&self, predicate: TokenId) -> bool {
        self.relation(predicate) == Relation::Parataxis && self.is_verb(predicate, REPORTING_VERBS)
    }

    /// The clause that a predicate takes as its complement, if that stands before the anaphor.
    pub fn complement(&self, predicate: TokenId, anaphor: TokenId) -> Option<TokenId> {
        let complement = self.child(predicate, &[Relation::Ccomp, Relation::Xcomp])?;
        (complement < anaphor && self.is_predicate(complement)).then_some(complement)
    }

    /// What a clause is about: in "Max says that it snowed", the snowing.
    pub fn reported(&self, predicate: TokenId, anaphor: TokenId) -> TokenId {
        self.complement(predicate, anaphor)
            .filter(|_| self.is_verb(predicate, REPORTING_VERBS))
            .unwrap_or(predicate)
    }

    /// A predicate with its complements and adjuncts, from its copula if it has one, and short of the anaphor's
    /// own clause.
    pub fn verb_phrase(&self, predicate: TokenId, anaphor: TokenId) -> Ids<TokenId> {
        let start = self.copula(predicate).map_or(predicate, |copula| copula.min(predicate));
        let other = self.clause(anaphor).filter(|&clause| !self.dominates(clause, predicate));
        let belongs = |&token: &TokenId| {
            let mut path = std::iter::once(token).chain(self.tree.ancestors(token));
            let Some(branch) = path.find(|&it| self.parent(it) == Some(predicate)) else { return false };
            let is_clause = match self.relation(branch) {
                Relation::Conj => self.is_predicate(branch) || self.subject(branch).is_some(),
                Relation::Advcl => self.subject(branch).is_some(),
                relation => relation == Relation::Parataxis,
            };
            let is_foreign = token == anaphor || other.is_some_and(|other| self.dominates(other, token));
            !is_clause && !is_foreign && !self.is_punctuation(token) && !self.is(token, "yet too either but")
        };
        let words: Vec<TokenId> = self.after(predicate).take_while(belongs).collect();
        let last = words.into_iter().rfind(|&token| !matches!(self.tag(token), Tag::Cc | Tag::Dt | Tag::Wrb));
        Ids::new(start, last.unwrap_or(predicate) + 1)
    }
}

pub fn is_animate(mention: &Mention) -> bool {
    matches!(mention.class, EntityClass::Person | EntityClass::Animal)
}

pub fn is_time(mention: &Mention) -> bool {
    mention.class == EntityClass::Time || mention.features.sort == Sort::Time
}
