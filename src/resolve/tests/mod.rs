//! Tests of the shared stages and the two searches, and the helpers that all resolver tests use.

mod invariants;
mod searches;

use super::*;
use crate::document::{LinkKind, MentionId};
use crate::testing::{mention, sketch};

pub(super) const RULE_BASED: [Resolver; 7] = [
    Resolver::Hobbs,
    Resolver::HobbsSimple,
    Resolver::LappinLeass,
    Resolver::KennedyBoguraev,
    Resolver::Mitkov,
    Resolver::Centering,
    Resolver::LeftRight,
];

/// A sketched text, resolved.
pub(super) struct Case {
    pub document: Document,
    pub resolution: Resolution,
}

impl Case {
    pub fn new(settings: impl Into<Settings>, notation: &str) -> Self {
        Self::of(settings, sketch(notation))
    }

    pub fn of(settings: impl Into<Settings>, document: Document) -> Self {
        Self { resolution: resolve(&document, &settings.into()), document }
    }

    pub fn id(&self, text: &str) -> MentionId {
        mention(&self.document, text)
    }

    pub fn text(&self, mention: MentionId) -> &str {
        self.document.mention_text(mention)
    }

    pub fn antecedent(&self, text: &str) -> Option<&str> {
        self.resolution.links[self.id(text)].antecedent.map(|antecedent| self.text(antecedent))
    }

    pub fn corefer(&self, a: &str, b: &str) -> bool {
        self.resolution.chains[self.id(a)] == self.resolution.chains[self.id(b)]
    }

    pub fn events(&self, text: &str) -> impl Iterator<Item = &Event> + use<'_> {
        self.resolution.steps(self.id(text)).iter().map(|step| &step.event)
    }

    pub fn decision(&self, text: &str) -> Decision {
        Decision::of(&self.document, &self.resolution, self.id(text))
    }

    /// The candidates as "text: label", in the order of the decision.
    pub fn standings(&self, text: &str) -> Vec<String> {
        let line = |contender: Contender| {
            format!("{}: {}", self.text(contender.mention), contender.standing.label())
        };
        self.decision(text).candidates.into_iter().map(line).collect()
    }

    pub fn sentences(&self, text: &str) -> Vec<String> {
        let steps = self.resolution.steps(self.id(text));
        steps.iter().map(|step| explain(&self.document, &self.resolution, step)).collect()
    }

    /// The candidates in the order of the trace.
    pub fn tried(&self, text: &str) -> Vec<&str> {
        self.events(text).filter_map(Event::contender).map(|contender| self.text(contender.mention)).collect()
    }
}

#[test]
fn repeated_and_shortened_names_share_a_chain() {
    let text = "[nsubj Nora Quist] met/VBD [obj Peter Quist] .
                [nsubj Nora] waved/VBD .
                [nsubj Peter Quist] nodded/VBD .";
    for resolver in RULE_BASED {
        let case = Case::new(resolver, text);
        assert_eq!(case.decision("Nora").outcome, Outcome::SameName { antecedent: case.id("Nora Quist") });
        assert!(case.corefer("Peter Quist", "Peter Quist#2"));
        assert!(!case.corefer("Nora Quist", "Peter Quist"));
    }
}

#[test]
fn a_title_keeps_namesakes_apart() {
    let case = Case::new(
        Resolver::Hobbs,
        "[nsubj [nmod:desc Mr] Okoro] left/VBD .\n[nsubj [nmod:desc Mrs] Okoro] stayed/VBD .",
    );
    assert!(!case.corefer("Mr Okoro", "Mrs Okoro"));
}

#[test]
fn says_why_a_mention_has_no_antecedent() {
    let text = "[nsubj I] bought/VBD [obj a kite] .\n[expl It] rained/VBD .\n[nsubj She] left/VBD .";
    for resolver in RULE_BASED {
        let case = Case::new(resolver, text);
        let outcomes = ["I", "a kite", "It", "She"].map(|text| case.decision(text).outcome);
        assert_eq!(
            outcomes,
            [Outcome::Outside, Outcome::PassedOver, Outcome::Expletive, Outcome::Unresolved]
        );
    }
}

