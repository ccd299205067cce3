//! The lines of a text that did not come as CoNLL-U.

use unicode_normalization::UnicodeNormalization;

use super::spacing::{self, AFTER, BEFORE, INSIDE};
use super::{DEFAULT_FIELDS, Layout, Row, RowKind};
use crate::Document;
use crate::document::spelling::spelling;
use crate::document::{Relation, Tag, TokenId};
use crate::formats::Annotated;

pub(super) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// `prefix` keeps the sentences of two texts of the same name apart.
pub(super) fn layout(Annotated { id, document, has_trees, .. }: &Annotated, prefix: &str) -> Layout {
    let name = Some(one_line(id)).filter(|name| !name.is_empty()).unwrap_or("text".into());
    let mut rows = vec![Row::comment(format!("# newdoc id = {name}"))];
    for (number, utterance) in document.utterances.iter().enumerate() {
        rows.extend(utterance.starts_paragraph.then(|| Row::comment("# newpar".to_owned())));
        rows.push(Row::comment(format!(
            "# sent_id = {prefix}{}-{}",
            name.replace([' ', '/'], "_"),
            number + 1
        )));
        rows.extend(
            utterance.speaker.iter().map(|name| Row::comment(format!("# speaker = {}", one_line(name)))),
        );
        let tokens = utterance.tokens;
        let spaced =
            |token| form(document, token) + if gap_after(document, token).is_empty() { "" } else { " " };
        rows.push(Row::comment(format!(
            "# text = {}",
            tokens.iter().map(spaced).collect::<String>().trim_end()
        )));

        let next = document.utterances.get(number + 1);
        let last_gap = next.map_or("", |next| spacing::between_sentences(next.starts_paragraph));
        for token in tokens {
            let word = document.tokens[token];
            let (head, relation) = match word.parent {
                // UD requires a tree, so without one every word hangs from the first.
                _ if !has_trees && token == tokens.start => ("0".to_owned(), "root"),
                _ if !has_trees => ("1".to_owned(), "dep"),
                Some(parent) => ((parent - tokens.start + 1).to_string(), word.relation.into()),
                None => ("0".to_owned(), Relation::Root.into()),
            };
            let (upos, xpos) = match word.tag {
                Tag::Unknown if word.relation == Relation::Punct => ("PUNCT", "_"),
                Tag::Unknown => ("X", "_"),
                tag => (universal_tag(tag, word.relation), tag.into()),
            };
            let misc = spaces(document, token, if token + 1 == tokens.end { last_gap } else { " " });
            let (id, form) = (token - tokens.start + 1, form(document, token));
            let line = format!("{id}\t{form}\t_\t{upos}\t{xpos}\t_\t{head}\t{relation}\t_\t{misc}");
            rows.push(Row { line, kind: RowKind::Word(token) });
        }
        rows.push(Row { line: String::new(), kind: RowKind::Blank });
    }
    Layout { rows, fields: DEFAULT_FIELDS.to_owned() }
}

/// UD requires composed accents.
fn form(document: &Document, token: TokenId) -> String {
    Some(one_line(&spelling(document.word(token)))).filter(|form| !form.is_empty()).unwrap_or("_".into())
}

fn gap_after(document: &Document, token: TokenId) -> &str {
    let end = document.tokens.get(token + 1).map_or(document.text.len(), |next| next.span.start);
    &document.text[document.tokens[token].span.end..end]
}

/// The MISC cell, which spells out whatever a reader would not assume.
fn spaces(document: &Document, token: TokenId, usual_gap: &str) -> String {
    let before = if token == 0 { &document.text[..document.tokens[TokenId(0)].span.start] } else { "" };
    let (word, after) = (document.word(token), gap_after(document, token));
    let item = |name, text| format!("{name}={}", spacing::escape(text));
    let items = [
        (after != usual_gap)
            .then(|| if after.is_empty() { "SpaceAfter=No".to_owned() } else { item(AFTER, after) }),
        (!before.is_empty()).then(|| item(BEFORE, before)),
        (word != form(document, token)).then(|| item(INSIDE, word)),
    ];
    super::misc_cell(items.into_iter().flatten().collect())
}

/// The UPOS that a Penn tag usually has in the English treebanks.
fn universal_tag(tag: Tag, relation: Relation) -> &'static str {
    use Tag::*;
    let is_auxiliary = matches!(relation, Relation::Aux | Relation::AuxPass | Relation::Cop);
    match tag {
        Md => "AUX",
        Vb | Vbd | Vbg | Vbn | Vbp | Vbz if is_auxiliary => "AUX",
        Vb | Vbd | Vbg | Vbn | Vbp | Vbz => "VERB",
        Nn | Nns => "NOUN",
        Nnp | Nnps => "PROPN",
        Dt | Pdt | Wdt if matches!(relation, Relation::Det | Relation::DetPredet) => "DET",
        Dt | Pdt | Wdt | Prp | PrpPossessive | Wp | WpPossessive | Ex => "PRON",
        Jj | Jjr | Jjs => "ADJ",
        Rb | Rbr | Rbs | Wrb => "ADV",
        In if relation == Relation::Mark => "SCONJ",
        In | Rp => "ADP",
        Cc => "CCONJ",
        Cd => "NUM",
        Pos | To => "PART",
        Uh => "INTJ",
        Sym | Currency => "SYM",
        Stop | Comma | Colon | OpenQuote | CloseQuote | OpenBracket | CloseBracket | Hyphen => "PUNCT",
        Fw | Ls | Unknown => "X",
    }
}
