//! A student's text on which an algorithm is meant to fail.

use super::Answer;
use super::reference::{obstacle, placed, ruled_out, why_not};
use crate::document::MentionId;
use crate::resolve::{Context, quote};
use crate::{Analysis, Resolver};

/// The text travels in the link of answers.
pub const MAX_COUNTEREXAMPLE_WORDS: usize = 200;

/// Right if the algorithm picks another entity than the one meant, and grammar allows the meant one.
/// Whether a reader would take the text that way is for the student to judge.
pub fn judge_counterexample(run: &Analysis, pronoun: MentionId, meant: MentionId) -> Answer {
    let (document, title) = (&*run.document, run.settings.resolver.title());
    let (name, target) = (quote(document, pronoun), placed(document, meant));
    let obstacle = obstacle(&Context::new(document, &run.settings), pronoun, meant);
    let same_chain = run.resolution.chains[pronoun] == run.resolution.chains[meant];
    let (right, feedback) = match (run.resolution.links[pronoun].antecedent, obstacle) {
        (Some(_), _) if same_chain => {
            (false, vec![format!("{title} gets it right: it links {name} to the entity of {target}.")])
        }
        (_, Some(reason)) => {
            let lead =
                format!("Grammar keeps {name} from meaning {target}, so that is no fault of the algorithm.");
            (false, vec![lead, ruled_out(document, pronoun, meant, reason)])
        }
        (None, None) => {
            (false, vec![format!("{title} finds no antecedent for {name}. Give it a wrong one to pick.")])
        }
        (Some(picked), None) => {
            let fault =
                format!("{title} links {name} to {}, where you mean {target}.", placed(document, picked));
            (true, vec![fault, why_not(run, pronoun, meant)])
        }
    };
    Answer::Text { text: document.text.clone(), right, feedback }
}

pub fn hints(resolver: Resolver) -> Vec<String> {
    let first = "Give the pronoun two candidates of the same gender and number, so that no filter decides.";
    let last = "Let knowledge of the world point to the candidate that the algorithm likes less.";
    [first, resolver.about().weakness, last].map(str::to_owned).into()
}
