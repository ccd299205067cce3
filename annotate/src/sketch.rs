//! Parsed documents from a compact notation, so that a test can give the parse.
//!
//! ```
//! let document = antecedent_annotate::sketch::sketch(
//!     "[nsubj Nora] saw/VBD [obj a red/JJ kite] [obl at the fair] .
//!      [nsubj She] said/VBD [ccomp that/IN [nsubj [nmod:poss her] aunt] would/MD buy/VB [obj it]] .",
//! );
//! assert_eq!(document.text, "Nora saw a red kite at the fair. She said that her aunt would buy it.");
//! ```
//!
//! A line is an utterance. `[relation …]` is a phrase that depends on the head of the phrase around it. The
//! head is the word marked `*`, or else the last verb, noun or pronoun outside any inner brackets (the first
//! word of a name). The other words depend on it by the usual relation for their tag. A word with no `/TAG` is
//! a pronoun, a common function word, a name if it has a capital, or else a singular noun.

use antecedent::Document;
use antecedent::document::{
    ByteSpan, EntityClass, IdVec, Ids, MentionId, Relation, Tag, Token, TokenId, Utterance,
};
use antecedent::lexicon::pronoun;

use crate::mention::{describe, find_mentions};

#[derive(Default)]
struct Phrase {
    relation: Relation,
    words: Vec<TokenId>,
    marked: Option<TokenId>,
    dependents: Vec<TokenId>,
}

/// The document with its mentions found and described. A name is a person, unless it ends in `@class`.
///
/// # Panics
/// On faulty notation.
pub fn sketch(notation: &str) -> Document {
    let mut document = Document::default();
    let mut classes = IdVec::new();
    for line in notation.lines().filter(|line| !line.trim().is_empty()) {
        let start = document.tokens.end();
        let mut open = vec![Phrase { relation: Relation::Root, ..Phrase::default() }];
        for piece in line.replace(']', " ] ").split_whitespace() {
            if let Some(label) = piece.strip_prefix('[') {
                open.push(Phrase { relation: label.parse().expect("a UD relation"), ..Phrase::default() });
            } else if piece == "]" {
                let head = attach(&mut document, &open.pop().expect("an open phrase"));
                open.last_mut().expect("balanced brackets").dependents.push(head);
            } else {
                let (piece, class) = piece.split_once('@').unwrap_or((piece, ""));
                classes.push(class.parse::<EntityClass>().ok());
                push_word(&mut document, open.last_mut().expect("balanced brackets"), piece);
            }
        }
        assert_eq!(open.len(), 1, "unbalanced brackets in {line}");
        attach(&mut document, &open[0]);
        let tokens = Ids::new(start, document.tokens.end());
        document.utterances.push(Utterance { tokens, starts_paragraph: start == 0, speaker: None });
    }
    find_mentions(&mut document);
    for mention in &mut document.mentions {
        let usual =
            if document.tokens[mention.head].tag.is_name() { EntityClass::Person } else { mention.class };
        mention.class = classes[mention.head].unwrap_or(usual);
    }
    describe(&mut document);
    document
}

/// The mention with exactly this text. `"it#2"` is the second such mention.
///
/// # Panics
/// If there is none.
pub fn mention(document: &Document, text: &str) -> MentionId {
    document.find_mention(text).unwrap_or_else(|| panic!("no mention {text:?} in {:?}", document.text))
}

fn push_word(document: &mut Document, phrase: &mut Phrase, piece: &str) {
    let token = document.tokens.end();
    if piece.starts_with('*') {
        phrase.marked = Some(token);
    }
    let piece = piece.trim_start_matches('*');
    let (word, tag) = match piece.split_once('/') {
        Some((word, tag)) => (word, tag.parse().expect("a Penn tag")),
        None => (piece, usual_tag(piece, phrase.relation)),
    };
    if token > 0 && !matches!(tag, Tag::Stop | Tag::Comma | Tag::Pos) && word != "n't" {
        document.text.push(' ');
    }
    let start = document.text.len();
    document.text.push_str(word);
    document.tokens.push(Token {
        span: ByteSpan { start, end: document.text.len() },
        tag,
        ..Token::default()
    });
    phrase.words.push(token);
}

fn usual_tag(word: &str, relation: Relation) -> Tag {
    match word.to_lowercase().as_str() {
        "." | "?" | "!" => Tag::Stop,
        "," => Tag::Comma,
        "'s" => Tag::Pos,
        "a" | "an" | "the" | "no" | "every" | "this" | "that" | "these" | "those" | "some" => Tag::Dt,
        "and" | "or" | "but" => Tag::Cc,
        "not" | "n't" | "never" => Tag::Rb,
        "about" | "after" | "at" | "because" | "before" | "by" | "for" | "from" | "if" | "in" | "inside"
        | "near" | "of" | "on" | "to" | "when" | "while" | "with" => Tag::In,
        "there" => Tag::Ex,
        "who" => Tag::Wp,
        "which" => Tag::Wdt,
        "is" | "has" => Tag::Vbz,
        "was" | "were" | "did" | "had" => Tag::Vbd,
        word if pronoun(word).is_some() && relation == Relation::NmodPoss => Tag::PrpPossessive,
        word if pronoun(word).is_some() => Tag::Prp,
        _ if word.starts_with(char::is_uppercase) => Tag::Nnp,
        _ => Tag::Nn,
    }
}

/// Hangs a phrase's words and inner phrases on its head, and gives the head.
fn attach(document: &mut Document, phrase: &Phrase) -> TokenId {
    let tag = |token: TokenId| document.tokens[token].tag;
    let words = || phrase.words.iter().copied();
    let last = words().rfind(|&word| tag(word).is_verb() || tag(word).is_noun() || tag(word).is_pronoun());
    let last = last.or(words().next_back()).expect("a word in each phrase");
    let name = words().find(|&word| tag(word).is_name() && tag(last).is_name());
    let head = phrase.marked.or(name).unwrap_or(last);
    let is_clause = words().any(|word| tag(word).is_verb());
    let is_verb = tag(head).is_verb();
    for word in words().filter(|&word| word != head) {
        let token = &mut document.tokens[word];
        token.parent = Some(head);
        token.relation = match token.tag {
            Tag::Dt => Relation::Det,
            Tag::In | Tag::To if is_verb || is_clause && phrase.dependents.iter().any(|&it| it > word) => {
                Relation::Mark
            }
            Tag::In | Tag::To | Tag::Pos => Relation::Case,
            Tag::Cc => Relation::Cc,
            Tag::Jj => Relation::Amod,
            Tag::Cd => Relation::Nummod,
            Tag::Rb | Tag::Wrb => Relation::Advmod,
            Tag::Rp => Relation::CompoundPrt,
            Tag::Ex => Relation::Expl,
            Tag::Nnp if word > head => Relation::Flat,
            tag if tag.is_noun() => Relation::Compound,
            tag if tag.is_verb() && (is_verb || tag == Tag::Md) => Relation::Aux,
            tag if tag.is_verb() => Relation::Cop,
            _ => Relation::Punct,
        };
    }
    for &dependent in &phrase.dependents {
        document.tokens[dependent].parent = Some(head);
    }
    document.tokens[head].relation = phrase.relation;
    head
}
