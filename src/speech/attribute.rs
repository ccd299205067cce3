//! Chooses the speaker and the addressee of all quotations together.
//!
//! Each pair of people earns points from the cues around a quotation, and from the pair before it: a reply swaps
//! the two. A beam search finds the best sequence, so a later speech tag also settles the turns before it.

use super::cues::{is_animate, is_vocative, mentions_within};
use super::marks::Follows;
use super::points;
use super::{Cue, Party, Quotation, Speech, Voice, Who};
use crate::Document;
use crate::document::{Form, Gender, GenderSource, IdVec, Ids, MentionId, Number, Person, Role};
use crate::names::{Roster, genders_differ};

const BEAM: usize = 10;
/// How many people of the narration before a quotation are tried, from how many mentions back.
const NEARBY: usize = 5;
const LOOK_BACK: usize = 150;
/// The people of this many later quotations are tried too.
const LOOK_AHEAD: usize = 3;
/// After this many tokens of narration, a conversation is over.
const LONG_PAUSE: usize = 250;

/// Someone who may speak or be spoken to, with their points for each part.
#[derive(Clone, Copy)]
struct Contender {
    /// The first mention of their chain, or a stranger.
    entity: Who,
    parts: [Points; 2],
}

#[derive(Clone, Copy)]
struct Points {
    total: i32,
    /// The strongest cue, and what it earned.
    best: (i32, Party),
}

const SPEAKER: usize = 0;
const ADDRESSEE: usize = 1;

#[derive(Clone, Copy)]
struct State {
    entities: [Who; 2],
    parties: [Party; 2],
    points: i32,
    /// Its place in the beam before.
    from: usize,
}

/// What is known of the chains before the quotations are attributed.
pub struct Chains<'a> {
    document: &'a Document,
    /// The first mention of each mention's chain.
    first: &'a IdVec<MentionId, MentionId>,
    /// By first mention: the chain's gender, whether it has a name, and its size.
    facts: IdVec<MentionId, (Gender, bool, usize)>,
}

impl<'a> Chains<'a> {
    pub fn new(document: &'a Document, roster: &Roster, first: &'a IdVec<MentionId, MentionId>) -> Self {
        let mut facts = IdVec::filled((Gender::Unknown, false, 0), first.len());
        for (id, mention) in document.mentions.enumerated() {
            let (gender, is_named, size) = &mut facts[first[id]];
            *size += 1;
            *is_named |= roster.bearer(id).is_some();
            match roster.witness(id) {
                Some(witness) => *gender = document.mentions[witness].features.gender,
                None if *gender == Gender::Unknown
                    && mention.features.gender_source != GenderSource::Unknown =>
                {
                    *gender = mention.features.gender;
                }
                None => {}
            }
        }
        Self { document, first, facts }
    }

    /// The network's chance, in percent, that the mention is in its chain.
    fn confidence(&self, mention: MentionId) -> i32 {
        let candidates = self.document.mentions[mention].scores.candidates.iter();
        candidates
            .filter(|it| self.first[it.mention] == self.first[mention])
            .map(|it| i32::from(it.percent))
            .sum()
    }

    fn gender(&self, who: Who) -> Gender {
        match who {
            Who::Mention(mention) => self.facts[self.first[mention]].0,
            Who::Unseen(_) => Gender::Unknown,
        }
    }
}

struct Field<'a> {
    chains: &'a Chains<'a>,
    contenders: Vec<Contender>,
}

impl Field<'_> {
    fn enter(&mut self, entity: Who, who: Who) -> &mut Contender {
        let place = self.contenders.iter().position(|it| it.entity == entity).unwrap_or_else(|| {
            let points = Points { total: 0, best: (0, Party { who, cue: Cue::Nearby }) };
            self.contenders.push(Contender { entity, parts: [points; 2] });
            self.contenders.len() - 1
        });
        &mut self.contenders[place]
    }

    fn give(&mut self, mention: MentionId, cue: Cue, points: [i32; 2]) {
        let contender = self.enter(Who::Mention(self.chains.first[mention]), Who::Mention(mention));
        for (part, earned) in contender.parts.iter_mut().zip(points) {
            part.total += earned;
            if earned > part.best.0 {
                part.best = (earned, Party::new(mention, cue));
            }
        }
    }

    /// Only someone of this mention's gender can take the part.
    fn restrict(&mut self, part: usize, mention: MentionId) {
        let penalty = points::DISAGREES[part];
        let features = self.chains.document.mentions[mention].features;
        for contender in &mut self.contenders {
            let is_many = |it: MentionId| self.chains.document.mentions[it].features.number == Number::Plural;
            let differs_in_number =
                matches!(contender.entity, Who::Mention(it) if is_many(it) != is_many(mention));
            let is_narrator = matches!(contender.entity, Who::Mention(it) if self.chains.document.mentions[it].features.person == Person::First);
            if genders_differ(features.gender, self.chains.gender(contender.entity))
                || part == SPEAKER && (differs_in_number || is_narrator)
            {
                contender.parts[part].total -= penalty;
            } else if self.chains.gender(contender.entity) != features.gender {
                contender.parts[part].total -= penalty / 5;
            }
        }
    }
}

