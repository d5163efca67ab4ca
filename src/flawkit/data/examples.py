"""Samples at the working size, as methods train on them."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from flawkit.data.masks import derive_part, read_mask
from flawkit.data.samples import Sample
from flawkit.imaging.framing import Areas, Framing
from flawkit.imaging.images import read_image, resize, to_8bit
from flawkit.imaging.look import Look, measure_look
from flawkit.parallel import each_numbered

UNTYPED_VALUE = 1
FIRST_TYPE_VALUE = 2


@dataclass
class Example:
    """One network input with its labels.

    `image` is HWC uint8 RGB. `mask` is uint8: 0 where sound, UNTYPED_VALUE or FIRST_TYPE_VALUE + a type's index on a
    defect. A defective example without a mask has an empty one. `judged` is false on padding and ignored areas.
    """

    image: np.ndarray
    mask: np.ndarray
    judged: np.ndarray
    part: np.ndarray | None = None
    defective: bool = False
    shape: int = 0
    generated: bool = False
    focus: np.ndarray | None = None  # where a crop should look, if there is no defect to look at

    @property
    def located(self) -> bool:
        """Whether the mask can be trusted."""
        return not self.defective or bool(self.mask.any())

    @property
    def good(self) -> bool:
        return not self.defective and not self.shape

    @property
    def surface(self) -> np.ndarray:
        """Where a defect may be put."""
        return self.judged if self.part is None else self.judged & self.part


def wants_defects(model: object) -> bool:
    """Whether a model declares that it learns from defects. `supervised` is how anomalib's models say so."""
    traits = getattr(model, "traits", None)
    return bool(traits.uses_defects if traits else getattr(model, "supervised", False))


def shrink_mask(mask: np.ndarray, height: int, width: int) -> np.ndarray:
    """Resize a mask of class values. Unlike nearest neighbour, this keeps lines a third of a pixel wide."""
    resized = np.zeros((height, width), np.uint8)
    for value in np.flatnonzero(np.bincount(mask.ravel())[1:]) + 1:
        cover = cv2.resize((mask == value).astype(np.float32), (width, height), interpolation=cv2.INTER_AREA)
        resized[(cover > 0) & (cover >= min(0.3, cover.max()))] = value
    return resized


class ExampleStore:
    """Decodes each image once and keeps it on disk, so that memory does not grow with the data.

    `looks` has the look of each file, for the guard.
    """

    def __init__(
        self,
        samples: Sequence[Sample],
        framing: Framing,
        areas: Areas | None = None,
        bit_depth: int = 16,
        types: Sequence[str] = (),
        shapes: Sequence[str] = (),
        derive_parts: bool = False,
    ) -> None:
        self.samples, self.framing, self._shapes = list(samples), framing, list(shapes)
        self._scratch = tempfile.TemporaryDirectory(prefix="flawkit-")
        self._folder = Path(self._scratch.name)
        self._has_part = [False] * len(self.samples)
        values = {name: FIRST_TYPE_VALUE + index for index, name in enumerate(types)}
        add = partial(self._add, areas=areas or Areas(), bits=bit_depth, values=values, derive=derive_parts)
        self.looks = dict(each_numbered(add, self.samples, "Loading images"))

    def __getstate__(self) -> dict:
        return vars(self) | {"_scratch": None}  # a copy in another process must not delete the folder

    def __len__(self) -> int:
        return len(self.samples)

    def _add(
        self, index: int, sample: Sample, areas: Areas, bits: int, values: dict[str, int], derive: bool
    ) -> tuple[Path, Look]:
        pixels = to_8bit(read_image(sample.image), bits)
        image = self.framing.working_image(pixels, areas)
        height, width = image.shape[:2]
        ignored, cut = self.framing.ignored(areas, pixels, image.shape), self.framing.cut
        judged = np.ones((height, width), bool) if ignored is None else ~ignored
        mask = read_mask(sample.mask, pixels.shape, values)
        mask = np.zeros((height, width), np.uint8) if mask is None else shrink_mask(cut(mask), height, width) * judged
        mask[mask == UNTYPED_VALUE] = values.get(sample.label, UNTYPED_VALUE)
        if (part := read_mask(sample.part, pixels.shape)) is not None:
            part = resize(cut(part) * 255, height, width) > 127
        elif derive:
            part = derive_part(image)
        self._has_part[index] = part is not None
        layers = np.dstack([mask, judged, judged if part is None else part])
        np.save(self._folder / f"{index}.npy", self.framing.pad(image))
        np.save(self._folder / f"{index}-layers.npy", self.framing.pad(layers, 0))
        if self.framing.mode == "tile":
            np.save(self._folder / f"{index}-defects.npy", np.argwhere(mask))
        return sample.image, measure_look(image, pixels, areas)

    def get(self, index: int, rng: np.random.Generator | None = None) -> Example:
        """Of a tiled image this is one tile, holding a defect if there is one."""
        sample, framing = self.samples[index], self.framing
        tiled = framing.mode == "tile"
        image, layers = (
            np.load(self._folder / f"{index}{name}.npy", "r" if tiled else None) for name in ("", "-layers")
        )
        if tiled:
            rng = rng or np.random.default_rng(index)
            size, defects = np.array([framing.height, framing.width]), np.load(self._folder / f"{index}-defects.npy")
            point = rng.choice(defects) if len(defects) else rng.integers(0, image.shape[:2])
            top, left = (point - rng.integers(0, size)).clip(0, image.shape[:2] - size)
            image, layers = (np.array(a[top : top + size[0], left : left + size[1]]) for a in (image, layers))
        mask, judged, part = cv2.split(layers)
        return Example(
            image=image,
            mask=mask,
            judged=judged.view(bool),
            part=part.view(bool) if self._has_part[index] else None,
            # A defect that lies wholly in an ignored area is none.
            defective=sample.defective and (sample.mask is None or bool(mask.any())),
            shape=self._shapes.index(sample.shape) if sample.shape in self._shapes else 0,
            generated=sample.generated,
        )

    def some(self, limit: int, seed: int = 0) -> list[Example]:
        """At most `limit` sound and `limit` defective examples, drawn by seed."""
        rng = np.random.default_rng(seed)
        order = rng.permutation(len(self))
        sound, defective = ([i for i in order if self.samples[i].defective == flag] for flag in (False, True))
        if self.framing.mode == "tile":
            sound *= 8  # each draw is another tile
        return [self.get(index, rng) for index in sound[:limit] + defective[:limit]]
