"""What a lesson does to the parts that a bundle knows, in words."""

from collections.abc import Sequence

from flawkit.bundle.manifest import Manifest
from flawkit.data.survey import Record
from flawkit.runtime.inspector import Evidence, Inspector

NAMED = 10
ROUNDING = 1.0  # far more than the graph and the fitting differ by, on one image


def named(names: Sequence[str]) -> str:
    return ", ".join(names[:NAMED]) + (f" and {len(names) - NAMED} more" if len(names) > NAMED else "")


def _rejected(manifest: Manifest, as_now: bool = False) -> dict[str, bool]:
    """By digest: as if unseen, or `as_now` that the bundle has learned from them."""
    return {
        part.digest: bool(
            manifest.score((part.own_scores or part.scores) if as_now else part.scores) > manifest.threshold
        )
        for part in manifest.calibration.parts
        if part.digest
    }


def changed_verdicts(before: Manifest, after: Manifest) -> list[str]:
    old, new = _rejected(before), _rejected(after)
    return [
        f"{part.name} ({part.label}) now {'fails' if new[part.digest] else 'passes'}"
        for part in after.calibration.parts
        if part.digest in old and old[part.digest] != new[part.digest]
    ]


def new_escapes(before: Manifest, after: Manifest) -> list[str]:
    """An image that is taught again with another label is no escape."""
    old, new = _rejected(before, as_now=True), _rejected(after, as_now=True)
    caught = {part.digest for part in before.calibration.defective if old.get(part.digest)}
    escapes = [part.name for part in after.calibration.defective if part.digest in caught and not new[part.digest]]
    # Formats 1 and 2 kept the scores of defects, and not their names.
    unnamed = [[part for part in item.calibration.defective if not part.digest] for item in (before, after)]
    passing = [int((~item.rejects(parts)).sum()) for item, parts in zip((before, after), unnamed)]
    return escapes + ["an unnamed image of the training"] * max(passing[1] - passing[0], 0)


def still_unfamiliar(manifest: Manifest, taught: Sequence[Record]) -> list[str]:
    """A taught image passes since the bundle remembers it. Only its left-out score says whether its like will."""
    rejected = _rejected(manifest)
    good = [rejected.get(record.digest, False) for record in taught if not record.sample.defective]
    if 2 * sum(good) <= len(good):
        return []
    return [
        f"{sum(good)} of the {len(good)} good images would still be rejected if the bundle had not seen them, so "
        "parts like them will be too. Teach more of their kind: a new batch can take twenty."
    ]


def untaught_verdicts(inspector: Inspector, taught: Sequence[Record]) -> list[str]:
    """A line for each taught image that does not get its taught verdict, with the reason."""
    lines = []
    for record, evidence in zip(taught, inspector.map(inspector.examine, (item.sample.image for item in taught))):
        result = evidence.result
        if (result.verdict == "pass") == record.sample.defective:
            outcome = "passes" if result.verdict == "pass" else "is rejected"
            lines.append(f"{record.sample.image} still {outcome}: {_reason(inspector, evidence, record.digest)}.")
    return lines


def _comes_from_around_the_part(manifest: Manifest, evidence: Evidence, digest: str) -> bool:
    """The heads see only the part that was cut out, so a score above theirs is that of the rest of the frame."""
    own = next((part.own_scores for part in manifest.calibration.parts if part.digest == digest), None)
    return own is not None and evidence.detections[evidence.drawn_by].score > own[evidence.drawn_by] + ROUNDING


def _reason(inspector: Inspector, evidence: Evidence, digest: str) -> str:
    result, manifest = evidence.result, inspector.manifest
    figures = f"it scores {result.score or 0:.3g}, and the threshold is {manifest.threshold:.3g}"
    if result.message or (result.reasons and "surface" not in result.reasons):
        return result.message or f"it fails on {' and '.join(result.reasons)}, which teaching does not change"
    fixed = [detector.method for detector in manifest.detectors if not detector.memory]
    if result.verdict == "fail":
        if (blamed := manifest.detectors[evidence.drawn_by].method) in fixed:
            return f"{figures}. That comes from {blamed}, which learns only in training; train again with it"
        if _comes_from_around_the_part(manifest, evidence, digest):
            return (
                f"{figures}. Something lies outside the place that is cut out for the part, and only training moves "
                "that. Train again, with many such images among the good ones"
            )
        return f"{figures}. It is too unlike the other good parts, or too like a known defect; teach more of its kind"
    if len(fixed) == len(manifest.detectors):
        return f"{figures}, and {manifest.method} learns only in training"
    if manifest.rules.areas or manifest.rules.min_defect_area:
        return f"{figures}. Its defect is too faint, lies in an ignored area, or is below the least defect area"
    return f"{figures}. Nothing in it stands out from good parts; mark the defect, or train with --effort thorough"
