//! Scores as JSON, for the command, Python and JavaScript.

use serde_json::{Value, json};
use strum::VariantArray;

use super::{Anaphora, Comparison, Metric, Options, Paired, Score, Scores, Tally};
use crate::document::LinkKind;

/// The scores of all the texts together, with their number and the settings.
pub fn paired_json(paired: &Paired, options: Options) -> Value {
    let mut tally = Tally::default();
    for (key, response) in &paired.texts {
        tally += &Comparison::new(key, response, options).tally();
    }
    let mut all = tally_json(&tally);
    (all["settings"], all["documents"]) = (json!(options), json!(paired.texts.len()));
    all
}

pub fn scores_json(scores: &Scores) -> Value {
    let metrics = Metric::VARIANTS.iter().map(|&metric| (metric.to_string(), json!(scores.figures(metric))));
    metrics.chain([("conll".to_owned(), json!({ "f1": scores.conll() }))]).collect()
}

pub fn tally_json(tally: &Tally) -> Value {
    let mut all = scores_json(&tally.scores);
    all["mentions"] = score_json(tally.mentions);
    all["anaphors"] = anaphora_json(tally.anaphors);
    all["pronouns"] = anaphora_json(tally.pronouns);
    all["links"] = link_scores(tally).map(|(name, score)| (name, score_json(score))).collect();
    all
}

/// Each kind of link, and split antecedents.
pub fn link_scores(tally: &Tally) -> impl Iterator<Item = (&'static str, Score)> {
    let kinds = LinkKind::VARIANTS.iter().map(|&kind| kind.into()).zip(tally.link_kinds);
    kinds.chain([("split", tally.split_antecedents)])
}

fn score_json(score: Score) -> Value {
    let mut figures = json!(score.figures());
    figures["key"] = json!(score.recall.denominator as u64);
    figures["response"] = json!(score.precision.denominator as u64);
    figures
}

fn anaphora_json(anaphora: Anaphora) -> Value {
    let (mut all, figures) = (json!(anaphora), anaphora.score().figures());
    all["accuracy"] = json!(anaphora.accuracy());
    (all["recall"], all["precision"], all["f1"]) =
        (json!(figures.recall), json!(figures.precision), json!(figures.f1));
    all
}
