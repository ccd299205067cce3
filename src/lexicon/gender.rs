//! Nouns and titles that state a gender.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::rows;
use crate::document::Gender;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gendered {
    pub gender: Gender,
    /// The same word for the other gender, in lower case and in the same number.
    pub counterpart: Option<&'static str>,
}

type Table = FxHashMap<&'static str, Gendered>;

static NOUNS: LazyLock<Table> = LazyLock::new(|| read(include_str!("../../model/lexicon/gendered.tsv")));
static TITLES: LazyLock<Table> = LazyLock::new(|| read(include_str!("../../model/lexicon/titles.tsv")));

fn read(file: &'static str) -> Table {
    let bare = |word: &'static str| word.trim_matches(['(', ')']);
    let mut table = Table::default();
    for (masculine, feminine) in rows(file) {
        for (gender, words, others) in
            [(Gender::Masculine, masculine, feminine), (Gender::Feminine, feminine, masculine)]
        {
            let mut others = others.split(' ').filter(|&other| other != "-").map(bare);
            for word in words.split(' ').filter(|&word| word != "-") {
                let gender = if word.starts_with('(') { Gender::Unknown } else { gender };
                table.entry(bare(word)).or_insert(Gendered { gender, counterpart: others.next() });
            }
        }
    }
    table
}

fn find(table: &Table, word: &str) -> Option<Gendered> {
    table.get(word.trim_end_matches('.').to_lowercase().replace('’', "'").as_str()).copied()
}

/// A noun that states a gender, singular or plural: "aunt", "kings".
pub fn gendered_noun(word: &str) -> Option<Gendered> {
    find(&NOUNS, word).filter(|noun| noun.gender != Gender::Unknown)
}

/// The gender that a title states, which is `Unknown` for "Dr." or "Professor". `None` for other words.
pub fn title(word: &str) -> Option<Gender> {
    find(&TITLES, word).map(|title| title.gender)
}

/// A title in lower case, written out: "captain" for "capt".
pub fn full_title(word: &str) -> &str {
    match word {
        "capt" => "captain",
        "col" => "colonel",
        "dr" => "doctor",
        "gen" => "general",
        "gov" => "governor",
        "lt" => "lieutenant",
        "prof" => "professor",
        "rep" => "representative",
        "rev" => "reverend",
        "sen" => "senator",
        "sgt" => "sergeant",
        "st" => "saint",
        _ => word,
    }
}

/// The same title for the other gender, in lower case and without a full stop.
pub fn title_counterpart(word: &str) -> Option<&'static str> {
    find(&TITLES, word)?.counterpart
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counterparts_keep_their_number() {
        let wives = Gendered { gender: Gender::Feminine, counterpart: Some("husbands") };
        assert_eq!(gendered_noun("Wives"), Some(wives));
        assert_eq!(gendered_noun("actress").and_then(|noun| noun.counterpart), Some("actor"));
        assert_eq!(title_counterpart("Mrs."), Some("mr"));
    }

    #[test]
    fn occupations_and_ranks_state_no_gender() {
        for word in ["actor", "landlord", "nurse", "engineer", "-"] {
            assert_eq!(gendered_noun(word), None, "{word}");
        }
        assert_eq!(title("DR."), Some(Gender::Unknown));
        assert_eq!(title("Sir"), Some(Gender::Masculine));
        assert_eq!(title("table"), None);
    }
}
