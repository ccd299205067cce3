//! Web storage that never fails: what the browser denies, or has no room for, stays in memory.

use std::cell::RefCell;

use gloo::utils::window;
use web_sys::Storage;

use super::work::Work;

/// The texts that the reader typed. Older ones make way.
const MOST_DRAFTS: usize = 20;

thread_local! {
    static MEMORY: RefCell<Vec<(String, Work)>> = RefCell::default();
}

/// Both are keyed by the history entry, whose keys sort by age.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// The last moments of an entry, which the history itself can no longer be given. It lasts as the tab does.
    Visits,
    /// Typed texts, which last until the reader forgets them.
    Drafts,
}

impl Shelf {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Visits => window().session_storage().ok()?,
            Self::Drafts => window().local_storage().ok()?,
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Visits => "antecedent:visit:",
            Self::Drafts => "antecedent:draft:",
        }
    }

    fn key(self, entry: &str) -> String {
        [self.prefix(), entry].concat()
    }

    pub fn get(self, entry: &str) -> Option<Work> {
        let key = self.key(entry);
        let stored = || serde_json::from_str(&self.storage()?.get_item(&key).ok()??).ok();
        let held = MEMORY.with_borrow(|memory| memory.iter().find(|(other, _)| *other == key).cloned());
        held.map(|(_, work)| work).or_else(stored)
    }

    /// Where there is no room, an older copy stays in storage: it is better than none after a reload.
    pub fn put(self, entry: &str, work: &Work) {
        let key = self.key(entry);
        let store = || self.storage()?.set_item(&key, &serde_json::to_string(work).ok()?).ok();
        forget(&key);
        if store().is_none() {
            MEMORY.with_borrow_mut(|memory| memory.push((key, work.clone())));
        }
    }

    pub fn remove(self, entry: &str) {
        let key = self.key(entry);
        forget(&key);
        self.storage().map(|storage| storage.remove_item(&key));
    }

    /// Newest first.
    fn entries(self) -> Vec<String> {
        let mut keys: Vec<String> =
            MEMORY.with_borrow(|memory| memory.iter().map(|(key, _)| key.clone()).collect());
        if let Some(storage) = self.storage() {
            keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
        }
        keys.sort_unstable();
        keys.dedup();
        keys.iter().rev().filter_map(|key| key.strip_prefix(self.prefix())).map(String::from).collect()
    }
}

fn forget(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|(other, _)| other != key));
}

/// Newest first.
pub fn drafts() -> impl Iterator<Item = (String, Work)> {
    Shelf::Drafts
        .entries()
        .into_iter()
        .filter_map(|entry| Shelf::Drafts.get(&entry).map(|work| (entry, work)))
}

/// Stores a text for the first time under this entry, and drops its copies under others.
pub fn add_draft(entry: &str, work: &Work) {
    for (age, (other, draft)) in drafts().enumerate() {
        if age + 1 >= MOST_DRAFTS || draft.has_text_of(work) {
            Shelf::Drafts.remove(&other);
        }
    }
    Shelf::Drafts.put(entry, work);
}
