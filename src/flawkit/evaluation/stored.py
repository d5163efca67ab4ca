"""What a bundle's threshold does to the parts whose scores it keeps. This needs neither their images nor torch."""

import os
from collections.abc import Sequence
from pathlib import Path

from flawkit.bundle.manifest import Manifest, Scored
from flawkit.data.samples import Sample
from flawkit.evaluation.judged import Evaluation, Judged, verdict_figures
from flawkit.runtime.result import Result


def evaluate_stored(manifest: Manifest, folder: Path, thresholds: Sequence[float]) -> Evaluation:
    """Each stored part is held to its own of `thresholds`, which it had no say in."""
    judged, parts = [], manifest.calibration.parts
    for part, score, threshold in zip(parts, manifest.scores_of(parts).tolist(), thresholds):
        sample = Sample(
            Path(os.path.normpath(folder.resolve() / (part.image or part.name))), part.label, group=part.group or None
        )
        failed = score > threshold
        judged.append(
            Judged(
                sample, Result(part.name, "fail" if failed else "pass", score, threshold, ["surface"] if failed else [])
            )
        )
    source = "the parts that the bundle knows, each scored and judged as if unseen"
    return Evaluation(verdict_figures(judged, manifest.threshold), judged, source)


def effect_in_words(manifest: Manifest, parts: Sequence[Scored]) -> str:
    """How a manifest's threshold sorts these parts, which may be those of a later manifest."""
    rejected = manifest.rejects(parts)
    good, defective = ([out for part, out in zip(parts, rejected) if part.defective == flag] for flag in (False, True))
    caught = f" and catches {sum(defective)} of {len(defective)} defective ones" if defective else ""
    return f"rejects {sum(good)} of {len(good)} stored good parts{caught}"
