"""Threshold-free figures, from anomalib's metrics."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import torch
from anomalib.metrics import AUPR, AUPRO, AUROC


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
    heat, truth = (np.concatenate([item.ravel() for item in items]) for items in (heats, masks))
    return {
        "pixel_auroc": _compute(AUROC, heat, truth),
        "pixel_ap": _compute(AUPR, heat, truth),
        "aupro": _aupro(heat, masks),
    }


def _aupro(heat: np.ndarray, masks: Sequence[np.ndarray]) -> float:
    """anomalib's own labelling wants images of one size, so the regions are numbered here."""
    labels, count = [], 0
    for mask in masks:
        found, numbered = cv2.connectedComponents(mask.view(np.uint8))
        labels.append(np.where(numbered, numbered + count, 0).ravel())
        count += found - 1
    metric = AUPRO(fields=["score", "truth"])
    false_positives, overlap = metric.compute_pro(torch.from_numpy(np.concatenate(labels)), torch.from_numpy(heat))
    return float(torch.trapezoid(overlap, false_positives) / false_positives[-1])
