use antecedent::document::{ByteSpan, MentionId, Number, Relation, Role, Tag, Token, TokenId, Utterance};
use antecedent::lexicon::Slot;
use antecedent::mention::{Name, is_coordination, selection};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::sketch::{mention, sketch};

fn features_of(notation: &str, text: &str) -> Features {
    let document = sketch(notation);
    document.mentions[mention(&document, text)].features
}

/// The features of a noun phrase as the subject of a verb that shows no number.
fn subject(phrase: &str) -> Features {
    sketch(&format!("[nsubj {phrase}] fell/VBD .")).mentions[MentionId(0)].features
}

#[test]
fn finds_nested_mentions_with_full_spans() {
    let document = sketch(
        "[nsubj [nmod:poss Ada 's] sister [conj and a friend [nmod from Leeds@place]]] \
         sold/VBD [obj [nmod:poss their] boat] [obl at the fair] .",
    );
    let texts = document.mentions.ids().iter().map(|mention| document.mention_text(mention)).collect_vec();
    let whole = "Ada's sister and a friend from Leeds";
    let expected = [whole, "Ada's sister", "Ada's", "a friend from Leeds", "Leeds", "their boat", "their"];
    assert_eq!(texts, [&expected[..], &["the fair"]].concat());
    assert_eq!(document.mentions[MentionId(0)].head, document.mentions[MentionId(1)].head);
    assert!(is_coordination(&document, MentionId(0)) && !is_coordination(&document, MentionId(1)));
    let [both, first, _, second] = [0, 1, 2, 3].map(|mention| document.mentions[MentionId(mention)].features);
    assert_eq!((both.number, both.gender), (Number::Plural, Gender::Unknown));
    assert_eq!((first.number, first.gender), (Number::Singular, Gender::Feminine));
    assert_eq!([both.role, first.role, second.role], [Role::Subject; 3]);
}

#[test]
fn a_first_name_is_a_person_unless_the_network_sees_a_place_or_a_thing() {
    assert_eq!(subject("Julia@abstract").gender, Gender::Feminine);
    assert_eq!(subject("Victoria@place").gender, Gender::Neuter);
}

#[test]
fn tells_each_form() {
    for (phrase, form) in [
        ("Ada Okafor", Form::FullName),
        ("Okafor", Form::ShortName),
        ("[nmod:desc Dr.] Okafor", Form::ShortName),
        ("the Danube@place", Form::ShortName),
        ("a Fiat@object", Form::Indefinite),
        ("the Queen", Form::Definite),
        ("the kite", Form::Definite),
        ("[nmod:poss my] kite", Form::Definite),
        ("kites/NNS", Form::Indefinite),
        ("someone", Form::Indefinite),
        ("those kites/NNS", Form::Demonstrative),
        ("this", Form::Demonstrative),
        ("THEY", Form::Pronoun),
        ("HE/NNP", Form::Pronoun),
        ("the US/NNP@place", Form::ShortName),
        ("the mine/NN", Form::Definite),
        ("olufemi@person", Form::ShortName),
        ("THE PLUMBER", Form::Definite),
    ] {
        assert_eq!(subject(phrase).form, form, "{phrase}");
    }
}

#[test]
fn gender_is_stated_guessed_or_unknown() {
    use {Gender::*, GenderSource::Guessed, GenderSource::Stated};
    for (phrase, gender, source) in [
        ("she", Feminine, Stated),
        ("[nmod:poss my] nephew", Masculine, Stated),
        ("the mother-in-law", Feminine, Stated),
        ("a female/JJ pilot", Feminine, Stated),
        ("[nmod:desc Mr] Hilary Okafor", Masculine, Stated),
        ("Mrs. John Okafor", Feminine, Stated),
        ("[nmod:desc actress] Casey Okafor", Feminine, Stated),
        ("Ada Okafor", Feminine, Guessed),
        ("[nmod:desc Professor] Ada Okafor", Feminine, Guessed),
        ("ada@person", Feminine, Guessed),
        ("Julia@abstract", Feminine, Guessed),
        ("Wilson Okafor", Masculine, Guessed),
        ("Ada King", Feminine, Guessed),
        ("the nurse", Unknown, GenderSource::Unknown),
        ("Casey", Unknown, GenderSource::Unknown),
        ("Wilson", Unknown, GenderSource::Unknown),
        ("[nmod:desc Dr.] Oliver", Unknown, GenderSource::Unknown),
        ("the dealer@organization", Unknown, GenderSource::Unknown),
        ("[nmod:desc Mr [conj and Mrs]] Okafor", Unknown, GenderSource::Unknown),
        ("the dog", Unknown, GenderSource::Unknown),
        ("the kettle", Neuter, GenderSource::Unknown),
        ("Florence@place", Neuter, GenderSource::Unknown),
        ("the family@person", Neuter, GenderSource::Unknown),
    ] {
        let features = subject(phrase);
        assert_eq!((features.gender, features.gender_source), (gender, source), "{phrase}");
    }
}

