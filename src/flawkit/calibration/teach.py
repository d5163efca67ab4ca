"""`teach`: more good and defective images for a bundle, in seconds, with no torch and none of the earlier photos."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from flawkit.bundle.folder import Bundle
from flawkit.bundle.manifest import Manifest, Remembered, Scored
from flawkit.bundle.versions import on_latest
from flawkit.calibration import levels, memory
from flawkit.calibration.intake import checked_records
from flawkit.calibration.outcome import changed_verdicts, named, new_escapes, still_unfamiliar, untaught_verdicts
from flawkit.calibration.publishing import publish_with_report
from flawkit.calibration.thresholds import tolerated_shift, way_to_threshold
from flawkit.data.examples import shrink_mask
from flawkit.data.masks import read_mask
from flawkit.data.samples import Reading
from flawkit.data.survey import Record
from flawkit.errors import FlawkitError
from flawkit.product import DEFAULT_RATE, Product
from flawkit.progress import stage, track
from flawkit.runtime.detection import DetectorRunner
from flawkit.runtime.guard import objection, widened
from flawkit.runtime.inspector import Evidence, Inspector

STORED_SCORES = 2000  # beyond those of the remembered images


@dataclass
class Lesson:
    """What teaching does to a bundle.

    `changed` says which stored parts change sides, each scored as if unseen. `escapes` names the known defects that
    were caught and now pass. `notes` say what was left out, and why a taught image does not get its taught verdict.
    """

    before: Manifest = field(repr=False)
    inspector: Inspector = field(repr=False)
    detail: str
    changed: list[str]
    escapes: list[str]
    notes: list[str]

    @property
    def manifest(self) -> Manifest:
        return self.inspector.manifest


def teach(
    bundle: str | Path,
    data: str | Path | Product,
    *,
    good: Sequence[str] | None = None,
    accept_escapes: bool | Callable[[Lesson], bool] = False,
) -> Lesson:
    """Add the labelled images of `data` to a bundle, as a new version, and set the threshold again.

    A lesson that would let known defects escape is refused, unless `accept_escapes` is true, or a function that agrees.
    """
    reading = Product.load(data, good=good).read()

    def change() -> Lesson:
        lesson = learn(Inspector(bundle), reading)
        if lesson.escapes and not (accept_escapes(lesson) if callable(accept_escapes) else accept_escapes):
            raise FlawkitError(
                f"The bundle is unchanged: these known defects would escape: {', '.join(lesson.escapes)}. Look at the "
                "images that are labelled good. To teach them all the same, add --yes."
            )
        lesson.inspector = publish_with_report(lesson.inspector, "teach", lesson.detail)
        return lesson

    return on_latest(change)


@dataclass
class _Shown:
    """A new image. For each detector that has heads, its description, and then those of any shifted copies."""

    measurement: levels.Measurement
    descriptions: dict[int, list[memory.Description]]


def learn(current: Inspector, reading: Reading, later_label_wins: bool = False) -> Lesson:
    """The lesson as a draft. Nothing is written."""
    draft = current.bundle.draft()
    manifest, (records, notes) = draft.manifest, checked_records(reading)
    shown = _look_at(current, draft, _one_label_each(records, later_label_wins), notes)
    if not shown:
        raise FlawkitError(" ".join(["The bundle is unchanged: there is nothing new to learn.", *notes]))
    seen, known = draft.seen(), {part.digest: part for part in manifest.calibration.parts}
    parts = {digest: part for digest, part in known.items() if digest not in shown}
    # A network that was trained on an image scores it too well for it to calibrate.
    fresh = (item for digest, item in shown.items() if digest in known or seen.get(digest) != "train")
    parts |= {item.measurement.record.digest: item.measurement.stored(draft.folder) for item in fresh}
    stored = [part for part in manifest.calibration.parts if not part.digest] + [p for p in parts.values() if p.digest]
    with stage("Learning"):
        runners = [_refit(current, draft, index, shown, stored, notes) for index in _teachable(manifest)]
    if not runners:
        notes.append(
            f"{manifest.method} cannot be taught, so these images only set its threshold. Train atlas, or a pair."
        )
    if manifest.calibration.false_reject_rate is None:
        notes.append("The threshold had been set by hand, and is now set for 1% false rejects again.")
    levels.store_scores(manifest, _bounded(stored, manifest))
    levels.set_rate(manifest, manifest.calibration.false_reject_rate or DEFAULT_RATE)
    draft.mark_seen({digest: "train" if runners else "val" for digest in shown if runners or digest not in seen})
    inspector, taught = current.for_version(draft, runners), [item.measurement.record for item in shown.values()]
    defective = sum(record.sample.defective for record in taught)
    return Lesson(
        current.manifest,
        inspector,
        f"{len(taught) - defective} good and {defective} defective images",
        changed_verdicts(current.manifest, manifest),
        new_escapes(current.manifest, manifest),
        notes + untaught_verdicts(inspector, taught) + still_unfamiliar(manifest, taught),
    )


def _teachable(manifest: Manifest) -> list[int]:
    return [index for index, detector in enumerate(manifest.detectors) if detector.memory]


def _one_label_each(records: Sequence[Record], later_label_wins: bool) -> list[Record]:
    distinct: dict[str, Record] = {}
    for record in records:
        other = distinct.get(record.digest)
        if other and other.sample.defective != record.sample.defective and not later_label_wins:
            raise FlawkitError(
                f"{other.sample.image} and {record.sample.image} are one image with two labels. Remove one."
            )
        distinct[record.digest] = record
    return list(distinct.values())


def _look_at(current: Inspector, draft: Bundle, records: list[Record], notes: list[str]) -> dict[str, _Shown]:
    """By digest, the images that have something to teach. Good ones widen the draft's guard."""
    manifest, shown, left_out = draft.manifest, {}, dict[str, list[str]]()
    describers = {index: memory.Describer(draft, manifest.detectors[index]) for index in _teachable(manifest)}
    remembered = [image for detector in manifest.detectors for image in detector.memory]
    labels = {image.digest: image.label for image in (remembered if describers else manifest.calibration.parts)}
    copied = 0
    for record in track(records, "Looking at the images"):
        sample, evidence = record.sample, current.examine(record.sample.image)
        if evidence.look and not sample.reasons:
            manifest.guard = widened(manifest.guard, evidence.look)
        is_right = evidence.result.verdict == ("fail" if sample.defective else "pass")
        if sample.reasons and not sample.defective:
            why = "their fault is one of shape or size, which only training learns"
        elif not evidence.look:
            why = f"they cannot be judged: {evidence.result.message}"
        elif objection(evidence.look, manifest.guard, passing=not sample.defective):
            why = "the guard stops them as unlike the training images, so they are rejected whatever is taught"
        elif labels.get(record.digest) == sample.label and is_right and not sample.mask:
            why = "the bundle knows them already"
        else:
            with_copies = not sample.defective and not is_right and copied < memory.COPIED_IMAGES
            copied += with_copies
            descriptions = {
                index: _describe(describer, current, index, record, evidence, with_copies)
                for index, describer in describers.items()
            }
            shown[record.digest] = _Shown(levels.Measurement.of(record, evidence), descriptions)
            continue
        left_out.setdefault(why, []).append(str(sample.image))
    notes += [f"{len(names)} images are left out, since {why}: {named(names)}." for why, names in left_out.items()]
    return shown


