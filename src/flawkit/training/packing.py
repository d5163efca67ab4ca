"""Turning a fitted method into a detector: export, parity, precision and test vector."""

import re
from pathlib import Path

import numpy as np

from flawkit.bundle.folder import store
from flawkit.bundle.graph import read_model
from flawkit.bundle.manifest import Detector
from flawkit.data.dataset import Dataset
from flawkit.data.examples import ExampleStore
from flawkit.methods.crops import with_synthetic_defect
from flawkit.product import Product
from flawkit.progress import stage
from flawkit.training.export import Exportable, require_parity, save_graph, to_onnx, to_openvino
from flawkit.training.fit import Fitted, bit_depth_of
from flawkit.training.known_answers import known_answers
from flawkit.training.quantize import CALIBRATION_IMAGES, choose_precision

PARITY_IMAGES = 4
PROBE_IMAGES = 24


def pack(fitted: Fitted, product: Product, data: Dataset, folder: Path) -> Detector:
    """Write the detector's files into `folder`. Its levels are left for calibration."""
    module, framing = fitted.module, fitted.framing
    name = re.sub(r"[^a-z0-9]+", "-", fitted.recipe.name.lower()).strip("-") or "method"
    held = [record.sample for record in data.split("val") if not record.sample.reasons]
    held = held[:: max(len(held) // PROBE_IMAGES, 1)][:PROBE_IMAGES]
    probes = ExampleStore(
        held, framing, product.areas, bit_depth_of(product, data), derive_parts=bool(data.facts.part_share)
    )
    good = probes.some(PROBE_IMAGES)
    images = [example.image for example in good]
    seen = fitted.examples.some(CALIBRATION_IMAGES, product.seed)
    rng = np.random.default_rng(0)
    # Ranges taken from good images alone would clip the very activations that a defect causes.
    training = [with_synthetic_defect(seen[index], rng).image for index in rng.permutation(len(seen))]
    onnx = folder / "scratch.onnx"
    folder.mkdir(parents=True, exist_ok=True)
    typer_files = None
    with stage(f"Exporting {fitted.recipe.name}"):
        if typer := getattr(module, "typer", None):
            network, size = Exportable(typer), (typer.side, 2 * typer.side)
            to_onnx(network, size, onnx)
            model = to_openvino(onnx)
            require_parity(network, model, [np.resize(image, (*size, 3)) for image in images[:2]])
            typer_files = save_graph(model, "bf16", folder, f"{name}-types")
        network = Exportable(module.model, module.pre_processor)
        to_onnx(network, (framing.height, framing.width), onnx)
        model = to_openvino(onnx)
        require_parity(network, model, images[:PARITY_IMAGES])
    with stage("Choosing the precision"):
        model, precision = choose_precision(
            model, product.precision, training, images, [example.surface for example in good]
        )
        files = save_graph(model, precision, folder, name)
    return Detector(
        method=fitted.recipe.name,
        graph=files,
        framing=framing,
        typer=typer_files,
        types=list(getattr(module, "types", ())),
        shapes=list(getattr(module, "shapes", ())),
        min_area=getattr(module, "min_area", 0),
        test_vectors=known_answers(read_model(folder, files), precision, good, folder, name),
        onnx=store(folder, f"{name}.onnx", onnx.read_bytes()),
        checkpoint=store(folder, f"{name}.ckpt", fitted.checkpoint.read_bytes()),
    )
