//! Which quotation marks and brackets pair up, so that a name can be lifted out of its sentence.

use crate::Document;
use crate::document::{IdVec, Ids, Tag, TokenId};

/// Each opening mark, with the marks that can close it.
const QUOTATION_MARKS: [(&str, &[&str]); 7] = [
    ("\"", &["\"", "”"]),
    ("“", &["”", "\""]),
    ("'", &["'", "’"]),
    ("‘", &["’", "'"]),
    ("``", &["''", "\""]),
    ("„", &["“", "”"]),
    ("«", &["»"]),
];
const BRACKETS: [(&str, &[&str]); 3] = [("(", &[")"]), ("[", &["]"]), ("{", &["}"])];
/// More open marks than this are not prose.
const DEEPEST: usize = 8;

pub struct Quotes {
    /// For each mark, the one that it pairs with. One that is never closed pairs with the end of the text.
    partners: IdVec<TokenId, Option<TokenId>>,
    /// For each token, the mark that opens the innermost quotation around it.
    quotations: IdVec<TokenId, Option<TokenId>>,
}

struct Opened {
    token: TokenId,
    closers: &'static [&'static str],
    is_quotation: bool,
}

impl Quotes {
    pub fn new(document: &Document) -> Self {
        let mut partners = IdVec::filled(None, document.tokens.len());
        let mut quotations = partners.clone();
        let mut open: Vec<Opened> = Vec::new();
        for utterance in &document.utterances {
            if utterance.starts_paragraph {
                open.clear();
            }
            for token in utterance.tokens {
                let word = document.word(token);
                // The apostrophe of "the twins' keys" closes nothing, and neither does a mark that starts a word.
                let can_close = document.tokens[token].tag != Tag::Pos && !leads_a_word(document, token);
                if let Some(place) = open.iter().rposition(|it| can_close && it.closers.contains(&word)) {
                    (partners[open[place].token], partners[token]) = (Some(token), Some(open[place].token));
                    open.truncate(place);
                } else if let Some(opened) = opening(document, token).filter(|_| open.len() < DEEPEST) {
                    partners[token] = Some(document.tokens.end());
                    open.push(opened);
                }
                quotations[token] = open.iter().rfind(|it| it.is_quotation).map(|it| it.token);
            }
        }
        Self { partners, quotations }
    }

    /// Whether a token is a mark whose partner is not among some tokens.
    pub fn is_stranded(&self, token: TokenId, among: Ids<TokenId>) -> bool {
        self.partners[token].is_some_and(|partner| !among.contains(partner))
    }

    /// Whether "I" and "you" are sure to mean the same people at both tokens.
    pub fn in_one_voice(&self, document: &Document, a: TokenId, b: TokenId) -> bool {
        let speaker = |token| &document.utterances[document.utterance_of_token(token)].speaker;
        self.quotations[a] == self.quotations[b] && speaker(a) == speaker(b)
    }
}

fn opening(document: &Document, token: TokenId) -> Option<Opened> {
    let word = document.word(token);
    let quotation = QUOTATION_MARKS.iter().find(|(mark, _)| *mark == word);
    let &(_, closers) = quotation.or_else(|| BRACKETS.iter().find(|(mark, _)| *mark == word))?;
    // A straight mark right after a word is an apostrophe, or stands for inches.
    let follows_word = token > 0
        && document.gap_before(token).is_empty()
        && document.word(token - 1).ends_with(char::is_alphanumeric);
    let is_straight = matches!(word, "\"" | "'");
    (!(is_straight && follows_word)).then_some(Opened { token, closers, is_quotation: quotation.is_some() })
}

fn leads_a_word(document: &Document, token: TokenId) -> bool {
    let next = token + 1;
    !document.gap_before(token).is_empty()
        && next < document.tokens.len()
        && document.gap_before(next).is_empty()
        && document.word(next).starts_with(char::is_alphanumeric)
}
