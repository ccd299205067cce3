//! Cf, Cb and the transition of one utterance.

use itertools::Itertools;

use super::Verdict;
use crate::Analysis;
use crate::centers::{Transition, ranked};
use crate::document::{Form, MentionId, Role};
use crate::entities::Entities;
use crate::resolve::{ChainId, quote};

const RANKING: &str = "Cf ranks by role: subject, existential, object, indirect object or oblique, adjunct, \
    then the rest. Among equals the main clause comes first, and then the leftmost.";
const CB_RULE: &str = "Cb is the highest-ranked member of the previous Cf that is mentioned here.";
const TABLE: &str = "With the same Cb as before, or none before, it is Continue if Cb is the Cp and Retain if \
    not. With a new Cb it is Smooth-shift if Cb is the Cp and Rough-shift if not.";

struct Names<'a> {
    key: &'a Analysis,
    entities: Entities,
}

impl<'a> Names<'a> {
    fn new(key: &'a Analysis) -> Self {
        Self { key, entities: Entities::new(key) }
    }

    fn of(&self, chain: ChainId) -> String {
        quote(&self.key.document, self.entities.naming(chain))
    }

    fn cf(&self, utterance: usize) -> String {
        match &self.key.centers[utterance].cf[..] {
            [] => "empty".into(),
            cf => cf.iter().map(|&chain| self.of(chain)).join(" > "),
        }
    }

    /// The entity's best mention in the utterance, with its role.
    fn role(&self, utterance: usize, chain: ChainId) -> String {
        let document = &self.key.document;
        let mention =
            ranked(document, utterance).into_iter().find(|&it| self.key.resolution.chains[it] == chain);
        let role = match mention.map(|mention| document.mentions[mention].features.role).unwrap_or_default() {
            Role::Other => "no argument".to_owned(),
            role => role.to_string().replace('-', " "),
        };
        format!("{} ({role})", mention.map_or_else(|| self.of(chain), |mention| quote(document, mention)))
    }
}

pub fn mark(
    key: &Analysis,
    utterance: usize,
    cf: &[MentionId],
    cb: Option<MentionId>,
    transition: Option<Transition>,
) -> Verdict {
    let names = Names::new(key);
    let (centers, chains) = (&key.centers[utterance], &key.resolution.chains);
    let cf = cf.iter().map(|&mention| chains[mention]).unique().collect_vec();
    let cb = cb.map(|mention| chains[mention]);
    let mut feedback = Vec::new();
    if let Some(&missing) = centers.cf.iter().find(|chain| !cf.contains(chain)) {
        feedback.push(format!(
            "Cf holds every entity of the utterance, and {} is missing.",
            names.role(utterance, missing)
        ));
    } else if let Some(&extra) = cf.iter().find(|chain| !centers.cf.contains(chain)) {
        feedback
            .push(format!("Cf holds only the entities of this utterance, and {} is none.", names.of(extra)));
    } else if let Some((&higher, &lower)) = centers.cf.iter().zip(&cf).find(|(a, b)| a != b) {
        feedback.push(format!(
            "{} outranks {}. {RANKING}",
            names.role(utterance, higher),
            names.role(utterance, lower)
        ));
    }
    if utterance > 0 && cb != centers.cb {
        feedback.push(format!("{CB_RULE} The previous Cf is {}.", names.cf(utterance - 1)));
    }
    let wrong_transition = transition != centers.transition;
    let right = feedback.is_empty() && !wrong_transition;
    if wrong_transition {
        feedback.extend(transition_reason(&names, utterance));
    }
    let mut summary = format!("Cf is {}.", names.cf(utterance));
    if let Some(transition) = centers.transition {
        let cb = centers.cb.map_or_else(|| "undefined".to_owned(), |cb| names.of(cb));
        summary += &format!(" Cb is {cb}. The transition is {}.", transition.title());
    }
    feedback.push(summary);
    Verdict { right, feedback }
}

fn transition_reason(names: &Names, utterance: usize) -> Option<String> {
    let centers = &names.key.centers[utterance];
    let (transition, before) = (centers.transition?, names.key.centers[utterance.checked_sub(1)?].cb);
    let Some(cb) = centers.cb else {
        return Some("Nothing in the previous Cf is mentioned here, so there is no Cb to compare.".into());
    };
    let change = match before {
        None => "There was no Cb before, which counts as no change".to_owned(),
        Some(before) if before == cb => "Cb stays the same".to_owned(),
        Some(before) => format!("Cb changes from {} to {}", names.of(before), names.of(cb)),
    };
    let is = if centers.cp() == Some(cb) { "is" } else { "is not" };
    Some(format!("{change}, and Cb {is} the Cp, the first of Cf. That makes it {}.", transition.title()))
}

pub fn hints(key: &Analysis, utterance: usize) -> Vec<String> {
    let (names, document) = (Names::new(key), &*key.document);
    let read = |mention: MentionId| {
        let chain = key.resolution.chains[mention];
        let is_resolved = document.mentions[mention].features.form == Form::Pronoun
            && names.entities.naming(chain) != mention;
        is_resolved.then(|| format!("{} as {}", quote(document, mention), names.of(chain)))
    };
    let readings = document.mentions_in(utterance).iter().filter_map(read).join(" and ");
    let in_text_order =
        document.mentions_in(utterance).iter().map(|mention| key.resolution.chains[mention]).unique();
    let roles = in_text_order
        .filter(|it| key.centers[utterance].cf.contains(it))
        .map(|it| names.role(utterance, it))
        .join(", ");
    let mut hints = Vec::from_iter((!readings.is_empty()).then(|| format!("Read {readings}.")));
    hints.extend([RANKING.to_owned(), format!("The roles are: {roles}.")]);
    if utterance > 0 {
        hints
            .extend([format!("{CB_RULE} The previous Cf is {}.", names.cf(utterance - 1)), TABLE.to_owned()]);
    }
    hints
}
