//! Answers in words, for the gradebook and the answer key.

use itertools::Itertools;

use super::reference::placed;
use super::{Answer, Item, Paper, muc, salience_rows};
use crate::document::{IdVec, MentionId};
use crate::resolve::lappin_leass::figure;
use crate::resolve::quote;

impl Paper {
    /// `None` where no one answer is the right one.
    pub fn right_answer(&self, item: &Item) -> Option<Answer> {
        let (document, resolution) = (&self.key.document, &self.key.resolution);
        Some(match item {
            Item::Antecedent(pronoun) => Answer::Mention(resolution.links[*pronoun].antecedent),
            Item::Predict(run, pronoun) => Answer::Mention(run.resolution.links[*pronoun].antecedent),
            Item::Chains => Answer::Groups(resolution.chains.iter().map(|chain| chain.index() + 1).collect()),
            Item::Centers(utterance) => {
                let centers = &self.key.centers[*utterance];
                let mention = |chain| {
                    document.mentions_in(*utterance).iter().find(|&it| resolution.chains[it] == chain)
                };
                let cf = centers.cf.iter().copied().filter_map(mention).collect();
                Answer::Centers { cf, cb: centers.cb.and_then(mention), transition: centers.transition }
            }
            Item::Salience(run, utterance) => {
                Answer::Numbers(salience_rows(run, *utterance).iter().map(|row| row.salience).collect())
            }
            Item::Muc(named) => Answer::Numbers(muc::right_numbers(named)),
            Item::Choice { right, .. } => Answer::Choice(*right),
            Item::Counterexample(_) | Item::Free(_) => return None,
        })
    }

    pub fn in_words(&self, item: &Item, answer: &Answer) -> String {
        let document = &*self.key.document;
        let name = |mention: &MentionId| quote(document, *mention);
        match (answer, item) {
            (Answer::Mention(picked), _) => {
                picked.map_or("Nothing in the text".to_owned(), |picked| placed(document, picked))
            }
            (Answer::Groups(groups), _) => {
                let groups = IdVec::<MentionId, _>::from(groups.clone());
                let members = |&group: &usize| {
                    groups
                        .enumerated()
                        .filter(|(_, own)| **own == group)
                        .map(|(mention, _)| mention)
                        .collect_vec()
                };
                let chains = groups
                    .iter()
                    .filter(|&&group| group > 0)
                    .unique()
                    .map(members)
                    .filter(|chain| chain.len() > 1);
                chains.map(|chain| chain.iter().map(name).join(" = ")).join("; ")
            }
            (Answer::Centers { cf, cb, transition }, _) => {
                let cf = format!("Cf: {}", cf.iter().map(name).join(" > "));
                let cb = cb.as_ref().map_or("undefined".to_owned(), name);
                transition.map_or(cf.clone(), |transition| format!("{cf}; Cb: {cb}; {}", transition.title()))
            }
            (Answer::Numbers(values), Item::Salience(run, utterance)) => {
                let rows = salience_rows(run, *utterance);
                rows.iter()
                    .zip(values)
                    .map(|(row, &value)| format!("{} {}", name(&row.first), figure(value)))
                    .join(", ")
            }
            (Answer::Numbers(values), _) => {
                let fractions =
                    values.chunks(2).map(|pair| pair.iter().map(|&value| figure(value)).join("/"));
                ["Recall", "precision"]
                    .iter()
                    .zip(fractions)
                    .map(|(name, fraction)| format!("{name} {fraction}"))
                    .join(", ")
            }
            (Answer::Choice(chosen), Item::Choice { options, .. }) => {
                options.get(*chosen).cloned().unwrap_or_default()
            }
            (Answer::Choice(_), _) => String::new(),
            (Answer::Text { text, .. } | Answer::Free(text), _) => text.clone(),
        }
    }

    /// What a question needs beyond its prompt, on paper or on the screen.
    pub fn remark(&self, item: &Item) -> Option<String> {
        let Item::Salience(run, utterance) = item else { return None };
        let (document, ours) = (&*run.document, &run.resolution.links);
        let differs = |&mention: &MentionId| {
            let chains = &self.key.resolution.chains;
            ours[mention].antecedent.is_some_and(|antecedent| chains[antecedent] != chains[mention])
        };
        let so_far = document.mentions.ids().iter().take(document.mentions_in(*utterance).end.index());
        let link = |mention: MentionId| {
            Some(format!("{} to {}", placed(document, mention), quote(document, ours[mention].antecedent?)))
        };
        let links = so_far.filter(differs).filter_map(link).join(", and ");
        (!links.is_empty()).then(|| {
            format!("Follow the algorithm’s own links, although the figure has others. It links {links}.")
        })
    }
}
