//! Gives the workspace's memory its moments: a pause to save in, the closing of the page, and each navigation.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use antecedent_workspace::Event;
use antecedent_workspace::memory::{Errand, Memory, Recall};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use super::browser::ThisBrowser;

/// A long text costs more to save, so it waits longer.
const SAVE_AFTER_MS: usize = 400;
const BYTES_PER_EXTRA_MS: usize = 200;
const LONGEST_WAIT_MS: usize = 10_000;

struct Saver {
    memory: RefCell<Memory<ThisBrowser>>,
    dispatch: Callback<Event>,
    is_waiting: Cell<bool>,
    /// Another tab has changed the work on this page.
    is_outdated: Cell<bool>,
}

pub struct History {
    saver: Rc<Saver>,
    _listeners: [EventListener; 5],
}

impl Saver {
    fn flush(&self) {
        let recall = self.memory.borrow_mut().flush();
        self.report(recall);
    }

    fn report(&self, recall: Option<Recall>) {
        if let Some(recall) = recall {
            self.dispatch.emit(Event::Recall(recall));
        }
    }
}

impl History {
    pub fn new(dispatch: Callback<Event>, moved: Callback<()>) -> Self {
        let memory = RefCell::new(Memory::new(ThisBrowser));
        let saver =
            Rc::new(Saver { memory, dispatch, is_waiting: Cell::default(), is_outdated: Cell::default() });
        let on_move = |name| {
            let moved = moved.clone();
            EventListener::new(&window(), name, move |_| moved.emit(()))
        };
        let on_leave = |target: &web_sys::EventTarget, name| {
            let saver = Rc::clone(&saver);
            EventListener::new(target, name, move |_| saver.flush())
        };
        let on_storage = {
            let (saver, moved) = (Rc::clone(&saver), moved.clone());
            EventListener::new(&window(), "storage", move |event| {
                let key = event.unchecked_ref::<StorageEvent>().key();
                if key.is_some_and(|key| saver.memory.borrow().is_on_page(&key)) {
                    saver.is_outdated.set(true);
                    moved.emit(());
                }
            })
        };
        let listeners = [
            on_move("popstate"),
            on_move("hashchange"),
            on_storage,
            on_leave(&window(), "pagehide"),
            // A phone may discard a hidden tab without another word.
            on_leave(&document(), "visibilitychange"),
        ];
        Self { saver, _listeners: listeners }
    }

    pub fn arrival(&self) -> Option<Event> {
        let mut memory = self.saver.memory.borrow_mut();
        (self.saver.is_outdated.take() || memory.has_moved()).then(|| Event::Arrive(memory.arrive().into()))
    }

    pub fn carry_out(&self, errand: Errand) {
        let recall = self.saver.memory.borrow_mut().carry_out(errand);
        self.saver.report(recall);
        let pending = self.saver.memory.borrow().pending_bytes();
        if let Some(bytes) = pending.filter(|_| !self.saver.is_waiting.replace(true)) {
            let saver = Rc::clone(&self.saver);
            let save = move || {
                saver.is_waiting.set(false);
                saver.flush();
            };
            Timeout::new(LONGEST_WAIT_MS.min(SAVE_AFTER_MS + bytes / BYTES_PER_EXTRA_MS) as u32, save)
                .forget();
        }
    }
}
