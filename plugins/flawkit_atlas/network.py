"""The encoders and their heads, on the whole frame or on the upright part."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from flawkit.methods import Example, Outputs
from flawkit.methods.cropping import Pose
from flawkit.methods.crops import stack, with_synthetic_defect
from flawkit.methods.heads import Branch, Heads
from flawkit.methods.locator import Locator, is_small
from flawkit.methods.surround import STRIDE
from flawkit_atlas.efforts import Effort
from flawkit_atlas.encoders import LayoutView, SurfaceView

VIEW_IMAGES = 8  # from which brightness and contrast are taken
PRUNING_IMAGES = 16  # each also with a defect, or the neurons that only defects move would go
MOST_ZOOM = 2  # a small image is enlarged, but beyond this the encoders would see only its blur
SURFACE_HEADS = {"surface": 1.0, "layout": 1.0, "detail": 1.0}
LAYOUT_HEADS = {"detail": 4.0}


class AtlasNetwork(nn.Module):
    def __init__(self, frame: Sequence[int], effort: Effort) -> None:
        super().__init__()
        self.effort, self.locator = effort, Locator(frame, effort.pixels)
        self.surface, self.layout = SurfaceView(effort.blocks), LayoutView()
        # A frame with a small part is larger than the effort asks for, so that the part can be cropped from it.
        self.register_buffer("has_small_part", torch.tensor(False))
        self._lay_out()
        self.register_load_state_dict_pre_hook(AtlasNetwork._take_stored_sizes)

    def _lay_out(self) -> None:
        """Make the heads, for the size of the frame or of the crop."""
        effort, crop = self.effort, self.locator.crop
        height, width = crop.size if self.locator.active else crop.frame
        pixels = min(effort.pixels, MOST_ZOOM**2 * height * width)
        if not self.has_small_part:
            pixels = max(pixels, height * width)

        def grid(cells: float) -> dict[str, Any]:
            zoom = (cells / (height * width)) ** 0.5
            return {"rows": max(round(height * zoom), 2), "columns": max(round(width * zoom), 2)}

        heads = {name: weight / len(effort.tokens) for name, weight in SURFACE_HEADS.items()}
        branches = [
            Branch(
                **grid(tokens * pixels / effort.pixels), channels=self.surface.channels, heads=heads, bank=effort.bank
            )
            for tokens in effort.tokens
        ]
        settings = grid(effort.cells * pixels / effort.pixels) | {"by_place": 0.5, "needs_layout": True}
        branches.append(Branch(**settings, channels=self.layout.channels, heads=LAYOUT_HEADS, bank=effort.bank))
        self.heads = Heads(branches).to(self.has_small_part.device)

    def _take_stored_sizes(self, state: dict[str, Any], prefix: str, *_: object) -> None:
        self.locator.set_extra_state(state[f"{prefix}locator._extra_state"])
        self.locator.crop.set_extra_state(state[f"{prefix}locator.crop._extra_state"])
        self.has_small_part.copy_(state[f"{prefix}has_small_part"])
        self._lay_out()

    def _views(self) -> Iterator[tuple[nn.Module, tuple[int, int]]]:
        views = [self.surface] * len(self.effort.tokens) + [self.layout]
        return ((view, branch.grid) for view, branch in zip(views, self.heads.branches))

    def _upright(self, images: Tensor) -> tuple[Tensor, Pose | None]:
        if not self.locator.active:
            return images, None
        pose = self.locator.crop.pose(self.locator(images))
        return self.locator.crop.cut(images, pose), pose

    def adapt(self, good: Sequence[Example], rng: np.random.Generator) -> None:
        """Learn where the part lies, how bright and contrasty it is, and which neurons it can do without."""
        self.locator.fit(good)
        self.has_small_part.fill_(is_small(good))
        self._lay_out()
        upright = self._upright(stack(good[:VIEW_IMAGES], self.has_small_part.device).image)[0]
        for view, grid in self._views():
            view.fit(upright, grid)
        if self.effort.neurons:
            sound = [good[index % len(good)] for index in range(PRUNING_IMAGES)]
            shown = stack([*sound, *(with_synthetic_defect(example, rng) for example in sound)], upright.device).image
            self.surface.prune(self._upright(shown)[0], self.heads.branches[0].grid, self.effort.neurons)

    def forward(self, images: Tensor) -> Outputs:
        upright, pose = self._upright(images)
        cells = [view(upright, grid) for view, grid in self._views()]
        (score, heat, types), features, crop = self.heads(cells), self.heads.features(cells), self.locator.crop
        if pose is None:
            return Outputs(score, heat, types, features=features)
        score, heat = crop.judge_frame(images, pose, score, heat)
        return Outputs(score, heat, crop.paste(types, pose, STRIDE), features=features, feature_box=crop.box(pose))
