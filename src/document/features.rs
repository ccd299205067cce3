//! What a mention is like, whatever it refers to.

use serde::{Deserialize, Serialize};

/// An enum whose first variant is the default, named in kebab case in JSON and for people.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
            strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { $($(#[$note])* $variant),+ }

        impl Default for $name {
            fn default() -> Self {
                <Self as strum::VariantArray>::VARIANTS[0]
            }
        }
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Features {
    pub form: Form,
    pub person: Person,
    pub number: Number,
    pub gender: Gender,
    pub gender_source: GenderSource,
    pub sort: Sort,
    pub role: Role,
    pub reflexive: bool,
    /// A dummy "it", which refers to nothing. The network or a file's tree says so.
    pub expletive: bool,
}

vocabulary! {
    /// `Clause` is a verb phrase or a sentence that "this" or "that" picks up.
    Form { Indefinite, Definite, Demonstrative, FullName, ShortName, Pronoun, Clause }
}
vocabulary! { Person { Third, First, Second } }
vocabulary! { Number { Unknown, Singular, Plural } }
vocabulary! { Gender { Unknown, Masculine, Feminine, Neuter } }
vocabulary! {
    /// `Stated` by a pronoun, a title or a gendered noun; `Guessed` from a first name.
    GenderSource { Unknown, Stated, Guessed }
}
vocabulary! {
    /// `Oblique` is a prepositional complement, and `Adjunct` any other phrase that modifies a verb.
    /// `Label` names the speaker of a turn, and is no part of what is said.
    Role { Other, Subject, Existential, Object, IndirectObject, Oblique, Adjunct, Possessor, Predicate, Label }
}
vocabulary! {
    /// GUM's ten entity types, as the network predicts them.
    EntityClass { Unknown, Person, Organization, Place, Object, Substance, Animal, Plant, Event, Time, Abstract }
}
vocabulary! {
    /// A coarse WordNet class of the head noun, for selection and Soon's semantic class.
    Sort {
        Unknown, Person, Organization, Location, Time, Money, Percent, Animal, Plant, Food, Drink, Vehicle,
        Garment, Artifact, BodyPart, Substance, Communication, Event, Abstract,
    }
}
vocabulary! {
    /// How a mention relates to its antecedent. All kinds share a chain, as in the corpora.
    LinkKind { Identity, Apposition, Predication, Cataphora, Discourse }
}
