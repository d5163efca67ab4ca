"""The paper's two losses."""

import torch
from torch import Tensor
from torch.func import functional_call
from torch.nn import functional as F

from flawkit.methods import FIRST_TYPE_VALUE
from flawkit.methods.crops import Crops
from flawkit_template.pixels import Discriminator


def discriminator_loss(discriminator: Discriminator, batch: Crops) -> Tensor:
    """Focal loss on the input images, with class weights inverse to frequency."""
    logits = discriminator(batch.image)
    values = F.adaptive_max_pool2d(batch.mask.float(), logits.shape[-2:])[:, 0].long()
    target = torch.where(values > 0, (values - FIRST_TYPE_VALUE + 1).clamp(1, logits.shape[1] - 1), 0)
    weights = 1 / torch.bincount(target.flatten())[target]
    surprise = F.cross_entropy(logits, target, reduction="none")
    return (weights * (1 - (-surprise).exp()) ** 2 * surprise).sum() / weights.sum()


def generator_loss(discriminator: Discriminator | None, batch: Crops, template: Tensor) -> Tensor:
    """Match the sound pixels of the part, and leave the discriminator nothing to find."""
    sound = (batch.mask == 0) & batch.part
    loss = ((template.float() - batch.image).abs().mean(1, keepdim=True) * 4 * sound).sum() / sound.sum().clamp(min=1)
    if discriminator is None:
        return loss
    # Detached weights and fixed statistics: this step must teach the discriminator nothing.
    frozen = {name: value.detach().clone() for name, value in discriminator.state_dict().items()}
    logits = functional_call(discriminator.eval(), frozen, (template,))
    discriminator.train()
    return loss - logits.log_softmax(1)[:, 0].mean()
