//! Opened files, and how much of their own annotation the resolvers are given.

use std::sync::Arc;

use antecedent::Resolver;
use antecedent::formats::{Annotated, Basis, Format};
use antecedent::limits::{MAX_PAGE_WORDS, check_size};
use antecedent::share::is_saved;
use serde::{Deserialize, Serialize};

use crate::{Notice, Origin, Saved, Shared, Tab, Text, Workspace, count};

/// A file as it came, so that its key can be read again and written back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub source: Arc<str>,
    pub format: Format,
}

/// Which text of which file a text on the page is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileText {
    /// An index into the set's files.
    pub(crate) file: usize,
    pub index: usize,
    pub basis: Basis,
    pub(crate) stage: Stage,
}

/// How far the document has come from its basis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    Unread,
    /// It came whole from the file, and the network has not scored its mentions.
    Unscored,
    Finished,
}

pub struct ReadFile {
    pub file: File,
    /// Those that are sound and not empty.
    pub texts: Vec<Shared<Annotated>>,
    pub(crate) errors: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Event {
    Open {
        name: String,
        source: Arc<str>,
        /// `None` leaves it to the content.
        format: Option<Format>,
        /// What could not be read of a document.
        warning: Option<String>,
    },
    Unreadable {
        name: String,
        cause: String,
    },
    /// Another text of the open file.
    Turn(usize),
    UseTokens(bool),
    UseMentions(bool),
    DiscardEdits,
}

impl FileText {
    pub fn lacks_scores(self) -> bool {
        self.stage == Stage::Unscored
    }

    pub(crate) fn is_due(self, scores: bool) -> bool {
        self.stage == Stage::Unread || self.lacks_scores() && scores
    }

    /// An edited text is annotated without the file's help.
    pub(crate) fn note_document(&mut self, is_from_file: bool, scores: bool) {
        if !is_from_file {
            self.basis = Basis::default();
        }
        let is_whole = self.basis.trees && self.basis.mentions;
        self.stage = if is_whole && !scores { Stage::Unscored } else { Stage::Finished };
    }
}

impl ReadFile {
    pub(crate) fn new(file: File) -> Self {
        let (mut texts, mut errors) = (Vec::new(), Vec::new());
        for text in file.format.read(&file.source) {
            match text.map(|text| (check_size(&text.document.text, MAX_PAGE_WORDS), text)) {
                Ok((Ok(()), text)) if text.document.text.trim().is_empty() => {}
                Ok((Ok(()), text)) => texts.push(Shared::from(text)),
                Ok((Err(error), _)) => errors.push(error.to_string()),
                Err(error) => errors.push(error.to_string()),
            }
        }
        Self { file, texts, errors }
    }
}

impl Workspace {
    pub(crate) fn update_file(&mut self, event: Event) {
        let basis = self.text().file.map(|file| file.basis).unwrap_or_default();
        match event {
            Event::Open { source, format: None, .. } if is_saved(&source) => self.open_saved_file(&source),
            Event::Open { name, source, format, warning } => {
                let warning = warning.map(|warning| Notice::problem(format!("“{name}”: {warning}.")));
                self.open_file(File {
                    name,
                    format: format.unwrap_or_else(|| Format::detect(&source)),
                    source,
                });
                warning.into_iter().for_each(|warning| self.notify(warning));
            }
            Event::Unreadable { name, cause } => self.fail(format!("“{name}” cannot be opened: {cause}")),
            Event::Turn(index) => {
                if let Some(read) = self.derived.file.clone().filter(|read| index < read.texts.len()) {
                    self.open_text_of(read, index, !basis.tokens, basis.mentions);
                }
            }
            Event::UseTokens(tokens) => self.reread("The text is analysed again.", !tokens, basis.mentions),
            Event::UseMentions(true) => self.reread("The key’s mentions are used.", !basis.tokens, true),
            Event::UseMentions(false) => self.reread("The mentions are found afresh.", !basis.tokens, false),
            Event::DiscardEdits => self.reread("The edits are discarded.", false, false),
        }
    }

    pub(crate) fn derive_file(&mut self) {
        let file = self.text().file.and_then(|text| self.saved.set.files.get(text.file));
        if file != self.derived.file.as_ref().map(|read| &read.file) {
            self.derived.file = file.map(|file| ReadFile::new(file.clone()).into());
        }
    }

    /// Only the neural resolver reads the network's scores, so a file with trees and mentions may do without.
    pub(crate) fn wants_scores(&self) -> bool {
        matches!(self.settings().resolver, Resolver::Neural | Resolver::Given)
            || self.tab() == Tab::Compare
            || self.text().scoring.ranks_all
    }

    /// Broken texts are reported, and the sound ones can still be chosen.
    fn open_file(&mut self, file: File) {
        let read = Shared::from(ReadFile::new(file));
        let (name, cause) = (&read.file.name, read.errors.first().map_or("it holds no text", String::as_str));
        if read.texts.is_empty() {
            return self.fail(match read.file.format {
                format if format.is_prose() => format!("“{name}” cannot be opened: {cause}"),
                format => format!("“{name}” cannot be opened as {}: {cause}", format.title()),
            });
        }
        self.open_text_of(read.clone(), 0, false, false);
        // A reader who has chosen an algorithm means to try it on the file.
        if read.texts[0].has_chains() && self.settings().resolver == Resolver::default() {
            self.handle(crate::Event::Resolver(Resolver::Given));
        }
        if !read.errors.is_empty() {
            let left_out = count(read.errors.len(), "text");
            self.notify(Notice::problem(format!("{left_out} of “{name}” cannot be opened: {cause}")));
        }
    }

    pub(crate) fn open_text_of(&mut self, read: Shared<ReadFile>, index: usize, raw: bool, mentions: bool) {
        let annotated = &read.texts[index];
        let basis = Basis::of(annotated, raw, mentions && !annotated.key.mentions.is_empty());
        let file = Some(FileText { file: 0, index, basis, stage: Stage::Unread });
        let text = Text { file, ..Text::unread(&annotated.document.text, self.settings().clone()) };
        let mut saved = Saved::of(text, Origin::File);
        saved.set.files.push(read.file.clone());
        saved.view.editing = read.file.format.is_prose();
        self.open(saved, "");
        if !read.file.format.is_prose() {
            self.saved.view.tab = Tab::Score;
        }
        self.derived.file = Some(read);
    }

    /// Starts from the file again. The corrections are applied afresh to what comes of it.
    fn reread(&mut self, label: &str, raw: bool, mentions: bool) {
        let Some((file, read)) = self.text().file.zip(self.derived.file.clone()) else { return };
        let Some(annotated) = read.texts.get(file.index) else { return };
        self.record_whole(label, self.saved.current);
        let text = self.saved.text_mut();
        text.source = annotated.document.text.as_str().into();
        text.file =
            Some(FileText { basis: Basis::of(annotated, raw, mentions), stage: Stage::Unread, ..file });
    }
}
