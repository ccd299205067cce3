//! The people who may speak or hear one quotation, each with the clues that point to them.

use strum::EnumCount;

use super::cues::{can_converse, is_animate, is_vocative, mentions_within};
use super::marks::Follows;
use super::points::{ADDRESSEE, Clue, Points, SPEAKER, WHOLE};
use super::{Chains, Cue, Party, Quotation, Speech, Who};
use crate::document::{Form, Ids, MentionId, Number, Person, Role, TokenId};
use crate::names::genders_differ;

/// How many people of the narration before a quotation are tried, from how many mentions back.
const NEARBY: usize = 5;
const LOOK_BACK: usize = 150;
/// The people of this many later quotations are tried too.
const LOOK_AHEAD: usize = 3;
/// The network's choices are followed through this many times "I" or "you".
const LONGEST_TRAIL: usize = 4;

pub(super) struct Contender {
    /// The first mention of their chain, or a stranger.
    pub entity: Who,
    /// How much of each clue they have.
    pub amounts: [i32; Clue::COUNT],
    /// Their points as the speaker and as the addressee.
    pub totals: [i32; 2],
    /// For each part, the strongest cue and what it earned.
    pub best: [(i32, Party); 2],
}

impl Contender {
    fn add(&mut self, points: &Points, clue: Clue, amount: i32) {
        self.amounts[clue as usize] += amount;
        self.totals = [SPEAKER, ADDRESSEE].map(|part| self.totals[part] + points.earned(clue, part, amount));
    }
}

struct Field<'a> {
    speech: &'a Speech,
    chains: &'a Chains<'a>,
    points: &'a Points,
    contenders: Vec<Contender>,
}

impl Speech {
    /// `earlier` are those who may have taken part in the quotation before.
    pub(super) fn contenders(
        &self,
        chains: &Chains,
        points: &Points,
        index: usize,
        earlier: &[(Who, Party)],
    ) -> Vec<Contender> {
        let quotation = &self.quotations[index];
        let mut field = Field { speech: self, chains, points, contenders: Vec::new() };
        field.weigh_narration(quotation);
        for later in self.quotations[index + 1..].iter().take(LOOK_AHEAD) {
            let called = later.vocatives.iter().copied().filter(|&it| chains.facts[chains.first[it]].1);
            for mention in later.tag.map(|tag| tag.speaker).into_iter().chain(called).take(NEARBY) {
                field.give(mention, Clue::Recent, 0);
            }
        }
        for &(entity, party) in earlier {
            field.enter(entity, party.who);
        }
        for stranger in (0..super::STRANGERS).map(Who::Unseen) {
            field.enter(stranger, stranger).add(points, Clue::Stranger, WHOLE);
        }
        field.weigh_words(quotation);
        field.weigh_tag(quotation);
        for contender in &mut field.contenders {
            let Who::Mention(first) = contender.entity else { continue };
            let (_, is_named, size) = chains.facts[first];
            contender.add(points, Clue::Prominent, size.ilog2() as i32 * WHOLE / 2);
            if !is_named && chains.document.mentions[first].features.person == Person::Third {
                contender.add(points, Clue::Nameless, WHOLE);
            }
        }
        field.contenders
    }
}

