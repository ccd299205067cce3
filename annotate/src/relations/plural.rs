//! A plural anaphor with no plural antecedent: it stands for several entities together, or for a whole kind.
//!
//! In "Ida rides a mule and Max a horse. They groom them", *They* is the two subjects and *them* the two objects.
//! In "Ida has a mule. They are stubborn", *They* is mules in general.

use antecedent::Resolution;
use antecedent::document::{
    EntityClass, Form, Mention, MentionId, Number, Person, Relation, Role, Sort, Tag,
};
use antecedent::mention::is_coordination;
use antecedent::relations::{Anaphora, Cue, Kind, quantifier};
use itertools::Itertools;

use super::text::{Text, is_animate, is_time};

const SENTENCES_BACK: usize = 2;
/// Only so many of the nearest mentions are paired, which keeps an endless sentence cheap.
const MOST_CANDIDATES: usize = 16;
/// Two entities of one kind reach this only if they also share an event or a role.
const LEAST_MERIT: i32 = 10;
/// In a longer text, "they" is too often people in general, so there must be more to go on.
const LEAST_MERIT_IN_PROSE: i32 = 15;
/// The network's chance for one person from which "they" is that person alone.
const SINGULAR_FROM: u8 = 70;
const LIKING: &str = "like love adore hate enjoy prefer detest loathe dislike crave fond";

struct Finder<'a> {
    text: &'a Text<'a>,
    resolution: &'a Resolution,
}

pub(super) fn find(text: &Text, resolution: &Resolution) -> Vec<Anaphora> {
    let finder = Finder { text, resolution };
    let mut found = Vec::new();
    for (id, mention) in text.document.mentions.enumerated() {
        let Some(count) = finder.count(mention) else { continue };
        let split = || finder.lacks_plural(id).then(|| finder.split(id, count))?;
        found.extend(split().or_else(|| finder.generic(id)));
    }
    found
}

