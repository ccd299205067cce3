//! The neural resolver: the network's antecedent scores, under the shared constraints.

mod kin;
mod voices;

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::{Constraints, Run, Stage, Standing, Wording};
use crate::Document;
use crate::document::{Candidate, Form, Gender, Ids, LinkKind, MentionId, Number, Relation, Role, Scores};
use crate::speech::{Cue, Speech};
use kin::Relatives;
use voices::Voices;

/// A pronoun is shown as ambiguous when a second entity has at least this chance.
const AMBIGUOUS_FROM: u8 = 25;
/// "No antecedent" must be this many times likelier than a link to win, because it also holds the chance of an
/// antecedent that the network failed to offer. Tuned on GUM's dev split.
const PRONOUN_ODDS: f32 = 3.0;
const PHRASE_ODDS: f32 = 1.5;
/// From this chance on, a repeated name takes a nameless chain with it.
const IDENTIFIES_FROM: u8 = 60;
/// A pronoun cannot see the subject after it, so that subject's chance for the pronoun counts this much more.
const FRONTED_MARGIN: u8 = 30;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The chance that the mention has no earlier antecedent.
    Anaphoricity { new_entity: u8 },
    /// The chance of an entity: the sum over those of its mentions that are candidates.
    Scored { candidate: MentionId, percent: u8, mentions: usize },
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
    /// The runner-up is about as likely as the winner.
    Ambiguous { chosen: MentionId, rival: MentionId },
}