#[test]
fn a_surname_is_no_first_name() {
    let notation = "[nsubj Ada Oliver] sang/VBD .\n[nsubj Oliver] bowed/VBD .";
    assert_eq!(features_of(notation, "Oliver").gender, Gender::Unknown);
}

#[test]
fn tells_number_and_person() {
    for (phrase, person, number) in [
        ("Ada [conj and I]", Person::First, Number::Plural),
        ("Ada [conj or Ben]", Person::Third, Number::Unknown),
        ("you", Person::Second, Number::Unknown),
        ("a lot [nmod of apples/NNS]", Person::Third, Number::Plural),
        ("some [nmod of the wall]", Person::Third, Number::Singular),
        ("one/CD [nmod of them]", Person::Third, Number::Singular),
        ("[nmod:desc Mr [conj and Mrs]] Okafor", Person::Third, Number::Plural),
        ("three/CD", Person::Third, Number::Plural),
        ("the Alps/NNPS@place", Person::Third, Number::Unknown),
    ] {
        let features = subject(phrase);
        assert_eq!((features.person, features.number), (person, number), "{phrase}");
    }
    let both = features_of("[nsubj Ada] is a poet [conj and a painter] .", "a poet and a painter");
    assert_eq!(both.number, Number::Unknown);
    let country = features_of("[nsubj the Netherlands/NNPS@place] floods/VBZ .", "the Netherlands");
    assert_eq!(country.number, Number::Singular);
}

#[test]
fn the_class_decides_and_the_noun_refines() {
    assert_eq!(subject("the tea@substance").sort, Sort::Drink);
    assert_eq!(subject("the boxer@animal").sort, Sort::Animal);
    assert_eq!(subject("Dr.@abstract X").sort, Sort::Person);
    assert_eq!(subject("the dog@person").sort, Sort::Animal);
    assert_eq!(subject("a Beetle@object").sort, Sort::Unknown);
    assert_eq!(sketch("[nsubj the plumber] fell/VBD .").mentions[MentionId(0)].class, EntityClass::Person);
}

#[test]
fn tells_each_role() {
    let gave =
        "[obl In May@time] [nsubj Ada] gave/VBD [iobj Ben] [obj a map [nmod of [nmod:poss her] town]] .";
    let sent = "[nsubj Ada] sent/VBD [obj it] [obl to Ben] [obl at the office] .";
    for (notation, text, role) in [
        (gave, "May", Role::Adjunct),
        (gave, "Ada", Role::Subject),
        (gave, "Ben", Role::IndirectObject),
        (gave, "a map of her town", Role::Object),
        (gave, "her town", Role::Other),
        (gave, "her", Role::Possessor),
        (sent, "Ben", Role::Oblique),
        (sent, "the office", Role::Adjunct),
        ("[nsubj Ada] relied/VBD [obl on Ben] .", "Ben", Role::Oblique),
        ("there was [nsubj a fox] .", "a fox", Role::Existential),
        ("[nsubj Ada] is a pilot .", "a pilot", Role::Predicate),
        ("[nsubj Ada [appos a pilot]] left/VBD .", "a pilot", Role::Subject),
    ] {
        assert_eq!(features_of(notation, text).role, role, "{text} in {notation}");
    }
}

