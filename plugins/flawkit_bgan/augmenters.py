"""The GANs as augmenters."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np
import torch

from flawkit.methods import Example
from flawkit.methods.augment import CopyPaste
from flawkit.methods.patches import Patch, cut_patches
from flawkit_bgan.gan import GanDivergedError, Schedule, is_plausible, train_generators
from flawkit_bgan.generators import PATCH, Painter

GENERATED_SHARE = 0.5


class BayesianGan(CopyPaste):
    """Draws each defect from one of the generators sampled from the posterior. Size and slope are a real defect's."""

    schedules: ClassVar[dict[str, Schedule]] = {
        "default": Schedule(chains=3, iterations=500, samples=4),
        # The paper's step is 0.005. On a mean loss, that diverges within a hundred iterations.
        "paper": Schedule(
            chains=2, iterations=5000, samples=10, batch=32, step=5e-5, generator=Painter, matching=0, variety=0
        ),
    }

    def fit(self, examples: Sequence[Example]) -> None:
        super().fit(examples)
        self.patches = [patch for example in examples if not example.generated for patch in cut_patches(example, PATCH)]
        self.values = sorted({patch.value for patch in self.patches})
        self.kinds = torch.tensor([self.values.index(patch.value) for patch in self.patches])
        shades = np.stack([patch.shade for patch in self.patches])
        self.grey = not np.ptp(shades, axis=3).any()
        # A scale for each type: a faint stain and a black crack would otherwise be learned unevenly.
        self.scales = [float(shades[self.kinds.numpy() == kind].std()) + 1e-6 for kind in range(len(self.values))]
        self.tensors = torch.stack([self._tensor(patch) for patch in self.patches])
        with torch.random.fork_rng(devices=[]), torch.enable_grad():
            torch.default_generator.manual_seed(self.seed)
            try:
                trained = train_generators(self.tensors, self.kinds, self.schedules[self.preset])
                self.generators = [g for g in trained if is_plausible(g, self.tensors, self.kinds)]
                if not self.generators:
                    raise GanDivergedError("The GAN diverged: its defects are unlike the real ones in size or strength")
            except GanDivergedError as error:
                raise GanDivergedError(
                    f"{error}. Nothing was trained on it. Try another --seed, or --augment copy-paste."
                ) from None

    def _tensor(self, patch: Patch) -> torch.Tensor:
        layers = np.dstack([patch.shade / self.scales[self.values.index(patch.value)], 2 * patch.mask - 1])
        return torch.from_numpy(layers).permute(2, 0, 1).float()

    def draw(self, rng: np.random.Generator) -> Patch:
        model = self.real_patch(rng)
        kind = self.values.index(model.value)
        with torch.random.fork_rng(devices=[]), torch.no_grad():
            torch.default_generator.manual_seed(int(rng.integers(2**31)))
            drawn = self.generators[rng.integers(len(self.generators))](
                torch.tensor([kind]), self._tensor(model)[None]
            )[0]
        shade = drawn[:3].mean(0).expand(3, -1, -1) if self.grey else drawn[:3]
        return replace(
            model,
            shade=(shade.permute(1, 2, 0) * self.scales[kind]).contiguous().numpy(),
            mask=(drawn[3].numpy() + 1) / 2,
        )


class PlainGan(BayesianGan):
    """One generator, trained with Adam: the baseline for the Bayesian one."""

    schedules: ClassVar[dict[str, Schedule]] = {
        name: replace(schedule, chains=1, samples=0) for name, schedule in BayesianGan.schedules.items()
    }


class BayesianGanMix(BayesianGan):
    """Half generated defects and half pasted real ones, which teach as much."""

    def draw(self, rng: np.random.Generator) -> Patch:
        return super().draw(rng) if rng.random() < GENERATED_SHARE else CopyPaste.draw(self, rng)
