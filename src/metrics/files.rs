//! Which text of a response answers which text of a key.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Matching, Options, Transfer, transfer};
use crate::Document;
use crate::formats::{Annotated, Key};

pub struct Paired {
    /// Each text of the key, with its response on the key's text.
    pub texts: Vec<(Annotated, Key)>,
    /// What is odd about the response.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unpaired {
    #[error("the key marks no mentions")]
    EmptyKey,
    #[error("head match needs heads or trees, and neither file has any")]
    NoHeads,
    #[error("{0}")]
    Response(String),
}

/// `segment` cuts a text into tokens. It tells the labels of a typed key, such as "(1) a.", from its words.
pub fn pair(
    keys: Vec<Annotated>,
    responses: Vec<Annotated>,
    options: Options,
    segment: impl Fn(&str) -> Option<Document>,
) -> Result<Paired, Unpaired> {
    if keys.iter().all(|key| key.key.mentions.is_empty()) {
        return Err(Unpaired::EmptyKey);
    }
    let has_heads = keys.iter().chain(&responses).any(|text| text.has_trees || text.key.has_heads());
    if !has_heads && options.matching == Matching::Head {
        return Err(Unpaired::NoHeads);
    }
    let tokenised = |text: &Annotated| match text.has_tokens() {
        true => Some(text.clone()),
        false => Some(text.clone().with_tokens(segment(&text.document.text)?)),
    };
    let (mut texts, mut warnings) = (Vec::new(), Vec::new());
    let responses = in_order_of(&keys, responses, &mut warnings)?;
    let is_alone = keys.len() == 1;
    for (key, response) in keys.into_iter().zip(responses) {
        let place = if is_alone { String::new() } else { format!("document {}: ", key.id) };
        let Some(response) = response else {
            warnings.push(format!("{place}it is missing, and counts as having no mentions"));
            texts.push((key, Key::default()));
            continue;
        };
        let on_tokens = || transfer(&tokenised(&response)?, &tokenised(&key)?).ok();
        let moved = transfer(&response, &key).or_else(|mismatch| on_tokens().ok_or(mismatch));
        let Transfer { response, other_words } =
            moved.map_err(|mismatch| Unpaired::Response(format!("{place}{mismatch}")))?;
        if other_words > 0 {
            warnings.push(format!(
                "{place}{other_words} of its words are not the key's; they are paired by position"
            ));
        }
        texts.push((key, response));
    }
    Ok(Paired { texts, warnings })
}

/// Pairs documents by name where the files share names, and otherwise by position.
fn in_order_of(
    keys: &[Annotated],
    responses: Vec<Annotated>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Option<Annotated>>, Unpaired> {
    let places: FxHashMap<&str, usize> = keys.iter().map(|key| key.id.as_str()).zip(0..).collect();
    let are_unique = places.len() == keys.len() && responses.iter().map(|response| &response.id).all_unique();
    if !are_unique || !responses.iter().any(|response| places.contains_key(response.id.as_str())) {
        let (found, wanted) = (responses.len(), keys.len());
        if found != wanted {
            let cause = format!("its {found} documents cannot be paired by name with the key's {wanted}");
            return Err(Unpaired::Response(cause));
        }
        return Ok(responses.into_iter().map(Some).collect());
    }
    let mut ordered = vec![None; keys.len()];
    for response in responses {
        match places.get(response.id.as_str()) {
            Some(&place) => ordered[place] = Some(response),
            None => warnings.push(format!("document {} is not in the key, and is left out", response.id)),
        }
    }
    Ok(ordered)
}
