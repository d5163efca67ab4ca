"""What good images have shown. A branch's features are whitened, and each cell then gets up to three distances:

- `surface`: to the nearest of a bank of good cells, wherever those lay;
- `layout`: to what a good image of this overall look has at this place;
- `detail`: from that last difference to the nearest one that good cells have shown.

Where good cells differ widely, an entry of a bank reaches further than where they are all alike.
"""

import cv2
import numpy as np

from flawkit.bundle.manifest import Branch
from flawkit.calibration.heads.grids import PEAK_CELLS, Arrays, Cells, as_stored, regridding
from flawkit.runtime.regions import peak

WIDTH = 192  # directions that are kept of a cell's features
SHRINKAGE = 0.5  # in mean variances; it keeps whitening from blowing up the quiet directions
LOOKS = 32  # ways in which whole good images may differ
LOOK_GRID = 3
LEAST_SPREAD = 0.03  # of a typical peak, so that all but identical parts do not make a defect of any small change
LEAST_LAYOUT = 0.1
DRAWN_CELLS = 12_000
TAUGHT_FAVOUR = 20  # times as likely to be drawn is a cell of a taught image
NEIGHBOURS = 6  # of an entry, each from other images
REACH = 0.5  # of the squared distance to its neighbours, which is taken off that to any cell
FULL_REACH = 0.95  # a quantile, beyond which no entry reaches
USUAL_CELLS = 0.995  # of all; the rest are odd
_ROUND = 64  # entries that join the bank at a time


def shapes_of(branch: Branch) -> dict[str, tuple[int, ...]]:
    cells = branch.rows * branch.columns
    shapes = {"whiten": (branch.channels, WIDTH), "centre": (WIDTH,), "usual": (cells, WIDTH), "offset": (1,)}
    shapes |= {"to_looks": (LOOK_GRID**2 * WIDTH, LOOKS), "mean_look": (LOOKS,), "from_looks": (LOOKS, cells * WIDTH)}
    for head in branch.heads:
        shapes |= {f"{head}_gain": (cells,)} | ({} if head == "layout" else {f"{head}_bank": (WIDTH, branch.bank)})
    return shapes


def look_pooling(branch: Branch) -> np.ndarray:
    """A matrix that averages the cells of each ninth of the image."""
    return regridding(branch.grid, (LOOK_GRID, LOOK_GRID), cv2.INTER_AREA)


