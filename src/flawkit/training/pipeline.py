"""`train`: from a product to a published bundle."""

import json
import shutil
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from flawkit.bundle.folder import REPORT, Bundle, existing_files, store
from flawkit.bundle.manifest import Manifest, Training
from flawkit.calibration import levels
from flawkit.data.dataset import Dataset
from flawkit.data.samples import Problem
from flawkit.data.sizing import usual_shape
from flawkit.errors import FlawkitError
from flawkit.evaluation.evaluate import evaluate_samples
from flawkit.evaluation.judged import Evaluation
from flawkit.evaluation.report import write_report
from flawkit.evaluation.stored import evaluate_stored
from flawkit.files import digest, require_replaceable, write_signed
from flawkit.methods.registry import load_method
from flawkit.methods.traits import traits_of
from flawkit.product import AUTO, Product
from flawkit.progress import quiet
from flawkit.runtime.inspector import Inspector
from flawkit.training.fingerprint import fingerprint
from flawkit.training.fit import HEAD_IMAGES, bit_depth_of, fit
from flawkit.training.packing import Packed, pack
from flawkit.training.parts_sheet import parts_sheet
from flawkit.training.readiness import obstacles
from flawkit.training.select import Choice, choose

WORK = ".flawkit-work"
REPEAT = "repeat.yaml"
TIMED_IMAGES = 9
STEPS_SHARE = 0.65  # of the time that is left; export and calibration take the rest


@dataclass
class Trained:
    """`validation` comes from the scores that set the threshold, so it flatters."""

    bundle: Path
    manifest: Manifest
    choice: Choice
    validation: Evaluation
    smallest_defect_px: int
    problems: list[Problem] = field(default_factory=list)
    parts_sheet: Path | None = None


def train(data: str | Path | Product, out: str | Path, *, resume: bool = False, **settings: Any) -> Trained:
    """Train on a folder, table or product file, and write a bundle to `out`.

    `settings` are keys of the product file, and override it. `resume` continues a run that was interrupted.
    """
    started = time.monotonic()
    product, out = Product.load(data, **settings), Path(out)
    _require_destination(out)
    reading = product.read()
    dataset = product.dataset(reading)
    dataset.require_sound()
    with quiet():
        dataset.problems += obstacles(product, dataset)
        dataset.require_sound()
        stamp = fingerprint(product, reading.samples)
        work = _work_folder(out, stamp, resume)
        choice = choose(product, dataset, work)
        if len(choice.recipes) == 1 and traits_of(load_method(choice.recipes[0].name)).fits_heads:
            dataset = dataset.with_good_in_training(HEAD_IMAGES)
        staging = work / "bundle"
        packs, sheet, notes = [], None, []
        for index, recipe in enumerate(choice.recipes):
            deadline = _deadline(product, started, len(choice.recipes) - index)
            fitted = fit(recipe, product, dataset, work / f"fit-{index}", deadline)
            packs.append(pack(fitted, product, dataset, staging))
            notes += [fitted.note] if fitted.note else []
            if not index and traits_of(fitted.module).needs_part:
                sheet = store(staging, "parts.png", parts_sheet(fitted.examples.some(24)))
        inspector = _calibrated(packs, product, dataset, staging, out, [sheet] if sheet else [])
        draft = inspector.bundle
        validation = _validation(inspector, dataset, out, by_stored_scores=len(packs) == 1 and bool(packs[0].left_out))
        record = draft.manifest.training
        record.fingerprint, record.reason, record.seconds = stamp, choice.reason, round(time.monotonic() - started, 1)
        draft.manifest.calibration.notes += notes + _overruns(product, record.seconds, validation.figures["ms_p50"])
        bundle = draft.publish(out)
        write_signed(out / REPEAT, choice.repeated(product).to_yaml(out))
        inspector.bundle = bundle
        write_report(out / REPORT, inspector, validation)
    shutil.rmtree(work)
    return Trained(
        out,
        bundle.manifest,
        choice,
        validation,
        _smallest_defect(bundle.manifest, dataset),
        dataset.problems,
        out / sheet if sheet else None,
    )


def _validation(inspector: Inspector, data: Dataset, out: Path, by_stored_scores: bool) -> Evaluation:
    if not by_stored_scores:
        return evaluate_samples(inspector, [record.sample for record in data.split("val")], pixels=False)
    validation = evaluate_stored(inspector.manifest, out)
    times = [inspector.inspect(record.sample.image).ms for record in data.split("train")[:TIMED_IMAGES]]
    validation.figures |= {"ms_p50": float(np.median(times)), "ms_p99": max(times)}
    return validation


def _smallest_defect(manifest: Manifest, data: Dataset) -> int:
    framings = [detector.framing for detector in manifest.detectors]
    return min(item.smallest_defect(*usual_shape(data.split("train", "val"), item.crop)) for item in framings)


def _deadline(product: Product, started: float, methods_left: int) -> float | None:
    """When the next method's steps must end. The budget binds the pick; a method that is named runs its length."""
    if product.model != AUTO:
        return None
    now = time.monotonic()
    return now + STEPS_SHARE * (started + 60 * product.budget - now) / methods_left


def _overruns(product: Product, seconds: float, latency: float) -> list[str]:
    notes = []
    if product.model == AUTO and seconds > 60 * product.budget:
        notes.append(
            f"Training took {seconds / 60:.1f} minutes, over the budget of {product.budget:g}: checks, export and "
            "calibration cannot be shortened."
        )
    if product.max_latency_ms and latency > product.max_latency_ms:
        notes.append(f"An image took {latency:.1f} ms, over the limit of {product.max_latency_ms:g} ms.")
    return notes


def _require_destination(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise FlawkitError(f"{out} is a file, and a bundle is a folder.")
    existing_files(out)
    for name in (REPORT, REPEAT):
        require_replaceable(out / name)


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
    packs: list[Packed], product: Product, data: Dataset, staging: Path, out: Path, extras: list[str]
) -> Inspector:
    learning, detectors = data.split("train", "val"), [packed.detector for packed in packs]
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
    held = levels.measure(inspector, data.split("val"))
    if len(packs) == 1:
        found = ((record, packs[0].left_out.get(record.sample.image)) for record in data.split("train"))
        held += [levels.Measurement(record, [pair[0]], [pair[1]]) for record, pair in found if pair]
    if inspector.gauges:
        known = [record for record in data.split("train") if not record.sample.reasons]
        known = known[:: len(known) // levels.KEPT_OUTLINES + 1]
        levels.fit_outlines(manifest, levels.measure(inspector, known), held, product.false_reject_rate)
    elif product.size.in_use:
        raise FlawkitError(f"{manifest.method} gives no part mask, so it cannot gauge. Remove the size settings.")
    manifest.size = product.size
    levels.store_scores(manifest, [item.stored(out) for item in levels.on_surface(held)])
    levels.set_rate(manifest, product.false_reject_rate)
    levels.fit_guard(manifest, [record for record in learning if not record.sample.generated])
    return inspector
