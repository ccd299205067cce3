"""A spaCy component. After `nlp.add_pipe("antecedent")`, each chain is a group in `doc.spans`."""

from collections.abc import Iterable, Iterator
from itertools import tee

from spacy.language import Language
from spacy.tokens import Doc

from . import Analysis, analyze_many
from .report import Resolver


class Component:
    def __init__(self, resolver: Resolver, model: str | None, prefix: str) -> None:
        self.resolver, self.model, self.prefix = resolver, model, prefix

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        docs, copies = tee(docs)
        analyses = analyze_many((doc.text for doc in copies), self.resolver, self.model)
        for doc, analysis in zip(docs, analyses, strict=True):
            self._fill(doc, analysis)
            yield doc

    def _fill(self, doc: Doc, analysis: Analysis) -> None:
        for number, chain in enumerate(analysis.chains, 1):
            # spaCy may cut a word elsewhere, and then the span takes in the whole token.
            spans = [doc.char_span(mention["start"], mention["end"], alignment_mode="expand") for mention in chain]
            doc.spans[f"{self.prefix}_{number}"] = [span for span in spans if span is not None]


@Language.factory("antecedent", default_config={"resolver": "neural", "model": None, "prefix": "coref_clusters"})
def make_component(nlp: Language, name: str, resolver: Resolver, model: str | None, prefix: str) -> Component:
    return Component(resolver, model, prefix)
