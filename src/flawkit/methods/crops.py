"""Training crops: drawn around defects, varied a little, and stacked into tensors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from flawkit.data.examples import UNTYPED_VALUE, Example
from flawkit.methods.blocks import normalise
from flawkit.methods.synthetic import DEFAULT_KINDS, Rng, add_defect, log_uniform, random_point


@dataclass
class Crops:
    """NCHW tensors. `image` is in [0, 1], and `normalised` is what a network's `normalise` would make of it."""

    image: Tensor
    normalised: Tensor
    mask: Tensor
    part: Tensor
    defective: Tensor


def warp(example: Example, matrix: np.ndarray, height: int, width: int, border: int = cv2.BORDER_CONSTANT) -> Example:
    """Move an image and its labels alike, with a 2x3 matrix from source to target pixels."""

    def labels(layer: np.ndarray) -> np.ndarray:
        moved = cv2.warpAffine(layer.view(np.uint8), matrix, (width, height), flags=cv2.INTER_NEAREST)
        return moved.view(layer.dtype)

    fill = cv2.mean(example.image[::4, ::4].copy())
    image = cv2.warpAffine(example.image, matrix, (width, height), borderMode=border, borderValue=fill)
    part = None if example.part is None else labels(example.part)
    return replace(
        example, image=image, mask=labels(example.mask), judged=labels(example.judged), part=part, focus=None
    )


def random_crop(example: Example, side: int, rng: Rng, distort: float = 0.5, flip: bool = True) -> Example:
    """A crop that holds a defect if the example has one. `distort` is the chance of a stretch and a slight turn."""
    full = np.array(example.mask.shape)
    size = np.minimum(side, full)
    anywhere = example.surface if rng.random() < 0.7 else example.judged
    wanted = example.mask if example.mask.any() else anywhere if example.focus is None else example.focus
    point = np.array(random_point(wanted, rng) if wanted.any() else full // 2)
    corner = (point - rng.integers(size // 16, size - size // 16)).clip(0, full - size)
    linear = np.eye(2)
    if rng.random() < distort:
        turn = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 3), 1)[:, :2]
        linear = np.diag([log_uniform(rng, 0.75, 1.33), log_uniform(rng, 0.75, 1.33)]) @ turn
    matrix = np.c_[linear, (point - corner)[::-1] - linear @ point[::-1]]
    for axis in (0, 1):
        if flip and rng.random() < 0.5:
            matrix[axis] *= -1
            matrix[axis, 2] += size[1 - axis] - 1
    crop = warp(example, matrix, *size.tolist())
    return replace(crop, defective=bool(crop.mask.any()))


def with_synthetic_defect(example: Example, rng: Rng, kinds: Sequence[str] = DEFAULT_KINDS) -> Example:
    # A little past the outline, where chips and burrs are.
    surface = cv2.dilate(example.surface.view(np.uint8), np.ones((5, 5), np.uint8)) & example.judged
    image, drawn = add_defect(example.image, rng, surface, kinds)
    mask = np.where(example.mask, example.mask, cv2.dilate(drawn.view(np.uint8), np.ones((3, 3))) * UNTYPED_VALUE)
    return replace(example, image=image, mask=mask, defective=example.defective or bool(drawn.any()), generated=True)


def stack(
    examples: Sequence[Example], device: torch.device, sources: Sequence[Example] | None = None, rng: Rng | None = None
) -> Crops:
    """`sources` are the whole images of crops. With `rng`, `normalised` varies in light and contrast."""

    def tensor(arrays: Sequence[np.ndarray | float]) -> Tensor:
        stacked = torch.from_numpy(np.stack(arrays))
        return (stacked.float() if stacked.is_floating_point() else stacked).to(device)  # Apple's GPUs refuse float64

    image = tensor([example.image for example in examples]).permute(0, 3, 1, 2) / 255
    brightness = tensor([np.mean(cv2.mean(source.image)[:3]) / 255 for source in sources or examples])
    normalised = normalise(image, brightness.view(-1, 1, 1, 1))
    if rng:
        # Light that falls a little differently across the crop, and a surface of more or less contrast.
        corners = tensor([rng.normal(0, 0.12, (1, 2, 2)) for _ in examples])
        light = F.interpolate(corners, image.shape[-2:], mode="bilinear", align_corners=True).exp()
        gain = tensor([log_uniform(rng, 0.7, 1.4) for _ in examples]).view(-1, 1, 1, 1)
        normalised = torch.addcmul((2 * light - 2) * gain, normalised, light * gain)
    return Crops(
        image=image,
        normalised=normalised,
        mask=tensor([example.mask for example in examples])[:, None],
        part=tensor([example.surface for example in examples])[:, None],
        defective=tensor([example.defective for example in examples]).float(),
    )
