//! Prose to tokens, by the conventions of Universal Dependencies as the GUM corpus has them.

use std::cell::OnceCell;
use std::ops::Range;

use antecedent::document::spelling::is_prefix;
use rustc_hash::FxHashSet;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::{SOFT_HYPHEN, is_capitalised, is_hyphen, is_longer_than, words};

const MAX_EMAIL_BYTES: usize = 100;
const FUSED_WORDS: [(&str, usize); 17] = [
    ("kinda", 4),
    ("sorta", 4),
    ("lotta", 3),
    ("cannot", 3),
    ("gonna", 3),
    ("wanna", 3),
    ("gotta", 3),
    ("outta", 3),
    ("lemme", 3),
    ("gimme", 3),
    ("dont", 2),
    ("didnt", 3),
    ("doesnt", 4),
    ("isnt", 2),
    ("wasnt", 3),
    ("couldnt", 5),
    ("wouldnt", 5),
];
const SYMBOLS: [&str; 9] = ["[...]", "[…]", ":-)", ":-(", ";-)", ":)", ":(", "``", "''"];

pub struct Tokenizer<'a> {
    prose: &'a str,
    /// The text's own words, in lower case, which tell how a word broken over two lines is spelled.
    vocabulary: OnceCell<FxHashSet<String>>,
}

impl<'a> Tokenizer<'a> {
    pub fn new(prose: &'a str) -> Self {
        Self { prose, vocabulary: OnceCell::new() }
    }

    pub fn tokens(&self, block: Range<usize>, cased: bool) -> Vec<Range<usize>> {
        let mut tokens: Vec<Range<usize>> = Vec::new();
        let mut rest = self.prose[block.clone()].trim_start();
        while !rest.is_empty() {
            let start = block.end - rest.len();
            let previous = tokens.last().map_or("", |token| &self.prose[token.clone()]);
            let length = if let Some(length) = address(rest) {
                tokens.push(start..start + length);
                length
            } else if rest.starts_with(char::is_alphanumeric) {
                let length = abbreviation(rest, previous, cased).unwrap_or_else(|| self.word(rest));
                push_parts(&rest[..length], start, &mut tokens);
                length
            } else {
                let length = symbol(rest, &self.prose[block.start..start]);
                tokens.push(start..start + length);
                length
            };
            rest = rest[length..].trim_start();
        }
        tokens
    }

    /// The length of the word or number at the start, with its clitics.
    fn word(&self, text: &str) -> usize {
        let mut part = 0..run(text);
        while let Some(joint) = text[part.end..].chars().next() {
            let (left, after) = (&text[part.clone()], &text[part.end + joint.len_utf8()..]);
            let breaks_line =
                (is_hyphen(joint) || joint == SOFT_HYPHEN) && after.trim_start_matches(' ').starts_with('\n');
            let after = if breaks_line { after.trim_start() } else { after };
            let right = &after[..run(after)];
            let joins = if breaks_line && joint != SOFT_HYPHEN {
                self.is_one_word(left, right)
            } else {
                joins(left, joint, right)
            };
            if right.is_empty() || !joins {
                break;
            }
            let start = text.len() - after.len();
            part = start..start + right.len();
        }
        // A number and its unit are two tokens, but an ordinal or a decade is one.
        let word = &text[..part.end];
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | ':'));
        let is_unit = ["am", "pm", "km", "kg", "cm", "mm", "mg", "ml", "mph", "ft"]
            .iter()
            .any(|u| unit.eq_ignore_ascii_case(u));
        if is_unit && unit.len() < word.len() { word.len() - unit.len() } else { word.len() }
    }

    fn is_one_word(&self, left: &str, right: &str) -> bool {
        let vocabulary = self.vocabulary.get_or_init(|| {
            self.prose
                .split(|c: char| !c.is_alphabetic() && !is_combining_mark(c) && c != '-')
                .map(str::to_lowercase)
                .collect()
        });
        let occurs = |joint| vocabulary.contains(&[left, joint, right].concat().to_lowercase());
        let same_case = unaccented_end(left).ends_with(char::is_lowercase)
            && right.starts_with(char::is_lowercase)
            || unaccented_end(left).ends_with(char::is_uppercase) && right.starts_with(char::is_uppercase);
        is_prefix(left) || occurs("") || same_case && !occurs("-") && !words::starts_compound(left)
    }
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | 'ʼ' | '´')
}

/// Accents may be characters of their own. Unicode's stream-safe text stacks 30 at most, which bounds the cost.
fn unaccented_end(mut text: &str) -> &str {
    for _ in 0..30 {
        let Some(bare) = text.strip_suffix(is_combining_mark) else { break };
        text = bare;
    }
    text
}

/// The bytes of letters, digits and their accents at the start.
fn run(text: &str) -> usize {
    let in_word = |c: char| c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c);
    text.find(|c| !in_word(c)).unwrap_or(text.len())
}

/// Whether one character between two runs leaves them one word.
fn joins(left: &str, joint: char, right: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let numeric = left.ends_with(is_digit) && right.starts_with(is_digit);
    match joint {
        ',' => numeric && left.len() <= 3 && right.bytes().take_while(u8::is_ascii_digit).count() == 3,
        ':' | '/' => numeric,
        // A file or host name, unless a space is missing after a sentence.
        '.' => {
            numeric
                || !words::is_opener(right)
                    && is_longer_than(left, 1)
                    && right.starts_with(char::is_lowercase)
        }
        '&' => !is_longer_than(left, 2) && !is_longer_than(right, 2),
        '_' | '*' | SOFT_HYPHEN => true,
        _ if is_hyphen(joint) => is_prefix(left),
        _ => is_apostrophe(joint),
    }
}

