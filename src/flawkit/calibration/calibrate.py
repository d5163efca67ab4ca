"""`calibrate`: a new threshold or scale for a bundle, with no training and no torch."""

import json
from collections.abc import Sequence
from pathlib import Path

from flawkit.bundle.folder import Bundle, store
from flawkit.bundle.manifest import Manifest, SizeSettings
from flawkit.calibration import levels
from flawkit.errors import FlawkitError
from flawkit.files import digest
from flawkit.runtime.inspector import Inspector
from flawkit.settings import parse_rate


def calibrate(
    bundle: str | Path,
    data: str | Path | None = None,
    *,
    false_reject_rate: float | str | None = None,
    threshold: float | None = None,
    reference: str | Path | None = None,
    length: float | None = None,
    good: Sequence[str] | None = None,
) -> Manifest:
    """Change a bundle in place, and return its new manifest.

    `data` replaces the held-out scores with those of its images, leaving out test images and any that were trained
    on. `reference` is a photo of a part that is `length` millimetres long.
    """
    opened = Bundle.open(bundle)
    manifest = opened.manifest
    if threshold is not None and (data or false_reject_rate is not None):
        raise FlawkitError("Give either a threshold, or the data and rate to derive one from.")
    if (reference is None) != (length is None):
        raise FlawkitError("The scale needs both a reference photo and the part's length in millimetres.")
    try:
        rate = parse_rate(
            (manifest.calibration.false_reject_rate or 0.01) if false_reject_rate is None else false_reject_rate
        )
    except ValueError as error:
        raise FlawkitError(f"The false-reject rate: {error}.") from None
    if all(value is None for value in (data, false_reject_rate, threshold, reference)):
        raise FlawkitError("Nothing to calibrate. Give data, a false-reject rate, a threshold, or a reference photo.")
    if reference is not None and length is not None:
        _set_scale(opened, Path(reference), length)
    if data:
        _rescore(opened, data, good)
    if data or false_reject_rate:
        levels.set_rate(manifest, rate)
    if threshold is not None:
        if not abs(threshold) < float("inf"):
            raise FlawkitError("The threshold must be a finite number.")
        manifest.threshold, manifest.calibration.false_reject_rate = threshold, None
        manifest.calibration.notes = [
            "The threshold was set by hand. If test images guided that, their figures now flatter."
        ]
    return opened.publish(opened.folder).manifest


def _rescore(bundle: Bundle, data: str | Path, good: Sequence[str] | None) -> None:
    from flawkit.product import Product

    manifest, seen = bundle.manifest, bundle.seen()
    samples = [s for s in Product.load(data, good=good).samples() if s.split != "test" and not s.generated]
    digests = {sample.image: digest(sample.image) for sample in samples}
    fresh = [sample for sample in samples if seen.get(digests[sample.image]) != "train"]
    measurements = levels.measure(Inspector(bundle), fresh)
    levels.record_scores(manifest, measurements)
    manifest.files.pop(manifest.training.seen or "", None)
    name = store(
        bundle.folder, "seen.json", json.dumps(seen | {digests[sample.image]: "val" for sample in fresh}).encode()
    )
    manifest.training.seen, manifest.files[name] = name, digest(bundle.folder / name)


def _set_scale(bundle: Bundle, reference: Path, length: float) -> None:
    manifest, inspector = bundle.manifest, Inspector(bundle)
    if not inspector.gauges:
        raise FlawkitError(
            f"{manifest.method} cannot gauge, so it has no scale. Train a method that does, such as prior-cae."
        )
    if not 0 < length < float("inf"):
        raise FlawkitError("The length must be a number of millimetres above 0.")
    evidence = inspector.examine(reference)
    if evidence.part is None or evidence.pixels is None or evidence.part.cut or not evidence.part.alone:
        raise FlawkitError(
            f"{reference} must show one whole part: {evidence.result.message or 'it is cut off, or not alone'}."
        )
    height, width = evidence.pixels.shape[:2]
    manifest.resolution = (width, height)
    manifest.size = SizeSettings(**manifest.size.model_dump() | {"mm_per_pixel": length / evidence.part.length})
