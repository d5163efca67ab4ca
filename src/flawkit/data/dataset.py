"""A checked data set: samples with their groups and splits, and what is wrong with them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonpath
from pathlib import Path

from flawkit.data.duplicates import find_duplicates
from flawkit.data.samples import NORMAL_SHAPE, Sample
from flawkit.data.splits import FEW_DEFECTS, limit_defects, with_groups, with_validation
from flawkit.data.survey import Problem, Record, survey
from flawkit.errors import FlawkitError

SHOWN_PROBLEMS = 10


@dataclass(frozen=True)
class Facts:
    """What the training split offers a method."""

    good: int
    defects: int
    masks: int
    types: tuple[str, ...]
    shapes: tuple[str, ...]
    part_masks: bool
    part_share: float | None  # of the frame, if the part stands out from its background


@dataclass
class Dataset:
    records: list[Record]
    problems: list[Problem]

    @classmethod
    def prepare(
        cls, samples: Sequence[Sample], seed: int = 0, good_only: bool = False, max_defects: int | None = None
    ) -> "Dataset":
        records, problems = survey(samples)
        if not records:
            return cls([], problems)
        problems += _missing_masks(samples)
        duplicates = find_duplicates(records)
        problems += _duplicate_problems(records, duplicates) + _shared_groups(records)
        learning = [record for record in records if record.sample.split != "test" or record.sample.generated]
        # Found again without the test images, which must have no say in how the rest is split.
        if 0 < len(learning) < len(records):
            duplicates = find_duplicates(learning)
        held_back = [record for record in records if record.sample.split == "test" and not record.sample.generated]
        learning = with_groups(learning, duplicates) if learning else []
        if good_only:
            learning = [record for record in learning if not record.sample.reasons]
        elif max_defects is not None:
            learning = limit_defects(learning, max_defects, seed)
        few = max_defects is not None and max_defects < FEW_DEFECTS
        return cls(with_validation(learning, seed, all_defects_train=few) + held_back, problems)

    def split(self, *names: str) -> list[Record]:
        return [record for record in self.records if record.sample.split in names]

    def require_sound(self) -> None:
        if blocking := [problem.message for problem in self.problems if problem.blocking]:
            more = f"\n... and {len(blocking) - SHOWN_PROBLEMS} more" if len(blocking) > SHOWN_PROBLEMS else ""
            listing = "\n".join(blocking[:SHOWN_PROBLEMS])
            raise FlawkitError(f"Mend or remove these first (`flawkit check` lists all):\n{listing}{more}")

    @cached_property
    def facts(self) -> Facts:
        records = self.split("train")
        samples = [record.sample for record in records]
        shares = sorted(record.part_share for record in records if record.part_share)
        shapes = sorted({sample.shape for sample in samples} - {NORMAL_SHAPE})
        return Facts(
            good=sum(not sample.reasons for sample in samples),
            defects=sum(sample.defective for sample in samples),
            masks=sum(sample.defective and sample.mask is not None for sample in samples),
            types=tuple(sorted({name for sample in samples if sample.mask for name in sample.types})),
            shapes=(NORMAL_SHAPE, *shapes) if shapes else (),
            part_masks=any(sample.part for sample in samples),
            part_share=shares[len(shares) // 2] if len(shares) > 0.9 * len(records) else None,
        )


def _missing_masks(samples: Sequence[Sample]) -> list[Problem]:
    defective = [sample for sample in samples if sample.defective]
    if not any(sample.mask for sample in defective):
        return []
    return [Problem(f"{sample.image} is defective and has no mask") for sample in defective if not sample.mask]


def _duplicate_problems(records: Sequence[Record], duplicates: Sequence[tuple[int, int, bool]]) -> list[Problem]:
    root = Path(commonpath([record.sample.image.absolute().parent for record in records]))
    problems = []
    for one, other, copy in duplicates:
        first, second = records[one].sample, records[other].sample
        if first.generated or second.generated:
            continue
        across = {
            "splits": (first.split or "train") != (second.split or "train"),
            "labels": first.label != second.label and (copy or not first.group),
        }
        crossed = " and ".join(name for name, differs in across.items() if differs)
        if copy or crossed:
            names = " and ".join(str(sample.image.absolute().relative_to(root)) for sample in (first, second))
            message = f"{names} are {'copies' if copy else 'near-duplicates'}" + (
                f", across {crossed}" if crossed else ""
            )
            problems.append(
                Problem(message, blocking=records[one].digest == records[other].digest and across["splits"])
            )
    return problems


def _shared_groups(records: Sequence[Record]) -> list[Problem]:
    sides = Counter(group for group, _ in {(r.sample.group, r.sample.split == "test") for r in records} if group)
    return [
        Problem(f"the group {group} is in both training and test")
        for group, count in sorted(sides.items())
        if count > 1
    ]
