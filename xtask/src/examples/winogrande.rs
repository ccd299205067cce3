//! WinoGrande's sentences have a blank and two options. Where a pronoun can fill the blank, they are pronoun problems.

use std::path::Path;

use antecedent::Document;
use antecedent::document::{ByteSpan, Gender, IdVec, Ids};
use antecedent::formats::{Annotated, Key, KeyMention};
use antecedent::lexicon::pronoun;
use antecedent::resolve::ChainId;
use antecedent_annotate::lexicon::first_name_gender;
use antecedent_annotate::segment::segment;
use anyhow::{Context, Result};
use itertools::Itertools;

use super::text::Text;
use crate::input::read_text;

/// After one of these, or after a mark of punctuation, the blank is a subject.
const OPENS_A_CLAUSE: &str = "after although and as because before but if since so that then therefore though thus until when while yet";
const SINGULAR_VERBS: &str = "is was has does isn't wasn't doesn't";
const PLURAL_VERBS: &str = "are were have aren't weren't don't";
const VERBS_OF_EITHER_NUMBER: &str =
    "had did didn't would wouldn't could couldn't can will got felt made took kept";

#[derive(serde::Deserialize)]
struct Item {
    sentence: String,
    option1: String,
    option2: String,
    answer: String,
}

pub fn read(data: &Path) -> Result<Vec<Text>> {
    Ok(problems(&data.join("winogrande/train_l.jsonl"))?.iter().filter_map(Text::marked).collect())
}

pub fn problems(path: &Path) -> Result<Vec<Annotated>> {
    let items: Result<Vec<Item>, _> = read_text(path)?.lines().map(serde_json::from_str).collect();
    Ok(items.with_context(|| path.display().to_string())?.iter().filter_map(problem).collect())
}

fn problem(item: &Item) -> Option<Annotated> {
    let (text, asked) = filled(item)?;
    let document = segment(&text).ok()?;
    let answer = usize::from(item.answer == "2");
    let mut mentions = vec![KeyMention { span: asked, chain: ChainId(answer), ..KeyMention::default() }];
    for (chain, option) in [&item.option1, &item.option2].into_iter().enumerate() {
        let spans = occurrences(&document, option);
        if spans.first()?.start > asked.start {
            return None;
        }
        mentions.extend(spans.into_iter().map(|span| KeyMention {
            span,
            chain: ChainId(chain),
            ..KeyMention::default()
        }));
    }
    // Nothing says what the other pronouns refer to.
    for (token, word) in document.tokens.enumerated() {
        if pronoun(document.word(token)).is_some() && word.span != asked {
            mentions.push(KeyMention { span: word.span, optional: true, ..KeyMention::default() });
        }
    }
    let mut spans = mentions.iter().map(|mention| mention.span).sorted().tuple_windows();
    let overlap = spans.any(|(first, second)| second.start < first.end);
    (!overlap).then(|| Annotated::new(text, Key::new(mentions, IdVec::filled(String::new(), 2))))
}

/// The sentence with a pronoun that fits both options in the blank, and where that pronoun stands.
fn filled(item: &Item) -> Option<(String, ByteSpan)> {
    let (before, after) = item.sentence.split_once('_')?;
    let without_article = before.strip_suffix("the ").or(before.strip_suffix("The "));
    let (before, word) = match without_article {
        Some(before) => (before, for_things(item, after.split_whitespace().next()?)?),
        None => (before, for_people(item)?),
    };
    let opens_sentence = before.trim_end().ends_with(['.', '!', '?']);
    let opens_clause = before.trim_end().ends_with([',', ';'])
        || is_among(before.split_whitespace().last()?, OPENS_A_CLAUSE);
    if !(opens_sentence || opens_clause) || !after.strip_prefix(' ')?.starts_with(char::is_lowercase) {
        return None;
    }
    let word = if opens_sentence { word[..1].to_uppercase() + &word[1..] } else { word.to_owned() };
    Some((format!("{before}{word}{after}"), ByteSpan { start: before.len(), end: before.len() + word.len() }))
}

fn for_people(item: &Item) -> Option<&'static str> {
    let genders = [&item.option1, &item.option2]
        .map(|name| name.starts_with(char::is_uppercase).then(|| first_name_gender(name)));
    match (genders[0]?, genders[1]?) {
        (Gender::Masculine, Gender::Masculine) => Some("he"),
        (Gender::Feminine, Gender::Feminine) => Some("she"),
        _ => None,
    }
}

fn for_things(item: &Item, verb: &str) -> Option<&'static str> {
    let is_plural = |option: &&String| option.ends_with('s') && !option.ends_with("ss");
    let plurals = [&item.option1, &item.option2].into_iter().filter(is_plural).count();
    let fits_either = is_among(verb, VERBS_OF_EITHER_NUMBER) || verb.ends_with("ed");
    match plurals {
        0 if fits_either || is_among(verb, SINGULAR_VERBS) => Some("it"),
        2 if fits_either || is_among(verb, PLURAL_VERBS) => Some("they"),
        _ => None,
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other.eq_ignore_ascii_case(word))
}

fn occurrences(document: &Document, phrase: &str) -> Vec<ByteSpan> {
    let length = phrase.split_whitespace().count();
    let spans =
        (length..=document.tokens.len()).map(|end| document.span(Ids::from_indices(end - length..end)));
    spans.filter(|span| document.text[span.range()].eq_ignore_ascii_case(phrase)).collect()
}

#[cfg(test)]
mod tests {
    use antecedent::formats::brackets;

    use super::*;

    fn marked(sentence: &str, options: [&str; 2]) -> Option<String> {
        let [option1, option2] = options.map(String::from);
        problem(&Item { sentence: sentence.into(), option1, option2, answer: "2".into() })
            .map(|found| brackets::write(&found))
    }

    #[test]
    fn a_subject_becomes_the_pronoun_that_fits_both_options() {
        let people = marked("Susan fed Helen. _ had been starving.", ["Susan", "Helen"]);
        assert_eq!(people.unwrap(), "[Susan]1 fed [Helen]2. [She]2 had been starving.");
        let things = marked("The nails bent in the oak beams as the _ were hard.", ["nails", "oak beams"]);
        assert_eq!(things.unwrap(), "The [nails]1 bent in the [oak beams]2 as [they]2 were hard.");
    }

    #[test]
    fn an_item_is_left_out_where_grammar_would_give_the_answer_or_break() {
        assert_eq!(marked("Susan fed Robert because _ was starving.", ["Susan", "Robert"]), None);
        assert_eq!(marked("The nails bent in the beam as the _ was hard.", ["nails", "beam"]), None);
        assert_eq!(marked("Susan fed Helen, which pleased _ a lot.", ["Susan", "Helen"]), None);
    }
}
