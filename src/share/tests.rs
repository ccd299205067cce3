use proptest::prelude::*;
use strum::VariantArray;

use super::bits::Writer;
use super::envelope::seal;
use super::*;
use crate::document::{
    ByteSpan, Candidate, Features, Ids, Mention, MentionId, Scores, Token, TokenId, Utterance,
};
use crate::export::{Format, Layout};
use crate::resolve::Link;
use crate::teach::correct::{Correction, Corrections, Words};
use crate::testing::sketch;
use crate::{Analysis, Document, Settings};

const WORDS: [&str; 12] =
    ["she", "It", "their", "Zoë", "🎻", "<b>", "=1+1", "\\end", "'s", "the", ".", "a\u{0}"];
const GAPS: [&str; 5] = [" ", " ", "", "\r\n\r\n", " ** "];

fn any<T: VariantArray + Copy>(random: &mut fastrand::Rng) -> T {
    T::VARIANTS[random.usize(..T::VARIANTS.len())]
}

/// Sound, but with no sense in its trees, features or links.
fn random_snapshot(seed: u64) -> Snapshot {
    let random = &mut fastrand::Rng::with_seed(seed);
    let mut document = Document::default();
    for _ in 0..random.usize(..5) {
        let tokens = document.tokens.len()..document.tokens.len() + random.usize(1..9);
        let root = random.usize(tokens.clone());
        for token in tokens.clone() {
            document.text += GAPS[random.usize(..GAPS.len())];
            let start = document.text.len();
            document.text += WORDS[random.usize(..WORDS.len())];
            let parent = match token.cmp(&root) {
                std::cmp::Ordering::Less => Some(random.usize(token + 1..=root)),
                std::cmp::Ordering::Equal => None,
                std::cmp::Ordering::Greater => Some(random.usize(root..token)),
            };
            let span = ByteSpan { start, end: document.text.len() };
            document.tokens.push(Token {
                span,
                tag: any(random),
                parent: parent.map(TokenId),
                relation: any(random),
            });
            if token + 1 < tokens.end && random.u8(..4) == 0 {
                document.mentions.push(random_mention(random, token..tokens.end, document.mentions.len()));
            }
            if random.bool() {
                document.mentions.push(random_mention(random, token..token + 1, document.mentions.len()));
            }
        }
        let speaker = random.bool().then(|| "Inés".to_owned());
        document.utterances.push(Utterance {
            tokens: Ids::from_indices(tokens),
            starts_paragraph: random.bool(),
            speaker,
        });
    }
    let count = document.mentions.len();
    let link = |mention| {
        let other = Some(random.usize(..count)).filter(|&other| other != mention).map(MentionId);
        Link {
            antecedent: other.filter(|_| random.bool()),
            kind: any(random),
            parts: other.into_iter().collect(),
        }
    };
    let links = (0..count).map(link).collect();
    let mut settings = Settings::from(any::<Resolver>(random));
    settings.selection = random.bool().then(|| random.bool());
    settings.accessibility = random.bool();
    settings.by_clause = random.bool();
    let shipped = crate::resolve::learned::PairModel::of(&Resolver::Soon.into()).cloned();
    settings.trained = shipped.filter(|_| random.u8(..8) == 0).map(Into::into);
    for weight in settings.resolver.about().weights {
        settings.set_weight(weight, [weight.usual, -3, i32::MIN, i32::MAX][random.usize(..4)]);
    }
    settings.salience.cataphora = [-175, 0, i32::MIN, i32::MAX][random.usize(..4)];
    let (selected, step) =
        (random.choice(0..count).map(MentionId), random.bool().then(|| random.usize(..500)));
    Snapshot { document: document.into(), settings, links, selected, step, ..Snapshot::default() }
}

