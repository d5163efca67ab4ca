"""The plugin contract as a test, for pytest and for `flawkit plugins check`."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy as np
import torch
import yaml

import flawkit
from flawkit.demo import draw_product
from flawkit.errors import FlawkitError
from flawkit.imaging.images import read_image, resize, to_rgb
from flawkit.methods.base import Method
from flawkit.methods.registry import load_method
from flawkit.methods.traits import traits_of
from flawkit.progress import quiet
from flawkit.training.export import Exportable

SIDE = 128


class ContractError(FlawkitError, AssertionError):
    """A method breaks the plugin contract."""


def check_method(
    name: str,
    preset: str = "default",
    args: dict[str, Any] | None = None,
    report: Callable[[str], None] = lambda _: None,
) -> None:
    """Raise ContractError unless the method trains, reloads, exports, inspects and runs under anomalib's CLI.

    It trains briefly on a drawn product, so this says nothing about accuracy. `args` go to the method.
    """
    method = load_method(name)
    gauges = traits_of(method).gauges
    length = {"steps": 80 if gauges else 6} if issubclass(method, Method) else {"max_epochs": 1}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        data = draw_product("washers", folder / "parts", 40, 10)
        settings: dict[str, Any] = {
            "model": name,
            "preset": preset,
            "args": length | (args or {}),
            "image_size": (SIDE, SIDE),
            "precision": "f32",
        }
        steps: dict[str, Callable[[], object]] = {
            "train, export and parity": lambda: flawkit.train(data, folder / "bundle", **settings),
            "bundle": lambda: _inspects(folder),
            "save and reload": lambda: _reloads(method, folder),
            "anomalib train, test, predict and export": lambda: _runs_under_anomalib(
                method, preset, args or {}, folder
            ),
        }
        for step, run in steps.items():
            try:
                with quiet():
                    run()
            except (Exception, SystemExit) as error:
                raise ContractError(f"{name} fails the step '{step}': {type(error).__name__}: {error}") from error
            report(step)


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def _inspects(folder: Path) -> None:
    results = list(flawkit.Inspector(folder / "bundle").inspect_many(sorted((folder / "parts" / "test").iterdir())))
    _require(all(result.score is not None for result in results), f"an image got no score: {results[0].message}")
    _require(len({result.score for result in results}) > 1, "every image gets the same score")


def _reloads(method: Any, folder: Path) -> None:
    inspector = flawkit.Inspector(folder / "bundle")
    detector = inspector.manifest.detectors[0]
    module = method.load_from_checkpoint(folder / "bundle" / str(detector.checkpoint), map_location="cpu")
    pixels = read_image(folder / "bundle" / detector.test_vectors[0].image)
    score = Exportable(module.model, module.pre_processor).answer(pixels)["pred_score"].item()
    expected = detector.test_vectors[0].score
    _require(
        np.isclose(score, expected, rtol=0.01, atol=0.01),
        f"the checkpoint scores {score:.4g}, and the bundle {expected:.4g}",
    )


def _runs_under_anomalib(method: type, preset: str, args: dict[str, Any], folder: Path) -> None:
    own = {"preset": preset, "image_size": [SIDE, SIDE]} if issubclass(method, Method) else {}
    model = {"class_path": f"{method.__module__}.{method.__name__}", "init_args": own | args}
    data = {"class_path": "flawkit.data.datamodule.PartData", "init_args": {"root": str(folder / "parts")}}
    shared = {"model": model, "default_root_dir": str(folder / "results")}
    configs = {
        "train": shared | {"data": data, "trainer": {"max_steps": 5, "max_epochs": 1, "enable_progress_bar": False}},
        "model": shared,
    }
    for name, config in configs.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(config))
    run_anomalib("train", "--config", folder / "train.yaml")
    checkpoint = next((folder / "results").rglob("*.ckpt"))
    run_anomalib("test", "--config", folder / "train.yaml", "--ckpt_path", checkpoint)
    run_anomalib(
        "predict",
        "--config",
        folder / "model.yaml",
        "--ckpt_path",
        checkpoint,
        "--data",
        next((folder / "parts" / "test").iterdir()),
    )
    export = ("--export_type", "openvino", "--input_size", f"[{SIDE},{SIDE}]", "--export_root", folder / "exported")
    run_anomalib("export", "--config", folder / "model.yaml", "--ckpt_path", checkpoint, *export)
    _export_agrees(method, checkpoint, folder)


def _export_agrees(method: Any, checkpoint: Path, folder: Path) -> None:
    from anomalib.deploy import OpenVINOInferencer

    graphs = list((folder / "exported").rglob("*.xml"))
    _require(graphs, "anomalib's export wrote no model")
    with chdir(folder):  # the inferencer keeps a cache in the working folder
        inferencer = OpenVINOInferencer(graphs[0], "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    module = method.load_from_checkpoint(checkpoint, map_location="cpu").eval()
    for path in sorted((folder / "parts" / "test").iterdir()):
        pixels = resize(to_rgb(read_image(path)), SIDE, SIDE)
        with torch.no_grad():
            expected = module(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255).pred_score.item()
        score = np.asarray(inferencer.predict(pixels).pred_score).item()
        _require(
            np.isclose(score, expected, rtol=0.01, atol=0.01),
            f"the checkpoint scores {path.name} {expected:.4g}, and anomalib's export {score:.4g}",
        )


def run_anomalib(*arguments: object) -> None:
    """anomalib's own CLI, in this process."""
    from anomalib.cli.cli import main

    before, sys.argv = sys.argv, ["anomalib", *map(str, arguments)]
    try:
        main()
    finally:
        sys.argv = before
