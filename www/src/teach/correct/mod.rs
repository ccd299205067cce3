//! The Correct tab's state: what is being picked, and what each correction does to the page.

mod panel;
mod tree;

use std::sync::Arc;

use antecedent::Document;
use antecedent::document::{MentionId, TokenId};
use antecedent::teach::correct::{Need, Words, link, merge};
use antecedent::teach::{Correction, Editor};
use yew::prelude::*;

pub use panel::CorrectPanel;

use super::{ask_network, focus};
use crate::figure::Marks;
use crate::state::{self, Job, Notice, Pick, Request, Tab};

const STATUS: &str = "#correct-status";

#[derive(Clone, Default)]
pub struct State {
    pub editor: Editor,
    picking: Option<Picking>,
    /// The utterance whose tree is drawn.
    utterance: usize,
    /// What the last action did, or why it was refused.
    message: Option<Result<String, String>>,
}

/// What the next pick in the text is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Picking {
    Antecedent(MentionId),
    Merge(MentionId),
    /// The two ends of a mention, which is new unless it replaces one.
    Ends {
        replaces: Option<MentionId>,
        first: Option<TokenId>,
    },
    Split,
}

pub enum Action {
    Make(Vec<Correction>),
    Start(Picking),
    Cancel,
    Show(usize),
    Withdraw(usize),
    Clear,
    Undo,
    Redo,
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        super::Action::Correct(action).into()
    }
}

impl State {
    pub fn new(editor: Editor) -> Self {
        Self { editor, ..Self::default() }
    }
}

fn picking(state: &state::State) -> Option<Picking> {
    state.teach.correct.picking.filter(|_| state.tab == Tab::Correct)
}

/// The selected mention's utterance, or else the one that the reader turned to.
fn shown_utterance(state: &state::State) -> usize {
    let turned_to = state.teach.correct.utterance.min(state.document.utterances.len().saturating_sub(1));
    state.selected.map_or(turned_to, |mention| state.document.utterance_of(mention))
}

pub fn reduce(state: &mut state::State, action: Action) {
    let own = &mut state.teach.correct;
    let was_picking = own.picking.take().is_some();
    match action {
        Action::Make(corrections) => make(state, &corrections),
        Action::Start(picking) => {
            (own.picking, own.message) = (Some(picking), None);
            let start = match picking {
                Picking::Antecedent(mention) | Picking::Merge(mention) => {
                    format!("[data-mention='{mention}']")
                }
                Picking::Ends { replaces: Some(mention), .. } => {
                    token_selector(state.document.mentions[mention].tokens.start)
                }
                _ => token_selector(state.document.utterances[shown_utterance(state)].tokens.start),
            };
            focus(state, start);
        }
        Action::Cancel if was_picking => focus(state, STATUS),
        Action::Show(utterance) => {
            own.utterance = utterance;
            state.select(None);
        }
        Action::Withdraw(index) => {
            let lost = own.editor.withdraw(index);
            publish(state, "The correction is withdrawn.", &lost);
            focus(state, STATUS);
        }
        Action::Clear => {
            own.editor.clear();
            publish(state, "All corrections are withdrawn.", &[]);
            focus(state, STATUS);
        }
        Action::Undo if own.editor.can_undo() => {
            own.editor.undo();
            publish(state, "Undone.", &[]);
        }
        Action::Redo if own.editor.can_redo() => {
            own.editor.redo();
            publish(state, "Redone.", &[]);
        }
        Action::Cancel | Action::Undo | Action::Redo => {}
    }
}

fn token_selector(token: TokenId) -> String {
    format!("[data-token='{token}']")
}

fn make(state: &mut state::State, corrections: &[Correction]) {
    let said = corrections
        .iter()
        .map(|it| format!("{}.", it.describe(&state.document)))
        .collect::<Vec<_>>()
        .join(" ");
    state.teach.correct.utterance = shown_utterance(state);
    match state.teach.correct.editor.correct(corrections) {
        Ok(lost) => publish(state, &said, &lost),
        Err(refusal) => return state.teach.correct.message = Some(Err(refusal.to_string())),
    }
    match corrections {
        [Correction::Add(words) | Correction::Resize(_, words)] => state.select(words.find(&state.document)),
        [Correction::Remove(_)] => focus(state, STATUS),
        _ => {}
    }
}

/// Puts the editor's document on the page.
fn publish(state: &mut state::State, message: &str, lost: &[String]) {
    state.teach.correct.message = Some(Ok(message.to_owned()));
    state.document = Arc::clone(state.teach.correct.editor.document());
    report(state, "This undid", lost);
    state.refresh();
}

