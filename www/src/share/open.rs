//! Opens what a fragment, a file, an example or an entry of the history holds.

use antecedent::Settings;
use antecedent::share::{self, Example, Fragment, ShareError, Snapshot, Source, View};

use super::gallery::{self, EXAMPLES};
use super::journal::Arrival;
use super::work::Work;
use crate::state::{Action, Embed, Origin, Shared, State, Status};
use crate::teach;

pub fn arrive(state: &mut State, arrival: Arrival) {
    let opened = state.share.opened;
    let is_start = state.status == Status::Starting;
    let view = View::parse(&arrival.fragment);
    match (arrival.work, Fragment::parse(&arrival.fragment)) {
        (Some(left), parsed) => {
            work(state, &left);
            if let Ok(Fragment { source: Some(Source::File(url)), .. }) = parsed {
                state.share.file = Some(url.into());
            }
        }
        // An anchor such as the skip link's, or a setting for the text that is open.
        (None, Ok(fragment)) if fragment.source.is_none() && !is_start && !arrival.fragment.is_empty() => {
            fragment.resolver.into_iter().for_each(|resolver| state.reduce(Action::Resolver(resolver)));
            if view.exercise {
                let corrections = teach::corrections(state).clone();
                teach::open(state, corrections, Some(Default::default()));
            }
            if view == View::default() {
                return;
            }
        }
        (None, Ok(fragment)) => source(state, fragment),
        (None, Err(error)) => {
            state.editing |= is_start;
            state.share.awaited = None;
            state.fail(error);
        }
    }
    state.embed = view.embed.map(|embed| match embed {
        share::Embed::Figure => Embed::Figure,
        share::Embed::Steps => Embed::Steps,
        share::Embed::Editor => Embed::Editor,
    });
    state.editing = view.embed.map_or(state.editing, |embed| embed == share::Embed::Editor);
    state.share.view = view;
    // The browser has made the entry already.
    state.share.opened = opened;
}

fn source(state: &mut State, mut fragment: Fragment) {
    match fragment.source.take() {
        None => {
            example(state, &EXAMPLES[0], &fragment);
            state.editing = true;
        }
        Some(Source::Analysed(shared)) => snapshot(state, *shared, &fragment, Origin::Link),
        Some(Source::Text(text)) => {
            state.open_text(&text, Settings::from(fragment.resolver.unwrap_or_default()), Origin::Link);
            teach::open(state, Default::default(), fragment.view.exercise.then(Default::default));
            state.editing = true;
        }
        Some(Source::Example(id)) => match gallery::find(&id) {
            Some(found) => example(state, found, &fragment),
            None => state.fail(format!("The gallery has no example called “{id}”.")),
        },
        Some(Source::File(url)) => {
            state.open_text("", Settings::default(), Origin::Link);
            state.status = Status::Busy(None);
            state.share.file = Some(url.into());
            state.share.awaited = Some(fragment.into());
        }
    }
}

/// `options` gives the resolver and the mode.
fn snapshot(state: &mut State, snapshot: Snapshot, options: &Fragment, origin: Origin) {
    let snapshot = snapshot.with_resolver(options.resolver);
    state.open_analysis(snapshot.resolved(), origin);
    let exercise = options.view.exercise.then(|| snapshot.exercise.unwrap_or_default());
    teach::open(state, snapshot.corrections, exercise);
    state.select(snapshot.selected);
    state.step = snapshot.step;
}

/// For a fragment that this page wrote.
fn stored(state: &mut State, fragment: &str, options: &Fragment, origin: Origin) -> Result<(), ShareError> {
    let parsed = Fragment::parse(fragment)?;
    let Some(Source::Analysed(shared)) = parsed.source else { return Err(ShareError::NotSaved) };
    let mut options = options.clone();
    options.view.exercise |= parsed.view.exercise;
    snapshot(state, *shared, &options, origin);
    Ok(())
}

pub fn example(state: &mut State, example: &'static Example, options: &Fragment) {
    match stored(state, &example.fragment, options, Origin::Example) {
        Ok(()) => {
            state.share.example = Some(example);
            state.share.address = Fragment::from(Source::Example(example.id.clone())).to_string().into();
        }
        Err(error) => state.fail(error),
    }
}

pub fn work(state: &mut State, work: &Work) {
    let example = work.example.as_deref().and_then(gallery::find);
    let origin = match example {
        _ if work.is_typed => Origin::Typed,
        Some(_) => Origin::Example,
        None => Origin::Link,
    };
    match stored(state, &work.fragment, &Fragment::default(), origin) {
        Ok(()) => {
            state.select(work.selected);
            state.step = work.step;
        }
        Err(error) => state.fail(error),
    }
    if let Some(text) = work.unanalysed.clone() {
        state.reduce(Action::Edit { text, typing: false });
        state.origin = origin;
    }
    state.share.example = example;
    state.editing = work.editing;
}

pub fn file(state: &mut State, text: &str) {
    saved(state, text, Fragment::default());
}

pub fn fetched(state: &mut State, options: &Shared<Fragment>, answer: Result<String, String>) {
    // The reader may have typed or opened something else in the meantime.
    if state.share.awaited.take_if(|awaited| awaited == options).is_none() || state.origin == Origin::Typed {
        return;
    }
    let (opened, url) = (state.share.opened, state.share.file.clone());
    match answer {
        Ok(text) => saved(state, &text, Fragment::clone(options)),
        Err(message) => state.fail(message),
    }
    (state.share.opened, state.share.file) = (opened, url);
}

/// A file has no `mode=`, so one that holds an exercise opens as one.
fn saved(state: &mut State, text: &str, mut options: Fragment) {
    match Snapshot::from_file(text) {
        Ok(shared) => {
            options.view.exercise |= shared.exercise.is_some();
            snapshot(state, shared, &options, Origin::File);
        }
        Err(error) => state.fail(error),
    }
}