def _drawn(taught: np.ndarray, cells: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """The image and place of each of a bounded draw of cells."""
    turns = rng.random((len(taught), cells)) / np.where(taught, TAUGHT_FAVOUR, 1)[:, None]
    return np.divmod(rng.permutation(np.argsort(turns, None)[:DRAWN_CELLS]), cells)


def fit_whitening(cells: Cells, images: np.ndarray, rng: np.random.Generator) -> Arrays:
    owners, places = _drawn(np.zeros(len(images), bool), cells.levels.shape[1], rng)
    drawn = cells.levels[images[owners], places] * cells.steps[images[owners]]
    mean = drawn.mean(0)
    drawn -= mean
    variances, axes = np.linalg.eigh(drawn.T @ drawn / len(drawn))
    # Features have a length of about 1, and identical images must not lead to a division by zero.
    whiten = as_stored((axes / np.sqrt(variances.clip(0) + SHRINKAGE * variances.mean() + 1e-7))[:, -WIDTH:])
    whiten[:, 0] = 0  # every cell is 0 here, so an entry's value here adds to all distances from it
    return {"whiten": whiten, "centre": mean @ whiten}


def whitened(cells: Cells, arrays: Arrays) -> np.ndarray:
    white = np.empty((*cells.levels.shape[:2], WIDTH), np.float32)
    for row, levels, steps in zip(white, cells.levels, cells.steps):
        np.matmul(levels * steps, arrays["whiten"], out=row)
    white -= arrays["centre"]
    return white


def fit_good(white: np.ndarray, taught: np.ndarray, branch: Branch, rng: np.random.Generator) -> Arrays:
    arrays, (owners, places) = _layouts(white, branch), _drawn(taught, white.shape[1], rng)
    drawn = white[owners, places]
    if "surface" in branch.heads:
        arrays["surface_bank"] = _bank(drawn, owners, taught, branch.bank)
    if "detail" in branch.heads:
        unexpected = drawn - _expected(white, arrays, branch)[owners, places]
        arrays["detail_bank"] = _bank(unexpected, owners, taught, branch.bank)
    return arrays


def _layouts(white: np.ndarray, branch: Branch) -> Arrays:
    """A ridge regression of all cells on the image's coarse look, kept to its strongest directions."""
    looks = (look_pooling(branch) @ white).reshape(len(white), -1)
    centred = looks - looks.mean(0)
    strengths, images = np.linalg.eigh(centred @ centred.T)
    ridge = strengths.mean() + 1e-6
    strengths, images = strengths[-LOOKS:].clip(0), images[:, -LOOKS:]
    weights = images / np.sqrt(strengths + ridge)
    missing = LOOKS - len(strengths)
    to_looks = as_stored(np.pad(centred.T @ weights, ((0, 0), (0, missing))))
    from_looks = np.pad((weights - weights.mean(0)).T @ white.reshape(len(white), -1), ((0, missing), (0, 0)))
    return {
        "usual": white.mean(0),
        "to_looks": to_looks,
        "mean_look": looks.mean(0) @ to_looks,
        "from_looks": from_looks,
    }


def _expected(white: np.ndarray, arrays: Arrays, branch: Branch) -> np.ndarray:
    looks = (look_pooling(branch) @ white).reshape(len(white), -1) @ arrays["to_looks"] - arrays["mean_look"]
    # One product, with `usual` as a look that every image has: a sum would pass over all cells again.
    looks = np.c_[looks, np.ones(len(white), np.float32)]
    return (looks @ np.vstack([arrays["from_looks"], arrays["usual"].ravel()])).reshape(white.shape)


def _squared_lengths(cells: np.ndarray) -> np.ndarray:
    return np.einsum("...i,...i", cells, cells)


def _bank(cells: np.ndarray, owners: np.ndarray, taught: np.ndarray, size: int) -> np.ndarray:
    """Its entries, as columns. `owners` has the image of each cell, and `taught` marks images."""
    lots = owners % NEIGHBOURS
    order, ends = np.argsort(lots, kind="stable"), np.cumsum(np.bincount(lots))
    cells, is_taught = cells[order], taught[owners[order]]
    chosen, neighbours = _coreset(cells, size, np.unique(ends[ends > 0])[:-1])
    entries, is_taught = cells[chosen], is_taught[chosen]
    reaches = REACH * _squared_lengths(cells[neighbours] - entries[:, None]).mean(1)
    # A very odd entry may be a defect that was wrongly sorted, so it vouches for its like only in part.
    oddness = (_squared_lengths(entries) - np.quantile(_squared_lengths(cells), USUAL_CELLS)).clip(0)
    # Not the highest reach: it would differ from one fitting to the next, and shift all scores past their threshold.
    shortfalls = (np.quantile(reaches, FULL_REACH) - reaches).clip(0)
    entries[:, 0] = np.sqrt(shortfalls + np.where(is_taught, 0, oddness))
    return np.resize(entries, (size, WIDTH)).T


def _coreset(cells: np.ndarray, size: int, cuts: np.ndarray) -> tuple[list[int], np.ndarray]:
    """Cells that lie far from each other, and for each the nearest in every stretch between `cuts`.

    Unlike cluster centres, they keep the rare good ones.
    """
    halves, gaps = _squared_lengths(cells) / 2, np.full(len(cells), np.inf, np.float32)
    everyone = np.arange(len(cells))
    chosen, neighbours = [], []
    latest = list(everyone if len(cells) <= size else everyone[:: len(cells) // _ROUND][:_ROUND])
    while True:
        apart = cells[latest] @ cells.T
        np.subtract(halves, apart, out=apart)
        neighbours.append(np.transpose([lot.argmin(1) for lot in np.split(apart, cuts, 1)]) + np.r_[0, cuts])
        chosen += latest
        if len(chosen) >= min(size, len(cells)):
            return chosen, np.vstack(neighbours)
        apart += halves[latest, None]
        gaps = np.minimum(gaps, apart.min(0))
        # The farthest cells are often alike, so they are taken one at a time, among themselves.
        far = np.argpartition(-gaps, 4 * _ROUND)[: 4 * _ROUND]
        between, left, latest = halves[far, None] + halves[far] - cells[far] @ cells[far].T, gaps[far], []
        for _ in range(_ROUND):
            latest.append(far[best := left.argmax()])
            left = np.minimum(left, between[best])


def _to_nearest(cells: np.ndarray, bank: np.ndarray) -> np.ndarray:
    halves = _squared_lengths(bank.T) / 2
    nearness = np.empty(cells.shape[:2], np.float32)
    for row, image in zip(nearness, cells):
        products = image @ bank
        products -= halves
        products.max(1, out=row)
    return np.sqrt((_squared_lengths(cells) - 2 * nearness).clip(1e-6))


def distances(white: np.ndarray, arrays: Arrays, branch: Branch) -> Arrays:
    """By head; and `plain`, to the mean of all cells."""
    unexpected = white - _expected(white, arrays, branch)
    found = {"layout": np.sqrt(_squared_lengths(unexpected)), "plain": np.sqrt(_squared_lengths(white))}
    for head, queries in (("surface", white), ("detail", unexpected)):
        if head in branch.heads:
            found[head] = _to_nearest(queries, arrays[f"{head}_bank"])
    return found


def fit_gains(found: Arrays, branch: Branch) -> tuple[Arrays, np.ndarray]:
    """Gains that put each head's peaks into standard deviations of these good images; and their maps under them."""
    gains, maps, offset = {}, 0, 0.0
    explained = 1 - np.square(found["layout"]).mean() / (np.square(found["plain"]).mean() + 1e-9)
    share = max(explained, LEAST_LAYOUT) if branch.needs_layout else 1
    for head, weight in branch.heads.items():
        far = found[head] + 1e-3
        # Places where good images always lie far off count for less. An image has no say in its own discount.
        others = (far.sum(0) - far) / (len(far) - 1)
        discounted = far / (branch.by_place * others + (1 - branch.by_place) * far.mean())
        peaks = peak(discounted, PEAK_CELLS)
        typical = np.median(peaks)
        gain = share * weight / max(1.25 * np.abs(peaks - typical).mean(), LEAST_SPREAD * typical)
        gains[f"{head}_gain"] = gain / (branch.by_place * far.mean(0) + (1 - branch.by_place) * far.mean())
        maps, offset = maps + gain * discounted, offset + gain * typical
    return gains | {"offset": np.array([offset])}, np.asarray(maps - offset, np.float32)


def heat(found: Arrays, gains: Arrays, branch: Branch) -> np.ndarray:
    return np.asarray(sum(found[head] * gains[f"{head}_gain"] for head in branch.heads) - gains["offset"], np.float32)


def rarity(white: np.ndarray, parts: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """How far each image's rarest cells are from a small random draw of other parts' cells.

    A bank keeps every rare cell, so there a few like defects would vouch for each other. A random draw seldom has one.
    """
    owners, places = (index[:512] for index in _drawn(np.zeros(len(white), bool), white.shape[1], rng))
    drawn, their_parts = white[owners, places], parts[owners]
    gaps = [_to_nearest(image[None], drawn[their_parts != part].T)[0] for image, part in zip(white, parts)]
    return peak(np.array(gaps), PEAK_CELLS)
