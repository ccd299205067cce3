//! How well the relations beyond coreference are found, on marked texts and on a corpus.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use antecedent::document::{ByteSpan, LinkKind, MentionId};
use antecedent::formats::{Annotated, Basis};
use antecedent::relations::{Anaphora, Kind, is_prominent};
use antecedent::{Analysis, Settings};
use antecedent_annotate::Model;
use antecedent_annotate::native::{ModelChoice, complete};
use antecedent_annotate::segment::segment;
use anyhow::{Context, Result};
use itertools::Itertools;

use crate::input::{read_annotated, read_text};

/// Two spans are the same if they share this much of what they cover together.
const LEAST_OVERLAP: f64 = 0.2;

/// Score bridging, ellipsis and the other relations
#[derive(clap::Args)]
pub struct Args {
    /// Marked texts such as tests/relations.tsv, or CoNLL-U files with bridging and split antecedents
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The network: a built-in one, or a file of weights
    #[arg(long, value_name = "NAME|FILE")]
    model: Option<PathBuf>,
    /// List the marked texts that come out wrong, or every relation that is found in a corpus
    #[arg(long)]
    list: bool,
}

/// For each row of the report, a count and what it is out of.
#[derive(Default)]
struct Report {
    rows: BTreeMap<String, (usize, usize)>,
    listed: Vec<String>,
}

impl Report {
    fn add(&mut self, row: impl ToString, count: usize, out_of: usize) {
        let row = self.rows.entry(row.to_string()).or_default();
        *row = (row.0 + count, row.1 + out_of);
    }
}

pub fn run(args: Args) -> Result<()> {
    let model = args.model.map(ModelChoice::from).unwrap_or_default().load()?;
    let mut report = Report::default();
    for file in &args.files {
        if file.extension().is_some_and(|extension| extension == "tsv") {
            score_marked(&model, &read_text(file)?, &mut report)?;
        } else {
            read_annotated(file)?.iter().try_for_each(|text| score_corpus(&model, text, &mut report))?;
        }
    }
    let mut out = io::stdout();
    report.listed.iter().filter(|_| args.list).try_for_each(|line| writeln!(out, "{line}"))?;
    for (row, (count, out_of)) in report.rows {
        writeln!(out, "{row:36}{:6.2}%  ({count} of {out_of})", 100.0 * count as f64 / out_of.max(1) as f64)?;
    }
    Ok(())
}

fn analyse(model: &Model, text: &str) -> Result<Analysis> {
    Ok(Analysis::new(complete(model, segment(text)?, Basis::default(), |_| ()), Settings::default()))
}

fn is_same(a: ByteSpan, b: ByteSpan) -> bool {
    let shared = a.end.min(b.end).saturating_sub(a.start.max(b.start));
    shared as f64 >= LEAST_OVERLAP * (a.end.max(b.end) - a.start.min(b.start)) as f64
}

/// The text, the words in braces and those in brackets.
fn unmarked(marked: &str) -> (String, ByteSpan, Vec<ByteSpan>) {
    let (mut text, mut anaphor, mut antecedents, mut start) =
        (String::new(), ByteSpan::default(), Vec::new(), 0);
    for character in marked.chars() {
        match character {
            '{' | '[' => start = text.len(),
            '}' => anaphor = ByteSpan { start, end: text.len() },
            ']' => antecedents.push(ByteSpan { start, end: text.len() }),
            _ => text.push(character),
        }
    }
    (text, anaphor, antecedents)
}

