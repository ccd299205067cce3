//! Word lists: pronouns, names, gendered nouns, noun sorts and what verbs select.
//!
//! Every look-up ignores case. The data is in `model/lexicon`. Names and nouns are large, so only
//! [`crate::mention::describe`] reads them, and a build that only resolves leaves them out.

mod gender;
mod names;
mod nouns;
mod pronouns;
mod sorts;
mod verbs;

pub use gender::{Gendered, gendered_noun, title, title_counterpart};
pub use names::{first_name_gender, first_names, is_mostly_surname};
pub use nouns::noun_sort;
pub use pronouns::{Pronoun, pronoun};
pub use sorts::Sorts;
pub use verbs::{Slot, governs, selects};

/// The lines of a data file, cut at their last tab.
fn rows(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.rsplit_once('\t'))
}

/// Each word of a file whose lines hold a label and then the words that bear it.
fn labelled_words<T: Copy>(
    file: &'static str,
    read_label: impl Fn(&'static str) -> T,
) -> impl Iterator<Item = (&'static str, T)> {
    rows(file).flat_map(move |(label, words)| {
        let label = read_label(label);
        words.split(' ').map(move |word| (word, label))
    })
}