fn report(state: &mut state::State, cause: &str, lost: &[String]) {
    if !lost.is_empty() {
        let what =
            if lost.len() == 1 { "a correction".to_owned() } else { format!("{} corrections", lost.len()) };
        state.notify(Notice::Problem(format!("{cause} {what}: {}.", lost.join("; "))));
    }
}

pub fn follow_edit(state: &mut state::State) {
    let own = &mut state.teach.correct;
    let lost = own.editor.follow(Arc::clone(&state.document));
    (own.picking, own.message) = (None, None);
    state.document = Arc::clone(own.editor.document());
    report(state, "The edit invalidated", &lost);
}

pub fn need(state: &state::State) -> Option<Request> {
    Some(match state.teach.correct.editor.need()? {
        Need::Annotation => {
            Request { job: Job::Text { text: state.text.clone(), typing: false }, then: state::State::adopt }
        }
        Need::Completion(given) => {
            Request { job: Job::Complete { document: Arc::clone(&state.document), given }, then: complete }
        }
    })
}

fn complete(state: &mut state::State, document: Document) {
    let own = &mut state.teach.correct;
    own.editor.complete(&document);
    own.picking =
        own.picking.filter(|_| own.editor.document().mentions.len() == state.document.mentions.len());
    state.document = Arc::clone(own.editor.document());
    state.refresh();
    ask_network(state);
}

pub fn pick(state: &mut state::State, pick: Pick) -> bool {
    let corrections = match (picking(state), pick) {
        (Some(Picking::Antecedent(mention)), Pick::Mention(other)) => link(&state.analysis, mention, other),
        (Some(Picking::Merge(mention)), Pick::Mention(other)) => {
            if state.analysis.resolution.chains[mention] == state.analysis.resolution.chains[other] {
                state.teach.correct.message = Some(Err("That mention is in the same chain already.".into()));
                return true;
            }
            merge(&state.analysis, mention, other)
        }
        (Some(Picking::Ends { replaces, first: None }), Pick::Token { token, .. }) => {
            state.teach.correct.picking = Some(Picking::Ends { replaces, first: Some(token) });
            return true;
        }
        (Some(Picking::Ends { replaces, first: Some(first) }), Pick::Token { token, .. }) => {
            let words = Words(first.min(token), first.max(token) + 1);
            vec![replaces.map_or(Correction::Add(words), |old| {
                Correction::Resize(Words::of(&state.document, old), words)
            })]
        }
        (Some(Picking::Split), Pick::Token { token, .. }) => {
            if state.document.utterances[state.document.utterance_of_token(token)].tokens.start == token {
                state.teach.correct.message = Some(Err("An utterance starts there already.".into()));
                return true;
            }
            vec![Correction::Split(token)]
        }
        _ => {
            state.teach.correct.picking = None;
            return false;
        }
    };
    reduce(state, Action::Make(corrections));
    focus(state, STATUS);
    true
}

pub fn mark(state: &state::State, marks: &mut Marks) {
    let (document, corrections) = (&*state.document, super::corrections(state));
    for mention in corrections.mentions(document) {
        let mark = marks.mention(mention);
        mark.class.push("corrected");
        mark.note.get_or_insert("corrected".into());
    }
    for utterance in corrections.utterances(document) {
        marks.notes.insert(utterance, html! { <span class="tag warn">{ "corrected" }</span> });
    }
    let unparsed = corrections.stale.trees.iter().map(|&token| document.utterance_of_token(token));
    let unscored = corrections.stale.mentions.iter().filter_map(|words| words.find(document));
    for mention in unparsed.clone().flat_map(|utterance| document.mentions_in(utterance)).chain(unscored) {
        let mark = marks.mention(mention);
        mark.class.push("stale");
        (mark.badge, mark.note) =
            (Some("stale".into()), Some("stale until the model has read it again".into()));
    }
    for utterance in unparsed {
        marks.notes.insert(utterance, html! { <span class="tag warn">{ "stale tree" }</span> });
    }
    match picking(state) {
        Some(Picking::Antecedent(mention) | Picking::Merge(mention)) => {
            marks.mention(mention).class.push("target")
        }
        Some(Picking::Ends { first, .. }) => {
            marks.pick_tokens = true;
            marks.tokens.extend(first.map(|token| (token, classes!("chosen"))));
        }
        Some(Picking::Split) => marks.pick_tokens = true,
        None => {}
    }
}
