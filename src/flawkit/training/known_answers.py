"""Test vectors: inputs whose scores show, on any other machine, that the threshold holds there too."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import openvino as ov

from flawkit.bundle.folder import store
from flawkit.bundle.graph import Graph
from flawkit.bundle.manifest import KnownAnswer, Precision
from flawkit.calibration.thresholds import tolerated_shift, way_to_threshold
from flawkit.data.examples import Example
from flawkit.imaging.images import encode
from flawkit.methods.synthetic import add_defect

DAMAGED_IMAGES = 10


def known_answers(
    model: ov.Model,
    precision: Precision,
    good: Sequence[Example],
    folder: Path,
    name: str,
    unseen: Sequence[float] = (),
) -> list[KnownAnswer]:
    """A typical good image, the two inputs nearest to the threshold, and a plain defect.

    `unseen` are scores of good images as if unseen, for when `good` were trained on.
    """
    rng = np.random.default_rng(0)
    images = [example.image for example in good]
    for index, strength in enumerate(np.linspace(0.2, 1, DAMAGED_IMAGES)):
        example = good[index % len(good)]
        images.append(add_defect(example.image, rng, example.surface, strength=strength)[0])
    graph = Graph(model, precision, ["pred_score"])
    scores = np.array([graph(image)["pred_score"].item() for image in images])
    typical = int(np.argsort(scores[: len(good)])[len(good) // 2])
    usual = unseen if len(unseen) else scores[: len(good)]
    middle, way = np.median(usual), way_to_threshold(usual, scores[len(good) :])
    threshold = middle + way
    chosen = dict.fromkeys([typical, *np.argsort(np.abs(scores - threshold))[:2].tolist(), int(scores.argmax())])
    tolerances = tolerated_shift(scores, middle, way)
    if precision == "bf16":  # a CPU without it runs float32
        exact = Graph(model, "f32", ["pred_score"])
        for index in chosen:
            tolerances[index] += abs(exact(images[index])["pred_score"].item() - scores[index])
    return [
        KnownAnswer(
            image=store(folder, f"{name}-test.png", encode(images[index])),
            score=scores[index],
            tolerance=tolerances[index],
        )
        for index in chosen
    ]
