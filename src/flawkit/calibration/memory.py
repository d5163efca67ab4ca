"""The features that a bundle keeps of its images, so that its heads can be fitted again without the photos."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from flawkit.bundle.folder import Bundle
from flawkit.bundle.graph import Graph, read_model, with_arrays
from flawkit.bundle.manifest import Detector, Remembered, Scored
from flawkit.calibration.heads.fitting import fit_heads, split_by_branch

GOOD_IMAGES = 320  # more add little
DEFECTIVE_IMAGES = 200
LEAST_TRAINED = 80  # good images of the training that never give way to taught ones
COPIED_IMAGES = 10  # the newest that have shifted copies; many images cover their shifts themselves
SHIFTS = ((-1, -1), (-1, 1), (1, -1), (1, 1))  # in thirds of a cell, so that with the image they are evenly spread
LEVELS = 127


class Description(NamedTuple):
    """An image's features in eight bits, with a scale for each channel; and the cells that its mask touches."""

    levels: np.ndarray
    scales: np.ndarray
    marks: np.ndarray


@dataclass
class LeftOut:
    """An image's score and map peak as if unseen; and its score now, if it was taught or is defective."""

    score: float
    peak: float
    own_score: float | None


class Describer:
    """Runs the encoders of a detector's own graph, so that heads are fitted on what the line computes."""

    def __init__(self, bundle: Bundle, detector: Detector) -> None:
        self._branches, graph = detector.branches, detector.graph
        model = with_arrays(read_model(bundle.folder, graph), bundle.arrays(detector))
        self._graph = Graph(model, graph.precision, ["features", "feature_box"], identity=(graph.xml, graph.weights))

    def __call__(self, working: np.ndarray, mask: np.ndarray | None = None) -> Description:
        """`mask` has the size of the working image."""
        outputs = self._graph(working)
        branches = [cells[0] for cells in split_by_branch(outputs["features"][None], self._branches)]
        scales = [np.abs(cells).max(0).clip(1e-4).astype(np.float16) for cells in branches]
        levels = [
            (cells * (LEVELS / scale.astype(np.float32))).round().clip(-LEVELS, LEVELS)
            for cells, scale in zip(branches, scales)
        ]
        marks = _on_grid(mask, outputs.get("feature_box"), self._branches[0].grid)
        return Description(np.concatenate(levels, None).astype(np.int8), np.concatenate(scales), marks.ravel())

    def shifted(self, working: np.ndarray) -> list[Description]:
        """A part never lies twice in the same place, and features change most with where an edge falls in a cell."""
        third = max(round(len(working) / max(branch.rows for branch in self._branches) / 3), 1)
        matrices = (np.c_[np.eye(2), np.multiply(shift, third)] for shift in SHIFTS)
        size = working.shape[1::-1]
        return [self(cv2.warpAffine(working, matrix, size, borderMode=cv2.BORDER_REPLICATE)) for matrix in matrices]


def _on_grid(mask: np.ndarray | None, box: np.ndarray | None, grid: tuple[int, int]) -> np.ndarray:
    if mask is None or not mask.any():
        return np.zeros(grid, bool)
    cover, (height, width) = (mask > 0).astype(np.float32), mask.shape
    if box is not None:
        to_pixels = np.array([[width / 2, 0, (width - 1) / 2], [0, height / 2, (height - 1) / 2], [0, 0, 1]])
        matrix = to_pixels @ np.vstack([box, (0, 0, 1)]) @ np.linalg.inv(to_pixels)
        cover = cv2.warpAffine(cover, matrix[:2], (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return cv2.resize(cover, grid[::-1], interpolation=cv2.INTER_AREA) > 0


def recall(bundle: Bundle, detector: Detector) -> dict[str, Description]:
    """By the image's digest."""
    files = {}
    for name in {image.file for image in detector.memory if image.file}:
        with np.load(io.BytesIO(bundle.read_verified(name))) as arrays:
            files[name] = [arrays[field] for field in Description._fields]
    return {
        image.digest: Description(*(rows[image.row] for rows in files[image.file or ""])) for image in detector.memory
    }


def within_bounds(images: Sequence[Remembered]) -> list[Remembered]:
    """The oldest give way: of good images, those of the training first; of defects, those of the commonest type."""
    by_age = sorted(images, key=lambda image: (image.lesson, image.digest))
    originals = [image for image in by_age if not image.is_copy]
    good, defective = ([image for image in originals if image.defective == flag] for flag in (False, True))
    spared = min(sum(not image.lesson for image in good), LEAST_TRAINED)
    good = good[:spared] + good[spared:][spared - GOOD_IMAGES :]
    counts = Counter(image.label for image in defective)
    while len(defective) > DEFECTIVE_IMAGES:
        ((label, _),) = counts.most_common(1)
        defective.remove(next(image for image in defective if image.label == label))
        counts[label] -= 1
    kept = {image.digest for image in good}
    copies = [image for image in by_age if image.is_copy and image.original in kept][-COPIED_IMAGES * len(SHIFTS) :]
    # In the order of their digests, so that the heads do not depend on how the images were dealt out to lessons.
    return sorted(good + defective + copies, key=lambda image: image.digest)


def fit_on(
    bundle: Bundle, detector: Detector, images: Sequence[Remembered], descriptions: dict[str, Description]
) -> dict[str, LeftOut]:
    """Give a draft's detector these images as its memory, and heads that are fitted on them."""
    images = within_bounds(images)
    levels, scales, marks = map(np.stack, zip(*(descriptions[image.digest] for image in images)))
    steps = scales.astype(np.float32) / LEVELS
    heads = fit_heads(levels, images, detector.branches, marks, bundle.manifest.training.seed, steps)
    bundle.add_arrays(detector, heads.arrays)
    detector.types = heads.types
    _store(bundle, detector, images, descriptions)
    return {
        image.digest: LeftOut(score, peak, None if np.isnan(own) else own)
        for image, score, peak, own in zip(
            images, heads.scores.tolist(), heads.peaks.tolist(), heads.own_scores.tolist()
        )
    }


def _store(bundle: Bundle, detector: Detector, images: list[Remembered], descriptions: dict[str, Description]) -> None:
    """New rows go into one new file, and so do those of a file that has lost half of its rows."""
    sizes: Counter[str | None] = Counter()
    for image in detector.memory:
        sizes[image.file] = max(sizes[image.file], image.row + 1)
    in_use = Counter(image.file for image in images)
    kept = {name for name, size in sizes.items() if 2 * in_use[name] > size}
    for name in sizes.keys() - kept:
        bundle.drop(name)
    if moving := [image for image in images if image.file not in kept]:
        columns = zip(*(descriptions[image.digest] for image in moving))
        np.savez(content := io.BytesIO(), **dict(zip(Description._fields, map(np.stack, columns))))  # type: ignore[arg-type]
        name = bundle.add(f"{detector.stem}-memory.npz", content.getvalue())
        for row, image in enumerate(moving):
            image.file, image.row = name, row
    detector.memory = images


def take_scores(parts: Sequence[Scored], index: int, left_out: dict[str, LeftOut]) -> None:
    """Give the parts that the detector at `index` remembers the scores of its latest fitting."""
    for part in parts:
        if found := left_out.get(part.digest):
            part.scores[index], part.own_scores = found.score, None
            if part.peaks:
                part.peaks[index] = found.peak
            if found.own_score is not None:
                part.own_scores = [
                    found.own_score if place == index else score for place, score in enumerate(part.scores)
                ]
