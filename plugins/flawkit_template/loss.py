"""The paper's two losses."""

import torch
from torch import Tensor
from torch.func import functional_call
from torch.nn import functional as F

from flawkit.methods import FIRST_TYPE_VALUE
from flawkit.methods.crops import Crops
from flawkit_template.pixels import Discriminator

PIXEL_SCALE = 25  # errors count in tens of grey levels; in less, a pattern that fools the discriminator wins


def discriminator_loss(discriminator: Discriminator, images: Tensor, masks: Tensor) -> Tensor:
    """Focal loss on input images, with class weights inverse to frequency."""
    logits = discriminator(images)
    values = F.adaptive_max_pool2d(masks.float(), logits.shape[-2:])[:, 0].long()
    target = torch.where(values > 0, (values - FIRST_TYPE_VALUE + 1).clamp(1, logits.shape[1] - 1), 0)
    weights = 1 / torch.bincount(target.flatten())[target]
    surprise = F.cross_entropy(logits, target, reduction="none")
    return (weights * (1 - (-surprise).exp()) ** 2 * surprise).sum() / weights.sum()


def adversarial_loss(discriminator: Discriminator, templates: Tensor) -> Tensor:
    """Leave the discriminator nothing to find."""
    # Detached weights and fixed statistics: this step must teach the discriminator nothing.
    frozen = {name: value.detach().clone() for name, value in discriminator.state_dict().items()}
    logits = functional_call(discriminator.eval(), frozen, (templates,))
    discriminator.train()
    return -logits.log_softmax(1)[:, 0].mean()


def pixel_loss(templates: Tensor, wanted: Crops) -> Tensor:
    """The root mean square error on the sound pixels of the part."""
    sound = (wanted.mask == 0) & wanted.part
    squares = (PIXEL_SCALE * (templates.float() - wanted.image)).square().mean(1, keepdim=True)
    return ((squares * sound).sum() / sound.sum().clamp(min=1) + 1e-8).sqrt()
