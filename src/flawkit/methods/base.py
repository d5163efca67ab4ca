"""An optional base class for methods: seeded steps on lists of examples, and all that anomalib asks of a module."""

import math
from collections.abc import Sequence
from itertools import chain, islice, pairwise
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
import torch
from anomalib import LearningType
from anomalib.data import Batch, InferenceBatch
from anomalib.metrics import Evaluator
from anomalib.models import AnomalibModule
from anomalib.visualization import Visualizer
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.transforms.v2 import Resize

from flawkit.bundle.graph import has_bfloat16
from flawkit.data.datamodule import PREPARATION_EXAMPLES, PartData
from flawkit.data.examples import Example
from flawkit.data.masks import derive_part
from flawkit.errors import FlawkitError
from flawkit.methods.encoders import Pretrained
from flawkit.methods.processing import Resizer, Thresholder
from flawkit.methods.traits import Traits

Preset = Literal["default", "paper"]


class Outputs(NamedTuple):
    """What a network returns for NCHW RGB images in [0, 1]. Maps are NCHW, at any stride."""

    pred_score: Tensor
    anomaly_map: Tensor
    type_map: Tensor | None = None
    part_mask: Tensor | None = None
    shape_logits: Tensor | None = None
    template: Tensor | None = None
    features: Tensor | None = None
    feature_box: Tensor | None = None