impl Speech {
    /// A voice for each quotation.
    pub fn attribute(&self, chains: &Chains) -> Vec<Voice> {
        let mut beams: Vec<Vec<State>> = Vec::with_capacity(self.quotations.len());
        for (index, quotation) in self.quotations.iter().enumerate() {
            let last = beams.last().map_or(&[][..], Vec::as_slice);
            let pause = index
                .checked_sub(1)
                .map_or(usize::MAX, |it| quotation.tokens.start - self.quotations[it].tokens.end);
            let is_fresh =
                last.is_empty() || quotation.follows == Follows::AfterNarration && pause > LONG_PAUSE;
            let contenders = self.contenders(chains, index, last);
            let beam = advance(&contenders, last, (!is_fresh).then_some(quotation.follows));
            beams.push(beam);
        }
        let mut voices = Vec::with_capacity(beams.len());
        let mut place = 0;
        for (beam, quotation) in beams.iter().zip(&self.quotations).rev() {
            let State { parties: [speaker, addressee], from, .. } = beam[place];
            voices.push(Voice {
                tokens: quotation.tokens,
                speaker: Some(speaker),
                addressee: Some(addressee),
            });
            place = from;
        }
        voices.reverse();
        voices
    }

    fn contenders(&self, chains: &Chains, index: usize, last: &[State]) -> Vec<Contender> {
        let (document, quotation) = (chains.document, &self.quotations[index]);
        let mut field = Field { chains, contenders: Vec::new() };
        self.weigh_narration(&mut field, quotation);
        for later in self.quotations[index + 1..].iter().take(LOOK_AHEAD) {
            let called = later.vocatives.iter().copied().filter(|&it| chains.facts[chains.first[it]].1);
            for mention in later.tag.map(|tag| tag.speaker).into_iter().chain(called).take(NEARBY) {
                field.give(mention, Cue::Nearby, [0, 0]);
            }
        }
        for state in last {
            for (entity, party) in state.entities.into_iter().zip(state.parties) {
                field.enter(entity, party.who);
            }
        }
        for stranger in (0..super::STRANGERS).map(Who::Unseen) {
            let parts = &mut field.enter(stranger, stranger).parts;
            [parts[SPEAKER].total, parts[ADDRESSEE].total] = points::STRANGER;
        }
        weigh_words(&mut field, quotation);
        if let Some(tag) = quotation.tag {
            for (part, mention) in [(SPEAKER, Some(tag.speaker)), (ADDRESSEE, tag.addressee)] {
                let Some(mention) = mention else { continue };
                let features = document.mentions[mention].features;
                let is_pronoun = features.form == Form::Pronoun && features.person == Person::Third;
                let (_, is_named, size) = chains.facts[chains.first[mention]];
                let mut earned = [0; 2];
                earned[part] = match (is_pronoun, part) {
                    (false, _) => points::TAG[part],
                    (true, _) if size == 1 => 0,
                    (true, SPEAKER) => {
                        points::TAG_PRONOUN[part] + chains.confidence(mention) * points::TAG_CHANCE / 100
                    }
                    (true, _) => points::TAG_PRONOUN[part],
                };
                field.give(mention, Cue::Tag, earned);
                if features.person == Person::Third && !is_named || is_pronoun {
                    field.restrict(part, mention);
                }
            }
        }
        for contender in &mut field.contenders {
            let Who::Mention(first) = contender.entity else { continue };
            let (_, is_named, size) = chains.facts[first];
            let is_known = is_named || document.mentions[first].features.person != Person::Third;
            // The main characters speak most.
            let earned = size.ilog2() as i32 / 2 + if is_known { 0 } else { points::NAMELESS };
            contender.parts.iter_mut().for_each(|part| part.total += earned);
        }
        field.contenders
    }

    /// People act before they speak, and those who were mentioned lately are likely to be present.
    fn weigh_narration(&self, field: &mut Field, quotation: &Quotation) {
        let document = field.chains.document;
        let is_present = |&it: &MentionId| {
            let features = document.mentions[it].features;
            is_animate(document, it)
                && features.role != Role::Predicate
                && !self.is_quoted(document.mentions[it].head)
        };
        let acts = |&it: &MentionId| {
            let mention = &document.mentions[it];
            let is_main = document.tokens[mention.head]
                .parent
                .is_some_and(|verb| document.tokens[verb].parent.is_none());
            is_present(&it) && mention.features.role == Role::Subject && is_main
        };
        let [before, after] = quotation.surroundings.map(|tokens| mentions_within(document, tokens));
        if quotation.tag.is_none() {
            if let Some(actor) = before.iter().rfind(acts) {
                field.give(actor, Cue::Action, points::ACTS_BEFORE);
            } else if let Some(actor) = after.iter().find(acts) {
                field.give(actor, Cue::Action, points::ACTS_AFTER);
            } else if quotation.follows == Follows::AfterNarration {
                let earlier = Ids::new(before.end.saturating_sub(LOOK_BACK), before.end);
                if let Some(actor) = earlier.iter().rfind(acts) {
                    field.give(actor, Cue::Action, points::ACTS_ABOVE);
                }
            }
        }
        let earlier = Ids::new(before.end.saturating_sub(LOOK_BACK), before.end).iter().rev();
        let mut seen: Vec<MentionId> = Vec::new();
        for mention in earlier.filter(is_present) {
            let first = field.chains.first[mention];
            let is_plural = document.mentions[mention].features.number == Number::Plural;
            if seen.len() < NEARBY && !seen.contains(&first) && !is_plural {
                let points = points::RECENT * (NEARBY - seen.len()) as i32;
                field.give(mention, Cue::Nearby, [points; 2]);
                seen.push(first);
            }
        }
        for mention in after.iter().filter(is_present).take(NEARBY) {
            field.give(mention, Cue::Nearby, points::MENTIONED_AFTER);
        }
    }
}