#[test]
fn roles_follow_a_corrected_tree() {
    let mut document = sketch("[nsubj Ada] met/VBD [obj Ben] .");
    document.tokens[TokenId(2)].relation = Relation::Iobj;
    assign_roles(&mut document);
    assert_eq!(document.mentions[MentionId(1)].features.role, Role::IndirectObject);
}

#[test]
fn recognises_the_dummy_it() {
    for (notation, expletive) in [
        ("[expl it] seems/VBZ [ccomp [nsubj Ada] won/VBD] .", true),
        ("[nsubj it] was raining/VBG .", true),
        ("[nsubj it] is nearly/RB six/CD o'clock .", true),
        ("[nsubj it] was quarter/RB past/IN [obj nine/CD] .", true),
        ("[nsubj it] is six/CD metres/NNS .", false),
        ("[nsubj it] fell/VBD .", false),
    ] {
        assert_eq!(features_of(notation, "it").expletive, expletive, "{notation}");
    }
}

#[test]
fn a_passive_subject_fills_the_object_slot() {
    let document = sketch("[nsubj:pass it] was eaten/VBN .");
    let selected = selection(&document, &Tree::new(&document), MentionId(0)).unwrap();
    assert_eq!(selected.slot, Slot::Object);
    assert!(selected.sorts.admits(Sort::Food) && !selected.sorts.admits(Sort::Vehicle));
}

#[test]
fn aliases_are_short_forms_of_one_name() {
    let name = |phrase: &str| {
        let document = sketch(&format!("[nsubj {phrase}] fell/VBD ."));
        Name::of(&document, &Tree::new(&document), MentionId(0)).unwrap()
    };
    for (a, b, is_alias) in [
        ("Ada Okafor", "[nmod:desc Dr.] Okafor", true),
        ("Ada Okafor", "Ada", true),
        ("Ada N. Okafor", "A. Okafor", true),
        ("World Health *Organization@organization", "the W.H.O.@organization", true),
        ("Acme *Ltd@organization", "Acme@organization", true),
        ("Ada Okafor", "Ngozi Okafor", false),
        ("Ada Okafor", "Mr Okafor", false),
        ("Lake *Erie@place", "Lake *Huron@place", false),
    ] {
        assert_eq!(
            (name(a).is_alias_of(&name(b)), name(b).is_alias_of(&name(a))),
            (is_alias, is_alias),
            "{a}"
        );
    }
}

fn any_tree() -> impl Strategy<Value = Document> {
    let words = ["it", "Ada", "Mr", "of", "and", "the", "’s", "é", "half", "past", ",", "-", "is", "some"];
    let (tags, relations) = (Tag::VARIANTS, Relation::VARIANTS);
    let one_of = proptest::sample::select;
    let token = (one_of(words.to_vec()), 0..tags.len(), 0..relations.len(), any::<u8>(), any::<usize>());
    proptest::collection::vec(token, 1..14).prop_map(move |tokens| {
        let mut document = Document::default();
        // A token hangs on one of lower rank, which allows any tree and no cycle.
        let ranked = (0..tokens.len()).sorted_by_key(|&token| tokens[token].3).collect_vec();
        for (index, &(word, tag, relation, _, choice)) in tokens.iter().enumerate() {
            let rank = ranked.iter().position(|&token| token == index).unwrap();
            let span = ByteSpan { start: document.text.len(), end: document.text.len() + word.len() };
            document.text.extend([word, " "]);
            let tag = if choice % 3 == 0 { Tag::Nnp } else { tags[tag] };
            let parent = (rank > 0).then(|| TokenId(ranked[choice % rank]));
            document.tokens.push(Token { span, tag, parent, relation: relations[relation] });
        }
        document.utterances.push(Utterance { tokens: document.tokens.ids(), ..Utterance::default() });
        document
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 1000, ..Default::default() })]

    #[test]
    fn any_tree_gives_valid_mentions(mut document in any_tree()) {
        find_mentions(&mut document);
        prop_assert_eq!(document.validate(), Ok(()));
    }
}