class Method(AnomalibModule):
    """A subclass sets `self.model`, which returns Outputs, and writes `compute_loss`.

    Args:
        preset: `paper` follows the publication and needs no download.
        image_size: Height and width of the network's input.
        steps: Training steps, if not the preset's.
        types: Names of the defect types to tell apart.
        shapes: Names of the shape classes, `normal` first.
        seed: Decides crops and synthetic defects.
        pretrained: Start encoders from their published weights. Without, accuracy on real parts is far lower.
    """

    traits: ClassVar[Traits] = Traits()
    default_steps: ClassVar[dict[str, int]] = {"default": 1000, "paper": 1000}
    batch_size = 8
    learning_rate = 1e-3
    augmenter: Any = None
    augment_from = 0.0  # the share of training that sees real images alone
    heads_fitted_later = False  # set by flawkit, which fits `model.heads` on the exported graph
    typer: nn.Module | None  # names a region's type from the image and its template
    min_area = 0  # of a region, in working pixels

    def __init__(
        self,
        preset: Preset = "default",
        image_size: Sequence[int] = (256, 256),
        steps: int | None = None,
        types: Sequence[str] = (),
        shapes: Sequence[str] = (),
        seed: int = 0,
        pretrained: bool = True,
        pre_processor: nn.Module | bool = True,
        post_processor: nn.Module | bool = True,
        evaluator: Evaluator | bool = True,
        visualizer: Visualizer | bool = True,
    ) -> None:
        if pre_processor is True:
            # Without antialiasing, which anomalib would apply in training and drop on export.
            pre_processor = Resizer(Resize(list(image_size), antialias=False))
        super().__init__(pre_processor, post_processor, evaluator, visualizer)
        if preset not in self.default_steps:
            raise FlawkitError(f"The preset must be one of {', '.join(self.default_steps)}, not '{preset}'.")
        if steps is not None and not (isinstance(steps, int) and steps > 0):
            raise FlawkitError(f"steps must be a whole number above 0, not {steps!r}.")
        self.preset, self.seed, self.pretrained = preset, seed, pretrained
        self.image_size = (int(image_size[0]), int(image_size[1]))
        self.steps = steps or self.default_steps[preset]
        self.types, self.shapes, self.typer = list(types), list(shapes), None

    def prepare(self, examples: list[Example]) -> None:
        """Called before the first step, with a bounded draw of the training data."""

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        raise NotImplementedError

    def finish(self, examples: list[Example]) -> None:
        """Called after the last step, in evaluation mode, with the same draw as `prepare`."""

    def learning_rate_factor(self, progress: float) -> float:
        return min(0.05 + 20 * progress, 1) * (1 + math.cos(math.pi * progress)) / 2

    def make_optimizer(self, parameters: list[nn.Parameter]) -> torch.optim.Optimizer:
        return torch.optim.AdamW(parameters, self.learning_rate, weight_decay=0.02, fused=True)

    @property
    def progress(self) -> float:
        """From 0 at the first step towards 1 at the last."""
        return self.global_step / self.steps

    def autocast(self) -> torch.autocast:
        """bfloat16 where the hardware has it; elsewhere it is slower than float32."""
        if self.device.type == "cuda":
            native = torch.cuda.is_bf16_supported(False)
        else:  # Arrow Lake and Lunar Lake have bfloat16 without AVX-512, and torch cannot train in that
            native = (
                self.device.type == "cpu" and has_bfloat16() and torch.backends.cpu.get_cpu_capability() == "AVX512"
            )
        return torch.autocast(self.device.type, torch.bfloat16, enabled=native, cache_enabled=False)

    def setup(self, stage: str) -> None:
        # Before DDP lays out its gradients: the fused optimiser needs them laid out as the weights are.
        self.to(memory_format=torch.channels_last)

    def configure_optimizers(self) -> dict[str, Any]:
        # The trainer's limits may end the run early, and the schedule must then end with it.
        self.steps = int(min(self.steps, self.trainer.estimated_stepping_batches))
        optimizer = self.make_optimizer([parameter for parameter in self.parameters() if parameter.requires_grad])
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: self.learning_rate_factor(step / self.steps)
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}

    def on_train_start(self) -> None:
        if self.global_step == 0:
            for module in self.modules():
                if isinstance(module, Pretrained) and self.pretrained:
                    module.load_pretrained()
            self.prepare(self.preparation_examples())
        self.train()

    def training_step(self, batch: Batch | list[Example], *_: Any) -> Tensor:
        examples = batch if isinstance(batch, list) else _examples_of(batch)
        with self.autocast():
            loss = self.compute_loss(examples, np.random.default_rng([self.seed, self.global_step, self.global_rank]))
        if not loss.isfinite():
            raise FlawkitError(
                f"Training diverged at step {self.global_step}: the loss is not finite. Try another seed."
            )
        return loss

    def on_train_batch_end(self, *_: Any) -> None:
        if self.global_step >= self.steps:
            self.trainer.should_stop = True
            self.eval()
            with torch.no_grad():
                self.finish(self.preparation_examples())

    def preparation_examples(self) -> list[Example]:
        """The draw that `prepare` and `finish` get."""
        if isinstance(self.trainer.datamodule, PartData):
            return self.trainer.datamodule.preparation_examples()
        batches = (_examples_of(batch, self.image_size) for batch in self.trainer.train_dataloader)
        return list(islice(chain.from_iterable(batches), PREPARATION_EXAMPLES))

    def _predict(self, images: Tensor) -> InferenceBatch:
        outputs = self.model(images)
        heat = F.interpolate(outputs.anomaly_map, images.shape[-2:], mode="bilinear")
        return InferenceBatch(pred_score=outputs.pred_score, anomaly_map=heat)

    def forward(self, batch: Tensor, *_: Any) -> InferenceBatch:
        predictions = self._predict(self.pre_processor(batch) if self.pre_processor else batch)
        return self.post_processor(predictions) if self.post_processor else predictions

    def validation_step(self, batch: Batch, *_: Any, **__: Any) -> Batch:
        return batch.update(**self._predict(batch.image)._asdict())

    test_step = predict_step = validation_step

    def configure_post_processor(self) -> Thresholder:
        return Thresholder()

    @property
    def trainer_arguments(self) -> dict[str, Any]:
        return {"num_sanity_val_steps": 0}

    @property
    def learning_type(self) -> LearningType:
        return LearningType.ONE_CLASS  # also for supervised methods: anomalib trains no other type


def within_stage(progress: float, stage_ends: Sequence[float]) -> float:
    """How far along the current stage is, for a run whose stages each have a schedule of their own."""
    ends = (0, *stage_ends, 1)
    return next(((progress - start) / (end - start) for start, end in pairwise(ends) if progress < end), 1.0)


def _examples_of(batch: Batch, size: tuple[int, int] | None = None) -> list[Example]:
    """Examples from a batch of any anomalib datamodule."""
    images = batch.image
    masks = images[:, :1] * 0 if batch.gt_mask is None else batch.gt_mask[:, None].float()
    if size:
        images, masks = F.interpolate(images, size, mode="bilinear"), F.adaptive_max_pool2d(masks, size)
    pixels = (images * 255).round().byte().permute(0, 2, 3, 1).contiguous().cpu().numpy()
    return [
        Example(image, mask, np.ones(mask.shape, bool), derive_part(image), bool(label))
        for image, mask, label in zip(pixels, masks[:, 0].byte().cpu().numpy(), batch.gt_label)
    ]
