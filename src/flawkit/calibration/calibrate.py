"""`calibrate`: a new threshold, scale or rule for a bundle, with no training and no torch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from flawkit.bundle.folder import Bundle
from flawkit.bundle.manifest import Manifest, Scored
from flawkit.bundle.versions import on_latest
from flawkit.calibration import levels
from flawkit.calibration.adjustments import Adjustments, adjust
from flawkit.calibration.intake import checked_records
from flawkit.calibration.publishing import publish_with_report
from flawkit.calibration.thresholds import harmless_up_to, is_wild, wild_above
from flawkit.data.masks import derive_part
from flawkit.data.survey import Record
from flawkit.errors import FlawkitError
from flawkit.imaging.images import resize, to_rgb
from flawkit.imaging.outlines import Part, gauge
from flawkit.product import DEFAULT_RATE, Product
from flawkit.runtime.inspector import Evidence, Inspector
from flawkit.settings import validated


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
    inspect: Sequence[Sequence[Any]] | None = None,
    ignore: Sequence[Sequence[Any]] | None = None,
    min_defect_area: float | str | None = None,
    mm_per_pixel: float | None = None,
) -> Manifest:
    """Make a new version of a bundle, and return its manifest. Its `calibration.notes` say what was left out.

    The scores of the images in `data` are added to the stored ones, or with `replace` take their place. Test images and
    any that were trained on are never used. If `data` is a product file, its rules and rate apply too. `reference` is a
    photo of a part that is `length` millimetres long.
    """
    if (reference is None) != (length is None):
        raise FlawkitError("The scale needs both a reference photo and the part's length in millimetres.")
    if replace and not data:
        raise FlawkitError("To replace the stored scores, give the images that take their place.")
    if threshold is not None and data:
        raise FlawkitError("Give either a threshold, or the data and rate to derive one from.")
    given = {"threshold": threshold, "false_reject_rate": false_reject_rate, "inspect": inspect, "ignore": ignore}
    given |= {"min_defect_area": min_defect_area, "mm_per_pixel": mm_per_pixel}
    product = Product.load(data, good=good) if data else None
    asked = (product.adjustable() if product else {}) | {
        key: value for key, value in given.items() if value is not None
    }
    if not (asked or product or reference):
        raise FlawkitError(
            "Nothing to calibrate. Give data, a rate, a threshold, a scale, areas or a least defect area."
        )
    wanted = validated(Adjustments, asked, "calibrate")

    def change() -> Manifest:
        current = Inspector(bundle)
        draft, details = current.bundle.draft(), []
        if reference is not None and length is not None:
            wanted.mm_per_pixel = _scale(current, draft.manifest, Path(reference), length)
        details += adjust(draft.manifest, wanted)
        if product:
            details += _take_in(current.for_version(draft), product, replace, must_be_new=not details)
        return publish_with_report(current.for_version(draft), "calibrate", ", ".join(details)).manifest

    return on_latest(change)


def _take_in(inspector: Inspector, product: Product, replace: bool, must_be_new: bool) -> list[str]:
    """A product file's rules hold on a line PC too, where its photos are not."""
    manifest = inspector.manifest
    if (
        not must_be_new
        and not replace
        and isinstance(product.data, Path)
        and product.adjustable()
        and not product.data.exists()
    ):
        manifest.calibration.notes.append(f"{product.data} is not here, so only the settings were taken.")
        return []
    records, notes = checked_records(product.read())
    if not (records := _unseen(records, inspector.bundle, replace)):
        if must_be_new or replace:
            raise FlawkitError("There is no new image: each is a test image, or the bundle was made from it.")
        return []
    notes += _add_scores(inspector, records, replace)
    levels.set_rate(manifest, manifest.calibration.false_reject_rate or DEFAULT_RATE)
    manifest.calibration.notes += notes
    return [f"{len(records)} images"]


def _add_scores(inspector: Inspector, records: Sequence[Record], replace: bool) -> list[str]:
    """Returns a note for whatever was left out."""
    bundle, manifest, notes = inspector.bundle, inspector.manifest, []
    measured = levels.on_surface(levels.measure(inspector, records))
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
    bundle.mark_seen(dict.fromkeys(sorted(again), "val"))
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


def _scale(inspector: Inspector, manifest: Manifest, reference: Path, length: float) -> float:
    if not 0 < length < float("inf"):
        raise FlawkitError("The length must be a number of millimetres above 0.")
    evidence = inspector.examine(reference)
    part = evidence.part if inspector.gauges else _plain_part(evidence)
    if part is None or evidence.pixels is None or part.cut or not part.alone:
        why = evidence.result.message or "it is cut off, not alone, or does not stand out from the background"
        raise FlawkitError(f"{reference} must show one whole part: {why}. Or give mm_per_pixel.")
    if inspector.gauges:
        height, width = evidence.pixels.shape[:2]
        manifest.resolution = (width, height)
    return length / part.length


def _plain_part(evidence: Evidence) -> Part | None:
    """For a method that has no part mask of its own."""
    if evidence.pixels is None:
        return None
    height, width = evidence.pixels.shape[:2]
    zoom = min(400 / max(height, width), 1)
    mask = derive_part(to_rgb(resize(evidence.pixels, max(round(height * zoom), 1), max(round(width * zoom), 1))))
    if mask is None:
        return None
    return gauge(mask.astype(np.float32), np.divide((width, height), mask.shape[::-1]), evidence.pixels)