impl Field<'_> {
    fn enter(&mut self, entity: Who, who: Who) -> &mut Contender {
        let place = self.contenders.iter().position(|it| it.entity == entity).unwrap_or_else(|| {
            let best = [(0, Party { who, cue: Cue::Nearby }); 2];
            self.contenders.push(Contender { entity, amounts: [0; Clue::COUNT], totals: [0; 2], best });
            self.contenders.len() - 1
        });
        &mut self.contenders[place]
    }

    fn give(&mut self, mention: MentionId, clue: Clue, amount: i32) {
        let points = self.points;
        let contender = self.enter(Who::Mention(self.chains.first[mention]), Who::Mention(mention));
        contender.add(points, clue, amount);
        for (part, best) in contender.best.iter_mut().enumerate() {
            let earned = points.earned(clue, part, amount);
            if earned > best.0 {
                *best = (earned, Party::new(mention, cue(clue, part)));
            }
        }
    }

    /// Only someone of this mention's gender can take the part.
    fn restrict(&mut self, part: usize, mention: MentionId) {
        let mentions = &self.chains.document.mentions;
        let (gender, is_many) = (mentions[mention].features.gender, |it: MentionId| {
            mentions[it].features.number == Number::Plural
        });
        let clue = [Clue::DisagreesWithSubject, Clue::DisagreesWithCall][part];
        for contender in &mut self.contenders {
            let is_unlike = |it: MentionId| {
                is_many(it) != is_many(mention) || mentions[it].features.person == Person::First
            };
            let theirs = self.chains.gender(contender.entity);
            if genders_differ(gender, theirs)
                || part == SPEAKER && matches!(contender.entity, Who::Mention(it) if is_unlike(it))
            {
                contender.add(self.points, clue, WHOLE);
            } else if theirs != gender {
                contender.add(self.points, clue, WHOLE / 5);
            }
        }
    }

    fn weigh_tag(&mut self, quotation: &Quotation) {
        let (Some(tag), chains) = (quotation.tag, self.chains) else { return };
        for (part, mention) in [(SPEAKER, Some(tag.speaker)), (ADDRESSEE, tag.addressee)] {
            let Some(mention) = mention else { continue };
            let features = chains.document.mentions[mention].features;
            let is_pronoun = features.form == Form::Pronoun && features.person == Person::Third;
            let (_, is_named, size) = chains.facts[chains.first[mention]];
            if !is_pronoun {
                self.give(mention, [Clue::Tagged, Clue::TaggedAsObject][part], WHOLE);
            } else {
                let amount = if size > 1 { WHOLE } else { 0 };
                self.give(mention, [Clue::TagPronoun, Clue::TagPronounAsObject][part], amount);
                if part == SPEAKER {
                    self.give(mention, Clue::TagPronounChance, chains.confidence(mention));
                }
            }
            if features.person == Person::Third && !is_named || is_pronoun {
                self.restrict(part, mention);
            }
        }
    }

    /// People act before they speak, and those who were mentioned lately are likely to be present.
    fn weigh_narration(&mut self, quotation: &Quotation) {
        let (speech, document) = (self.speech, self.chains.document);
        let is_present = |&it: &MentionId| {
            let mention = &document.mentions[it];
            is_animate(document, it)
                && mention.features.role != Role::Predicate
                && !speech.is_quoted(mention.head)
        };
        let acts = |&it: &MentionId| {
            let mention = &document.mentions[it];
            let is_root = |verb: TokenId| document.tokens[verb].parent.is_none();
            is_present(&it)
                && mention.features.role == Role::Subject
                && document.tokens[mention.head].parent.is_some_and(is_root)
        };
        let [before, after] = quotation.surroundings.map(|tokens| mentions_within(document, tokens));
        let earlier = Ids::new(before.end.saturating_sub(LOOK_BACK), before.end);
        let tagged = quotation.tag.map(|tag| tag.speaker);
        let next = after.iter().filter(acts).find(|&it| Some(it) > tagged);
        let actor = match before.iter().rfind(acts) {
            _ if tagged.is_some() => None,
            Some(actor) => Some((actor, Clue::ActsBefore)),
            None if next.is_some() => next.zip(Some(Clue::ActsAfter)),
            None if quotation.follows == Follows::AfterNarration => {
                earlier.iter().rfind(acts).zip(Some(Clue::ActsAbove))
            }
            None => None,
        };
        if let Some((actor, clue)) = actor {
            self.give(actor, clue, WHOLE);
        }
        if let Some(next) = next.filter(|&it| actor.is_none_or(|(actor, _)| actor != it)) {
            self.give(next, Clue::Reacts, WHOLE);
        }
        let mut seen: Vec<MentionId> = Vec::new();
        for mention in earlier.iter().rev().filter(is_present) {
            let first = self.chains.first[mention];
            let is_plural = document.mentions[mention].features.number == Number::Plural;
            if seen.len() < NEARBY && !seen.contains(&first) && !is_plural {
                self.give(mention, Clue::Recent, WHOLE * (NEARBY - seen.len()) as i32);
                seen.push(first);
            }
        }
        for mention in after.iter().filter(is_present).take(NEARBY) {
            self.give(mention, Clue::MentionedAfter, WHOLE);
        }
    }

    /// Whoever is called is the addressee, and whoever is spoken of is neither party.
    fn weigh_words(&mut self, quotation: &Quotation) {
        let (chains, document) = (self.chains, self.chains.document);
        let is_name = |it: MentionId| {
            chains.facts[chains.first[it]].1 && document.tokens[document.mentions[it].head].tag.is_name()
        };
        let mut weighed = [false; 2];
        let mut spoken_of: Vec<MentionId> = Vec::new();
        for id in mentions_within(document, quotation.tokens).iter().take(LOOK_BACK) {
            let (first, features) = (chains.first[id], document.mentions[id].features);
            if features.person == Person::Third {
                if is_name(id) && features.role != Role::Predicate && !is_vocative(document, id) {
                    spoken_of.push(first);
                }
                continue;
            }
            let part = if features.person == Person::First { SPEAKER } else { ADDRESSEE };
            if features.number == Number::Plural || std::mem::replace(&mut weighed[part], true) {
                continue;
            }
            if chains.facts[first].2 > 1 {
                self.give(id, [Clue::SettledI, Clue::SettledYou][part], WHOLE);
            }
            self.weigh_network(quotation, id, [Clue::NetworkI, Clue::NetworkYou][part]);
        }
        for &called in quotation.vocatives.iter().take(2) {
            if is_name(called) {
                self.give(called, Clue::CalledByName, WHOLE);
            } else {
                self.give(called, Clue::CalledOtherwise, WHOLE);
                self.restrict(ADDRESSEE, called);
            }
        }
        for contender in &mut self.contenders {
            if matches!(contender.entity, Who::Mention(first) if spoken_of.contains(&first)) {
                contender.add(self.points, Clue::SpokenOf, WHOLE);
            }
        }
    }

    /// The network may point to an earlier "I" or "you", and only from there to a person.
    fn weigh_network(&mut self, quotation: &Quotation, pronoun: MentionId, clue: Clue) {
        let document = self.chains.document;
        for candidate in &document.mentions[pronoun].scores.candidates {
            let (mut other, mut percent) = (candidate.mention, i32::from(candidate.percent));
            for _ in 0..LONGEST_TRAIL {
                let mention = &document.mentions[other];
                if mention.features.person == Person::Third || !self.speech.is_quoted(mention.head) {
                    if can_converse(document, other) && !quotation.tokens.contains(mention.head) {
                        self.give(other, clue, percent);
                    }
                    break;
                }
                let Some(best) = mention.scores.candidates.first() else { break };
                (other, percent) = (best.mention, percent * i32::from(best.percent) / WHOLE);
            }
        }
    }
}

/// How Why? puts it when this clue is somebody's strongest for a part.
fn cue(clue: Clue, part: usize) -> Cue {
    match (clue, part) {
        (Clue::Tagged | Clue::TagPronoun | Clue::TagPronounChance, SPEAKER)
        | (Clue::TaggedAsObject | Clue::TagPronounAsObject, ADDRESSEE) => Cue::Tag,
        (Clue::CalledByName | Clue::CalledOtherwise, ADDRESSEE) => Cue::Vocative,
        (Clue::ActsBefore | Clue::ActsAfter | Clue::ActsAbove | Clue::Reacts, _) => Cue::Action,
        (Clue::NetworkI | Clue::SettledI, SPEAKER) | (Clue::NetworkYou | Clue::SettledYou, ADDRESSEE) => {
            Cue::Network
        }
        _ => Cue::Nearby,
    }
}
