//! What the words around a quotation say about its speaker and its addressee.
//!
//! In `Ida turned. "Sit down, Max," she told him`, "Ida" acts before the speech, "Max" is a vocative, and the
//! speech tag has "she" for the speaker and "him" for the addressee.

use super::marks::{Quoted, quotation_mark};
use crate::Document;
use crate::document::{Form, Gender, Ids, MentionId, Person, Relation, Role, Sort, Tag, TokenId, Tree};
use crate::lexicon::{is_among, is_speech_verb};

/// How many tokens may stand between the parts of a speech tag.
const SLACK: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct SpeechTag {
    pub speaker: MentionId,
    pub addressee: Option<MentionId>,
}

pub(super) struct Reader<'a> {
    pub document: &'a Document,
    pub tree: &'a Tree<'a>,
    pub quoted: &'a [Quoted],
}

/// The mentions that start among some tokens.
pub(super) fn mentions_within(document: &Document, tokens: Ids<TokenId>) -> Ids<MentionId> {
    let first_from = |token| document.mentions.partition_point(|mention| mention.tokens.start < token);
    Ids::new(first_from(tokens.start), first_from(tokens.end))
}

/// Whether the mention is of someone who can speak.
pub(super) fn is_animate(document: &Document, mention: MentionId) -> bool {
    let features = document.mentions[mention].features;
    let is_they = features.form == Form::Pronoun && features.gender != Gender::Neuter;
    (features.sort == Sort::Person || is_they) && features.role != Role::Label
}

/// Firms write and are written to, and animals talk in stories.
pub(super) fn can_converse(document: &Document, mention: MentionId) -> bool {
    let features = document.mentions[mention].features;
    is_animate(document, mention)
        || matches!(features.sort, Sort::Organization | Sort::Animal) && features.role != Role::Label
}

/// "Ida" in "Come here, Ida", but not in "my sister, Ida, came".
pub fn is_vocative(document: &Document, id: MentionId) -> bool {
    let mention = &document.mentions[id];
    let (head, features) = (document.tokens[mention.head], mention.features);
    let sentence = document.utterances[document.utterance_of(id)].tokens;
    let is_name = matches!(features.form, Form::FullName | Form::ShortName);
    if features.form == Form::Pronoun || features.role == Role::Label || features.sort != Sort::Person {
        return false;
    }
    let is_pause = |token: TokenId| {
        !sentence.contains(token)
            || !document.word(token).contains(char::is_alphanumeric) && document.word(token) != "("
    };
    let mut start = mention.tokens.start;
    while start > sentence.start
        && is_among(document.word(start - 1), "my dear dearest oh o hi hey hello thanks well")
    {
        start -= 1;
    }
    let is_set_off = (start == 0 || is_pause(start - 1)) && is_pause(mention.tokens.end);
    if head.relation == Relation::Vocative {
        return is_set_off || is_name;
    }
    let has_article = matches!(document.tokens[mention.tokens.start].tag, Tag::Dt);
    let renames = head.parent.is_some_and(|parent| {
        let is_noun = document.tokens[parent].tag.is_noun() && parent < mention.head;
        let is_of_person = || {
            let mut near = Ids::new(id.saturating_sub(SLACK), id).iter();
            near.any(|other| document.mentions[other].head == parent && is_animate(document, other))
        };
        is_noun && matches!(head.relation, Relation::Appos | Relation::Conj) && is_of_person()
    });
    let is_address = is_name || is_among(document.word(mention.head), ADDRESSES) && mention.tokens.len() <= 3;
    // "Ida, who had left, …" and "Ida, Max and I" are set off too.
    let goes_on = sentence.contains(mention.tokens.end + 1)
        && (matches!(document.tokens[mention.tokens.end + 1].tag, Tag::Wp | Tag::WpPossessive)
            || head.relation.is_subject()
                && head.parent.is_some_and(|verb| !has_second_subject(document, mention.head, verb)));
    is_set_off
        && is_address
        && !has_article
        && !renames
        && !goes_on
        && !crate::mention::is_coordination(document, id)
}

