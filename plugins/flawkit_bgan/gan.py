"""A GAN of defect patches with their masks, conditioned on the defect's type."""

import copy
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils import get_total_norm

from flawkit.errors import FlawkitError
from flawkit.progress import track
from flawkit_bgan.generators import PATCH, Reshaper, redrawn
from flawkit_bgan.sghmc import SGHMC

OBSERVATIONS = 200_000  # how many augmented views the likelihood is taken to hold; it sets the posterior's width


class GanDivergedError(FlawkitError):
    """The GAN's output must not be trained on."""


@dataclass(frozen=True)
class Schedule:
    """With no `samples`, this is a plain GAN: Adam throughout, and the last generator is the only one.

    `matching` and `variety` weigh two terms beside the adversarial loss, which the paper does not have.
    """

    chains: int
    iterations: int
    samples: int = 0
    batch: int = 16
    step: float = 2e-4
    burn_in: float = 0.7
    generator: type[nn.Module] = Reshaper
    matching: float = 5.0
    variety: float = 2.0


class Critic(nn.Module):
    def __init__(self, types: int) -> None:
        super().__init__()
        layers = [(nn.Conv2d(a, b, 4, 2, 1), nn.LeakyReLU(0.2)) for a, b in ((4, 16), (16, 32), (32, 32))]
        self.features = nn.Sequential(*(layer for pair in layers for layer in pair))
        self.scores = nn.Conv2d(32, types, (PATCH[0] // 8, 3))

    def forward(self, patches: Tensor, kinds: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(patches + 0.15 * torch.randn_like(patches))
        return self.scores(features)[torch.arange(len(kinds)), kinds].flatten(1), features


def _flipped(patches: Tensor) -> Tensor:
    for axis in (2, 3):
        patches = torch.where(torch.rand(len(patches), 1, 1, 1) < 0.5, patches.flip(axis), patches)
    return patches


def _views(real: Tensor) -> Tensor:
    """Turned over, bent and of varied strength: five defects are too few for a critic to learn from as they are."""
    bend = F.interpolate(0.08 * torch.randn(len(real), 2, 2, 4), PATCH, mode="bilinear")
    return redrawn(_flipped(real), bend, 0.75 + 0.5 * torch.rand(len(real), 1, 1, 1))


def train_generators(real: Tensor, kinds: Tensor, schedule: Schedule) -> list[nn.Module]:
    """Run the chains against one critic, whose weights are sampled too, and return the generators that were kept."""
    types = int(kinds.max()) + 1
    chains, critic = [schedule.generator(types) for _ in range(schedule.chains)], Critic(types)
    groups = [parameter for chain in chains for parameter in chain.parameters()], list(critic.parameters())
    optimizers = [torch.optim.Adam(group, 1e-3, betas=(0.5, 0.99), fused=True) for group in groups]
    burn_in = int(schedule.burn_in * schedule.iterations) if schedule.samples else schedule.iterations
    keep_at = {
        schedule.iterations - 1 - index * (schedule.iterations - burn_in) // max(schedule.samples, 1)
        for index in range(schedule.samples or 1)
    }
    chances, kept = 1 / torch.bincount(kinds)[kinds], []
    for iteration in track(range(schedule.iterations), "Training the GAN"):
        if iteration == burn_in:
            optimizers = [SGHMC(group, schedule.step, OBSERVATIONS) for group in groups]
        drawn = torch.multinomial(chances, schedule.batch // 2, replacement=True).repeat(2)
        wanted, models = kinds[drawn], _flipped(real[drawn.chunk(2)[0]]).repeat(2, 1, 1, 1)
        fake, fake_kinds = torch.cat([chain(wanted, models) for chain in chains]), wanted.repeat(len(chains))
        real_scores, real_features = critic(_views(real[drawn]), wanted)
        fake_scores, fake_features = critic(fake, fake_kinds)
        critic_loss = F.softplus(-real_scores).mean() + F.softplus(fake_scores).mean()
        # Matching the critic's mean features as well steadies a game that is played over so few examples.
        matching = (fake_features.unflatten(0, (len(chains), -1)).mean(1) - real_features.detach().mean(0)).abs().mean()
        # Without this (Mao and others, 2019), handing the real defect back would be the best answer.
        variety = fake.unflatten(0, (len(chains), 2, -1)).diff(dim=1).abs().mean()
        extras = schedule.matching * matching - schedule.variety * variety
        generator_loss = len(chains) * (F.softplus(-fake_scores).mean() + extras)
        for loss, group, optimizer in zip((generator_loss, critic_loss), groups, optimizers):
            optimizer.zero_grad()
            loss.backward(inputs=group, retain_graph=True)
        if not get_total_norm([parameter.grad for group in groups for parameter in group]).isfinite():
            raise GanDivergedError(f"The GAN diverged at iteration {iteration}: its gradients are not finite")
        for optimizer in optimizers:
            optimizer.step()
        if iteration in keep_at:
            kept += copy.deepcopy(chains)
    return kept


@torch.no_grad()
def is_plausible(generator: nn.Module, real: Tensor, kinds: Tensor) -> bool:
    """Whether its masks and shades are of about the real ones' size and strength."""
    drawn = torch.arange(max(32, len(kinds))) % len(kinds)
    fake = generator(kinds[drawn], real[drawn])
    ratios = torch.stack(
        [(fake[:, 3] > 0).float().mean() / (real[:, 3] > 0).float().mean(), fake[:, :3].std() / real[:, :3].std()]
    )
    return bool(((ratios > 1 / 3) & (ratios < 3)).all())
