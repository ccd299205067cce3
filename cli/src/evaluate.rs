//! Run resolvers on annotated files and score them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use antecedent::Resolver;
use antecedent::formats::{Basis, Key};
use antecedent::metrics::json::{link_scores, tally_json};
use antecedent::metrics::{Comparison, Figures, Metric, Options, Tally};
use antecedent::resolve::resolve;
use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::calibration::Calibration;
use crate::input::{Input, InputArgs};
use crate::options::FilterArgs;
use crate::pipeline::{Pipeline, Progress, in_batches};
use crate::table::{Table, percent};
use crate::tally::{ScoringArgs, documents};

/// Run resolvers on annotated files and score them
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The algorithms, separated by commas
    #[arg(long, short, value_name = "NAMES", default_value = "neural", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Resolver::algorithms().map(<&str>::from).chain(["trained", "all"])))]
    resolver: Vec<String>,
    #[command(flatten)]
    filters: FilterArgs,
    #[command(flatten)]
    pipeline: Pipeline,
    #[command(flatten)]
    scoring: ScoringArgs,
    /// Add a row for each genre or document
    #[arg(long, value_name = "GROUP")]
    by: Option<Grouping>,
    /// Add a table for the kinds of link and for split antecedents
    #[arg(long)]
    links: bool,
    /// Add a table of how often pronoun links of each stated chance are right
    #[arg(long)]
    calibration: bool,
    /// The format of the output
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    to: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grouping {
    Genre,
    #[value(alias = "file")]
    Document,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Output {
    Table,
    Markdown,
    Json,
}

/// One document's tally for each resolver.
struct Scored {
    group: Option<String>,
    basis: Basis,
    tallies: Vec<(Tally, Calibration)>,
}

/// What one resolver scored over all documents.
struct Record {
    resolver: Resolver,
    total: Tally,
    groups: BTreeMap<String, Tally>,
    calibration: Calibration,
}

struct Totals {
    options: Options,
    documents: usize,
    bases: BTreeSet<String>,
    resolvers: Vec<Record>,
}

pub fn run(args: Args) -> Result<()> {
    let is_chosen =
        |resolver: &Resolver| args.resolver.iter().any(|name| name == "all" || name.parse() == Ok(*resolver));
    let resolvers: Vec<Resolver> =
        Resolver::competitors(&args.filters.over(Default::default())).filter(is_chosen).collect();
    let options = args.scoring.over(Options::LENIENT);
    let record = |&resolver| Record {
        resolver,
        total: Tally::default(),
        groups: BTreeMap::new(),
        calibration: Calibration::default(),
    };
    let empty = resolvers.iter().map(record).collect();
    let mut totals = Totals { options, documents: 0, bases: BTreeSet::new(), resolvers: empty };
    let outcome = in_batches(
        args.input.read().collect(),
        |_, input, progress| args.score(input, &resolvers, options, progress),
        |scored| {
            totals.add(scored);
            Ok(())
        },
    );
    if totals.documents == 0 {
        outcome?;
        anyhow::bail!("the input holds no text");
    }
    let tables = |write: fn(&Table) -> String| {
        let tables = [
            Some(totals.table(args.by)),
            args.links.then(|| totals.link_table()),
            args.calibration.then(|| totals.calibration_table()),
        ];
        format!("{}\n{}\n", tables.iter().flatten().map(write).join("\n"), totals.caption(&args.filters))
    };
    let written = match args.to {
        Output::Table => tables(Table::plain),
        Output::Markdown => tables(Table::markdown),
        Output::Json => format!("{:#}\n", totals.json(&args.filters)),
    };
    io::stdout().write_all(written.as_bytes())?;
    outcome
}

impl Args {
    fn score(
        &self,
        input: &Input,
        resolvers: &[Resolver],
        options: Options,
        progress: &Progress,
    ) -> Result<Scored> {
        let key = &input.annotated;
        ensure!(!key.key.mentions.is_empty(), "{}: it marks no mentions to score against", input.origin);
        let document = self.pipeline.document(input, resolvers, progress)?;
        let tally = |&resolver: &Resolver| {
            let resolution = resolve(&document, &self.filters.over(resolver.into()));
            let response = Key::of(&document, &resolution);
            let comparison = Comparison::new(key, &response, options);
            let judgements = if self.calibration { comparison.judgements() } else { Vec::new() };
            (comparison.tally(), Calibration::of(&document, &resolution, &judgements))
        };
        let group = self.by.map(|by| match by {
            Grouping::Genre => key.genre().unwrap_or("other").to_owned(),
            Grouping::Document => key.id.clone(),
        });
        Ok(Scored {
            group,
            basis: self.pipeline.basis(input, false),
            tallies: resolvers.par_iter().map(tally).collect(),
        })
    }
}

impl Totals {
    fn add(&mut self, Scored { group, basis, tallies }: Scored) {
        self.documents += 1;
        self.bases.insert(basis.to_string());
        for (record, (tally, calibration)) in self.resolvers.iter_mut().zip(&tallies) {
            record.total += tally;
            record.calibration += calibration;
            if let Some(group) = &group {
                *record.groups.entry(group.clone()).or_default() += tally;
            }
        }
    }

    fn caption(&self, filters: &FilterArgs) -> String {
        let parts = [documents(self.documents), self.bases.iter().join(" or "), self.options.to_string()];
        parts.into_iter().chain(filters.changes().map(str::to_owned)).join("; ")
    }

    fn table(&self, by: Option<Grouping>) -> Table {
        let group_heading = by.map(|by| if matches!(by, Grouping::Genre) { "Genre" } else { "Document" });
        let metrics = Metric::VARIANTS.iter().map(|metric| metric.title());
        let columns: Vec<&str> = metrics.chain(["CoNLL", "Pronouns", "Pronoun precision"]).collect();
        let mut table = Table::new(&Vec::from_iter(["Resolver"].into_iter().chain(group_heading)), &columns);
        for Record { resolver, total, groups, .. } in &self.resolvers {
            for (group, tally) in
                groups.iter().map(|(name, tally)| (name.as_str(), tally)).chain([("all", total)])
            {
                let labels = [resolver.to_string()].into_iter().chain(by.map(|_| group.to_owned()));
                let metrics = Metric::VARIANTS.iter().map(|&metric| tally.scores.figures(metric).f1);
                let rest = [
                    tally.scores.conll(),
                    tally.pronouns.accuracy(),
                    tally.pronouns.score().precision.value(),
                ];
                table.push(labels.chain(metrics.chain(rest).map(percent)));
            }
        }
        table
    }

    fn link_table(&self) -> Table {
        let mut table = Table::new(&["Resolver", "Link"], &["In the key", "Recall", "Precision", "F1"]);
        for Record { resolver, total, .. } in &self.resolvers {
            for (name, score) in link_scores(total) {
                let Figures { recall, precision, f1 } = score.figures();
                let labels = [resolver.to_string(), name.to_owned(), score.recall.denominator.to_string()];
                table.push(labels.into_iter().chain([recall, precision, f1].map(percent)));
            }
        }
        table
    }

    fn calibration_table(&self) -> Table {
        let mut table = Table::new(&["Resolver", "Stated chance"], &["Links", "Mean chance", "Right"]);
        for Record { resolver, calibration, .. } in &self.resolvers {
            for (name, band) in calibration.bands() {
                let shares = [band.expected, band.right as f64].map(|sum| percent(sum / band.links as f64));
                table.push([resolver.to_string(), name, band.links.to_string()].into_iter().chain(shares));
            }
        }
        table
    }

    fn json(&self, filters: &FilterArgs) -> Value {
        let resolvers = self.resolvers.iter().map(|Record { resolver, total, groups, calibration }| {
            let mut all = tally_json(total);
            for (name, band) in calibration.bands() {
                all["calibration"][name] = json!(band);
            }
            if !groups.is_empty() {
                all["groups"] = groups.iter().map(|(name, tally)| (name, tally_json(tally))).collect();
            }
            (resolver.to_string(), all)
        });
        let mut settings = json!(self.options);
        (settings["input"], settings["filters"]) = (json!(self.bases), filters.changes().collect());
        json!({ "documents": self.documents, "settings": settings, "resolvers": resolvers.collect::<Value>() })
    }
}
