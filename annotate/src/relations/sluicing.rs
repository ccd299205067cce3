//! Sluicing: a question of which only the wh-phrase is left.
//!
//! In "Ida left, but I don't know why", *why* asks why Ida *left*.

use antecedent::document::{Ids, Tag, TokenId};
use antecedent::relations::{Anaphora, Cue, Kind};

use super::text::Text;

const WH_WORDS: &str = "who whom whose what which why where when how";
/// Words that may govern an embedded question.
const ASKING: &str = "know tell say ask wonder remember forget decide guess sure certain idea clue explain see \
    understand discover find figure work clear unclear recall imagine learn matter care reveal specify mention \
    think hear check question notice establish determine mystery unsure unknown not";
const DEGREES: &str = "much many long often far soon big old fast well badly come";
/// What may close a sluice.
const TAILS: &str = "exactly precisely else not yet though either anymore with to for from about by";

pub(super) fn find(text: &Text) -> Vec<Anaphora> {
    let relation = |wh: TokenId| {
        let anaphor = phrase(text, wh);
        let next = text.after(anaphor.end - 1).find(|&token| !text.is(token, TAILS));
        if !(ends_question(text, next) && is_governed(text, wh, next) || stands_alone(text, wh, next)) {
            return None;
        }
        let clause = text.reported(*text.earlier_clauses(wh).first()?, wh);
        Some(Anaphora::new(Kind::Sluicing, anaphor, text.verb_phrase(clause, wh), Cue::Tree))
    };
    text.tokens().filter(|&token| text.is(token, WH_WORDS)).filter_map(relation).collect()
}

/// "Why", "how many" or "which train".
fn phrase(text: &Text, wh: TokenId) -> Ids<TokenId> {
    let mut end = wh + 1 + usize::from(text.is(wh, "how") && text.next_is(wh, DEGREES));
    if text.is(end - 1, "which what whose many much") {
        end += text
            .after(end - 1)
            .take(1)
            .filter(|&it| matches!(text.tag(it), Tag::Nn | Tag::Nns) || text.is(it, "one"))
            .count();
    }
    Ids::new(wh, end)
}

fn ends_question(text: &Text, next: Option<TokenId>) -> bool {
    let Some(next) = next else { return true };
    match text.tag(next) {
        Tag::Stop | Tag::CloseQuote | Tag::CloseBracket => true,
        Tag::Comma => text.next_is(next, "and but so though although because"),
        // "Where or when." is two sluices, but "where and when he fell" is none.
        Tag::Cc if text.next_is(next, WH_WORDS) => {
            text.after(next + 1).next().is_none_or(|it| text.tag(it) == Tag::Stop)
        }
        tag => tag == Tag::Cc || text.is(next, ";"),
    }
}

/// An echo question, "You did what?", has no such governor. "You know what?" only opens a turn.
fn is_governed(text: &Text, wh: TokenId, next: Option<TokenId>) -> bool {
    let is_question = next.is_some_and(|mark| text.is(mark, "?"));
    let is_filler = text.is(wh, "what") && text.previous_is(wh, "know") && text.previous_is(wh - 1, "you");
    let has_governor = text.before(wh).take(4).any(|token| text.is_verb(token, ASKING));
    let has_clause = text.before(wh).any(|token| text.is_predicate(token));
    !is_filler
        && (has_governor || has_clause && !is_question && !text.is(wh, "what") && !text.previous_is(wh, "or"))
}

/// "Why?" as a sentence. "What?" alone asks to hear something again.
fn stands_alone(text: &Text, wh: TokenId, next: Option<TokenId>) -> bool {
    let is_opening = |token| {
        text.is_punctuation(token)
            || matches!(text.tag(token), Tag::Cc | Tag::Uh | Tag::In | Tag::To | Tag::Rb)
    };
    let mut opening = text.before(wh).take_while(|&token| !text.is(token, "but"));
    let is_bare_what = text.is(wh, "what") && next == Some(wh + 1);
    next.is_some_and(|mark| text.is(mark, "?")) && !is_bare_what && opening.all(is_opening)
}
