//! Pairs of partitions that each show one thing about the metrics.

pub struct Preset {
    pub title: &'static str,
    pub key: &'static str,
    pub response: &'static str,
    pub lesson: &'static str,
}

const TWO_CHAINS: &str = "{A B C} {D E F G}";
const THREE_CHAINS: &str = "{A B C D E} {F G} {H I J K L}";

pub const PRESETS: &[Preset] = &[
    Preset {
        title: "A few errors",
        key: TWO_CHAINS,
        response: "{A B} {C D} {F G}",
        lesson: "The response has two of the key’s five links, and one link that the key lacks.",
    },
    Preset {
        title: "One big chain",
        key: TWO_CHAINS,
        response: "{A B C D E F G}",
        lesson: "MUC favours big chains. Putting everything together tells us nothing, yet it finds every link \
                 and costs just one spurious one. The other metrics are not fooled.",
    },
    Preset {
        title: "One mention astray",
        key: TWO_CHAINS,
        response: "{A B C D} {E F G}",
        lesson: "Only D is wrong, but it costs a missing link and a spurious one. MUC ranks this good answer \
                 below one big chain, and the other metrics above it.",
    },
    Preset {
        title: "All singletons",
        key: TWO_CHAINS,
        response: "{A} {B} {C} {D} {E} {F} {G}",
        lesson: "Without links, MUC’s recall is 0 and its precision is 0/0. B³ gives full precision for doing nothing.",
    },
    Preset {
        title: "Singletons left out",
        key: "{A B} {C} {D} {E} {F}",
        response: "{A B}",
        lesson: "MUC ignores singletons, which have no links. Four of five entities are missed, and its score is perfect.",
    },
    Preset {
        title: "A small merge",
        key: THREE_CHAINS,
        response: "{A B C D E} {F G H I J K L}",
        lesson: "One spurious link joins a chain of two to a chain of five. Compare it with the big merge.",
    },
    Preset {
        title: "A big merge",
        key: THREE_CHAINS,
        response: "{A B C D E H I J K L} {F G}",
        lesson: "One spurious link joins two chains of five. MUC gives the same score as for the small merge, \
                 while B³, BLANC and LEA see that it does more harm.",
    },
];

#[cfg(test)]
mod tests {
    use antecedent::metrics::{Metric, Named, Scores};
    use strum::VariantArray;

    use super::PRESETS;

    fn f1(title: &str, metric: Metric) -> f64 {
        let preset = PRESETS.iter().find(|preset| preset.title == title).unwrap();
        Scores::of(&Named::parse(preset.key, preset.response).unwrap().partitions).figures(metric).f1
    }

    #[test]
    fn the_lessons_are_true() {
        for &metric in Metric::VARIANTS {
            let prefers_big = f1("One big chain", metric) > f1("One mention astray", metric);
            assert_eq!(prefers_big, metric == Metric::Muc, "{metric}");
            assert_eq!(f1("Singletons left out", metric) == 1.0, metric == Metric::Muc, "{metric}");
        }
        assert_eq!(f1("A small merge", Metric::Muc), f1("A big merge", Metric::Muc));
        for metric in [Metric::Bcub, Metric::Blanc, Metric::Lea] {
            assert!(f1("A small merge", metric) > f1("A big merge", metric), "{metric}");
        }
    }
}
