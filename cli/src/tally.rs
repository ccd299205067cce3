//! What `score` and `evaluate` share: their options, and a tally as JSON.

use antecedent::document::LinkKind;
use antecedent::metrics::{Anaphora, Matching, Metric, Options, Score, Scores, Singletons, Tally};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::options::one_of;

#[derive(clap::Args)]
pub struct ScoringArgs {
    /// When two mentions are the same [default: exact for `score`, head for `evaluate`]
    #[arg(long = "match", value_name = "HOW", value_parser = one_of::<Matching>())]
    matching: Option<Matching>,
    /// Whether chains of one mention count [default: keep for `score`, drop for `evaluate`]
    #[arg(long, value_name = "WHAT", value_parser = one_of::<Singletons>())]
    singletons: Option<Singletons>,
}

impl ScoringArgs {
    pub fn over(&self, default: Options) -> Options {
        Options {
            matching: self.matching.unwrap_or(default.matching),
            singletons: self.singletons.unwrap_or(default.singletons),
        }
    }
}

pub fn documents(count: usize) -> String {
    format!("{count} document{}", if count == 1 { "" } else { "s" })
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
