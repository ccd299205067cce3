use std::collections::BTreeMap;

use antecedent::Resolver;
use antecedent::share::{Block, Chapter};

use super::page::{Page, StandIn};
use crate::jobs::Status;
use crate::{Event, Workspace, guide};

const STORED: &str = include_str!("../../../www/gallery/guide.json");

fn open(fragment: &str) -> Page {
    Page::start(StandIn::at(fragment), BTreeMap::from([(guide::FILE.to_owned(), STORED.to_owned())]))
}

fn topic(page: &Page) -> Option<&str> {
    Some(&page.guide().chapters.as_ref()?[page.guide().chapter()?].topic)
}

#[test]
fn the_guide_opens_over_a_typed_text_and_leaves_it_as_it_was() {
    let mut page = open("");
    page.paste("Ruth met Eve. She waved.");
    assert!(page.guide().chapters.is_none());
    let before = page.saved().clone();
    page.follow_link("guide=centering/rule-1");
    page.follow_link("guide=Hobbs.");
    page.reload();
    assert_eq!(topic(&page), Some("hobbs"));
    page.go(-1);
    assert_eq!(topic(&page), Some("centering"));

    page.send(Event::Page(crate::Page::Text));
    page.reload();
    assert!(!page.is_in_guide());
    assert_eq!(page.saved(), &before);
    page.go(-1);
    assert_eq!(topic(&page), Some("centering"));
}

#[test]
fn a_guide_that_is_missing_or_damaged_can_be_tried_again() {
    let mut page = Page::open("guide=soon");
    for content in ["<html>", STORED] {
        assert!(matches!(page.status(), Status::Failed(failure) if failure.can_retry));
        page.site.insert(guide::FILE.to_owned(), content.to_owned());
        page.send(Event::Retry);
    }
    assert_eq!((page.status(), topic(&page)), (Status::Ready, Some("soon")));
}

#[test]
fn each_resolver_has_a_chapter_with_a_figure_of_it() {
    let chapters: Vec<Chapter> = serde_json::from_str(STORED).unwrap();
    for resolver in Resolver::algorithms().chain([Resolver::Given]) {
        let chapter = chapters.iter().find(|chapter| chapter.topic == resolver.to_string());
        let blocks = &chapter.unwrap_or_else(|| panic!("docs/guide lacks {resolver}.md")).blocks;
        let opens_with_it = |block: &Block| matches!(block, Block::Figure(figure) if Workspace::of_figure(figure).unwrap().settings().resolver == resolver);
        assert!(blocks.iter().any(opens_with_it), "{resolver}");
    }
}
