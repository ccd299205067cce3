//! GAP labels one pronoun against two names. This works out what else those labels imply.

use std::path::Path;

use antecedent::document::{ByteSpan, Gender, IdVec, Ids};
use antecedent::formats::{Annotated, Key, KeyMention};
use antecedent::lexicon::pronoun;
use antecedent::resolve::ChainId;
use antecedent_annotate::segment::segment;
use anyhow::{Context, Result};
use itertools::Itertools;

use super::text::Text;
use crate::input::read_text;

#[derive(Default, serde::Deserialize)]
pub struct GapRow {
    #[serde(rename = "Text")]
    pub text: String,
    #[serde(rename = "Pronoun")]
    pub pronoun: String,
    #[serde(rename = "Pronoun-offset")]
    pub offset: usize,
    #[serde(rename = "A")]
    pub a: String,
    #[serde(rename = "A-offset")]
    pub a_offset: usize,
    #[serde(rename = "A-coref")]
    pub is_a: String,
    #[serde(rename = "B")]
    pub b: String,
    #[serde(rename = "B-offset")]
    pub b_offset: usize,
    #[serde(rename = "B-coref")]
    pub is_b: String,
}

pub fn rows(path: &Path) -> Result<Vec<GapRow>> {
    let source = read_text(path)?;
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_reader(source.as_bytes());
    reader.deserialize().try_collect().with_context(|| path.display().to_string())
}

pub fn read(data: &Path) -> Result<Vec<Text>> {
    Ok(rows(&data.join("gap/gap-development.tsv"))?.into_iter().filter_map(gap_text).collect())
}

fn gap_text(row: GapRow) -> Option<Text> {
    let key = Key::new(mentions(&row)?, IdVec::filled(String::new(), 2));
    Text::marked(&Annotated::new(row.text, key))
}

/// Marks the pronoun, and each name that holds one of the two. Other pronouns, and names that only share a word
/// with the two, may belong to either chain: they are optional. The texts are ASCII, so offsets are bytes.
fn mentions(row: &GapRow) -> Option<Vec<KeyMention>> {
    let document = segment(&row.text).ok()?;
    let mention = |span, chain: Option<usize>| KeyMention {
        span,
        chain: ChainId(chain.unwrap_or(0)),
        optional: chain.is_none(),
        ..KeyMention::default()
    };
    let answer = [&row.is_a, &row.is_b].iter().position(|is| is.as_str() == "TRUE");
    let is_gendered = |token| {
        pronoun(document.word(token))
            .is_some_and(|found| matches!(found.gender, Gender::Masculine | Gender::Feminine))
    };
    let is_name_word = |token| document.word(token).starts_with(char::is_uppercase) && !is_gendered(token);
    let mut mentions = Vec::new();
    for utterance in &document.utterances {
        let tokens = utterance.tokens.iter().collect_vec();
        for &token in tokens.iter().filter(|&&token| is_gendered(token)) {
            let span = document.tokens[token].span;
            let is_asked = span == ByteSpan { start: row.offset, end: row.offset + row.pronoun.len() };
            mentions.push(mention(span, answer.filter(|_| is_asked)));
        }
        for run in tokens.split(|&token| !is_name_word(token)).filter(|run| !run.is_empty()) {
            let holds = |word: &str| run.iter().any(|&token| document.word(token) == word);
            let names = [&row.a, &row.b];
            if names.iter().any(|name| name.split([' ', '-']).any(holds)) {
                let whole = (0..2).filter(|&chain| names[chain].split(' ').all(holds));
                let span = document.span(Ids::new(run[0], run[run.len() - 1] + 1));
                mentions.push(mention(span, whole.max_by_key(|&chain| names[chain].len())));
            }
        }
    }
    Some(mentions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_labels_imply_is_certain() {
        let text = "Ida Berg met Eva Lund at noon. Berg said that she admired her, and then Eva left.";
        let [pronoun, a, is_a, b, is_b] = ["she", "Berg", "TRUE", "Eva Lund", "FALSE"].map(String::from);
        let row = GapRow {
            text: text.into(),
            offset: text.find("she").unwrap(),
            pronoun,
            a,
            is_a,
            b,
            is_b,
            ..GapRow::default()
        };
        let marks = mentions(&row).unwrap().into_iter().sorted_by_key(|mark| mark.span);
        let marks = marks
            .map(|mark| (&text[mark.span.range()], (!mark.optional).then_some(mark.chain)))
            .collect_vec();
        let expected = [
            ("Ida Berg", Some(0)),
            ("Eva Lund", Some(1)),
            ("Berg", Some(0)),
            ("she", Some(0)),
            ("her", None),
            ("Eva", None),
        ];
        assert_eq!(marks, expected.map(|(text, chain)| (text, chain.map(ChainId))));
    }
}
