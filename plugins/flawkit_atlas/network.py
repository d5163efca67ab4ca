"""The encoders and their heads, on the whole frame or on the upright part."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn

from flawkit.methods import Outputs
from flawkit.methods.cropping import Pose
from flawkit.methods.heads import Branch, Heads
from flawkit.methods.locator import Locator
from flawkit_atlas.efforts import Effort
from flawkit_atlas.encoders import LayoutView, SurfaceView

MOST_ZOOM = 2  # a small image is enlarged, but beyond this the encoders would see only its blur
SURFACE_HEADS = {"surface": 1.0, "layout": 1.0, "detail": 1.0}
LAYOUT_HEADS = {"detail": 1.5}


class AtlasNetwork(nn.Module):
    def __init__(self, frame: Sequence[int], effort: Effort) -> None:
        super().__init__()
        self.effort, self.locator = effort, Locator(frame, effort.pixels)
        self.views = nn.ModuleList([SurfaceView(effort.blocks), *([LayoutView()] if effort.with_resnet else [])])
        self.lay_out()
        self.register_load_state_dict_pre_hook(AtlasNetwork._take_stored_crop)

    def lay_out(self) -> None:
        """Make the heads, for the size of the frame or of the crop."""
        effort, crop = self.effort, self.locator.crop
        height, width = crop.size if self.locator.active else crop.frame
        pixels = max(height * width, min(effort.pixels, MOST_ZOOM**2 * height * width))
        if self.locator.active:
            pixels = min(pixels, effort.pixels)

        def grid(cells: float) -> dict[str, int]:
            zoom = (cells / (height * width)) ** 0.5
            return {"rows": max(round(height * zoom), 2), "columns": max(round(width * zoom), 2)}

        surface, *layout = self.views
        branches = [
            Branch(**grid(effort.tokens * pixels / effort.pixels), channels=surface.channels, heads=SURFACE_HEADS)
        ]
        branches += [
            Branch(**grid(pixels / 16**2), channels=view.channels, heads=LAYOUT_HEADS, by_place=0.5) for view in layout
        ]
        self.heads = Heads(branches).to(surface.contrast.device)

    def _take_stored_crop(self, state: dict[str, Any], prefix: str, *_: object) -> None:
        self.locator.set_extra_state(state[f"{prefix}locator._extra_state"])
        self.locator.crop.set_extra_state(state[f"{prefix}locator.crop._extra_state"])
        self.lay_out()

    def _upright(self, images: Tensor) -> tuple[Tensor, Pose | None]:
        if not self.locator.active:
            return images, None
        pose = self.locator.crop.pose(self.locator(images))
        return self.locator.crop.cut(images, pose), pose

    def fit_views(self, good: Tensor) -> None:
        for view, branch in zip(self.views, self.heads.branches):
            view.fit(self._upright(good)[0], (branch.rows, branch.columns))

    def forward(self, images: Tensor) -> Outputs:
        upright, pose = self._upright(images)
        cells = [view(upright, (branch.rows, branch.columns)) for view, branch in zip(self.views, self.heads.branches)]
        score, heat = self.heads(cells)
        if pose is not None:
            score, heat = self.locator.crop.judge_frame(images, pose, score, heat)
        return Outputs(score, heat, features=self.heads.features(cells))