/// Whoever is called is the addressee, and whoever is spoken of is neither party.
fn weigh_words(field: &mut Field, quotation: &Quotation) {
    let chains = field.chains;
    let document = chains.document;
    let mut weighed = [false; 2];
    let mut spoken_of: Vec<MentionId> = Vec::new();
    for id in mentions_within(document, quotation.tokens).iter().take(LOOK_BACK) {
        let mention = &document.mentions[id];
        let (first, features) = (chains.first[id], mention.features);
        let (_, is_named, size) = chains.facts[first];
        if features.person == Person::Third {
            let is_name = is_named && document.tokens[mention.head].tag.is_name();
            if is_name
                && features.role != Role::Predicate
                && !spoken_of.contains(&first)
                && !is_vocative(document, id)
            {
                spoken_of.push(first);
            }
            continue;
        }
        let part = if features.person == Person::First { SPEAKER } else { ADDRESSEE };
        if features.number == Number::Plural || std::mem::replace(&mut weighed[part], true) {
            continue;
        }
        let mut points = [0; 2];
        if size > 1 {
            // The chains are final, and they have placed this pronoun.
            points[part] = points::SETTLED;
            field.give(id, Cue::Network, points);
        }
        for candidate in &mention.scores.candidates {
            let other = &document.mentions[candidate.mention];
            if other.features.person == Person::Third
                && is_animate(document, candidate.mention)
                && !quotation.tokens.contains(other.head)
            {
                points[part] = i32::from(candidate.percent) * points::NETWORK / 100;
                field.give(candidate.mention, Cue::Network, points);
            }
        }
    }
    for &called in quotation.vocatives.iter().take(2) {
        if chains.facts[chains.first[called]].1
            && document.tokens[document.mentions[called].head].tag.is_name()
        {
            field.give(called, Cue::Vocative, points::CALLED);
        } else {
            field.restrict(ADDRESSEE, called);
        }
    }
    for contender in &mut field.contenders {
        if matches!(contender.entity, Who::Mention(first) if spoken_of.contains(&first)) {
            contender.parts[SPEAKER].total += points::SPOKEN_OF[SPEAKER];
            contender.parts[ADDRESSEE].total += points::SPOKEN_OF[ADDRESSEE];
        }
    }
}

/// The best pairs for one quotation, best first. `follows` is `None` at the start of a conversation.
fn advance(contenders: &[Contender], last: &[State], follows: Option<Follows>) -> Vec<State> {
    let mut beam: Vec<State> = Vec::new();
    let table = follows.map(points::turn);

    for speaker in contenders {
        for addressee in contenders.iter().filter(|it| it.entity != speaker.entity) {
            let entities = [speaker.entity, addressee.entity];
            let parts = [speaker.parts[SPEAKER], addressee.parts[ADDRESSEE]];
            let own = parts[0].total + parts[1].total;
            let mut best = (own + last.first().map_or(0, |it| it.points), 0, [0; 2]);
            if let Some(table) = table {
                best.0 = i32::MIN;
                for (from, before) in last.iter().enumerate() {
                    let earn = |part: usize| match before.entities.iter().position(|&it| it == entities[part])
                    {
                        Some(was) => table[part][was],
                        None => 0,
                    };
                    let earned = [earn(SPEAKER), earn(ADDRESSEE)];
                    let stay =
                        before.entities.contains(&entities[0]) && before.entities.contains(&entities[1]);
                    let points = before.points
                        + own
                        + earned[0]
                        + earned[1]
                        + if stay { points::SAME_PAIR } else { 0 };
                    if points > best.0 {
                        best = (points, from, earned);
                    }
                }
            }
            let (points, from, earned) = best;
            let place = beam.partition_point(|state| state.points >= points);
            if place < BEAM {
                let party = |part: usize| match parts[part].best {
                    (most, party) if most >= earned[part] => party,
                    (_, party) if last[from].entities[part] == entities[part] => {
                        Party { cue: Cue::Continues, ..party }
                    }
                    (_, party) => Party { cue: Cue::Turn, ..party },
                };
                beam.insert(
                    place,
                    State { entities, parties: [party(SPEAKER), party(ADDRESSEE)], points, from },
                );
                beam.truncate(BEAM);
            }
        }
    }
    beam
}
