"""The graph's side of `flawkit.calibration.heads`, which fits these arrays and describes them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.bundle.manifest import Branch, Remembered
from flawkit.calibration.heads.defects import FLOOR, STEEPNESS, SURE
from flawkit.calibration.heads.fitting import fit_heads, shapes_of
from flawkit.calibration.heads.good import look_pooling
from flawkit.calibration.heads.grids import SCORE_CELLS, Arrays, joined_shape, regridding
from flawkit.data.names import GOOD, UNTYPED
from flawkit.methods.blocks import peak

__all__ = ["Branch", "Heads", "Judgement"]

NAMED_FROM = 1.0  # the likeness at which a region gets the type of the nearest taught defect


class Judgement(NamedTuple):
    score: Tensor
    heat: Tensor
    types: Tensor


class Heads(nn.Module):
    """A network that has these as `heads`, and returns their `features`, gets them fitted on the exported graph."""

    def __init__(self, branches: Sequence[Branch]) -> None:
        super().__init__()
        self.branches = list(branches)
        # Random until they are fitted: the exporter would merge arrays that are equal, and drop zeros.
        generator = torch.Generator().manual_seed(0)
        for name, shape in shapes_of(branches).items():
            self.register_buffer(name, 0.1 * torch.rand(shape, generator=generator))
        self.register_load_state_dict_pre_hook(Heads._take_stored_shapes)

    def _take_stored_shapes(self, state: dict[str, Tensor], prefix: str, *_: object) -> None:
        for name, array in list(self.named_buffers()):
            setattr(self, name, array.new_empty(state.get(prefix + name, array).shape))

    def arrays(self) -> Arrays:
        return {name: array.cpu().numpy() for name, array in self.named_buffers()}

    def load(self, arrays: Arrays) -> None:
        self.load_state_dict({name: torch.from_numpy(array.astype(np.float32)) for name, array in arrays.items()})

    def fit(self, features: Tensor, defective: Sequence[bool], seed: int) -> None:
        """From the `features` of images that each show another part."""
        images = [Remembered(label=UNTYPED if bad else GOOD, group=str(index)) for index, bad in enumerate(defective)]
        self.load(fit_heads(features.cpu().numpy(), images, self.branches, seed=seed).arrays)

    @staticmethod
    def features(cells: Sequence[Tensor]) -> Tensor:
        """One row for each image, from the NHWC cells of each branch."""
        return torch.cat([branch.flatten(1) for branch in cells], 1)

    def forward(self, cells: Sequence[Tensor]) -> Judgement:
        """From the NHWC cells of each branch."""
        first, maps, likeness = self.branches[0], [], self.defect_offsets
        for number, (branch, features) in enumerate(zip(self.branches, cells)):
            white = features.flatten(1, 2) @ self._array("whiten", number) - self._array("centre", number)
            maps.append(self._distance(number, white).view(-1, 1, *branch.grid))
            along = white @ self._array("defect_directions", number)
            likeness = likeness + (white.new_tensor(regridding(branch.grid, first.grid)) @ along if number else along)
        nearest = likeness.amax(2, keepdim=True)
        evidence = self.defect_gain * (nearest.clamp(min=FLOOR) + STEEPNESS * (nearest - SURE).relu())
        maps[0] = maps[0] + evidence.view_as(maps[0])
        heat = sum(F.interpolate(one, joined_shape(self.branches), mode="bilinear") for one in maps)
        named = (2 * likeness).softmax(2) @ self.defect_types * (2 * (nearest - NAMED_FROM)).sigmoid()
        types = torch.cat([1 - named.sum(2, keepdim=True), named], 2)
        # Through a matrix, since a reshape would fix the number of types in the graph.
        spread = types.new_tensor(regridding(first.grid, joined_shape(self.branches))).unflatten(
            0, joined_shape(self.branches)
        )
        return Judgement(peak(heat, SCORE_CELLS), heat, (spread @ types[:, None]).permute(0, 3, 1, 2))

    def _array(self, name: str, number: int) -> Tensor:
        return self.get_buffer(f"{name}_{number}")

    def _distance(self, number: int, white: Tensor) -> Tensor:
        branch = self.branches[number]

        def array(name: str) -> Tensor:
            return self._array(name, number)

        pooled = white.new_tensor(look_pooling(branch)) @ white
        looks = pooled.flatten(1) @ array("to_looks") - array("mean_look")
        unexpected = white - array("usual") - (looks @ array("from_looks")).view_as(white)
        heat = 0
        for head in branch.heads:
            queries = white if head == "surface" else unexpected
            squared = queries.square().sum(2)
            if head != "layout":
                bank = array(f"{head}_bank")
                squared = squared - 2 * (queries @ bank - bank.square().sum(0) / 2).amax(2)
            heat = heat + squared.clamp(min=1e-6).sqrt() * array(f"{head}_gain")
        return heat - array("offset")
