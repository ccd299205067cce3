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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Reads what `Display` writes.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (feature, value) = text.split_once(" = ").or_else(|| text.split_once(" ≤ "))?;
        Some(Self { feature: feature.parse().ok()?, value: Value::read(value)? })
    }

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

impl std::ops::Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            coreferent: self.coreferent.saturating_add(other.coreferent),
            all: self.all.saturating_add(other.all),
        }
    }
}

impl Counts {
    /// Of one pair.
    pub fn one(corefers: bool) -> Self {
        Self { coreferent: corefers.into(), all: 1 }
    }

    /// Ng and Cardie's smoothed ratio, so that a small leaf is never certain.
    pub fn percent(self) -> f32 {
        100.0 * (self.coreferent as f32 + 1.0) / (self.all as f32 + 2.0)
    }

    pub fn is_positive(self) -> bool {
        self.coreferent > self.all - self.coreferent
    }
}

impl DecisionTree {
    /// No tree is grown or read beyond this depth.
    pub const DEEPEST: usize = 30;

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
            Self::Branch { yes, no, .. } => yes.counts() + no.counts(),
        }
    }

    /// Reads a node and all below it, as `Display` writes them.
    pub(super) fn read(lines: &mut dyn Iterator<Item = &str>, depth: usize) -> Option<Self> {
        let line = lines.next().filter(|_| depth <= Self::DEEPEST)?;
        let node = line.rsplit(": ").next()?;
        if let Some(test) = node.strip_suffix('?') {
            let test = Test::read(test)?;
            let (yes, no) = (Self::read(lines, depth + 1)?.into(), Self::read(lines, depth + 1)?.into());
            return Some(Self::Branch { test, yes, no });
        }
        let (coreferent, all) = node.get(2..)?.split_once(" of ")?;
        let counts = Counts { coreferent: coreferent.parse().ok()?, all: all.parse().ok()? };
        (counts.coreferent <= counts.all).then_some(Self::Leaf(counts))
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
