//! A search proposes candidates one at a time, and the first to pass the filters wins.

use std::ops::ControlFlow;

use super::run::MAX_CANDIDATES;
use super::{Bound, Constraints, Event, Run, Stage};
use crate::document::MentionId;

/// `Break` ends the search, with the antecedent or with none. So `?` after each step stops at the winner.
pub(super) type Progress = ControlFlow<Option<MentionId>>;

pub(super) struct Search<'r, 'a> {
    pub run: &'r mut Run<'a>,
    pronoun: MentionId,
    tried: usize,
}

impl<'a> Run<'a> {
    /// Stages 4 to 6 for one pronoun. Gives the first proposal of `steps` that passes.
    pub(super) fn search(
        &mut self,
        pronoun: MentionId,
        steps: impl FnOnce(&mut Search<'_, 'a>) -> Progress,
    ) -> Option<MentionId> {
        steps(&mut Search { run: self, pronoun, tried: 0 }).break_value().flatten()
    }
}

impl Search<'_, '_> {
    /// Records a move of the search.
    pub fn note(&mut self, event: impl Into<Event>) -> Progress {
        self.stop_at_the_bound()?;
        self.run.record(self.pronoun, Stage::Candidates, event);
        Progress::Continue(())
    }

    pub fn propose(&mut self, candidate: MentionId) -> Progress {
        self.stop_at_the_bound()?;
        if self.run.admits(self.pronoun, candidate, Constraints::Strict) {
            self.run.record(self.pronoun, Stage::Rank, Event::Accepted { candidate });
            return Progress::Break(Some(candidate));
        }
        self.tried += 1;
        Progress::Continue(())
    }

    /// Proposes those of some mentions that refer to something.
    pub fn propose_each(&mut self, mentions: impl IntoIterator<Item = MentionId>) -> Progress {
        for mention in mentions {
            if self.run.context.is_referring_phrase(mention) {
                self.propose(mention)?;
            }
        }
        Progress::Continue(())
    }

    fn stop_at_the_bound(&mut self) -> Progress {
        if self.tried < MAX_CANDIDATES {
            return Progress::Continue(());
        }
        self.run.record(self.pronoun, Stage::Candidates, Bound::Candidates(MAX_CANDIDATES));
        Progress::Break(None)
    }
}
