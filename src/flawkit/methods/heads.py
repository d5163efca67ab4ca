"""The graph's side of `flawkit.calibration.heads`, which fits these arrays and describes them."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.bundle.manifest import Branch
from flawkit.calibration.heads import SCORE_CELLS, Arrays, fit_heads, joined_shape, look_pooling, shapes_of
from flawkit.methods.blocks import peak

__all__ = ["Branch", "Heads"]


class Heads(nn.Module):
    """A network that has these as `heads`, and returns their `features`, gets them fitted on the exported graph."""

    def __init__(self, branches: Sequence[Branch]) -> None:
        super().__init__()
        self.branches = list(branches)
        # Random until they are fitted: the exporter would merge arrays that are equal, and drop zeros.
        generator = torch.Generator().manual_seed(0)
        for number, branch in enumerate(branches):
            for name, shape in shapes_of(branch).items():
                self.register_buffer(f"{name}_{number}", 0.1 * torch.rand(shape, generator=generator))

    def arrays(self) -> Arrays:
        return {name: array.cpu().numpy() for name, array in self.named_buffers()}

    def load(self, arrays: Arrays) -> None:
        self.load_state_dict({name: torch.from_numpy(array.astype(np.float32)) for name, array in arrays.items()})

    def fit(self, features: Tensor, seed: int) -> None:
        """From the `features` of good images, each of another part."""
        groups = [str(index) for index in range(len(features))]
        self.load(fit_heads(features.cpu().numpy(), groups, self.branches, seed).arrays)

    @staticmethod
    def features(cells: Sequence[Tensor]) -> Tensor:
        """One row for each image, from the NHWC cells of each branch."""
        return torch.cat([branch.flatten(1) for branch in cells], 1)

    def forward(self, cells: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """The score and the map, from the NHWC cells of each branch."""
        maps = (self._map(number, branch.flatten(1, 2)) for number, branch in enumerate(cells))
        heat = sum(F.interpolate(one, joined_shape(self.branches), mode="bilinear") for one in maps)
        return peak(heat, SCORE_CELLS), heat

    def _map(self, number: int, cells: Tensor) -> Tensor:
        branch = self.branches[number]

        def array(name: str) -> Tensor:
            return self.get_buffer(f"{name}_{number}")

        white = cells @ array("whiten") - array("centre")
        pooled = cells.new_tensor(look_pooling(branch)) @ white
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
        return (heat - array("offset")).view(-1, 1, branch.rows, branch.columns)
