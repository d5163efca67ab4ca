"""Judged images, and the figures that follow from their verdicts alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from flawkit.data.names import UNTYPED
from flawkit.data.samples import Sample
from flawkit.evaluation.rates import rate_with_interval
from flawkit.runtime.result import Result


@dataclass
class Judged:
    """`seen` is `train` or `val` for an image that the bundle was made from."""

    sample: Sample
    result: Result
    seen: str | None = None
    regions_labelled: int = 0
    regions_found: int = 0

    @property
    def faulty(self) -> bool:
        return bool(self.sample.reasons)

    @property
    def rejected(self) -> bool:
        return self.result.verdict != "pass"

    @property
    def counts(self) -> bool:
        """A faulty part that could not be judged is no escape, and no credit to the detector either."""
        return not (self.faulty and self.result.verdict == "error")


@dataclass
class Evaluation:
    """`source` says which data it is about."""

    figures: dict[str, Any]
    judged: list[Judged] = field(repr=False)
    source: str = ""


def verdict_figures(judged: Sequence[Judged], threshold: float) -> dict[str, Any]:
    return {
        "images": len(judged),
        "threshold": threshold,
        "trained_on": sum(item.seen == "train" for item in judged),
        "calibrated_on": sum(item.seen == "val" for item in judged),
        "errors": sum(item.result.verdict == "error" for item in judged),
        "unjudged_faulty": sum(not item.counts for item in judged),
        "escaped": [str(item.sample.image) for item in judged if item.faulty and not item.rejected],
        "unjudged": [str(item.sample.image) for item in judged if item.result.verdict == "error"],
        **_at_threshold([item for item in judged if item.counts]),
        **_by_type([item for item in judged if item.counts]),
    }


def _at_threshold(judged: Sequence[Judged]) -> dict[str, Any]:
    """An `error` on a good part is a false reject."""

    def rate(faulty: bool) -> dict[str, Any] | None:
        items = [item for item in judged if item.faulty == faulty]
        return rate_with_interval(
            [item.rejected != faulty for item in items], [item.sample.group or str(item.sample.image) for item in items]
        )

    caught = sum(item.faulty and item.rejected for item in judged)
    wrong = sum(item.faulty != item.rejected for item in judged)
    return {
        "escapes": rate(True),
        "false_rejects": rate(False),
        "accuracy": 1 - wrong / len(judged) if judged else None,
        "f1": 2 * caught / (2 * caught + wrong) if any(item.faulty for item in judged) else None,
    }


def _by_type(judged: Sequence[Judged]) -> dict[str, Any]:
    recall: dict[str, list[bool]] = defaultdict(list)
    confusion: dict[str, Counter[str]] = defaultdict(Counter)
    for item in judged:
        if item.sample.defective:
            recall[item.sample.label].append(item.rejected)
            if item.sample.label != UNTYPED and item.result.regions and item.result.regions[0].type:
                confusion[item.sample.label][item.result.regions[0].type] += 1
    named = sum(row.total() for row in confusion.values())
    return {
        "type_accuracy": sum(row[name] for name, row in confusion.items()) / named if len(confusion) > 1 else None,
        "recall_by_type": {name: {"caught": sum(hits), "of": len(hits)} for name, hits in sorted(recall.items())},
        "type_confusion": {name: dict(sorted(row.items())) for name, row in sorted(confusion.items())},
    }
