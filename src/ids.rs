//! Ids of tokens, mentions and chains, each a type of its own so that the compiler catches a mix-up.
//!
//! `index_vec` does not fit: it lets a bare number index too, and its slices count from 0 again.

use std::cmp::Ordering;
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{
    Add, AddAssign, Deref, DerefMut, Index, IndexMut, Range, RangeFrom, RangeInclusive, RangeTo, Sub,
    SubAssign,
};

use serde::{Deserialize, Serialize};

/// What [`Ids`] and [`IdVec`] need of an id.
pub trait Id: Copy + Ord + Hash + From<usize> + Into<usize> {}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub usize);

        impl $name {
            pub const fn index(self) -> usize {
                self.0
            }

            pub fn checked_sub(self, count: usize) -> Option<Self> {
                self.0.checked_sub(count).map(Self)
            }

            pub fn saturating_sub(self, count: usize) -> Self {
                Self(self.0.saturating_sub(count))
            }

            pub fn saturating_add(self, count: usize) -> Self {
                Self(self.0.saturating_add(count))
            }

            pub fn abs_diff(self, other: Self) -> usize {
                self.0.abs_diff(other.0)
            }
        }

        impl Id for $name {}

        impl From<usize> for $name {
            fn from(index: usize) -> Self {
                Self(index)
            }
        }

        impl From<$name> for usize {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl Add<usize> for $name {
            type Output = Self;
            fn add(self, count: usize) -> Self {
                Self(self.0 + count)
            }
        }

        impl Sub<usize> for $name {
            type Output = Self;
            fn sub(self, count: usize) -> Self {
                Self(self.0 - count)
            }
        }

        /// How far apart two ids are.
        impl Sub for $name {
            type Output = usize;
            fn sub(self, earlier: Self) -> usize {
                self.0 - earlier.0
            }
        }

        impl AddAssign<usize> for $name {
            fn add_assign(&mut self, count: usize) {
                self.0 += count;
            }
        }

        impl SubAssign<usize> for $name {
            fn sub_assign(&mut self, count: usize) {
                self.0 -= count;
            }
        }

        impl PartialEq<usize> for $name {
            fn eq(&self, count: &usize) -> bool {
                self.0 == *count
            }
        }

        impl PartialOrd<usize> for $name {
            fn partial_cmp(&self, count: &usize) -> Option<Ordering> {
                self.0.partial_cmp(count)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(&self.0, formatter)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    };
}

id! {
    /// A place in [`Document::tokens`](crate::Document::tokens).
    TokenId
}
id! {
    /// A place in [`Document::mentions`](crate::Document::mentions).
    MentionId
}
id! {
    /// Chains are numbered from 0 in order of first mention.
    ChainId
}

/// A range of ids, end exclusive. Unlike `Range<TokenId>`, it can be copied and looped over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ids<I> {
    pub start: I,
    pub end: I,
}

pub type IdIter<I> = std::iter::Map<Range<usize>, fn(usize) -> I>;

impl<I: Id> Ids<I> {
    pub fn new(start: I, end: I) -> Self {
        Self { start, end }
    }

    pub fn single(id: I) -> Self {
        Self::new(id, I::from(id.into() + 1))
    }

    /// Every id below this one.
    pub fn before(end: I) -> Self {
        Self::new(I::from(0), end)
    }

    pub fn from_indices(indices: Range<usize>) -> Self {
        Self::new(indices.start.into(), indices.end.into())
    }

    pub fn indices(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }

    pub fn iter(self) -> IdIter<I> {
        self.indices().map(I::from)
    }

    pub fn len(self) -> usize {
        self.indices().len()
    }

    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    /// The shortest range that holds both.
    pub fn cover(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    pub fn contains(self, id: I) -> bool {
        self.start <= id && id < self.end
    }
}

impl<I: Id> IntoIterator for Ids<I> {
    type Item = I;
    type IntoIter = IdIter<I>;
    fn into_iter(self) -> IdIter<I> {
        self.iter()
    }
}

/// A vector that only ids of one type index. All other methods of `Vec` work as usual.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct IdVec<I, T> {
    items: Vec<T>,
    #[serde(skip)]
    id: PhantomData<I>,
}