fn score_marked(model: &Model, source: &str, report: &mut Report) -> Result<()> {
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let (kind, marked) = line.split_once('\t').context("a line is a type, a tab and a text")?;
        let (text, anaphor, antecedents) = unmarked(marked);
        let Analysis { document, relations, .. } = analyse(model, &text)?;
        let is_right = |relation: &Anaphora| {
            let found = relation.antecedents.iter().map(|&it| document.span(it));
            relation.kind.to_string() == kind
                && found.len() == antecedents.len()
                && found.zip(&antecedents).all(|(ours, &theirs)| is_same(ours, theirs))
        };
        let mut here = relations.iter().filter(|it| is_same(document.span(it.anaphor), anaphor));
        let is_right = if kind == "none" { here.next().is_none() } else { here.any(is_right) };
        report.add(kind, is_right.into(), 1);
        if kind != "none" {
            report.add("ALL but none", is_right.into(), 1);
        }
        if !is_right {
            report
                .listed
                .push(format!("{line}\t{}", relations.iter().map(|it| it.summary(&document)).join("; ")));
        }
    }
    Ok(())
}

/// A relation is right if the corpus has one of its type from the same anaphor, and each antecedent is a mention of
/// an entity that the corpus names there.
fn score_corpus(model: &Model, annotated: &Annotated, report: &mut Report) -> Result<()> {
    let (gold, analysis) = (annotated.gold(), analyse(model, &annotated.document.text)?);
    let (document, members) = (&analysis.document, gold.resolution.members());
    let span = |mention: MentionId| gold.document.span(gold.document.mentions[mention].tokens);
    let mut stated: Vec<(Kind, MentionId, Vec<MentionId>)> = Vec::new();
    stated.extend(gold.bridges.iter().map(|&(anaphor, anchor)| (Kind::Bridging, anaphor, vec![anchor])));
    for (mention, link) in gold.resolution.links.enumerated() {
        stated.extend((!link.parts.is_empty()).then(|| (Kind::Split, mention, link.parts.clone())));
        let clause = link.antecedent.filter(|_| link.kind == LinkKind::Discourse);
        stated.extend(clause.map(|clause| (Kind::Event, mention, vec![clause])));
    }
    let is_right = |relation: &Anaphora| {
        stated.iter().any(|(kind, anaphor, antecedents)| {
            let entities = antecedents.iter().flat_map(|&it| &members[gold.resolution.chains[it]]);
            let is_named = |&tokens: &_| entities.clone().any(|&it| is_same(span(it), document.span(tokens)));
            *kind == relation.kind
                && is_same(span(*anaphor), document.span(relation.anaphor))
                && relation.antecedents.iter().all(is_named)
        })
    };
    for kind in [Kind::Bridging, Kind::Split, Kind::Event] {
        let found = analysis.relations.iter().filter(|relation| relation.kind == kind);
        let right = found.clone().filter(|relation| is_right(relation)).count();
        report.add(format!("{kind} precision"), right, found.count());
        report.add(format!("{kind} recall"), right, stated.iter().filter(|it| it.0 == kind).count());
    }
    let words = document.text.split_whitespace().count();
    let drawn = analysis.relations.iter().filter(|relation| is_prominent(&analysis, relation));
    report.add("words with a line", drawn.clone().count(), words);
    for relation in drawn {
        let utterance = document.utterance_of_token(relation.anaphor.start);
        let context = document.utterances[utterance].tokens.cover(relation.antecedents[0]);
        let context = document.text[document.span(context).range()].split_whitespace().join(" ");
        let verdict = if is_right(relation) { "in the key" } else { "-" };
        report.listed.push(format!("{}\t{}\t{verdict}\t{context}", relation.summary(document), relation.cue));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The floors lie a little below what the small model reaches, so that retraining it does not break them.
    #[test]
    fn most_marked_texts_of_every_type_come_out_right() {
        let mut report = Report::default();
        let model = ModelChoice::Small.load().unwrap();
        score_marked(&model, include_str!("../../tests/relations.tsv"), &mut report).unwrap();
        for (row, &(right, all)) in &report.rows {
            let floor = if matches!(row.as_str(), "none" | "ALL but none") { 80 } else { 55 };
            assert!(100 * right >= floor * all, "{row}: {right} of {all}\n{}", report.listed.join("\n"));
        }
    }
}
