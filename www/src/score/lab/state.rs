//! The two partitions of the lab, as typed and as read.

use antecedent::metrics::{Named, NotationError, Side};

use super::presets::PRESETS;
use crate::state::{self, Shared};

#[derive(Clone)]
pub struct State {
    /// The key and the response, as they stand in their boxes.
    pub typed: [String; 2],
    /// The last pair that could be read.
    pub named: Shared<Named>,
    pub error: Option<NotationError>,
    pub preset: Option<usize>,
    /// The mention that is being moved.
    pub held: Option<(Side, usize)>,
    pub counts_singletons: bool,
}

pub enum Action {
    Preset(usize),
    Type(Side, String),
    Hold(Option<(Side, usize)>),
    /// Moves the held mention as [`Named::place`] does.
    Place(Option<usize>),
    AddMention,
    CountSingletons(bool),
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        crate::score::Action::Lab(action).into()
    }
}

impl Default for State {
    fn default() -> Self {
        let (typed, named, error, preset, held) = Default::default();
        let mut state = Self { typed, named, error, preset, held, counts_singletons: true };
        state.reduce(Action::Preset(0));
        state
    }
}

impl State {
    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Preset(preset) => {
                self.typed = [PRESETS[preset].key, PRESETS[preset].response].map(str::to_owned);
                self.read();
                self.preset = Some(preset);
            }
            Action::Type(side, text) => {
                self.typed[side as usize] = text;
                self.read();
            }
            Action::Hold(held) => self.held = held,
            Action::Place(chain) => {
                if let Some((side, mention)) = self.held {
                    self.change(|named| named.place(side, mention, chain));
                }
            }
            Action::AddMention => self.change(Named::add_mention),
            Action::CountSingletons(counts) => self.counts_singletons = counts,
        }
    }

    fn read(&mut self) {
        let read = Named::parse(&self.typed[0], &self.typed[1]);
        (self.error, self.preset, self.held) =
            (read.map(|named| self.named = named.into()).err(), None, None);
    }

    fn change(&mut self, change: impl FnOnce(&mut Named)) {
        let mut named = Named::clone(&self.named);
        change(&mut named);
        self.typed = [Side::Key, Side::Response].map(|side| named.written(side));
        (self.named, self.error, self.preset, self.held) = (named.into(), None, None, None);
    }
}
