"""`check`: what a data set holds, what is wrong with it, and what can be trained on it."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from flawkit.data.dataset import Dataset
from flawkit.data.survey import Problem, Record
from flawkit.imaging.framing import Framing
from flawkit.product import Product
from flawkit.progress import quiet

SHOWN_DEFECTS = 5


@dataclass
class Checked:
    """`counts` is keyed by label and split, and `methods` holds the objection to each, or None."""

    counts: Counter[tuple[str, str]]
    sizes: Counter[tuple[int, int]]
    framing: Framing | None
    smallest_defects: list[tuple[Path, float]]
    methods: dict[str, str | None]
    problems: list[Problem]


def check(data: str | Path | Product, **settings: Any) -> Checked:
    with quiet():
        from flawkit.methods.registry import plugins
        from flawkit.training.recipe import framing_for
        from flawkit.training.select import objection

        product = Product.load(data, **settings)
        dataset = Dataset.prepare(product.samples(), product.seed, product.good_only, product.max_defects)
        methods = {plugin.name: objection(plugin.name, product, dataset) for plugin in plugins()}
    learning = dataset.split("train", "val")
    framing = framing_for(None, product, dataset) if learning else None
    widths = [
        (record.sample.image, min(record.defect_widths) * framing.working_shape(*record.shape)[1] / record.shape[1])
        for record in learning
        if framing and record.defect_widths
    ]
    return Checked(
        counts=Counter((_kind(record), str(record.sample.split)) for record in dataset.records),
        sizes=Counter((record.shape[1], record.shape[0]) for record in dataset.records),
        framing=framing,
        smallest_defects=sorted(widths, key=lambda entry: entry[1])[:SHOWN_DEFECTS],
        methods=methods,
        problems=dataset.problems,
    )


def _kind(record: Record) -> str:
    sample = record.sample
    return {"shape": f"shape: {sample.shape}", "size": "wrong size"}.get(next(iter(sample.reasons), ""), sample.label)
