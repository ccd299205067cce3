//! Who meets whom, for the picture of the cast and its table.

use std::collections::BTreeMap;

use crate::Analysis;
use crate::document::{EntityClass, Number};
use crate::entities::Entities;
use crate::resolve::ChainId;
use crate::speech::quotations;

/// More people than this in one utterance are a list, whose pairs would swamp the table.
const CROWD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    /// The earlier chain first.
    pub chains: [ChainId; 2],
    /// How many utterances mention both.
    pub together: usize,
    /// How many quotations one speaks to the other.
    pub spoken: usize,
}

/// The pairs of people who occur or speak together. Groups, and people mentioned once, are left out.
pub fn ties(analysis: &Analysis, entities: &Entities) -> Vec<Tie> {
    let (document, chains) = (&*analysis.document, &analysis.resolution.chains);
    let is_person = |chain: &ChainId| {
        let mention = &document.mentions[entities.naming(*chain)];
        mention.class == EntityClass::Person
            && mention.features.number != Number::Plural
            && entities.members[*chain].len() > 1
    };
    let mut counts: BTreeMap<[ChainId; 2], [usize; 2]> = BTreeMap::new();
    for utterance in 0..document.utterances.len() {
        let mut present: Vec<ChainId> = Vec::new();
        for chain in chains[document.mentions_in(utterance)].iter().copied().filter(is_person) {
            if present.len() < CROWD && !present.contains(&chain) {
                present.iter().for_each(|&other| counts.entry(pair(chain, other)).or_default()[0] += 1);
                present.push(chain);
            }
        }
    }
    for said in quotations(document, chains) {
        if let Some((speaker, addressee)) =
            said.speaker.filter(is_person).zip(said.addressee.filter(is_person))
        {
            counts.entry(pair(speaker, addressee)).or_default()[1] += 1;
        }
    }
    counts.into_iter().map(|(chains, [together, spoken])| Tie { chains, together, spoken }).collect()
}

fn pair(a: ChainId, b: ChainId) -> [ChainId; 2] {
    [a.min(b), a.max(b)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Resolver;
    use crate::testing::sketch;

    #[test]
    fn people_are_tied_by_the_utterances_and_the_quotations_that_they_share() {
        let document = sketch(
            "[nsubj Joan] met/VBD [obj Hugh] [obl at the mill] .
             [ccomp “/`` Go/VB , ”/''] *said/VBD [nsubj Joan] [obl to Hugh] .
             [nsubj Joan] met/VBD [obj Ida] .",
        );
        let analysis = Analysis::new(document, Resolver::Hobbs.into());
        let expected = Tie { chains: [ChainId(0), ChainId(1)], together: 2, spoken: 1 };
        assert_eq!(ties(&analysis, &Entities::new(&analysis)), [expected]);
    }
}
