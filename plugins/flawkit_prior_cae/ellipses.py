"""The paper's pseudo-defects: round ellipses for pits, thin ones for cracks."""

from dataclasses import replace

import cv2
import numpy as np

from flawkit.methods import Example
from flawkit.methods.synthetic import log_uniform, random_point


def with_ellipse(example: Example, rng: np.random.Generator) -> Example:
    if not example.surface.any():
        return example
    radius = log_uniform(rng, 2, 12)
    axes = (radius, radius * rng.uniform(0.6, 1)) if rng.random() < 0.5 else (3.5 * radius + 4, rng.uniform(0.5, 1.5))
    centre = np.array(random_point(example.surface, rng)[::-1])
    drawn = np.zeros_like(example.mask)
    cv2.ellipse(
        drawn,
        (8 * centre).tolist(),
        [int(8 * axis) for axis in axes],
        rng.uniform(0, 180),
        0,
        360,
        255,
        -1,
        cv2.LINE_AA,
        3,
    )
    drawn *= example.surface
    factor = rng.uniform(0.1, 0.65) if rng.random() < 0.7 else rng.uniform(1.35, 2)
    image = cv2.multiply(example.image, cv2.merge([1 + drawn * np.float32((factor - 1) / 255)] * 3), dtype=cv2.CV_8U)
    return replace(example, image=image, mask=example.mask | (drawn > 64), defective=True, generated=True)
