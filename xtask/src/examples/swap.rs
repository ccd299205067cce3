//! Texts with every gender turned round, so that an occupation predicts none.

use std::hash::{DefaultHasher, Hash, Hasher};

use antecedent::Document;
use antecedent::document::{Gender, Tag, TokenId};
use antecedent::lexicon::{gendered_noun, title, title_counterpart};
use antecedent_annotate::lexicon::{first_name_gender, first_names, is_mostly_surname};
use rayon::prelude::*;

use super::text::{Text, reworded};

/// Before one of these, "her" is an object and "his" stands alone.
const NEVER_POSSESSED: &str = "a about after again against an and any as at away because before but by down for from \
    how if in into is of off on once or out over so some than that the there this through to too until up was what \
    when where whether which while why with";

pub fn all(texts: &[Text], seed: usize) -> Vec<Text> {
    texts.par_iter().map(|text| Text { document: swapped(&text.document, seed), ..text.clone() }).collect()
}

fn swapped(document: &Document, seed: usize) -> Document {
    reworded(document, |token| opposite(document, token, seed))
}

fn opposite(document: &Document, token: TokenId, seed: usize) -> Option<&'static str> {
    let word = document.word(token);
    match word.to_lowercase().as_str() {
        "he" => Some("she"),
        "she" => Some("he"),
        "him" => Some("her"),
        "hers" => Some("his"),
        "himself" => Some("herself"),
        "herself" => Some("himself"),
        "his" => Some(if is_possessive(document, token) { "her" } else { "hers" }),
        "her" => Some(if is_possessive(document, token) { "his" } else { "him" }),
        _ => {
            let is_capitalised = word.starts_with(char::is_uppercase);
            let as_title = title_counterpart(word).filter(|_| is_capitalised);
            as_title
                .or_else(|| gendered_noun(word)?.counterpart)
                .or_else(|| opposite_name(document, token, seed))
        }
    }
}

fn is_possessive(document: &Document, token: TokenId) -> bool {
    if document.tokens[token].tag != Tag::Unknown {
        return document.tokens[token].tag == Tag::PrpPossessive;
    }
    let next = if token + 1 < document.tokens.len() { document.word(token + 1) } else { "" };
    next.starts_with(char::is_alphanumeric) && !NEVER_POSSESSED.split(' ').any(|word| word == next)
}

fn opposite_name(document: &Document, token: TokenId, seed: usize) -> Option<&'static str> {
    let name = document.word(token);
    let starts_sentence =
        |token| document.utterances[document.utterance_of_token(token)].tokens.start == token;
    let is_name_word =
        |token| document.word(token).starts_with(char::is_uppercase) && title(document.word(token)).is_none();
    let follows_a_name = !starts_sentence(token) && is_name_word(token - 1) && !starts_sentence(token - 1);
    if !is_name_word(token) || follows_a_name || is_mostly_surname(name) {
        return None;
    }
    let others = match first_name_gender(name) {
        Gender::Masculine => Gender::Feminine,
        Gender::Feminine => Gender::Masculine,
        _ => return None,
    };
    let mut hasher = DefaultHasher::new();
    (name, seed, document.text.len()).hash(&mut hasher);
    let names = first_names(others);
    fastrand::Rng::with_seed(hasher.finish()).choice(&names[..names.len().min(COMMON_NAMES)]).copied()
}

const COMMON_NAMES: usize = 400;

#[cfg(test)]
mod tests {
    use antecedent_annotate::segment::segment;

    use super::*;

    #[test]
    fn turns_pronouns_nouns_and_titles_round() {
        let document = swapped(&segment("Mr. Okafor told her that her aunt had his key.").unwrap(), 0);
        assert!(
            document.text.ends_with(". Okafor told him that his uncle had her key."),
            "{}",
            document.text
        );
        assert_eq!(title(document.word(TokenId(0))), Some(Gender::Feminine));
        assert_eq!(document.validate(), Ok(()));
    }

    #[test]
    fn a_name_is_swapped_alike_throughout() {
        let document = swapped(&segment("Susan left. We miss Susan.").unwrap(), 0);
        assert_eq!(document.word(TokenId(0)), document.word(TokenId(5)));
        assert_eq!(first_name_gender(document.word(TokenId(0))), Gender::Masculine);
    }
}
