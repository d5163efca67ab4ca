"""The table of samples that every layout is read into."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from flawkit.runtime.result import NORMAL_SHAPE

GOOD = "good"
UNTYPED = "defect"
GOOD_NAMES = frozenset({"good", "ok", "normal"})
BAD_NAMES = frozenset({"bad", "ng", "nok", "defect", "defects", "defective", "abnormal", "anomaly"})

Split = Literal["train", "val", "test"]
SPLIT_NAMES: dict[str, Split] = {"train": "train", "val": "val", "valid": "val", "validation": "val", "test": "test"}


@dataclass(frozen=True)
class Drawing:
    """One annotated region: a Labelme shape, or a COCO polygon or run-length code."""

    label: str
    kind: str
    points: Any


Mask = Path | tuple[Drawing, ...] | None


@dataclass(frozen=True)
class Sample:
    """`label` speaks of the surface alone: GOOD, a defect type, or UNTYPED. A `group` is one physical part."""

    image: Path
    label: str
    mask: Mask = None
    part: Mask = None
    group: str | None = None
    split: Split | None = None
    shape: str = NORMAL_SHAPE
    size_ok: bool = True
    generated: bool = False

    @property
    def defective(self) -> bool:
        return self.label != GOOD

    @property
    def reasons(self) -> list[str]:
        """Why this part should fail."""
        faults = {"shape": self.shape != NORMAL_SHAPE, "size": not self.size_ok, "surface": self.defective}
        return [reason for reason, present in faults.items() if present]

    @property
    def types(self) -> set[str]:
        drawn = {drawing.label for drawing in self.mask} if isinstance(self.mask, tuple) else set()
        return (drawn | {self.label}) - {GOOD, UNTYPED}


def canonical_label(name: str, good_names: frozenset[str] = GOOD_NAMES) -> str:
    folded = unicodedata.normalize("NFKC", name).strip(" .").casefold()
    return GOOD if folded in good_names else UNTYPED if folded in BAD_NAMES else name.strip()
