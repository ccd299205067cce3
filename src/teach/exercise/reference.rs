//! Questions of reference: a pronoun's antecedent, an algorithm's pick, and the chains.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Verdict;
use crate::document::{Form, Ids, MentionId, Role};
use crate::resolve::{
    Constraints, Context, Decision, Event, Reason, Stage, Standing, Step, explain, filter, lappin_leass,
    quote,
};
use crate::{Analysis, Document, Resolver, Settings};

/// More faults or hints than this would not be read.
const MOST_NOTES: usize = 6;
const NEEDS_ONE: &str =
    "A third-person pronoun needs an antecedent, and a candidate passes the filters here.";

/// The third-person pronouns that refer.
pub fn pronouns(document: &Document) -> Vec<MentionId> {
    let settings = Settings::default();
    let context = Context::new(document, &settings);
    context.mentions().iter().filter(|&mention| context.is_third_person_pronoun(mention)).collect()
}

pub fn placed(document: &Document, mention: MentionId) -> String {
    format!("{} in U{}", quote(document, mention), document.utterance_of(mention) + 1)
}

/// Any earlier mention of the entity will do, and a later one only in cataphora.
pub fn is_antecedent(analysis: &Analysis, pronoun: MentionId, picked: Option<MentionId>) -> bool {
    let (chains, antecedent) = (&analysis.resolution.chains, analysis.resolution.links[pronoun].antecedent);
    picked == antecedent || picked.is_some_and(|picked| picked < pronoun && chains[picked] == chains[pronoun])
}

/// The constraint that keeps two mentions apart, whatever the resolver.
pub fn obstacle(context: &Context, anaphor: MentionId, candidate: MentionId) -> Option<Reason> {
    if context.features(candidate).expletive {
        return Some(Reason::Expletive);
    }
    let how = Constraints::Strict;
    filter::agreement(context.features(anaphor), context.features(candidate), how)
        .and_then(|()| filter::binding(context, anaphor, candidate, how))
        .err()
}

pub fn ruled_out(document: &Document, anaphor: MentionId, candidate: MentionId, reason: Reason) -> String {
    let why = reason.in_words(document, anaphor, candidate);
    format!("{} is ruled out by {}: {why}.", quote(document, candidate), reason.label())
}

/// Why a candidate is not the antecedent in this analysis, from its trace where that has met the candidate.
pub fn why_not(analysis: &Analysis, anaphor: MentionId, picked: MentionId) -> String {
    lost_at(analysis, anaphor, picked).unwrap_or_else(|| {
        format!(
            "Grammar allows {}, so the meaning of the text has to decide.",
            quote(&analysis.document, picked)
        )
    })
}

/// The step at which an algorithm dropped a candidate. One that no step names was never among its candidates.
fn why_not_predicted(run: &Analysis, pronoun: MentionId, picked: MentionId) -> String {
    let (document, name) = (&*run.document, quote(&run.document, picked));
    lost_at(run, pronoun, picked).unwrap_or_else(|| {
        if run.settings.resolver == Resolver::Centering {
            return format!("{name} is not in the previous Cf, so it is no candidate.");
        }
        let gathering = run.resolution.steps(pronoun).iter().find(|step| step.stage == Stage::Candidates);
        let how = gathering.map(|step| explain(document, &run.resolution, step)).unwrap_or_default();
        format!(
            "{name} loses when the candidates are gathered: {} never weighs it. {how}",
            run.settings.resolver.title()
        )
    })
}

