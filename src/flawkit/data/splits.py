"""Groups and splits. Validation comes out of training data, whole groups at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import zip_longest

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from flawkit.data.names import GOOD
from flawkit.data.samples import NORMAL_SHAPE
from flawkit.data.survey import Record

VALIDATION_SHARE = 0.2
MAX_VALIDATION_IMAGES = 2000
FEW_DEFECTS = 10  # below this, every defective image is needed for training


def with_groups(records: Sequence[Record], duplicates: Iterable[tuple[int, int, bool]]) -> list[Record]:
    """Join copies into one group, and also near-duplicates where the data names no group."""
    names = [record.sample.group or str(record.sample.image) for record in records]
    groups = DisjointSet(names)
    for one, other, copy in duplicates:
        first, second = records[one].sample, records[other].sample
        # Test images must not shape the training split, not even as a link between two groups.
        if (first.split == "test") == (second.split == "test") and (copy or not (first.group and second.group)):
            groups.merge(names[one], names[other])
    leader: dict[str, str] = {}
    for members in groups.subsets():
        leader |= dict.fromkeys(members, min(members))
    return [record.changed(group=leader[name]) for record, name in zip(records, names)]


def _kind(record: Record) -> str:
    sample = record.sample
    return sample.shape if sample.shape != NORMAL_SHAPE else sample.label


def _shuffled_groups(records: Iterable[Record], seed: int) -> dict[str, list[list[Record]]]:
    """Groups in a seeded order, under the kind of defect that each mostly shows."""
    groups = defaultdict(list)
    for record in records:
        groups[record.sample.group].append(record)
    members = list(groups.values())
    by_kind = defaultdict(list)
    for index in np.random.default_rng(seed).permutation(len(members)):
        kinds = Counter(_kind(record) for record in members[index] if _kind(record) != GOOD)
        by_kind[kinds.most_common(1)[0][0] if kinds else GOOD].append(members[index])
    return dict(sorted(by_kind.items()))


def limit_defects(records: Sequence[Record], limit: int, seed: int) -> list[Record]:
    """Keep `limit` defective training images: of each type in turn, and of distinct parts while there are any."""
    pool = [r for r in records if r.sample.defective and r.sample.split != "test" and not r.sample.generated]
    rng, queues = np.random.default_rng(seed), []
    for groups in _shuffled_groups(pool, seed).values():
        shuffled = [sorted(group, key=lambda r: (r.sample.mask is None, rng.random())) for group in groups]
        queues.append([(turn, r) for turn, row in enumerate(zip_longest(*shuffled)) for r in row if r])
    order = sorted((entry for row in zip_longest(*queues) for entry in row if entry), key=lambda entry: entry[0])
    dropped = {record.sample.image for _, record in order[limit:]}
    return [record for record in records if record.sample.image not in dropped]


def without_share(records: Sequence[Record], share: float, seed: int) -> tuple[list[Record], list[Record]]:
    """Those that are left, and about `share` of the good parts and of each kind of faulty one."""
    aside = set()
    for groups in _shuffled_groups([record for record in records if not record.sample.generated], seed).values():
        count = min(max(round(share * len(groups)), 1), len(groups) - 1)
        aside |= {record.number for group in groups[len(groups) - count :] for record in group}
    left = [record for record in records if record.number not in aside]
    return left, [record.changed(split="test") for record in records if record.number in aside]


def with_validation(records: Sequence[Record], seed: int, all_defects_train: bool = False) -> list[Record]:
    """Give every record a split. Generated images only ever train."""
    open_ = [r for r in records if r.sample.split in (None, "train") and not r.sample.generated]
    held = {r.sample.group for r in records if r.sample.split == "val" and not r.sample.generated}
    if not any(r.sample.split == "val" and not r.sample.reasons for r in records):
        few = all_defects_train or sum(r.sample.defective for r in open_) < FEW_DEFECTS
        held |= _held_groups(open_, seed, spare_defects=few)
    return [
        r.changed(split="val" if r.sample.group in held and not r.sample.generated else "train")
        if r.sample.split != "test" or r.sample.generated
        else r
        for r in records
    ]


def _held_groups(records: Sequence[Record], seed: int, spare_defects: bool) -> set[str | None]:
    share = min(VALIDATION_SHARE, MAX_VALIDATION_IMAGES / max(len(records), 1))
    by_kind = _shuffled_groups(records, seed)
    good_groups = by_kind.pop(GOOD, [])
    held = [] if spare_defects else [g for groups in by_kind.values() for g in groups[: int(share * len(groups))]]
    total = sum(not record.sample.reasons for record in records)
    wanted = max(share * total, min(5, total // 2))
    wanted -= sum(not record.sample.reasons for members in held for record in members)
    for group in good_groups[: None if by_kind else -1]:
        if wanted > 0:
            held.append(group)
            wanted -= len(group)
    return {group[0].sample.group for group in held}
