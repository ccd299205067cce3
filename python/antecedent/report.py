"""Generated from src/formats/json by `UPDATE=1 cargo test --lib schema`."""

from typing import Literal, NotRequired, TypedDict

Basis = TypedDict("Basis", {
    "mentions": 'bool',
    "tokens": 'bool',
    "trees": 'bool',
})

Candidate = TypedDict("Candidate", {
    # From 0 to 1.
    "chance": 'float',
    # An index into `mentions`.
    "mention": 'MentionId',
})

ChainId = int

EntityClass = Literal["unknown", "person", "organization", "place", "object", "substance", "animal", "plant", "event", "time", "abstract"]

Entity = TypedDict("Entity", {
    "chain": 'ChainId',
    "name": 'str',
})

Features = TypedDict("Features", {
    # A dummy "it", which refers to nothing. The network or a file's tree says so.
    "expletive": 'bool',
    "form": 'Form',
    "gender": 'Gender',
    "gender_source": 'GenderSource',
    "number": 'Number',
    "person": 'Person',
    "reflexive": 'bool',
    "role": 'Role',
    "sort": 'Sort',
})

Form = Literal["indefinite", "definite", "demonstrative", "full-name", "short-name", "pronoun", "clause"]

Gender = Literal["unknown", "masculine", "feminine", "neuter"]

GenderSource = Literal["unknown", "stated", "guessed"]

LinkKind = Literal["identity", "apposition", "predication", "cataphora", "discourse"]

MentionId = int

Mention = TypedDict("Mention", {
    # An index into `mentions`.
    "antecedent": 'MentionId | None',
    # Each candidate that the resolver gave a chance, the chosen one first.
    "candidates": 'list[Candidate]',
    # Mentions of one entity share it. A singleton has its own.
    "chain": 'ChainId',
    # The resolver's chance for `antecedent`, from 0 to 1, if it gives chances.
    "chance": 'float | None',
    "class": 'EntityClass',
    "end": 'int',
    "features": 'Features',
    # The start and end of the head word.
    "head": 'list[int]',
    # How it relates to its antecedent, if it has one.
    "link": 'LinkKind | None',
    # Split antecedents, as indices into `mentions`.
    "parts": 'list[MentionId]',
    "start": 'int',
    # What the resolver did for this mention. Present only on request.
    "steps": NotRequired['list[Step]'],
    "text": 'str',
    # Its label, if it only looks anaphoric or the text leaves it open.
    "usage": 'Literal["expletive", "first-mention", "exophora", "discourse-deixis", "no-agreement", "ambiguous"] | None',
})

Number = Literal["unknown", "singular", "plural"]

Person = Literal["third", "first", "second"]

Quotation = TypedDict("Quotation", {
    "addressee": 'ChainId | None',
    "end": 'int',
    "speaker": 'ChainId | None',
    "start": 'int',
})

Relation = TypedDict("Relation", {
    "anaphor": 'list[int]',
    "antecedents": 'list[list[int]]',
    # The words that an ellipsis leaves out.
    "elided": 'str | None',
    "reason": 'str',
    "type": 'RelationType',
})

RelationType = Literal["split", "bridging", "bound", "generic", "one", "event", "verb-phrase", "gapping", "sluicing", "temporal"]

Resolver = Literal["neural", "hobbs", "hobbs-simple", "lappin-leass", "kennedy-boguraev", "mitkov", "centering", "left-right", "soon", "ng-cardie", "kehler", "given", "trained"]

Role = Literal["other", "subject", "existential", "object", "indirect-object", "oblique", "adjunct", "possessor", "predicate", "label"]

Sort = Literal["unknown", "person", "organization", "location", "time", "money", "percent", "animal", "plant", "food", "drink", "vehicle", "garment", "artifact", "body-part", "substance", "communication", "event", "abstract"]

Stage = Literal["mentions", "features", "anaphoricity", "candidates", "filter", "rank", "cluster"]

Step = TypedDict("Step", {
    "stage": 'Stage',
    "text": 'str',
})

Transition = Literal["continue", "retain", "smooth-shift", "rough-shift", "no-cb"]

Utterance = TypedDict("Utterance", {
    # The chain of the backward-looking centre.
    "cb": 'ChainId | None',
    # The chains of the forward-looking centres, highest first.
    "cf": 'list[ChainId]',
    "end": 'int',
    "speaker": 'str | None',
    "start": 'int',
    # Null for the first utterance.
    "transition": 'Transition | None',
})

Report = TypedDict("Report", {
    # One for each chain.
    "entities": 'list[Entity]',
    # Which parts came from the file. Null for a saved analysis.
    "given": 'Basis | None',
    # As given. Without one, the file's name or the text's number.
    "id": 'object',
    "mentions": 'list[Mention]',
    # Null if no model read the text, or if a link from before models had names gave it.
    "model": 'str | None',
    "quotations": 'list[Quotation]',
    "relations": 'list[Relation]',
    "resolver": 'Resolver',
    "text": 'str',
    "utterances": 'list[Utterance]',
})
