//! The steps of the neural resolver, as data and in words.

use serde::Serialize;

use crate::document::MentionId;
use crate::resolve::{Reason, Standing, Wording};
use crate::speech::Cue;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The chance that the mention has no earlier antecedent.
    Anaphoricity { new_entity: u8 },
    /// The chance of an entity: the sum over those of its mentions that are candidates.
    Scored { candidate: MentionId, percent: u8, mentions: usize },
    /// A constraint speaks against the candidate, but it rests on a guess, and the network is nearly sure.
    Overruled { candidate: MentionId, reason: Reason },
    /// The rule that decides: it links if `odds` times the chance of a link beats that of no antecedent.
    Weighed { linked: u8, new_entity: u8, odds: f32 },
    /// The network offers no antecedent, but the tree pairs a name with a description.
    InApposition { host: MentionId },
    /// The mention stands for the speaker or the addressee, whom `evidence` shows.
    Party { is_speaker: bool, cue: Cue, evidence: MentionId },
    /// An "I" outside the quotations.
    Narrator,
    /// The owner's mother, say, is known from an earlier mention or by the surname.
    Relative { owner: MentionId, known: MentionId, by_surname: bool },
    /// No candidate of the network's is left for "he" or "she", so the last person who fits is taken.
    LastPerson { candidate: MentionId },
    /// The wording equates the two: "a pony named Biscuit", "we at Tarn Mills".
    Stated { other: MentionId },
    /// The runner-up is about as likely as the winner.
    Ambiguous { chosen: MentionId, rival: MentionId },
}

impl Event {
    pub(in crate::resolve) fn sentence(&self, words: Wording, mention: MentionId) -> String {
        match *self {
            Self::Anaphoricity { new_entity } => {
                format!(
                    "The network gives {new_entity}% to {} having no earlier antecedent.",
                    words.quote(mention)
                )
            }
            Self::Scored { candidate, percent, mentions: 1 } => {
                format!("The network gives {percent}% to {}.", words.candidate(candidate))
            }
            Self::Scored { candidate, percent, mentions } => {
                format!(
                    "The network gives {percent}% to {}, over {mentions} mentions in its chain.",
                    words.candidate(candidate)
                )
            }
            Self::Overruled { candidate, reason } => {
                let doubt = match reason {
                    Reason::Present => "the speakers are only inferred",
                    Reason::SameClause { .. } => "the parse may have given the verb the wrong subject",
                    Reason::Number => "the phrase counts several things",
                    Reason::Animacy => "the same word may be used of a firm or a thing",
                    _ => "the parse is often wrong about words so far apart",
                };
                format!(
                    "It seems that {}. But {doubt}, and the network is nearly sure, so {} stays.",
                    reason.in_words(words.document, mention, candidate),
                    words.candidate(candidate)
                )
            }
            Self::Weighed { linked, new_entity, odds } => weighing(linked, new_entity, odds),
            Self::Party { is_speaker, cue, evidence } => party(words, mention, is_speaker, cue, evidence),
            Self::Narrator => {
                format!("{} is outside the quotations, so it is the narrator.", words.quote(mention))
            }
            Self::Relative { owner, known, by_surname } => {
                let (owner, known) = (words.entity(owner), words.candidate(known));
                match by_surname {
                    true => {
                        format!("{known} has the surname of {owner}, and nobody else in that family fits.")
                    }
                    false => format!("The text has given {owner} this relative before, in {known}."),
                }
            }
            Self::LastPerson { candidate } => {
                format!(
                    "The pronoun needs a person, and the last who fits is {}.",
                    words.candidate(candidate)
                )
            }
            Self::Stated { other } => {
                format!("The sentence itself says that {} is {}.", words.quote(other), words.quote(mention))
            }
            Self::InApposition { host } => {
                format!(
                    "In the tree, {} stands in apposition to {}.",
                    words.quote(mention),
                    words.candidate(host)
                )
            }
            Self::Ambiguous { chosen, rival } => {
                format!(
                    "{} is ambiguous between {} and {}.",
                    words.quote(mention),
                    words.candidate(chosen),
                    words.candidate(rival)
                )
            }
        }
    }

    pub(in crate::resolve) fn standing(&self) -> Option<(MentionId, Standing)> {
        match *self {
            Self::Scored { candidate, percent, .. } => Some((candidate, Standing::Percent(percent.into()))),
            _ => None,
        }
    }

    pub(in crate::resolve) fn rival(&self) -> Option<MentionId> {
        match *self {
            Self::Ambiguous { rival, .. } => Some(rival),
            _ => None,
        }
    }
}

fn party(words: Wording, mention: MentionId, is_speaker: bool, cue: Cue, evidence: MentionId) -> String {
    let (part, who) = (if is_speaker { "speaker" } else { "addressee" }, words.candidate(evidence));
    let reason = match cue {
        Cue::Label => format!("The turn has the label {}", words.quote(evidence)),
        Cue::Greeting => format!("The letter greets {who}"),
        Cue::Signature => format!("The letter is signed by {who}"),
        Cue::Tag => format!("The speech tag gives {who}"),
        Cue::Vocative => format!("The speaker calls to {who}"),
        Cue::Action => format!("The narration beside the quotation has {who} as its subject"),
        Cue::Turn if is_speaker => format!("People take turns, and {who} was spoken to last"),
        Cue::Turn => format!("People take turns, and {who} is the other one here"),
        Cue::Continues => format!("It is still {who}, as in the quotation before"),
        Cue::Network => format!("The network points to {who}"),
        Cue::Nearby => format!("Of the people mentioned nearby, {who} fits the conversation best"),
    };
    format!("{} stands for the {part}. {reason}.", words.quote(mention))
}

pub(super) fn link_wins(linked: u8, new_entity: u8, odds: f32) -> bool {
    odds * f32::from(linked) > f32::from(new_entity)
}

fn weighing(linked: u8, new_entity: u8, odds: f32) -> String {
    let chances = format!("A link has {}%, and no antecedent {new_entity}%", linked.min(100));
    if linked > new_entity {
        format!("{chances}, so the link wins.")
    } else if link_wins(linked, new_entity, odds) {
        format!(
            "{chances}. The second also covers antecedents that the network missed, so it wins only when \
             {odds} times as likely. It is not, so the link wins."
        )
    } else {
        format!("{chances}, so no link is made.")
    }
}
