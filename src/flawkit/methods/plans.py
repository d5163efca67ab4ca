"""For a method whose presets are trained in different ways: a class for each, which reads straight through."""

import numpy as np
import torch
from torch import Tensor, nn

from flawkit.data.examples import Example
from flawkit.methods.base import Method


class Plan:
    """How one preset is built and trained. It gives its method a `model`, and answers the method's hooks."""

    batch_size = 8
    learning_rate = 1e-3

    def __init__(self, method: Method) -> None:
        self.method = method
        method.batch_size, method.learning_rate = self.batch_size, self.learning_rate

    def prepare(self, examples: list[Example]) -> None:
        """Before the first step."""

    def begin(self) -> None:
        """Before the first step, and again when a run is resumed."""

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        raise NotImplementedError

    def finish(self, examples: list[Example]) -> None:
        """After the last step."""

    def learning_rate_factor(self, progress: float) -> float:
        return Method.learning_rate_factor(self.method, progress)

    def make_optimizer(self, parameters: list[nn.Parameter]) -> torch.optim.Optimizer:
        return Method.make_optimizer(self.method, parameters)


class PlannedMethod(Method):
    """Leaves its training to `plan`, which a subclass chooses by the preset."""

    plan: Plan

    def prepare(self, examples: list[Example]) -> None:
        self.plan.prepare(examples)

    def on_train_start(self) -> None:
        super().on_train_start()
        self.plan.begin()

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        return self.plan.compute_loss(examples, rng)

    def finish(self, examples: list[Example]) -> None:
        self.plan.finish(examples)

    def learning_rate_factor(self, progress: float) -> float:
        return self.plan.learning_rate_factor(progress)

    def make_optimizer(self, parameters: list[nn.Parameter]) -> torch.optim.Optimizer:
        return self.plan.make_optimizer(parameters)
