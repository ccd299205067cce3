//! The score lab's two partitions, as typed and as read.

mod presets;

use antecedent::metrics::{Named, NotationError, Side};
use serde::{Deserialize, Serialize};

pub use presets::{PRESETS, Preset};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreLab {
    /// The key and the response, as they stand in their boxes.
    pub typed: [String; 2],
    /// The last pair that could be read.
    pub named: Named,
    pub counts_singletons: bool,
}

#[derive(Clone, Debug)]
pub enum Event {
    Preset(usize),
    Type(Side, String),
    Hold(Option<(Side, usize)>),
    /// Moves the held mention as [`Named::place`] does.
    Place(Option<usize>),
    AddMention,
    CountSingletons(bool),
}

impl Default for ScoreLab {
    fn default() -> Self {
        let mut lab = Self { typed: Default::default(), named: Named::default(), counts_singletons: true };
        lab.update(Event::Preset(0), &mut None);
        lab
    }
}

impl ScoreLab {
    /// Why the boxes cannot be read just now.
    pub fn error(&self) -> Option<NotationError> {
        Named::parse(&self.typed[0], &self.typed[1]).err()
    }

    /// The index of the preset that the boxes hold.
    pub fn preset(&self) -> Option<usize> {
        PRESETS.iter().position(|preset| self.typed == [preset.key, preset.response])
    }

    pub(crate) fn update(&mut self, event: Event, held: &mut Option<(Side, usize)>) {
        let was_held = held.take();
        match event {
            Event::Preset(preset) => {
                self.typed = [PRESETS[preset].key, PRESETS[preset].response].map(str::to_owned);
                self.read();
            }
            Event::Type(side, text) => {
                self.typed[side as usize] = text;
                self.read();
            }
            Event::Hold(mention) => *held = mention,
            Event::Place(chain) => {
                if let Some((side, mention)) = was_held {
                    self.named.place(side, mention, chain);
                    self.write();
                }
            }
            Event::AddMention => {
                self.named.add_mention();
                self.write();
            }
            Event::CountSingletons(counts) => self.counts_singletons = counts,
        }
    }

    fn read(&mut self) {
        if let Ok(named) = Named::parse(&self.typed[0], &self.typed[1]) {
            self.named = named;
        }
    }

    fn write(&mut self) {
        self.typed = [Side::Key, Side::Response].map(|side| self.named.written(side));
    }
}
