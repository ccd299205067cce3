//! A set as a worksheet with room for answers, or as its answer key.

use itertools::Itertools;

use super::latex::{GB4E, PREAMBLE, escaped, indexed_words};
use super::layout::Layout;
use crate::figure::utterance_label;
use crate::metrics::Side;
use crate::share::Set;
use crate::teach::exercise::{Item, Paper};

/// What the page prints and LaTeX sets for one question.
pub struct Printed {
    pub prompt: String,
    /// The options of a choice, or the partitions to score.
    pub givens: Vec<String>,
    pub answer: String,
    /// How many lines are left for the answer.
    pub lines: usize,
}

pub fn printed_questions(paper: &Paper) -> impl Iterator<Item = Printed> {
    paper.questions.iter().map(|(_, item)| {
        let givens = match item {
            Item::Choice { options, .. } => {
                ('a'..='z').zip(options).map(|(letter, option)| format!("({letter}) {option}")).collect()
            }
            Item::Muc(named) => vec![
                format!("Key: {}", named.written(Side::Key)),
                format!("Response: {}", named.written(Side::Response)),
            ],
            _ => paper.remark(item).into_iter().collect(),
        };
        let answer = paper
            .right_answer(item)
            .map_or("Answers will differ.".to_owned(), |answer| paper.in_words(item, &answer));
        let lines = match item {
            Item::Antecedent(_) | Item::Predict(..) | Item::Choice { .. } => 1,
            Item::Centers(_) | Item::Muc(_) => 2,
            Item::Chains | Item::Salience(..) | Item::Counterexample(_) | Item::Free(_) => 4,
        };
        Printed { prompt: paper.prompt(item), givens, answer, lines }
    })
}

/// The texts are `gb4e` examples. They have their indices in the key, and wherever nothing is asked.
pub fn worksheet(set: &Set, with_answers: bool) -> String {
    let title = if set.title.trim().is_empty() { "Worksheet" } else { &set.title };
    let mut body =
        format!("\\section*{{{}{}}}\n", escaped(title), if with_answers { ": answers" } else { "" });
    if set.is_exercise() && !with_answers {
        body += "\\noindent Name: \\rule{0.5\\linewidth}{0.4pt}\\medskip\n\n";
    }
    for paragraph in set.instructions.lines().filter(|line| !line.trim().is_empty()) {
        body += &format!("\\noindent {}\n\n", escaped(paragraph));
    }
    for (placing, snapshot) in &set.texts {
        let paper = Paper::of(snapshot);
        let shows_chains = with_answers || paper.questions.is_empty();
        body += &example(&paper, &placing.caption, shows_chains);
        if !paper.questions.is_empty() {
            let questions: String =
                printed_questions(&paper).map(|printed| question(&printed, with_answers)).collect();
            body += &format!("\\begin{{enumerate}}\n{questions}\\end{{enumerate}}\n\n");
        }
    }
    format!("{PREAMBLE}{GB4E}\n\\begin{{document}}\n\n{body}\\end{{document}}\n")
}

fn example(paper: &Paper, caption: &str, shows_chains: bool) -> String {
    let (layout, document) = (Layout::new(&paper.key), &paper.key.document);
    let line = |utterance: usize| {
        let words = match shows_chains {
            true => indexed_words(&layout, utterance),
            false => escaped(&document.text[document.span(document.utterances[utterance].tokens).range()]),
        };
        format!("\\makebox[2.5em][l]{{{}}}{words}", utterance_label(utterance))
    };
    let caption = (!caption.trim().is_empty()).then(|| format!("\\textit{{{}}}", escaped(caption)));
    let lines = caption.into_iter().chain((0..document.utterances.len()).map(line)).join("\\par\n");
    format!("\\begin{{exe}}\n\\ex \\relax {lines}\n\\end{{exe}}\n\n")
}

fn question(printed: &Printed, with_answer: bool) -> String {
    let givens: String = printed.givens.iter().map(|given| format!("\\par {}", escaped(given))).collect();
    let room = match with_answer {
        true => format!("\\par\\textbf{{{}}}", escaped(&printed.answer)),
        false => "\\par\\nopagebreak\\medskip\\rule{\\linewidth}{0.2pt}".repeat(printed.lines),
    };
    format!("\\item\\relax {}{givens}{room}\n", escaped(&printed.prompt))
}
