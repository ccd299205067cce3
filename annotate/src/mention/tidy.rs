//! One person, one mention: mends the spans that the network cuts out of a name or a word.
//!
//! ```text
//! [Architect [Ida Marsh]] sued [[Tarn Mills] Ltd] over [a [cat]-flap].
//! [Architect Ida Marsh] sued [Tarn Mills Ltd] over [a cat-flap].
//! ```

use antecedent::Document;
use antecedent::document::spelling::is_hyphen;
use antecedent::document::{
    EntityClass, IdVec, Ids, Mention, MentionId, Relation, Scores, Sort, Tag, TokenId, Tree,
};
use antecedent::formats::Basis;
use antecedent::lexicon::{gendered_noun, title};
use antecedent::mention::{Phrase, is_coordination, name};
use rustc_hash::FxHashSet;

use super::describe;
use crate::lexicon::noun_sort;

/// The most words that describe a person before the name, as in "former deputy prime minister".
const LONGEST_DESCRIPTION: usize = 6;

/// What becomes of each mention: it stays, another takes its place, or it goes.
type Heirs = IdVec<MentionId, Option<MentionId>>;

/// Takes described mentions, and leaves them so. Given mentions stay as they are.
pub fn tidy(document: &mut Document, basis: Basis) {
    if basis.mentions {
        return;
    }
    let mut heirs: Heirs = document.mentions.ids().iter().map(Some).collect();
    if !basis.trees {
        join_descriptions(document, &mut heirs);
    }
    drop_parts(document, &mut heirs);
    add_missed_names(document, &mut heirs);
    add_labels(document, &mut heirs);
    rebuild(document, &heirs);
    describe(document);
}

/// Makes one mention of "architect Ida Marsh", headed by the name.
fn join_descriptions(document: &mut Document, heirs: &mut Heirs) {
    for utterance in 0..document.utterances.len() {
        let (mentions, bounds) = (document.mentions_in(utterance), document.utterances[utterance].tokens);
        for described in mentions {
            let Some(name) = name_after(document, described, bounds).filter(|_| heirs[described].is_some())
            else {
                continue;
            };
            let noun = document.mentions[described].head;
            let whole = document.mentions[described].tokens.cover(name);
            let crosses = |other: &Mention| {
                let (start, end) = (other.tokens.start, other.tokens.end);
                start < whole.start && whole.start < end && end < whole.end
                    || whole.start < start && start < whole.end && whole.end < end
            };
            if heirs[described] != Some(described)
                || is_coordination(document, described)
                || document.mentions[mentions].iter().any(crosses)
            {
                continue;
            }
            // Of the mentions of this person, the widest stays.
            let is_same = |&other: &MentionId| {
                let head = document.mentions[other].head;
                heirs[other] == Some(other)
                    && (head == noun || name.contains(head))
                    && !is_coordination(document, other)
            };
            let same: Vec<MentionId> = mentions.iter().filter(is_same).collect();
            let Some(&kept) = same.first() else { continue };
            let tokens = same.iter().fold(whole, |all, &other| all.cover(document.mentions[other].tokens));
            // Only the name's own scores can know an earlier mention of the name.
            let scores = same.iter().map(|&other| outward(&document.mentions[other].scores, kept));
            let scores = scores.min_by_key(|scores| scores.new_entity).unwrap_or_default();
            same.iter().for_each(|&other| heirs[other] = Some(kept));
            for other in &mut document.mentions[mentions] {
                if other.head == noun && other.tokens.contains(name.start) {
                    other.head = name.start;
                }
            }
            document.mentions[kept] = Mention {
                tokens,
                head: name.start,
                class: EntityClass::Person,
                scores,
                ..Mention::default()
            };
            hang_on_name(document, bounds, noun, name);
        }
    }
}

/// The scores without the candidates from `first` on, whose chance goes to a new entity.
fn outward(scores: &Scores, first: MentionId) -> Scores {
    let mut scores = scores.clone();
    let inner = scores.candidates.extract_if(.., |candidate| candidate.mention >= first);
    let freed = inner.fold(0u8, |sum, candidate| sum.saturating_add(candidate.percent));
    scores.new_entity = scores.new_entity.saturating_add(freed).min(100);
    scores
}

