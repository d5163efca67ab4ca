"""Fitting all heads, and scoring each image as if its part had not been seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from flawkit.bundle.manifest import Branch, Remembered
from flawkit.calibration.heads import defects, good
from flawkit.calibration.heads.grids import PEAK_CELLS, SCORE_CELLS, Arrays, Cells, joined_shape, regridding
from flawkit.data.names import UNTYPED
from flawkit.progress import track
from flawkit.runtime.regions import peak

FEW_IMAGES = 40  # lose more by each one that is left out, and cost less to fit again
SUSPECT_SHARE = 0.1
SUSPECT_SPREADS = 2.5
SUSPECT_SPREADS_OF_FEW, MANY_IMAGES = 8, 100  # among few images, a rare good one is too precious to doubt lightly
SUSPECTS_OF_A_KIND = 6  # more in one group are a kind of good part
OUTSIDE_MASK = 1e3


@dataclass
class FittedHeads:
    """`scores` and `peaks` are those of each image under heads that were fitted without its part.

    `own_scores` are under the heads that were fitted on all, for taught and defective images; the rest are NaN.
    """

    arrays: Arrays
    scores: np.ndarray
    peaks: np.ndarray
    own_scores: np.ndarray
    types: list[str]


@dataclass
class _Plan:
    """An entry for each image. `trusted` marks the good ones that are learned from."""

    parts: np.ndarray
    folds: np.ndarray
    trusted: np.ndarray
    defective: np.ndarray
    taught: np.ndarray
    copies: np.ndarray

    @property
    def typical(self) -> np.ndarray:
        """Those that set the scales. With its shifted copies, a left-out image would have too much say in them."""
        return self.trusted & ~self.copies


def shapes_of(branches: Sequence[Branch]) -> dict[str, tuple[int, ...]]:
    """The number of taught defects, here 2, and that of their types, here 3, change with each fitting."""
    shapes = {
        f"{name}_{number}": shape
        for number, branch in enumerate(branches)
        for name, shape in good.shapes_of(branch).items()
    }
    shapes |= {f"defect_directions_{number}": (good.WIDTH, 2) for number in range(len(branches))}
    return shapes | {"defect_offsets": (2,), "defect_gain": (1,), "defect_types": (2, 3)}


def split_by_branch(features: np.ndarray, branches: Sequence[Branch]) -> list[np.ndarray]:
    """Views of images x cells x channels."""
    ends = np.cumsum([0, *(branch.rows * branch.columns * branch.channels for branch in branches)])
    return [
        features[:, start:end].reshape(len(features), branch.rows * branch.columns, branch.channels)
        for branch, (start, end) in zip(branches, pairwise(ends))
    ]


def fit_heads(
    features: np.ndarray,
    images: Sequence[Remembered],
    branches: Sequence[Branch],
    marks: np.ndarray | None = None,
    seed: int = 0,
    steps: np.ndarray | None = None,
) -> FittedHeads:
    """`features` has a row for each image, with the branches one after another. `marks` are masks on the first grid.

    Features that are whole numbers come with `steps`: for each image, what 1 stands for in each channel.
    """
    rng, ends = np.random.default_rng(seed), np.cumsum([branch.channels for branch in branches])
    steps = np.ones((len(features), ends[-1]), np.float32) if steps is None else steps
    cells = list(map(Cells, split_by_branch(features, branches), np.split(steps, ends, 1)))
    plan = _plan(images, rng)
    arrays: Arrays = {}
    maps, whites = [], []
    for number, branch in enumerate(track(branches, "Scoring each part as if unseen")):
        whitening = good.fit_whitening(cells[number], np.flatnonzero(plan.typical), rng)
        white = good.whitened(cells[number], whitening)
        if not number:
            plan.trusted &= ~_suspects(white, plan, rng)
        fitted, both = _fit_branch(cells[number], white, plan, branch, rng)
        arrays |= {f"{name}_{number}": array for name, array in (whitening | fitted).items()}
        maps.append(both @ regridding(branch.grid, joined_shape(branches)).T)
        if plan.defective.any():
            whites.append(regridding(branch.grid, branches[0].grid) @ white if number else white)
    joined = np.sum(maps, 0)  # as if unseen, and then under the final heads
    taught = defects.untaught(good.WIDTH * len(branches)) | {"defect_gain": np.zeros(1)}
    if plan.defective.any():
        strangeness = joined[0] @ regridding(joined_shape(branches), branches[0].grid, cv2.INTER_AREA).T
        if marks is not None:
            strangeness += OUTSIDE_MASK * (marks > 0)
        taught, evidence = _fit_defects(np.concatenate(whites, 2), strangeness, plan, rng)
        taught["defect_gain"] = np.array([max(peak(joined[0, plan.typical], SCORE_CELLS).std(), 1) / defects.STRETCH])
        joined += taught["defect_gain"] * evidence @ regridding(branches[0].grid, joined_shape(branches)).T
    directions = np.split(taught.pop("defect_directions"), len(branches))
    arrays |= taught | {f"defect_directions_{number}": part for number, part in enumerate(directions)}
    types, arrays["defect_types"] = _types([image.label for image in images if image.defective] or [UNTYPED])
    scores, own_scores = (peak(maps, SCORE_CELLS) for maps in joined)
    return FittedHeads(arrays, scores, joined[0].max(1), own_scores, types)


def _plan(images: Sequence[Remembered], rng: np.random.Generator) -> _Plan:
    def numbered(names: Iterable[str]) -> np.ndarray:
        numbers: dict[str, int] = {}
        return np.array([numbers.setdefault(name, len(numbers)) for name in names])

    parts = numbered(image.group or image.original for image in images)
    defective, taught, copies = np.array([(image.defective, image.lesson > 0, image.is_copy) for image in images]).T
    if len(set(parts[~defective])) < 3:  # too few parts to leave any out
        parts = numbered(image.original or str(index) for index, image in enumerate(images))
    # Dealt out in turn, those with good images first, so that each fold has its share of both kinds.
    order = rng.permutation(parts.max() + 1)
    order = order[np.lexsort([np.isin(order, parts[defective]), ~np.isin(order, parts[~defective])])]
    folds = np.argsort(order)[parts] % (10 if (~defective & ~copies).sum() <= FEW_IMAGES else 5)
    return _Plan(parts, folds, ~defective, defective, taught, copies)


def _suspects(white: np.ndarray, plan: _Plan, rng: np.random.Generator) -> np.ndarray:
    """Good images that may be wrongly sorted. Nothing is learned from them, unless a person has taught them."""
    suspects, members, parts = np.zeros(len(white), bool), np.flatnonzero(~plan.defective & ~plan.copies), plan.parts
    if len(members) < 1 / SUSPECT_SHARE or np.bincount(parts[members]).max() > len(members) / 2:
        return suspects
    rarity = good.rarity(white[members], parts[members], rng)
    middle = np.median(rarity)
    spreads = SUSPECT_SPREADS if len(members) >= MANY_IMAGES else SUSPECT_SPREADS_OF_FEW
    fence = middle + spreads * 1.48 * np.median(np.abs(rarity - middle))
    suspects[members] = rarity > fence
    suspects &= (np.bincount(parts, suspects)[parts] <= SUSPECTS_OF_A_KIND) & ~plan.taught
    ranked = members[np.argsort(-rarity)]
    suspects[ranked[suspects[ranked]][int(SUSPECT_SHARE * len(members)) :]] = False
    return suspects


def _fit_branch(
    cells: Cells, white: np.ndarray, plan: _Plan, branch: Branch, rng: np.random.Generator
) -> tuple[Arrays, np.ndarray]:
    """Its arrays, and each image's map as if unseen and under these arrays."""
    found: Arrays = {}
    for fold in np.unique(plan.folds):
        learned, held = plan.trusted & (plan.folds != fold), plan.folds == fold
        # Among many images, one part's say in the whitening is too small to matter.
        few, whitening_images = plan.typical.sum() <= FEW_IMAGES, np.flatnonzero(plan.typical & ~held)
        own = good.whitened(cells, good.fit_whitening(cells, whitening_images, rng)) if few else white
        fitted = good.fit_good(own[learned], plan.taught[learned], branch, rng)
        for head, far in good.distances(own[held], fitted, branch).items():
            found.setdefault(head, np.empty(white.shape[:2], np.float32))[held] = far
    gains, typical_maps = good.fit_gains({head: far[plan.typical] for head, far in found.items()}, branch)
    maps = np.stack([good.heat(found, gains, branch), np.full(white.shape[:2], np.nan, np.float32)])
    maps[0, plan.typical] = typical_maps
    fitted = good.fit_good(white[plan.trusted], plan.taught[plan.trusted], branch, rng)
    if (labelled := plan.taught | plan.defective).any():
        maps[1, labelled] = good.heat(good.distances(white[labelled], fitted, branch), gains, branch)
    return fitted | gains, maps


