//! The labels that name the speakers of a transcript, a play or a chat.
//!
//! ```text
//! Ida: Hello.            [10:32] Ida: Hello.        IDA. Hello.        Ida Marsh 0:12
//! <ida> Hello.           Ida (10:32): Hello.        IDA                Hello.
//!                                                   Hello.
//! ```

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{is_capitalised, words};

const MAX_SPEAKER_WORDS: usize = 4;

#[derive(Clone)]
pub struct Label {
    pub name: String,
    /// The words of the name, and the colon or full stop after it.
    pub tokens: Vec<Range<usize>>,
    /// Where the speech begins.
    pub end: usize,
    /// A heading or an initial may look the same, so it takes a speaker who returns.
    is_doubtful: bool,
}

/// The label of each line. One "Name:" may be anything. Several are a dialogue, if they are frequent or a name
/// returns.
pub fn labels(prose: &str, lines: &[Range<usize>]) -> Vec<Option<Label>> {
    let mut labels: Vec<Option<Label>> = lines.iter().map(|line| label(prose, line.clone())).collect();
    for is_doubtful in [false, true] {
        let mut turns: FxHashMap<&str, usize> = FxHashMap::default();
        for label in labels.iter().flatten().filter(|label| label.is_doubtful == is_doubtful) {
            *turns.entry(&label.name).or_default() += 1;
        }
        let (count, names) = (turns.values().sum::<usize>(), turns.len());
        let (is_frequent, returns) = (count * 4 >= lines.len(), count >= 2 * names);
        let is_dialogue = match is_doubtful {
            false => count >= 2 && (is_frequent || returns),
            true => names >= 2 && (is_frequent && count > names || returns && count * 20 >= lines.len()),
        };
        if !is_dialogue {
            for label in &mut labels {
                label.take_if(|label| label.is_doubtful == is_doubtful);
            }
        }
    }
    labels
}

fn label(prose: &str, line: Range<usize>) -> Option<Label> {
    let content = prose[line.clone()].trim_end();
    let rest = after_time(content);
    let start = line.start + content.len() - rest.len();
    let found = |name: &str, offset: usize, speech: &str, is_doubtful: bool| {
        let end = line.start + content.len() - speech.len();
        Some(Label { tokens: tokens(prose, start + offset, name), name: name.to_owned(), end, is_doubtful })
    };
    if let Some((name, speech)) = rest.strip_prefix('<').and_then(|rest| rest.split_once("> ")) {
        return found(name, 1, speech, false).filter(|_| is_name(name, true));
    }
    let is_timed = rest.len() < content.trim_start().len();
    let is_uncased = is_timed || !rest.split(' ').any(is_capitalised);
    let name = name_before(rest, &[':', '(', '[']);
    if is_name(name, is_uncased) {
        let after = after_aside(&rest[name.len()..]);
        if let Some(speech) = after.strip_prefix(':').filter(|it| it.is_empty() || it.starts_with(' ')) {
            return found(name, 0, speech, speech.is_empty() && !is_timed);
        }
    }
    let name = name_before(rest, &['(', '[', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9']);
    if is_name(name, false) && name.len() < rest.len() && after_time(&rest[name.len()..]).is_empty() {
        return found(name, 0, "", false);
    }
    let name = name_in_capitals(rest);
    let speech = rest[name.len()..].strip_prefix('.').or((name.len() == rest.len()).then_some(""))?;
    found(name, 0, speech, true).filter(|_| name.len() > 1 && is_name(name, false))
}

fn name_before<'a>(line: &'a str, ends: &[char]) -> &'a str {
    line.split(ends).next().unwrap_or_default().trim_end()
}

/// The capitals before the first full stop that ends no title, as in "MRS. HALE. Come in."
fn name_in_capitals(line: &str) -> &str {
    let mut stops = line.match_indices('.').map(|(at, _)| &line[..at]);
    let ends_in_title = |name: &&str| name.rsplit(' ').next().and_then(antecedent::lexicon::title).is_some();
    let name = stops.find(|name| !ends_in_title(name)).unwrap_or(line);
    if name.contains(char::is_lowercase) { "" } else { name }
}

