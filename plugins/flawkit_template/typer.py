"""Naming a defect's type from the image and its template, side by side."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods import FIRST_TYPE_VALUE, Example, Method
from flawkit.methods.crops import stack
from flawkit.methods.encoders import ResNet
from flawkit.runtime.regions import square_around

BATCH = 16
MOST_STEPS = 400


class Types(NamedTuple):
    type_logits: Tensor


class TypeNamer(nn.Module):
    """Takes the two crops as one image, twice as wide as high, and stacks them to six channels."""

    def __init__(self, types: int, side: int, stages: int, pretrained: bool) -> None:
        super().__init__()
        self.side = side
        self.encoder = ResNet(stages=stages, frozen=0, pretrained=pretrained, channels=6)
        self.classes = nn.Linear(self.encoder.channels[-1], types)

    def forward(self, pairs: Tensor) -> Types:
        stacked = torch.cat(pairs.chunk(2, 3), 1)
        stacked = (stacked - stacked.mean((1, 2, 3), keepdim=True)) / (stacked.std((1, 2, 3), keepdim=True) + 0.02)
        return Types(self.classes(self.encoder(stacked)[-1].mean((2, 3))))

    def learn(
        self, examples: Sequence[Example], redraw: Callable[[Example], np.ndarray], steps: int, seed: int
    ) -> None:
        typed = [(example, redraw(example)) for example in examples if example.mask.max() >= FIRST_TYPE_VALUE]
        rng, device = np.random.default_rng(seed), self.classes.weight.device
        optimizer = torch.optim.AdamW(self.train().parameters(), 4e-4)
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, steps)
        for _ in range(steps if typed else 0):
            pairs, labels = zip(
                *(self._pair(*typed[int(index)], rng) for index in rng.integers(len(typed), size=BATCH))
            )
            with torch.enable_grad():
                logits = self(torch.from_numpy(np.stack(pairs)).to(device).permute(0, 3, 1, 2) / 255).type_logits
                optimizer.zero_grad()
                F.cross_entropy(logits.float(), torch.tensor(labels, device=device), label_smoothing=0.1).backward()
            optimizer.step()
            schedule.step()
        self.eval()

    def _pair(self, example: Example, template: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, int]:
        _, labels, stats, _ = cv2.connectedComponentsWithStats((example.mask >= FIRST_TYPE_VALUE).view(np.uint8))
        largest = 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
        x, y, width, height = stats[largest, :4]
        # A found region is looser than a drawn one, or only a piece of it.
        box = np.array([x, y, x + width, y + height]) + rng.uniform(0, 8) * np.array([-1, -1, 1, 1])
        box += rng.normal(0, 0.15, 4) * (width, height, width, height)
        flips = np.s_[:: rng.choice([1, -1]), :: rng.choice([1, -1])]
        pair = np.hstack([square_around(tuple(box), image, self.side)[flips] for image in (example.image, template)])
        return pair, int(example.mask[labels == largest].max()) - FIRST_TYPE_VALUE


def teach_types(method: Method, examples: Sequence[Example]) -> None:
    """Train the method's namer, if it has one, on the templates of its finished network."""

    def redraw(example: Example) -> np.ndarray:
        with torch.autocast(method.device.type, enabled=False):
            template = method.model(stack([example], method.device).image).template
        return (template[0].permute(1, 2, 0) * 255).clamp(0, 255).byte().contiguous().cpu().numpy()

    if method.typer:
        with method.autocast():
            method.typer.learn(examples, redraw, min(method.steps // 5 + 1, MOST_STEPS), method.seed)