fn random_mention(random: &mut fastrand::Rng, tokens: std::ops::Range<usize>, index: usize) -> Mention {
    let features = Features {
        form: any(random),
        person: any(random),
        number: any(random),
        gender: any(random),
        gender_source: any(random),
        sort: any(random),
        role: any(random),
        reflexive: random.bool(),
        expletive: random.u8(..8) == 0,
    };
    let mut earlier = random.choose_multiple((0..index).map(MentionId), 3);
    let candidates =
        earlier.iter().map(|&mention| Candidate { mention, percent: random.u8(..=100) }).collect();
    earlier.retain(|_| index.is_multiple_of(5));
    let scores = Scores { new_entity: random.u8(..=100), candidates, kind: any(random), parts: earlier };
    Mention {
        head: TokenId(random.usize(tokens.clone())),
        tokens: Ids::from_indices(tokens),
        class: any(random),
        features,
        scores,
    }
}

fn open(body: &[u8]) -> Result<Snapshot, ShareError> {
    Snapshot::from_letters(&seal(body))
}

fn use_fully(snapshot: &Snapshot) {
    for &resolver in Resolver::VARIANTS {
        Analysis::new(snapshot.document.clone(), Settings { resolver, ..snapshot.settings.clone() });
    }
    let analysis = snapshot.analysis();
    assert_eq!(analysis.resolution.links, snapshot.links);
    Format::VARIANTS.iter().for_each(|format| drop(format.write(&Layout::new(&analysis))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn a_link_and_a_file_give_back_what_was_shared(seed: u64) {
        let snapshot = random_snapshot(seed);
        let link = snapshot.link("https://example.org/page/#old");
        prop_assert!(link.starts_with("https://example.org/page/#v1=") && link.ends_with(char::is_alphanumeric));
        prop_assert_eq!(&Snapshot::from_file(&link)?, &snapshot);
        prop_assert_eq!(&Snapshot::from_file(&snapshot.to_file()?)?, &snapshot);
    }

    /// The checksum is made right again, so the decoder itself meets the damage.
    #[test]
    fn whatever_opens_is_safe_for_every_resolver_and_export(seed: u64, flips in prop::collection::vec(0..1_usize << 20, 0..3)) {
        let mut body = encode::encode(&random_snapshot(seed));
        for bit in flips {
            let byte = bit / 8 % body.len();
            body[byte] ^= 1 << (bit % 8);
        }
        if let Ok(snapshot) = open(&body) {
            use_fully(&snapshot);
        }
    }
}

fn sample() -> Snapshot {
    (0..).map(random_snapshot).find(|snapshot| snapshot.links.len() > 5).unwrap()
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let fragment = sample().to_pair();
    let needed = fragment.trim_end_matches('A').len() - 1;
    for end in 1..=needed {
        assert_eq!(Fragment::parse(&fragment[..end]), Err(ShareError::Cut), "{end}");
    }
}

#[test]
fn a_changed_letter_is_noticed() {
    let fragment = sample().to_pair();
    for position in 12..fragment.len() - 2 {
        let mut changed = fragment.clone();
        changed.replace_range(
            position..=position,
            if &fragment[position..=position] == "x" { "y" } else { "x" },
        );
        assert_eq!(Fragment::parse(&changed), Err(ShareError::Damaged), "{position}");
    }
}

#[test]
fn what_mail_and_editors_add_does_no_harm() {
    let snapshot = sample();
    let (link, file) = (snapshot.link("https://example.org/"), snapshot.to_file().unwrap());
    let (start, end) = link.split_at(60);
    for text in [
        format!("{start}\r\n> {end}"),
        format!("{start}%0D%0A%20{end}"),
        format!("<{link}>."),
        format!("{link}&utm_source=mail"),
        format!("\u{feff}{}", file.replace('\n', " \r\n")),
        file.replace('\n', "\r"),
    ] {
        assert_eq!(Snapshot::from_file(&text).as_ref(), Ok(&snapshot), "{text}");
    }
}

#[test]
fn prose_is_not_taken_for_a_saved_file() {
    for text in ["Antecedent analysis is hard.", "See page#v1=2 first.", "#1 fan: v1=2", "# text = v1=a", ""]
    {
        assert!(!is_saved(text), "{text}");
    }
    assert_eq!(Snapshot::from_file("Antecedent analysis\nOpen this"), Err(ShareError::Cut));
}

#[test]
fn a_later_version_or_code_says_so() {
    assert_eq!(Fragment::parse(&sample().to_pair().replacen("v1", "v2", 1)), Err(ShareError::Newer));
    assert_eq!(Snapshot::from_file("Antecedent analysis\n\nv12=abc"), Err(ShareError::Newer));
    let mut body = Writer::default();
    body.bytes(&miniz_oxide::deflate::compress_to_vec(b"", 6));
    [(2, 0), (3, 0), (1, 200)].into_iter().for_each(|(order, value)| body.number(order, value));
    assert_eq!(open(&body.finish()), Err(ShareError::Newer));
}

#[test]
fn a_short_link_cannot_unpack_to_a_huge_text() {
    let document = Document { text: " ".repeat(MAX_TEXT_BYTES + 1), ..Document::default() };
    let snapshot = Snapshot { document: document.into(), ..Snapshot::default() };
    assert_eq!(Fragment::parse(&snapshot.to_pair()), Err(ShareError::TooLarge));
    assert_eq!(snapshot.to_file(), Err(ShareError::TooLarge));
}

#[test]
fn an_index_past_the_end_is_refused() {
    let mut linked = sample();
    linked.links[MentionId(0)].antecedent = Some(linked.links.end());
    let selected = Snapshot { selected: Some(linked.links.end()), ..sample() };
    for snapshot in [linked, selected] {
        assert!(matches!(open(&encode::encode(&snapshot)), Err(ShareError::Invalid(_))));
    }
}

#[test]
fn stored_links_outlast_a_resolver_that_changed_its_mind() {
    let document = sketch(
        "[nsubj Anna] met/VBD [obj Maria] .
         [nsubj She] waved/VBD .",
    );
    let mut snapshot = Snapshot::of(&Analysis::new(document, Resolver::Hobbs.into()));
    assert!(!snapshot.analysis().resolution.steps(MentionId(2)).is_empty());
    snapshot.links[MentionId(2)].antecedent = Some(MentionId(1));
    let reopened = Snapshot::from_file(&snapshot.link("")).unwrap().analysis().resolution;
    assert_eq!(reopened.chains, [0, 1, 1]);
    assert!(reopened.steps(MentionId(2)).is_empty(), "the working for another answer would mislead");
}

#[test]
fn what_followed_from_a_correction_outlasts_the_resolver_too() {
    let document = sketch(
        "[nsubj Anna] met/VBD [obj Maria] .
         [nsubj She] waved/VBD .
         [nsubj She] left/VBD .",
    );
    let correction =
        Correction::Link(Words::of(&document, MentionId(2)), Some(Words::of(&document, MentionId(1))));
    let corrections = Corrections { list: vec![correction], ..Corrections::default() };
    let resolved = Analysis::new(document, Resolver::Hobbs.into());
    let mut shown = corrections.analysis(&resolved).resolution.links;
    let reopened = |shown: &[Link]| {
        let snapshot = Snapshot::of(&resolved).with_corrections(corrections.clone(), shown);
        Snapshot::from_file(&snapshot.link("")).unwrap().analysis().resolution
    };
    assert_eq!(reopened(&shown), corrections.analysis(&resolved).resolution);
    shown[MentionId(3)].antecedent = Some(MentionId(0));
    assert_eq!(reopened(&shown).chains, [0, 1, 1, 0]);
}

#[test]
fn a_title_stays_inside_its_attribute() {
    let snippet = iframe("https://example.org/#embed=figure&v1=a", Some("\"><script>"), 300);
    assert!(snippet.contains(r#"#embed=figure&amp;v1=a" title="&quot;&gt;&lt;script&gt;" "#), "{snippet}");
}
