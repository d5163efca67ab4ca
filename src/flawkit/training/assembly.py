"""From packed detectors to one calibrated draft."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from flawkit.bundle.folder import Bundle
from flawkit.bundle.manifest import Rules
from flawkit.calibration import levels, memory
from flawkit.data.dataset import Dataset
from flawkit.errors import FlawkitError
from flawkit.product import Product
from flawkit.runtime.inspector import Inspector
from flawkit.training.packing import Packed


def calibrated(packs: Sequence[Packed], product: Product, data: Dataset, home: Path) -> Inspector:
    """`data` is split as the first detector was trained. The bundle will lie in `home`."""
    draft, learning = _joined(packs), data.split("train", "val")
    manifest, shapes = draft.manifest, {record.shape for record in learning}
    manifest.resolution = shapes.pop()[::-1] if len(shapes) == 1 else None
    counts = Counter(f"{r.sample.split} {'defective' if r.sample.reasons else 'good'}" for r in learning)
    manifest.training.counts = dict(sorted(counts.items()))
    remembered = {digest: "train" for packed in packs for digest in packed.left_out}
    draft.mark_seen({record.digest: str(record.sample.split) for record in learning} | remembered)
    inspector = Inspector(draft)
    held = levels.measure(inspector, data.split("val"))
    if len(packs) == 1:
        known = (record for record in data.split("train") if record.digest in packs[0].left_out)
        held += [levels.Measurement(record, [0], [0]) for record in known]
    if inspector.gauges:
        sound = [record for record in data.split("train") if not record.sample.reasons]
        sound = sound[:: len(sound) // levels.KEPT_OUTLINES + 1]
        levels.fit_outlines(manifest, levels.measure(inspector, sound), held, product.false_reject_rate)
    elif product.size.judged:
        raise FlawkitError(f"{manifest.method} gives no part mask, so it cannot gauge. Remove the size limits.")
    parts = [item.stored(home) for item in levels.on_surface(held)]
    for index, packed in enumerate(packs):
        memory.take_scores(parts, index, packed.left_out)
    levels.store_scores(manifest, parts)
    levels.set_rate(manifest, product.false_reject_rate)
    looks = {item.record.sample.image: item.look for item in held} | packs[0].looks
    levels.fit_guard(manifest, [record for record in learning if not record.sample.generated], looks)
    manifest.size, manifest.rules = product.size, Rules(min_defect_area=product.min_defect_area)
    return inspector.for_version(draft)


def _joined(packs: Sequence[Packed]) -> Bundle:
    draft = packs[0].bundle.draft()
    for other in (packed.bundle.draft() for packed in packs[1:]):
        draft.manifest.detectors += other.manifest.detectors
        draft.manifest.files |= other.manifest.files
        draft.added |= other.added
    return draft
