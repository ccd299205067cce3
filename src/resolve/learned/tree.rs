//! A decision tree over the features of a pair, and its text form.

use std::fmt;

use super::{Feature, Value, Vector};

/// Whether a feature has a value, or for a count, is at most that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub feature: Feature,
    pub value: Value,
}

/// The training pairs that reached a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counts {
    pub coreferent: u32,
    pub all: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DecisionTree {
    Leaf(Counts),
    Branch { test: Test, yes: Box<Self>, no: Box<Self> },
}

impl Test {
    pub fn holds(self, vector: Vector) -> bool {
        match (vector.get(self.feature), self.value) {
            (Value::Count(count), Value::Count(most)) => count <= most,
            (value, wanted) => value == wanted,
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if matches!(self.value, Value::Count(_)) { '≤' } else { '=' };
        write!(out, "{} {sign} {}", self.feature, self.value)
    }
}

impl Counts {
    /// Ng and Cardie's smoothed ratio, so that a small leaf is never certain.
    pub fn percent(self) -> f32 {
        100.0 * (self.coreferent as f32 + 1.0) / (self.all as f32 + 2.0)
    }

    pub fn is_positive(self) -> bool {
        2 * self.coreferent > self.all
    }
}

impl DecisionTree {
    /// Each node that a pair passes, from the root to its leaf.
    pub fn path(&self, vector: Vector) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), move |node| match node {
            Self::Leaf(_) => None,
            Self::Branch { test, yes, no } => Some(if test.holds(vector) { yes } else { no }),
        })
    }

    /// The tests on a pair's path.
    pub fn tests(&self, vector: Vector) -> impl Iterator<Item = Test> {
        self.path(vector).filter_map(|node| match node {
            Self::Branch { test, .. } => Some(*test),
            Self::Leaf(_) => None,
        })
    }

    pub fn classify(&self, vector: Vector) -> Counts {
        self.path(vector).last().unwrap_or(self).counts()
    }

    pub fn counts(&self) -> Counts {
        match self {
            Self::Leaf(counts) => *counts,
            Self::Branch { yes, no, .. } => {
                let (yes, no) = (yes.counts(), no.counts());
                Counts { coreferent: yes.coreferent + no.coreferent, all: yes.all + no.all }
            }
        }
    }

    /// Reads what `Display` writes. Lines that start with `#` are comments.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        Self::read_node(&mut lines).filter(|_| lines.next().is_none())
    }

    fn read_node<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut words = lines.next()?.trim_end_matches('?').rsplit(' ');
        let (last, middle, first) = (words.next()?, words.next()?, words.next()?);
        let value = match (middle, last) {
            ("of", _) => {
                return Some(Self::Leaf(Counts { coreferent: first.parse().ok()?, all: last.parse().ok()? }));
            }
            ("=", "T") => Value::True,
            ("=", "F") => Value::False,
            ("=", "UNK") => Value::Unknown,
            _ => Value::Count(last.parse().ok()?),
        };
        let test = Test { feature: first.parse().ok()?, value };
        Some(Self::Branch { test, yes: Self::read_node(lines)?.into(), no: Self::read_node(lines)?.into() })
    }

    fn write(&self, out: &mut fmt::Formatter, depth: usize, answer: &str) -> fmt::Result {
        write!(out, "{}{answer}", "  ".repeat(depth))?;
        match self {
            Self::Leaf(counts) => {
                let label = if counts.is_positive() { '+' } else { '-' };
                writeln!(out, "{label} {} of {}", counts.coreferent, counts.all)
            }
            Self::Branch { test, yes, no } => {
                writeln!(out, "{test}?")?;
                yes.write(out, depth + 1, "yes: ")?;
                no.write(out, depth + 1, "no: ")
            }
        }
    }
}

impl fmt::Display for DecisionTree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out, 0, "")
    }
}
