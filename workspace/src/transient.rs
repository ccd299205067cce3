//! What a reload may forget, because nobody would miss it.

use antecedent::metrics::Side;
use antecedent::share;

use crate::correct::Picking;
use crate::guide::Guide;
use crate::memory::{KeptText, WorkId};
use crate::{Page, Saved, Shared, Workspace};

#[derive(Clone, Default)]
pub struct Transient {
    /// The address of the page, without its fragment.
    pub address: String,
    /// The embed, the theme and the title that the fragment asks for.
    pub look: share::View,
    pub page: Page,
    pub(crate) guide: Guide,
    pub notices: Vec<Notice>,
    /// Why a link or a file could not be opened.
    pub fault: Option<String>,
    pub offline: Offline,
    /// The reader's texts in the browser's storage, newest first.
    pub kept: Vec<KeptText>,
    /// The reader's own text, which can be offered while another is on the page.
    pub left: Option<KeptText>,
    pub picking: Option<Picking>,
    /// What the last correction did, or why it was refused.
    pub correction_message: Option<Result<String, String>>,
    /// What the answer to a question lacks, after an attempt to check it.
    pub lack: Option<&'static str>,
    /// Why the typed key cannot be read.
    pub key_problem: Option<String>,
    /// The mention that is being moved in the score lab.
    pub held: Option<(Side, usize)>,
    pub(crate) is_framed: bool,
    /// The work that another text was pasted over. It comes back whole if its text does.
    pub(crate) replaced: Option<(WorkId, Shared<Saved>)>,
    pub(crate) last_new_id: WorkId,
}

/// A message above the text, until the reader dismisses it or opens something else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    pub offer: Option<Offer>,
}

/// A button in a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Undo,
    Redo,
    /// Makes separate texts of labelled examples.
    Separate,
}

/// Whether the page would work without a network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offline {
    /// The browser keeps nothing, or has not said yet.
    #[default]
    Unavailable,
    /// Links and examples would open, but a new text could not be analysed.
    WithoutModel,
    Fetching,
    /// The reader asked for the model, and it could not be kept.
    Failed,
    Ready,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_problem: false, offer: None }
    }

    pub fn problem(text: impl Into<String>) -> Self {
        Self { is_problem: true, ..Self::info(text) }
    }
}

impl Transient {
    /// Drops all that was about the last text.
    pub(crate) fn clear_for_another_text(&mut self) {
        self.notices.clear();
        (self.fault, self.picking, self.correction_message) = (None, None, None);
        (self.lack, self.key_problem, self.replaced) = (None, None, None);
    }
}

impl Workspace {
    pub(crate) fn notify(&mut self, notice: Notice) {
        if !self.transient.notices.contains(&notice) {
            self.transient.notices.push(notice);
        }
    }

    /// Reports a link or a file that cannot be opened, and keeps what is on the page.
    pub(crate) fn fail(&mut self, message: impl ToString) {
        self.transient.fault = Some(message.to_string());
    }
}
