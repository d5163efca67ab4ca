"""`evaluate`: how a bundle does on labelled images, measured through the runtime."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from flawkit.data.examples import shrink_mask
from flawkit.data.masks import read_mask
from flawkit.data.samples import UNTYPED, Sample
from flawkit.errors import FlawkitError, ImageError
from flawkit.evaluation.ranking import image_figures, pixel_figures
from flawkit.evaluation.rates import rate_with_interval
from flawkit.files import digest
from flawkit.product import Product
from flawkit.progress import track
from flawkit.runtime.inspector import Evidence, Inspector
from flawkit.runtime.regions import edge_level
from flawkit.runtime.result import Result

PIXEL_BUDGET = 12_000_000  # pixel figures sort every pixel, so larger sets are measured at a reduced size


@dataclass
class Judged:
    """`seen` is `train` or `val` for an image that the bundle was made from."""

    sample: Sample
    result: Result
    seen: str | None = None
    regions_labelled: int = 0
    regions_found: int = 0

    @property
    def faulty(self) -> bool:
        return bool(self.sample.reasons)

    @property
    def rejected(self) -> bool:
        return self.result.verdict != "pass"


@dataclass
class Evaluation:
    figures: dict[str, Any]
    judged: list[Judged] = field(repr=False)


def evaluate(
    bundle: str | Path,
    data: str | Path | Product,
    *,
    against: str | Path | None = None,
    report: str | Path | None = None,
    good: Sequence[str] | None = None,
) -> Evaluation:
    """Judge the test split of `data`, or all of it if it has none. `against` is a bundle to compare verdicts with."""
    from flawkit.evaluation.report import write_report

    inspector, older = Inspector(bundle), Inspector(against) if against else None
    samples = [sample for sample in Product.load(data, good=good).samples() if not sample.generated]
    samples = [sample for sample in samples if sample.split == "test"] or samples
    if not samples:
        raise FlawkitError(f"{data} holds only generated images, and those are never tested on.")
    evaluation = evaluate_samples(inspector, samples)
    if older:
        pairs = zip(evaluation.judged, older.inspect_many(sample.image for sample in samples))
        evaluation.figures["changed"] = [
            {"image": new.result.image, "label": new.sample.label, "before": old.verdict, "now": new.result.verdict}
            for new, old in pairs
            if old.verdict != new.result.verdict
        ]
    if report:
        write_report(Path(report), inspector, evaluation)
    return evaluation


def evaluate_samples(inspector: Inspector, samples: Sequence[Sample], pixels: bool = True) -> Evaluation:
    roles = inspector.bundle.seen()
    judged, heats, masks, flags = [], [], [], []
    for sample in track(samples, "Evaluating"):
        evidence = inspector.examine(sample.image)
        item = Judged(sample, evidence.result, roles.get(digest(sample.image)) if evidence.pixels is not None else None)
        judged.append(item)
        if pixels and evidence.detections and (sample.mask or sample.reasons in ([], ["size"])):
            heat, mask, flagged = _pixels(inspector, evidence, item, PIXEL_BUDGET / len(samples))
            if mask.any() or not sample.defective:
                heats.append(heat), masks.append(mask), flags.append(flagged)  # type: ignore[func-returns-value]
    scored = [item for item in judged if item.result.score is not None]
    # A misshapen part has no label for its surface.
    ranked = [item for item in scored if item.sample.defective or "shape" not in item.sample.reasons]
    times = [item.result.ms for item in scored] or [0.0]
    figures = {
        "images": len(judged),
        "threshold": inspector.manifest.threshold,
        "trained_on": sum(item.seen == "train" for item in judged),
        "calibrated_on": sum(item.seen == "val" for item in judged),
        "errors": sum(item.result.verdict == "error" for item in judged),
        **image_figures([item.result.score or 0.0 for item in ranked], [item.sample.defective for item in ranked]),
        **pixel_figures(heats, masks),
        **_at_threshold(judged),
        **_by_kind(judged, inspector),
        "ms_p50": float(np.median(times)),
        "ms_p99": float(np.quantile(times, 0.99)),
    }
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
    shape = evidence.detections[0].original_shape[:2]
    try:
        mask = read_mask(item.sample.mask, shape)
    except ImageError as error:
        raise FlawkitError(f"{item.sample.image} has a mask that cannot be used: {error}.") from None
    mask = np.zeros(shape, np.uint8) if mask is None else mask
    if (ignored := inspector.manifest.areas.ignored(shape, shape)) is not None:
        mask[ignored] = 0
    zoom = min((budget / mask.size) ** 0.5, 1)
    height, width = (max(round(side * zoom), 1) for side in shape)
    runner, detection = inspector.runners[evidence.speaker], evidence.detections[evidence.speaker]
    step = detection.cell_size("anomaly_map") * (width / shape[1], height / shape[0])
    matrix = np.c_[np.diag(step), (step - 1) / 2]
    heat = cv2.warpAffine(runner.heat(detection), matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    flagged = np.zeros((height, width), bool)
    for region in evidence.result.regions:
        x0, y0, x1, y1 = np.array(region.box) * zoom
        box = np.s_[int(y0) : int(np.ceil(y1)), int(x0) : int(np.ceil(x1))]
        flagged[box] |= heat[box] >= edge_level(heat[box].max(initial=-np.inf))
    small = shrink_mask(mask, height, width)
    count, labels = cv2.connectedComponents(small)
    item.regions_labelled, item.regions_found = count - 1, len(set(labels[flagged].tolist()) - {0})
    return heat, small.view(bool), flagged


def _at_threshold(judged: Sequence[Judged]) -> dict[str, Any]:
    """An `error` is a rejection: a false one for a good part, and no escape for a faulty one."""

    def rate(faulty: bool) -> dict[str, Any] | None:
        items = [item for item in judged if item.faulty == faulty]
        return rate_with_interval(
            [item.rejected != faulty for item in items], [item.sample.group or str(item.sample.image) for item in items]
        )

    caught = sum(item.faulty and item.rejected for item in judged)
    wrong = sum(item.faulty != item.rejected for item in judged)
    return {
        "escapes": rate(True),
        "false_rejects": rate(False),
        "accuracy": 1 - wrong / len(judged),
        "f1": 2 * caught / (2 * caught + wrong) if any(item.faulty for item in judged) else None,
    }


def _by_kind(judged: Sequence[Judged], inspector: Inspector) -> dict[str, Any]:
    recall, confusion = defaultdict(list), defaultdict(Counter)  # type: ignore[var-annotated]
    for item in judged:
        if item.sample.defective:
            recall[item.sample.label].append(item.rejected)
            if item.sample.label != UNTYPED and item.result.regions and item.result.regions[0].type:
                confusion[item.sample.label][item.result.regions[0].type] += 1
    figures: dict[str, Any] = {
        "recall_by_type": {name: {"caught": sum(hits), "of": len(hits)} for name, hits in sorted(recall.items())},
        "type_confusion": {name: dict(sorted(row.items())) for name, row in sorted(confusion.items())},
    }
    if inspector.gauges:
        # A misshapen part has no meaningful length or surface, so those two are scored on well-shaped parts.
        shapely = [item for item in judged if "shape" not in item.sample.reasons]
        scored = {"shape": judged, "size": shapely if inspector.manifest.size.judged else [], "surface": shapely}
        figures["accuracy_by_reason"] = {
            reason: float(
                np.mean(
                    [
                        i.result.verdict != "error" and (reason in i.result.reasons) == (reason in i.sample.reasons)
                        for i in items
                    ]
                )
            )
            for reason, items in scored.items()
            if items
        }
    return figures