#[test]
fn a_reflexive_takes_its_own_subject() {
    for resolver in RULE_BASED {
        let text =
            "[nsubj Anna] slept/VBD .\n[nsubj Mary] said/VBD [ccomp [nsubj Susan] hurt/VBD [obj herself]] .";
        assert_eq!(Case::new(resolver, text).antecedent("herself"), Some("Susan"), "{resolver}");
    }
}

#[test]
fn later_decisions_follow_a_forced_link() {
    let document = sketch(
        "[nsubj Anna] met/VBD [obj Mary] .\n[nsubj She] smiled/VBD .\n[nsubj She] sat/VBD .\n[nsubj She] read/VBD .",
    );
    let [anna, mary, first, last] = ["Anna", "Mary", "She", "She#3"].map(|text| mention(&document, text));
    for resolver in RULE_BASED {
        let chains = resolve(&document, &resolver.into()).chains;
        assert_eq!(chains[last], chains[anna], "{resolver}");

        let forced = resolve_with(&document, &resolver.into(), &Forced::from([(first, Some(mary))]));
        assert_eq!(forced.chains[last], forced.chains[mary], "{resolver}");
        let decision = Decision::of(&document, &forced, first);
        assert!(decision.forced);
        assert_eq!(decision.outcome, Outcome::Linked { antecedent: mary, kind: LinkKind::Identity });

        let detached = resolve_with(&document, &resolver.into(), &Forced::from([(first, None)]));
        assert_eq!(detached.links[first].antecedent, None, "{resolver}");
    }
}

#[test]
fn a_forced_link_to_no_real_mention_is_no_link() {
    let document = sketch("[nsubj Anna] slept/VBD .\n[nsubj She] woke/VBD .");
    let forced =
        Forced::from([(0, 0), (1, 99), (99, 0)].map(|(from, to)| (MentionId(from), Some(MentionId(to)))));
    assert_eq!(resolve_with(&document, &Resolver::Hobbs.into(), &forced).chains, [0, 1]);
}

#[test]
fn says_each_step_in_a_sentence() {
    let case =
        Case::new(Resolver::LeftRight, "[nsubj Anna] bought/VBD [obj a kite] .\n[nsubj It] tore/VBD .");
    let steps = case.resolution.steps(case.id("It"));
    assert_eq!(
        steps
            .iter()
            .map(|step| format!("{}: {}", step.stage, explain(&case.document, &case.resolution, step)))
            .collect::<Vec<_>>(),
        [
            "Mentions: “It” is a referring expression.",
            "Features: “It” is a pronoun as subject: third person, singular, neuter.",
            "Anaphoricity: “It” is a third-person pronoun, so it needs an antecedent.",
            "Candidates: Nothing comes before the pronoun in U2.",
            "Candidates: Search Cf(U1), best first: “Anna”, “a kite”.",
            "Filter: “Anna” is ruled out: the candidate is feminine, but “It” is neuter.",
            "Rank: “a kite” is the first candidate to pass every filter, so it wins.",
            "Cluster: So “It” is “a kite”, and joins that chain.",
        ]
    );
}

#[test]
fn steps_name_the_entity_and_end_on_the_answer() {
    let text = "[nsubj Anna] bought/VBD [obj a kite] .
                [nsubj She] liked/VBD [obj it] .
                [nsubj She] lost/VBD [obj it] .";
    for resolver in RULE_BASED {
        let case = Case::new(resolver, text);
        let sentences = case.sentences("it#2");
        assert_eq!(sentences.last().unwrap(), "So “it” is “a kite”, and joins that chain.", "{resolver}");
        for sentence in sentences {
            assert!(!sentence.contains("= “it”") && !sentence.starts_with("“She”"), "{resolver}: {sentence}");
        }
    }
}

#[test]
fn namesakes_are_told_apart_by_their_utterance() {
    let text = "[nsubj A king] sang/VBD .\n[nsubj A king] came/VBD .\n[nsubj He] bowed/VBD .";
    let sentences = Case::new(Resolver::Hobbs, text).sentences("He");
    assert_eq!(sentences.last().unwrap(), "So “He” is “A king” in U2, and joins that chain.");
}
