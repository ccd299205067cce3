//! SubRip and WebVTT. A sentence runs on across cues, and a change of speaker starts a line.

use antecedent::formats::is_cue_timing;
use html5gum::{Token, Tokenizer};

use crate::Unreadable;
use crate::prose::Prose;

/// A silence of so many seconds starts a paragraph, once a sentence has ended.
const PAUSE: f64 = 4.0;

struct Cue<'a> {
    start: f64,
    end: f64,
    lines: Vec<&'a str>,
}

pub fn text(source: &str) -> Result<String, Unreadable> {
    let (mut prose, mut paragraph) = (Prose::default(), String::new());
    let (mut speaker, mut last_line, mut last_end) = (None, String::new(), 0.0);
    // Automatic captions time each word, and roll: each cue repeats the last line of the one before.
    let rolls = source.contains("><c>");
    let cues = cues(source);
    if cues.is_empty() {
        return Err(Unreadable::damaged("it has no cue with times such as 00:00:01,000 --> 00:00:03,000"));
    }
    for cue in cues {
        let has_ended = paragraph.trim_end_matches(['"', '”']).ends_with(['.', '?', '!']);
        if cue.start - std::mem::replace(&mut last_end, cue.end) > PAUSE && has_ended {
            prose.push(&std::mem::take(&mut paragraph));
            speaker = None;
        }
        for line in cue.lines {
            let (voice, line) = without_markup(line);
            let turn = line.strip_prefix(['-', '–', '—']).or(line.strip_prefix(">>"));
            let words = turn.unwrap_or(&line).trim();
            if words.is_empty() || rolls && words == last_line {
                continue;
            }
            let is_labelled = words.split_once(": ").is_some_and(|(name, _)| name.split(' ').count() <= 2);
            match voice.filter(|voice| speaker.as_ref() != Some(voice)) {
                Some(voice) => paragraph += &format!("\n{}: ", speaker.insert(voice)),
                None if turn.is_some() || is_labelled && has_ended => paragraph.push('\n'),
                None => paragraph.push(' '),
            }
            paragraph.push_str(words);
            last_line = words.to_owned();
        }
    }
    prose.push(&paragraph);
    prose.finish()
}

/// A cue is a line of times and the lines under it. Whatever else stands between cues is a number, a name or a note.
fn cues(source: &str) -> Vec<Cue<'_>> {
    let (mut cues, mut is_open) = (Vec::<Cue>::new(), false);
    for line in source.split(if source.contains('\n') { '\n' } else { '\r' }) {
        let line = line.trim_end_matches('\r');
        let last = cues.last_mut().filter(|_| is_open);
        if let Some((start, end)) = line.split_once("-->").filter(|_| is_cue_timing(line)) {
            // Without a blank line before it, the cue's number was taken for text.
            last.and_then(|cue| cue.lines.pop_if(|line| line.trim().parse::<u32>().is_ok()));
            cues.push(Cue { start: seconds(start), end: seconds(end), lines: Vec::new() });
            is_open = true;
        } else if let Some(cue) = last {
            if !line.trim().is_empty() {
                cue.lines.push(line);
            } else if !cue.lines.is_empty() {
                is_open = false;
            }
        }
    }
    cues
}

fn seconds(time: &str) -> f64 {
    let time = time.split_whitespace().next().unwrap_or_default().replace(',', ".");
    time.split(':').fold(0.0, |sum, part| sum * 60.0 + part.parse::<f64>().unwrap_or(0.0))
}

/// The name in `<v Ines>`, and the words without tags, `{\an8}` or a sound in square brackets.
fn without_markup(line: &str) -> (Option<String>, String) {
    let (mut voice, mut kept, mut rest) = (None, String::new(), line);
    while let Some(start) = rest.find(['<', '{', '[']) {
        let (before, mark) = rest.split_at(start);
        kept.push_str(before);
        let close = match mark.as_bytes() {
            [b'<', next, ..] if next.is_ascii_alphanumeric() || *next == b'/' => mark.find('>'),
            [b'{', b'\\', ..] => mark.find('}'),
            [b'[', ..] => mark.find(']'),
            _ => None,
        };
        let Some(close) = close else {
            rest = mark;
            break;
        };
        if mark.starts_with("<v ") || mark.starts_with("<v.") {
            voice = mark[..close].split_once(' ').map(|(_, name)| name.trim().to_owned());
        }
        rest = &mark[close + 1..];
    }
    let escaped = (kept + rest).replace('<', "&lt;").replace('♪', "");
    let mut words = String::new();
    for Ok(token) in Tokenizer::new(&escaped) {
        if let Token::String(text) = token {
            words.push_str(&String::from_utf8_lossy(&text));
        }
    }
    (voice, words.trim().to_owned())
}