const ADDRESSES: &str = "sir madam ma'am dear darling mamma mama papa mum mom dad mother father aunt uncle";

/// The parser may take a vocative for the subject of "Ida, you are late".
fn has_second_subject(document: &Document, subject: TokenId, verb: TokenId) -> bool {
    let mut after = Ids::new(subject + 1, document.tokens.end()).iter().take(2 * SLACK);
    verb < subject || after.any(|token| is_among(document.word(token), "you i your ?"))
}

impl Reader<'_> {
    pub fn is_quoted(&self, token: TokenId) -> bool {
        let next = self.quoted.partition_point(|quoted| quoted.tokens.end <= token);
        self.quoted.get(next).is_some_and(|quoted| quoted.tokens.contains(token))
    }

    /// The narration of the same paragraph before a quotation, and after it, up to the next ones.
    pub fn surroundings(&self, index: usize) -> [Ids<TokenId>; 2] {
        let Quoted { tokens, paragraph, .. } = self.quoted[index];
        let last = index.checked_sub(1).map_or(TokenId(0), |last| self.quoted[last].tokens.end);
        let next = self.quoted.get(index + 1).map_or(paragraph.end, |next| next.tokens.start);
        [Ids::new(last.max(paragraph.start), tokens.start), Ids::new(tokens.end, next.min(paragraph.end))]
    }

    fn sentence_of(&self, token: TokenId) -> Ids<TokenId> {
        self.document.utterances[self.document.utterance_of_token(token)].tokens
    }

    /// `"…," said Ida` and `"…?" she asked him`.
    pub fn tag_after(&self, index: usize) -> Option<SpeechTag> {
        let (document, [_, after]) = (self.document, self.surroundings(index));
        let first = after.iter().find(|&token| document.word(token).contains(char::is_alphabetic))?;
        let clause = Ids::new(first, after.end.min(self.sentence_of(first).end));
        let last_mark = document.word(after.start.saturating_sub(2));
        let is_lower = document.word(first).starts_with(char::is_lowercase);
        let is_open = last_mark == ","
            || document.word(after.start) == ","
            || is_lower && !last_mark.contains(char::is_alphanumeric);
        if last_mark == "." && !is_lower && self.sentence_of(first).start >= after.start {
            return None;
        }
        let verb = clause.iter().take(4 * SLACK).find(|&token| {
            let is_finite = matches!(document.tokens[token].tag, Tag::Vbd | Tag::Vbz | Tag::Vbp);
            is_speech_verb(document.word(token)) || is_finite && is_open
        })?;
        let mentions = mentions_within(document, clause);
        let can_speak = |&mention: &MentionId| self.can_speak(mention);
        let speaker = mentions.iter().find(can_speak)?;
        let found = &document.mentions[speaker];
        let is_inverted = verb < found.tokens.start;
        let lead =
            if is_inverted { found.tokens.start - verb + (verb - first) } else { found.tokens.start - first };
        if lead > SLACK
            || !is_inverted
                && matches!(document.tokens[first].tag, Tag::Cc)
                && !is_speech_verb(document.word(verb))
        {
            return None;
        }
        // In "came Ida's voice", the voice's owner speaks.
        Some(SpeechTag { speaker, addressee: self.addressee(verb, speaker, clause) })
    }

    /// `Ida turned to Max and said, "…"`, which may also end the paragraph before.
    pub fn tag_before(&self, index: usize) -> Option<SpeechTag> {
        let (document, start) = (self.document, self.quoted[index].tokens.start);
        let last = start.checked_sub(1).filter(|&last| !self.is_quoted(last))?;
        if matches!(document.word(last), "." | "!" | "?") {
            return None;
        }
        let sentence = self.sentence_of(last);
        let previous = index.checked_sub(1).map_or(TokenId(0), |it| self.quoted[it].tokens.end);
        let clause = Ids::new(sentence.start.max(previous), start);
        let is_introduced = !document.word(last).contains(char::is_alphanumeric)
            && self.sentence_of(start).start <= last
            || document.word(last).contains([':', ',', '-', '—']);
        let is_main = |&token: &TokenId| {
            let found = document.tokens[token];
            found.tag.is_verb()
                && found.parent.is_none_or(|it| !clause.contains(it) || found.relation == Relation::Conj)
        };
        let verb = clause.iter().rfind(|&token| is_speech_verb(document.word(token)));
        let verb = verb.or_else(|| clause.iter().rfind(is_main).filter(|_| is_introduced))?;
        let mentions = mentions_within(document, clause);
        let above = [verb].into_iter().chain(self.tree.ancestors(verb)).take(SLACK);
        let subject = above.flat_map(|it| self.tree.children(it)).copied().find(|&child| {
            let is_relative = matches!(document.tokens[child].tag, Tag::Wp | Tag::Wdt);
            document.tokens[child].relation.is_subject() && clause.contains(child) && !is_relative
        });
        let speaker = match subject {
            Some(subject) => mentions.iter().find(|&it| document.mentions[it].head == subject),
            None => mentions.iter().rfind(|&it| document.mentions[it].features.role == Role::Subject),
        };
        let speaker = speaker.filter(|&it| self.can_speak(it))?;
        Some(SpeechTag { speaker, addressee: self.addressee(verb, speaker, clause) })
    }

    /// The network's class for a name may be wrong.
    fn can_speak(&self, mention: MentionId) -> bool {
        let found = &self.document.mentions[mention];
        let is_named = self.document.tokens[found.head].tag.is_name();
        can_converse(self.document, mention) || is_named && found.features.role != Role::Label
    }

    /// The person after "to", or the object of "told" or "asked".
    fn addressee(&self, verb: TokenId, speaker: MentionId, clause: Ids<TokenId>) -> Option<MentionId> {
        let document = self.document;
        mentions_within(document, clause).iter().find(|&id| {
            let mention = &document.mentions[id];
            let before = mention.tokens.start.saturating_sub(1);
            let is_object =
                before == verb && matches!(mention.features.role, Role::Object | Role::IndirectObject);
            id > speaker
                && !document.mentions[speaker].contains(mention)
                && mention.features.role != Role::Possessor
                && match is_object || document.is_among(before, "to addressing") {
                    true => can_converse(document, id),
                    false => is_animate(document, id) && document.is_among(before, "at towards toward"),
                }
        })
    }

    /// Whether the marks hold somebody's words, and not a title or a term.
    pub fn is_speech(&self, index: usize) -> bool {
        let (document, quoted) = (self.document, self.quoted[index]);
        let mut inner = quoted.tokens.iter().filter(|&token| quotation_mark(document, token).is_none());
        let Some(last) = inner.next_back() else { return false };
        let mut mentions = mentions_within(document, quoted.tokens).iter();
        let is_personal = mentions.any(|it| document.mentions[it].features.person != Person::Third);
        let before =
            quoted.tokens.start.checked_sub(1).filter(|_| quoted.tokens.start > quoted.paragraph.start);
        let is_run_in = before.is_some_and(|token| {
            document.word(token).contains(char::is_alphanumeric) && !is_speech_verb(document.word(token))
        });
        let ends_clause = !document.word(last).contains(char::is_alphanumeric)
            || quoted.tokens.end < quoted.paragraph.end
                && matches!(document.word(quoted.tokens.end), "," | ".");
        let has_verb = || quoted.tokens.iter().any(|token| document.tokens[token].tag.is_verb());
        if is_run_in {
            has_verb() && (is_personal || quoted.tokens.len() > 2 * SLACK)
        } else {
            ends_clause || is_personal
        }
    }
}