/// The name that directly follows a mention's head, where that is a noun for one person.
fn name_after(document: &Document, id: MentionId, bounds: Ids<TokenId>) -> Option<Ids<TokenId>> {
    let mention = &document.mentions[id];
    let (noun, word) = (mention.head, document.word(mention.head));
    let is_personal = noun_sort(&word.to_lowercase()) == Sort::Person || gendered_noun(word).is_some();
    let has_inner_name = || {
        let mut inner = document.mentions[id + 1..].iter().take(LONGEST_DESCRIPTION);
        inner.any(|it| it.tokens.start == noun + 1 && it.class == EntityClass::Person)
    };
    let describes = match document.tokens[noun].tag {
        Tag::Nn => is_personal || mention.class == EntityClass::Person && has_inner_name(),
        // "Baker" may be a first name, unless the network begins the name after it.
        Tag::Nnp => title(word).is_some() || is_personal && has_inner_name(),
        _ => false,
    };
    if !describes || noun - mention.tokens.start >= LONGEST_DESCRIPTION {
        return None;
    }
    let is_name = |token: TokenId| {
        let is_joint = is_glued_hyphen(document, token) || is_glued_hyphen(document, token - 1);
        document.tokens[token].tag == Tag::Nnp || token > noun + 1 && is_joint
    };
    let length = Ids::new(noun + 1, bounds.end).iter().take_while(|&token| is_name(token)).count();
    let name = Ids::new(noun + 1, noun + 1 + length);
    // In "she told the porter Ida had left", the two are apart. So is "my aunt Ida", as an apposition.
    let is_determined = document.tokens[mention.tokens.start..noun]
        .iter()
        .any(|token| matches!(token.tag, Tag::Dt | Tag::PrpPossessive | Tag::Pos));
    let is_inside = mention.tokens.contains(name.start);
    let is_attached = || {
        let hangs = |below: TokenId, above: Ids<TokenId>| {
            let token = document.tokens[below];
            token.parent.is_some_and(|it| above.contains(it)) && !token.relation.is_subject()
        };
        hangs(noun, name) || name.iter().any(|token| hangs(token, Ids::single(noun)))
    };
    let is_person = mention.class == EntityClass::Person || has_inner_name();
    (length > 0 && is_person && (is_inside || !is_determined && is_attached())).then_some(name)
}

/// Gives the name the noun's place in the tree, as UD has it.
fn hang_on_name(document: &mut Document, bounds: Ids<TokenId>, noun: TokenId, name: Ids<TokenId>) {
    let is_part = |token: TokenId| token == noun || name.contains(token);
    let tokens = &mut document.tokens;
    let above = |token| std::iter::successors(Some(token), |&below: &TokenId| tokens[below].parent);
    let top = Ids::new(noun, name.end).iter().min_by_key(|&token| above(token).count()).unwrap_or(noun);
    let place = (tokens[top].parent, tokens[top].relation);
    for token in bounds {
        let token_at = &mut tokens[token];
        let stays_on_noun = token < noun
            && token_at.parent == Some(noun)
            && matches!(token_at.relation, Relation::Compound | Relation::Amod | Relation::Nummod);
        (token_at.parent, token_at.relation) = match token {
            _ if token == name.start => place,
            _ if token == noun => (Some(name.start), Relation::NmodDesc),
            _ if is_part(token) && token_at.tag == Tag::Hyphen => (Some(name.start), Relation::Punct),
            _ if is_part(token) => (Some(name.start), Relation::Flat),
            _ if token_at.parent.is_some_and(is_part) && !stays_on_noun => {
                (Some(name.start), token_at.relation)
            }
            _ => continue,
        };
    }
}

/// A hyphen inside a word.
fn is_glued_hyphen(document: &Document, token: TokenId) -> bool {
    let Some(span) = document.tokens.get(token).map(|token| token.span) else { return false };
    let mut mark = document.word(token).chars();
    mark.next().is_some_and(is_hyphen)
        && mark.next().is_none()
        && document.text[..span.start].ends_with(char::is_alphabetic)
        && document.text[span.end..].starts_with(char::is_alphabetic)
}

/// Drops half a word, and a piece of a name.
fn drop_parts(document: &Document, heirs: &mut Heirs) {
    let tree = Tree::new(document);
    for (id, mention) in document.mentions.enumerated() {
        if heirs[id] != Some(id) {
            continue;
        }
        let is_cut_after = is_glued_hyphen(document, mention.tokens.end);
        let is_cut_before =
            mention.tokens.start.checked_sub(1).is_some_and(|it| is_glued_hyphen(document, it));
        let is_inner = || {
            let mut outer = document.mentions[..id].iter().rev().take(LONGEST_DESCRIPTION);
            outer.any(|outer| outer.contains(mention))
        };
        if (is_cut_after || is_cut_before) && is_inner() {
            heirs[id] = None;
            continue;
        }
        let phrase = Phrase::of(document, &tree, id);
        let is_person = mention.class == EntityClass::Person;
        if !phrase.tag().is_name() || phrase.is_coordination() || name::is_couple(&phrase) {
            continue;
        }
        let words = if is_person { name::tokens(&phrase, true) } else { name::run(&phrase, false) };
        let inner = document.mentions[id + 1..].iter().take_while(|inner| mention.contains(inner));
        for (inner_id, inner) in (id.index() + 1..).map(MentionId).zip(inner) {
            let is_piece = words.contains(inner.head) && inner.tokens.start <= words.end;
            // "The University of Leeds" does mention Leeds.
            let is_complement = phrase.tag_of(inner.tokens.start.saturating_sub(1)) == Tag::In
                && inner.tokens.start > words.start
                && inner.tokens.end >= words.end;
            let is_same_kind = inner.class == mention.class || is_person;
            if is_piece && is_same_kind && !is_complement && heirs[inner_id] == Some(inner_id) {
                let is_owner =
                    phrase.tag_of(inner.tokens.end - 1) == Tag::Pos && inner.tokens.end <= mention.head;
                let is_body = matches!(mention.class, EntityClass::Person | EntityClass::Organization);
                if is_body && !is_owner {
                    heirs[inner_id] = Some(id);
                }
            }
        }
    }
}

