"""Training one method with anomalib's Engine."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

import lightning
import numpy as np
import torch
from anomalib.callbacks import ModelCheckpoint
from anomalib.engine import Engine
from anomalib.models import AnomalibModule
from lightning.pytorch import Callback, Trainer

from flawkit.data.datamodule import PartData, wants_defects
from flawkit.data.dataset import Dataset
from flawkit.data.examples import ExampleStore
from flawkit.data.survey import camera_bit_depth
from flawkit.errors import FlawkitError
from flawkit.imaging.framing import Framing
from flawkit.methods.base import Method
from flawkit.methods.traits import traits_of
from flawkit.product import Product
from flawkit.progress import stage
from flawkit.training.recipe import Recipe

DEFAULT_EPOCHS = 100  # for a model that states no length of its own; the product's budget also ends it


@dataclass
class Fitted:
    recipe: Recipe
    module: AnomalibModule
    framing: Framing
    examples: ExampleStore
    checkpoint: Path
    step_seconds: float = 0.0


class _Progress(Callback):
    def __init__(self, report: Callable[[int], None]) -> None:
        self.report: Callable[[int], None] | None = report
        self.times: list[float] = []

    def __getstate__(self) -> dict:
        return {"report": None, "times": []}  # other processes draw no bar

    def on_train_batch_end(self, trainer: Trainer, module: AnomalibModule, *_: Any) -> None:
        self.times.append(time.monotonic())
        if self.report:
            done = (
                module.progress
                if isinstance(module, Method)
                else trainer.global_step / trainer.estimated_stepping_batches
            )
            self.report(int(1000 * done))


def bit_depth_of(product: Product, data: Dataset) -> int:
    return product.bit_depth or camera_bit_depth(data.split("train", "val"))


def fit(recipe: Recipe, product: Product, data: Dataset, work: Path) -> Fitted:
    """Continues from a checkpoint in `work`, if there is one."""
    module, framing = recipe.build(product, data)
    traits = traits_of(module)
    samples = [record.sample for record in data.split("train")]
    defects = wants_defects(module) and not recipe.good_only
    usable = [s for s in samples if (defects or not s.defective) and (traits.gauges or "shape" not in s.reasons)]
    types, shapes = (getattr(module, name, ()) for name in ("types", "shapes"))
    derive = data.facts.part_share is not None and isinstance(module, Method)
    store = ExampleStore(usable, framing, product.areas, bit_depth_of(product, data), types, shapes, derive)
    checkpoint, latest = work / "trained.ckpt", work / "latest.ckpt"
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True, map_location="cpu")
        module.load_state_dict(saved["state_dict"])
        return Fitted(recipe, module.eval(), framing, store, checkpoint)
    with stage(f"Training {recipe.name}", 1000) as report:
        progress = _Progress(report)
        engine = Engine(
            callbacks=[ModelCheckpoint(dirpath=work, filename=latest.stem, enable_version_counter=False), progress],
            default_root_dir=work,
            enable_progress_bar=False,
            enable_model_summary=False,
            limit_val_batches=0,
            **_length(recipe, module, product),
            **_hardware(product),
        )
        try:
            engine.fit(
                module,
                datamodule=PartData.for_training(store, product.seed),
                ckpt_path=latest if latest.exists() else None,
            )
        except SystemExit:  # how Lightning passes Ctrl-C on
            raise KeyboardInterrupt from None
        except (FlawkitError, OSError):
            raise
        except Exception as error:
            raise FlawkitError(f"{recipe.name} failed in training: {type(error).__name__}: {error}") from error
    state = {"state_dict": module.cpu().state_dict(), "hyper_parameters": dict(module.hparams)}
    module.on_save_checkpoint(state)
    partial = work / "trained.partial"
    torch.save(state | {"pytorch-lightning_version": lightning.__version__}, partial)
    partial.replace(checkpoint)
    step_seconds = float(np.median(np.diff(progress.times))) if len(progress.times) > 1 else 0.0
    return Fitted(recipe, module.eval(), framing, store, checkpoint, step_seconds)


def _length(recipe: Recipe, module: AnomalibModule, product: Product) -> dict[str, Any]:
    limits = recipe.limits
    minutes = limits.pop("max_minutes", None)
    if isinstance(module, Method):
        return {"max_epochs": -1, "max_steps": module.steps} | limits
    if minutes or not ({"max_epochs", "max_steps"} & (limits.keys() | module.trainer_arguments.keys())):
        limits["max_time"] = timedelta(minutes=minutes or product.budget)
    return {"max_epochs": DEFAULT_EPOCHS} | limits


def _hardware(product: Product) -> dict[str, Any]:
    options: dict[str, Any] = {"accelerator": product.accelerator, "devices": product.devices}
    if product.devices > 1:
        # Spawned, so that the rest of the pipeline runs once. Staged methods leave parameters unused.
        options["strategy"] = "ddp_spawn_find_unused_parameters_true"
    return options
