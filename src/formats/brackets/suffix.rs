//! What follows a closing bracket: `1`, `_{*i/j}`, `3=1+2`, `2(bridging 1)`.

use strum::VariantArray;

use crate::document::LinkKind;
use crate::relations::{Kind, Mark};

/// Other letters need an underscore, so that `[dog]s` stays a word.
pub const INDEX_LETTERS: &str = "ijklmnxyz";
const SUBSCRIPT_LETTERS: [(char, char); 6] =
    [('ᵢ', 'i'), ('ⱼ', 'j'), ('ₖ', 'k'), ('ₗ', 'l'), ('ₘ', 'm'), ('ₙ', 'n')];
/// A longer parenthesis is prose.
const LONGEST_NOTE: usize = 200;

#[derive(Debug, Default)]
pub struct Suffix {
    pub indices: Vec<(Mark, String)>,
    pub notes: Vec<Note>,
}

/// A parenthesis such as `(bridging 1)`. The parts of `3=1+2` are one too.
#[derive(Debug)]
pub struct Note {
    pub name: Name,
    pub targets: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Relation(Kind),
    Link(LinkKind),
}

/// Takes a suffix, which may be empty, from the front. The error is the cause of a mistake.
pub fn take(rest: &mut &str) -> Result<Suffix, String> {
    let mut suffix = take_indices(rest, false);
    while let Some(note) = take_note(rest)? {
        suffix.notes.push(note);
    }
    Ok(suffix)
}

/// Whether text would be read as a suffix, sound or not.
pub fn starts(text: &str) -> bool {
    let mut rest = text;
    take(&mut rest).is_err() || rest.len() < text.len()
}

/// Whether text would be read as a suffix, or as more of the one before it.
pub fn continues(text: &str) -> bool {
    starts(text) || text.strip_prefix(['=', '+', '/', '<']).is_some_and(starts)
}

pub fn starts_word_index(character: char) -> bool {
    character == '_' || SUBSCRIPT_LETTERS.iter().any(|&(subscript, _)| subscript == character)
}

/// Takes the index of a word without brackets. It is made of letters, so that `file_1` and `CO₂` stay words.
pub fn of_word(rest: &mut &str) -> Option<Suffix> {
    let mut after = *rest;
    let suffix = take_indices(&mut after, false);
    let parts = suffix.notes.iter().flat_map(|note| &note.targets);
    let mut labels = suffix.indices.iter().map(|(_, label)| label).chain(parts).peekable();
    let is_index = labels.peek().is_some() && labels.all(|label| is_letter(label)) && !after.starts_with('_');
    is_index.then(|| *rest = after).map(|()| suffix)
}

pub fn is_letter(label: &str) -> bool {
    label.len() == 1 && INDEX_LETTERS.contains(label)
}

/// `e1` labels words that are no mention, such as a verb phrase.
pub fn is_stretch(label: &str) -> bool {
    label.len() > 1 && label.starts_with('e')
}

fn take_indices(rest: &mut &str, is_braced: bool) -> Suffix {
    if let Some(mut inside) = rest.strip_prefix("_{").filter(|_| !is_braced) {
        let suffix = take_indices(&mut inside, true);
        let Some(after) = inside.strip_prefix('}').filter(|_| !suffix.is_empty()) else {
            return Suffix::default();
        };
        *rest = after;
        return suffix;
    }
    let mut suffix = Suffix::default();
    let mut separator = "";
    while let Some(reading) = take_reading(rest, separator, is_braced) {
        suffix.indices.push(reading);
        separator = "/";
    }
    let mut parts = Vec::new();
    if let [(Mark::Possible, _)] = suffix.indices[..] {
        match take_after(rest, "=", is_braced) {
            Some(first) => parts.push(first),
            // In `1+2`, the first index is a part too.
            None if take_after(&mut { rest }, "+", is_braced).is_some() => {
                parts.extend(suffix.indices.pop().map(|(_, label)| label));
            }
            None => {}
        }
    }
    if !parts.is_empty() {
        parts.extend(std::iter::from_fn(|| take_after(rest, "+", is_braced)));
        suffix.notes.push(Note { name: Name::Relation(Kind::Split), targets: parts });
    }
    // CorefUD writes bridging with this sign.
    if !suffix.is_empty()
        && let Some(anchor) = take_after(rest, "<", is_braced)
    {
        suffix.notes.push(Note { name: Name::Relation(Kind::Bridging), targets: vec![anchor] });
    }
    suffix
}

