//! The Correct tab: what is being picked, and what each correction does.

use antecedent::document::{MentionId, TokenId};
use antecedent::relations::Kind;
use antecedent::teach::correct::{CorrectionId, Words, link, merge, relate};
use antecedent::teach::{Correction, Editor};
use itertools::Itertools;

use crate::undo::Other;
use crate::{Focus, Notice, Pick, Workspace, count};

/// What the next pick in the text is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picking {
    Antecedent(MentionId),
    Merge(MentionId),
    /// The two ends of a mention, which is new unless it replaces one.
    Ends {
        replaces: Option<MentionId>,
        first: Option<TokenId>,
    },
    Split,
    /// The anaphor of a relation, unless that is known, and then an antecedent.
    Relation {
        kind: Kind,
        anaphor: Option<Words>,
        first: Option<TokenId>,
    },
}

impl Picking {
    /// Whether words are picked, and not a mention.
    pub fn wants_words(self) -> bool {
        match self {
            Self::Antecedent(_) | Self::Merge(_) => false,
            Self::Ends { .. } | Self::Split => true,
            Self::Relation { kind, anaphor, .. } => {
                anaphor.is_none() || kind.is_verbal() || matches!(kind, Kind::One | Kind::Event)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Make(Vec<Correction>),
    Start(Picking),
    Cancel,
    /// Turns to an utterance's tree.
    Show(usize),
    Withdraw(CorrectionId),
    WithdrawAll,
    EditAsNotation,
}

impl Workspace {
    /// The selected mention's utterance, or else the one that the reader turned to.
    pub fn shown_utterance(&self) -> usize {
        let turned_to = self.saved.view.utterance.min(self.document().utterances.len().saturating_sub(1));
        self.selected().map_or(turned_to, |mention| self.document().utterance_of(mention))
    }

    pub(crate) fn update_corrections(&mut self, event: Event) {
        let was_picking = self.transient.picking.take().is_some();
        match event {
            Event::Make(corrections) => self.make(&corrections),
            Event::Start(picking) => self.start_picking(picking),
            Event::Cancel if was_picking => self.focus(Focus::CorrectionStatus),
            Event::Cancel => {}
            Event::EditAsNotation => self.edit_as_notation(),
            Event::Show(utterance) => {
                self.saved.view.utterance = utterance;
                self.select(None);
            }
            Event::Withdraw(id) => {
                self.change_corrections("The correction is withdrawn.", |editor| Ok(editor.withdraw(id)));
                self.focus(Focus::CorrectionStatus);
            }
            Event::WithdrawAll => {
                self.change_corrections("All corrections are withdrawn.", |editor| {
                    editor.choose(Vec::new());
                    Ok(Vec::new())
                });
                self.focus(Focus::CorrectionStatus);
            }
        }
    }

    fn start_picking(&mut self, picking: Picking) {
        let document = self.document();
        let Some(utterance) = document.utterances.get(self.shown_utterance()) else { return };
        let start = match picking {
            Picking::Antecedent(mention) | Picking::Merge(mention) => Focus::Mention(mention),
            Picking::Ends { replaces: Some(mention), .. } => {
                Focus::Token(document.mentions[mention].tokens.start)
            }
            Picking::Relation { .. } if !picking.wants_words() => {
                let last = document
                    .mentions_in(self.shown_utterance())
                    .start
                    .min(document.mentions.end().saturating_sub(1));
                Focus::Mention(self.selected().unwrap_or(last))
            }
            Picking::Ends { .. } | Picking::Split | Picking::Relation { .. } => {
                Focus::Token(utterance.tokens.start)
            }
        };
        (self.transient.picking, self.transient.correction_message) = (Some(picking), None);
        self.focus(start);
    }

    fn make(&mut self, corrections: &[Correction]) {
        const DESCRIBED: usize = 3;
        let described =
            corrections.iter().take(DESCRIBED).map(|it| format!("{}.", it.describe(self.document())));
        let rest = corrections.len().checked_sub(DESCRIBED).filter(|&rest| rest > 0);
        let label = described.chain(rest.map(|rest| format!("And {rest} more."))).join(" ");
        self.saved.view.utterance = self.shown_utterance();
        if !self.change_corrections(&label, |editor| {
            editor.correct(corrections).map_err(|refusal| refusal.to_string())
        }) {
            return;
        }
        match corrections {
            [Correction::Add(words) | Correction::Resize(_, words)] => {
                self.select(words.find(self.document()))
            }
            [.., Correction::Relate(anaphor, ..)] => {
                self.saved.view.utterance = self.document().utterance_of_token(anaphor.0);
                self.select(anaphor.find(self.document()));
            }
            [Correction::Remove(_) | Correction::Unrelate(..)] => self.focus(Focus::CorrectionStatus),
            _ => {}
        }
    }

    /// One step of the history. `change` describes the corrections that went with it, or says why it is refused.
    fn change_corrections(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut Editor) -> Result<Vec<String>, String>,
    ) -> bool {
        let (id, before) = (self.saved.current, self.text().editor.chosen().to_vec());
        let lost = match self.change_document(id, |text| change(&mut text.editor)) {
            Some(Ok(lost)) => lost,
            refused => {
                self.transient.correction_message = refused.and_then(Result::err).map(Err);
                return false;
            }
        };
        self.record(label, id, Other::Corrections(before));
        (self.transient.correction_message, self.transient.fault) = (Some(Ok(label.to_owned())), None);
        self.saved.text_mut().scoring.shows_own_answer = false;
        if !lost.is_empty() {
            self.notify(Notice::problem(format!(
                "This undid {}: {}.",
                count(lost.len(), "correction"),
                lost.join("; ")
            )));
        }
        true
    }

    /// Whether the pick was meant for a correction.
    pub(crate) fn pick_for_correction(&mut self, pick: Pick) -> bool {
        let (analysis, document) = (self.analysis(), self.document());
        let corrections = match (self.transient.picking, pick) {
            (Some(Picking::Antecedent(mention)), Pick::Mention(other)) => Ok(link(analysis, mention, other)),
            (Some(Picking::Merge(mention)), Pick::Mention(other)) => {
                let chains = &analysis.resolution.chains;
                let is_apart = chains[mention] != chains[other];
                is_apart
                    .then(|| merge(analysis, mention, other))
                    .ok_or("That mention is in the same chain already.")
            }
            (Some(Picking::Ends { replaces, first: None }), Pick::Token(token)) => {
                self.transient.picking = Some(Picking::Ends { replaces, first: Some(token) });
                return true;
            }
            (Some(Picking::Ends { replaces, first: Some(first) }), Pick::Token(token)) => {
                let words = Words(first.min(token), first.max(token) + 1);
                let resize = |old| Correction::Resize(Words::of(document, old), words);
                Ok(vec![replaces.map_or(Correction::Add(words), resize)])
            }
            (Some(Picking::Relation { kind, anaphor, first: None }), Pick::Token(token)) => {
                self.transient.picking = Some(Picking::Relation { kind, anaphor, first: Some(token) });
                return true;
            }
            (Some(Picking::Relation { kind, anaphor, first: Some(first) }), Pick::Token(token)) => {
                let words = Words(first.min(token), first.max(token) + 1);
                let Some(anaphor) = anaphor else {
                    self.start_picking(Picking::Relation { kind, anaphor: Some(words), first: None });
                    return true;
                };
                Ok(relate(analysis, anaphor, kind, words))
            }
            (Some(Picking::Relation { kind, anaphor: Some(anaphor), .. }), Pick::Mention(other)) => {
                Ok(relate(analysis, anaphor, kind, Words::of(document, other)))
            }
            (Some(Picking::Split), Pick::Token(token)) => {
                let is_inside = document.utterances[document.utterance_of_token(token)].tokens.start != token;
                is_inside.then(|| vec![Correction::Split(token)]).ok_or("An utterance starts there already.")
            }
            _ => {
                self.transient.picking = None;
                return false;
            }
        };
        match corrections {
            Ok(corrections) => {
                self.update_corrections(Event::Make(corrections));
                self.focus(Focus::CorrectionStatus);
            }
            Err(refusal) => self.transient.correction_message = Some(Err(refusal.to_owned())),
        }
        true
    }
}
