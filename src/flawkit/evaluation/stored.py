"""What a bundle's threshold does to the parts whose scores it keeps. This needs neither their images nor torch."""

from collections.abc import Sequence
from pathlib import Path

from flawkit.bundle.manifest import Manifest, Scored
from flawkit.data.samples import Sample
from flawkit.evaluation.judged import Evaluation, Judged, verdict_figures
from flawkit.runtime.result import Result


def evaluate_stored(manifest: Manifest, folder: Path) -> Evaluation:
    judged = []
    for part, score in zip(manifest.calibration.parts, manifest.scores_of(manifest.calibration.parts).tolist()):
        sample = Sample(folder / (part.image or part.name), part.label, group=part.group or None)
        failed = score > manifest.threshold
        result = Result(
            part.name, "fail" if failed else "pass", score, manifest.threshold, ["surface"] if failed else []
        )
        judged.append(Judged(sample, result, seen="val"))
    return Evaluation(verdict_figures(judged, manifest.threshold), judged)


def effect_in_words(manifest: Manifest, parts: Sequence[Scored]) -> str:
    """How a manifest's threshold sorts these parts, which may be those of a later manifest."""
    rejected = manifest.scores_of(parts) > manifest.threshold
    good, defective = ([out for part, out in zip(parts, rejected) if part.defective == flag] for flag in (False, True))
    caught = f" and catches {sum(defective)} of {len(defective)} defective ones" if defective else ""
    return f"rejects {sum(good)} of {len(good)} stored good parts{caught}"
