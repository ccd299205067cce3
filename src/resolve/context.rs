//! What every resolver looks up about a document, worked out once.

use super::Settings;
use super::syntax::{Function, Syntax};
use crate::Document;
use crate::document::{Features, Form, IdVec, Ids, MentionId, Person, Tree};
use crate::mention::{Selection, selection};
use crate::names::Roster;

/// Binding looks this many mentions to each side, so that an endless sentence stays cheap.
const NEIGHBOURS: usize = 40;

pub struct Context<'a> {
    pub document: &'a Document,
    pub settings: &'a Settings,
    pub tree: Tree<'a>,
    pub roster: Roster,
    pub(super) syntax: Syntax<'a>,
    /// What its verb asks of each pronoun, where the filter is on.
    pub(super) selections: IdVec<MentionId, Option<Selection>>,
    utterances: IdVec<MentionId, usize>,
    mentions: Vec<Ids<MentionId>>,
}

impl<'a> Context<'a> {
    pub fn new(document: &'a Document, settings: &'a Settings) -> Self {
        let tree = Tree::new(document);
        let all = document.mentions.ids();
        let selected = |mention: MentionId| {
            let is_pronoun = document.mentions[mention].features.form == Form::Pronoun;
            (is_pronoun && settings.selection_is_on()).then(|| selection(document, &tree, mention))?
        };
        Self {
            document,
            settings,
            syntax: Syntax::new(document),
            selections: all.iter().map(selected).collect(),
            utterances: all.iter().map(|mention| document.utterance_of(mention)).collect(),
            mentions: (0..document.utterances.len()).map(|index| document.mentions_in(index)).collect(),
            tree,
            roster: Roster::new(document, settings.resolver == super::Resolver::Neural),
        }
    }

    pub fn mentions(&self) -> Ids<MentionId> {
        self.document.mentions.ids()
    }

    pub fn features(&self, mention: MentionId) -> Features {
        self.document.mentions[mention].features
    }

    pub fn utterance(&self, mention: MentionId) -> usize {
        self.utterances[mention]
    }

    pub fn mentions_in(&self, utterance: usize) -> Ids<MentionId> {
        self.mentions[utterance]
    }

    /// The mentions around this one in its utterance.
    pub fn neighbours(&self, mention: MentionId) -> impl Iterator<Item = MentionId> + use<> {
        let all = self.mentions_in(self.utterance(mention));
        let near = Ids::new(
            all.start.max(mention.saturating_sub(NEIGHBOURS)),
            all.end.min(mention + NEIGHBOURS + 1),
        );
        near.iter().filter(move |&other| other != mention)
    }

    /// The noun phrases later in a pronoun's utterance, which it could anticipate.
    pub fn phrases_after(&self, pronoun: MentionId) -> impl Iterator<Item = MentionId> {
        self.neighbours(pronoun).filter(move |&other| {
            other > pronoun && self.is_referring_phrase(other) && !self.is_third_person_pronoun(other)
        })
    }

    /// Whether the mention lies inside another noun phrase, or modifies a noun.
    pub fn is_in_noun_phrase(&self, mention: MentionId) -> bool {
        let mentions = &self.document.mentions;
        let contains = |outer: MentionId| {
            self.is_referring_phrase(outer) && mentions[outer].contains(&mentions[mention])
        };
        matches!(self.syntax.sites[mention].function, Function::Possessor | Function::Modifier)
            || self.neighbours(mention).take_while(|&other| other < mention).any(contains)
    }

    /// A personal, possessive or reflexive pronoun of the third person, and no expletive.
    pub fn is_third_person_pronoun(&self, mention: MentionId) -> bool {
        let features = self.features(mention);
        features.form == Form::Pronoun && features.person == Person::Third && !features.expletive
    }

    /// Whether the mention is a noun phrase that refers, and so can be a candidate.
    pub fn is_referring_phrase(&self, mention: MentionId) -> bool {
        crate::centers::is_center(&self.document.mentions[mention])
    }
}
