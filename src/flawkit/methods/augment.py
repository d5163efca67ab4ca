"""Augmenters put new defects on good images. They are found through the `flawkit.augmenters` entry points."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import cv2

from flawkit.data.examples import Example
from flawkit.errors import FlawkitError
from flawkit.methods.patches import Patch, blend, cut_patches, new_place, sound_twin
from flawkit.methods.synthetic import Rng

PLACINGS = 2


class CopyPaste:
    """Pastes the real defects. A subclass that makes its own patches overrides `fit` and `draw`."""

    def __init__(self, preset: str = "default", seed: int = 0) -> None:
        self.preset, self.seed = preset, seed
        self.real: list[list[Patch]] = []

    def fit(self, examples: Sequence[Example]) -> None:
        by_type = defaultdict(list)
        for example in examples:
            for patch in cut_patches(example) if example.defective and not example.generated else ():
                by_type[patch.value].append(patch)
        self.real = list(by_type.values())
        if not self.real:
            raise FlawkitError("Defects can only be generated from defective training images with masks. Add some.")

    def real_patch(self, rng: Rng) -> Patch:
        patches = self.real[rng.integers(len(self.real))]
        return patches[rng.integers(len(patches))]

    def draw(self, rng: Rng) -> Patch:
        patch = self.real_patch(rng)
        return replace(patch, shade=patch.shade * float(rng.uniform(0.7, 1.1)))

    def damage(self, good: Example, rng: Rng) -> Example:
        """The most visible of a few placings: in a black corner or a glare, a defect would be a wrong label."""
        patch = self.draw(rng)
        tries = [blend(good, patch, new_place(patch, good, rng)) for _ in range(PLACINGS)]
        return max(
            tries,
            key=lambda damaged: (
                cv2.norm(damaged.image, good.image, cv2.NORM_L1) / (cv2.countNonZero(damaged.mask) + 10)
            ),
        )

    def decoy(self, good: Example, rng: Rng) -> Example:
        """Sound surface blended in the same way, so that a detector cannot learn the seam."""
        patch = sound_twin(self.draw(rng), good, rng)
        # Close to where it came from: further off, the light or the part itself would differ, and that is a defect.
        x, y = patch.place.centre + rng.normal(0, 3, 2)
        return blend(good, patch, replace(patch.place, centre=(x, y)), defective=False)
