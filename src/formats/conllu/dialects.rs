//! Files that are CoNLL-U in form, but lack Penn tags or have the labels of spaCy, Stanford or UD version 1.

use crate::document::{IdVec, Relation, Tag, Token, TokenId};

/// The XPOS if it is a Penn tag, or else the Penn tag that the other columns imply.
pub(super) fn tag(form: &str, upos: &str, xpos: &str, features: &str, label: &str) -> Tag {
    use Tag::*;
    // The web treebank's tags for addresses, affixes and stray marks, which the network knows as no tag.
    if matches!(xpos, "ADD" | "AFX" | "GW" | "NFP") {
        return Unknown;
    }
    if let Ok(tag) = xpos.parse() {
        return tag;
    }
    let form = form.to_lowercase();
    let has = |feature| features.split('|').any(|stated| stated == feature);
    let looks_plural = form.ends_with('s') && !["ss", "us", "is"].iter().any(|end| form.ends_with(end))
        || matches!(&*form, "people" | "children" | "men" | "women" | "police" | "feet" | "teeth" | "mice");
    let is_possessive = has("Poss=Yes") || label.ends_with("poss");
    match (upos, &*form) {
        ("NOUN", _) if has("Number=Plur") || looks_plural && !has("Number=Sing") => Nns,
        ("NOUN", _) => Nn,
        ("PROPN", _) if has("Number=Plur") => Nnps,
        ("PROPN", _) => Nnp,
        ("PRON" | "DET", "whose") => WpPossessive,
        ("PRON" | "DET", "which" | "whichever" | "whatever") => Wdt,
        ("PRON" | "DET", "who" | "whom" | "what" | "whoever") => Wp,
        ("PRON", "that") if has("PronType=Rel") => Wdt,
        ("PRON", "there") => Ex,
        ("PRON", "this" | "that" | "these" | "those" | "all" | "both" | "each" | "some" | "another") => Dt,
        ("PRON", _) if ["one", "body", "thing"].iter().any(|end| form.ends_with(end)) => Nn,
        ("PRON" | "DET", "my" | "your" | "its" | "our" | "their") => PrpPossessive,
        ("PRON" | "DET", "his" | "her") if is_possessive => PrpPossessive,
        ("PRON", _) => Prp,
        ("DET", _) if label.ends_with("predet") => Pdt,
        ("DET", _) => Dt,
        (
            "AUX",
            "can" | "ca" | "could" | "may" | "might" | "must" | "shall" | "should" | "will" | "wo" | "would"
            | "'ll",
        ) => Md,
        ("VERB" | "AUX", _) => verb(&form, has, label),
        ("ADJ", _) if has("Degree=Cmp") => Jjr,
        ("ADJ", _) if has("Degree=Sup") => Jjs,
        ("ADJ", _) => Jj,
        ("ADV" | "SCONJ", "when" | "where" | "why" | "how") => Wrb,
        ("ADV", _) | ("PART", "not" | "n't" | "n’t") => Rb,
        ("ADP", _) if label.ends_with("prt") => Rp,
        ("ADP" | "SCONJ", _) => In,
        ("PART", "to" | "na") => To,
        ("PART", _) => Pos,
        ("CCONJ" | "CONJ", _) => Cc,
        ("NUM", _) => Cd,
        ("INTJ", _) => Uh,
        ("SYM", "$" | "£" | "€") => Currency,
        ("SYM", _) => Sym,
        ("PUNCT", "." | "?" | "!") => Stop,
        ("PUNCT", ",") => Comma,
        ("PUNCT", "-") => Hyphen,
        ("PUNCT", "(" | "[") => OpenBracket,
        ("PUNCT", ")" | "]") => CloseBracket,
        ("PUNCT", "“" | "‘" | "``") => OpenQuote,
        ("PUNCT", "”" | "’" | "''" | "\"" | "'") => CloseQuote,
        ("PUNCT", _) => Colon,
        _ => Unknown,
    }
}

