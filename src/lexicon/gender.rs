//! Words that state a gender, and first names that suggest one.

use crate::document::Gender;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gendered {
    pub gender: Gender,
    /// The same word for the other gender, in lower case and in the same number.
    pub counterpart: Option<&'static str>,
}

/// A noun or title that states a gender, singular or plural: "aunt", "kings", "Mrs.".
pub fn gendered_noun(_word: &str) -> Option<Gendered> {
    None
}

/// The gender that a title states, which is `Unknown` for "Dr" or "Professor". `None` for other words.
pub fn title(_word: &str) -> Option<Gender> {
    None
}

/// `Unknown` unless the name is clearly gendered.
pub fn first_name_gender(_name: &str) -> Gender {
    Gender::Unknown
}

/// In lower case, commonest first. `Unknown` gives the names that both genders bear.
pub fn first_names(_gender: Gender) -> Vec<&'static str> {
    Vec::new()
}