impl<I: Id, T> IdVec<I, T> {
    pub const fn new() -> Self {
        Self { items: Vec::new(), id: PhantomData }
    }

    pub fn filled(item: T, count: usize) -> Self
    where
        T: Clone,
    {
        vec![item; count].into()
    }

    pub fn ids(&self) -> Ids<I> {
        Ids::from_indices(0..self.len())
    }

    /// One past the last id: the id that the next item will get.
    pub fn end(&self) -> I {
        self.len().into()
    }

    pub fn enumerated(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator + Clone {
        self.ids().iter().zip(&self.items)
    }

    pub fn enumerated_mut(&mut self) -> impl DoubleEndedIterator<Item = (I, &mut T)> {
        self.ids().iter().zip(&mut self.items)
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.items.get(id.into())
    }

    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.items.get_mut(id.into())
    }

    pub fn position(&self, test: impl FnMut(&T) -> bool) -> Option<I> {
        self.items.iter().position(test).map(I::from)
    }

    pub fn partition_point(&self, is_before: impl FnMut(&T) -> bool) -> I {
        self.items.partition_point(is_before).into()
    }

    pub fn into_vec(self) -> Vec<T> {
        self.items
    }
}

impl<I: Id, T> Default for IdVec<I, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<I, T: fmt::Debug> fmt::Debug for IdVec<I, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.items.fmt(formatter)
    }
}

impl<I, T> From<Vec<T>> for IdVec<I, T> {
    fn from(items: Vec<T>) -> Self {
        Self { items, id: PhantomData }
    }
}

impl<I, T> FromIterator<T> for IdVec<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<I, T> Extend<T> for IdVec<I, T> {
    fn extend<Items: IntoIterator<Item = T>>(&mut self, items: Items) {
        self.items.extend(items);
    }
}

impl<I, T> IntoIterator for IdVec<I, T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter()
    }
}

impl<'a, I, T> IntoIterator for &'a IdVec<I, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl<'a, I, T> IntoIterator for &'a mut IdVec<I, T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.items.iter_mut()
    }
}

impl<I, T> Deref for IdVec<I, T> {
    type Target = Vec<T>;
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<I, T> DerefMut for IdVec<I, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}

impl<I, T: PartialEq<U>, U, const N: usize> PartialEq<[U; N]> for IdVec<I, T> {
    fn eq(&self, other: &[U; N]) -> bool {
        self.items == *other
    }
}

macro_rules! index_by {
    ($key:ty => $output:ty, |$name:ident| $plain:expr) => {
        impl<I: Id, T> Index<$key> for IdVec<I, T> {
            type Output = $output;
            fn index(&self, $name: $key) -> &$output {
                &self.items[$plain]
            }
        }

        impl<I: Id, T> IndexMut<$key> for IdVec<I, T> {
            fn index_mut(&mut self, $name: $key) -> &mut $output {
                &mut self.items[$plain]
            }
        }
    };
}

index_by!(I => T, |id| id.into());
index_by!(Ids<I> => [T], |ids| ids.indices());
index_by!(Range<I> => [T], |ids| ids.start.into()..ids.end.into());
index_by!(RangeFrom<I> => [T], |ids| ids.start.into()..);
index_by!(RangeTo<I> => [T], |ids| ..ids.end.into());
index_by!(RangeInclusive<I> => [T], |ids| (*ids.start()).into()..=(*ids.end()).into());

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_saved_as_plain_numbers() {
        let value =
            (TokenId(3), Ids::new(TokenId(1), TokenId(4)), IdVec::<MentionId, _>::from(vec![ChainId(7)]));
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(json, r#"[3,{"start":1,"end":4},[7]]"#);
        assert_eq!(value, serde_json::from_str(&json).unwrap());
    }
}
