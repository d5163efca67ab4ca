import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score

from flawkit.evaluation.ranking import pixel_figures


def test_pixel_figures_from_a_sample_match_those_of_all_pixels():
    masks = np.zeros((3, 800, 800), bool)
    masks[0, :60, :60] = masks[1, 5:45, 5:45] = True
    heats = np.random.default_rng(0).standard_normal(masks.shape, np.float32) + np.float32(3) * masks
    figures = pixel_figures(list(heats), list(masks))
    assert figures["pixel_auroc"] == pytest.approx(roc_auc_score(masks.ravel(), heats.ravel()), abs=1e-4)
    assert figures["pixel_ap"] == pytest.approx(average_precision_score(masks.ravel(), heats.ravel()), abs=1e-3)
    levels = np.quantile(heats[~masks], 1 - (np.arange(300) + 0.5) / 1000)
    overlaps = [(heats[index][masks[index]] > levels[:, None]).mean() for index in (0, 1)]
    assert figures["aupro"] == pytest.approx(np.mean(overlaps), abs=2e-3)