fn lost_at(analysis: &Analysis, anaphor: MentionId, picked: MentionId) -> Option<String> {
    let (document, chains) = (&*analysis.document, &analysis.resolution.chains);
    let name = quote(document, picked);
    let decision = Decision::of(document, &analysis.resolution, anaphor);
    let met = |test: &dyn Fn(MentionId) -> bool| decision.candidates.iter().find(|it| test(it.mention));
    let contender = met(&|it| it == picked)
        .or_else(|| met(&|it| chains[it] == chains[picked] && chains[it] != chains[anaphor]));
    let winner = analysis.resolution.links[anaphor].antecedent.and_then(|winner| met(&|it| it == winner));
    if let Some((mention, Standing::RuledOut(reason))) = contender.map(|it| (it.mention, it.standing)) {
        return Some(ruled_out(document, anaphor, mention, reason));
    }
    if let Some(reason) = obstacle(&Context::new(document, &analysis.settings), anaphor, picked) {
        return Some(ruled_out(document, anaphor, picked, reason));
    }
    Some(match (contender.map(|it| it.standing), winner.map(|it| it.standing)) {
        (Some(Standing::BreaksRuleOne), _) => {
            format!("{name} breaks Rule 1: another entity would be a pronoun while the Cb is not.")
        }
        (Some(Standing::Transition(lost)), Some(Standing::Transition(won))) if lost != won => {
            format!("{name} gives {}, and Rule 2 prefers {}.", lost.title(), won.title())
        }
        (Some(Standing::Transition(both)), _) => {
            format!("{name} gives {} too, but it ranks lower in the previous Cf.", both.title())
        }
        (Some(lost @ Standing::Salience { .. }), Some(won)) => {
            format!("{name} has less salience: {} against {}.", lost.label(), won.label())
        }
        (Some(lost), Some(won)) => {
            format!("{name} passes the filters, but scores {} against {}.", lost.label(), won.label())
        }
        _ if picked > anaphor => format!("{name} comes later, and an antecedent does so only in cataphora."),
        (None, Some(Standing::FirstFound)) => {
            format!("{name} would pass the filters, but the search stops at the first candidate that does.")
        }
        (Some(lost), None) => {
            format!("{name} passes the filters, but its {} is not enough for a link.", lost.label())
        }
        _ => return None,
    })
}

/// The usual preferences that favour the antecedent over the pick.
fn preferences(
    document: &Document,
    pronoun: MentionId,
    antecedent: MentionId,
    picked: MentionId,
) -> Option<String> {
    let role = |mention: MentionId| document.mentions[mention].features.role;
    let only_it_has = |wanted| role(antecedent) == wanted && role(picked) != wanted && wanted != Role::Other;
    let is_nearer = picked < antecedent && document.utterance_of(picked) < document.utterance_of(antecedent);
    let holding = [
        (is_nearer, "recency"),
        (only_it_has(Role::Subject), "the preference for subjects"),
        (only_it_has(role(pronoun)), "role parallelism"),
    ];
    let names = holding.iter().filter(|(holds, _)| *holds).map(|(_, name)| name).join(" and ");
    (!names.is_empty()).then(|| format!("{} is favoured by {names}.", quote(document, antecedent)))
}

pub fn mark_antecedent(key: &Analysis, pronoun: MentionId, picked: Option<MentionId>) -> Verdict {
    let (document, antecedent) = (&*key.document, key.resolution.links[pronoun].antecedent);
    let right = is_antecedent(key, pronoun, picked);
    let mut feedback = Vec::new();
    if !right {
        feedback.push(picked.map_or(NEEDS_ONE.into(), |picked| why_not(key, pronoun, picked)));
        feedback
            .extend(antecedent.zip(picked).and_then(|(won, lost)| preferences(document, pronoun, won, lost)));
    }
    let name = quote(document, pronoun);
    feedback.push(match antecedent {
        Some(antecedent) => format!("{name} refers to {}.", placed(document, antecedent)),
        None => format!("{name} has no antecedent in the text."),
    });
    Verdict { right, feedback }
}

pub fn mark_prediction(run: &Analysis, pronoun: MentionId, picked: Option<MentionId>) -> Verdict {
    let (document, title) = (&*run.document, run.settings.resolver.title());
    let right = is_antecedent(run, pronoun, picked);
    let mut feedback = Vec::from_iter(
        (!right).then(|| picked.map_or(NEEDS_ONE.into(), |picked| why_not_predicted(run, pronoun, picked))),
    );
    let last_ranking = run.resolution.steps(pronoun).iter().rfind(|step| step.stage == Stage::Rank);
    feedback.extend(last_ranking.map(|step| explain(document, &run.resolution, step)));
    feedback.push(match run.resolution.links[pronoun].antecedent {
        Some(antecedent) => format!("{title} picks {}.", placed(document, antecedent)),
        None => format!("{title} finds no antecedent."),
    });
    Verdict { right, feedback }
}