impl Event {
    pub(super) fn sentence(&self, words: Wording, mention: MentionId) -> String {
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

    pub(super) fn standing(&self) -> Option<(MentionId, Standing)> {
        match *self {
            Self::Scored { candidate, percent, .. } => Some((candidate, Standing::Percent(percent.into()))),
            _ => None,
        }
    }

    pub(super) fn rival(&self) -> Option<MentionId> {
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

fn link_wins(linked: u8, new_entity: u8, odds: f32) -> bool {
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

/// An entity on offer, by its likeliest mention.
struct Offer {
    candidate: MentionId,
    percent: u8,
    mentions: usize,
}

/// Who speaks depends on the pronouns of the narration, and the pronouns of a quotation depend on who speaks. So
/// a text with quotations is resolved twice.
pub(super) fn resolve(run: &mut Run) {
    let context = run.context;
    let speech = Speech::new(context.document, &context.tree, &context.roster);
    let mut voices = Voices::draft(run, &speech);
    if speech.has_quotations() {
        let mut draft = run.draft();
        resolve_all(&mut draft, &mut voices);
        voices = Voices::after(&draft, &speech);
    }
    resolve_all(run, &mut voices);
}

/// Joins each person's names, and then takes the other mentions in order.
fn resolve_all(run: &mut Run, voices: &mut Voices) {
    let context = run.context;
    for mention in context.mentions() {
        if let Some(antecedent) = context.roster.previous(mention).filter(|_| run.open(mention)) {
            run.record(mention, Stage::Anaphoricity, super::Event::SameName { antecedent });
            run.close(mention, Some(antecedent));
        }
    }
    let mut relatives = Relatives::default();
    let mut mentions = context.mentions().iter();
    while let Some(mention) = mentions.next() {
        let Some((kin, owner)) = kin::relative(context, mention) else {
            resolve_one(run, voices, mention);
            continue;
        };
        // Whose mother she is must be known first.
        mentions.next();
        resolve_one(run, voices, owner);
        if run.open(mention)
            && !run.relate(mention)
            && !relatives.settle(run, mention, kin, owner)
            && !voices.settle(run, mention)
        {
            decide(run, voices, mention);
        }
    }
}

fn resolve_one(run: &mut Run, voices: &mut Voices, mention: MentionId) {
    if run.context.roster.previous(mention).is_some() {
        identify(run, voices, mention);
    } else if run.open(mention) && !run.relate(mention) && !voices.settle(run, mention) {
        decide(run, voices, mention);
    }
}

/// A repeated name may also tell who a description was: "a knock came from the porter, Hale".
fn identify(run: &mut Run, voices: &Voices, name: MentionId) {
    let scores = &run.context.document.mentions[name].scores;
    let likely =
        scores.candidates.first().filter(|best| best.percent >= IDENTIFIES_FROM).map(|best| best.mention);
    let Some(other) = apposed_to(run, name).or(likely).filter(|&other| run.name(other).is_none()) else {
        return;
    };
    if run.check(name, other, Constraints::Lenient).and(voices.check(run, name, other)).is_ok() {
        run.identify(other, name, kind(run, name, other, scores.kind));
    }
}

fn decide(run: &mut Run, voices: &Voices, mention: MentionId) {
    let context = run.context;
    let scores = &context.document.mentions[mention].scores;
    run.record(mention, Stage::Anaphoricity, Event::Anaphoricity { new_entity: scores.new_entity });
    let offers = offers(run, voices, mention, scores);
    for &Offer { candidate, percent, mentions } in &offers {
        run.record(mention, Stage::Rank, Event::Scored { candidate, percent, mentions });
    }
    let is_pronoun = context.features(mention).form == Form::Pronoun;
    // Doubt about which entity a pronoun picks up is no doubt that it picks one up.
    let pooled = offers.iter().take(if is_pronoun { offers.len() } else { 1 });
    let odds = if context.is_third_person_pronoun(mention) { PRONOUN_ODDS } else { PHRASE_ODDS };
    let parts = split_antecedents(run, mention, scores);
    let odds = if parts.is_some() { 1.0 } else { odds };
    let (linked, new_entity) =
        (pooled.map(|offer| offer.percent).fold(0, u8::saturating_add), scores.new_entity);
    if !offers.is_empty() {
        run.record(mention, Stage::Rank, Event::Weighed { linked, new_entity, odds });
    }
    if let Some(later) = fronted(run, mention, offers.first()) {
        run.close(mention, Some(later));
    } else if link_wins(linked, new_entity, odds) {
        let chosen = offers[0].candidate;
        if let Some(rival) = offers.get(1).filter(|rival| is_pronoun && rival.percent >= AMBIGUOUS_FROM) {
            run.record(mention, Stage::Rank, Event::Ambiguous { chosen, rival: rival.candidate });
        }
        let kind = kind(run, mention, chosen, scores.kind);
        run.link(mention, chosen, kind);
    } else if let Some(host) = apposed_to(run, mention) {
        run.record(mention, Stage::Rank, Event::InApposition { host });
        run.link(mention, host, LinkKind::Apposition);
    } else if let Some(parts) = parts {
        run.split(mention, parts);
    } else {
        let later = postcedent(run, mention).or_else(|| last_person(run, voices, mention, &offers));
        run.close(mention, later);
    }
}

/// The entities that pass the filters, best first.
fn offers(run: &mut Run, voices: &Voices, mention: MentionId, scores: &Scores) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for candidate in &scores.candidates {
        let entity = run.entity(candidate.mention);
        // A cataphor has joined this mention already.
        if entity == run.entity(mention) || !run.admits(mention, candidate.mention, Constraints::Lenient) {
            continue;
        }
        if let Err(reason) = voices.check(run, mention, candidate.mention) {
            run.record(
                mention,
                Stage::Filter,
                super::Event::RuledOut { candidate: candidate.mention, reason },
            );
            continue;
        }
        match offers.iter_mut().find(|offer| run.entity(offer.candidate) == entity) {
            Some(offer) => {
                offer.percent = offer.percent.saturating_add(candidate.percent).min(100);
                offer.mentions += 1;
            }
            None => {
                offers.push(Offer { candidate: candidate.mention, percent: candidate.percent, mentions: 1 })
            }
        }
    }
    offers.sort_by_key(|offer| Reverse(offer.percent));
    offers
}

/// Apposition and predication hold within a sentence, and discourse reference needs a clause.
fn kind(run: &Run, mention: MentionId, antecedent: MentionId, predicted: LinkKind) -> LinkKind {
    let context = run.context;
    match predicted {
        LinkKind::Apposition | LinkKind::Predication
            if context.utterance(mention) == context.utterance(antecedent) =>
        {
            predicted
        }
        _ if context.features(antecedent).form == Form::Clause
            && context.features(mention).form != Form::Clause =>
        {
            LinkKind::Discourse
        }
        _ => LinkKind::Identity,
    }
}

/// The other half of "the director, Ada Brandt". Between two names or two descriptions, or across entity types,
/// the tree's "appos" is too often a list or a citation.
fn apposed_to(run: &Run, mention: MentionId) -> Option<MentionId> {
    let Document { tokens, mentions, .. } = run.context.document;
    let head = tokens[mentions[mention].head];
    let parent = head.parent.filter(|_| head.relation == Relation::Appos)?;
    let host = run
        .context
        .neighbours(mention)
        .filter(|&other| other < mention && mentions[other].head == parent)
        .last()?;
    let is_pair = head.tag.is_name() != tokens[parent].tag.is_name()
        && mentions[host].class == mentions[mention].class
        && mentions[host].features.number == mentions[mention].features.number;
    (is_pair && run.entity(host) != run.entity(mention) && run.may_merge(host, mention)).then_some(host)
}

/// The last mention of each entity that the network takes for a part of this plural.
fn split_antecedents(run: &Run, mention: MentionId, scores: &Scores) -> Option<Vec<MentionId>> {
    let mentions = &run.context.document.mentions;
    let outside = scores.parts.iter().copied().filter(|&part| !mentions[part].contains(&mentions[mention]));
    let parts: Vec<MentionId> = outside.rev().unique_by(|&part| run.entity(part)).sorted().collect();
    (parts.len() > 1 && run.context.features(mention).number != Number::Singular).then_some(parts)
}

/// In "After her talk, Ida left", the name may be surer of the pronoun than the pronoun is of anybody earlier.
fn fronted(run: &mut Run, pronoun: MentionId, best: Option<&Offer>) -> Option<MentionId> {
    let (context, best) = (run.context, best?);
    if !context.is_third_person_pronoun(pronoun) {
        return None;
    }
    let is_surer = |&later: &MentionId| {
        let mention = &context.document.mentions[later];
        let looks_back = |it: &Candidate| {
            it.mention == pronoun && it.percent.saturating_add(FRONTED_MARGIN) > best.percent
        };
        mention.features.role == Role::Subject
            && mention.scores.candidates.iter().any(looks_back)
            && run.name(later).is_some()
            && !run.may_merge(later, best.candidate)
            && run.check(pronoun, later, Constraints::Lenient).is_ok()
    };
    let candidate = context.neighbours(pronoun).find(is_surer)?;
    let percent = context.document.mentions[candidate]
        .scores
        .candidates
        .iter()
        .find(|it| it.mention == pronoun)?
        .percent;
    run.record(pronoun, Stage::Rank, Event::Scored { candidate, percent, mentions: 1 });
    Some(candidate)
}

/// "He" and "she" hardly ever bring in somebody new, and the network may not reach back to whom they mean.
fn last_person(run: &mut Run, voices: &Voices, pronoun: MentionId, offers: &[Offer]) -> Option<MentionId> {
    const REACH: usize = 200;
    let context = run.context;
    let gender = context.features(pronoun).gender;
    if !context.is_third_person_pronoun(pronoun) || !matches!(gender, Gender::Masculine | Gender::Feminine) {
        return None;
    }
    let fits = |&other: &MentionId| {
        let is_known = context.roster.bearer(other).is_some()
            || run.name(other).is_some() && context.is_third_person_pronoun(other);
        let witness = run.name(other).and_then(|name| context.roster.witness(name));
        is_known
            && context.is_referring_phrase(other)
            && witness.is_none_or(|it| context.features(it).gender == gender)
            && run.entity(other) != run.entity(pronoun)
            && run.check(pronoun, other, Constraints::Lenient).and(voices.check(run, pronoun, other)).is_ok()
    };
    let earlier = Ids::new(pronoun.saturating_sub(REACH), pronoun).iter().rev();
    // Somebody whose gender is known comes before somebody who merely may fit.
    let is_sure =
        |&other: &MentionId| run.name(other).is_some_and(|name| context.roster.witness(name).is_some());
    let offered = offers.iter().map(|offer| offer.candidate);
    let candidate = offered.chain(earlier.clone().filter(is_sure)).chain(earlier).find(fits)?;
    run.record(pronoun, Stage::Rank, Event::LastPerson { candidate });
    Some(candidate)
}

/// The network only looks back. A pronoun without an antecedent is a cataphor if a later phrase of its
/// sentence looks back to it.
fn postcedent(run: &mut Run, pronoun: MentionId) -> Option<MentionId> {
    let context = run.context;
    if !context.is_third_person_pronoun(pronoun) {
        return None;
    }
    let looks_back = |later: MentionId| {
        let scores = &context.document.mentions[later].scores;
        let best = scores
            .candidates
            .first()
            .filter(|best| best.mention == pronoun && best.percent > scores.new_entity)?;
        let is_phrase = context.features(later).form != Form::Pronoun && scores.kind == LinkKind::Identity;
        is_phrase.then_some((later, best.percent))
    };
    let mut later = context.neighbours(pronoun).filter_map(looks_back);
    let (candidate, percent) = later.find(|&(later, _)| run.admits(pronoun, later, Constraints::Lenient))?;
    run.record(pronoun, Stage::Rank, Event::Scored { candidate, percent, mentions: 1 });
    Some(candidate)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolve::{Decision, Reason, Resolution, Settings};
    use crate::testing::{mention, sketch};

    /// Gives each named anaphor its candidates' percentages. What is left goes to "new".
    fn scored(parse: &str, anaphors: &[(&str, &[(&str, u8)])]) -> (Document, Resolution) {
        let mut document = sketch(parse);
        for (anaphor, candidates) in anaphors {
            let candidate =
                |&(name, percent): &(&str, u8)| Candidate { mention: mention(&document, name), percent };
            let candidates: Vec<Candidate> = candidates.iter().map(candidate).collect();
            let new_entity = 100 - candidates.iter().map(|candidate| candidate.percent).sum::<u8>();
            let anaphor = mention(&document, anaphor);
            document.mentions[anaphor].scores = Scores { new_entity, candidates, ..Scores::default() };
        }
        let resolution = crate::resolve::resolve(&document, &Settings::default());
        (document, resolution)
    }

    fn antecedent<'a>((document, resolution): &'a (Document, Resolution), anaphor: &str) -> Option<&'a str> {
        resolution.links[mention(document, anaphor)].antecedent.map(|found| document.mention_text(found))
    }

    const THREE: &str =
        "[nsubj Nora] met/VBD [obj Ida] .\n[nsubj She] waved/VBD .\n[nsubj Tom] thanked/VBD [obj her] .";

    #[test]
    fn an_entity_gets_the_sum_of_its_mentions() {
        let found =
            scored(THREE, &[("She", &[("Nora", 90)]), ("her", &[("Ida", 40), ("She", 31), ("Nora", 29)])]);
        assert_eq!(antecedent(&found, "her"), Some("She"));
        let decision = Decision::of(&found.0, &found.1, mention(&found.0, "her"));
        assert_eq!(decision.candidates[0].standing, Standing::Percent(60.0));
        assert_eq!(decision.rival, Some(mention(&found.0, "Ida")));
    }

    #[test]
    fn binding_rules_out_the_whole_chain_of_the_subject() {
        let parse = "[nsubj Nora] met/VBD [obj Ida] .\n[nsubj She] thanked/VBD [obj her] .";
        let found = scored(parse, &[("She", &[("Nora", 90)]), ("her", &[("Nora", 80), ("Ida", 15)])]);
        assert_eq!(antecedent(&found, "her"), Some("Ida"));
        let decision = Decision::of(&found.0, &found.1, mention(&found.0, "her"));
        assert!(matches!(decision.candidates[1].standing, Standing::RuledOut(Reason::SameClause { .. })));
    }

    #[test]
    fn a_guessed_gender_is_no_constraint_and_a_stated_one_is() {
        for (subject, expected) in [("Tom", Some("Tom")), ("the king", None)] {
            let parse = format!("[nsubj {subject}] left/VBD .\n[nsubj She] waved/VBD .");
            assert_eq!(antecedent(&scored(&parse, &[("She", &[(subject, 90)])]), "She"), expected);
        }
    }

    #[test]
    fn a_pronoun_stays_unlinked_only_when_that_is_much_likelier() {
        let parse = "[nsubj Nora] flew/VBD [obj a kite] .\n[nsubj It] rose/VBD .";
        let linked = |percent| antecedent(&scored(parse, &[("It", &[("a kite", percent)])]), "It").is_some();
        assert_eq!([20, 30].map(linked), [false, true]);
    }

    #[test]
    fn a_pronoun_without_candidates_takes_the_last_person_who_fits() {
        let parse = "[nsubj Mrs. Quill] met/VBD [obj Mr. Marsh] .\n[nsubj She] waved/VBD .";
        assert_eq!(antecedent(&scored(parse, &[]), "She"), Some("Mrs. Quill"));
    }

    #[test]
    fn no_pronoun_joins_two_people() {
        let parse = "[nsubj Mrs. Quill] sat/VBD .\n[nsubj She] waved/VBD .\n[nsubj Miss Quill] left/VBD .";
        let found = scored(parse, &[("She", &[("Mrs. Quill", 90)]), ("Miss Quill", &[("She", 95)])]);
        assert_eq!(antecedent(&found, "Miss Quill"), None);
    }

    #[test]
    fn a_person_has_one_mother() {
        let parse =
            "[nsubj Nora] rang/VBD [obj [nmod:poss her] mother] .\n[nsubj [nmod:poss Her] mother] hung/VBD .";
        let found = scored(parse, &[("her", &[("Nora", 90)]), ("Her", &[("Nora", 90)])]);
        assert_eq!(antecedent(&found, "Her mother"), Some("her mother"));
    }

    #[test]
    fn a_link_against_the_odds_shows_its_rule() {
        let (document, resolution) = scored(THREE, &[("She", &[("Nora", 45)])]);
        let [.., rule, answer] = resolution.steps(mention(&document, "She")) else { panic!("no steps") };
        let [rule, answer] = [rule, answer].map(|step| crate::resolve::explain(&document, &resolution, step));
        assert!(
            rule.starts_with("A link has 45%, and no antecedent 55%.") && rule.contains("3 times"),
            "{rule}"
        );
        assert_eq!(answer, "So “She” is “Nora”, and joins that chain.");
    }

    #[test]
    fn a_name_joins_the_description_that_it_stands_in_apposition_to() {
        let kind = |parse| {
            let (document, resolution) = scored(parse, &[]);
            let link = &resolution.links[mention(&document, "Nora")];
            link.antecedent.map(|_| link.kind)
        };
        assert_eq!(kind("[nsubj the director@person [appos Nora]] left/VBD ."), Some(LinkKind::Apposition));
        assert_eq!(kind("[nsubj Ida [appos Nora]] left/VBD ."), None);
    }

    #[test]
    fn a_cataphor_links_forward() {
        let found = scored("[obl On her birthday] [nsubj Nora] swam/VBD .", &[("Nora", &[("her", 90)])]);
        assert_eq!((antecedent(&found, "her"), antecedent(&found, "Nora")), (Some("Nora"), None));
        assert_eq!(found.1.links[mention(&found.0, "her")].kind, LinkKind::Cataphora);
    }

    #[test]
    fn split_antecedents_keep_their_own_chains() {
        let mut document = sketch("[nsubj Nora] met/VBD [obj Ida] .\n[nsubj They] left/VBD .");
        document.mentions[MentionId(2)].scores =
            Scores { new_entity: 100, parts: vec![MentionId(0), MentionId(1)], ..Scores::default() };
        let resolution = crate::resolve::resolve(&document, &Settings::default());
        assert_eq!(
            (resolution.links[MentionId(2)].parts.as_slice(), resolution.chains.as_slice()),
            (&[0, 1].map(MentionId)[..], &[0, 1, 2].map(crate::resolve::ChainId)[..])
        );
    }
}
