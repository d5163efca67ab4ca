"""`train`: from a product to a published bundle."""

import json
import shutil
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flawkit.bundle.folder import Bundle, existing_files, store
from flawkit.bundle.manifest import Detector, Manifest, Training
from flawkit.calibration import levels
from flawkit.data.dataset import Dataset
from flawkit.data.survey import Problem
from flawkit.errors import FlawkitError
from flawkit.evaluation.evaluate import Evaluation, evaluate_samples
from flawkit.evaluation.report import write_report
from flawkit.files import digest, require_replaceable, write_signed
from flawkit.product import Product
from flawkit.progress import quiet
from flawkit.runtime.inspector import Inspector
from flawkit.training.fingerprint import fingerprint
from flawkit.training.fit import bit_depth_of, fit
from flawkit.training.packing import pack
from flawkit.training.parts_sheet import parts_sheet
from flawkit.training.select import Choice, choose

WORK = ".flawkit-work"
REPORT = "report.html"
REPEAT = "repeat.yaml"
LEAST_TRAINING_IMAGES = 4


@dataclass
class Trained:
    """`validation` comes from the images that set the threshold, so it flatters."""

    bundle: Path
    manifest: Manifest
    choice: Choice
    validation: Evaluation
    problems: list[Problem] = field(default_factory=list)
    parts_sheet: Path | None = None


def train(data: str | Path | Product, out: str | Path, *, resume: bool = False, **settings: Any) -> Trained:
    """Train on a folder, table or product file, and write a bundle to `out`.

    `settings` are keys of the product file, and override it. `resume` continues a run that was interrupted.
    """
    started = time.monotonic()
    product, out = Product.load(data, **settings), Path(out)
    _require_destination(out)
    samples = product.samples()
    dataset = Dataset.prepare(samples, product.seed, product.good_only, product.max_defects)
    _require_trainable(dataset, product)
    stamp = fingerprint(product, samples)
    work = _work_folder(out, stamp, resume)
    with quiet():
        choice = choose(product, dataset, work)
        staging = work / "bundle"
        detectors, sheet = [], None
        for index, recipe in enumerate(choice.recipes):
            fitted = fit(recipe, product, dataset, work / f"fit-{index}")
            detectors.append(pack(fitted, product, dataset, staging))
            if not index and getattr(fitted.module, "traits", None) and fitted.module.traits.needs_part:
                sheet = store(staging, "parts.png", parts_sheet(fitted.examples.some(24)))
        inspector = _calibrated(detectors, product, dataset, staging, [sheet] if sheet else [])
        draft = inspector.bundle
        held = [record.sample for record in dataset.split("val")]
        validation = evaluate_samples(inspector, held, pixels=False)
        record = draft.manifest.training
        record.fingerprint, record.reason, record.seconds = stamp, choice.reason, round(time.monotonic() - started, 1)
        if product.max_latency_ms and (latency := validation.figures["ms_p50"]) > product.max_latency_ms:
            draft.manifest.calibration.notes.append(
                f"An image took {latency:.1f} ms, over the limit of {product.max_latency_ms:g} ms."
            )
        bundle = draft.publish(out)
        write_signed(out / REPEAT, choice.repeated(product).to_yaml(out))
        inspector.bundle = bundle
        write_report(out / REPORT, inspector, validation)
    shutil.rmtree(work)
    return Trained(out, bundle.manifest, choice, validation, dataset.problems, out / sheet if sheet else None)


def _require_destination(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise FlawkitError(f"{out} is a file, and a bundle is a folder.")
    existing_files(out)
    for name in (REPORT, REPEAT):
        require_replaceable(out / name)


def _require_trainable(data: Dataset, product: Product) -> None:
    data.require_sound()
    held = sum(not record.sample.reasons for record in data.split("val"))
    if data.facts.good < LEAST_TRAINING_IMAGES or held < levels.LEAST_GOOD_IMAGES:
        raise FlawkitError(
            f"There are {data.facts.good} good images to train on and {held} to calibrate on, of different "
            "parts. At least "
            f"{LEAST_TRAINING_IMAGES} and {levels.LEAST_GOOD_IMAGES} are needed, and a few hundred "
            "are best. Add good images."
        )
    shapes = {record.shape for record in data.split("train", "val")}
    if product.size.in_use and len(shapes) > 1:
        raise FlawkitError(
            f"Sizes can be gauged at one resolution only, and the images have {len(shapes)}. Keep to one."
        )
    for height, width in shapes:
        for area in product.areas.inspect + product.areas.ignore:
            left, top = (min(axis) for axis in zip(*area)) if isinstance(area[0], tuple) else area[:2]
            if len(shapes) == 1 and (left >= width or top >= height):  # type: ignore[operator]
                raise FlawkitError(f"The area {list(area)} lies outside the {width}x{height} images.")


def _work_folder(out: Path, stamp: str, resume: bool) -> Path:
    work = out / WORK
    marker = work / "fingerprint"
    if resume and marker.exists():
        if marker.read_text() != stamp:
            raise FlawkitError("The data or settings changed since the interrupted run. Train again without --resume.")
        return work
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    marker.write_text(stamp)
    return work


def _calibrated(
    detectors: list[Detector], product: Product, data: Dataset, staging: Path, extras: list[str]
) -> Inspector:
    learning = data.split("train", "val")
    counts = Counter(f"{r.sample.split} {'defective' if r.sample.reasons else 'good'}" for r in learning)
    seen = store(staging, "seen.json", json.dumps({r.digest: r.sample.split for r in learning}).encode())
    names = [name for d in detectors for name in (*d.needed_files(), d.onnx, d.checkpoint) if name] + [seen, *extras]
    shapes = {record.shape for record in learning}
    manifest = Manifest(
        detectors=detectors,
        threshold=0,
        bit_depth=bit_depth_of(product, data),
        areas=product.areas,
        resolution=shapes.pop()[::-1] if len(shapes) == 1 else None,
        training=Training(counts=dict(sorted(counts.items())), seed=product.seed, seen=seen),
        files={name: digest(staging / name) for name in names},
    )
    inspector = Inspector(Bundle(staging, manifest))
    held = levels.measure(inspector, [record.sample for record in data.split("val")])
    if inspector.gauges:
        known = [record.sample for record in data.split("train") if not record.sample.reasons]
        known = known[:: len(known) // levels.KEPT_OUTLINES + 1]
        levels.fit_outlines(manifest, levels.measure(inspector, known), held, product.false_reject_rate)
    elif product.size.in_use:
        raise FlawkitError(f"{manifest.method} gives no part mask, so it cannot gauge. Remove the size settings.")
    manifest.size = product.size
    levels.record_scores(manifest, held)
    levels.set_rate(manifest, product.false_reject_rate)
    levels.fit_guard(manifest, [record.sample for record in learning if not record.sample.generated])
    return inspector
