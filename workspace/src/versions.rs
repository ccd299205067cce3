//! Version B of the Coherence tab, which is a second text of the set.

use std::sync::Arc;

use crate::{Focus, Saved, Text, Workspace};

#[derive(Clone, Debug)]
pub enum Event {
    Open,
    Edit(Arc<str>),
    Close,
}

impl Saved {
    pub fn version_b(&self) -> Option<&Text> {
        self.set.texts.iter().find(|text| text.version_of == Some(self.current))
    }
}

impl Workspace {
    pub(crate) fn update_versions(&mut self, event: Event) {
        match (event, self.saved.version_b().map(|text| text.id)) {
            (Event::Open, None) => {
                // It starts with the same corrections, so that only its edits make a difference.
                let Text { id, source, editor, has_shared_answer, settings, .. } = self.text().clone();
                let copy = Text {
                    source,
                    editor,
                    has_shared_answer,
                    settings,
                    version_of: Some(id),
                    ..Text::default()
                };
                let added = self.saved.set.add(copy);
                self.record("Version B is opened.", added, crate::undo::Other::Text(None));
                self.focus(Focus::VersionB);
            }
            (Event::Edit(source), Some(id)) => self.set_source(id, source),
            (Event::Close, Some(id)) => {
                self.record_whole("Version B is closed.", id);
                self.saved.set.texts.retain(|text| text.id != id);
            }
            _ => {}
        }
    }
}
