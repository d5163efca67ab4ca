"""Turning a fitted method into a detector: export, parity, precision, heads and test vectors."""

import gc
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import openvino as ov

from flawkit.bundle.folder import Bundle, store
from flawkit.bundle.graph import read_model, with_arrays
from flawkit.bundle.manifest import Detector, GraphFiles, Manifest, Precision, Remembered, Training
from flawkit.calibration import memory
from flawkit.calibration.levels import known_image
from flawkit.data.dataset import Dataset
from flawkit.data.examples import Example, ExampleStore
from flawkit.files import digest
from flawkit.imaging.look import Look
from flawkit.methods.base import Method
from flawkit.methods.crops import with_synthetic_defect
from flawkit.methods.traits import traits_of
from flawkit.product import Product
from flawkit.progress import stage, track
from flawkit.training.export import Exportable, require_parity, save_graph, to_openvino
from flawkit.training.fit import Fitted, bit_depth_of, checkpoint_of
from flawkit.training.known_answers import known_answers
from flawkit.training.quantize import CALIBRATION_IMAGES, keeps_scores, to_int8

PARITY_IMAGES = 4
PROBE_IMAGES = 24
FEW_IMAGES = 8  # for the ranges and the test vectors of frozen encoders


@dataclass
class Packed:
    """`bundle` is a draft with the one detector. `left_out` has the scores of its training images, if it fits heads."""

    bundle: Bundle
    looks: dict[Path, Look]
    left_out: dict[str, memory.LeftOut] = field(default_factory=dict)

    @property
    def detector(self) -> Detector:
        return self.bundle.manifest.detectors[0]


@contextmanager
def _sparing_old_objects() -> Iterator[None]:
    """Exporter and quantiser make millions of objects, and the collector would walk all of torch's time and again."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


@_sparing_old_objects()
def pack(fitted: Fitted, product: Product, data: Dataset, folder: Path, home: Path) -> Packed:
    """Write the detector's files into `folder`, for a bundle that will lie in `home`. Its levels are left to be set."""
    module, framing, has_heads = fitted.module, fitted.framing, traits_of(fitted.module).fits_heads
    name = re.sub(r"[^a-z0-9]+", "-", fitted.recipe.name.lower()).strip("-") or "method"
    good = _some_good(fitted, FEW_IMAGES, product.seed) if has_heads else _held_out(fitted, product, data)
    images = [example.image for example in good]
    arrays = module.model.heads.arrays() if has_heads else {}
    folder.mkdir(parents=True, exist_ok=True)
    with stage(f"Exporting {fitted.recipe.name}"):
        typer = _pack_typer(fitted, images, folder, f"{name}-types")
        network = Exportable(module.model, module.pre_processor, list(arrays))
        model = to_openvino(network, (framing.height, framing.width))
        require_parity(network, with_arrays(model, arrays), images[: 2 if has_heads else PARITY_IMAGES])
    with stage("Choosing the precision"):
        model, precision = _in_precision(model, arrays, fitted, product, good)
        files = save_graph(model, precision, folder, name)
    detector = Detector(method=fitted.recipe.name, graph=files, framing=framing, typer=typer)
    if isinstance(module, Method):
        detector.types, detector.shapes, detector.min_area = module.types, module.shapes, module.min_area
    detector.onnx = store(folder, f"{name}.onnx", network.onnx)
    depth, training = bit_depth_of(product, data), Training(seed=product.seed)
    manifest = Manifest(detectors=[detector], threshold=0, bit_depth=depth, areas=product.areas, training=training)
    packed = Packed(Bundle(folder, manifest), fitted.examples.looks)
    if has_heads:
        packed.left_out = _fit_heads(packed, fitted, arrays, home)
    model = with_arrays(read_model(folder, files), packed.bundle.arrays(detector))
    unseen = [packed.left_out[image.digest].score for image in detector.memory if not image.defective]
    detector.test_vectors = known_answers(model, precision, good, folder, name, unseen)
    detector.checkpoint = store(folder, f"{name}.ckpt", checkpoint_of(module))
    for file in {*detector.needed_files(), detector.onnx, detector.checkpoint} - manifest.files.keys():
        manifest.files[file] = digest(folder / file)
    return packed


def _fit_heads(
    packed: Packed, fitted: Fitted, unfitted: dict[str, np.ndarray], home: Path
) -> dict[str, memory.LeftOut]:
    bundle, detector, heads = packed.bundle, packed.detector, fitted.module.model.heads
    detector.branches = heads.branches
    bundle.add_arrays(detector, unfitted)
    describer, images, descriptions = memory.Describer(bundle, detector), {}, {}
    for index, record in enumerate(track(fitted.records, "Describing the images")):
        example = fitted.examples.get(index)
        if example.defective == record.sample.defective:  # not so if its defect lies in an ignored area
            images[record.digest] = Remembered(**vars(known_image(record, home)))
            descriptions[record.digest] = describer(example.image, example.mask)
    left_out = memory.fit_on(bundle, detector, list(images.values()), descriptions)
    heads.load(bundle.arrays(detector))
    return left_out


def _some_good(fitted: Fitted, count: int, seed: int) -> list[Example]:
    return [example for example in fitted.examples.some(count, seed) if example.good][:count]


def _held_out(fitted: Fitted, product: Product, data: Dataset) -> list[Example]:
    held = [record.sample for record in data.split("val") if not record.sample.reasons]
    held = held[:: max(len(held) // PROBE_IMAGES, 1)][:PROBE_IMAGES]
    depth, derive = bit_depth_of(product, data), bool(data.facts.part_share)
    return ExampleStore(held, fitted.framing, product.areas, depth, derive_parts=derive).some(PROBE_IMAGES)


def _pack_typer(fitted: Fitted, images: Sequence[np.ndarray], folder: Path, name: str) -> GraphFiles | None:
    if not (isinstance(fitted.module, Method) and (typer := fitted.module.typer)):
        return None
    network, size = Exportable(typer), (typer.side, 2 * typer.side)
    model = to_openvino(network, size)
    require_parity(network, model, [np.resize(image, (*size, 3)) for image in images[:2]])
    return save_graph(model, "bf16", folder, name)


def _in_precision(
    model: ov.Model, arrays: dict[str, np.ndarray], fitted: Fitted, product: Product, good: Sequence[Example]
) -> tuple[ov.Model, Precision]:
    if product.precision in ("f32", "bf16"):
        return model, product.precision
    seen = good if arrays else fitted.examples.some(CALIBRATION_IMAGES, product.seed)
    rng = np.random.default_rng(0)
    # Ranges taken from good images alone would clip the very activations that a defect causes.
    damaged = [with_synthetic_defect(seen[index], rng).image for index in rng.permutation(len(seen))]
    small = to_int8(model, damaged, arrays)
    # Heads are fitted on the features as they come out, so there is no earlier score to stay close to.
    if arrays or product.precision == "int8" or keeps_scores(model, small, good):
        return small, "int8"
    return model, "f32"  # not bfloat16: a CPU without it would run float32, and judge close calls otherwise
