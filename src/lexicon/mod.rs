//! The small word lists: pronouns, titles, gendered nouns and what verbs select.
//!
//! Every look-up ignores case. The data is in `model/lexicon`. The large lists of names and nouns are in the
//! `annotate` crate, which the page does not download.

mod gender;
mod pronouns;
mod sorts;
mod verbs;

pub use gender::{Gendered, gendered_noun, title, title_counterpart};
pub use pronouns::{Pronoun, pronoun};
pub use sorts::Sorts;
pub use verbs::{Slot, governs, lemma as verb_lemma, selects};

/// The lines of a data file, cut at their last tab.
fn rows(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.rsplit_once('\t'))
}

/// Each word of a file whose lines hold a label and then the words that bear it.
pub fn labelled_words<T: Copy>(
    file: &'static str,
    read_label: impl Fn(&'static str) -> T,
) -> impl Iterator<Item = (&'static str, T)> {
    rows(file).flat_map(move |(label, words)| {
        let label = read_label(label);
        words.split(' ').map(move |word| (word, label))
    })
}
