//! The tokens of a block to sentences.

use std::ops::Range;

use antecedent::limits::MAX_UTTERANCE_TOKENS;

use super::{is_capitalised, is_longer_than, words};

/// The most tokens from a quotation's end to the verb of "the old man asked".
const SPEECH_TAG_TOKENS: usize = 4;

type Span = Range<usize>;

pub fn split(prose: &str, spans: Vec<Span>, cased: bool) -> Vec<Vec<Span>> {
    let words: Vec<&str> = spans.iter().map(|span| &prose[span.clone()]).collect();
    let block = Block { closes: closing_quotes(&words, &spans), words, spans: &spans, cased };
    let last_word = block.words.iter().rposition(|word| is_word(word)).unwrap_or(0);
    let mut ends = Vec::new();
    let (mut at, mut has_word) = (0, false);
    while at < last_word {
        has_word |= is_word(block.words[at]);
        let next = if has_word && block.may_end(at) { block.after_trailers(at + 1) } else { at + 1 };
        if has_word && next <= last_word && block.may_end(at) && block.ends(at, next) {
            ends.push(next);
            has_word = false;
        }
        at = next;
    }
    let mut sentences = Vec::new();
    let mut start = 0;
    for end in ends.into_iter().chain([spans.len()]) {
        while start < end {
            let cut = block.cut(start..end);
            sentences.push(spans[std::mem::replace(&mut start, cut)..cut].to_vec());
        }
    }
    sentences
}

fn is_word(token: &str) -> bool {
    token.contains(char::is_alphanumeric)
}

fn is_stop(token: &str) -> bool {
    token.starts_with(['.', '!', '?', '…']) && !is_word(token)
}

pub(crate) fn is_emoji(token: &str) -> bool {
    token.starts_with(
        |c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'),
    ) || matches!(token, ":)" | ":(" | ":-)" | ":-(" | ";-)")
}

/// Marks each quotation mark that closes. A straight one goes by its spacing, or else by turns.
fn closing_quotes(words: &[&str], spans: &[Span]) -> Vec<bool> {
    let mut open = [false; 2];
    let closes = |(at, &word): (usize, &&str)| {
        let kind = match word {
            "\"" => 0,
            "'" => 1,
            _ => return matches!(word, "”" | "’" | "''" | "»"),
        };
        let (previous, next) =
            (at.checked_sub(1).map_or("", |at| words[at]), *words.get(at + 1).unwrap_or(&""));
        let hugs_left = at > 0 && spans[at - 1].end == spans[at].start;
        let hugs_right = spans.get(at + 1).is_some_and(|next| next.start == spans[at].end);
        let closes = if hugs_left != hugs_right {
            hugs_left
        } else {
            open[kind] && previous != word
                || next == word
                || !is_word(previous) && at > 0 && next.starts_with(char::is_lowercase) && is_stop(previous)
                || kind == 1 && is_word(previous) && previous.ends_with('s')
        };
        open[kind] = !closes;
        closes
    };
    words.iter().enumerate().map(closes).collect()
}

struct Block<'a> {
    words: Vec<&'a str>,
    spans: &'a [Span],
    closes: Vec<bool>,
    cased: bool,
}

impl Block<'_> {
    fn word(&self, at: usize) -> &str {
        self.words.get(at).unwrap_or(&"")
    }

    fn may_end(&self, at: usize) -> bool {
        let word = self.words[at];
        is_stop(word) || word.ends_with('.') || is_emoji(word)
    }

    /// Skips what stays with a sentence after its stop: closing marks, emoji and notes such as "[3]".
    fn after_trailers(&self, mut at: usize) -> usize {
        while let Some(&word) = self.words.get(at) {
            if self.closes[at] || is_stop(word) || is_emoji(word) || matches!(word, ")" | "]") {
                at += 1;
            } else if let Some(length) = self.note(at) {
                at += length;
            } else {
                break;
            }
        }
        at
    }

    fn note(&self, at: usize) -> Option<usize> {
        let is_reference = |word: &str| word.starts_with(|c: char| c.is_ascii_digit() || ",-–".contains(c));
        let inside = (self.words[at] == "[")
            .then(|| self.words[at + 1..].iter().take_while(|word| is_reference(word)).count())?;
        (inside > 0 && self.word(at + 1 + inside) == "]").then_some(inside + 2)
    }

    /// Whether the possible stop at `at` ends a sentence, so that `next` starts one.
    fn ends(&self, at: usize, next: usize) -> bool {
        let trailer = &self.words[at..next];
        let stop = trailer.iter().rfind(|word| is_stop(word)).unwrap_or(&self.words[at]);
        let first = self.words[next..].iter().take(4).find(|word| is_word(word)).unwrap_or(&"");
        let continues = self.cased && first.starts_with(char::is_lowercase);
        let is_starter =
            if self.cased { !continues && words::is_common_starter(first) } else { words::is_opener(first) };
        let ends_quotation = self.closes[at..next].contains(&true);
        if matches!(self.words[next], "," | ";" | ":") {
            false
        } else if !is_stop(stop) {
            let leads_on = words::is_title(stop.trim_end_matches('.'));
            let is_final = stop.eq_ignore_ascii_case("etc.") || ends_quotation;
            !leads_on && (is_starter || is_final && self.cased && is_capitalised(self.words[next]))
        } else if *stop == "." {
            // After a short word, a small letter hints at an abbreviation that is in no list.
            !continues || words::is_opener(first) || !ends_quotation && is_longer_than(self.words[at - 1], 4)
        } else if stop.starts_with(['.', '…']) {
            is_starter || self.cased && is_capitalised(first) && *first != "I"
        } else {
            let in_brackets = trailer.contains(&")") && !is_starter;
            !(continues && !words::is_opener(first)
                || in_brackets
                || ends_quotation && (continues || self.is_speech_tag(next)))
        }
    }

    /// "Tom asked" or "said the girl", but not a new sentence such as "Tom asked her to stay".
    fn is_speech_tag(&self, start: usize) -> bool {
        if self.cased && words::is_common_starter(self.words[start]) {
            return false;
        }
        let mut tag = self.words[start..].iter().take(SPEECH_TAG_TOKENS).take_while(|word| is_word(word));
        tag.position(|word| words::is_speech_verb(word)).is_some_and(|verb| {
            let after = self.word(start + verb + 1);
            verb == 0
                || !is_word(after)
                || after.to_lowercase().ends_with("ly")
                || !is_word(self.word(start + verb + 2))
        })
    }

    /// Where the first utterance of a sentence ends: at the strongest punctuation near the limit.
    fn cut(&self, sentence: Range<usize>) -> usize {
        if sentence.len() <= MAX_UTTERANCE_TOKENS {
            return sentence.end;
        }
        let strength = |&end: &usize| {
            let joins_clauses =
                ["and", "but", "so", "or"].iter().any(|word| self.words[end].eq_ignore_ascii_case(word));
            let is_spaced = self.spans[end - 1].end < self.spans[end].start;
            let mark = match self.words[end - 1] {
                word if word == ";" || is_stop(word) => 3,
                ":" | "—" | "--" | "–" => 2,
                "," => 1,
                _ => 0,
            };
            (mark, joins_clauses, is_spaced)
        };
        let shortest = MAX_UTTERANCE_TOKENS / 4;
        let latest = (sentence.start + MAX_UTTERANCE_TOKENS).min(sentence.end - shortest / 3);
        (sentence.start + shortest..=latest).max_by_key(strength).unwrap_or(latest)
    }
}
