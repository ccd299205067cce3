//! Reload, Back, the list of kept texts, and files that an address names.

use std::collections::BTreeMap;

use antecedent::Resolver;
use antecedent::metrics::Side;
use antecedent::share::Snapshot;

use super::page::StandIn;
use super::{Page, STORY, corrected_story};
use crate::jobs::Status;
use crate::memory::{Browser, Store};
use crate::{Event, lab};

const TEXTS: [&str; 3] = ["Ruth sold her boat.", "Omar lost his way twice.", "Eve sang and she danced."];

#[test]
fn texts_pasted_over_each_other_are_all_kept() {
    let mut page = Page::open("");
    TEXTS.iter().for_each(|text| page.paste(text));
    page.type_before("danced", 0, "also ");
    assert_eq!(page.new_tab().kept(), ["Eve sang and she also danced.", TEXTS[1], TEXTS[0]]);
}

#[test]
fn a_forgotten_text_is_gone_from_every_store() {
    let mut page = corrected_story();
    page.send(Event::OpenExample(crate::gallery::EXAMPLES[1].id.clone()));
    page.go(-1);
    page.paste(TEXTS[0]);
    page.paste(STORY);
    page.kept();
    page.send(Event::Forget(page.transient().kept[0].id.clone()));
    for by in [0, 1, -1] {
        page.go(by);
        page.reload();
        assert_ne!(&*page.text().source, STORY);
    }
    assert_eq!(page.kept(), [TEXTS[0]]);
    assert!(!format!("{:?}", page.memory.browser).contains("lamp"));
}

#[test]
fn back_forward_and_reload_work_with_and_without_storage() {
    for denies_storage in [false, true] {
        let mut page = Page::start(StandIn { denies_storage, ..StandIn::at("") }, BTreeMap::new());
        page.paste(STORY);
        page.send(Event::Resolver(Resolver::Centering));
        page.follow_link("text=Ruth%20left.");
        page.go(-1);
        assert_eq!((&*page.text().source, page.settings().resolver), (STORY, Resolver::Centering));
        page.link("He", "Ida");
        page.reload();
        assert_eq!((page.corrected_links().len(), page.memory.browser.fragment()), (1, None));
        page.go(1);
        assert_eq!(&*page.text().source, "Ruth left.");
    }
}

#[test]
fn a_link_that_is_followed_again_offers_the_work_from_last_time() {
    let fragment = "text=Ida%20met%20Max.%20He%20waved.";
    let mut page = Page::open(fragment);
    page.link("He", "Ida");
    page.paste(TEXTS[0]);
    let browser = StandIn { stores: page.new_tab().memory.browser.stores, ..StandIn::at(fragment) };
    let again = Page::start(browser, BTreeMap::new());
    assert_eq!(again.transient().left.as_ref().unwrap().work, "1 correction");
}

#[test]
fn a_text_that_is_not_analysed_yet_is_kept() {
    let mut page = Page::open("");
    page.is_slow = true;
    page.paste(STORY);
    assert_eq!(page.status(), Status::Busy(None));
    page.reload();
    assert_eq!(page.document().text, STORY);
}

#[test]
fn back_from_the_score_lab_returns_to_the_text_and_the_lab_keeps_its_state() {
    let mut page = Page::open("");
    page.send(Event::Page(crate::Page::ScoreLab));
    page.send(lab::Event::Type(Side::Key, "{A B".to_owned()));
    page.go(-1);
    assert_eq!(page.transient().page, crate::Page::Text);
    page.go(1);
    page.reload();
    assert_eq!(
        (page.transient().page, page.saved().labs.score.typed[0].as_str()),
        (crate::Page::ScoreLab, "{A B")
    );
}

#[test]
fn a_reload_fetches_a_named_file_again_and_keeps_the_work_on_the_old_one() {
    let file = |text: &str| {
        let mut author = Page::open("");
        author.paste(text);
        BTreeMap::from([("a.antecedent".to_owned(), author.offered().source.unwrap().to_file().unwrap())])
    };
    let mut page = Page::start(StandIn::at("src=a.antecedent"), file(STORY));
    page.link("He", "Ida");
    page.reload();
    page.site.clear();
    page.reload();
    assert_eq!((page.status(), page.corrected_links().len()), (Status::Ready, 1));

    page.site = file(TEXTS[0]);
    page.reload();
    assert_eq!((page.kept(), &*page.text().source), (vec![STORY.to_owned()], TEXTS[0]));
}

#[test]
fn a_link_that_lost_its_text_says_so() {
    for (fragment, is_cut) in
        [("mode=exercise&", true), ("embed=steps&theme=da", true), ("resolver=hobbs", false), ("", false)]
    {
        let page = Page::open(fragment);
        assert_eq!(
            page.transient().notices.iter().any(|notice| notice.text.contains("cut short")),
            is_cut,
            "{fragment}"
        );
    }
}

#[test]
fn the_work_of_the_first_release_opens_from_each_of_its_stores() {
    let (id, work) = ("01790000000000-7", include_str!("../../../tests/fixtures/v1/kept-work.json"));
    let in_history = |work: &str| Some(format!(r#"{{"id":"{id}","work":{work}}}"#));
    let mut browsers = [StandIn::at(""), StandIn::at(""), StandIn::at("")];
    browsers[0].entries[0].1 = in_history(work);
    browsers[1].entries[0].1 = in_history("null");
    browsers[1].set(Store::Tab, &format!("antecedent:visit:{id}"), work);
    browsers[2].set(Store::Browser, &format!("antecedent:draft:{id}"), work);
    let stored: serde_json::Value = serde_json::from_str(work).unwrap();
    let expected = Snapshot::from_fragment(stored["fragment"].as_str().unwrap()).unwrap().analysis();
    for browser in browsers {
        let mut page = Page::start(browser, BTreeMap::new());
        if let Some(draft) = page.transient().left.clone() {
            page.send(Event::OpenKept(draft.id));
        }
        page.send(Event::Editing(false));
        page.reload();
        assert_eq!(page.analysis().resolution.links, expected.resolution.links);
        assert_eq!(page.corrected_links(), ["She was carrying > Ruth"]);
        assert_eq!((page.selected(), page.kept().len()), (Some(page.mention("She")), 1));
    }
}
