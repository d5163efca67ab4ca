"""Turning a fitted method into a detector: export, parity, precision, heads and test vectors."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import openvino as ov

from flawkit.bundle.folder import store, store_array
from flawkit.bundle.graph import read_arrays, read_model, with_arrays
from flawkit.bundle.manifest import Detector, GraphFiles, Precision
from flawkit.data.dataset import Dataset
from flawkit.data.examples import Example, ExampleStore
from flawkit.methods.crops import with_synthetic_defect
from flawkit.methods.traits import traits_of
from flawkit.product import Product
from flawkit.progress import stage
from flawkit.training.export import Exportable, require_parity, save_graph, to_onnx, to_openvino
from flawkit.training.fit import Fitted, bit_depth_of, checkpoint_of
from flawkit.training.heads import fit_on_graph, open_arrays
from flawkit.training.known_answers import known_answers
from flawkit.training.quantize import CALIBRATION_IMAGES, keeps_scores, to_int8

PARITY_IMAGES = 4
PROBE_IMAGES = 24
FEW_IMAGES = 8  # for the ranges and the test vectors of frozen encoders


@dataclass
class Packed:
    """`left_out` has the score and map peak of each training image as if unseen, where the method can give them."""

    detector: Detector
    left_out: dict[Path, tuple[float, float]] = field(default_factory=dict)


def pack(fitted: Fitted, product: Product, data: Dataset, folder: Path) -> Packed:
    """Write the detector's files into `folder`. Its levels are left for calibration."""
    module, framing, has_heads = fitted.module, fitted.framing, traits_of(fitted.module).fits_heads
    name = re.sub(r"[^a-z0-9]+", "-", fitted.recipe.name.lower()).strip("-") or "method"
    good = fitted.examples.some(FEW_IMAGES, product.seed) if has_heads else _held_out(fitted, product, data)
    images = [example.image for example in good]
    arrays = module.model.heads.arrays() if has_heads else {}
    onnx = folder / "scratch.onnx"
    folder.mkdir(parents=True, exist_ok=True)
    with stage(f"Exporting {fitted.recipe.name}"):
        typer = _pack_typer(fitted, images, onnx, f"{name}-types")
        network = Exportable(module.model, module.pre_processor)
        to_onnx(network, (framing.height, framing.width), onnx)
        if arrays:
            open_arrays(onnx, list(arrays))
        model = to_openvino(onnx)
        require_parity(network, with_arrays(model, arrays), images[: 2 if has_heads else PARITY_IMAGES])
    with stage("Choosing the precision"):
        model, precision = _in_precision(model, arrays, fitted, product, good)
        files = save_graph(model, precision, folder, name)
    detector = Detector(
        method=fitted.recipe.name,
        graph=files,
        framing=framing,
        typer=typer,
        types=list(getattr(module, "types", ())),
        shapes=list(getattr(module, "shapes", ())),
        min_area=getattr(module, "min_area", 0),
        onnx=store(folder, f"{name}.onnx", onnx.read_bytes()),
    )
    packed, model = Packed(detector), read_model(folder, files)
    if has_heads:
        detector.branches = module.model.heads.branches
        heads = fit_on_graph(with_arrays(model, arrays), precision, fitted.examples, detector.branches, product.seed)
        detector.arrays = {key: store_array(folder, f"{name}-{key}", array) for key, array in heads.arrays.items()}
        module.model.heads.load(arrays := read_arrays(folder, detector.arrays))
        paths = (sample.image for sample in fitted.examples.samples)
        packed.left_out = dict(zip(paths, zip(heads.scores.tolist(), heads.peaks.tolist())))
    unseen = [score for score, _ in packed.left_out.values()]
    detector.test_vectors = known_answers(with_arrays(model, arrays), precision, good, folder, name, unseen)
    detector.checkpoint = store(folder, f"{name}.ckpt", checkpoint_of(module))
    return packed


def _held_out(fitted: Fitted, product: Product, data: Dataset) -> list[Example]:
    held = [record.sample for record in data.split("val") if not record.sample.reasons]
    held = held[:: max(len(held) // PROBE_IMAGES, 1)][:PROBE_IMAGES]
    depth, derive = bit_depth_of(product, data), bool(data.facts.part_share)
    return ExampleStore(held, fitted.framing, product.areas, depth, derive_parts=derive).some(PROBE_IMAGES)


def _pack_typer(fitted: Fitted, images: Sequence[np.ndarray], onnx: Path, name: str) -> GraphFiles | None:
    if not (typer := getattr(fitted.module, "typer", None)):
        return None
    network, size = Exportable(typer), (typer.side, 2 * typer.side)
    to_onnx(network, size, onnx)
    model = to_openvino(onnx)
    require_parity(network, model, [np.resize(image, (*size, 3)) for image in images[:2]])
    return save_graph(model, "bf16", onnx.parent, name)


def _in_precision(
    model: ov.Model, arrays: dict[str, np.ndarray], fitted: Fitted, product: Product, good: Sequence[Example]
) -> tuple[ov.Model, Precision]:
    if product.precision in ("f32", "bf16"):
        return model, product.precision
    seen = fitted.examples.some(FEW_IMAGES if arrays else CALIBRATION_IMAGES, product.seed)
    rng = np.random.default_rng(0)
    # Ranges taken from good images alone would clip the very activations that a defect causes.
    damaged = [with_synthetic_defect(seen[index], rng).image for index in rng.permutation(len(seen))]
    small = to_int8(model, damaged, arrays)
    # Heads are fitted on the features as they come out, so there is no earlier score to stay close to.
    if arrays or product.precision == "int8" or keeps_scores(model, small, good):
        return small, "int8"
    return model, "f32"  # not bfloat16: a CPU without it would run float32, and judge close calls otherwise