/// A speaker's label is a name. The network has not read it.
fn add_labels(document: &mut Document, heirs: &mut Heirs) {
    for utterance in 0..document.utterances.len() {
        let Some(label) = document.label(utterance) else { continue };
        let sentence = document.utterances[utterance].tokens;
        let mut speech = Ids::new(label.end, sentence.end).iter();
        let root = speech.find(|&token| document.tokens[token].parent.is_none());
        let has_mark = matches!(document.word(label.end - 1), ":" | ".");
        let name = Ids::new(label.start, label.end - usize::from(has_mark));
        let is_read = label.iter().any(|token| document.tokens[token].tag != Tag::Sym);
        if is_read || root.is_none() {
            continue;
        }
        for token in label {
            let token_at = &mut document.tokens[token];
            (token_at.tag, token_at.parent, token_at.relation) = match token {
                _ if token == name.start => (Tag::Nnp, root, Relation::Dep),
                _ if name.contains(token) => (Tag::Nnp, Some(name.start), Relation::Flat),
                _ => (Tag::Colon, Some(name.start), Relation::Punct),
            };
        }
        add_person(document, heirs, name);
    }
}

fn add_person(document: &mut Document, heirs: &mut Heirs, tokens: Ids<TokenId>) {
    let is_top = |&token: &TokenId| document.tokens[token].parent.is_none_or(|it| !tokens.contains(it));
    let head = tokens.iter().find(is_top).unwrap_or(tokens.start);
    let scores = Scores { new_entity: 100, ..Scores::default() };
    heirs.push(Some(document.mentions.end()));
    document.mentions.push(Mention {
        tokens,
        head,
        class: EntityClass::Person,
        scores,
        ..Mention::default()
    });
}

/// Adds a name that the network passed over, if it has a title or is a person's elsewhere in the text.
fn add_missed_names(document: &mut Document, heirs: &mut Heirs) {
    let mut is_head = IdVec::filled(false, document.tokens.len());
    let mut people = FxHashSet::default();
    for (id, mention) in document.mentions.enumerated().filter(|&(id, _)| heirs[id] == Some(id)) {
        is_head[mention.head] |= !is_coordination(document, id);
        if mention.class == EntityClass::Person && document.tokens[mention.head].tag == Tag::Nnp {
            people.insert(document.word(mention.head));
        }
    }
    let mut missed = Vec::new();
    for (utterance, sentence) in document.utterances.iter().map(|it| it.tokens).enumerate() {
        let is_name = |token: TokenId| {
            let is_inside = token > sentence.start && token + 1 < sentence.end;
            let joins = || matches!(document.word(token), "de" | "van" | "von" | "der" | "-");
            document.tokens[token].tag.is_name() || is_inside && joins()
        };
        let tokens: Vec<TokenId> = sentence.iter().collect();
        for run in tokens.split(|&token| !is_name(token)) {
            let (Some(&first), Some(&last)) = (run.first(), run.last()) else { continue };
            let is_possessor = last + 1 < sentence.end && document.tokens[last + 1].tag == Tag::Pos;
            let name = Ids::new(first, last + 1 + usize::from(is_possessor));
            let is_person = run.len() > 1 && title(document.word(first)).is_some()
                || people.contains(document.word(first));
            let is_whole = [first, last].iter().all(|&end| document.tokens[end].tag.is_name());
            // "The Hale Library" is named after a person, but does not mention one.
            let is_free = run.iter().all(|&token| !is_head[token])
                && run
                    .iter()
                    .any(|&it| !matches!(document.tokens[it].relation, Relation::Compound | Relation::Flat));
            let mut around = document.mentions[document.mentions_in(utterance)].iter().map(|it| it.tokens);
            let fits = |other: Ids<TokenId>| {
                other.end <= name.start
                    || name.end <= other.start
                    || other.cover(name) == other && other != name
            };
            if is_person && is_whole && is_free && around.all(fits) {
                missed.push(name);
            }
        }
    }
    missed.into_iter().for_each(|name| add_person(document, heirs, name));
}

/// Sorts the mentions that stay, and turns the scores of the others over to their heirs.
pub(crate) fn rebuild(document: &mut Document, heirs: &Heirs) {
    let all = document.mentions.ids().iter().zip(std::mem::take(&mut document.mentions));
    let mut kept: Vec<(MentionId, Mention)> = all.filter(|&(id, _)| heirs[id] == Some(id)).collect();
    kept.sort_by_key(|(_, mention)| mention.order());
    kept.dedup_by_key(|(_, mention)| mention.tokens);
    let mut places: Heirs = IdVec::filled(None, heirs.len());
    for (id, mut mention) in kept {
        mention.scores.renumber(|other| places[heirs[other]?]);
        places[id] = Some(document.mentions.end());
        document.mentions.push(mention);
    }
}
