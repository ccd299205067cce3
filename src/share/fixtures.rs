//! Links and files that earlier releases wrote. They must open for ever: add to them, and never edit one.

use serde::Deserialize;

use super::Snapshot;
use crate::document::{IdVec, MentionId};
use crate::resolve::Link;
use crate::teach::{Corrections, Exercise};
use crate::{Document, Settings};

#[derive(Deserialize)]
struct Expected {
    document: Document,
    settings: Settings,
    links: IdVec<MentionId, Link>,
    corrections: Corrections,
    relinked: Vec<(MentionId, Link)>,
    exercise: Option<Exercise>,
    selected: Option<MentionId>,
    step: Option<usize>,
}

#[track_caller]
fn opens(saved: &str, expected: &str) -> Snapshot {
    let Expected { document, settings, links, corrections, relinked, exercise, selected, step } =
        serde_json::from_str(expected).unwrap();
    let (document, relinked) = (document.into(), relinked.into_iter().collect());
    let snapshot = Snapshot::from_file(saved).unwrap();
    assert_eq!(
        snapshot,
        Snapshot { document, settings, links, corrections, relinked, exercise, selected, step }
    );
    snapshot
}

/// It holds every code, correction, task and answer of the first release, and so makes no sense as English.
#[test]
fn a_file_with_everything_in_it_opens() {
    let snapshot = opens(
        include_str!("../../tests/fixtures/v1/everything.antecedent"),
        include_str!("../../tests/fixtures/v1/everything.json"),
    );
    assert_eq!(snapshot.analysis().resolution.links[MentionId(2)].antecedent, Some(MentionId(1)));
}

#[test]
fn a_link_for_each_resolver_opens() {
    for line in include_str!("../../tests/fixtures/v1/resolvers.txt").lines() {
        let (name, link) = line.split_once(' ').unwrap();
        assert_eq!(Snapshot::from_file(link).unwrap().settings.resolver.to_string(), name);
    }
}

#[test]
fn a_link_to_a_story_opens_with_its_chains() {
    let snapshot = opens(
        include_str!("../../tests/fixtures/v1/story.link"),
        include_str!("../../tests/fixtures/v1/story.json"),
    );
    assert_eq!(snapshot.analysis().resolution.chains, [0, 1, 0, 1, 2, 2, 1]);
}
