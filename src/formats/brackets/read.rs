//! Reads the notation in two passes: first the brackets, and then what their indices point to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::suffix::{self, Name, Note, Suffix, is_stretch};
use crate::document::ByteSpan;
use crate::formats::key::Labels;
use crate::formats::{
    Annotated, Bridge, FormatError, Key, KeyMention, KeyRelation, check_depth, closest_before, without_bom,
    words_from,
};
use crate::relations::{Kind, Mark, Reading};
use crate::resolve::shorten;

const QUOTED_CHARACTERS: usize = 24;

struct Bracket {
    /// Where it opens in the source.
    byte: usize,
    span: ByteSpan,
    suffix: Suffix,
}

/// A byte of the source, and what is wrong there.
type Mistake = (usize, String);

/// The text without its brackets, and the mentions and relations as spans of it. It has no tokens.
pub fn read(source: &str) -> Result<Annotated, FormatError> {
    let source = without_bom(source);
    let read = scan(source).and_then(|(text, brackets)| Ok(Annotated::new(text, key(&brackets)?)));
    read.map_err(|(byte, cause)| {
        // A paragraph is one line, so the words say more than the line does.
        let column = 1 + source[..byte].chars().rev().take_while(|&it| it != '\n').count();
        let words = shorten(&source[byte..], QUOTED_CHARACTERS);
        FormatError::at(source, byte, format!("{cause} (column {column}, at “{words}”)"))
    })
}

/// The plain text, and its brackets in the order in which they open.
fn scan(source: &str) -> Result<(String, Vec<Bracket>), Mistake> {
    let (mut text, mut brackets, mut open) = (String::new(), Vec::<Bracket>::new(), Vec::new());
    let mut rest = source;
    while let Some(found) = rest.find(is_notation) {
        let plain = &rest[..found];
        text.push_str(plain);
        rest = &rest[found..];
        let byte = source.len() - rest.len();
        let fail = |cause: &str| (byte, cause.to_owned());
        if let Some(after) = rest.strip_prefix('[') {
            check_depth(open.len()).map_err(fail)?;
            open.push(brackets.len());
            let span = ByteSpan { start: text.len(), end: text.len() };
            brackets.push(Bracket { byte, span, suffix: Suffix::default() });
            rest = after;
        } else if let Some(after) = rest.strip_prefix(']') {
            let last = open.pop().ok_or_else(|| fail("this ] has no [; write \\] for a plain one"))?;
            let bracket = &mut brackets[last];
            let words = words_from(&text, bracket.span.start);
            bracket.span = words.ok_or_else(|| fail("there are no words between [ and ]"))?;
            rest = after;
            bracket.suffix = suffix::take(&mut rest).map_err(|cause| (bracket.byte, cause))?;
            rest = rest.strip_prefix('\\').filter(|after| ends_suffix(after)).unwrap_or(rest);
        } else if let Some(bracket) = indexed_word(&text, plain, byte, &mut rest) {
            brackets.push(bracket);
        } else {
            let is_escaped = |after: &&str| after.starts_with(is_notation);
            rest = rest.strip_prefix('\\').filter(is_escaped).unwrap_or(rest);
            let mut characters = rest.chars();
            text.extend(characters.next());
            rest = characters.as_str();
        }
    }
    text.push_str(rest);
    match open.last() {
        Some(&last) => {
            Err((brackets[last].byte, "this [ is never closed; write \\[ for a plain one".to_owned()))
        }
        None => Ok((text, brackets)),
    }
}

/// Whether a backslash before this text is there only to end a suffix.
pub(super) fn ends_suffix(text: &str) -> bool {
    suffix::continues(text) || text.starts_with(char::is_alphanumeric)
}

fn is_notation(character: char) -> bool {
    matches!(character, '[' | ']' | '\\') || suffix::starts_word_index(character)
}

/// In `Ida_i`, the word that `plain` ends with, as if it were in brackets.
fn indexed_word(text: &str, plain: &str, byte: usize, rest: &mut &str) -> Option<Bracket> {
    let word = plain.rsplit(|c: char| !c.is_alphabetic()).next().filter(|word| !word.is_empty())?;
    let span = ByteSpan { start: text.len() - word.len(), end: text.len() };
    Some(Bracket { byte: byte - word.len(), span, suffix: suffix::of_word(rest)? })
}

impl Bracket {
    /// The first index that is not starred or otherwise marked.
    fn label(&self) -> Option<&str> {
        let possible = self.suffix.indices.iter().find(|(mark, _)| *mark == Mark::Possible);
        possible.map(|(_, label)| label.as_str())
    }

    fn relations(&self) -> impl Iterator<Item = (Kind, &Note)> {
        self.suffix.notes.iter().filter_map(|note| match note.name {
            Name::Relation(kind) => Some((kind, note)),
            Name::Link(_) => None,
        })
    }
}

/// For each index, the brackets that bear it.
type Bearers<'a> = FxHashMap<&'a str, Vec<usize>>;

