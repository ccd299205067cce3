//! Word lists: pronouns, names, gendered nouns, noun sorts and what verbs select.
