//! Mentions and chains named outside the text, in the colours that they have in it.

use antecedent::document::MentionId;
use antecedent::resolve::ChainId;
use yew::prelude::*;

use crate::figure::Entities;
use crate::state::State;

const COLOURS: [&str; 8] = ["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8"];
const CHIP_CHARACTERS: usize = 40;

/// The class that sets `--chain` and `--chain-tint`, for an index from 1. Singletons have none and are grey.
pub fn colour(index: Option<usize>) -> &'static str {
    index.map_or("c0", |index| COLOURS[index.saturating_sub(1) % COLOURS.len()])
}

/// A mention's words with its chain's colour and index. Pointing at it lights the mention up in the text.
pub fn mention_chip(state: &State, mention: MentionId) -> Html {
    let Some(&chain) = state.analysis.resolution.chains.get(mention) else { return Html::default() };
    let index = state.entities.index(chain);
    html! {
        <span class={classes!("chip", colour(index))} data-points-at={mention.to_string()}
            data-index={index.map(|index| index.to_string())}>
            { shorten(state.analysis.document.mention_text(mention), CHIP_CHARACTERS) }
        </span>
    }
}

/// An entity's name with its colour and index.
pub fn chain_chip(entities: &Entities, chain: ChainId) -> Html {
    let index = entities.index(chain);
    html! {
        <span class={classes!("chip", colour(index))} data-index={index.map(|index| index.to_string())}>
            { shorten(&entities.name(chain), CHIP_CHARACTERS) }
        </span>
    }
}

/// One line of at most `limit` characters and an ellipsis.
pub fn shorten(text: &str, limit: usize) -> String {
    let mut characters =
        text.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
    let mut short: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        short.truncate(short.rfind(' ').unwrap_or(short.len()));
        short.push('…');
    }
    short
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn shortens_at_a_word_and_flattens_line_breaks() {
        assert_eq!(shorten("the old\r\n mill", 20), "the old mill");
        assert_eq!(shorten("the old mill by the río", 14), "the old mill…");
        assert_eq!(shorten("ééééé", 3), "ééé…");
    }
}
