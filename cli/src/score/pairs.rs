//! Which document of the response answers which document of the key.

use std::collections::HashMap;
use std::path::Path;

use antecedent::formats::{Annotated, Key};
use antecedent::metrics::{Matching, Options, Transfer, transfer};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::input::{name_of, read_annotated};
use crate::report;

/// Each document of the key, with its response on the key's text.
pub fn read(key_path: &Path, response_path: &Path, options: Options) -> Result<Vec<(Annotated, Key)>> {
    let (keys, responses) = (read_annotated(key_path)?, read_annotated(response_path)?);
    let file = name_of(response_path);
    let has_mentions = keys.iter().any(|key| !key.key.mentions.is_empty());
    ensure!(has_mentions, "{}: the key marks no mentions", name_of(key_path));
    let has_heads = keys.iter().chain(&responses).any(|text| text.has_trees || text.key.has_heads());
    ensure!(
        has_heads || options.matching == Matching::Exact,
        "head match needs heads or trees, and neither file has any"
    );

    let responses = in_order_of(&keys, responses, &file)?;
    let is_alone = keys.len() == 1;
    let answer = |(key, response): (Annotated, Option<Annotated>)| {
        let origin = if is_alone { file.clone() } else { format!("{file}: document {}", key.id) };
        let Some(response) = response else {
            report(format_args!("{origin}: it is missing, and counts as having no mentions"));
            return Ok((key, Key::default()));
        };
        let Transfer { response, other_words } = transfer(&response, &key).with_context(|| origin.clone())?;
        if other_words > 0 {
            report(format_args!(
                "{origin}: {other_words} of its words are not the key's; they are paired by position"
            ));
        }
        Ok((key, response))
    };
    keys.into_iter().zip(responses).map(answer).collect()
}

/// Pairs documents by name where the files share names, and otherwise by position.
fn in_order_of(keys: &[Annotated], responses: Vec<Annotated>, file: &str) -> Result<Vec<Option<Annotated>>> {
    let places: HashMap<&str, usize> = keys.iter().map(|key| key.id.as_str()).zip(0..).collect();
    let are_unique = places.len() == keys.len() && responses.iter().map(|response| &response.id).all_unique();
    if !are_unique || !responses.iter().any(|response| places.contains_key(response.id.as_str())) {
        let (found, wanted) = (responses.len(), keys.len());
        ensure!(
            found == wanted,
            "{file}: its {found} documents cannot be paired by name with the key's {wanted}"
        );
        return Ok(responses.into_iter().map(Some).collect());
    }
    let mut ordered = vec![None; keys.len()];
    for response in responses {
        match places.get(response.id.as_str()) {
            Some(&place) => ordered[place] = Some(response),
            None => {
                report(format_args!("{file}: document {} is not in the key, and is left out", response.id))
            }
        }
    }
    Ok(ordered)
}
