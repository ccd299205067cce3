//! The learning lab: the reader's choices, and the training run that follows from them.

use antecedent::Resolver;
use antecedent::learn::{Experiment, Learner, Method, Outcome, Recipe};
use antecedent::resolve::learned::{Feature, Linking, PairModel};
use antecedent::{Analysis, Settings};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::file::ReadFile;
use crate::jobs::Want;
use crate::{Page, Shared, Workspace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LearningLab {
    pub source: Source,
    pub recipe: Recipe,
    pub linking: Linking,
    /// In percent, and one of [`Outcome::THRESHOLDS`].
    pub threshold: u8,
    /// Which of the text's anaphors shows its pairs.
    pub anaphor: usize,
    /// Which step of training is drawn. Past the end it is the last.
    pub step: Option<usize>,
}

/// Where the training pairs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The text on the page, with its chains as they are drawn.
    Text,
    Gum,
    /// Every text of the open file, with the file's chains.
    File,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Source(Source),
    Method(Method),
    Learner(Learner),
    Feature(Feature, bool),
    Linking(Linking),
    Threshold(u8),
    Anaphor(usize),
    Step(usize),
    /// Makes the result the resolver, and goes back to the text.
    Use,
}

/// All that a training run depends on.
#[derive(Clone, PartialEq)]
pub(crate) struct Lesson {
    recipe: Recipe,
    material: Material,
}

#[derive(Clone, PartialEq)]
enum Material {
    Text(Shared<Analysis>),
    Gum,
    File(Shared<ReadFile>),
}

/// A training run for a worker.
#[derive(Clone, Debug)]
pub struct Training {
    pub recipe: Recipe,
    /// Without any, the pairs are GUM's, which are at [`Training::url`].
    pub texts: Option<Experiment>,
}

impl Default for LearningLab {
    fn default() -> Self {
        let recipe = Recipe { method: Method::Soon, features: Feature::SOON.into(), learner: Learner::Tree };
        Self {
            source: Source::Text,
            recipe,
            linking: Linking::ClosestFirst,
            threshold: 50,
            anaphor: 0,
            step: None,
        }
    }
}

impl Training {
    pub fn url(&self) -> String {
        format!("pairs/{}.txt", self.recipe.method)
    }
}

impl Lesson {
    pub(crate) fn training(&self) -> Training {
        let texts = match &self.material {
            Material::Gum => None,
            Material::Text(analysis) => {
                let text = ((*analysis.document).clone(), analysis.resolution.chains.clone());
                Some(Experiment::Texts { texts: vec![text], bare: false })
            }
            Material::File(file) => {
                let texts = file.texts.iter().filter(|text| text.has_trees).map(|text| text.gold());
                let texts = texts.map(|gold| (gold.document, gold.resolution.chains)).collect();
                Some(Experiment::Texts { texts, bare: true })
            }
        };
        Training { recipe: self.recipe.clone(), texts }
    }
}

impl Workspace {
    /// `None` until training has run with the choices as they are now.
    pub fn learned(&self) -> Option<&Outcome> {
        self.derived
            .learned
            .as_ref()
            .filter(|(lesson, _)| *lesson == self.lesson())
            .map(|(_, outcome)| &**outcome)
    }

    /// The result of training, with the reader's way of linking and threshold.
    pub fn learned_model(&self) -> Option<PairModel> {
        let LearningLab { linking, threshold, .. } = self.saved.labs.learning;
        Some(PairModel { linking, threshold, ..self.learned()?.result().clone() })
    }

    /// The open file, if it has the trees that a pair's features are read from.
    pub fn file_to_learn_from(&self) -> Option<&Shared<ReadFile>> {
        self.derived.file.as_ref().filter(|file| file.texts.iter().any(|text| text.has_trees))
    }

    /// The chosen source, or the text once the chosen file is closed.
    pub fn learning_source(&self) -> Source {
        match self.saved.labs.learning.source {
            Source::File if self.file_to_learn_from().is_none() => Source::Text,
            source => source,
        }
    }

    fn lesson(&self) -> Lesson {
        let lab = &self.saved.labs.learning;
        let material = match (lab.source, self.file_to_learn_from()) {
            (Source::Gum, _) => Material::Gum,
            (Source::File, Some(file)) => Material::File(file.clone()),
            _ => Material::Text(self.analysis().clone()),
        };
        Lesson { recipe: lab.recipe.clone(), material }
    }

    pub(crate) fn learning_want(&self) -> Option<Want> {
        (self.transient.page == Page::LearningLab && !self.is_exercise() && self.learned().is_none())
            .then(|| Want::Learning(self.lesson()))
    }

    pub(crate) fn update_learning(&mut self, event: Event) {
        let lab = &mut self.saved.labs.learning;
        let before = (lab.source, lab.recipe.clone());
        match event {
            Event::Source(source) => lab.source = source,
            Event::Method(method) => lab.recipe.method = method,
            Event::Learner(learner) => lab.recipe.learner = learner,
            Event::Feature(ticked, is_on) => {
                let stays = |feature: &Feature| {
                    if *feature == ticked { is_on } else { before.1.features.contains(feature) }
                };
                lab.recipe.features = Feature::VARIANTS.iter().copied().filter(stays).collect();
            }
            Event::Linking(linking) => lab.linking = linking,
            Event::Threshold(percent) => lab.threshold = percent.clamp(5, 95) / 5 * 5,
            Event::Anaphor(index) => lab.anaphor = index,
            Event::Step(step) => lab.step = Some(step),
            Event::Use => return self.use_learned_model(),
        }
        if (lab.source, &lab.recipe) != (before.0, &before.1) {
            lab.step = None;
        }
    }

    fn use_learned_model(&mut self) {
        let Some(model) = self.learned_model() else { return };
        let settings =
            Settings { resolver: Resolver::Trained, trained: Some(model.into()), ..self.settings().clone() };
        self.handle(crate::Event::Settings(settings));
        self.handle(crate::Event::Page(Page::Text));
    }
}
