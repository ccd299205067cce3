//! Tags and relations. The network's outputs follow the order of the variants.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A Penn Treebank part of speech.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Tag {
    #[default]
    #[strum(serialize = "XX")]
    Unknown,
    #[strum(serialize = "CC")]
    Cc,
    #[strum(serialize = "CD")]
    Cd,
    #[strum(serialize = "DT")]
    Dt,
    #[strum(serialize = "EX")]
    Ex,
    #[strum(serialize = "FW")]
    Fw,
    #[strum(serialize = "IN")]
    In,
    #[strum(serialize = "JJ")]
    Jj,
    #[strum(serialize = "JJR")]
    Jjr,
    #[strum(serialize = "JJS")]
    Jjs,
    #[strum(serialize = "LS")]
    Ls,
    #[strum(serialize = "MD")]
    Md,
    #[strum(serialize = "NN")]
    Nn,
    #[strum(serialize = "NNS")]
    Nns,
    #[strum(serialize = "NNP")]
    Nnp,
    #[strum(serialize = "NNPS")]
    Nnps,
    #[strum(serialize = "PDT")]
    Pdt,
    #[strum(serialize = "POS")]
    Pos,
    #[strum(serialize = "PRP")]
    Prp,
    #[strum(serialize = "PRP$")]
    PrpPossessive,
    #[strum(serialize = "RB")]
    Rb,
    #[strum(serialize = "RBR")]
    Rbr,
    #[strum(serialize = "RBS")]
    Rbs,
    #[strum(serialize = "RP")]
    Rp,
    #[strum(serialize = "SYM")]
    Sym,
    #[strum(serialize = "TO")]
    To,
    #[strum(serialize = "UH")]
    Uh,
    #[strum(serialize = "VB")]
    Vb,
    #[strum(serialize = "VBD")]
    Vbd,
    #[strum(serialize = "VBG")]
    Vbg,
    #[strum(serialize = "VBN")]
    Vbn,
    #[strum(serialize = "VBP")]
    Vbp,
    #[strum(serialize = "VBZ")]
    Vbz,
    #[strum(serialize = "WDT")]
    Wdt,
    #[strum(serialize = "WP")]
    Wp,
    #[strum(serialize = "WP$")]
    WpPossessive,
    #[strum(serialize = "WRB")]
    Wrb,
    #[strum(serialize = ".")]
    Stop,
    #[strum(serialize = ",")]
    Comma,
    #[strum(serialize = ":")]
    Colon,
    #[strum(serialize = "``")]
    OpenQuote,
    #[strum(serialize = "''")]
    CloseQuote,
    #[strum(serialize = "-LRB-")]
    OpenBracket,
    #[strum(serialize = "-RRB-")]
    CloseBracket,
    #[strum(serialize = "HYPH")]
    Hyphen,
    #[strum(serialize = "$")]
    Currency,
}

impl TryFrom<String> for Tag {
    type Error = strum::ParseError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

/// A Universal Dependencies relation, with the subtypes of English.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Relation {
    #[default]
    #[strum(serialize = "dep")]
    Dep,
    #[strum(serialize = "root")]
    Root,
    #[strum(serialize = "acl")]
    Acl,
    #[strum(serialize = "acl:relcl")]
    AclRelcl,
    #[strum(serialize = "advcl")]
    Advcl,
    #[strum(serialize = "advcl:relcl")]
    AdvclRelcl,
    #[strum(serialize = "advmod")]
    Advmod,
    #[strum(serialize = "amod")]
    Amod,
    #[strum(serialize = "appos")]
    Appos,
    #[strum(serialize = "aux")]
    Aux,
    #[strum(serialize = "aux:pass")]
    AuxPass,
    #[strum(serialize = "case")]
    Case,
    #[strum(serialize = "cc")]
    Cc,
    #[strum(serialize = "cc:preconj")]
    CcPreconj,
    #[strum(serialize = "ccomp")]
    Ccomp,
    #[strum(serialize = "compound")]
    Compound,
    #[strum(serialize = "compound:prt")]
    CompoundPrt,
    #[strum(serialize = "conj")]
    Conj,
    #[strum(serialize = "cop")]
    Cop,
    #[strum(serialize = "csubj")]
    Csubj,
    #[strum(serialize = "csubj:outer")]
    CsubjOuter,
    #[strum(serialize = "csubj:pass")]
    CsubjPass,
    #[strum(serialize = "det")]
    Det,
    #[strum(serialize = "det:predet")]
    DetPredet,
    #[strum(serialize = "discourse")]
    Discourse,
    #[strum(serialize = "dislocated")]
    Dislocated,
    #[strum(serialize = "expl")]
    Expl,
    #[strum(serialize = "fixed")]
    Fixed,
    #[strum(serialize = "flat")]
    Flat,
    #[strum(serialize = "goeswith")]
    Goeswith,
    #[strum(serialize = "iobj")]
    Iobj,
    #[strum(serialize = "list")]
    List,
    #[strum(serialize = "mark")]
    Mark,
    #[strum(serialize = "nmod")]
    Nmod,
    #[strum(serialize = "nmod:desc")]
    NmodDesc,
    #[strum(serialize = "nmod:poss")]
    NmodPoss,
    #[strum(serialize = "nmod:unmarked")]
    NmodUnmarked,
    #[strum(serialize = "nsubj")]
    Nsubj,
    #[strum(serialize = "nsubj:outer")]
    NsubjOuter,
    #[strum(serialize = "nsubj:pass")]
    NsubjPass,
    #[strum(serialize = "nummod")]
    Nummod,
    #[strum(serialize = "obj")]
    Obj,
    #[strum(serialize = "obl")]
    Obl,
    #[strum(serialize = "obl:agent")]
    OblAgent,
    #[strum(serialize = "obl:unmarked")]
    OblUnmarked,
    #[strum(serialize = "orphan")]
    Orphan,
    #[strum(serialize = "parataxis")]
    Parataxis,
    #[strum(serialize = "punct")]
    Punct,
    #[strum(serialize = "reparandum")]
    Reparandum,
    #[strum(serialize = "vocative")]
    Vocative,
    #[strum(serialize = "xcomp")]
    Xcomp,
}

impl TryFrom<String> for Relation {
    type Error = strum::ParseError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl Tag {
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Nn | Self::Nns) || self.is_name()
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Nnp | Self::Nnps)
    }

    pub fn is_pronoun(self) -> bool {
        matches!(self, Self::Prp | Self::PrpPossessive)
    }

    pub fn is_verb(self) -> bool {
        matches!(self, Self::Vb | Self::Vbd | Self::Vbg | Self::Vbn | Self::Vbp | Self::Vbz | Self::Md)
    }
}

impl Relation {
    /// Reads a DEPREL cell. An unknown subtype counts as its type, and an unknown type as `dep`.
    pub fn from_label(label: &str) -> Self {
        let base = label.split(':').next().unwrap_or(label);
        match label {
            "obl:tmod" | "obl:npmod" => Self::OblUnmarked,
            "nmod:tmod" | "nmod:npmod" => Self::NmodUnmarked,
            _ => label.parse().or_else(|_| base.parse()).unwrap_or_default(),
        }
    }

    pub fn is_subject(self) -> bool {
        matches!(self, Self::Nsubj | Self::NsubjPass | Self::NsubjOuter)
    }
}