impl Suffix {
    fn is_empty(&self) -> bool {
        self.indices.is_empty() && self.notes.is_empty()
    }
}

fn take_reading(rest: &mut &str, separator: &str, any_letter: bool) -> Option<(Mark, String)> {
    let after = rest.strip_prefix(separator)?;
    let is_lowered = after.starts_with('_');
    let after = &after[usize::from(is_lowered)..];
    // The unmarked reading has no sign, and so must be tried last.
    let mark = *Mark::VARIANTS.iter().rev().find(|mark| after.starts_with(mark.sign()))?;
    let mut after = &after[mark.sign().len()..];
    let label = take_index(&mut after, any_letter || is_lowered)?;
    *rest = after;
    Some((mark, label))
}

fn take_after(rest: &mut &str, separator: &str, any_letter: bool) -> Option<String> {
    let mut after = *rest;
    let (mark, label) = take_reading(&mut after, separator, any_letter)?;
    (mark == Mark::Possible).then(|| *rest = after).map(|()| label)
}

/// A number, a number after `e`, or one letter. Slides write an index as a subscript.
fn take_index(rest: &mut &str, any_letter: bool) -> Option<String> {
    let prefix = if rest.starts_with('e') { "e" } else { "" };
    let number: String = rest[prefix.len()..].chars().map_while(digit).collect();
    if !number.is_empty() {
        *rest = rest[prefix.len()..].trim_start_matches(|character| digit(character).is_some());
        return Some(format!("{prefix}{number}"));
    }
    let first = rest.chars().next()?;
    let after = &rest[first.len_utf8()..];
    let letter = SUBSCRIPT_LETTERS.iter().find(|pair| pair.0 == first).map_or(first, |pair| pair.1);
    let is_index = INDEX_LETTERS.contains(letter) || any_letter && letter.is_ascii_lowercase();
    let is_word =
        after.starts_with(char::is_alphanumeric) || rest.starts_with("n't") || rest.starts_with("n’t");
    (is_index && !is_word).then(|| *rest = after).map(|()| letter.to_string())
}

fn digit(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '₀'..='₉' => char::from_digit(character as u32 - '₀' as u32, 10),
        _ => None,
    }
}

/// A parenthesis that touches the bracket is a note if it has a known name or ends in an index. After a space,
/// it must have both.
fn take_note(rest: &mut &str) -> Result<Option<Note>, String> {
    let touches = rest.starts_with('(');
    let Some(after) = rest.strip_prefix(if touches { "(" } else { " (" }) else { return Ok(None) };
    let Some(end) = after.bytes().take(LONGEST_NOTE).position(|byte| byte == b')') else { return Ok(None) };
    let inside = after[..end].trim().replace("verb phrase", "verb-phrase").replace("->", " ");
    let is_separator = |c: char| c.is_whitespace() || ":=<>→+,".contains(c);
    let mut words = inside.split(is_separator).filter(|word| !word.is_empty());
    let Some(word) = words.next() else { return Ok(None) };
    let whole_index = |mut word: &str| take_index(&mut word, true).filter(|_| word.is_empty());
    let targets: Option<Vec<String>> = words.map(whole_index).collect();
    let has_targets = targets.as_ref().is_some_and(|targets| !targets.is_empty());
    let note = match (name(&word.to_lowercase()), targets) {
        (Some(name), Some(targets)) if touches || has_targets => Note { name, targets },
        (Some(_), None) if touches => return Err(format!("({word} …) takes indices, as in ({word} 1)")),
        (None, _) if touches && has_targets => {
            let names: Vec<&str> = Kind::VARIANTS.iter().map(|&kind| kind.into()).collect();
            return Err(format!("no relation is called “{word}”; the types are {}", names.join(", ")));
        }
        _ => return Ok(None),
    };
    *rest = &after[end + 1..];
    Ok(Some(note))
}

fn name(word: &str) -> Option<Name> {
    let word = match word {
        "vp" | "vpe" | "vp-ellipsis" | "ellipsis" => "verb-phrase",
        "bridge" => "bridging",
        "gap" => "gapping",
        "sluice" => "sluicing",
        "time" | "tense" => "temporal",
        "app" | "appos" => "apposition",
        "pred" => "predication",
        _ => word,
    };
    word.parse().map(Name::Relation).or_else(|_| word.parse().map(Name::Link)).ok()
}
