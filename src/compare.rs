//! Several resolvers' answers for each pronoun, and where they differ.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::document::{Form, IdVec, MentionId};
use crate::resolve::{ChainId, Context, Forced, Wording, excerpt, resolve_with};
use crate::{Document, Resolver, Settings};

/// What a pronoun stands for: the name or description that its links lead back to, several for a split
/// antecedent, or none. Where they lead only to an unresolved pronoun, it is that dead end.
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
            let words = Wording::new(document, &resolution);
            comparison
                .answers
                .push(comparison.pronouns.iter().map(|&pronoun| answer(words, pronoun)).collect());
            if resolver == Resolver::Neural {
                comparison.chains = resolution.chains;
            }
        }
        comparison
    }

    pub fn answer(&self, resolver: Resolver, row: usize) -> &Answer {
        &self.answers[resolver as usize][row]
    }

    /// An answer in words, for a cell. Two men who are both “a man” get the numbers of their utterances.
    pub fn label(&self, document: &Document, resolver: Resolver, row: usize) -> String {
        let name = |&mention: &MentionId| {
            let words = excerpt(document, mention);
            let is_namesake = |&other: &MentionId| {
                !is_same_entity(document, &self.chains, mention, other)
                    && excerpt(document, other).eq_ignore_ascii_case(&words)
            };
            if is_pronoun(document, mention) {
                format!("only “{words}”")
            } else if self.answers.iter().flat_map(|answers| &answers[row]).any(is_namesake) {
                format!("{words} (U{})", document.utterance_of(mention) + 1)
            } else {
                words
            }
        };
        match self.answer(resolver, row).as_slice() {
            [] => "none".to_owned(),
            parts => parts.iter().map(name).join(" + "),
        }
    }

    /// For each of some resolvers, whether its answer in a row departs from their commonest.
    pub fn dissent(&self, document: &Document, resolvers: &[Resolver], row: usize) -> Vec<bool> {
        let answers: Vec<&Answer> = resolvers.iter().map(|&resolver| self.answer(resolver, row)).collect();
        dissent(document, &self.chains, &answers)
    }
}

/// Who a resolver takes a pronoun to be.
fn answer(words: Wording, pronoun: MentionId) -> Answer {
    let root = words.trail(pronoun).last().unwrap_or(pronoun);
    let (referent, parts) = (words.referent(pronoun), &words.resolution.links[root].parts);
    if !parts.is_empty() && is_pronoun(words.document, referent) {
        return parts.iter().map(|&part| words.referent(part)).collect();
    }
    if root == pronoun { Vec::new() } else { vec![referent] }
}

fn is_pronoun(document: &Document, mention: MentionId) -> bool {
    document.mentions[mention].features.form == Form::Pronoun
}

/// Whether two mentions name one entity, by `chains` or as the same name.
fn is_same_entity(
    document: &Document,
    chains: &IdVec<MentionId, ChainId>,
    a: MentionId,
    b: MentionId,
) -> bool {
    use Form::{FullName, Indefinite, Pronoun, ShortName};
    match [a, b].map(|mention| document.mentions[mention].features.form) {
        _ if a == b => true,
        // Links that end in a pronoun have found nobody, and each indefinite brings in someone new.
        [Pronoun, _] | [_, Pronoun] | [Indefinite, Indefinite] => false,
        [FullName | ShortName, FullName | ShortName]
            if document.mention_text(a) == document.mention_text(b) =>
        {
            true
        }
        _ => chains[a] == chains[b],
    }
}

/// Whether each answer for one pronoun departs from the commonest, or among equals from the first.
fn dissent(document: &Document, chains: &IdVec<MentionId, ChainId>, answers: &[&Answer]) -> Vec<bool> {
    let is_same = |(&a, &b): (&MentionId, &MentionId)| is_same_entity(document, chains, a, b);
    let agree = |a: &Answer, b: &Answer| a.len() == b.len() && a.iter().zip(b).all(is_same);
    let support = |answer: &&&Answer| answers.iter().filter(|other| agree(answer, other)).count();
    let commonest = answers.iter().rev().max_by_key(support);
    answers.iter().map(|answer| commonest.is_some_and(|commonest| !agree(answer, commonest))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Resolution;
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
            answer(Wording::new(&document, &Resolution::from_links(links, Vec::new())), her)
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
    fn namesakes_and_dead_ends_are_no_agreement() {
        let document =
            sketch("[nsubj A king] sang/VBD .\n[nsubj A king] saw/VBD [obj him] .\n[nsubj He] bowed/VBD .");
        let [first, second, him, he] = [0, 1, 2, 3].map(MentionId);
        let comparison = Comparison {
            pronouns: vec![he],
            answers: [first, second, him].map(|mention| vec![vec![mention]]).into(),
            chains: IdVec::filled(ChainId(0), 4),
        };
        let resolvers = &Resolver::VARIANTS[..3];
        assert_eq!(comparison.dissent(&document, resolvers, 0), [false, true, true]);
        let labels = resolvers.iter().map(|&resolver| comparison.label(&document, resolver, 0));
        assert_eq!(labels.collect_vec(), ["A king (U1)", "A king (U2)", "only “him”"]);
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
