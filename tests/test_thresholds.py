import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, roc_auc_score

from flawkit.calibration.thresholds import good_threshold, is_of_wild_part, lowered_for_defects, steady_threshold
from flawkit.evaluation.ranking import image_figures, pixel_figures
from flawkit.evaluation.rates import rate_with_interval

SCORES = st.lists(st.floats(-50, 50), min_size=5, max_size=60)


@pytest.mark.parametrize("count", [5, 10, 40, 200, 2000])
@pytest.mark.parametrize("draw", ["normal", "exponential", "gumbel"])
def test_new_good_parts_are_rejected_at_about_the_stated_rate(count, draw):
    sample = getattr(np.random.default_rng(0), draw)
    fresh = np.sort(sample(size=200_000))
    rates = [1 - np.searchsorted(fresh, good_threshold(sample(size=count), 0.01)) / len(fresh) for _ in range(400)]
    # A few scores cannot show a long tail. To allow for one all the same would let most defects through.
    most = 0.013 if draw == "normal" or count >= 200 else {5: 0.055, 10: 0.033, 40: 0.016}[count]
    assert 0.005 < np.mean(rates) < most


@pytest.mark.parametrize(("count", "most"), [(5, 4.5), (10, 3.3), (20, 2.9)])
def test_a_few_scores_waste_little(count, most):
    rng = np.random.default_rng(0)
    assert 2.3 < np.mean([steady_threshold(rng.normal(size=count), 0.01) for _ in range(400)]) < most


@given(st.integers(10, 200), st.integers(0, 99))
def test_one_wild_score_moves_nothing(count, seed):
    scores = np.random.default_rng(seed).uniform(3, 7, count)
    assert steady_threshold([*scores, 30], 0.01) == pytest.approx(good_threshold(scores, 0.01))


def test_the_images_of_one_wild_part_do_not_vouch_for_each_other():
    scores = np.random.default_rng(0).uniform(3, 7, 100) + 20 * (np.arange(100) < 10)
    assert is_of_wild_part(scores, [str(index // 10) for index in range(100)]).tolist() == [True] * 10 + [False] * 90


@given(SCORES, SCORES)
def test_defects_never_raise_the_threshold_nor_reject_a_held_out_good_part(good, defective):
    threshold = good_threshold(good, 0.01)
    assert min(max(good), threshold) <= lowered_for_defects(threshold, good, defective) <= threshold


def test_defects_in_the_gap_lower_the_threshold():
    assert lowered_for_defects(10, [1, 2], [6, 20, 30]) == 4


def test_photos_of_one_part_count_as_one():
    errors = [True] * 6 + [False] * 54
    alone = rate_with_interval(errors, [str(i) for i in range(60)])
    together = rate_with_interval(errors, [str(i // 6) for i in range(60)])
    assert (alone["low"], alone["high"]) == pytest.approx((0.038, 0.205), abs=0.003)
    assert together["high"] == pytest.approx(0.445, abs=0.01)


def test_large_scores_do_not_saturate_the_metrics():
    rng = np.random.default_rng(0)
    truth = rng.random(200) < 0.3
    scores = 40 + 3 * truth + rng.normal(0, 3, 200)
    expected = {"image_auroc": roc_auc_score(truth, scores), "image_ap": average_precision_score(truth, scores)}
    assert image_figures(scores, truth) == pytest.approx(expected, abs=1e-5)


def test_aupro_counts_a_small_region_as_much_as_a_large_one():
    large, small = np.zeros((40, 40), bool), np.zeros((30, 50), bool)
    large[:20, :20] = small[:2, :2] = True
    noise = np.random.default_rng(0).random
    heats = [large * 5 + noise(large.shape), noise(small.shape) - small * 5]
    assert pixel_figures(heats, [large, small])["aupro"] == pytest.approx(0.5, abs=0.01)
