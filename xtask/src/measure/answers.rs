//! What the `antecedent` command makes of some texts, and whether that agrees with a key.

use std::cmp::Reverse;
use std::io::Write;
use std::ops::Range;
use std::process::{Command, Stdio};

use antecedent::formats::Key;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

/// One text's mentions, with offsets in bytes.
#[derive(Deserialize)]
pub struct Answer {
    mentions: Vec<Found>,
}

#[derive(Deserialize)]
struct Found {
    start: usize,
    end: usize,
    head: [usize; 2],
    chain: usize,
}

/// `command` is `antecedent analyze` with any options.
pub fn ask(command: &[String], texts: &[&str]) -> Result<Vec<Answer>> {
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .args(["--from", "jsonl", "--to", "jsonl"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {}", command[0]))?;
    let lines =
        texts.iter().enumerate().map(|(id, text)| json!({"id": id.to_string(), "text": text})).join("\n");
    let mut input = child.stdin.take().context("the command takes no input")?;
    // The command answers while it reads, so one thread could fill both pipes and wait for ever.
    std::thread::spawn(move || input.write_all(lines.as_bytes()));
    let output = child.wait_with_output()?;
    let answers: Vec<Answer> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().try_collect()?;
    ensure!(output.status.success() && answers.len() == texts.len(), "{} failed", command[0]);
    Ok(answers.into_iter().zip(texts).map(|(answer, text)| answer.in_bytes(text)).collect())
}

impl Answer {
    fn in_bytes(mut self, text: &str) -> Self {
        let bytes = text.char_indices().map(|(byte, _)| byte).chain([text.len()]).collect_vec();
        for found in &mut self.mentions {
            (found.start, found.end) = (bytes[found.start], bytes[found.end]);
            found.head = found.head.map(|offset| bytes[offset]);
        }
        self
    }

    /// Of the mentions that have their head in the span, the chain of the shortest that covers most of it.
    fn chain_at(&self, span: &Range<usize>) -> Option<usize> {
        let headed = self.mentions.iter().filter(|found| span.contains(&found.head[0]));
        let covered = |found: &Found| found.end.min(span.end) - found.start.max(span.start);
        headed.min_by_key(|found| (Reverse(covered(found)), found.end - found.start)).map(|found| found.chain)
    }

    /// Whether the pronoun's chain holds a mention that has its head in the phrase, or ends with it.
    pub fn links(&self, pronoun: &Range<usize>, phrase: &Range<usize>) -> bool {
        let chain = self.chain_at(pronoun);
        let is_phrase = |found: &Found| phrase.contains(&found.head[0]) || found.end == phrase.end;
        self.mentions.iter().any(|found| Some(found.chain) == chain && is_phrase(found))
    }

    /// The first two marked phrases that are joined here and apart in the key, or the other way round.
    pub fn disagreement(&self, text: &str, key: &Key) -> Option<String> {
        let stated = key.mentions.iter().filter(|mention| !mention.optional);
        let found = stated.map(|mention| (mention, self.chain_at(&mention.span.range())));
        found.tuple_combinations().find_map(|((first, first_chain), (second, second_chain))| {
            let is_joined = first_chain.is_some() && first_chain == second_chain;
            let verb = if is_joined { "joins" } else { "parts" };
            (is_joined != (first.chain == second.chain)).then(|| {
                format!("{verb} “{}” and “{}”", &text[first.span.range()], &text[second.span.range()])
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use antecedent::formats::brackets;

    use super::*;

    #[test]
    fn a_wrong_link_and_a_missing_one_both_disagree() {
        let mentions = [(0, 3, 0), (8, 11, 1), (13, 16, 1)];
        let mentions = mentions.map(|(start, end, chain)| Found { start, end, head: [start, end], chain });
        let answer = Answer { mentions: mentions.into() }.in_bytes("Zoë met Ida. She waved.");
        let disagreement = |marked| {
            let marked = brackets::read(marked).unwrap();
            answer.disagreement(&marked.document.text, &marked.key)
        };
        assert_eq!(disagreement("[Zoë]1 met [Ida]2. [She]2 waved."), None);
        assert_eq!(disagreement("[Zoë]1 met Ida. [She]1 waved.").unwrap(), "parts “Zoë” and “She”");
        assert_eq!(disagreement("Zoë met [Ida]1. [She]2 waved.").unwrap(), "joins “Ida” and “She”");
    }

    #[test]
    fn a_phrase_with_its_apposition_is_not_taken_for_its_possessor() {
        let marked = brackets::read("[Ida]1 met [[her]1 aunt]2, Dorothea Lindqvist.").unwrap();
        let mentions = [(0, 3, [0, 3], 0), (8, 36, [12, 16], 1), (8, 11, [8, 11], 0)];
        let mentions = mentions.map(|(start, end, head, chain)| Found { start, end, head, chain });
        let answer = Answer { mentions: mentions.into() };
        assert_eq!(answer.disagreement(&marked.document.text, &marked.key), None);
    }
}
