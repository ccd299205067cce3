//! The formats by name, and how to tell them from a file's content.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Annotated, FormatError, Key, brackets, conll2012, conllu, json, numbered_lines, without_bom};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    /// JSON too.
    #[strum(to_string = "jsonl", serialize = "json")]
    Jsonl,
    Conllu,
    #[strum(to_string = "conll2012", serialize = "conll")]
    Conll2012,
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

        if json.is_some_and(|members| members.trim_start().starts_with('"')) {
            Self::Jsonl
        } else if comments().any(|line| conll2012::begin_of(line).is_some()) {
            Self::Conll2012
        } else if comments().any(conllu::is_own_comment) || most_rows(conllu::is_row) {
            Self::Conllu
        } else if most_rows(conll2012::is_row) {
            Self::Conll2012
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
            Self::Brackets => vec![brackets::read(source)],
        }
    }
}
