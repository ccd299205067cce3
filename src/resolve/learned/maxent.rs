//! The features and weights of the maximum-entropy model.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;
use strum::VariantArray;

use crate::document::{Form, Person, Role};

/// What the model sees of a pronoun and one candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Observation {
    /// Both are masculine, or both feminine.
    pub strict_gender: bool,
    /// They do not conflict.
    pub compatible_gender: bool,
    /// Both are known, and the same.
    pub strict_number: bool,
    pub compatible_number: bool,
    pub sentences: u8,
    /// How many noun phrases Hobbs's search proposes first. `None` if it passes the candidate by.
    pub hobbs: Option<u8>,
    pub role: Role,
    pub form: Form,
    pub person: Person,
}

/// What a weight belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
pub enum Indicator {
    #[strum(serialize = "bias")]
    Bias,
    #[strum(serialize = "strict gender")]
    StrictGender,
    #[strum(serialize = "compatible gender")]
    CompatibleGender,
    #[strum(serialize = "strict number")]
    StrictNumber,
    #[strum(serialize = "compatible number")]
    CompatibleNumber,
    #[strum(serialize = "sentence distance")]
    SentenceDistance,
    #[strum(serialize = "Hobbs distance")]
    HobbsDistance,
    #[strum(serialize = "passed by in Hobbs’s search")]
    OffHobbsPath,
    #[strum(serialize = "role: subject")]
    Subject,
    #[strum(serialize = "role: object")]
    Object,
    #[strum(serialize = "role: possessor")]
    Possessor,
    #[strum(serialize = "role: oblique")]
    Oblique,
    #[strum(serialize = "role: adjunct")]
    Adjunct,
    #[strum(serialize = "role: other")]
    OtherRole,
    #[strum(serialize = "form: third-person pronoun")]
    Pronoun,
    #[strum(serialize = "form: first or second person")]
    Participant,
    #[strum(serialize = "form: name")]
    Name,
    #[strum(serialize = "form: definite")]
    Definite,
    #[strum(serialize = "form: demonstrative")]
    Demonstrative,
    #[strum(serialize = "form: indefinite")]
    Indefinite,
}

/// One line of the sum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub indicator: Indicator,
    pub value: f32,
    pub weight: f32,
}

impl Term {
    pub fn contribution(self) -> f32 {
        self.value * self.weight
    }
}

impl Observation {
    /// The value of each indicator that applies. The others are 0.
    pub fn values(self) -> [(Indicator, f32); 9] {
        // A step matters less the further back it is, so both distances count as log₂(1 + d).
        let scaled = |distance: u8| (1.0 + f32::from(distance)).log2();
        let role = match self.role {
            Role::Subject => Indicator::Subject,
            Role::Object | Role::IndirectObject | Role::Existential => Indicator::Object,
            Role::Possessor => Indicator::Possessor,
            Role::Oblique => Indicator::Oblique,
            Role::Adjunct => Indicator::Adjunct,
            Role::Predicate | Role::Other | Role::Label => Indicator::OtherRole,
        };
        let form = match self.form {
            _ if self.person != Person::Third => Indicator::Participant,
            Form::Pronoun => Indicator::Pronoun,
            Form::FullName | Form::ShortName => Indicator::Name,
            Form::Definite => Indicator::Definite,
            Form::Demonstrative => Indicator::Demonstrative,
            Form::Indefinite | Form::Clause => Indicator::Indefinite,
        };
        [
            (Indicator::Bias, 1.0),
            (Indicator::StrictGender, self.strict_gender.into()),
            (Indicator::CompatibleGender, self.compatible_gender.into()),
            (Indicator::StrictNumber, self.strict_number.into()),
            (Indicator::CompatibleNumber, self.compatible_number.into()),
            (Indicator::SentenceDistance, scaled(self.sentences)),
            self.hobbs.map_or((Indicator::OffHobbsPath, 1.0), |it| (Indicator::HobbsDistance, scaled(it))),
            (role, 1.0),
            (form, 1.0),
        ]
    }
}

/// With a sign and two decimals: "+1.25", "−0.40", "0".
pub fn signed(number: f32) -> String {
    let (sign, hundredths) = (if number < 0.0 { '−' } else { '+' }, (100.0 * number.abs()).round() as u32);
    if hundredths == 0 {
        "0".to_owned()
    } else {
        format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

/// "-1.25" as −125.
pub(super) fn read_hundredths(number: &str) -> Option<i32> {
    let (whole, hundredths) = number.split_once('.').filter(|(_, digits)| digits.len() == 2)?;
    [whole, hundredths].concat().parse().ok()
}

/// −125 as "-1.25".
pub(super) fn write_hundredths(number: i32) -> String {
    let size = number.unsigned_abs();
    format!("{}{}.{:02}", if number < 0 { '-' } else { '+' }, size / 100, size % 100)
}

/// One for each indicator, in whole hundredths, so that the sums on the page are the model's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights([i32; Indicator::VARIANTS.len()]);

impl Weights {
    pub fn new(weight: impl Fn(Indicator) -> f64) -> Self {
        Self(std::array::from_fn(|index| (100.0 * weight(Indicator::VARIANTS[index])).round() as i32))
    }

    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("../../../model/classic/kehler.tsv"))
                .expect("a test reads the shipped weights")
        });
        &SHIPPED
    }

    /// Reads what `Display` writes. Lines that start with `#` are comments.
    pub fn read(text: &str) -> Option<Self> {
        let mut weights = Self::new(|_| 0.0);
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (weight, name) = line.split_once('\t')?;
            weights.0[name.parse::<Indicator>().ok()? as usize] = read_hundredths(weight)?;
        }
        Some(weights)
    }

    fn of(&self, indicator: Indicator) -> f32 {
        self.0[indicator as usize] as f32 / 100.0
    }

    pub fn terms(&self, observation: Observation) -> [Term; 9] {
        observation.values().map(|(indicator, value)| Term { indicator, value, weight: self.of(indicator) })
    }

    pub fn score(&self, observation: Observation) -> f32 {
        self.terms(observation).map(Term::contribution).iter().sum()
    }

    /// The chance that a pair with this score corefers.
    pub fn percent(score: f32) -> f32 {
        100.0 / (1.0 + (-score).exp())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Indicator::VARIANTS
            .iter()
            .try_for_each(|&it| writeln!(out, "{}\t{it}", write_hundredths(self.0[it as usize])))
    }
}