fn key(brackets: &[Bracket]) -> Result<Key, Mistake> {
    let mut bearers = Bearers::default();
    for (place, bracket) in brackets.iter().enumerate() {
        if let Some(label) = bracket.label().filter(|&label| label != "0") {
            bearers.entry(label).or_default().push(place);
        }
    }
    let are_mentions = which_are_mentions(brackets, &bearers);
    let (mut labels, mut mentions, mut relations) = (Labels::default(), Vec::new(), Vec::new());
    for (place, bracket) in brackets.iter().enumerate() {
        let mut mention = are_mentions[place].then(|| mention(bracket, &mut labels));
        for (kind, note) in bracket.relations() {
            let targets =
                targets(brackets, &bearers, place, kind, note).map_err(|cause| (bracket.byte, cause))?;
            let chains = note.targets.iter().map(|label| labels.chain(label));
            let joins_mentions = targets.iter().all(|&target| are_mentions[target]);
            match (kind, mention.as_mut().filter(|_| joins_mentions)) {
                (Kind::Split, Some(plural)) => plural.parts.extend(chains),
                (Kind::Bridging, Some(anaphor)) => {
                    anaphor.bridges.extend(chains.map(|anchor| Bridge { anchor, ..Bridge::default() }));
                }
                _ => {
                    let antecedents = targets.iter().map(|&target| brackets[target].span).collect();
                    relations.push(KeyRelation { kind, anaphor: bracket.span, antecedents });
                }
            }
        }
        mentions.extend(mention);
    }
    Ok(Key { relations, ..labels.into_key(mentions) })
}

/// Brackets around a verb phrase, an auxiliary or a wh-word only mark the end of a relation.
fn which_are_mentions(brackets: &[Bracket], bearers: &Bearers) -> Vec<bool> {
    let relations = brackets.iter().flat_map(Bracket::relations);
    let of_verbs = relations.filter(|(kind, _)| kind.is_verbal() || *kind == Kind::Event);
    let verbal_labels: FxHashSet<&str> =
        of_verbs.flat_map(|(_, note)| &note.targets).map(String::as_str).collect();
    let is_mention = |bracket: &Bracket| {
        let has = |wanted: fn(Kind) -> bool| bracket.relations().any(|(kind, _)| wanted(kind));
        match bracket.label() {
            None => !bracket.suffix.indices.is_empty() || !has(|kind| kind.is_verbal() || kind == Kind::One),
            Some(label) if is_stretch(label) => false,
            Some(label) if bearers.get(label).is_some_and(|chain| chain.len() > 1) => true,
            Some(label) => {
                !verbal_labels.contains(label) && !has(|kind| kind.is_verbal() && kind != Kind::Gapping)
            }
        }
    };
    brackets.iter().map(is_mention).collect()
}

fn mention(bracket: &Bracket, labels: &mut Labels) -> KeyMention {
    let unlinked = bracket.label() == Some("0");
    let chain = match bracket.label().filter(|_| !unlinked) {
        Some(label) => labels.chain(label),
        None => labels.anonymous(),
    };
    let mut mention = KeyMention { span: bracket.span, chain, unlinked, ..KeyMention::default() };
    if !matches!(bracket.suffix.indices[..], [] | [(Mark::Possible, _)]) {
        let reading = |(mark, label): &(Mark, String)| Reading { mark: *mark, chain: labels.chain(label) };
        mention.readings = bracket.suffix.indices.iter().map(reading).collect();
    }
    for note in &bracket.suffix.notes {
        if let Name::Link(kind) = note.name {
            mention.kind = kind;
        }
    }
    mention
}

/// The brackets that a relation points to.
fn targets(
    brackets: &[Bracket],
    bearers: &Bearers,
    anaphor: usize,
    kind: Kind,
    note: &Note,
) -> Result<Vec<usize>, String> {
    let mut labels: Vec<&str> = note.targets.iter().map(String::as_str).collect();
    if labels.is_empty() {
        let own = brackets[anaphor].label().filter(|_| kind == Kind::Bound);
        labels.push(
            own.ok_or_else(|| format!("({kind}) needs the index of its antecedent, as in ({kind} 1)"))?,
        );
    }
    let target = |label: &str| {
        let chain = bearers.get(label).ok_or_else(|| format!("no mention has the index {label}"))?;
        // A chain may hold the plural that it is a part of, as corpora sometimes have it.
        let target = meant(chain, anaphor, kind).filter(|&target| target != anaphor || kind == Kind::Split);
        target.ok_or_else(|| format!("the antecedent of ({kind} {label}) is this bracket itself"))
    };
    labels.into_iter().map(target).collect()
}

/// The member of a chain that its index stands for: the quantifier that opens it, or the nearest one before.
pub(super) fn meant(chain: &[usize], anaphor: usize, kind: Kind) -> Option<usize> {
    if kind == Kind::Bound { chain.first().copied() } else { closest_before(chain, anaphor) }
}