/// What follows a time or a stage direction in brackets.
fn after_aside(text: &str) -> &str {
    let text = text.trim_start();
    let closed = text.strip_prefix(['(', '[']).and_then(|inner| inner.split_once([')', ']']));
    closed.map_or(text, |(_, after)| after.trim_start())
}

/// What follows a time stamp, which may have a date: "[10:32]", "3/4/24, 9:05 PM -".
fn after_time(line: &str) -> &str {
    let line = line.trim_start();
    let (mut rest, mut has_clock) = (line, false);
    while let Some(word) = rest.split_whitespace().next() {
        let letters = word.trim_matches(|c: char| !c.is_alphabetic());
        let is_half_of_day = ["am", "pm", "a.m", "p.m"].iter().any(|half| half.eq_ignore_ascii_case(letters));
        if !letters.is_empty() && !is_half_of_day || word.starts_with(['<', '@']) {
            break;
        }
        let is_clock = |it: &[u8]| it[0].is_ascii_digit() && it[1] == b':' && it[2].is_ascii_digit();
        has_clock |= word.as_bytes().windows(3).any(is_clock);
        rest = rest[word.len()..].trim_start();
    }
    if has_clock { rest } else { line }
}

fn is_name(name: &str, is_uncased: bool) -> bool {
    let parts = || name.split_whitespace();
    name.starts_with(char::is_alphabetic)
        && parts().count() <= MAX_SPEAKER_WORDS
        && name.chars().all(|c| !c.is_ascii_punctuation() || matches!(c, '.' | '-' | '\'' | '_'))
        && (is_uncased && parts().count() < MAX_SPEAKER_WORDS
            || parts().all(|part| !part.starts_with(char::is_lowercase)))
        && !parts().any(|part| words::is_caption(part) || words::is_speech_verb(part))
}

fn tokens(prose: &str, start: usize, name: &str) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    let mut at = start;
    for word in name.split(' ') {
        tokens.extend((!word.is_empty()).then_some(at..at + word.len()));
        at += word.len() + 1;
    }
    let end = start + name.len();
    tokens.extend(prose[end..].starts_with([':', '.']).then_some(end..end + 1));
    tokens
}

#[cfg(test)]
mod tests {
    use crate::segment::segment;

    /// Each utterance as its speaker, its label's tokens and its other tokens.
    fn turns(text: &str) -> Vec<String> {
        let document = segment(text).unwrap();
        let turn = |(index, utterance): (usize, &antecedent::document::Utterance)| {
            let label = document.label(index).unwrap_or_default();
            let words = utterance.tokens.iter().filter(|&token| !label.contains(token));
            let words: Vec<&str> = words.map(|token| document.word(token)).collect();
            format!("{}|{}", utterance.speaker.as_deref().unwrap_or_default(), words.join(" "))
        };
        document.utterances.iter().enumerate().map(turn).collect()
    }

    #[test]
    fn chats_transcripts_and_plays_name_their_speakers() {
        for layout in [
            "NAME: TEXT",
            "[9:41] NAME: TEXT",
            "09:41 NAME: TEXT",
            "[3/4/24, 9:41:07 PM] NAME: TEXT",
            "3/4/24, 9:41 pm - NAME: TEXT",
            "NAME (09:41): TEXT",
            "NAME [aside]: TEXT",
            "**NAME:** TEXT",
            "09:41 <NAME> TEXT",
            "NAME  0:41\nTEXT\n",
            "NAME:\nTEXT\n",
            "NAME. TEXT",
            "NAME\nTEXT\n",
            "NAME.\n\nTEXT\n",
        ] {
            let lines = [("NOOR", "I won."), ("MR. WU", "You did."), ("NOOR", "Pay up.")]
                .map(|(name, text)| layout.replace("NAME", name).replace("TEXT", text));
            assert_eq!(
                turns(&lines.join("\n")),
                ["NOOR|I won .", "MR. WU|You did .", "NOOR|Pay up ."],
                "{layout}"
            );
        }
    }

    #[test]
    fn headings_and_single_colons_are_no_speakers() {
        for text in
            ["HISTORY\nIt grew.\n\nCLIMATE\nIt rains.", "Noor: a life.\nShe was born at 9:41 in Leeds."]
        {
            assert!(turns(text).iter().all(|turn| turn.starts_with('|')), "{text}");
        }
    }
}
