"""Thresholds, the guard's ranges and good outlines, all measured through the exported bundle. No torch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from flawkit.bundle.manifest import SUMMED_SINCE, Calibration, Manifest, Outlines
from flawkit.calibration.thresholds import good_threshold, lowered_for_defects, parts_needed
from flawkit.data.samples import Sample
from flawkit.errors import FlawkitError
from flawkit.imaging.images import read_image, to_8bit
from flawkit.imaging.look import fit_ranges, measure_look
from flawkit.imaging.outlines import outline_distance
from flawkit.progress import stage, track
from flawkit.runtime.inspector import Inspector

LEAST_GOOD_IMAGES = 5
GUARD_IMAGES = 600
KEPT_OUTLINES = 64
REACH_RATE = 0.01
OUTLINE_SHARE = 0.1
LEAST_OUTLINE_LIMIT = 0.06  # of the width; a part that is only a little long or thin is a matter of size


@dataclass
class Measurement:
    sample: Sample
    scores: list[float]
    map_peaks: list[float]
    profile: np.ndarray | None


def measure(inspector: Inspector, samples: Sequence[Sample]) -> list[Measurement]:
    def one(sample: Sample) -> Measurement:
        evidence = inspector.examine(sample.image)
        if not evidence.detections:
            raise FlawkitError(f"{sample.image}: {evidence.result.message}.")
        peaks = [float(detection.maps["anomaly_map"].max()) for detection in evidence.detections]
        return Measurement(
            sample, [d.score for d in evidence.detections], peaks, evidence.part.profile if evidence.part else None
        )

    measurements = []
    with stage("Calibrating", len(samples)) as report:
        for done, measurement in enumerate(inspector.map(one, samples), 1):
            measurements.append(measurement)
            report(done)
    return measurements


def fit_guard(manifest: Manifest, samples: Sequence[Sample]) -> None:
    looks = []
    for sample in track(samples[:: len(samples) // GUARD_IMAGES + 1], "Learning the usual look"):
        pixels = to_8bit(read_image(sample.image), manifest.bit_depth)
        looks.append(measure_look(manifest.detectors[0].framing.working_image(pixels, manifest.areas), pixels.shape))
    manifest.guard = fit_ranges(looks)


def fit_outlines(manifest: Manifest, known: Sequence[Measurement], held: Sequence[Measurement], rate: float) -> None:
    good = np.array([item.profile for item in known if item.profile is not None]).round(4)
    distances = [
        outline_distance(item.profile, good) for item in held if item.profile is not None and not item.sample.reasons
    ]
    if not len(good) or len(distances) < LEAST_GOOD_IMAGES:
        raise FlawkitError("The trained model finds no part in the good images. Train for longer, or add part masks.")
    limit = max(good_threshold(distances, rate * OUTLINE_SHARE), LEAST_OUTLINE_LIMIT)
    manifest.outlines = Outlines(good=good.tolist(), limit=limit)


def record_scores(manifest: Manifest, held: Sequence[Measurement]) -> None:
    """Keep the held-out scores, and set from them where each map's regions begin."""
    good = [item for item in held if not item.sample.reasons]
    if len(good) < LEAST_GOOD_IMAGES:
        raise FlawkitError(
            f"Calibration needs {LEAST_GOOD_IMAGES} good images that were not trained on, and has {len(good)}."
        )
    defective = [item for item in held if item.sample.defective]
    count = range(len(manifest.detectors))
    manifest.calibration = Calibration(
        good_scores=[[item.scores[index] for item in good] for index in count],
        defect_scores=[[item.scores[index] for item in defective] for index in count],
        good_parts=len({item.sample.group or item.sample.image for item in good}),
    )
    for index, detector in enumerate(manifest.detectors):
        peaks = [item.map_peaks[index] for item in good]
        detector.map_high = good_threshold(peaks, 0.02)
        detector.map_low = min(float(np.median(peaks)), detector.map_high - 1e-4)


def _weigh_detectors(manifest: Manifest) -> None:
    """Scale each so that its own 1% threshold counts the same. Two mild doubts then add up to a strong one."""
    rows = manifest.calibration.good_scores
    reaches = [max(good_threshold(row, REACH_RATE) - float(np.median(row)), 1e-6) for row in rows]
    for detector, row, reach in zip(manifest.detectors, rows, reaches):
        detector.gain = reaches[0] / reach
        detector.offset = -detector.gain * float(np.median(row))
    manifest.format_version = max(manifest.format_version, SUMMED_SINCE)


def set_rate(manifest: Manifest, rate: float) -> None:
    """Set the threshold from the recorded scores. Detectors share the false-reject budget, through their sum."""
    record = manifest.calibration
    if len(manifest.detectors) > 1:
        _weigh_detectors(manifest)
    good, defective = manifest.score(record.good_scores), manifest.score(record.defect_scores)
    level = good_threshold(good, rate * (1 - OUTLINE_SHARE if manifest.outlines else 1))
    manifest.threshold = lowered_for_defects(level, good.tolist(), defective.tolist())
    record.false_reject_rate, record.notes = rate, []
    if record.good_parts < parts_needed(rate):
        record.notes.append(
            f"{record.good_parts} held-out good parts cannot confirm a false-reject rate of "
            f"{100 * rate:g}%; that takes "
            f"{parts_needed(rate)}. The threshold is an estimate. Run `flawkit calibrate` with more good "
            "images to firm it up."
        )
    if manifest.threshold < level:
        record.notes.append(
            f"The threshold was lowered from {level:.3g} to {manifest.threshold:.3g} to catch held-out defects, so "
            f"false rejects may exceed {100 * rate:g}%."
        )