def _describe(
    describer: memory.Describer, current: Inspector, index: int, record: Record, evidence: Evidence, with_copies: bool
) -> list[memory.Description]:
    assert evidence.pixels is not None
    working = current.keepers[index].painted_over(evidence.detections[index].working, evidence.pixels)
    mask, framing = read_mask(record.sample.mask, evidence.pixels.shape), current.manifest.detectors[index].framing
    own = describer(working, None if mask is None else shrink_mask(framing.cut(mask), *working.shape[:2]))
    return [own, *describer.shifted(working)] if with_copies else [own]


def _refit(
    current: Inspector, draft: Bundle, index: int, shown: dict[str, _Shown], stored: list[Scored], notes: list[str]
) -> DetectorRunner:
    detector = draft.manifest.detectors[index]
    lesson = 1 + max(image.lesson for image in detector.memory)
    images = [image.model_copy() for image in detector.memory if image.original not in shown]
    descriptions = memory.recall(draft, detector)
    for item in shown.values():
        known = levels.known_image(item.measurement.record, draft.folder)
        for number, description in enumerate(item.descriptions[index]):
            images.append(image := Remembered.of(known, lesson, number))
            descriptions[image.digest] = description
    originals = [image for image in images if not image.is_copy]
    if (count := sum(not image.defective for image in originals)) < levels.LEAST_GOOD_IMAGES:
        raise FlawkitError(f"The bundle is unchanged: it would be left with {count} good images. Teach more good ones.")
    left_out = memory.fit_on(draft, detector, images, descriptions)
    if forgotten := [image.name for image in originals if image.lesson and image.digest not in left_out]:
        notes.append(
            f"The bundle is full, so it no longer learns from {len(forgotten)} taught images: {named(forgotten)}."
        )
    _carry_over([part for part in stored if part.digest not in shown], stored, index, left_out)
    memory.take_scores(stored, index, left_out)
    runner = current.compile(draft, detector)
    unseen = [left_out[image.digest].score for image in detector.memory if not (image.defective or image.is_copy)]
    scores = runner.test_scores()
    shifts = tolerated_shift(scores, float(np.median(unseen)), way_to_threshold(unseen))
    for vector, score, shift in zip(detector.test_vectors, scores, shifts):
        vector.score, vector.tolerance = score, float(shift)
    return runner


def _carry_over(earlier: list[Scored], stored: list[Scored], index: int, left_out: dict[str, memory.LeftOut]) -> None:
    """Parts whose features are not kept cannot be scored again. They keep their rank among those that can."""
    both = [
        (part.scores[index], left_out[part.digest].score)
        for part in earlier
        if part.digest in left_out and not part.defective
    ]
    if not both:
        return
    old, new = np.sort(both, 0).T
    for part in (part for part in stored if part.digest not in left_out):
        score = part.scores[index]
        shift = float(np.interp(score, old, new - old))
        part.scores[index], part.own_scores = score + shift, None
        if part.peaks:
            part.peaks[index] += shift


def _bounded(parts: list[Scored], manifest: Manifest) -> list[Scored]:
    remembered = {image.digest for detector in manifest.detectors for image in detector.memory}
    dropped = {id(part) for part in [part for part in parts if part.digest not in remembered][:-STORED_SCORES]}
    return [part for part in parts if id(part) not in dropped]
