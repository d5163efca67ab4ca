"""VisA as it is published: a folder for each category, and one table of splits beside them."""

import csv
from pathlib import Path

from flawkit.data.names import canonical_label
from flawkit.data.samples import Sample

TABLE = Path("split_csv", "1cls.csv")


def _rows(root: Path) -> list[dict[str, str]]:
    if not (root / TABLE).is_file():
        return []
    with (root / TABLE).open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def visa_categories(root: Path) -> list[str]:
    return sorted({row["object"] for row in _rows(root)})


def read_visa(category: Path) -> list[Sample]:
    """Nothing, if the folder is no category of VisA."""
    root = category.resolve().parent
    return [
        Sample(
            root / row["image"],
            canonical_label(row["label"]),
            root / row["mask"] if row["mask"] else None,
            split="test" if row["split"] == "test" else "train",
        )
        for row in _rows(root)
        if row["object"] == category.resolve().name
    ]
