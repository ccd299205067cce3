//! Sets of texts: making one, and moving through it.

mod homework;
mod separate;

use antecedent::share::{MAX_SET_TEXTS, Placing, Snapshot};
use antecedent::teach::Exercise;

pub use homework::Standing;
pub(crate) use homework::{Graded, Member};
pub(crate) use separate::labelled_examples;

use crate::saved::{Set, TextId};
use crate::undo::Other;
use crate::{Notice, Origin, Text, Workspace, gallery};

#[derive(Clone, Debug)]
pub enum Event {
    Turn(TextId),
    Title(String),
    Instructions(String),
    Place(TextId, Placing),
    AddBlank,
    AddCopy,
    AddExample(String),
    /// Swaps a text with the one before it.
    MoveUp(TextId),
    Remove(TextId),
    /// Makes a text of its own of each labelled example in the current one.
    Separate,

    /// What the current text asks when it is shared as an exercise.
    Tasks(Exercise),
    /// Gives every text the current one's kinds of task.
    SameTasks,
    FeedbackAtEnd(bool),
    Student(String),
    Finish,
    /// The text in which the gradebook looks for hand-ins.
    Pile(String),
    AddToPile(String),
}

impl Set {
    /// The texts in their order. Version B of a text is not among them.
    pub fn members(&self) -> impl Iterator<Item = &Text> + Clone {
        self.texts.iter().filter(|text| text.version_of.is_none())
    }

    /// Whether there is more to it than one bare text.
    pub fn is_more_than_a_text(&self) -> bool {
        self.members().nth(1).is_some() || !self.title.is_empty() || !self.instructions.is_empty()
    }
}

impl Workspace {
    /// The current text's number in the set, from 0.
    pub fn place_in_set(&self) -> usize {
        self.saved.set.members().position(|text| text.id == self.saved.current).unwrap_or(0)
    }

    /// The texts that stand side by side with the current one, itself included.
    pub fn side_by_side(&self) -> Vec<&Text> {
        let (members, current): (Vec<&Text>, _) = (self.saved.set.members().collect(), self.saved.current);
        let mut groups = members.chunk_by(|_, next| next.placing.is_beside);
        groups.find(|group| group.iter().any(|text| text.id == current)).unwrap_or_default().to_vec()
    }

    pub(crate) fn update_set(&mut self, event: Event) {
        let is_authoring = !matches!(
            event,
            Event::Turn(_) | Event::Student(_) | Event::Finish | Event::Pile(_) | Event::AddToPile(_)
        );
        if is_authoring {
            self.saved.origin = Origin::Typed;
        }
        let (current, set) = (self.text().clone(), &mut self.saved.set);
        match event {
            Event::Turn(id) => self.turn_to_text(id),
            Event::Title(title) => set.title = title,
            Event::Instructions(instructions) => set.instructions = instructions,
            Event::Place(id, placing) => {
                set.get_mut(id).into_iter().for_each(|text| text.placing = placing.clone())
            }
            Event::AddBlank => {
                self.add_text(Text {
                    tasks: current.tasks.for_another_text(),
                    ..Text::unread("", current.settings)
                });
                self.saved.view.editing = true;
            }
            Event::AddCopy => self.add_text(current),
            Event::AddExample(id) => self.add_example(&id),
            Event::MoveUp(id) => {
                let place = set.texts.iter().position(|text| text.id == id).unwrap_or(0);
                if let Some(before) = set.texts[..place].iter().rposition(|text| text.version_of.is_none()) {
                    set.texts.swap(before, place);
                }
            }
            Event::Remove(id) if set.members().nth(1).is_some() => {
                self.record_whole("A text is removed from the set.", id);
                self.remove_text(id);
            }
            Event::Remove(_) => {}
            Event::Separate => self.separate(),
            Event::Tasks(tasks) => self.saved.text_mut().tasks = tasks,
            Event::SameTasks => {
                set.texts.iter_mut().for_each(|text| text.tasks.take_kinds_of(&current.tasks))
            }
            Event::FeedbackAtEnd(at_end) => set.feedback_at_end = at_end,
            Event::Student(name) => set.student = name,
            Event::Finish => set.is_finished = true,
            Event::Pile(pile) => set.pile = pile.into(),
            Event::AddToPile(more) => set.pile = format!("{}\n{more}", set.pile).trim_start().into(),
        }
    }

    pub(crate) fn turn_to_text(&mut self, id: TextId) {
        if id != self.saved.current && self.saved.set.members().any(|text| text.id == id) {
            self.select(None);
            (self.transient.picking, self.transient.correction_message, self.transient.lack) =
                (None, None, None);
            self.saved.current = id;
            self.saved.view.switches.flow = self.text().placing.flow;
            self.reuse_member();
        }
    }

    /// Takes a text out of the set, unless it is the last.
    pub(crate) fn remove_text(&mut self, id: TextId) -> Option<Text> {
        if id == self.saved.current {
            let neighbour = self
                .saved
                .set
                .members()
                .filter(|text| text.id != id)
                .take(self.place_in_set().max(1))
                .last()?;
            self.turn_to_text(neighbour.id);
        }
        let place = self.saved.set.texts.iter().position(|text| text.id == id)?;
        Some(self.saved.set.texts.remove(place))
    }

    fn add_example(&mut self, id: &str) {
        let Some(example) = gallery::find(id) else { return };
        let Ok(snapshot) = Snapshot::from_fragment(&example.fragment) else { return };
        let placing = Placing { caption: example.title.clone(), ..Placing::default() };
        self.add_text(Text { placing, exercise: None, ..Text::shared(snapshot) });
    }

    fn add_text(&mut self, text: Text) {
        if self.saved.set.members().count() >= MAX_SET_TEXTS {
            return self.notify(Notice::problem(format!("A set holds up to {MAX_SET_TEXTS} texts.")));
        }
        let id = self.saved.set.add(text);
        self.record("A text is added to the set.", id, Other::Text(None));
        self.turn_to_text(id);
    }
}
