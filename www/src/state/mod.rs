//! Everything that the page shows, as plain data. Nothing here touches the DOM.

mod app;
mod reduce;
mod shared;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;

use antecedent::document::{MentionId, TokenId};
use antecedent::formats::Basis;
use antecedent::{Analysis, Document, Settings};

pub use app::{App, use_app};
pub use reduce::Action;
pub use shared::Shared;

use crate::engine::{EngineError, Progress};
use crate::figure::Entities;
use crate::{compare, score, share, teach};

#[derive(Clone, Default)]
pub struct State {
    /// What the editor holds. The analysis lags behind it while a request is under way.
    pub text: Rc<str>,
    pub origin: Origin,
    pub document: Arc<Document>,
    pub settings: Settings,
    /// The resolver's own answer, or the one that a link stored. It lasts while `document` and `settings` do.
    pub resolved: Shared<Analysis>,
    /// What is drawn: `resolved` with the reader's corrections. Mention ids refer to its document.
    pub analysis: Shared<Analysis>,
    pub entities: Shared<Entities>,
    stored: Option<Shared<Analysis>>,

    pub request: Option<Shared<Request>>,
    pub status: Status,
    pub notices: Vec<Notice>,

    pub selected: Option<MentionId>,
    /// The stepper's place in the selected mention's working.
    pub step: Option<usize>,
    pub page: Page,
    pub tab: Tab,
    pub editing: bool,
    pub embed: Option<Embed>,

    pub compare: compare::State,
    pub score: score::State,
    pub share: share::State,
    pub teach: teach::State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Example,
    Link,
    File,
    Typed,
}

/// Work for the network. A newer request supersedes an older one.
#[derive(Clone)]
pub struct Request {
    pub job: Job,
    /// Takes the result. Usually [`State::adopt`].
    pub then: fn(&mut State, Document),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// `typing` waits for a pause in the keystrokes.
    Text {
        text: Rc<str>,
        typing: bool,
    },
    Complete {
        document: Arc<Document>,
        given: Basis,
    },
    /// Fills in the features of given mentions on given trees, without the model.
    Describe(Arc<Document>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Starting,
    Busy(Option<Progress>),
    Ready,
    Failed(EngineError),
    /// A link or a file could not be opened.
    Broken(String),
}

impl Status {
    /// The value of `<body data-state>`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Starting | Self::Busy(Some(Progress::Download { .. })) => "loading",
            Self::Busy(_) => "working",
            Self::Ready => "ready",
            Self::Failed(_) | Self::Broken(_) => "error",
        }
    }
}

/// A message above the text, until the reader dismisses it or opens something else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Problem(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Text,
    ScoreLab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    Why,
    Entities,
    Compare,
    Coherence,
    Correct,
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embed {
    Figure,
    Steps,
    Editor,
}

/// What the reader activated in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Mention(MentionId),
    /// `extend` is true with the shift key.
    Token {
        token: TokenId,
        extend: bool,
    },
}

/// What the features hear of, so that each can keep its own state in step.
pub enum Change<'a> {
    /// Another text took the place of this one.
    Opened,
    /// The network answered for an edited text. `State::document` is the new document already.
    Annotated { previous: &'a Document },
}
