//! The closed word lists that segmentation consults. All ignore case.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

const LONGEST_ENTRY: usize = 16;

macro_rules! word_list {
    ($(#[$doc:meta])* $name:ident, $words:literal) => {
        $(#[$doc])*
        pub fn $name(word: &str) -> bool {
            static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| $words.split_whitespace().collect());
            word.len() <= LONGEST_ENTRY && WORDS.contains(word.to_lowercase().as_str())
        }
    };
}

word_list!(
    /// Abbreviations that lead into what follows, and so never end a sentence.
    is_title,
    "mr mrs ms mx dr prof messrs mme mlle rev fr hon gov sen capt lt col sgt cpl maj adm cmdr supt insp pres
     gen mt vs cf viz approx e.g i.e"
);

word_list!(
    /// Abbreviations that may end a sentence.
    is_abbreviation,
    "etc al st jr sr inc ltd co corp bros dept univ ave blvd rd esq ph.d m.sc b.sc d.phil ibid ca eds esp incl
     govt assn ft yr yrs lb lbs oz tbsp tsp feb apr aug sept oct nov dec tues thurs calif fla"
);

word_list!(
    /// Ordinary words, unless a number follows.
    is_abbreviation_before_number,
    "no nos fig figs vol vols pp ch chap sec art eq ex op tel ext est jan mar jun jul sep para pt"
);

word_list!(
    /// First halves of compounds, whose hyphen at the end of a line is no accident of typesetting.
    starts_compound,
    "well self long short high low half full part all old one two three four five six seven eight nine ten
     twenty thirty forty fifty sixty seventy eighty ninety first second third best ill good year so"
);

word_list!(
    /// Words that start a sentence far more often than they continue one, whatever their case.
    is_opener,
    "he she it they we there then however his their"
);

word_list!(
    /// Words that are no names, so that their capital marks the start of a sentence.
    is_common_starter,
    "he she it they we you there then however his her their its my our your the a an this that these those but
     and so yet in on at for as if when while after before although because since what who why how where which
     later now next some many most all both each no not nobody everyone by with from to do does did is are was
     were one today yesterday also still meanwhile afterwards finally soon here"
);

word_list!(
    /// Words that no sentence ends on.
    is_dangling,
    "the a an and or but my your their its our whose than nor every"
);

word_list!(
    /// Words that few sentences end on.
    is_preposition,
    "of to in on at by for from with into as that"
);

word_list!(
    is_speech_verb,
    "said says asked asks cried replied answered shouted exclaimed whispered added called muttered yelled
     screamed demanded inquired enquired continued thought wondered told returned laughed repeated snapped"
);

word_list!(
    /// What follows an apostrophe as a token of its own.
    is_clitic,
    "s m d ll re ve"
);

word_list!(
    /// Words whose first letters an apostrophe replaces.
    is_elided,
    "em tis twas til cause cuz"
);

word_list!(
    /// Words before a colon that name no speaker.
    is_caption,
    "note notes example examples warning tip step chapter part section figure table question answer source title
     subject date from to re ps nb update edit summary abstract keywords ingredients problem solution result
     results method background conclusion hint http https"
);

word_list!(
    is_english,
    "the and of to that it he she they with for his her you this are be have has had not but at by from or were
     been their them him its we which who what when there would can could said my your our did does is was i"
);

word_list!(
    /// Frequent words of other languages in the Latin alphabet, which are neither English nor parts of names.
    is_foreign,
    "und ist nicht ein eine einen einem sie er ich mit auf für sich auch dem im zu das hatte wurde sind ihr ihm
     ihn aber nach sehr sein seine les une est et il elle ils dans pour qui que pas sur avec au aux ce ses sont
     était nous vous je mais très lui à una un es por para con su sus se pero muy está ella él lo fue como más
     che è sono della gli ha suo sua lei molto não uma um ele ela com em foi muito seu het een niet zij hij ze
     zijn voor naar heeft och är att inte hon på som det og ikke jeg nie się jest że na jak się jsem ve bir bu
     için ja ei oli hän yang dan itu dengan tidak și este în az egy és nem sed quod"
);

word_list!(
    /// Frequent foreign words that English has inside names.
    is_particle,
    "de la le el los las del der den des du di da van von al y e o en"
);
