"""Whether a pair is worth its two halves, judged on parts that neither has learned from."""

import numpy as np
from sklearn.metrics import roc_auc_score

from flawkit.bundle.manifest import Manifest
from flawkit.training.race import clearly_better


def weigh_pair(manifest: Manifest) -> tuple[list[int], str]:
    """The detectors to keep, and the figures in words. The pair stays unless one half alone is clearly better."""
    parts, everyone = manifest.calibration.parts, list(range(len(manifest.detectors)))
    labels, groups = np.array([part.defective for part in parts]), [part.group or part.digest for part in parts]
    if labels.all() or not labels.any():
        return everyone, ""
    together, alone = manifest.scores_of(parts), np.transpose([part.scores for part in parts])
    figures = [roc_auc_score(labels, scores) for scores in alone]
    best = int(np.argmax(figures))
    words = ", ".join(f"{item.method} {100 * figure:.1f}" for item, figure in zip(manifest.detectors, figures))
    words = (
        f"On {len(parts)} left-out images, the AUROC is: {words}, the pair {100 * roc_auc_score(labels, together):.1f}."
    )
    if clearly_better(alone[best], together, labels, groups):
        return [best], f"{words} So {manifest.detectors[best].method} runs alone."
    return everyone, words
