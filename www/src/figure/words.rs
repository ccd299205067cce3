//! The words of an utterance, with each mention as an element around its own.

use antecedent::Document;
use antecedent::document::{Ids, LinkKind, MentionId, TokenId};
use antecedent::resolve::excerpt;
use yew::prelude::*;

use super::{Mark, Scene, lines};
use crate::ui::{colour, shorten};

/// Of a label or of markup, which no token covers.
const ASIDE_CHARACTERS: usize = 200;
/// Deeper mentions are left undrawn, since the browser and Yew both recurse over the nesting.
const DEEPEST: usize = 48;

/// The content of an element under construction. Adjacent plain words make one text node.
#[derive(Default)]
struct Run {
    nodes: Vec<Html>,
    text: String,
    /// How many levels of mentions it holds.
    height: usize,
}

impl Run {
    fn push(&mut self, node: Html) {
        if !self.text.is_empty() {
            self.nodes.push(std::mem::take(&mut self.text).into());
        }
        self.nodes.push(node);
    }

    fn push_gap(&mut self, gap: &str) {
        if gap.trim().is_empty() {
            self.text.push_str(gap);
            return;
        }
        if gap.starts_with(char::is_whitespace) {
            self.text.push(' ');
        }
        self.push(html! { <span class="aside">{ shorten(gap, ASIDE_CHARACTERS) }</span> });
        if gap.ends_with(char::is_whitespace) {
            self.text.push(' ');
        }
    }

    fn finish(self) -> Html {
        let text = (!self.text.is_empty()).then(|| Html::from(self.text));
        self.nodes.into_iter().chain(text).collect()
    }
}

pub fn view(scene: &Scene, utterance: usize, first_drawn: MentionId) -> Html {
    let document = &*scene.props.analysis.document;
    let tokens = document.utterances[utterance].tokens;
    let mut mentions = document.mentions_in(utterance).iter().peekable();
    let mut open: Vec<(MentionId, Run)> = Vec::new();
    let mut run = Run::default();

    let (before, after) = margins(document, tokens);
    if let Some(speaker) = new_speaker(document, utterance).filter(|_| before.trim().is_empty()) {
        run.push_gap(&format!("{speaker}: "));
    }
    run.push_gap(before.trim_start());
    for token in tokens {
        if token > tokens.start {
            run.push_gap(gap_before(document, token));
        }
        while let Some(mention) = mentions.next_if(|&next| document.mentions[next].tokens.start == token) {
            if open.len() < DEEPEST {
                open.push((mention, std::mem::take(&mut run)));
            }
        }
        push_token(scene, &mut run, token, token == tokens.start);
        while let Some((mention, outer)) =
            open.pop_if(|(id, _)| document.mentions[*id].tokens.end == token + 1)
        {
            let inner = std::mem::replace(&mut run, outer);
            run.height = run.height.max(inner.height + 1);
            run.push(mention_view(scene, mention, inner, scene.is_tab_stop(mention, first_drawn)));
        }
    }
    run.push_gap(after.trim_end());
    run.finish()
}

fn gap_before(document: &Document, token: TokenId) -> &str {
    let start = token.checked_sub(1).map_or(0, |previous| document.tokens[previous].span.end);
    let end = document.tokens.get(token).map_or(document.text.len(), |token| token.span.start);
    &document.text[start..end]
}

/// What stands before and after an utterance. Markup that touches its last word stays with it.
fn margins<'a>(document: &'a Document, tokens: Ids<TokenId>) -> (&'a str, &'a str) {
    let split = |gap: &'a str| gap.split_at(gap.find(char::is_whitespace).unwrap_or(gap.len()));
    let (before, after) = (gap_before(document, tokens.start), gap_before(document, tokens.end));
    (
        if tokens.start == 0 { before } else { split(before).1 },
        if tokens.end == document.tokens.len() { after } else { split(after).0 },
    )
}

fn new_speaker(document: &Document, utterance: usize) -> Option<&str> {
    let speaker = |utterance: usize| document.utterances[utterance].speaker.as_deref();
    speaker(utterance).filter(|&name| utterance.checked_sub(1).and_then(speaker) != Some(name))
}

fn push_token(scene: &Scene, run: &mut Run, token: TokenId, is_first: bool) {
    let word = scene.props.analysis.document.word(token);
    let marks = &scene.props.marks;
    let class = marks.tokens.get(&token).cloned();
    let pickable = marks.pick_tokens && scene.is_interactive();
    if class.is_none() && !pickable {
        run.text.push_str(word);
        return;
    }
    run.push(html! {
        <span class={classes!("token", class)} data-token={token.to_string()} role={pickable.then_some("button")}
            tabindex={pickable.then_some(if is_first { "0" } else { "-1" })}>{ word }</span>
    });
}

