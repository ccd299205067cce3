//! Scores, their working and the errors, as plain text.

use antecedent::formats::Key;
use antecedent::metrics::{Comparison, Figures, Metric, Partitions, Score, Scores, Tally, Verdict};
use strum::VariantArray;

use crate::table::{Table, percent};
use crate::terminal::printable;

pub fn metrics(scores: &Scores) -> Table {
    let mut table = Table::new(&[""], &["", "Recall", "", "Precision", "F1"]);
    for &metric in Metric::VARIANTS {
        table.push(row(metric.title(), scores.ratios(metric), scores.figures(metric)));
    }
    table.push(["CoNLL", "", "", "", "", &percent(scores.conll())].map(str::to_owned));
    table
}

fn row(name: &str, score: Option<Score>, Figures { recall, precision, f1 }: Figures) -> [String; 6] {
    let [found, right] = score.map_or_else(Default::default, |score| {
        [score.recall, score.precision].map(|ratio| format!("{ratio} ="))
    });
    [name.to_owned(), found, percent(recall), right, percent(precision), percent(f1)]
}

pub fn tally(tally: &Tally) -> String {
    let mut scores = metrics(&tally.scores);
    scores.push(row("Mentions", Some(tally.mentions), tally.mentions.figures()));
    let columns = ["Correct", "Wrong", "Missing", "Spurious", "Accuracy", "Recall", "Precision"];
    let mut anaphora = Table::new(&[""], &columns);
    for (name, counts) in [("All anaphors", tally.anaphors), ("Third-person pronouns", tally.pronouns)] {
        let Figures { recall, precision, .. } = counts.score().figures();
        let numbers =
            [counts.correct, counts.wrong, counts.missing, counts.spurious].map(|count| count.to_string());
        let figures = [counts.accuracy(), recall, precision].map(percent);
        anaphora.push(std::iter::once(name.to_owned()).chain(numbers).chain(figures));
    }
    format!("{}\n{}", scores.plain(), anaphora.plain())
}

pub fn working(partitions: &Partitions) -> String {
    let mut written = String::new();
    for &metric in Metric::VARIANTS {
        for working in metric.workings(partitions) {
            let part = working.part.map(|part| format!(", {part}")).unwrap_or_default();
            let (title, recall, precision) = (metric.title(), working.recall, working.precision);
            written += &format!("{title}{part}\n  R = {recall}\n  P = {precision}\n");
        }
    }
    written + "\n"
}

pub fn errors(comparison: &Comparison) -> String {
    let words = |key: &Key, mention: Option<usize>| {
        mention
            .map_or("–".to_owned(), |mention| excerpt(&comparison.text[key.mentions[mention].span.range()]))
    };
    let mut table = Table::new(&["Error", "Mention", "Linked to", "The key has", "Followed by"], &[]);
    for judgement in comparison.judgements().iter().filter(|judgement| judgement.verdict != Verdict::Correct)
    {
        table.push([
            judgement.verdict.to_string(),
            excerpt(&comparison.text[judgement.span.range()]),
            words(comparison.response, judgement.chosen),
            words(comparison.key, judgement.expected),
            excerpt(comparison.text[judgement.span.end..].trim_start()),
        ]);
    }
    table.plain() + "\n"
}

fn excerpt(text: &str) -> String {
    const CHARACTERS: usize = 28;
    text.char_indices()
        .nth(CHARACTERS)
        .map_or_else(|| printable(text), |(end, _)| printable(&text[..end]) + "…")
}
