//! Several resolvers' answers for each pronoun, and where they differ.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::document::{Form, IdVec, MentionId};
use crate::resolve::{ChainId, Context, Forced, resolve_with};
use crate::{Document, Resolution, Resolver, Settings};

/// What a pronoun stands for: the noun phrase that its links lead back to, several for a split antecedent,
/// or none.
pub type Answer = Vec<MentionId>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// The third-person pronouns, which every resolver takes on.
    pub pronouns: Vec<MentionId>,
    /// For each resolver, an answer for each pronoun.
    answers: Vec<Vec<Answer>>,
    /// The neural resolver's chains, which tell when two noun phrases are one answer.
    chains: IdVec<MentionId, ChainId>,
}

impl Comparison {
    /// Runs every resolver with the same filters, weights and corrections.
    pub fn new(document: &Document, settings: &Settings, forced: &Forced) -> Self {
        let context = Context::new(document, settings);
        let pronouns = context.mentions().iter().filter(|&mention| context.is_third_person_pronoun(mention));
        let mut comparison = Self { pronouns: pronouns.collect(), ..Self::default() };
        for &resolver in Resolver::VARIANTS {
            let resolution = resolve_with(document, &Settings { resolver, ..settings.clone() }, forced);
            comparison.answers.push(answers(&resolution, &comparison.pronouns));
            if resolver == Resolver::Neural {
                comparison.chains = resolution.chains;
            }
        }
        comparison
    }

    pub fn answer(&self, resolver: Resolver, row: usize) -> &Answer {
        &self.answers[resolver as usize][row]
    }

    /// For each of some resolvers, whether its answer in a row departs from their commonest.
    pub fn dissent(&self, document: &Document, resolvers: &[Resolver], row: usize) -> Vec<bool> {
        let answers: Vec<&Answer> = resolvers.iter().map(|&resolver| self.answer(resolver, row)).collect();
        dissent(document, &self.chains, &answers)
    }
}

/// One answer for each of some pronouns, which must be in text order.
fn answers(resolution: &Resolution, pronouns: &[MentionId]) -> Vec<Answer> {
    let mut answers: Vec<Answer> = Vec::with_capacity(pronouns.len());
    for &pronoun in pronouns {
        let link = &resolution.links[pronoun];
        let answer = link.antecedent.map_or_else(
            || link.parts.clone(),
            |antecedent| {
                let earlier = pronouns.binary_search(&antecedent).ok().and_then(|row| answers.get(row));
                earlier.filter(|answer| !answer.is_empty()).cloned().unwrap_or_else(|| vec![antecedent])
            },
        );
        answers.push(answer);
    }
    answers
}

/// Whether each answer for one pronoun departs from the commonest, or among equals from the first.
///
/// Two noun phrases count as one answer if they have the same words, or share a chain in `chains`.
fn dissent(document: &Document, chains: &IdVec<MentionId, ChainId>, answers: &[&Answer]) -> Vec<bool> {
    let is_phrase = |mention: MentionId| document.mentions[mention].features.form != Form::Pronoun;
    let is_same = |(&a, &b): (&MentionId, &MentionId)| {
        chains[a] == chains[b]
            || is_phrase(a) && document.mention_text(a).eq_ignore_ascii_case(document.mention_text(b))
    };
    let agree = |a: &Answer, b: &Answer| a.len() == b.len() && a.iter().zip(b).all(is_same);
    let support = |answer: &&&Answer| answers.iter().filter(|other| agree(answer, other)).count();
    let commonest = answers.iter().rev().max_by_key(support);
    answers.iter().map(|answer| commonest.is_some_and(|commonest| !agree(answer, commonest))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolve::Link;
    use crate::testing::sketch;

    #[test]
    fn answers_are_compared_by_what_they_lead_back_to() {
        let document = sketch(
            "[nsubj Ada] met/VBD [obj Eve] .
             [nsubj The pilot] said/VBD [ccomp [nsubj she] lost/VBD [obj [nmod:poss her] map]] .",
        );
        let [ada, eve, pilot, she, her] = [0, 1, 2, 3, 5].map(MentionId);
        let for_her = |pairs: &[(MentionId, MentionId)]| {
            let mut links = IdVec::filled(Link::default(), document.mentions.len());
            pairs.iter().for_each(|&(from, to)| links[from].antecedent = Some(to));
            answers(&Resolution::from_links(links, Vec::new()), &[she, her]).remove(1)
        };
        let row = [
            for_her(&[(her, eve)]),
            for_her(&[(she, ada), (her, she)]),
            for_her(&[(her, pilot)]),
            for_her(&[(her, she)]),
            for_her(&[]),
        ];
        assert_eq!(row, [vec![eve], vec![ada], vec![pilot], vec![she], vec![]]);
        let ada_is_the_pilot = [0, 1, 0, 2, 3, 4].into_iter().map(ChainId).collect();
        assert_eq!(dissent(&document, &ada_is_the_pilot, &row.each_ref()), [true, false, false, true, true]);
        assert_eq!(dissent(&document, &(0..6).map(ChainId).collect(), &row.each_ref()[..2]), [false, true]);
    }

    #[test]
    fn every_resolver_answers_and_a_correction_holds_for_all() {
        let document = sketch("[nsubj Ada] met/VBD [obj Eve] .\n[nsubj She] thanked/VBD [obj me] .");
        let (settings, two) = (Settings::default(), [Resolver::Hobbs, Resolver::Soon]);
        let free = Comparison::new(&document, &settings, &Forced::new());
        assert_eq!(free.pronouns, [2]);
        assert_eq!(two.map(|resolver| free.answer(resolver, 0)), [&[0], &[1]]);
        assert_eq!(free.dissent(&document, &two, 0), [false, true]);
        let corrected =
            Comparison::new(&document, &settings, &Forced::from([(MentionId(2), Some(MentionId(1)))]));
        assert!(!corrected.dissent(&document, Resolver::VARIANTS, 0).contains(&true));
    }
}
