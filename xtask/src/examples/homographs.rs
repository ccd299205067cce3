//! Trees whose nouns look like adjectives or verbs, so that the parser learns to go by a word's place.

use antecedent::Document;
use antecedent::document::{Relation, Tag, TokenId};
use itertools::Itertools;

use super::text::{Text, reworded};

const NOUNS: &str = "blind chief classic cold compact convertible daily dear double elder fine flat good green \
    junior light major minor native novel original overall patient plain present private regular relative safe \
    senior special square standard sweet terminal uniform vet welcome brush catch cook cut drive fall find guide \
    hold leave lift lock move press print read ring run saw set shed sink stand swing tie watch";

pub fn all(texts: &[Text]) -> Vec<Text> {
    let mut random = fastrand::Rng::with_seed(0);
    texts
        .iter()
        .map(|text| Text { document: disguised(&text.document, &mut random), ..text.clone() })
        .collect()
}

fn disguised(document: &Document, random: &mut fastrand::Rng) -> Document {
    let nouns = NOUNS.split(' ').collect_vec();
    let follows_its_determiner = |token: TokenId| {
        let before = token.checked_sub(1).map(|before| document.tokens[before].tag);
        document.tokens[token].tag == Tag::Nn
            && document.tokens[token].relation != Relation::Compound
            && matches!(before, Some(Tag::Pos | Tag::PrpPossessive | Tag::Dt))
    };
    reworded(document, |token| follows_its_determiner(token).then(|| nouns[random.usize(..nouns.len())]))
}

#[cfg(test)]
mod tests {
    use antecedent_annotate::segment::segment;

    use super::*;

    #[test]
    fn only_a_noun_after_its_determiner_changes() {
        let mut document = segment("Her kettle needs water").unwrap();
        for (token, tag) in document.tokens.iter_mut().zip([Tag::PrpPossessive, Tag::Nn, Tag::Vbz, Tag::Nn]) {
            token.tag = tag;
        }
        let changed = disguised(&document, &mut fastrand::Rng::with_seed(1));
        assert!(NOUNS.split(' ').contains(&changed.word(TokenId(1))));
        assert_eq!([0, 2, 3].map(|token| changed.word(TokenId(token))), ["Her", "needs", "water"]);
    }
}
