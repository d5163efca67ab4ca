"""Stochastic gradient Hamiltonian Monte Carlo (Chen, Fox and Guestrin, 2014)."""

from collections.abc import Iterable

import torch
from torch import Tensor


class SGHMC(torch.optim.Optimizer):
    """Samples weights from their posterior under a Gaussian prior.

    The loss is the mean negative log-likelihood of `observations` data points. `lr` is a step on that mean, as for
    SGD, so the step on the log posterior is `lr / observations`.
    """

    def __init__(
        self, parameters: Iterable[Tensor], lr: float, observations: int, friction: float = 0.1, prior_std: float = 1.0
    ) -> None:
        super().__init__(
            parameters, {"lr": lr, "observations": observations, "friction": friction, "prior_std": prior_std}
        )

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            friction, eta = group["friction"], group["lr"] / group["observations"]
            for weights in group["params"]:
                velocity = self.state[weights].setdefault("velocity", torch.zeros_like(weights))
                velocity.mul_(1 - friction).add_(weights, alpha=-eta / group["prior_std"] ** 2)
                if weights.grad is not None:
                    velocity.add_(weights.grad, alpha=-group["lr"])
                weights.add_(velocity.add_(torch.randn_like(weights), alpha=(2 * friction * eta) ** 0.5))
