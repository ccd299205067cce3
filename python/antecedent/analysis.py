"""The result for one text, in each form that a program or a notebook may want."""

import html
import json
from functools import cached_property
from typing import Any, cast

from . import _native
from .report import Mention, Report

# A figure of more utterances makes a notebook slow and its file large.
MOST_DRAWN = 300


class Analysis:
    """The mentions, chains and Centering transitions of a text. Offsets index `text`."""

    def __init__(self, native: _native.Analysis) -> None:
        self._native = native

    def to_json(self, explain: bool = False) -> str:
        """The line that `antecedent analyze --to jsonl` writes. With `explain`, each mention has its steps."""
        return self._native.json(explain)

    def to_dict(self, explain: bool = False) -> Report:
        """The command's JSON, as a new dict."""
        return cast(Report, json.loads(self.to_json(explain)))

    @cached_property
    def _report(self) -> Report:
        return self.to_dict()

    @property
    def text(self) -> str:
        return self._report["text"]

    @property
    def mentions(self) -> list[Mention]:
        return self._report["mentions"]

    @property
    def chains(self) -> list[list[Mention]]:
        """The mentions of each entity that has two or more, in the order of the text."""
        chains: dict[int, list[Mention]] = {}
        for mention in self.mentions:
            chains.setdefault(mention["chain"], []).append(mention)
        return [chain for chain in chains.values() if len(chain) > 1]

    def records(self) -> list[dict[str, Any]]:
        """A flat row for each mention, for `pandas.DataFrame`."""
        names = {entity["chain"]: entity["name"] for entity in self._report["entities"]}
        rows = []
        for index, mention in enumerate(self.mentions):
            antecedent = mention["antecedent"]
            rows.append(
                {
                    "document": self._report.get("id"),
                    "mention": index,
                    "start": mention["start"],
                    "end": mention["end"],
                    "text": mention["text"],
                    "chain": mention["chain"],
                    "entity": names.get(mention["chain"]),
                    "antecedent": antecedent,
                    "antecedent_text": None if antecedent is None else self.mentions[antecedent]["text"],
                    "link": mention["link"],
                    "chance": mention["chance"],
                    "class": mention["class"],
                    **mention["features"],
                }
            )
        return rows

    def replaced(self) -> str:
        """The text with its pronouns replaced by what they refer to."""
        return self.write("text")

    def svg(self) -> str:
        """The figure that the page draws."""
        return self.write("svg")

    def write(self, format: str) -> str:
        """The analysis in a format of the command's `--to`, such as `conllu`, `brackets`, `latex` or `csv`."""
        return self.to_json() if format in ("json", "jsonl") else self._native.write(format)

    def link(self, base: str) -> str:
        """The link that the Share button gives, for the page at the address `base`."""
        return self._native.link(base)

    def _repr_html_(self) -> str:
        if len(self._report["utterances"]) > MOST_DRAWN:
            return f"<p>{html.escape(repr(self))} It is too long to draw here; <code>.svg()</code> gives it.</p>"
        svg = self.svg()
        return f'<div style="overflow: auto; max-height: 45em">{svg[svg.index("<svg") :]}</div>'

    def __repr__(self) -> str:
        resolver = self._report["resolver"]
        return f"<Analysis by {resolver}: {len(self.mentions)} mentions, {len(self.chains)} chains>"