/// The pronoun's features, then the nearby candidates that a constraint removes, then where to look.
pub fn antecedent_hints(key: &Analysis, pronoun: MentionId) -> Vec<String> {
    let document = &*key.document;
    let context = Context::new(document, &key.settings);
    let described = explain(
        document,
        &key.resolution,
        &Step { mention: pronoun, stage: Stage::Features, event: Event::Described },
    );
    let others = Ids::before(pronoun)
        .iter()
        .rev()
        .filter(|&other| !is_antecedent(key, pronoun, Some(other)))
        .take(MOST_NOTES);
    let removed = others
        .filter_map(|other| Some(ruled_out(document, pronoun, other, obstacle(&context, pronoun, other)?)));
    let place = key.resolution.links[pronoun]
        .antecedent
        .map(|it| format!("Look in U{}.", document.utterance_of(it) + 1));
    std::iter::once(described).chain(removed).chain(place).collect()
}

/// The algorithm's own steps, up to the one that decides.
pub fn prediction_hints(run: &Analysis, pronoun: MentionId) -> Vec<String> {
    let steps = run.resolution.steps(pronoun);
    let deciding = steps.iter().rposition(|step| step.stage == Stage::Rank).unwrap_or(steps.len());
    let is_working = |step: &&Step| {
        !matches!(step.stage, Stage::Mentions | Stage::Anaphoricity | Stage::Cluster)
            && !matches!(step.event, Event::LappinLeass(lappin_leass::Event::Highest { .. }))
    };
    steps[..deciding]
        .iter()
        .filter(is_working)
        .map(|step| explain(&run.document, &run.resolution, step))
        .collect()
}

pub fn mark_chains(key: &Analysis, groups: &[usize]) -> Verdict {
    let (document, chains) = (&*key.document, &key.resolution.chains);
    let (mut last_of_group, mut last_of_chain) = (FxHashMap::default(), FxHashMap::default());
    let mut faults = Vec::new();
    for ((mention, &chain), &group) in chains.enumerated().zip(groups) {
        let theirs = last_of_group.insert(group, mention).filter(|_| group != 0);
        let ours = last_of_chain.insert(chain, mention);
        match (theirs, ours) {
            (Some(other), _) if chains[other] != chain => faults.push((mention, other, false)),
            (_, Some(other)) if group == 0 || groups[other.index()] != group => {
                faults.push((mention, other, true))
            }
            _ => {}
        }
    }
    let describe = |&(mention, other, belongs): &(MentionId, MentionId, bool)| {
        let (ours, theirs) = (placed(document, mention), placed(document, other));
        match (belongs, document.mentions[mention].features.form) {
            (true, Form::Pronoun) => {
                format!("{ours} belongs with {theirs}: a pronoun joins its antecedent’s chain.")
            }
            (true, _) => format!("{ours} belongs with {theirs}: they name the same thing."),
            (false, _) => format!("{ours} does not belong with {theirs}. {}", why_not(key, mention, other)),
        }
    };
    let mut feedback = faults.iter().take(MOST_NOTES).map(describe).collect_vec();
    match faults.len() {
        0 => feedback.push("Every mention is in its chain.".into()),
        count if count > MOST_NOTES => feedback.push(format!("{} more are misplaced.", count - MOST_NOTES)),
        _ => {}
    }
    Verdict { right: faults.is_empty(), feedback }
}

pub fn chain_hints(key: &Analysis) -> Vec<String> {
    let chains = key.resolution.members().into_iter().filter(|members| members.len() > 1).collect_vec();
    let starts = chains.iter().take(MOST_NOTES).map(|members| {
        format!("A chain of {} mentions starts at {}.", members.len(), placed(&key.document, members[0]))
    });
    std::iter::once(format!("The number of chains with two or more mentions is {}.", chains.len()))
        .chain(starts)
        .collect()
}
