//! The metrics that compare two partitions, as the reference scorer computes them.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::assignment::best_pairs;
use super::partitions::Overlap;
use super::{Formula, Partitions, Side, Term, Working};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Metric {
    #[default]
    Muc,
    Bcub,
    Ceafm,
    Ceafe,
    Blanc,
    Lea,
}

impl Metric {
    /// The CoNLL score is the mean F1 of these.
    pub const CONLL: [Self; 3] = [Self::Muc, Self::Bcub, Self::Ceafe];

    pub fn title(self) -> &'static str {
        match self {
            Self::Muc => "MUC",
            Self::Bcub => "B³",
            Self::Ceafm => "CEAF-m",
            Self::Ceafe => "CEAF-e",
            Self::Blanc => "BLANC",
            Self::Lea => "LEA",
        }
    }

    pub fn idea(self) -> &'static str {
        match self {
            Self::Muc => {
                "Counts links. A chain of n mentions needs n − 1, and n mentions that both sides put together give n − 1."
            }
            Self::Bcub => {
                "Counts mentions. Each scores the share of its chain that the other side keeps with it."
            }
            Self::Ceafm => {
                "Pairs key and response chains one to one, as well as can be, and counts the mentions that the pairs share."
            }
            Self::Ceafe => {
                "Pairs key and response chains one to one, as well as can be. Each pair scores its likeness, so small chains count as much as big ones."
            }
            Self::Blanc => {
                "Counts pairs of mentions, those in one chain and those in two, and takes the mean of both scores."
            }
            Self::Lea => {
                "Weighs each chain by its size, and scores the share of its pairs that the other side has. A singleton has one link, to itself."
            }
        }
    }

    /// The numerator and denominator of recall or precision in symbols, for key chains k and response chains r.
    pub fn symbols(self, side: Side) -> [String; 2] {
        let (own, all) = if side == Side::Key { ("k", "K") } else { ("r", "R") };
        match self {
            Self::Muc => ["Σ (|k ∩ r| − 1)".to_owned(), format!("Σ (|{own}| − 1)")],
            Self::Bcub => [format!("Σ |k ∩ r|² / |{own}|"), format!("Σ |{own}|")],
            Self::Ceafm => ["Σ |k ∩ r|".to_owned(), format!("Σ |{own}|")],
            Self::Ceafe => ["Σ 2 |k ∩ r| / (|k| + |r|)".to_owned(), format!("|{all}|")],
            Self::Blanc => ["pairs on both sides".to_owned(), format!("pairs in the {side}")],
            Self::Lea => [format!("Σ |{own}| · shared links / links({own})"), format!("Σ |{own}|")],
        }
    }

    /// One working, or BLANC's two.
    pub fn workings(self, partitions: &Partitions) -> Vec<Working> {
        Table::new(partitions).workings(self)
    }

    /// The key and response chains that CEAF pairs. Other metrics pair none.
    pub fn pairs(self, partitions: &Partitions) -> Vec<(usize, usize)> {
        Table::new(partitions).best_pairs(self).iter().map(|pair| (pair.key, pair.response)).collect()
    }
}

/// The sizes of the chains and of their overlaps, which is all that a metric needs.
pub(super) struct Table<'a> {
    partitions: &'a Partitions,
    overlaps: Vec<Overlap>,
}

fn pairs_among(mentions: u64) -> u64 {
    mentions * mentions.saturating_sub(1) / 2
}

impl<'a> Table<'a> {
    pub fn new(partitions: &'a Partitions) -> Self {
        Self { partitions, overlaps: partitions.overlaps() }
    }

    pub fn workings(&self, metric: Metric) -> Vec<Working> {
        let working = |part, formula: &dyn Fn(Side) -> Formula| Working {
            part,
            recall: formula(Side::Key),
            precision: formula(Side::Response),
        };
        match metric {
            Metric::Muc => vec![working(None, &|side| self.muc(side))],
            Metric::Bcub => vec![working(None, &|side| self.b_cubed(side))],
            Metric::Ceafm | Metric::Ceafe => {
                let pairs = self.best_pairs(metric);
                vec![working(None, &|side| self.ceaf(metric, &pairs, side))]
            }
            Metric::Blanc => vec![
                working(Some("coreference links"), &|side| self.links(side)),
                working(Some("non-coreference links"), &|side| self.non_links(side)),
            ],
            Metric::Lea => vec![working(None, &|side| self.lea(side))],
        }
    }

