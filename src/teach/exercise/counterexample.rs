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
    let weakness = match resolver {
        Resolver::Hobbs => {
            "It searches the previous sentence from the top and the left, so it meets the subject first."
        }
        Resolver::HobbsSimple => {
            "It takes the first noun phrase in its fixed order that agrees, whatever the verbs mean."
        }
        Resolver::LappinLeass => "A recent subject has the most salience, whatever the verbs mean.",
        Resolver::Centering => {
            "It prefers Continue, so it keeps the same centre even where the story moves on."
        }
        Resolver::LeftRight => {
            "It takes the first entity that agrees, in this sentence and then in the previous Cf."
        }
        Resolver::Soon => "It takes the closest candidate that looks good enough.",
        Resolver::NgCardie | Resolver::Kehler => {
            "It weighs distance, role and agreement, and knows nothing of the world."
        }
        Resolver::Neural => "It has learned what is usual, and knows little of how the world works.",
    };
    let first = "Give the pronoun two candidates of the same gender and number, so that no filter decides.";
    let last = "Let knowledge of the world point to the candidate that the algorithm likes less.";
    [first, weakness, last].map(str::to_owned).into()
}