def _fit_defects(
    cells: np.ndarray, strangeness: np.ndarray, plan: _Plan, rng: np.random.Generator
) -> tuple[Arrays, np.ndarray]:
    """The arrays, and each cell's evidence as if unseen and under those arrays."""

    def fit(good_images: np.ndarray, defective: np.ndarray) -> Arrays:
        return defects.fit_defects(cells, strangeness, np.flatnonzero(good_images), np.flatnonzero(defective), rng)

    likeness = np.empty((2, *strangeness.shape), np.float32)
    for fold in np.unique(plan.folds):
        held = plan.folds == fold
        others = plan.defective & ~held
        fitted = fit(plan.trusted & ~held, others if others.any() else plan.defective)
        likeness[0, held] = defects.likeness(cells[held], fitted)
        if not others.any():  # without the only defective part, nothing would have been taught
            likeness[0, plan.defective] = -np.inf
    fitted = fit(plan.trusted, plan.defective)
    likeness[1] = defects.likeness(cells, fitted)
    peaks = peak(likeness[0, plan.typical], PEAK_CELLS)
    unit = max(peaks.std(), 0.5) / defects.STRETCH
    zero = np.median(peaks) + (defects.COUNTS_FROM * defects.STRETCH - defects.FLOOR) * unit
    directions, offsets = fitted["defect_directions"] / unit, (fitted["defect_offsets"] - zero) / unit
    arrays = {"defect_directions": directions, "defect_offsets": offsets}
    return arrays, defects.evidence((likeness - zero) / unit)


def _types(labels: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """The names, and a row for each defect that marks its own. The first name has no column: it is for all else."""
    names = sorted(set(labels) - {UNTYPED})
    marked = np.array([[label == name for name in names or [""]] for label in labels], np.float32)
    return [UNTYPED, *names] if names else [], marked
