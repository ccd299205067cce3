//! Texts that bring their own analysis: bracket notation in the editor, and annotated files.

use std::sync::Arc;

use antecedent::formats::{Annotated, Basis, Request, brackets};
use antecedent::{Analysis, Document, Resolver};

use crate::file::FileText;
use crate::jobs::Failure;
use crate::{Origin, Text, Workspace};

/// The request for what the editor holds, which is plain text or notation.
pub(crate) fn request(source: &str) -> Result<Request, Failure> {
    if !brackets::is_marked(source) {
        return Ok(Request::text(source));
    }
    let annotated = brackets::read(source)
        .map_err(|mistake| Failure::lasting(format!("The notation has a mistake in {mistake}.")))?;
    Ok(Request::file(&annotated, Basis { mentions: true, ..Basis::default() }, true))
}

/// The resolver that a text opens with, unless its link names one.
pub(crate) fn usual_resolver(source: &str) -> Resolver {
    if brackets::is_marked(source) { Resolver::Given } else { Resolver::default() }
}

pub(crate) fn written(analysis: &Analysis) -> Arc<str> {
    brackets::write(&Annotated::of("", analysis)).into()
}

impl Text {
    /// Call it before a new document is taken. Typed notation is drawn as it stands, and when the last index is
    /// deleted, an algorithm takes over.
    pub(crate) fn note_reading(&mut self, document: &Document, is_typed: bool) {
        let was_notation = self.notation.is_some();
        self.notation = (*self.source != *document.text).then(|| Arc::clone(&self.source));
        if is_typed && self.notation.is_some() && !was_notation {
            self.settings.resolver = Resolver::Given;
        } else if document.given.is_none() && self.settings.resolver == Resolver::Given {
            self.settings.resolver = Resolver::default();
        }
    }
}

impl Workspace {
    /// The resolvers to choose from. "As annotated" is among them where the text or its file has chains.
    pub fn resolvers(&self) -> impl Iterator<Item = Resolver> + use<> {
        let has_chains =
            self.document().given.is_some() || self.file_key().is_some() || self.is_as_annotated();
        has_chains.then_some(Resolver::Given).into_iter().chain(Resolver::competitors(self.settings()))
    }

    pub fn is_as_annotated(&self) -> bool {
        self.settings().resolver == Resolver::Given
    }

    /// A file's own chains need its own mentions, which an algorithm gets only on request. Also gives whether the
    /// document must be made again for that.
    pub(crate) fn for_resolver(&self, mut file: FileText) -> (FileText, bool) {
        let is_asked_for = file.basis.mentions;
        let is_needed = self.is_as_annotated() && self.file_key().is_some();
        file.basis.mentions |= is_needed;
        (file, if self.document().given.is_some() { !is_asked_for && !is_needed } else { is_needed })
    }

    /// Puts the analysis into the editor as notation, corrections and all.
    pub(crate) fn edit_as_notation(&mut self) {
        let (id, source) = (self.saved.current, written(&self.derived.current.corrected));
        self.record_whole("The analysis is written as notation.", id);
        self.change_document(id, |text| text.editor.choose(Vec::new()));
        let text = self.saved.text_mut();
        (text.source, text.notation) = (source, None);
        (self.saved.origin, self.saved.view.editing) = (Origin::Typed, true);
    }
}