impl Finder<'_> {
    fn mention(&self, id: MentionId) -> &Mention {
        &self.text.document.mentions[id]
    }

    /// How many entities a plural anaphor gathers: two, unless it says "three".
    fn count(&self, mention: &Mention) -> Option<usize> {
        let (text, head) = (self.text, mention.head);
        let number = |token| {
            [("two both neither pair couple", 2), ("three", 3), ("four", 4)]
                .iter()
                .find(|it| text.is(token, it.0))
                .map(|it| it.1)
        };
        if mention.features.form == Form::Pronoun {
            // In "two of its legs", the number is not the pronoun's.
            let is_counted = text.previous_is(head, "of") && mention.features.role != Role::Possessor;
            let stated = is_counted.then(|| text.before(head).nth(1).and_then(number)).flatten();
            let is_they =
                mention.features.person == Person::Third && mention.features.number == Number::Plural;
            return stated.or((is_they && !mention.features.reflexive).then_some(2));
        }
        let is_definite = text.is(mention.tokens.start, "the both these");
        let is_plain = mention.tokens.len() <= 3
            && mention.tokens.end == head + 1
            && text.child(head, &[Relation::NmodPoss]).is_none();
        mention.tokens.iter().find_map(number).filter(|_| is_definite && is_plain)
    }

    /// Whether the network has found nothing for it, or only one entity that is no group.
    fn lacks_plural(&self, id: MentionId) -> bool {
        let Some(antecedent) = self.resolution.links[id].antecedent else { return true };
        let (theirs, text) = (self.mention(antecedent), self.text);
        if self.mention(id).features.person != Person::Third {
            return theirs.features.person == Person::Second
                && self.resolution.links[antecedent].parts.is_empty();
        }
        let is_one = theirs.class != EntityClass::Organization
            && (theirs.features.number == Number::Singular
                || theirs.features.number == Number::Unknown && text.tag(theirs.head) == Tag::Nn);
        let is_anybody = quantifier(text.document, &text.tree, theirs.head).is_some()
            || text.is(theirs.head, "someone somebody person")
            || !text.is_short()
                && theirs.class == EntityClass::Person
                && theirs.features.form == Form::Indefinite;
        is_time(theirs)
            || self.is_brand(theirs)
            || is_one
                && !is_anybody
                && theirs.features.sort != Sort::Organization
                && !self.is_singular_they(id, antecedent)
    }

    /// In "the vet rang the owner about their dog", the network is sure of one person, and sees no parts.
    fn is_singular_they(&self, id: MentionId, antecedent: MentionId) -> bool {
        let scores = &self.mention(id).scores;
        let is_person = |it| self.mention(it).class == EntityClass::Person;
        self.mention(id).features.form == Form::Pronoun
            && is_person(antecedent)
            && scores.parts.is_empty()
            && scores.chance(is_person) >= SINGULAR_FROM
    }

    /// "A Fiat" is a thing, whatever the network takes the name for.
    fn is_brand(&self, mention: &Mention) -> bool {
        self.text.is(mention.tokens.start, "a an") && self.text.tag(mention.head) == Tag::Nnp
    }

    fn split(&self, id: MentionId, count: usize) -> Option<Anaphora> {
        let anaphor = self.mention(id);
        let nearest = self.text.mentions_before(anaphor.tokens.start, SENTENCES_BACK);
        let candidates =
            nearest.filter(|&part| self.may_be_part(id, part)).take(MOST_CANDIDATES).collect_vec();
        let chain = |part: MentionId| self.resolution.chains[part];
        let pairs = candidates.iter().tuple_combinations().filter(|&(&a, &b)| chain(a) != chain(b));
        let scored =
            pairs.filter_map(|(&later, &earlier)| Some((self.merit(id, earlier, later)?, earlier, later)));
        let ((merit, cue), earlier, later) =
            scored.max_by_key(|&((merit, _), earlier, later)| (merit, earlier, later))?;
        let mut parts = vec![earlier, later];
        while parts.len() < count {
            let is_new = |&&other: &&MentionId| parts.iter().all(|&part| chain(part) != chain(other));
            let scored =
                candidates.iter().filter(is_new).filter_map(|&it| Some((self.merit(id, it, later)?.0, it)));
            parts.push(scored.max()?.1);
        }
        let antecedents = parts.iter().sorted().map(|&part| self.mention(part).tokens).collect();
        let least = if self.text.is_short() { LEAST_MERIT } else { LEAST_MERIT_IN_PROSE };
        (merit >= least).then_some(Anaphora { kind: Kind::Split, anaphor: anaphor.tokens, antecedents, cue })
    }

    fn may_be_part(&self, id: MentionId, part: MentionId) -> bool {
        let (text, anaphor, theirs) = (self.text, self.mention(id), self.mention(part));
        let features = theirs.features;
        let is_entity = !features.expletive
            && !is_time(theirs)
            && features.form != Form::Clause
            && !matches!(features.role, Role::Predicate | Role::Label)
            && text.relation(theirs.head) != Relation::Compound
            && quantifier(text.document, &text.tree, theirs.head).is_none();
        let is_single = features.number != Number::Plural && !is_coordination(text.document, part);
        let fits_person = features.person == Person::Third || features.person == anaphor.features.person;
        // "Both vehicles" gathers vehicles.
        let fits_noun = text.tag(anaphor.head) != Tag::Nns
            || features.sort == anaphor.features.sort
            || theirs.class == anaphor.class;
        is_entity && is_single && fits_person && fits_noun && !self.is_own_subject(id, part)
    }

    /// In "Ida thanked them", Ida is not one of them.
    fn is_own_subject(&self, id: MentionId, part: MentionId) -> bool {
        let (text, anaphor) = (self.text, self.mention(id));
        let is_complement =
            matches!(anaphor.features.role, Role::Object | Role::IndirectObject | Role::Oblique);
        let subject = text.clause(anaphor.head).and_then(|clause| text.mention_id(text.subject(clause)?));
        subject.filter(|_| is_complement).is_some_and(|subject| {
            let is_group = self.mention(subject).features.form == Form::Pronoun
                && self.mention(subject).features.number == Number::Plural;
            // A plural subject has yet to be split itself, most likely over the earlier subjects.
            if is_group {
                self.role(part) == Role::Subject
            } else {
                self.resolution.chains[subject] == self.resolution.chains[part]
            }
        })
    }

    fn role(&self, id: MentionId) -> Role {
        self.mention(id).features.role
    }

    /// How well two entities make up the anaphor. `None` if they are of different kinds.
    fn merit(&self, id: MentionId, a: MentionId, b: MentionId) -> Option<(i32, Cue)> {
        use EntityClass::{Abstract, Event, Object, Place, Plant, Substance};
        let (text, anaphor, [first, second]) =
            (self.text, self.mention(id), [a, b].map(|it| self.mention(it)));
        let is_thing =
            |mention: &Mention| matches!(mention.class, Object | Substance | Plant) || self.is_brand(mention);
        let are_animate = [first, second].iter().all(|it| is_animate(it) && !self.is_brand(it));
        let is_same_sort =
            first.features.sort == second.features.sort && first.features.sort != Sort::Unknown;
        if !(are_animate || first.class == second.class || is_thing(first) && is_thing(second))
            || first.contains(second)
        {
            return None;
        }
        let is_core = |part| matches!(self.role(part), Role::Subject | Role::Object | Role::IndirectObject);
        let is_parallel = self.role(a) == self.role(b) && is_core(a);
        let is_shared = text.clause(first.head) == text.clause(second.head) && (is_core(a) || is_core(b));
        let verb = |part: &Mention| Some(text.document.word(text.clause(part.head)?));
        let has_noun = text.tag(anaphor.head) == Tag::Nns;
        let parts = &anaphor.scores.parts;
        let points = [
            (true, 4),
            (are_animate || is_same_sort, 2),
            (is_parallel || is_shared, 4),
            (is_core(a) && is_core(b), 1),
            (parts.contains(&a) && parts.contains(&b), 3),
            (is_animate(anaphor) == are_animate, 1),
            (self.role(id) == self.role(a) || self.role(id) == self.role(b), 1),
            (is_parallel && self.role(id) == Role::Object && self.role(a) == Role::Object, 5),
            (is_parallel && verb(first).is_some() && verb(first) == verb(second), 2),
            (is_shared && text.clause(first.head).is_some_and(|it| text.is_verb(it, "have own")), -9),
            (has_noun && is_same_sort, 3),
            (has_noun && text.tag(first.head).is_name() && text.tag(second.head).is_name(), 5),
            (are_animate && self.role(id) == Role::Subject, 1),
            (!has_noun && matches!(first.class, Abstract | Event | Place), -2),
            (
                !has_noun
                    && matches!(first.class, Abstract | Event | Place)
                    && !text.tag(first.head).is_name(),
                -2,
            ),
            (text.utterance(anaphor.head) - text.utterance(first.head.max(second.head)) > 1, -3),
        ];
        let merit = points.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum();
        Some((merit, if is_parallel { Cue::ParallelRoles } else { Cue::SharedEvent }))
    }

    /// "They" in a statement of what holds in general, after one member of a kind or a few that were eaten.
    fn generic(&self, id: MentionId) -> Option<Anaphora> {
        let (text, anaphor) = (self.text, self.mention(id));
        let predicate = text.parent(anaphor.head).filter(|_| anaphor.features.form == Form::Pronoun)?;
        let is_present =
            matches!(text.tense(predicate), Tag::Vbp | Tag::Vbz) && text.tag(predicate) != Tag::Vbg;
        let linked = self.resolution.links[id].antecedent;
        let member = match anaphor.features.role {
            _ if !is_present => return None,
            Role::Subject if self.lacks_plural(id) => text.mentions_before(anaphor.head, 1).find(|&it| {
                let theirs = self.mention(it);
                let is_thing = theirs.class != EntityClass::Person
                    && !is_time(theirs)
                    && theirs.class != EntityClass::Organization;
                is_thing && text.is(theirs.tokens.start, "a an") && theirs.features.number == Number::Singular
            })?,
            Role::Object | Role::Oblique if text.is_verb(predicate, LIKING) => linked.filter(|&it| {
                let theirs = self.mention(it);
                let verb = text.parent(theirs.head).filter(|_| theirs.features.role == Role::Object);
                let is_counted = text.child(theirs.head, &[Relation::Nummod]).is_some()
                    || text.has_child(theirs.head, "some several few");
                let is_used_up = |verb| {
                    text.is_verb(verb, "eat drink devour order smoke")
                        || text.tag(verb) == Tag::Vbd
                            && matches!(theirs.features.sort, Sort::Food | Sort::Drink | Sort::Plant)
                };
                theirs.features.form == Form::Indefinite && is_counted && verb.is_some_and(is_used_up)
            })?,
            _ => return None,
        };
        Some(Anaphora::new(Kind::Generic, anaphor.tokens, self.mention(member).tokens, Cue::Tree))
    }
}
