"""Heads on frozen features, fitted in closed form. NumPy alone, so that a line PC can fit them again.

A branch is one encoder's grid of cells. Its features are whitened, and each cell then gets up to three distances:

- `surface`: to the nearest of a bank of good cells, wherever those lay;
- `layout`: to what a good image of this overall look has at this place;
- `detail`: from that last difference to the nearest one that good cells have shown.

`flawkit.methods.heads` computes the same in the graph.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from flawkit.bundle.manifest import Branch
from flawkit.progress import track

WIDTH = 192  # directions that are kept of a cell's features
SHRINKAGE = 0.5  # in mean variances; it keeps whitening from blowing up the quiet directions
BANK = 1024
LOOKS = 32  # ways in which whole good images may differ
LOOK_GRID = 3
PEAK_CELLS = 3  # of a branch's own map
SCORE_CELLS = 8  # of the joined map
LEAST_SPREAD = 0.03  # of a typical peak, so that all but identical parts do not make a defect of any small change
LEAST_LAYOUT = 0.1
DRAWN_CELLS = 12_000
_ROUND = 64  # entries that join the bank at a time

Arrays = dict[str, np.ndarray]


@dataclass
class FittedHeads:
    """`scores` and `peaks` are those of each image under heads that were fitted without its part."""

    arrays: Arrays
    scores: np.ndarray
    peaks: np.ndarray


def shapes_of(branch: Branch) -> dict[str, tuple[int, ...]]:
    cells = branch.rows * branch.columns
    shapes = {"whiten": (branch.channels, WIDTH), "centre": (WIDTH,), "usual": (cells, WIDTH), "offset": (1,)}
    shapes |= {"to_looks": (LOOK_GRID**2 * WIDTH, LOOKS), "mean_look": (LOOKS,), "from_looks": (LOOKS, cells * WIDTH)}
    for head in branch.heads:
        shapes |= {f"{head}_gain": (cells,)} | ({} if head == "layout" else {f"{head}_bank": (WIDTH, BANK)})
    return shapes


def look_pooling(branch: Branch) -> np.ndarray:
    """A matrix that averages the cells of each ninth of the image."""

    def along(count: int) -> np.ndarray:
        return cv2.resize(np.eye(count, dtype=np.float32), (count, LOOK_GRID), interpolation=cv2.INTER_AREA)

    return np.kron(along(branch.rows), along(branch.columns))


def joined_shape(branches: Sequence[Branch]) -> tuple[int, int]:
    return 3 * max(branch.rows for branch in branches) // 2, 3 * max(branch.columns for branch in branches) // 2


def fit_heads(features: np.ndarray, groups: Sequence[str], branches: Sequence[Branch], seed: int = 0) -> FittedHeads:
    """`features` has a row for each good image, with the branches one after another. `groups` name their parts."""
    rng = np.random.default_rng(seed)
    folds = _folds(groups, rng)
    ends = np.cumsum([0, *(branch.rows * branch.columns * branch.channels for branch in branches)])
    arrays: Arrays = {}
    joined = np.zeros((len(features), *joined_shape(branches)), np.float32)
    for number, (branch, (start, end)) in enumerate(zip(branches, pairwise(ends))):
        cells = features[:, start:end].reshape(len(features), -1, branch.channels)
        distances = {head: np.empty(cells.shape[:2], np.float32) for head in (*branch.heads, "layout", "plain")}
        for fold in track(np.unique(folds).tolist(), "Scoring each part as if unseen"):
            fitted = _fit_branch(cells, np.flatnonzero(folds != fold), branch, rng)
            for head, found in _distances(cells[folds == fold], fitted, branch).items():
                distances[head][folds == fold] = found
        gains, maps = _weigh(distances, branch)
        fitted = _fit_branch(cells, np.arange(len(cells)), branch, rng) | gains
        arrays |= {f"{name}_{number}": array for name, array in fitted.items()}
        joined += [cv2.resize(one.reshape(branch.rows, branch.columns), joined.shape[:0:-1]) for one in maps]
    flat = joined.reshape(len(joined), -1)
    return FittedHeads(arrays, _peak(flat, SCORE_CELLS), flat.max(1))


def _folds(groups: Sequence[str], rng: np.random.Generator) -> np.ndarray:
    """A fold for each image. A part's images share one, unless there are too few parts to leave any out."""
    names, parts = np.unique(groups, return_inverse=True)
    if len(names) < 3:
        parts = np.arange(len(groups))
    # Fewer images lose more by each one that is left out, and cost less to fit again.
    count = 10 if len(groups) <= 40 else 5
    return rng.permutation(parts.max() + 1)[parts] % count


def _peak(maps: np.ndarray, cells: int) -> np.ndarray:
    return np.sort(maps, 1)[:, -cells:].mean(1)


def _stored(array: np.ndarray) -> np.ndarray:
    """As the bundle keeps it, so that what is measured is what runs."""
    return array.astype(np.float16).astype(np.float32)


def _fit_branch(cells: np.ndarray, images: np.ndarray, branch: Branch, rng: np.random.Generator) -> Arrays:
    drawn = rng.permutation(len(images) * cells.shape[1])[:DRAWN_CELLS]
    owners, places = np.divmod(drawn, cells.shape[1])
    arrays = _whitening(cells[images[owners], places].astype(np.float32))
    white = np.stack([_whitened(cells[image], arrays) for image in images])
    arrays |= _layouts(white, branch)
    if "surface" in branch.heads:
        arrays["surface_bank"] = _coreset(white[owners, places])
    if "detail" in branch.heads:
        arrays["detail_bank"] = _coreset(_unexpected(white, arrays, branch)[owners, places])
    return arrays


