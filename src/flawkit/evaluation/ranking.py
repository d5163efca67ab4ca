"""Threshold-free figures, from anomalib's metrics."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import torch
from anomalib.metrics import AUPR, AUPRO, AUROC
from sklearn.metrics import average_precision_score

SOUND_PIXELS = 500_000  # an even sample of so many stands for all; sorting the rest would take most of an evaluation


def _compute(metric: Any, scores: np.ndarray, truth: np.ndarray) -> float:
    # The metrics push anything outside [0, 1] through a sigmoid, which would make large scores tie.
    unit = (scores - scores.min()) / max(np.ptp(scores), 1e-12)
    instance = metric(fields=["score", "truth"])
    instance.update(SimpleNamespace(score=torch.from_numpy(unit), truth=torch.from_numpy(truth).int()))
    return float(instance.compute())


def image_figures(scores: Sequence[float], defective: Sequence[bool]) -> dict[str, float]:
    if len(set(defective)) < 2:
        return {}
    ranks = np.unique(scores, return_inverse=True)[1].astype(float)
    return {
        "image_auroc": _compute(AUROC, ranks, np.array(defective)),
        "image_ap": _compute(AUPR, ranks, np.array(defective)),
    }


def pixel_figures(heats: Sequence[np.ndarray], masks: Sequence[np.ndarray]) -> dict[str, float]:
    """Maps and masks may differ in size from image to image."""
    if not any(mask.any() for mask in masks):
        return {}
    heat, regions = np.concatenate([item.ravel() for item in heats]), _numbered(masks)
    faulty, sound = heat[regions > 0], np.sort(heat[regions == 0])
    step = len(sound) // SOUND_PIXELS + 1
    sample = np.concatenate([faulty, sound[step // 2 :: step]])
    labels = np.pad(regions[regions > 0], (0, len(sample) - len(faulty)))
    false_positives, overlap = AUPRO(fields=["score", "truth"]).compute_pro(*map(torch.from_numpy, (labels, sample)))
    return {
        "pixel_auroc": _compute(AUROC, sample, labels > 0),
        # anomalib's AUPR takes no weights.
        "pixel_ap": float(average_precision_score(labels > 0, sample, sample_weight=np.where(labels, 1, step))),
        "aupro": float(torch.trapezoid(overlap, false_positives) / false_positives[-1]),
    }


def _numbered(masks: Sequence[np.ndarray]) -> np.ndarray:
    """Each pixel's region. anomalib's own labelling wants images of one size."""
    labels, count = [], 0
    for mask in masks:
        found, numbered = cv2.connectedComponents(mask.view(np.uint8))
        labels.append(np.where(numbered, numbered + count, 0).ravel())
        count += found - 1
    return np.concatenate(labels)
