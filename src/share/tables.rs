//! The codes of version 1: a value's code is its position here, common values first.
//!
//! Links in use depend on these positions. Add a new value at the end of its table, and change nothing else.

use super::ShareError;
use super::bits::{Reader, Writer};
use crate::Resolver;
use crate::document::{
    EntityClass, Form, Gender, GenderSource, LinkKind, Number, Person, Relation, Role, Sort, Tag,
};
use crate::relations::{Cue, Kind, Mark};
use crate::resolve::SalienceWeights;

pub trait Coded: Copy + PartialEq + 'static {
    /// The order of the Golomb code that writes a position.
    const ORDER: u32;
    const TABLE: &'static [Self];
}

impl Writer {
    pub fn code<T: Coded>(&mut self, value: T) {
        let position = T::TABLE.iter().position(|&known| known == value);
        self.number(T::ORDER, position.expect("a test finds every variant in its table"));
    }
}

impl Reader<'_> {
    /// The checksum was right, so a code past the end of its table is one that a later release added.
    pub fn code<T: Coded>(&mut self) -> Result<T, ShareError> {
        T::TABLE.get(self.number(T::ORDER)?).copied().ok_or(ShareError::Newer)
    }
}

macro_rules! tables {
    ($($name:ident, $order:literal: $($variant:ident)+;)+) => {
        $(impl Coded for $name {
            const ORDER: u32 = $order;
            const TABLE: &'static [Self] = &[$(Self::$variant),+];
        })+

        #[test]
        fn every_value_has_a_code_and_the_manual_lists_it() {
            let manual = include_str!("../../docs/link-format.md");
            $(for value in <$name as strum::VariantArray>::VARIANTS {
                assert!($name::TABLE.contains(value), "add {value:?} to the end of its table");
            }
            let names: Vec<String> = $name::TABLE.iter().map(ToString::to_string).collect();
            let line = format!("{} ({}): {}\n", stringify!($name), $order, names.join(" "));
            assert!(manual.contains(&line), "docs/link-format.md lacks {line}");)+
        }
    };
}

tables! {
    Tag, 3: Nn In Dt Nnp Jj Vbd Stop Prp Comma Nns Rb Cc Vb Vbn Vbg PrpPossessive Vbz Cd Vbp To OpenQuote
        CloseQuote Md Pos Colon Hyphen Rp Wrb Wdt Wp Jjr Nnps Uh Rbr CloseBracket OpenBracket Jjs Ex Sym Pdt
        Rbs WpPossessive Fw Currency Ls Unknown;
    Relation, 3: Punct Case Det Nsubj Root Amod Obl Obj Advmod Compound Nmod Conj Cc Mark NmodPoss Aux Advcl
        Cop Xcomp Flat Ccomp Acl AclRelcl NsubjPass AuxPass Appos Nummod Parataxis CompoundPrt OblUnmarked
        Fixed NmodUnmarked Iobj OblAgent Expl Dep NmodDesc Discourse Csubj AdvclRelcl DetPredet Vocative
        Orphan NsubjOuter CcPreconj Dislocated Reparandum List Goeswith CsubjPass CsubjOuter;
    EntityClass, 1: Person Abstract Object Place Event Time Organization Substance Animal Plant Unknown;
    Form, 1: Pronoun Definite Indefinite ShortName FullName Demonstrative Clause;
    Person, 0: Third First Second;
    Number, 0: Singular Plural Unknown;
    Gender, 1: Neuter Unknown Masculine Feminine;
    GenderSource, 0: Stated Unknown Guessed;
    Sort, 1: Person Unknown Artifact Abstract Location Event Communication Time Organization BodyPart Animal
        Food Substance Vehicle Plant Drink Garment Money Percent;
    Role, 1: Subject Object Other Oblique Adjunct Possessor Predicate IndirectObject Existential Label;
    LinkKind, 0: Identity Apposition Predication Cataphora Discourse;
    Resolver, 1: Neural Hobbs HobbsSimple LappinLeass Centering LeftRight Soon NgCardie Kehler Given KennedyBoguraev Mitkov Trained;
    Kind, 2: Bridging Temporal Split Event One VerbPhrase Bound Generic Gapping Sluicing;
    Cue, 2: Tree Given Network Part Role Attribute Overlap Advance Anterior ParallelRoles SharedEvent ProVerb
        Donkey Corrected;
    Mark, 0: Possible Ungrammatical Odd Doubtful;
}

/// The weights of a link that gives none, in the order in which they are written.
pub const USUAL_WEIGHTS: [i32; 9] = [100, 80, 70, 50, 40, 50, 80, 35, -175];

pub fn listed(weights: SalienceWeights) -> [i32; 9] {
    let w = weights;
    [
        w.recency,
        w.subject,
        w.existential,
        w.object,
        w.oblique,
        w.non_adverbial,
        w.head_noun,
        w.parallelism,
        w.cataphora,
    ]
}

pub fn named(weights: [i32; 9]) -> SalienceWeights {
    let [recency, subject, existential, object, oblique, non_adverbial, head_noun, parallelism, cataphora] =
        weights;
    SalienceWeights {
        recency,
        subject,
        existential,
        object,
        oblique,
        non_adverbial,
        head_noun,
        parallelism,
        cataphora,
    }
}