def _whitening(cells: np.ndarray) -> Arrays:
    mean = cells.mean(0)
    cells -= mean
    variances, axes = np.linalg.eigh(cells.T @ cells / len(cells))
    # Features have a length of about 1, and identical images must not lead to a division by zero.
    whiten = _stored((axes / np.sqrt(variances.clip(0) + SHRINKAGE * variances.mean() + 1e-7))[:, -WIDTH:])
    return {"whiten": whiten, "centre": mean @ whiten}


def _whitened(cells: np.ndarray, arrays: Arrays) -> np.ndarray:
    return cells.astype(np.float32) @ arrays["whiten"] - arrays["centre"]


def _layouts(white: np.ndarray, branch: Branch) -> Arrays:
    """A ridge regression of all cells on the image's coarse look, kept to its strongest directions."""
    looks = (look_pooling(branch) @ white).reshape(len(white), -1)
    centred, usual = looks - looks.mean(0), white.mean(0)
    strengths, images = np.linalg.eigh(centred @ centred.T)
    ridge = strengths.mean() + 1e-6
    strengths, images = strengths[-LOOKS:].clip(0), images[:, -LOOKS:]
    scale = np.sqrt(strengths + ridge)
    missing = LOOKS - len(strengths)
    to_looks = _stored(np.pad(centred.T @ images / scale, ((0, 0), (0, missing))))
    from_looks = np.pad((images / scale).T @ (white - usual).reshape(len(white), -1), ((0, missing), (0, 0)))
    return {"usual": usual, "to_looks": to_looks, "mean_look": looks.mean(0) @ to_looks, "from_looks": from_looks}


def _unexpected(white: np.ndarray, arrays: Arrays, branch: Branch) -> np.ndarray:
    looks = (look_pooling(branch) @ white).reshape(len(white), -1) @ arrays["to_looks"] - arrays["mean_look"]
    return white - arrays["usual"] - (looks @ arrays["from_looks"]).reshape(white.shape)


def _coreset(cells: np.ndarray) -> np.ndarray:
    """Cells that lie far from each other, as columns. Unlike cluster centres, they keep the rare good ones."""
    if len(cells) <= BANK:
        return np.resize(cells, (BANK, WIDTH)).T
    lengths, gaps, chosen = np.square(cells).sum(1), np.full(len(cells), np.inf), list(range(_ROUND))
    while len(chosen) < BANK:
        latest = chosen[-_ROUND:]
        gaps = np.minimum(gaps, lengths + (lengths[latest, None] - 2 * (cells[latest] @ cells.T)).min(0))
        # The farthest cells are often alike, so they are taken one at a time, among themselves.
        far = np.argpartition(-gaps, 4 * _ROUND)[: 4 * _ROUND]
        between, left = lengths[far, None] + lengths[far] - 2 * (cells[far] @ cells[far].T), gaps[far]
        for _ in range(_ROUND):
            chosen.append(far[best := left.argmax()])
            left = np.minimum(left, between[best])
    return cells[chosen].T


def _to_nearest(cells: np.ndarray, bank: np.ndarray) -> np.ndarray:
    halves = np.square(bank).sum(0) / 2
    nearness = np.stack([(image @ bank - halves).max(1) for image in cells])
    return np.sqrt((np.square(cells).sum(2) - 2 * nearness).clip(1e-6))


def _distances(cells: np.ndarray, arrays: Arrays, branch: Branch) -> Arrays:
    white = _whitened(cells, arrays)
    unexpected = _unexpected(white, arrays, branch)
    found = {"layout": np.linalg.norm(unexpected, axis=2), "plain": np.linalg.norm(white, axis=2)}
    for head, queries in (("surface", white), ("detail", unexpected)):
        if head in branch.heads:
            found[head] = _to_nearest(queries, arrays[f"{head}_bank"])
    return found


def _weigh(distances: Arrays, branch: Branch) -> tuple[Arrays, np.ndarray]:
    """Gains that put each head's peaks into standard deviations of good images; and the branch's maps under them."""
    gains, maps, offset = {}, 0, 0.0
    explained = 1 - np.square(distances["layout"]).mean() / (np.square(distances["plain"]).mean() + 1e-9)
    share = max(explained, LEAST_LAYOUT) if branch.needs_layout else 1
    for head, weight in branch.heads.items():
        found = distances[head] + 1e-3
        # Places where good images always lie far off count for less. An image has no say in its own discount.
        others = (found.sum(0) - found) / (len(found) - 1)
        discounted = found / (branch.by_place * others + (1 - branch.by_place) * found.mean())
        peaks = _peak(discounted, PEAK_CELLS)
        typical = np.median(peaks)
        gain = share * weight / max(1.25 * np.abs(peaks - typical).mean(), LEAST_SPREAD * typical)
        gains[f"{head}_gain"] = gain / (branch.by_place * found.mean(0) + (1 - branch.by_place) * found.mean())
        maps, offset = maps + gain * discounted, offset + gain * typical
    return gains | {"offset": np.array([offset])}, np.asarray(maps - offset, np.float32)
