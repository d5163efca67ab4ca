"""`evaluate`: how a bundle does on labelled images, measured through the runtime."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from flawkit.data.examples import shrink_mask
from flawkit.data.masks import read_mask
from flawkit.data.samples import Sample
from flawkit.errors import FlawkitError, ImageError
from flawkit.evaluation.judged import Evaluation, Judged, verdict_figures
from flawkit.evaluation.ranking import image_figures, pixel_figures
from flawkit.evaluation.report import write_report
from flawkit.files import digest
from flawkit.product import Product
from flawkit.progress import track
from flawkit.runtime.inspector import Evidence, Inspector
from flawkit.runtime.overlay import heat_over_image
from flawkit.runtime.regions import edge_level
from flawkit.runtime.result import Result

PIXEL_BUDGET = 12_000_000  # pixel figures sort every pixel, so larger sets are measured at a reduced size


def evaluate(
    bundle: str | Path,
    data: str | Path | Product,
    *,
    against: str | Path | None = None,
    report: str | Path | None = None,
    good: Sequence[str] | None = None,
) -> Evaluation:
    """Judge the test split of `data`, or all of it if it has none. `against` is a bundle to compare verdicts with."""
    inspector, older = Inspector(bundle), Inspector(against) if against else None
    product = Product.load(data, good=good)
    reading = product.read()
    samples = [sample for sample in reading.samples if not sample.generated]
    samples = [sample for sample in samples if sample.split == "test"] or samples
    if not samples:
        raise FlawkitError(f"{data} holds only generated images, and those are never tested on.")
    evaluation = evaluate_samples(inspector, samples)
    where = product.data if isinstance(product.data, Path) else product.data.class_path
    evaluation.source = f"{'the test split of ' if samples[0].split == 'test' else ''}{where}"
    evaluation.figures["notes"] = [problem.message for problem in reading.problems]
    if older:
        pairs = zip(evaluation.judged, older.inspect_many(sample.image for sample in samples))
        evaluation.figures["against"] = {
            "folder": str(against),
            "bundle": older.bundle.id,
            "method": older.manifest.method,
        }
        evaluation.figures["changed"] = [_change(new, old) for new, old in pairs if old.verdict != new.result.verdict]
    if report:
        write_report(Path(report), inspector, evaluation)
    return evaluation


def _change(new: Judged, old: Result) -> dict[str, str]:
    was_right, is_right = (
        verdict == ("fail" if new.faulty else "pass") for verdict in (old.verdict, new.result.verdict)
    )
    kind = "fix" if is_right else "regression" if was_right or new.result.verdict == "pass" else "other"
    return {
        "image": str(new.sample.image),
        "label": new.sample.label,
        "before": old.verdict,
        "now": new.result.verdict,
        "kind": kind,
    }


def ranking_figures(judged: Sequence[Judged]) -> dict[str, float]:
    scored = [item for item in judged if item.result.score is not None and item.counts]
    # A misshapen part has no label for its surface.
    ranked = [item for item in scored if item.sample.defective or "shape" not in item.sample.reasons]
    return image_figures([item.result.score or 0.0 for item in ranked], [item.sample.defective for item in ranked])


def evaluate_samples(inspector: Inspector, samples: Sequence[Sample], pixels: bool = True) -> Evaluation:
    roles = inspector.bundle.seen()
    judged, heats, masks, flags = [], [], [], []
    for sample in track(samples, "Evaluating"):
        evidence = inspector.examine(sample.image)
        item = Judged(sample, evidence.result, roles.get(digest(sample.image)) if evidence.pixels is not None else None)
        judged.append(item)
        if pixels and evidence.detections and item.counts and (sample.mask or sample.reasons in ([], ["size"])):
            heat, mask, flagged = _pixels(inspector, evidence, item, PIXEL_BUDGET / len(samples))
            if mask.any() or not sample.defective:
                heats.append(heat)
                masks.append(mask)
                flags.append(flagged)
    times = [item.result.ms for item in judged if item.result.score is not None] or [0.0]
    figures: dict[str, Any] = {
        **verdict_figures(judged, inspector.manifest.threshold),
        **ranking_figures(judged),
        **pixel_figures(heats, masks),
        "ms_p50": float(np.median(times)),
        "ms_p99": float(np.quantile(times, 0.99)),
    }
    if inspector.gauges:
        figures["accuracy_by_reason"] = _accuracy_by_reason(judged, inspector.manifest.size.judged)
    if labelled := sum(item.regions_labelled for item in judged):
        figures["region_recall"] = sum(item.regions_found for item in judged) / labelled
        figures["iou"] = float(
            sum((a & b).sum() for a, b in zip(masks, flags)) / sum((a | b).sum() for a, b in zip(masks, flags))
        )
    return Evaluation(figures, judged)


def _pixels(
    inspector: Inspector, evidence: Evidence, item: Judged, budget: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Heat, labelled mask and flagged pixels, at one size. Also counts the labelled regions that were found."""
    assert evidence.pixels is not None
    shape = evidence.pixels.shape[:2]
    try:
        mask = read_mask(item.sample.mask, shape)
    except ImageError as error:
        raise FlawkitError(f"{item.sample.image} has a mask that cannot be used: {error}.") from None
    mask = np.zeros(shape, np.uint8) if mask is None else mask
    for areas in (inspector.manifest.areas, inspector.manifest.rules.areas):
        if (ignored := areas.ignored(shape, shape)) is not None:
            mask[ignored] = 0
    zoom = min((budget / mask.size) ** 0.5, 1)
    height, width = (max(round(side * zoom), 1) for side in shape)
    heat = heat_over_image(inspector, evidence, height, width)
    flagged = np.zeros((height, width), bool)
    for region in evidence.result.regions:
        x0, y0, x1, y1 = np.array(region.box) * zoom
        box = np.s_[int(y0) : int(np.ceil(y1)), int(x0) : int(np.ceil(x1))]
        flagged[box] |= heat[box] >= edge_level(heat[box].max(initial=-np.inf))
    small = shrink_mask(mask, height, width)
    count, labels = cv2.connectedComponents(small)
    item.regions_labelled, item.regions_found = count - 1, len(set(labels[flagged].tolist()) - {0})
    return heat, small.view(bool), flagged


def _accuracy_by_reason(judged: Sequence[Judged], size_judged: bool) -> dict[str, float]:
    def is_right(item: Judged, reason: str) -> bool:
        return item.result.verdict != "error" and (reason in item.result.reasons) == (reason in item.sample.reasons)

    # A misshapen part has no meaningful length or surface, so those two are scored on well-shaped parts.
    shapely = [item for item in judged if "shape" not in item.sample.reasons]
    scored = {"shape": judged, "size": shapely if size_judged else [], "surface": shapely}
    return {
        reason: float(np.mean([is_right(item, reason) for item in items])) for reason, items in scored.items() if items
    }
