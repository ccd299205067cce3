"""Mentions, coreference chains and Centering transitions for English text, with the reasons.

>>> antecedent.analyze("Nora saw a kite. She bought it.").replaced()
'Nora saw a kite. Nora bought the kite.'
"""

import json
import os
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Literal

from . import _native
from ._native import AntecedentError
from .analysis import Analysis
from .report import Report, Resolver

__all__ = ["Analysis", "AntecedentError", "Report", "analyze", "analyze_file", "analyze_many", "link", "score"]
__version__ = _native.VERSION

Model = str | os.PathLike[str] | None
Errors = Literal["raise", "warn"]
Annotation = str | os.PathLike[str] | Analysis | Iterable[Analysis]

# Enough texts to keep every core busy, and few enough that Ctrl-C is heard.
_BATCH = 64


def analyze(text: str, resolver: Resolver = "neural", model: Model = None, **options: object) -> Analysis:
    """Analyses a text on all cores. `model` is "small", "large" or the path of a weights file.

    The options are `selection`, `accessibility` and `salience`, as the documentation describes them.
    """
    return next(analyze_many([text], resolver, model, "raise", **options))


def analyze_many(
    texts: Iterable[str | tuple[object, str]],
    resolver: Resolver = "neural",
    model: Model = None,
    errors: Errors = "raise",
    **options: object,
) -> Iterator[Analysis]:
    """Yields an analysis for each text or `(id, text)` pair, in order. With `errors="warn"`, a bad text is left out."""
    if isinstance(texts, str):
        raise TypeError("analyze_many takes several texts; for one, call analyze")
    pairs = (item if isinstance(item, tuple) else (number, item) for number, item in enumerate(texts))
    return _analyses((_text(str(name), text, resolver) for name, text in pairs), resolver, model, errors, options)


def analyze_file(
    path: str | os.PathLike[str],
    resolver: Resolver = "neural",
    model: Model = None,
    format: str | None = None,
    errors: Errors = "raise",
    **options: object,
) -> list[Analysis]:
    """An analysis for each text of a file that the command reads: Word, PDF, HTML, CoNLL-U and the rest."""
    return list(_analyses(iter(_read(path, format)), resolver, model, errors, options))


def link(text: str, base: str, resolver: Resolver = "neural", model: Model = None) -> str:
    """A link that opens the analysis of a text in the page at the address `base`."""
    return analyze(text, resolver, model).link(base)


def score(
    key: Annotation,
    response: Annotation,
    match: Literal["exact", "head"] = "exact",
    singletons: Literal["keep", "drop"] = "keep",
) -> dict[str, Any]:
    """What `antecedent score --to json` writes. Each side is analyses, a file's path, or an annotated string."""
    options = json.dumps({"match": match, "singletons": singletons})
    scores, remarks = _native.score(_annotation(key), _annotation(response), options)
    for remark in remarks:
        warnings.warn(f"the response: {remark}", stacklevel=2)
    return dict(json.loads(scores))


def _text(name: str, text: object, resolver: Resolver) -> _native.Text | str:
    if not isinstance(text, str):
        return f"text {name}: it is {type(text).__name__}, not str"
    return _native.parse(text)[0] if resolver == "given" else _native.Text(name, text)


def _read(path: str | os.PathLike[str], format: str | None) -> list[_native.Text | str]:
    texts, warning = _native.read(os.fspath(path), format)
    if warning:
        warnings.warn(f"{path}: {warning}", stacklevel=3)
    return texts


def _analyses(
    texts: Iterator[_native.Text | str], resolver: Resolver, model: Model, errors: Errors, options: dict[str, object]
) -> Iterator[Analysis]:
    """A string among `texts` is the cause of a failure."""
    settings = json.dumps({"resolver": resolver, **options})
    while batch := list(islice(texts, _BATCH)):
        sound = [text for text in batch if not isinstance(text, str)]
        results = iter(_native.analyze(sound, settings, None if model is None else os.fspath(model)))
        for text in batch:
            result = text if isinstance(text, str) else next(results)
            if not isinstance(result, str):
                yield Analysis(result)
                continue
            cause = result if isinstance(text, str) else f"text {text.id}: {result}"
            if errors != "warn":
                raise AntecedentError(cause)
            warnings.warn(cause, stacklevel=2)


def _annotation(side: Annotation) -> list[_native.Text]:
    if isinstance(side, str) and not os.path.isfile(side):
        return _native.parse(side)
    if not isinstance(side, str | os.PathLike):
        return [analysis._native.answer() for analysis in ([side] if isinstance(side, Analysis) else side)]
    texts = []
    for text in _read(side, None):
        if isinstance(text, str):
            raise AntecedentError(text)
        texts.append(text)
    return texts
