//! The formats by name, and how to tell them from a file's content.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    Annotated, FormatError, Key, brackets, conll2012, conllu, edges, json, muc, numbered_lines, without_bom,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    /// JSON too.
    Jsonl,
    Conllu,
    Conll2012,
    Muc,
    Brackets,
}

/// The formats that any annotated text can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Writable {
    Conllu,
    Conll2012,
    Muc,
    Brackets,
}

impl Format {
    /// Looks for each format's marks and does not parse, so that a broken file gets that format's error.
    pub fn detect(source: &str) -> Self {
        let source = without_bom(source).trim_start();
        let lines = || numbered_lines(source).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
        let comments = || lines().take_while(|line| line.starts_with('#'));
        let rows: Vec<&str> = lines().filter(|line| !line.starts_with('#')).take(20).collect();
        let most_rows = |fits: fn(&str) -> bool| 2 * rows.iter().filter(|row| fits(row)).count() > rows.len();
        let json = source.strip_prefix('[').unwrap_or(source).trim_start().strip_prefix('{');
        let is_record = |row: &&str| row.starts_with("{\"") && row.contains("\"text\"");

        if json.is_some_and(|members| members.trim_start().starts_with('"'))
            || rows.iter().take(2).any(is_record)
        {
            Self::Jsonl
        } else if comments().any(|line| conll2012::begin_of(line).is_some()) {
            Self::Conll2012
        } else if comments().any(conllu::is_own_comment) || most_rows(conllu::is_row) {
            Self::Conllu
        } else if most_rows(conll2012::is_row) {
            Self::Conll2012
        } else if muc::is_marked(source) {
            Self::Muc
        } else if brackets::is_marked(source) {
            Self::Brackets
        } else {
            Self::Text
        }
    }

    /// One result for each text in the file.
    pub fn read(self, source: &str) -> Vec<Result<Annotated, FormatError>> {
        match self {
            Self::Text => vec![Ok(Annotated::new(source.to_owned(), Key::default()))],
            Self::Jsonl => json::read(source),
            Self::Conllu => conllu::read(source),
            Self::Conll2012 => conll2012::read(source),
            Self::Muc => muc::read(source),
            Self::Brackets => vec![brackets::read(source)],
        }
    }
}

impl Writable {
    pub fn title(self) -> &'static str {
        match self {
            Self::Conllu => "CoNLL-U",
            Self::Conll2012 => "CoNLL-2012",
            Self::Muc => "MUC SGML",
            Self::Brackets => "Bracket notation",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Conllu => "conllu",
            Self::Conll2012 => "conll",
            Self::Muc => "sgml",
            Self::Brackets => "txt",
        }
    }

    /// Whether a text must have tokens first; see [`Annotated::with_tokens`].
    pub fn needs_tokens(self) -> bool {
        matches!(self, Self::Conllu | Self::Conll2012)
    }

    /// Writes a text that has so many before it in the same file.
    pub fn write(self, annotated: &Annotated, before: usize) -> String {
        match self {
            Self::Conllu => conllu::write(annotated, before),
            Self::Conll2012 => conll2012::write(annotated),
            Self::Muc => muc::write(annotated),
            Self::Brackets => brackets::write(annotated),
        }
    }

    /// A warning, if the format cannot hold some mentions: those without words, and in running text those
    /// that cross.
    pub fn loss(self, key: &Key) -> Option<String> {
        let lost = match self {
            Self::Conllu => 0,
            Self::Conll2012 => key.mentions.iter().filter(|mention| mention.span.range().is_empty()).count(),
            Self::Muc | Self::Brackets => key.mentions.len() - edges::in_text(key).len() / 2,
        };
        (lost > 0).then(|| {
            format!("{} cannot hold crossing or empty mentions, and leaves out {lost}", self.title())
        })
    }
}
