//! Whether the percentages that "Why?" shows are borne out: pronoun links by their stated chance.

use std::ops::AddAssign;

use antecedent::Document;
use antecedent::document::MentionId;
use antecedent::metrics::{Judgement, Verdict};
use antecedent::resolve::{Decision, Resolution, Standing};
use serde::Serialize;

/// Each band runs from its figure up to the next.
const BANDS: [u8; 5] = [0, 40, 60, 80, 95];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Band {
    pub links: usize,
    /// The sum of the links' stated chances: how many of them should be right.
    pub expected: f64,
    pub right: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Calibration([Band; BANDS.len()]);

impl Calibration {
    pub fn of(document: &Document, resolution: &Resolution, judgements: &[Judgement]) -> Self {
        let mut calibration = Self::default();
        for judgement in judgements.iter().filter(|each| each.is_pronoun && each.chosen.is_some()) {
            let decision =
                judgement.response.map(|mention| Decision::of(document, resolution, MentionId(mention)));
            let winner = decision.and_then(|decision| decision.candidates.first().copied());
            if let Some(Standing::Percent(percent)) = winner.map(|winner| winner.standing) {
                calibration.count(percent, judgement.verdict == Verdict::Correct);
            }
        }
        calibration
    }

    fn count(&mut self, percent: f32, is_right: bool) {
        let band = &mut self.0[BANDS.iter().rposition(|&from| f32::from(from) <= percent).unwrap_or(0)];
        band.links += 1;
        band.expected += f64::from(percent) / 100.0;
        band.right += usize::from(is_right);
    }

    /// The bands that have links, each with a name such as "40 to 60".
    pub fn bands(&self) -> impl Iterator<Item = (String, Band)> {
        let name = |index: usize| format!("{} to {}", BANDS[index], BANDS.get(index + 1).unwrap_or(&100));
        self.0.iter().enumerate().filter(|(_, band)| band.links > 0).map(move |(at, &band)| (name(at), band))
    }
}

impl AddAssign<&Self> for Calibration {
    fn add_assign(&mut self, other: &Self) {
        for (band, more) in self.0.iter_mut().zip(other.0) {
            band.links += more.links;
            band.expected += more.expected;
            band.right += more.right;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_counts_in_the_band_of_its_chance() {
        let (mut all, mut more) = (Calibration::default(), Calibration::default());
        all.count(50.0, true);
        more.count(50.0, false);
        more.count(100.0, true);
        all += &more;
        let band = |name: &str, links| (name.to_owned(), Band { links, expected: 1.0, right: 1 });
        assert_eq!(all.bands().collect::<Vec<_>>(), [band("40 to 60", 2), band("95 to 100", 1)]);
    }
}
