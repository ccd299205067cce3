//! The one reducer, and the moves that the features' reducers share.

use std::rc::Rc;
use std::sync::Arc;

use antecedent::document::MentionId;
use antecedent::limits::{MAX_PAGE_WORDS, check_size};
use antecedent::{Analysis, Document, Resolver, Settings};

use super::{Change, Job, Notice, Origin, Page, Pick, Request, Shared, State, Status, Tab};
use crate::engine::{EngineError, Progress};
use crate::figure::Entities;
use crate::{compare, score, share, teach};

pub enum Action {
    Edit {
        text: Rc<str>,
        typing: bool,
    },
    Progress(Shared<Request>, Progress),
    Answer(Shared<Request>, Result<Document, EngineError>),
    Retry,
    Resolver(Resolver),
    Settings(Settings),
    Pick(Pick),
    Select(Option<MentionId>),
    Step(Option<usize>),
    /// Opens one resolver's working for one mention.
    Explain(Resolver, MentionId),
    Page(Page),
    Tab(Tab),
    Editing(bool),
    Notify(Notice),
    Dismiss(Notice),
    Compare(compare::Action),
    Score(score::Action),
    Share(share::Action),
    Teach(teach::Action),
}

impl State {
    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Edit { text, typing } => {
                self.origin = Origin::Typed;
                self.set_text(text, typing);
            }
            Action::Progress(request, progress) if self.awaits(&request) => {
                self.status = Status::Busy(Some(progress));
            }
            Action::Answer(request, answer) if self.awaits(&request) => self.answer(&request, answer),
            Action::Progress(..) | Action::Answer(..) => {}
            Action::Retry => {
                if let Some(request) = self.request.take() {
                    self.ask(request.job.clone(), request.then);
                }
            }
            Action::Resolver(resolver) => self.set_settings(Settings { resolver, ..self.settings.clone() }),
            Action::Settings(settings) => self.set_settings(settings),
            Action::Pick(pick) => self.pick(pick),
            Action::Select(mention) => self.select(mention),
            Action::Step(step) => self.step = step,
            Action::Explain(resolver, mention) => {
                self.reduce(Action::Resolver(resolver));
                self.select(Some(mention));
                self.tab = Tab::Why;
            }
            Action::Page(page) => self.page = page,
            Action::Tab(tab) => self.tab = tab,
            Action::Editing(editing) => self.editing = editing,
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(notice) => self.notices.retain(|other| *other != notice),
            Action::Compare(action) => compare::reduce(self, action),
            Action::Score(action) => score::reduce(self, action),
            Action::Share(action) => share::reduce(self, action),
            Action::Teach(action) => teach::reduce(self, action),
        }
    }

    /// Shows a finished analysis, without the network. Its links come back whenever its settings do.
    pub fn open_analysis(&mut self, analysis: Analysis, origin: Origin) {
        self.text = analysis.document.text.as_str().into();
        self.document = Arc::clone(&analysis.document);
        self.settings = analysis.settings.clone();
        self.stored = Some(analysis.into());
        self.request = None;
        self.status = Status::Ready;
        self.origin = origin;
        self.selected = None;
        self.step = None;
        self.page = Page::Text;
        self.notices.clear();
        self.announce(&Change::Opened);
        self.refresh();
    }

    /// Replaces the text, and asks the network for its analysis.
    pub fn open_text(&mut self, text: &str, settings: Settings, origin: Origin) {
        self.open_analysis(Analysis::new(Document::default(), settings), origin);
        self.set_text(text.into(), false);
    }

    pub fn ask(&mut self, job: Job, then: fn(&mut State, Document)) {
        self.request = Some(Request { job, then }.into());
        self.status = Status::Busy(None);
    }

    /// Takes the network's document for the current text.
    pub fn adopt(&mut self, document: Document) {
        let previous = std::mem::replace(&mut self.document, Arc::new(document));
        self.announce(&Change::Annotated { previous: &previous });
        self.refresh();
    }

    /// Brings the analysis up to date with the document, the settings and the corrections.
    pub fn refresh(&mut self) {
        let fits = |analysis: &&Shared<Analysis>| {
            Arc::ptr_eq(&analysis.document, &self.document) && analysis.settings == self.settings
        };
        let known = self.stored.iter().chain([&self.resolved]).find(fits).cloned();
        self.resolved =
            known.unwrap_or_else(|| Analysis::new(Arc::clone(&self.document), self.settings.clone()).into());
        let corrected = teach::corrected(self);
        let previous = std::mem::replace(&mut self.analysis, corrected);
        self.entities = Entities::new(&self.analysis).into();
        if !Arc::ptr_eq(&previous.document, &self.analysis.document) {
            let kept =
                self.selected.and_then(|id| same_mention(&previous.document, id, &self.analysis.document));
            self.select(kept);
        }
    }

    pub fn select(&mut self, mention: Option<MentionId>) {
        let mention = mention.filter(|&id| id < self.analysis.document.mentions.len());
        if mention != self.selected {
            self.step = None;
        }
        self.selected = mention;
    }

    pub fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Reports a link or a file that cannot be opened, and keeps what is on the page.
    pub fn fail(&mut self, message: impl ToString) {
        if self.request.is_some() {
            self.notify(Notice::Problem(message.to_string()));
        } else {
            self.status = Status::Broken(message.to_string());
        }
    }

    /// Whether the figure shows an older text than the editor does.
    pub fn is_stale(&self) -> bool {
        *self.text != *self.document.text
    }

    fn set_text(&mut self, text: Rc<str>, typing: bool) {
        self.text = Rc::clone(&text);
        if text.trim().is_empty() {
            self.request = None;
            self.status = Status::Ready;
            self.adopt(Document { text: text.to_string(), ..Document::default() });
        } else if let Err(error) = check_size(&text, MAX_PAGE_WORDS) {
            self.request = None;
            self.status = Status::Failed(EngineError::Text(error.to_string()));
        } else {
            self.ask(Job::Text { text, typing }, Self::adopt);
        }
    }

    fn set_settings(&mut self, settings: Settings) {
        if settings.resolver != self.settings.resolver {
            self.step = None;
        }
        self.settings = settings;
        self.refresh();
    }

    fn awaits(&self, request: &Shared<Request>) -> bool {
        self.request.as_ref() == Some(request)
    }

    fn answer(&mut self, request: &Request, answer: Result<Document, EngineError>) {
        match answer {
            Ok(document) => {
                self.request = None;
                self.status = Status::Ready;
                (request.then)(self, document);
            }
            Err(EngineError::Cancelled) => self.reduce(Action::Retry),
            Err(error) => self.status = Status::Failed(error),
        }
    }

    fn pick(&mut self, pick: Pick) {
        if teach::pick(self, pick) {
            return;
        }
        if let Pick::Mention(mention) = pick {
            self.select(Some(mention));
            if !matches!(self.tab, Tab::Correct | Tab::Score) {
                self.tab = Tab::Why;
            }
        }
    }

    fn announce(&mut self, change: &Change) {
        score::changed(self, change);
        share::changed(self, change);
        teach::changed(self, change);
    }
}

/// The mention of `new` with the same words, as far from the start or from the end as it was in `old`.
fn same_mention(old: &Document, mention: MentionId, new: &Document) -> Option<MentionId> {
    let span = old.span(old.mentions.get(mention)?.tokens);
    new.mentions.ids().iter().find(|&other| {
        let start = new.span(new.mentions[other].tokens).start;
        let in_place = start == span.start || new.text.len() - start == old.text.len() - span.start;
        in_place && new.mention_text(other) == old.mention_text(mention)
    })
}
