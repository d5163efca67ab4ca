"""MH-PatchCore's rows of a suite, scored in torch: python benchmarks/mh_patchcore.py SUITE DATA [PRODUCT...]

Its OpenVINO graph disagrees with the trained model, so flawkit refuses to make a bundle of it. Splits, scaling and the
threshold rule are those of a bundle; there is no guard. It has PatchCore's weights, and not its own default
wide_resnet50_2.tv2_in1k.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from flawkit.benchmark.suite import read_suite
from flawkit.calibration.thresholds import steady_threshold
from flawkit.evaluation.ranking import image_figures
from flawkit.imaging.framing import Areas
from flawkit.imaging.images import read_image
from flawkit.progress import quiet
from flawkit.training.export import Exportable
from flawkit.training.fit import fit
from flawkit.training.recipe import Recipe

RECIPE = Recipe("anomalib:mh_patchcore", {"backbone": "wide_resnet50_2.racm_in1k"})


def scores_of(fitted, records):
    network = Exportable(fitted.module.model, fitted.module.pre_processor)
    images = (fitted.framing.working_image(read_image(record.sample.image), Areas()) for record in records)
    return np.array([network.answer(image)["pred_score"].item() for image in images])


def row_of(cell):
    data = cell.product.dataset()
    with tempfile.TemporaryDirectory() as work, quiet():
        fitted = fit(RECIPE, cell.product, data, Path(work))
    threshold, scores = (
        steady_threshold(scores_of(fitted, data.split("val")), 0.01),
        scores_of(fitted, data.split("test")),
    )
    faulty = np.array([record.sample.defective for record in data.split("test")])
    counts = {"escapes": scores[faulty] <= threshold, "faulty": faulty}
    counts |= {"false_rejects": scores[~faulty] > threshold, "good": ~faulty}
    names = {"product": cell.product_name, "method": "mh-patchcore", "seed": cell.seed}
    return names | {key: int(flags.sum()) for key, flags in counts.items()} | image_figures(scores, faulty.tolist())


for cell in read_suite(Path(sys.argv[1]), Path(sys.argv[2]), [RECIPE.name], [0]):
    if cell.product_name in sys.argv[3:] or not sys.argv[3:]:
        print(json.dumps(row_of(cell)), flush=True)