fn verb(form: &str, has: impl Fn(&'static str) -> bool, label: &str) -> Tag {
    let is_stated = has("VerbForm=Fin") || has("VerbForm=Part") || has("VerbForm=Inf");
    let has_no_subject = matches!(label, "xcomp" | "acl");
    if has("VerbForm=Ger") || form.ends_with("ing") && (has("VerbForm=Part") || !is_stated && form.len() > 4)
    {
        Tag::Vbg
    } else if has("VerbForm=Part") || !is_stated && has_no_subject && form.ends_with("ed") {
        Tag::Vbn
    } else if has("VerbForm=Inf") || has("Mood=Imp") || !is_stated && has_no_subject {
        Tag::Vb
    } else if has("Tense=Past") || !is_stated && (form.ends_with("ed") || form == "was") {
        Tag::Vbd
    } else if form.ends_with('s') && !form.ends_with("ss") {
        Tag::Vbz
    } else {
        Tag::Vbp
    }
}

/// The present name of a label that only changed its name.
fn renamed(label: &str) -> Option<Relation> {
    use Relation::*;
    Some(match label {
        "dobj" => Obj,
        "dative" => Iobj,
        "nsubjpass" => NsubjPass,
        "csubjpass" => CsubjPass,
        "auxpass" => AuxPass,
        "poss" => NmodPoss,
        "possessive" => Case,
        "nn" | "number" => Compound,
        "num" => Nummod,
        "rcmod" | "relcl" => AclRelcl,
        "partmod" | "infmod" | "vmod" => Acl,
        "neg" | "quantmod" => Advmod,
        "prt" => CompoundPrt,
        "predet" => DetPredet,
        "preconj" => CcPreconj,
        "npadvmod" | "tmod" => OblUnmarked,
        "name" => Flat,
        "mwe" => Fixed,
        "intj" => Discourse,
        "oprd" | "attr" | "acomp" => Xcomp,
        "prep" | "agent" | "pobj" => Nmod,
        "pcomp" => Advcl,
        _ => return None,
    })
}

/// Rewrites older trees as Universal Dependencies has them today, and leaves today's as they are.
/// `words` holds each token's form and label.
pub(super) fn modernise(tokens: &mut IdVec<TokenId, Token>, words: &IdVec<TokenId, (&str, &str)>) {
    let label = |token: TokenId| words[token].1;
    if !words.iter().any(|(_, label)| renamed(label).is_some()) {
        return;
    }
    for (id, token) in tokens.enumerated_mut() {
        token.relation = renamed(label(id)).unwrap_or(token.relation);
        if token.parent.is_none() {
            token.relation = Relation::Root;
        }
    }
    // A preposition or a copula once headed its phrase. Now its complement does, and takes over its dependents.
    let mut heirs = IdVec::filled(None, tokens.len());
    let is_copula = |verb: TokenId| {
        const FORMS: [&str; 12] =
            ["be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m", "’s"];
        FORMS.iter().any(|form| words[verb].0.eq_ignore_ascii_case(form))
    };
    let mut is_existential = IdVec::filled(false, tokens.len());
    for id in tokens.ids() {
        let Some(head) = tokens[id].parent else { continue };
        is_existential[head] |= label(id) == "expl";
        let demoted = match label(id) {
            "attr" if is_existential[head] => {
                tokens[id].relation = Relation::Nsubj;
                continue;
            }
            "pobj" => Relation::Case,
            "pcomp" => Relation::Mark,
            "attr" | "acomp" if is_copula(head) => Relation::Cop,
            _ => continue,
        };
        if heirs[head].is_some() || heirs[id].is_some() {
            continue;
        }
        tokens[id].parent = tokens[head].parent;
        tokens[id].relation = match label(head) {
            "agent" => Relation::OblAgent,
            "dative" => Relation::Obl,
            "prep" if label(id) == "pcomp" => Relation::Advcl,
            _ => tokens[head].relation,
        };
        (tokens[head].parent, tokens[head].relation, heirs[head]) = (Some(id), demoted, Some(id));
    }
    for id in tokens.ids() {
        while let Some(heir) = tokens[id].parent.and_then(|parent| heirs[parent]) {
            tokens[id].parent = Some(heir);
        }
    }
    let mut last_conjunction = None;
    for id in tokens.ids() {
        let Some(parent) = tokens[id].parent else { continue };
        let head = tokens[parent];
        match tokens[id].relation {
            Relation::Nmod if head.tag.is_verb() || matches!(head.tag, Tag::Jj | Tag::Jjr | Tag::Rb) => {
                tokens[id].relation =
                    if label(id) == "nmod:agent" { Relation::OblAgent } else { Relation::Obl };
            }
            Relation::Cc if parent < id => last_conjunction = Some(id),
            // "and" now hangs from the conjunct after it, and every conjunct from the first.
            Relation::Conj => {
                if let Some(and) = last_conjunction.take_if(|and| tokens[*and].parent == Some(parent)) {
                    tokens[and].parent = Some(id);
                }
                if head.relation == Relation::Conj {
                    tokens[id].parent = head.parent;
                }
            }
            _ => {}
        }
    }
}