    fn muc(&self, side: Side) -> Formula {
        Formula {
            numerator: self.overlaps.iter().map(|overlap| Term::LessOne(overlap.shared)).collect(),
            denominator: self.sizes(side).map(Term::LessOne).collect(),
        }
    }

    fn b_cubed(&self, side: Side) -> Formula {
        let term =
            |&overlap: &Overlap| Term::Square { shared: overlap.shared, size: self.size(overlap, side) };
        Formula {
            numerator: self.overlaps.iter().map(term).collect(),
            denominator: self.sizes(side).map(Term::Count).collect(),
        }
    }

    fn ceaf(&self, metric: Metric, pairs: &[Overlap], side: Side) -> Formula {
        Formula {
            numerator: pairs.iter().map(|&pair| self.similarity(metric, pair)).collect(),
            denominator: match metric {
                Metric::Ceafm => self.sizes(side).map(Term::Count).collect(),
                _ => vec![Term::Count(self.sizes(side).len() as u64)],
            },
        }
    }

    fn best_pairs(&self, metric: Metric) -> Vec<Overlap> {
        if !matches!(metric, Metric::Ceafm | Metric::Ceafe) {
            return Vec::new();
        }
        best_pairs(&self.overlaps, |pair| self.similarity(metric, pair).value())
    }

    fn similarity(&self, metric: Metric, pair: Overlap) -> Term {
        let (key, response) = (self.size(pair, Side::Key), self.size(pair, Side::Response));
        match metric {
            Metric::Ceafm => Term::Count(pair.shared),
            _ => Term::Dice { shared: pair.shared, key, response },
        }
    }

    fn links(&self, side: Side) -> Formula {
        let counts = |pairs: u64| (pairs > 0).then_some(Term::Count(pairs));
        Formula {
            numerator: self
                .overlaps
                .iter()
                .filter_map(|overlap| counts(pairs_among(overlap.shared)))
                .collect(),
            denominator: self.sizes(side).map(pairs_among).filter_map(counts).collect(),
        }
    }

    /// Counted by inclusion and exclusion, since listing the pairs would take quadratic time.
    fn non_links(&self, side: Side) -> Formula {
        let common = self.overlaps.iter().map(|overlap| overlap.shared);
        let linked =
            |side| self.by_chain(side, |overlap| overlap.shared).into_iter().map(pairs_among).sum::<u64>();
        let linked_on_both: u64 = common.clone().map(pairs_among).sum();
        let apart_on_both =
            pairs_among(common.sum()) + linked_on_both - linked(Side::Key) - linked(Side::Response);
        let apart = pairs_among(self.sizes(side).sum()) - self.sizes(side).map(pairs_among).sum::<u64>();
        Formula { numerator: vec![Term::Count(apart_on_both)], denominator: vec![Term::Count(apart)] }
    }

    fn lea(&self, side: Side) -> Formula {
        let found = self.by_chain(side, |overlap| {
            let alone_on_both = self.size(overlap, Side::Key) == 1 && self.size(overlap, Side::Response) == 1;
            pairs_among(overlap.shared) + u64::from(alone_on_both)
        });
        let term = |(size, found)| Term::Weighted { size, found, links: pairs_among(size).max(1) };
        Formula {
            numerator: self.sizes(side).zip(found).map(term).collect(),
            denominator: self.sizes(side).map(Term::Count).collect(),
        }
    }

    fn sizes(&self, side: Side) -> impl ExactSizeIterator<Item = u64> {
        self.partitions.side(side).iter().map(|chain| chain.len() as u64)
    }

    fn size(&self, overlap: Overlap, side: Side) -> u64 {
        self.partitions.side(side)[overlap.chain(side)].len() as u64
    }

    /// For each chain of a side, a sum over its overlaps.
    fn by_chain(&self, side: Side, value: impl Fn(Overlap) -> u64) -> Vec<u64> {
        let mut sums = vec![0; self.sizes(side).len()];
        self.overlaps.iter().for_each(|&overlap| sums[overlap.chain(side)] += value(overlap));
        sums
    }
}