fn mention_view(scene: &Scene, mention: MentionId, content: Run, is_tab_stop: bool) -> Html {
    let props = &scene.props;
    let unmarked = Mark::default();
    let mark = props.marks.mentions.get(&mention).unwrap_or(&unmarked);
    let chain = scene.chain(mention);
    let index = mark.group.or_else(|| scene.entities.index(chain?));
    let relation = chain.and_then(|_| relation(scene, mention));
    let selected = props.selected == Some(mention);
    let class = classes!(
        "mention",
        colour(index),
        ["", "holds-1", "holds-2", "holds-3"][content.height.min(3)],
        relation.as_ref().map(|(class, _)| *class),
        chain.is_none().then_some("open"),
        selected.then_some("selected"),
        mark.class.clone(),
    );

    let pickable = scene.is_interactive() && !props.marks.pick_tokens;
    let mut label = excerpt(&props.analysis.document, mention);
    match (index, chain.filter(|_| mark.group.is_none())) {
        (Some(index), Some(chain)) if scene.entities.naming(chain) != mention => {
            label += &format!(", chain {index}: {}", scene.entities.name(chain));
        }
        (Some(index), _) => label += &format!(", chain {index}"),
        (None, _) => {}
    }
    let note = mark.note.as_deref().or(relation.as_ref().map(|(_, words)| words.as_str()));
    label.extend(note.map(|note| format!(", {note}")));

    let id = mention.to_string();
    let chain = chain.map(|chain| chain.to_string());
    let suffix = match relation.as_ref().map(|(class, _)| *class) {
        Some("ambiguous") => "?",
        _ => "",
    };
    let subscript =
        index.map(|index| format!("{index}{suffix}")).or_else(|| chain.as_ref().and(parts(scene, mention)));
    // A button may not hold another, so a mention that does is a group.
    let role = pickable.then_some(if content.height == 0 { "button" } else { "group" });
    html! {
        <span {class} data-id={id.clone()} data-of={chain.clone()} data-index={subscript}
            data-mention={scene.is_interactive().then_some(id)} data-chain={chain.filter(|_| scene.is_interactive())}
            data-badge={mark.badge.clone()} title={note.map(str::to_owned)} {role}
            aria-label={pickable.then_some(label)} aria-current={(pickable && selected).then_some("true")}
            tabindex={pickable.then_some(if is_tab_stop { "0" } else { "-1" })}>
            { content.finish() }
        </span>
    }
}

/// "1+2" for a split antecedent whose parts all have an index.
fn parts(scene: &Scene, mention: MentionId) -> Option<String> {
    let parts = &scene.props.analysis.resolution.links[mention].parts;
    let index = |&part: &MentionId| Some(scene.entities.index(scene.chain(part)?)?.to_string());
    let indices: Vec<String> = parts.iter().map(index).collect::<Option<_>>()?;
    (!indices.is_empty()).then(|| indices.join("+"))
}

/// A class and some words for a mention that is neither a first mention nor plainly the same as another.
fn relation(scene: &Scene, mention: MentionId) -> Option<(&'static str, String)> {
    let analysis = &scene.props.analysis;
    let name = |other| excerpt(&analysis.document, other);
    let link = &analysis.resolution.links[mention];
    if let Some(rival) = lines::rival(analysis, mention) {
        return Some(("ambiguous", format!("ambiguous: it may also be {}", name(rival))));
    }
    match (link.antecedent, link.kind) {
        (Some(other), LinkKind::Apposition) => {
            Some(("describes", format!("in apposition to {}", name(other))))
        }
        (Some(other), LinkKind::Predication) => Some(("describes", format!("predicated of {}", name(other)))),
        (None, _) if !link.parts.is_empty() => {
            let parts: Vec<String> = link.parts.iter().map(|&part| name(part)).collect();
            Some(("split", format!("{} together", parts.join(" and "))))
        }
        (None, _) if analysis.document.mentions[mention].features.expletive => {
            Some(("expletive", "expletive: it refers to nothing".to_owned()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use antecedent_annotate::segment::segment;

    use super::*;

    #[test]
    fn a_label_leads_its_utterance_and_closing_markup_trails_it() {
        let document = segment("(3) a. Ines **sang.**\n    b. She bowed.\n").unwrap();
        let margins = |utterance: usize| margins(&document, document.utterances[utterance].tokens);
        assert_eq!(margins(0), ("(3) a. ", "**"));
        assert_eq!(margins(1), ("\n    b. ", "\n"));
    }
}
