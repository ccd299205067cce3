//! The names of the relations and labels, and the reason for each in a sentence or two.

use itertools::Itertools;

use super::{Anaphora, Cue, Kind, Usage};
use crate::Document;
use crate::document::{Ids, MentionId, TokenId};
use crate::resolve::{quote, shorten};

const EXCERPT_CHARACTERS: usize = 50;

impl Kind {
    /// Its name in a menu or a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Split => "Split antecedents",
            Self::Bridging => "Bridging",
            Self::Bound => "Bound anaphora",
            Self::Generic => "Generic",
            Self::One => "One-anaphora",
            Self::Event => "Event anaphora",
            Self::VerbPhrase => "Verb-phrase anaphora",
            Self::Gapping => "Gapping",
            Self::Sluicing => "Sluicing",
            Self::Temporal => "Temporal anaphora",
        }
    }
}

impl Anaphora {
    /// In short: "bridging: The door > A van".
    pub fn summary(&self, document: &Document) -> String {
        let words = |tokens| shorten(&document.text[document.span(tokens).range()], EXCERPT_CHARACTERS);
        let antecedents = self.antecedents.iter().copied().map(words).join(" + ");
        format!("{}: {} > {antecedents}", self.kind, words(self.anaphor))
    }

    /// What the relation says, and then the evidence for it.
    pub fn reason(&self, document: &Document) -> String {
        let quote = |tokens: Ids<TokenId>| {
            format!("“{}”", shorten(&document.text[document.span(tokens).range()], EXCERPT_CHARACTERS))
        };
        let (ours, theirs) = (quote(self.anaphor), self.antecedents.iter().copied().map(quote).join(" and "));
        let claim = match self.kind {
            Kind::Split => format!("{ours} stands for {theirs} together."),
            Kind::Bridging => format!("{ours} is a new entity, which is understood through {theirs}."),
            Kind::Bound => format!("{ours} picks out no one thing, but varies with {theirs}."),
            Kind::Generic => format!("{ours} stands for the whole kind, and not for {theirs}."),
            Kind::One => {
                format!("{ours} takes its sense from {theirs}, without referring to the same thing.")
            }
            Kind::Event => format!("{ours} refers to the event or fact in {theirs}."),
            Kind::VerbPhrase => format!("{ours} stands in for the verb phrase {theirs}."),
            Kind::Gapping => format!("The verb after {ours} is left out, and is understood as {theirs}."),
            Kind::Sluicing => format!("{ours} is all that is left of a question about {theirs}."),
            Kind::Temporal => format!("{ours} takes its time from {theirs}."),
        };
        format!("{claim} {}", self.evidence())
    }

    fn evidence(&self) -> &'static str {
        match (self.cue, self.kind) {
            (Cue::Given, _) => "The annotation says so.",
            (Cue::Corrected, _) => "A correction says so.",
            (Cue::Network, _) => "The network proposes it.",
            (Cue::ParallelRoles, _) => "No plural fits, and the parts have the same role in their clauses.",
            (Cue::SharedEvent, _) => "No plural fits, and the parts take part in one event.",
            (Cue::Part, _) => "It is definite, and names a part or a member of such a thing.",
            (Cue::Attribute, _) => {
                "It is definite, and names a property, which must be the property of something."
            }
            (Cue::Role, _) => "It is definite, and names what usually comes with such a thing.",
            (Cue::Donkey, _) => {
                "The indefinite stands in a condition, so the pronoun covers every case that meets it."
            }
            (Cue::ProVerb, _) => "Here “do” has no meaning of its own.",
            (Cue::Overlap, _) => "A state or an activity in progress overlaps the time of the last event.",
            (Cue::Advance, _) => "An event in the simple past moves the reference time on.",
            (Cue::Anterior, _) => "The past perfect looks back from the time of the last event.",
            (Cue::Tree, Kind::Bound) => {
                "It lies in the quantifier's scope, outside which that is inaccessible."
            }
            (Cue::Tree, Kind::Generic) => "It is plural, and its clause says what holds in general.",
            (Cue::Tree, Kind::One) => "That is the nearest noun of a countable thing in a like position.",
            (Cue::Tree, Kind::Event) => "No noun phrase fits what is said of it.",
            (Cue::Tree, Kind::VerbPhrase) => "The auxiliary has no verb of its own.",
            (Cue::Tree, Kind::Gapping) => "Two phrases stand side by side, and match those around that verb.",
            (Cue::Tree, _) => "No clause follows the question word.",
        }
    }
}

impl Usage {
    pub fn label(self) -> &'static str {
        match self {
            Self::Expletive => "expletive",
            Self::FirstMention => "first mention",
            Self::Exophora => "exophora",
            Self::DiscourseDeixis => "discourse deixis",
            Self::NoAgreement => "agrees with nothing",
            Self::Ambiguous(_) => "ambiguous",
        }
    }

    pub fn reason(self, document: &Document, mention: MentionId) -> String {
        let name = quote(document, mention);
        match self {
            Self::Expletive => format!("{name} fills a slot and refers to nothing."),
            Self::FirstMention => format!(
                "{name} is definite but needs no antecedent: the description or common knowledge picks it out."
            ),
            Self::Exophora => format!("{name} points at something in the situation, outside the text."),
            Self::DiscourseDeixis => format!("{name} points at a part of the text itself."),
            Self::NoAgreement => format!(
                "{name} agrees with no candidate that the other constraints leave, so it stays unresolved."
            ),
            Self::Ambiguous(rival) => {
                format!("The text leaves {name} open: it could as well be {}.", quote(document, rival))
            }
        }
    }
}
