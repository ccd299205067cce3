//! The large model: when it is fetched, and what it may change. In the stand-in, it alone links a pronoun to the first name.

use antecedent::share::ModelSize::{Large as LargeModel, Small};

use super::page::{LargeFile, StandIn};
use super::{Page, STORY, corrected_story};
use crate::jobs::Status;
use crate::model::{Event as Model, Large};
use crate::{Event, Origin};

fn with_large(fragment: &str, file: LargeFile) -> Page {
    let mut page = Page::open(fragment);
    page.large_file = file;
    page
}

fn read_by(page: &Page) -> &str {
    page.document().model.as_deref().unwrap()
}

#[test]
fn the_small_model_answers_first_and_the_large_one_says_what_it_changed() {
    let mut page = with_large("", LargeFile::Served);
    assert!(page.read_with.is_empty() && page.models().large == Large::Unneeded);
    page.paste(STORY);
    assert_eq!((&page.read_with[..], read_by(&page)), (&[Small, LargeModel][..], "large"));
    let report = "The large model has taken over, and changed 1 link. In U3, “He” now refers to “Ida”.";
    assert_eq!(page.model_report(), Some(report));

    page.type_before(" a lamp", 0, "!");
    assert_eq!((&page.read_with[2..], page.model_report()), (&[LargeModel][..], None));
    page.paste(&"Eve saw Omar, and she waved. ".repeat(200));
    assert_eq!(page.read_with[3..], [Small, LargeModel]);
}

#[test]
fn the_page_is_ready_during_the_download_and_stopping_it_is_remembered() {
    let mut page = with_large("", LargeFile::Slow);
    page.paste(STORY);
    assert_eq!((page.status(), &page.models().large), (Status::Ready, &Large::Coming { may_download: true }));
    page.send(Model::Decline);
    assert!(!page.has_jobs());

    let mut later = page.new_tab();
    later.large_file = LargeFile::Served;
    later.paste(STORY);
    assert_eq!(read_by(&later), "small");
    later.send(Model::UseLarge);
    assert_eq!(read_by(&later), "large");
    assert!(!later.new_tab().models().is_declined);
}

#[test]
fn a_phone_asks_first_unless_it_has_the_model() {
    for (file, expected) in [(LargeFile::Served, "small"), (LargeFile::Kept, "large")] {
        let mut page = with_large("", file);
        page.send(Model::AskFirst);
        page.paste(STORY);
        assert_eq!(read_by(&page), expected);
        page.send(Model::UseLarge);
        assert_eq!(read_by(&page), "large");
    }
}

#[test]
fn the_small_model_goes_on_when_the_large_one_fails() {
    for file in [LargeFile::Missing, LargeFile::Crashes] {
        let mut page = with_large("", file);
        page.paste(STORY);
        page.type_before(" a lamp", 0, "!");
        assert!(matches!(page.models().large, Large::Failed(_)));
        assert_eq!((page.status(), read_by(&page), page.text().is_stale()), (Status::Ready, "small", false));
    }
}

#[test]
fn a_corrected_text_changes_its_model_only_on_request_and_that_can_be_undone() {
    let mut page = corrected_story();
    page.large_file = LargeFile::Served;
    page.send(Event::ListKept);
    page.type_before(" a lamp", 0, "!");
    assert_eq!((&page.models().large, read_by(&page)), (&Large::Ready, "small"));
    page.send(Model::UseLarge);
    assert_eq!(
        (read_by(&page), page.corrected_links()),
        ("large", vec!["He was carrying! > Ida".to_owned()])
    );
    page.send(Event::Undo);
    assert_eq!(read_by(&page), "small");
}

#[test]
fn a_link_names_its_model_and_neither_fetches_another_nor_changes() {
    let mut author = Page::open("");
    author.paste(STORY);
    let link = author.workspace.link().split_once('#').unwrap().1.to_owned();
    let mut page = with_large(&link, LargeFile::Served);
    page.send(Event::ListKept);
    assert_eq!((read_by(&page), &page.models().large), ("small", &Large::Unneeded));

    page.paste("Ruth sang.");
    page.follow_link(&link);
    assert_eq!((&page.models().large, &page.saved().origin), (&Large::Ready, &Origin::Link));
    assert_eq!(read_by(&page), "small");
}

#[test]
fn an_embed_fetches_nothing_unasked() {
    let mut page = with_large("embed=editor&text=Ida+left.", LargeFile::Served);
    page.paste(STORY);
    assert_eq!((read_by(&page), &page.models().large), ("small", &Large::Unneeded));
}

#[test]
fn a_model_in_the_address_is_the_only_one_even_after_typing_and_a_reload() {
    for model in [Small, LargeModel] {
        let mut page = Page::start(StandIn::at(&format!("model={model}&text=Ida+left.")), Default::default());
        page.paste(STORY);
        page.reload();
        page.large_file = LargeFile::Served;
        page.send(Event::EnterEditor);
        page.type_before(" a lamp", 0, "!");
        assert_eq!((&page.read_with[..], &page.models().large), (&[model][..], &Large::Unneeded));
        assert_eq!(
            page.moves.is_empty(),
            model == LargeModel,
            "only the small model is fetched ahead of need"
        );
    }
}
