"""Thresholds, the guard's ranges and good outlines, all measured through the exported bundle. No torch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from flawkit.data.samples import Sample
from flawkit.errors import FlawkitError
from flawkit.progress import stage, track
from flawkit.runtime.bundle import Bundle
from flawkit.runtime.gauge import outline_distance
from flawkit.runtime.guard import fit_ranges, measure_look
from flawkit.runtime.images import read_image, to_8bit
from flawkit.runtime.inspector import Inspector
from flawkit.runtime.manifest import Calibration, Manifest, Outlines
from flawkit.thresholds import good_threshold, lowered_for_defects, parts_needed

LEAST_GOOD_IMAGES = 5
GUARD_IMAGES = 600
KEPT_OUTLINES = 64
PARTNER_SHARE = 0.3  # of the false-reject budget
PARTNER_STEEPNESS = 4.0  # so that a partner speaks only near its own threshold, and leaves other scores alone
OUTLINE_SHARE = 0.1
LEAST_OUTLINE_LIMIT = 0.06  # of the width; a part that is only a little long or thin is a matter of size


@dataclass
class Measurement:
    sample: Sample
    scores: list[float]
    map_peaks: list[float]
    profile: np.ndarray | None


def measure(bundle: Bundle, samples: Sequence[Sample]) -> list[Measurement]:
    inspector = Inspector(bundle)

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


def set_rate(manifest: Manifest, rate: float) -> None:
    """Set the threshold from the recorded scores. Detectors share the one false-reject budget."""
    record, partners = manifest.calibration, len(manifest.detectors) - 1
    budget = rate * (1 - OUTLINE_SHARE if manifest.outlines else 1)
    shares = [1 - PARTNER_SHARE, *[PARTNER_SHARE / partners] * partners] if partners else [1.0]
    levels = [good_threshold(scores, budget * share) for scores, share in zip(record.good_scores, shares)]
    manifest.threshold = lowered_for_defects(levels[0], record.good_scores[0], record.defect_scores[0])
    reaches = [max(level - float(np.median(scores)), 1e-6) for level, scores in zip(levels, record.good_scores)]
    for detector, level, reach in list(zip(manifest.detectors, levels, reaches))[1:]:
        detector.gain = PARTNER_STEEPNESS * reaches[0] / reach
        detector.offset = manifest.threshold - detector.gain * level
    record.false_reject_rate, record.notes = rate, []
    if record.good_parts < parts_needed(rate):
        record.notes.append(
            f"{record.good_parts} held-out good parts cannot confirm a false-reject rate of "
            f"{100 * rate:g}%; that takes "
            f"{parts_needed(rate)}. The threshold is an estimate. Run `flawkit calibrate` with more good "
            "images to firm it up."
        )
    if manifest.threshold < levels[0]:
        record.notes.append(
            f"The threshold was lowered from {levels[0]:.3g} to {manifest.threshold:.3g} to catch held-out defects, so "
            f"false rejects may exceed {100 * rate:g}%."
        )
