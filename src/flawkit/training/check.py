"""`check`: what a data set holds, what is wrong with it, and what can be trained on it."""

from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from flawkit.data.samples import Problem
from flawkit.data.sheet import write_sheet
from flawkit.data.sizing import usual_shape
from flawkit.data.survey import Record
from flawkit.imaging.framing import Framing
from flawkit.methods.registry import plugins, traits_named
from flawkit.methods.traits import Traits
from flawkit.product import Product
from flawkit.progress import quiet
from flawkit.training.framing import framing_for
from flawkit.training.readiness import objection, obstacles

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
    records: list[Record]

    def to_dict(self) -> dict[str, Any]:
        images = [
            {"image": str(item.sample.image), "label": item.sample.label, "split": item.sample.split}
            | {"mask_box": item.mask_box and list(item.mask_box)}
            for item in self.records
        ]
        return {"images": images, "problems": [asdict(problem) for problem in self.problems]}


def check(data: str | Path | Product, *, sheet: str | Path | None = None, **settings: Any) -> Checked:
    """`sheet` is a PNG file to draw some images of each label into, with their masks."""
    with quiet():
        product = Product.load(data, **settings)
        dataset = product.dataset()
        methods = {plugin.name: objection(plugin.name, product, dataset) for plugin in plugins()}
        usable = [traits_named(name) for name, why in methods.items() if not why]
        problems = dataset.problems + obstacles(product, dataset)
    lead = min(usable, key=lambda traits: traits.rank, default=Traits())
    if sheet and dataset.records:
        write_sheet(Path(sheet), dataset.records)
    learning = dataset.split("train", "val")
    framing = framing_for(lead, product, dataset, product.effort or "default", product.preset) if learning else None
    widths = [
        (record.sample.image, min(record.defect_widths) * _zoom(framing, record))
        for record in learning
        if framing and record.defect_widths
    ]
    return Checked(
        counts=Counter((_kind(record), str(record.sample.split)) for record in dataset.records),
        sizes=Counter((record.shape[1], record.shape[0]) for record in dataset.records),
        framing=framing,
        smallest_defects=sorted(widths, key=lambda entry: entry[1])[:SHOWN_DEFECTS],
        methods=methods,
        problems=problems,
        records=sorted(dataset.records, key=lambda record: record.number),
    )


def _zoom(framing: Framing, record: Record) -> float:
    height, width = usual_shape([record], framing.crop)
    return framing.working_shape(height, width)[1] / width


def _kind(record: Record) -> str:
    sample = record.sample
    return {"shape": f"shape: {sample.shape}", "size": "wrong size"}.get(next(iter(sample.reasons), ""), sample.label)
