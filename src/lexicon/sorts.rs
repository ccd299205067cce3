//! Sets of sorts, as verbs select them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use itertools::Itertools;
use serde::{Serialize, Serializer};
use strum::VariantArray;

use crate::document::Sort;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sorts(u32);

impl Sorts {
    pub const ANY: Self = Self::of(Sort::VARIANTS);

    pub const fn of(mut sorts: &[Sort]) -> Self {
        let mut bits = 0;
        while let [sort, rest @ ..] = sorts {
            bits |= 1 << *sort as u32;
            sorts = rest;
        }
        Self(bits & !(1 << Sort::Unknown as u32))
    }

    /// Reads what `Display` writes.
    pub(super) fn read(names: &str) -> Self {
        let sorts: Vec<Sort> = names.split(',').filter_map(|name| name.parse().ok()).collect();
        if sorts.is_empty() { Self::ANY } else { Self::of(&sorts) }
    }

    /// An unknown sort is always admitted.
    pub fn admits(self, sort: Sort) -> bool {
        self | Self::of(&[sort]) == self
    }

    pub fn iter(self) -> impl Iterator<Item = Sort> {
        Sort::VARIANTS.iter().copied().filter(move |&sort| sort != Sort::Unknown && self.admits(sort))
    }

    /// For a sentence: "something concrete", "a person or an animal".
    pub fn in_words(self) -> String {
        const LONGEST_LIST: usize = 6;
        if self.iter().count() <= LONGEST_LIST {
            self.listed()
        } else if (!self).iter().count() <= LONGEST_LIST && self.admits(Sort::Abstract) {
            format!("anything but {}", (!self).listed())
        } else if self.admits(Sort::Person) && self.admits(Sort::Artifact) && !self.admits(Sort::Abstract) {
            "something concrete".to_owned()
        } else {
            self.listed()
        }
    }

    fn listed(self) -> String {
        match self.iter().map(Self::phrase).collect_vec().as_slice() {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            one => one.concat(),
        }
    }

    fn phrase(sort: Sort) -> &'static str {
        match sort {
            Sort::Unknown => "anything",
            Sort::Person => "a person",
            Sort::Organization => "an organization",
            Sort::Location => "a place",
            Sort::Time => "a time",
            Sort::Money => "money",
            Sort::Percent => "a percentage",
            Sort::Animal => "an animal",
            Sort::Plant => "a plant",
            Sort::Food => "food",
            Sort::Drink => "a drink",
            Sort::Vehicle => "a vehicle",
            Sort::Garment => "a garment",
            Sort::Artifact => "an artifact",
            Sort::BodyPart => "a body part",
            Sort::Substance => "a substance",
            Sort::Communication => "a message",
            Sort::Event => "an event",
            Sort::Abstract => "something abstract",
        }
    }
}

impl fmt::Display for Sorts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::ANY { out.write_str("any") } else { write!(out, "{}", self.iter().format(",")) }
    }
}

impl Serialize for Sorts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect_vec().serialize(serializer)
    }
}

impl BitOr for Sorts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Sorts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Sorts {
    type Output = Self;

    fn not(self) -> Self {
        Self(Self::ANY.0 & !self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_written_read_and_put_in_words() {
        let animate = Sorts::of(&[Sort::Person, Sort::Animal]);
        for sorts in [animate, !animate, Sorts::ANY] {
            assert_eq!(Sorts::read(&sorts.to_string()), sorts);
        }
        assert!(animate.admits(Sort::Unknown) && !animate.admits(Sort::Food));
        assert_eq!(animate.in_words(), "a person or an animal");
        assert_eq!((!animate).in_words(), "anything but a person or an animal");
    }
}
