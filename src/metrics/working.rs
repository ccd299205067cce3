//! Formulas with the numbers filled in.

use std::fmt;

use itertools::Itertools;

use super::{Ratio, Score};

/// One summand, kept as the numbers that it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Count(u64),
    /// The links that hold so many mentions together.
    LessOne(u64),
    /// B³: each of the shared mentions scores `shared / size`.
    Square {
        shared: u64,
        size: u64,
    },
    /// CEAF-e: the Dice coefficient of two chains.
    Dice {
        shared: u64,
        key: u64,
        response: u64,
    },
    /// LEA: a chain's size times the share of its links that the other side has.
    Weighted {
        size: u64,
        found: u64,
        links: u64,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formula {
    pub numerator: Vec<Term>,
    pub denominator: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// Which links it counts, for BLANC, which has two workings.
    pub part: Option<&'static str>,
    pub recall: Formula,
    pub precision: Formula,
}

impl Term {
    pub fn value(self) -> f64 {
        let (above, below) = match self {
            Self::Count(count) => (count, 1),
            Self::LessOne(count) => (count.saturating_sub(1), 1),
            Self::Square { shared, size } => (shared * shared, size),
            Self::Dice { shared, key, response } => (2 * shared, key + response),
            Self::Weighted { size, found, links } => (size * found, links),
        };
        above as f64 / below as f64
    }
}

impl fmt::Display for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => write!(formatter, "{count}"),
            Self::LessOne(count) => write!(formatter, "({count}−1)"),
            Self::Square { shared, size } => write!(formatter, "{shared}²/{size}"),
            Self::Dice { shared, key, response } => write!(formatter, "2·{shared}/({key}+{response})"),
            Self::Weighted { size, found, links } => write!(formatter, "{size}·{found}/{links}"),
        }
    }
}

impl Formula {
    /// More terms than this are cut short where a formula is written out.
    const MOST_TERMS: usize = 26;

    pub fn ratio(&self) -> Ratio {
        let sum = |terms: &[Term]| terms.iter().fold(0.0, |sum, term| sum + term.value());
        Ratio { numerator: sum(&self.numerator), denominator: sum(&self.denominator) }
    }

    /// The numerator and the denominator as sums.
    pub fn written(&self) -> [String; 2] {
        [&self.numerator, &self.denominator].map(|terms| {
            let shown = terms.iter().take(Self::MOST_TERMS).join(" + ");
            match terms.len().saturating_sub(Self::MOST_TERMS) {
                0 if terms.is_empty() => "0".to_owned(),
                0 => shown,
                rest => format!("{shown} + … ({rest} more)"),
            }
        })
    }

    /// Whether the sums say any more than their totals.
    pub fn has_sums(&self) -> bool {
        [&self.numerator, &self.denominator].iter().any(|terms| !matches!(terms[..], [] | [Term::Count(_)]))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.has_sums() {
            let [above, below] = self.written();
            write!(formatter, "[{above}] / [{below}] = ")?;
        }
        write!(formatter, "{}", self.ratio())
    }
}

impl Working {
    pub fn score(&self) -> Score {
        Score { recall: self.recall.ratio(), precision: self.precision.ratio() }
    }
}
