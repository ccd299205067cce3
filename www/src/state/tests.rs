use antecedent::document::{IdVec, MentionId};
use antecedent::resolve::Link;
use antecedent::{Analysis, Document, Resolution, Resolver, Settings};
use antecedent_annotate::sketch::{mention, sketch};

use super::{Action, Origin, Pick, Request, Shared, State, Status, Tab};
use crate::engine::{EngineError, Progress};

const SINGER: &str = "[nsubj Maria] sang/VBD .\n[nsubj She] bowed/VBD .";

fn opened() -> State {
    let mut state = State::default();
    state.open_analysis(Analysis::new(sketch(SINGER), Resolver::Hobbs.into()), Origin::Example);
    state
}

fn edit(state: &mut State, text: &str) -> Shared<Request> {
    state.reduce(Action::Edit { text: text.into(), typing: false });
    state.request.clone().expect("an edit asks the network")
}

fn retype(state: &mut State, document: Document) {
    let request = edit(state, &document.text);
    state.reduce(Action::Answer(request, Ok(document)));
}

#[test]
fn only_the_newest_request_is_heard() {
    let mut state = opened();
    let (old, new) = (sketch("[nsubj Tom] left/VBD ."), sketch("[nsubj Tom] stayed/VBD ."));
    let (first, second) = (edit(&mut state, &old.text), edit(&mut state, &new.text));
    state.reduce(Action::Answer(first, Ok(old)));
    assert_eq!((state.status.name(), state.is_stale()), ("working", true));
    state.reduce(Action::Progress(second.clone(), Progress::Download { loaded: 1, total: 2 }));
    assert_eq!(state.status.name(), "loading");
    state.reduce(Action::Answer(second, Ok(new)));
    assert_eq!((state.status.name(), state.analysis.document.text.as_str()), ("ready", "Tom stayed."));
}

#[test]
fn a_failure_keeps_the_text_and_a_retry_asks_again() {
    let mut state = opened();
    let request = edit(&mut state, "Tom left.");
    state.reduce(Action::Answer(request.clone(), Err(EngineError::Download("No network.".into()))));
    assert_eq!((state.status.name(), &*state.text), ("error", "Tom left."));
    state.reduce(Action::Retry);
    assert!(state.request.is_some_and(|again| again != request && again.job == request.job));
}

#[test]
fn a_text_past_the_limit_is_refused_without_the_network() {
    let mut state = opened();
    state.reduce(Action::Edit { text: "word ".repeat(200_000).into(), typing: false });
    assert!(state.request.is_none());
    assert!(matches!(&state.status, Status::Failed(error) if error.to_string().contains("limit")));
}

#[test]
fn an_empty_text_needs_no_network() {
    let mut state = opened();
    state.reduce(Action::Edit { text: " \n".into(), typing: true });
    assert!(state.request.is_none() && state.analysis.document.mentions.is_empty());
    assert_eq!(state.status, Status::Ready);
}

#[test]
fn stored_links_come_back_with_their_resolver() {
    let unlinked = Resolution::from_links(IdVec::filled(Link::default(), 2), Vec::new());
    let stored = Analysis::with_resolution(sketch(SINGER).into(), Settings::default(), unlinked);
    let mut state = State::default();
    state.open_analysis(stored, Origin::Link);
    state.reduce(Action::Resolver(Resolver::Hobbs));
    assert!(state.request.is_none());
    assert_eq!(state.analysis.resolution.chains, [0, 0]);
    state.reduce(Action::Resolver(Resolver::Neural));
    assert_eq!(state.analysis.resolution.chains, [0, 1]);
}

#[test]
fn the_selection_follows_its_mention_through_an_edit() {
    let mut state = opened();
    state.reduce(Action::Tab(Tab::Entities));
    state.reduce(Action::Pick(Pick::Mention(MentionId(1))));
    assert_eq!(state.tab, Tab::Why);
    retype(&mut state, sketch(&format!("[nsubj Tom] waited/VBD .\n{SINGER}")));
    assert_eq!(state.selected, Some(mention(&state.analysis.document, "She")));
    retype(&mut state, sketch("[nsubj Tom] waited/VBD ."));
    assert_eq!(state.selected, None);
}
