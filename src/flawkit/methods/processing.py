"""Pre- and post-processors for running a Method under anomalib's own Engine and CLI."""

from typing import Any

import torch
from anomalib.data import Batch, InferenceBatch
from anomalib.post_processing import PostProcessor
from anomalib.pre_processing import PreProcessor

from flawkit.calibration.thresholds import steady_threshold

FALSE_REJECT_RATE = 0.01


class Resizer(PreProcessor):
    """Leaves lists of examples alone: they are at the working size already."""

    def on_train_batch_start(self, trainer: Any, pl_module: Any, batch: Any, batch_idx: int) -> None:
        if not isinstance(batch, list):
            super().on_train_batch_start(trainer, pl_module, batch, batch_idx)


class Thresholder(PostProcessor):
    """anomalib clamps scores and sets the threshold on a defect's own score. This puts 0.5 at flawkit's threshold."""

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("levels", torch.zeros(2))
        self._good: list[torch.Tensor] = []

    def on_validation_batch_end(self, trainer: Any, pl_module: Any, outputs: Batch, *args: Any, **kwargs: Any) -> None:
        peaks = torch.stack([outputs.pred_score, outputs.anomaly_map.flatten(1).amax(1)], 1)
        self._good += peaks[~outputs.gt_label].float().cpu()

    def on_validation_epoch_end(self, trainer: Any, pl_module: Any) -> None:
        if len(self._good) > 1:
            columns = torch.stack(self._good).T.numpy()
            self.levels.copy_(torch.tensor([steady_threshold(column, FALSE_REJECT_RATE) for column in columns]))
        self._good = []

    def forward(self, predictions: InferenceBatch) -> InferenceBatch:
        score, heat = predictions.pred_score - self.levels[0], predictions.anomaly_map - self.levels[1]
        # Softsign keeps the order of large scores, which a sigmoid would round to 1.
        return InferenceBatch(
            0.5 + score / (2 + 2 * score.abs()), score > 0, 0.5 + heat / (2 + 2 * heat.abs()), heat > 0
        )

    def post_process_batch(self, batch: Batch) -> None:
        batch.update(**self(batch)._asdict())
