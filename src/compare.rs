//! Several resolvers' answers for each pronoun, and where they differ.

use crate::document::{Form, MentionId};
use crate::resolve::{ChainId, Context};
use crate::{Document, Resolution, Settings};

/// What a pronoun stands for: the noun phrase that its links lead back to, several for a split antecedent,
/// or none.
pub type Answer = Vec<MentionId>;

/// The third-person pronouns, which every resolver takes on.
pub fn pronouns(document: &Document) -> Vec<MentionId> {
    let settings = Settings::default();
    let context = Context::new(document, &settings);
    context.mentions().filter(|&mention| context.is_third_person_pronoun(mention)).collect()
}

/// One answer for each of some pronouns, which must be in text order.
pub fn answers(resolution: &Resolution, pronouns: &[MentionId]) -> Vec<Answer> {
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
pub fn dissent(document: &Document, chains: &[ChainId], answers: &[&Answer]) -> Vec<bool> {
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
    use crate::resolve::sketch::sketch;

    #[test]
    fn answers_are_compared_by_what_they_lead_back_to() {
        let document = sketch(
            "[nsubj Ada] met/VBD [obj Eve] .
             [nsubj The pilot] said/VBD [ccomp [nsubj she] lost/VBD [obj [nmod:poss her] map]] .",
        );
        let (ada, eve, pilot, she, her) = (0, 1, 2, 3, 5);
        assert_eq!(pronouns(&document), [she, her]);
        let for_her = |pairs: &[(MentionId, MentionId)]| {
            let mut links = vec![Link::default(); document.mentions.len()];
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
        let ada_is_the_pilot = [0, 1, 0, 2, 3, 4];
        assert_eq!(dissent(&document, &ada_is_the_pilot, &row.each_ref()), [true, false, false, true, true]);
        assert_eq!(dissent(&document, &[0, 1, 2, 3, 4, 5], &row.each_ref()[..2]), [false, true]);
    }
}