/// The length of a web or mail address at the start.
fn address(text: &str) -> Option<usize> {
    let starts_with =
        |prefix: &str| text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    if ["http://", "https://", "ftp://", "www."].into_iter().any(starts_with) {
        let end = text.find([' ', '\n', '"', '”', '<', '>']).unwrap_or(text.len());
        let keeps_bracket = text[..end].contains('(');
        let is_trailing = |c: char| ".,;:!?'’]".contains(c) || c == ')' && !keeps_bracket;
        return Some(text[..end].trim_end_matches(is_trailing).len());
    }
    let in_address = |byte: &u8| byte.is_ascii_alphanumeric() || b".-_+@".contains(byte);
    let candidate = text[..text.bytes().take(MAX_EMAIL_BYTES).take_while(in_address).count()]
        .trim_end_matches(['.', '-']);
    let (user, host) = candidate.split_once('@')?;
    (user.starts_with(char::is_alphanumeric) && host.contains('.')).then_some(candidate.len())
}

/// The length of an abbreviation or initial at the start, with its full stop.
fn abbreviation(text: &str, previous: &str, cased: bool) -> Option<usize> {
    let first = run(text);
    let rest = text[first..].strip_prefix('.').filter(|rest| !rest.starts_with(".."))?;
    let word = &text[..first];
    let is_letter = |word: &str| !is_longer_than(word, 1) && word.starts_with(char::is_alphabetic);
    let second = &rest[..run(rest)];
    if !second.is_empty() && words::is_abbreviation(&text[..first + 1 + second.len()]) {
        return Some(first + 1 + second.len() + usize::from(rest[second.len()..].starts_with('.')));
    }
    if !is_letter(word) {
        let before_number = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let known = words::is_title(word)
            || words::is_abbreviation(word)
            || before_number && words::is_abbreviation_before_number(word);
        return known.then_some(first + 1);
    }
    let mut end = first + 1;
    while let letter = run(&text[end..])
        && is_letter(&text[end..end + letter])
    {
        end += letter;
        if !text[end..].starts_with('.') {
            break;
        }
        end += 1;
    }
    if end > first + 1 {
        return Some(end);
    }
    let next = rest.trim_start();
    let (next, after_next) = next.split_at(run(next));
    let starts_sentence = !after_next.starts_with('.')
        && if cased {
            is_capitalised(next) && words::is_common_starter(next)
        } else {
            words::is_opener(next)
        };
    let is_pronoun =
        word.eq_ignore_ascii_case("i") && !previous.is_empty() && !(cased && is_capitalised(previous));
    let ends_text = next.is_empty() && !after_next.starts_with([',', ')']);
    (!starts_sentence && !is_pronoun && !ends_text).then_some(end)
}

/// Splits "cannot" and "shouldn't've" into their tokens.
fn push_parts(word: &str, start: usize, tokens: &mut Vec<Range<usize>>) {
    let mut cuts = vec![word.len()];
    let mut stem = word;
    while let Some((at, apostrophe)) = stem.char_indices().rfind(|&(at, c)| at > 0 && is_apostrophe(c)) {
        let ending = &stem[at + apostrophe.len_utf8()..];
        if words::is_clitic(ending) {
            stem = &stem[..at];
        } else if ending.eq_ignore_ascii_case("t") && at > 1 && stem[..at].ends_with(['n', 'N']) {
            stem = &stem[..at - 1];
        } else {
            break;
        }
        cuts.push(stem.len());
    }
    cuts.extend(FUSED_WORDS.iter().find(|(fused, _)| stem.eq_ignore_ascii_case(fused)).map(|&(_, cut)| cut));
    let mut from = start;
    for cut in cuts.into_iter().rev() {
        tokens.push(std::mem::replace(&mut from, start + cut)..start + cut);
    }
}

/// The length of the token at the start, which starts with no letter or digit.
fn symbol(text: &str, before: &str) -> usize {
    let grapheme = text.graphemes(true).next().unwrap_or(text).trim_end();
    let first = text.chars().next().unwrap_or(' ');
    let rest = &text[first.len_utf8()..];
    let word = &rest[..run(rest)];
    let follows_word = unaccented_end(before).ends_with(char::is_alphanumeric);
    let repeated = |marks: &[char]| text.len() - text.trim_start_matches(marks).len();
    let is_decade = word.trim_end_matches('s').len() == 2 && word.starts_with(|c: char| c.is_ascii_digit());
    let takes_word = match first {
        '#' | '@' => !follows_word && word.starts_with(char::is_alphabetic),
        '.' => word.starts_with(|c: char| c.is_ascii_digit()) && before.ends_with(' '),
        _ => is_apostrophe(first) && (words::is_clitic(word) || is_decade || words::is_elided(word)),
    };
    if takes_word {
        return first.len_utf8() + word.len();
    }
    if let Some(symbol) =
        SYMBOLS.iter().find(|&symbol| text.starts_with(symbol) && !(follows_word && first == ':'))
    {
        return symbol.len();
    }
    match first {
        '!' | '?' => repeated(&['!', '?']),
        '.' | '-' | '*' | '_' | '=' => repeated(&[first]),
        _ => grapheme.len(),
    }
}
