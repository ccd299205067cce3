//! The answers found so far and the reader's view of them, kept while another tab is open.

use std::sync::Arc;

use antecedent::compare::{Answer, answers, dissent, pronouns};
use antecedent::document::MentionId;
use antecedent::resolve::{ChainId, Forced, resolve_with};
use antecedent::{Document, Resolver, Settings};
use strum::VariantArray;

use crate::state::{self, Shared};
use crate::teach;

const RESOLVERS: usize = Resolver::VARIANTS.len();

#[derive(Clone, Default)]
pub struct State {
    comparison: Option<Comparison>,
    hidden: [bool; RESOLVERS],
    pub(super) rows: Shared<Vec<Row>>,
    pub(super) only_disputed: bool,
    pub(super) page: usize,
    /// How many times a resolver has run.
    pub(super) rounds: usize,
}

#[derive(Clone)]
pub(super) struct Comparison {
    pub document: Arc<Document>,
    settings: Settings,
    forced: Shared<Forced>,
    pub pronouns: Shared<Vec<MentionId>>,
    /// The neural resolver's chains, which tell when two noun phrases are one answer.
    chains: Shared<Vec<ChainId>>,
    pub columns: [Option<Shared<Vec<Answer>>>; RESOLVERS],
}

pub(super) struct Row {
    /// Its place among the pronouns.
    pub index: usize,
    pub dissents: [bool; RESOLVERS],
}

impl Row {
    pub fn is_disputed(&self) -> bool {
        self.dissents.contains(&true)
    }
}

pub enum Action {
    /// Runs the next resolver.
    Advance,
    Show(Resolver, bool),
    OnlyDisputed(bool),
    Page(usize),
}

impl From<Action> for state::Action {
    fn from(action: Action) -> Self {
        Self::Compare(action)
    }
}

fn settings_for(app: &state::State, resolver: Resolver) -> Settings {
    Settings { resolver, ..app.settings.clone() }
}

fn forced(app: &state::State) -> Forced {
    teach::corrections(app).forced(&app.analysis.document)
}

impl State {
    pub(super) fn shows(&self, resolver: Resolver) -> bool {
        !self.hidden[resolver as usize]
    }

    pub(super) fn resolvers(&self) -> impl Iterator<Item = Resolver> {
        Resolver::VARIANTS.iter().copied().filter(|&resolver| self.shows(resolver))
    }

    /// The comparison, unless the text, the settings or the corrections have changed since.
    pub(super) fn current(app: &state::State) -> Option<&Comparison> {
        app.compare.comparison.as_ref().filter(|known| {
            Arc::ptr_eq(&known.document, &app.analysis.document)
                && known.settings == settings_for(app, Resolver::Neural)
                && *known.forced == forced(app)
        })
    }

    pub(super) fn pending(app: &state::State) -> Option<Resolver> {
        let Some(known) = Self::current(app) else { return Some(Resolver::Neural) };
        app.compare.resolvers().find(|&resolver| known.columns[resolver as usize].is_none())
    }

    fn mark_rows(&mut self) {
        let Some(known) = &self.comparison else { return };
        let column = |resolver: Resolver| Some((resolver, known.columns[resolver as usize].as_ref()?));
        let columns: Vec<_> = self.resolvers().filter_map(column).collect();
        let row = |index: usize| {
            let answers: Vec<&Answer> = columns.iter().map(|(_, column)| &column[index]).collect();
            let mut dissents = [false; RESOLVERS];
            for ((resolver, _), differs) in
                columns.iter().zip(dissent(&known.document, &known.chains, &answers))
            {
                dissents[*resolver as usize] = differs;
            }
            Row { index, dissents }
        };
        self.rows = (0..known.pronouns.len()).map(row).collect::<Vec<_>>().into();
    }
}

pub fn reduce(app: &mut state::State, action: Action) {
    match action {
        Action::Advance => advance(app),
        Action::Show(resolver, is_shown) => {
            app.compare.hidden[resolver as usize] = !is_shown;
            app.compare.mark_rows();
        }
        Action::OnlyDisputed(only) => (app.compare.only_disputed, app.compare.page) = (only, 0),
        Action::Page(page) => app.compare.page = page,
    }
}

fn advance(app: &mut state::State) {
    let Some(resolver) = State::pending(app) else { return };
    let (document, settings, forced) = (&app.analysis.document, settings_for(app, resolver), forced(app));
    let is_drawn = resolver == app.settings.resolver;
    let other = (!is_drawn).then(|| resolve_with(document, &settings, &forced));
    let resolution = other.as_ref().unwrap_or(&app.analysis.resolution);
    let known = State::current(app).cloned();
    if known.is_none() {
        app.compare.page = 0;
    }
    let mut comparison = known.unwrap_or_else(|| Comparison {
        document: Arc::clone(document),
        settings,
        forced: forced.into(),
        pronouns: pronouns(document).into(),
        chains: resolution.chains.clone().into(),
        columns: Default::default(),
    });
    comparison.columns[resolver as usize] = Some(answers(resolution, &comparison.pronouns).into());
    app.compare.comparison = Some(comparison);
    app.compare.rounds += 1;
    app.compare.mark_rows();
}
