//! Brown and MASC, as NLTK has them. Their tags are dropped: a teacher labels the prose, which has many genres.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use crate::input::read_text;

/// These are mostly headers, addresses and stage directions.
const NOT_PROSE: [&str; 4] = ["email", "movie-script", "spam", "twitter"];
const OPENERS: [&str; 6] = ["(", "[", "“", "‘", "$", "’"];
const CLOSERS: [&str; 20] = [
    ",", ".", ";", ":", "?", "!", ")", "]", "%", "”", "’", "'", "...", "n't", "'s", "'m", "'d", "'ll", "'re",
    "'ve",
];

pub fn brown(data: &Path) -> Result<Vec<String>> {
    read(&data.join("brown"), "cats.txt", '/')
}

pub fn masc(data: &Path) -> Result<Vec<String>> {
    read(&data.join("masc_tagged"), "categories.txt", '_')
}

/// Each line of the index names a file and its genre.
fn read(folder: &Path, index: &str, before_tag: char) -> Result<Vec<String>> {
    let index = read_text(&folder.join(index))?;
    let files = index.lines().filter_map(|line| line.split_once(' '));
    let prose = files.filter(|(_, genre)| !NOT_PROSE.contains(&genre.trim()));
    prose.map(|(name, _)| Ok(untagged(&read_text(&folder.join(name))?, before_tag))).collect()
}

fn untagged(source: &str, before_tag: char) -> String {
    let lines = source.lines().chunk_by(|line| line.trim().is_empty());
    let paragraphs = lines.into_iter().filter(|(is_blank, _)| !is_blank).map(|(_, lines)| {
        let words = lines.flat_map(str::split_whitespace);
        joined(words.map(|word| word.rsplit_once(before_tag).map_or(word, |(word, _)| word)))
    });
    { paragraphs }.join("\n\n")
}

fn joined<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut is_glued, mut is_quoted) = (String::new(), true, false);
    // Brown writes these marks twice.
    for word in words.dedup_by(|one, next| one == next && [";", "?", "!"].contains(one)) {
        let is_quote = ["``", "''", "\""].contains(&word);
        if is_quote {
            is_quoted = word == "``" || word == "\"" && !is_quoted;
        }
        if !(is_glued || CLOSERS.contains(&word) || is_quote && !is_quoted) {
            text.push(' ');
        }
        text.push_str(if is_quote { "\"" } else { word });
        is_glued = OPENERS.contains(&word) || is_quote && is_quoted;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tagged_words_become_prose_again() {
        let brown =
            "\n\tAda/np asked/vbd ,/, ``/`` 1/2/cd ''/'' ?/. ?/.\nNo/rb ./.\n\n\n\tRain/nn fell/vbd ./.";
        assert_eq!(untagged(brown, '/'), "Ada asked, \"1/2\"? No.\n\nRain fell.");
        let masc = "\"_'' Bo_NNP ’_NN s_VBZ kite_NN is_VBZ n't_RB (_( here_RB )_) ,_, \"_'' I_PRP said_VBD";
        assert_eq!(untagged(masc, '_'), "\"Bo’s kite isn't (here),\" I said");
    }
}
