//! The open file, and the way from its annotation to a document on the page.

use antecedent::Document;
use antecedent::formats::{Annotated, Basis, Format};
use antecedent::limits::{MAX_PAGE_WORDS, check_size};

use crate::state::{Job, Notice, Origin, Shared, State, Tab};
use crate::ui::count;

#[derive(Clone)]
pub struct File {
    pub name: String,
    /// Never empty.
    pub texts: Shared<Vec<Shared<Annotated>>>,
    pub choice: Choice,
    /// The document is the file's own, and the network has not scored its mentions.
    pub lacks_scores: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choice {
    pub text: usize,
    pub raw: bool,
    pub mentions: bool,
}

impl File {
    fn new(name: String, texts: Vec<Shared<Annotated>>) -> Self {
        Self { name, texts: texts.into(), choice: Choice::default(), lacks_scores: false }
    }

    pub fn text(&self) -> &Shared<Annotated> {
        &self.texts[self.choice.text]
    }

    pub fn basis(&self) -> Basis {
        Basis::of(self.text(), self.choice.raw, self.choice.mentions)
    }

    /// After an edit, the document comes from the raw text alone.
    pub fn forget_start(&mut self) {
        (self.choice.raw, self.choice.mentions, self.lacks_scores) = (true, false, false);
    }
}

/// The open file, as long as the page shows its text unchanged.
pub fn current(state: &State) -> Option<&File> {
    state.score.file.as_ref().filter(|file| file.text().document.text == state.analysis.document.text)
}

/// Opens the first text of a file. Broken texts are reported, and the sound ones can still be chosen.
pub fn read(state: &mut State, name: String, source: &str) {
    let format = Format::detect(source);
    let (mut texts, mut errors) = (Vec::new(), Vec::new());
    for text in format.read(source) {
        match text.map(|text| (check_size(&text.document.text, MAX_PAGE_WORDS), text)) {
            Ok((Ok(()), text)) if text.document.text.trim().is_empty() => {}
            Ok((Ok(()), text)) => texts.push(Shared::from(text)),
            Ok((Err(error), _)) => errors.push(error.to_string()),
            Err(error) => errors.push(error.to_string()),
        }
    }
    let cause = errors.first().map_or("it holds no text", String::as_str);
    if texts.is_empty() {
        return state.fail(format!("“{name}” cannot be opened: {cause}"));
    }
    let left_out = format!("{} of “{name}” cannot be opened: {cause}", count(errors.len(), "text"));
    state.editing = format == Format::Text;
    if format != Format::Text {
        state.tab = Tab::Score;
    }
    open(state, File::new(name, texts));
    if !errors.is_empty() {
        state.notify(Notice::Problem(left_out));
    }
}

pub fn reopen(state: &mut State, choice: Choice) {
    if let Some(file) = state.score.file.clone().filter(|file| choice.text < file.texts.len()) {
        let mentions = choice.mentions && !file.texts[choice.text].key.mentions.is_empty();
        open(state, File { choice: Choice { mentions, ..choice }, ..file });
    }
}

/// A key for the text on the page leaves its analysis as it is. One for another text replaces it.
pub fn adopt_key(state: &mut State, key: Annotated) {
    let is_same = key.document.text == state.document.text && !state.is_stale();
    let mut file = File::new("your key".to_owned(), vec![key.into()]);
    state.score.view.prefers_corrections = false;
    match current(state) {
        Some(old) if is_same && old.basis() != Basis::default() => open(state, file),
        _ if is_same => {
            file.forget_start();
            state.score.file = Some(file);
        }
        _ => open(state, file),
    }
}

fn open(state: &mut State, file: File) {
    let (annotated, basis) = (file.text(), file.basis());
    let own = || basis.prepare(&annotated.key, annotated.document.clone()).into();
    state.open_text(&annotated.document.text, state.settings.clone(), Origin::File);
    if basis.trees && basis.mentions && state.settings.resolver != antecedent::Resolver::Neural {
        state.ask(Job::Describe(own()), |state, document| adopt(state, document, true));
    } else if basis.tokens {
        state.ask(Job::Complete { document: own(), given: basis }, State::adopt);
    } else if basis.mentions {
        state.ask(Job::Text { text: state.text.clone(), typing: false }, add_mentions);
    }
    state.score.file = Some(File { lacks_scores: false, ..file });
}

fn adopt(state: &mut State, document: Document, lacks_scores: bool) {
    state.score.file.iter_mut().for_each(|file| file.lacks_scores = lacks_scores);
    state.adopt(document);
}

/// The segmenter runs in the worker, so the file's mentions are laid on the tokens of a first analysis.
fn add_mentions(state: &mut State, segmented: Document) {
    let Some(file) = &state.score.file else { return state.adopt(segmented) };
    let (document, given) = (file.basis().prepare(&file.text().key, segmented).into(), file.basis());
    state.ask(Job::Complete { document, given }, State::adopt);
}

pub fn complete(state: &mut State) {
    let Some(file) = state.score.file.as_ref().filter(|file| file.lacks_scores) else { return };
    let job = Job::Complete { document: state.document.clone(), given: file.basis() };
    state.ask(job, |state, document| adopt(state, document, false));
}
