"""`calibrate`: a new threshold or scale for a bundle, with no training and no torch."""

import json
from collections.abc import Sequence
from pathlib import Path

from flawkit.bundle.folder import REPORT, Bundle, store
from flawkit.bundle.manifest import Manifest, Scored, SizeSettings
from flawkit.calibration import levels
from flawkit.calibration.thresholds import harmless_up_to, is_wild, wild_above
from flawkit.data.dataset import Dataset
from flawkit.data.samples import Reading
from flawkit.data.survey import Record
from flawkit.errors import FlawkitError
from flawkit.evaluation.report import write_report
from flawkit.evaluation.stored import evaluate_stored
from flawkit.files import digest, require_replaceable
from flawkit.product import Product
from flawkit.runtime.inspector import Inspector
from flawkit.settings import parse_rate


def calibrate(
    bundle: str | Path,
    data: str | Path | None = None,
    *,
    replace: bool = False,
    false_reject_rate: float | str | None = None,
    threshold: float | None = None,
    reference: str | Path | None = None,
    length: float | None = None,
    good: Sequence[str] | None = None,
) -> Manifest:
    """Change a bundle in place, and return its new manifest. Its `calibration.notes` say what was left out.

    The scores of the images in `data` are added to the stored ones, or with `replace` take their place. Test images and
    any that were trained on are never used. `reference` is a photo of a part that is `length` millimetres long.
    """
    opened = Bundle.open(bundle)
    manifest = opened.manifest
    if threshold is not None and (data or false_reject_rate is not None):
        raise FlawkitError("Give either a threshold, or the data and rate to derive one from.")
    if (reference is None) != (length is None):
        raise FlawkitError("The scale needs both a reference photo and the part's length in millimetres.")
    if replace and not data:
        raise FlawkitError("To replace the stored scores, give the images that take their place.")
    try:
        rate = parse_rate(
            (manifest.calibration.false_reject_rate or 0.01) if false_reject_rate is None else false_reject_rate
        )
    except ValueError as error:
        raise FlawkitError(f"The false-reject rate: {error}.") from None
    if all(value is None for value in (data, false_reject_rate, threshold, reference)):
        raise FlawkitError("Nothing to calibrate. Give data, a false-reject rate, a threshold, or a reference photo.")
    require_replaceable(opened.folder / REPORT)
    inspector = Inspector(opened)
    if reference is not None and length is not None:
        _set_scale(inspector, Path(reference), length)
    notes = _add_scores(inspector, Product.load(data, good=good).read(), replace) if data else []
    if data or false_reject_rate:
        levels.set_rate(manifest, rate)
        manifest.calibration.notes += notes
    if threshold is not None:
        if not abs(threshold) < float("inf"):
            raise FlawkitError("The threshold must be a finite number.")
        manifest.threshold, manifest.calibration.false_reject_rate = threshold, None
        manifest.calibration.notes = [
            "The threshold was set by hand. If test images guided that, their figures now flatter."
        ]
    inspector.bundle = opened.publish(opened.folder)
    write_report(opened.folder / REPORT, inspector, evaluate_stored(manifest, opened.folder))
    return inspector.bundle.manifest


def _add_scores(inspector: Inspector, reading: Reading, replace: bool) -> list[str]:
    """Returns a note for whatever was assumed or left out."""
    bundle, manifest = inspector.bundle, inspector.manifest
    usable = [sample for sample in reading.samples if sample.split != "test" and not sample.generated]
    dataset = Dataset.prepare(Reading(usable, reading.problems))
    dataset.require_sound()
    records = _unseen(dataset.records, bundle, replace)
    if not records:
        raise FlawkitError("There is no new image: each is a test image, or the bundle was made from it.")
    measured = levels.on_surface(levels.measure(inspector, records))
    notes = [f"{problem.message[0].upper()}{problem.message[1:]}." for problem in reading.problems]
    if stopped := [item for item in measured if item.objection]:
        notes.append(
            f"{len(stopped)} of {len(measured)} images cannot be judged and are left out, such as "
            f"{stopped[0].record.sample.image}: {stopped[0].objection}."
        )
    if len(stopped) == len(measured):
        raise FlawkitError(
            f"The bundle is unchanged. {notes[-1] if stopped else 'No image has a label for its surface.'}"
        )
    fresh = [item.stored(bundle.folder) for item in measured if not item.objection]
    if not replace and (wild := _beyond_stored(manifest, fresh)):
        notes.append(f"{levels.wild_note(manifest, wild)} If the product has changed, use --replace, or train again.")
        fresh = [part for part in fresh if part not in wild]
    again = {part.digest for part in fresh}
    kept = [] if replace else [part for part in manifest.calibration.parts if part.digest not in again]
    levels.store_scores(manifest, kept + fresh)
    _mark_seen(bundle, again)
    return notes


def _unseen(records: Sequence[Record], bundle: Bundle, replace: bool) -> list[Record]:
    """One record for each distinct image that may be scored."""
    seen, stored = bundle.seen(), {part.digest for part in bundle.manifest.calibration.parts}
    # Scores without a digest cannot be told apart, so an image that may be among them must not count twice.
    barred = {"train"} if replace or "" not in stored else {"train", "val"}
    return list({record.digest: record for record in records if seen.get(record.digest) not in barred}.values())


def _beyond_stored(manifest: Manifest, parts: Sequence[Scored]) -> list[Scored]:
    """Good parts that score far above the stored ones. Judged by those alone, a whole wrong folder cannot hide."""
    stored = manifest.scores_of(manifest.calibration.good)
    if len(stored) < levels.LEAST_GOOD_IMAGES:
        return []
    harmless = harmless_up_to(stored, manifest.scores_of(manifest.calibration.defective))
    limit = max(wild_above(stored[~is_wild(stored)]), harmless, manifest.threshold)
    return [part for part, score in zip(parts, manifest.scores_of(parts)) if score > limit and not part.defective]


def _mark_seen(bundle: Bundle, digests: set[str]) -> None:
    manifest, seen = bundle.manifest, bundle.seen() | dict.fromkeys(sorted(digests), "val")
    manifest.files.pop(manifest.training.seen or "", None)
    name = store(bundle.folder, "seen.json", json.dumps(seen).encode())
    manifest.training.seen, manifest.files[name] = name, digest(bundle.folder / name)


def _set_scale(inspector: Inspector, reference: Path, length: float) -> None:
    manifest = inspector.manifest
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
