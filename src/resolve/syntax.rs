//! Where each mention stands in its clause, read off the UD tree in one pass.

use crate::Document;
use crate::document::{IdVec, MentionId, Relation, Tag, TokenId};
use crate::mention::is_coordination;

/// No real clause is deeper. The limit keeps a degenerate tree from costing quadratic time.
pub(super) const MAX_DEPTH: usize = 32;

/// How a mention depends on its governor. The first four are in order of obliqueness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Function {
    Subject,
    IndirectObject,
    Object,
    /// A prepositional phrase of a predicate, complement or adjunct.
    Oblique,
    Possessor,
    /// A prepositional phrase of a noun.
    Modifier,
    Predicate,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// The token that carries the relation: the first conjunct, or the anchor of an appositive.
    pub anchor: TokenId,
    pub governor: TokenId,
    pub function: Function,
    /// The mention is one conjunct of a coordination.
    pub conjunct: bool,
}

/// The dependents of a token that the filters ask about.
#[derive(Clone, Copy, Default)]
pub(super) struct Dependents {
    pub subject: Option<TokenId>,
    pub object: Option<TokenId>,
    pub case: Option<TokenId>,
    pub conjunct: Option<TokenId>,
    pub copula: bool,
    /// "not", "never" or the determiner "no".
    pub negation: Option<TokenId>,
}

pub(super) struct Syntax<'a> {
    document: &'a Document,
    pub dependents: IdVec<TokenId, Dependents>,
    pub sites: IdVec<MentionId, Site>,
}

impl<'a> Syntax<'a> {
    pub fn new(document: &'a Document) -> Self {
        let mut syntax = Self { document, dependents: dependents(document), sites: IdVec::new() };
        syntax.sites = document.mentions.ids().iter().map(|mention| syntax.site(mention)).collect();
        syntax
    }

    pub fn relation(&self, token: TokenId) -> Relation {
        self.document.tokens[token].relation
    }

    pub fn parent(&self, token: TokenId) -> Option<TokenId> {
        self.document.tokens[token].parent
    }

    /// The token, then its ancestors.
    pub fn upward(&self, token: TokenId) -> impl Iterator<Item = TokenId> {
        std::iter::successors(Some(token), |&below| self.parent(below)).take(MAX_DEPTH)
    }

    pub fn is_one_of(&self, token: TokenId, words: &[&str]) -> bool {
        is_one_of(self.document, token, words)
    }

    pub fn has_preposition(&self, token: TokenId, prepositions: &[&str]) -> bool {
        self.dependents[token].case.is_some_and(|case| self.is_one_of(case, prepositions))
    }

    /// The word that a predicate is said of: its own subject, or the one that it shares or is controlled by.
    pub fn subject_of(&self, predicate: TokenId) -> Option<TokenId> {
        for token in self.upward(predicate) {
            let (subject, relation) = (self.dependents[token].subject, self.relation(token));
            let is_relative = |word: TokenId| matches!(self.document.tokens[word].tag, Tag::Wp | Tag::Wdt);
            let above = self.parent(token);
            match (subject, relation) {
                (Some(word), Relation::AclRelcl) if is_relative(word) => return above,
                (Some(_), _) => return subject,
                (None, Relation::Acl) if self.document.tokens[token].tag != Tag::Vb => return above,
                (None, Relation::Xcomp) => {
                    let verb = above?;
                    let promises = self.is_one_of(verb, &["promise", "promises", "promised", "promising"]);
                    if let Some(object) = self.dependents[verb].object.filter(|_| !promises) {
                        return Some(object);
                    }
                }
                // In "it was baked to sell it", the seller is not the passive subject.
                (None, Relation::Advcl) => {
                    let subject = self.dependents[above?].subject;
                    if subject.is_some_and(|word| self.relation(word) == Relation::NsubjPass) {
                        return None;
                    }
                }
                (None, Relation::Conj) => {}
                _ => return None,
            }
        }
        None
    }

    fn site(&self, mention: MentionId) -> Site {
        let head = self.document.mentions[mention].head;
        let coordination = is_coordination(self.document, mention);
        let shares_place = |token: TokenId| {
            matches!(self.relation(token), Relation::Conj | Relation::Appos) && !self.is_clause(token)
        };
        let anchor = self.upward(head).find(|&token| !shares_place(token)).unwrap_or(head);
        let conjunct = !coordination
            && !self.is_clause(head)
            && (self.dependents[head].conjunct.is_some() || self.relation(head) == Relation::Conj);
        let (governor, function) = if let Some(predicate) = self.accompanied(anchor) {
            (predicate, Function::Oblique)
        } else if self.is_clause(anchor) {
            let is_phrase = self.dependents[anchor].case.is_some();
            (anchor, if is_phrase { Function::Oblique } else { Function::Predicate })
        } else {
            (self.parent(anchor).unwrap_or(anchor), self.function(anchor))
        };
        Site { anchor, governor, function, conjunct }
    }

    /// The verb of "had lunch with her". The pronoun is bound alike whether it hangs on the verb or on the noun.
    fn accompanied(&self, token: TokenId) -> Option<TokenId> {
        let is_company = self.relation(token) == Relation::Nmod
            && self.document.tokens[token].tag == Tag::Prp
            && self.has_preposition(token, &["with"]);
        let noun = self.parent(token).filter(|_| is_company)?;
        self.parent(noun).filter(|_| matches!(self.relation(noun), Relation::Obj | Relation::Obl))
    }

    fn is_clause(&self, token: TokenId) -> bool {
        self.dependents[token].copula
    }

    fn function(&self, token: TokenId) -> Function {
        match self.relation(token) {
            relation if relation.is_subject() => Function::Subject,
            Relation::Iobj => Function::IndirectObject,
            Relation::Obj => Function::Object,
            Relation::Xcomp => Function::Predicate,
            Relation::Obl | Relation::Nmod if self.has_preposition(token, &["as"]) => Function::Predicate,
            Relation::Obl | Relation::OblAgent | Relation::OblUnmarked => Function::Oblique,
            Relation::NmodPoss => Function::Possessor,
            Relation::Nmod => Function::Modifier,
            _ => Function::Other,
        }
    }
}

fn is_one_of(document: &Document, token: TokenId, words: &[&str]) -> bool {
    let word = document.word(token);
    words.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

fn dependents(document: &Document) -> IdVec<TokenId, Dependents> {
    const NEGATIONS: &[&str] = &["not", "n't", "n’t", "nt", "never", "no"];
    let mut all = IdVec::filled(Dependents::default(), document.tokens.len());
    for (child, token) in document.tokens.enumerated() {
        let Some(parent) = token.parent else { continue };
        let found = &mut all[parent];
        match token.relation {
            relation if relation.is_subject() => found.subject = Some(child),
            Relation::Obj | Relation::Iobj => found.object = found.object.or(Some(child)),
            Relation::Case if token.tag != Tag::Pos => found.case = found.case.or(Some(child)),
            Relation::Conj if !token.tag.is_verb() => found.conjunct = Some(child),
            Relation::Cop => found.copula = true,
            Relation::Advmod | Relation::Det if is_one_of(document, child, NEGATIONS) => {
                found.negation = Some(child);
            }
            _ => {}
        }
    }
    all
}
