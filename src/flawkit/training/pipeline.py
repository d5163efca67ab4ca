"""`train`: from a product to a published bundle."""

import shutil
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from flawkit.bundle.folder import MANIFEST, REPEAT, REPORT, Bundle
from flawkit.bundle.manifest import Manifest
from flawkit.bundle.versions import publish, sole_training
from flawkit.calibration import levels, memory
from flawkit.calibration.outcome import named
from flawkit.data.dataset import Dataset
from flawkit.data.samples import Problem
from flawkit.data.sizing import usual_shape
from flawkit.errors import FlawkitError
from flawkit.evaluation.evaluate import evaluate_samples, ranking_figures
from flawkit.evaluation.judged import Evaluation
from flawkit.evaluation.report import write_report
from flawkit.evaluation.stored import evaluate_stored
from flawkit.files import require_replaceable, write_signed
from flawkit.methods.registry import traits_named
from flawkit.product import AUTO, Product
from flawkit.progress import quiet
from flawkit.runtime.inspector import Inspector
from flawkit.training.assembly import calibrated
from flawkit.training.fingerprint import fingerprint
from flawkit.training.fit import Fitted, fit
from flawkit.training.packing import Packed, pack
from flawkit.training.parts_sheet import parts_sheet
from flawkit.training.readiness import obstacles
from flawkit.training.recipe import Recipe
from flawkit.training.select import Choice, choose
from flawkit.training.weighing import weigh_pair

WORK = ".flawkit-work"
TIMED_IMAGES = 9
SUSPECTS = 10
STEPS_SHARE = 0.65  # of the time that is left; export and calibration take the rest


@dataclass
class Trained:
    """`validation` is of the parts that `test` set aside, or else of stored parts, each judged as if unseen.

    `suspects` are the good images that look most like defects, each with its score.
    """

    bundle: Path
    manifest: Manifest
    choice: Choice
    validation: Evaluation
    smallest_defect_px: int
    suspects: list[tuple[Path, float]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    parts_sheet: Path | None = None


def train(data: str | Path | Product, out: str | Path, *, resume: bool = False, **settings: Any) -> Trained:
    """Train on a folder, table or product file, and write a bundle to `out`. One that is there stays as a version.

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
    with sole_training(out), quiet():
        stamp = fingerprint(product, reading.samples)
        work = _work_folder(out, stamp, resume)
        choice = choose(product, dataset, work)
        inspector, sheet = _build(choice, product, dataset, out, started)
        draft, validation = inspector.bundle, _validation(inspector, dataset, out)
        record, notes = draft.manifest.training, draft.manifest.calibration.notes
        record.fingerprint, record.reason, record.seconds = stamp, choice.reason, round(time.monotonic() - started, 1)
        notes += _overruns(product, record.seconds, validation.figures["ms_p50"]) + _dropped_lessons(out, dataset)
        inspector = inspector.for_version(publish(draft, "train", f"{len(dataset.split('train', 'val'))} images", out))
        write_signed(out / REPEAT, choice.repeated(product).to_yaml(out))
        write_report(out / REPORT, inspector, validation)
        shutil.rmtree(work)
    manifest = inspector.manifest
    return Trained(
        out,
        manifest,
        choice,
        validation,
        _smallest_defect(manifest, dataset),
        _suspects(manifest, out),
        dataset.problems,
        out / sheet if sheet else None,
    )


@dataclass
class _Built:
    """One detector. `data` is split as it was trained, and `sheet` is a picture of its part masks."""

    packed: Packed
    data: Dataset
    notes: list[str]
    sheet: bytes | None


def _build(choice: Choice, product: Product, data: Dataset, out: Path, started: float) -> tuple[Inspector, str | None]:
    """A calibrated draft, and the name of its sheet of part masks, if it has one."""
    built = []
    for index, recipe in enumerate(choice.recipes):
        deadline = _deadline(product, started, choice.recipes[index:])
        built.append(_build_one(recipe, index, product, data, out, deadline))
    inspector = _calibrated(built, product, data, out)
    if choice.open_to_weighing:
        kept, figures = weigh_pair(inspector.manifest)
        choice.recipes, choice.reason = [choice.recipes[index] for index in kept], f"{choice.reason} {figures}".strip()
        if len(kept) == 1:
            built = [built[kept[0]]]
            inspector = _calibrated(built, product, data, out)
    inspector.manifest.calibration.notes += [note for one in built for note in one.notes]
    return inspector, inspector.bundle.add("parts.png", built[0].sheet) if built[0].sheet else None


def _build_one(
    recipe: Recipe, index: int, product: Product, data: Dataset, out: Path, deadline: float | None
) -> _Built:
    traits = traits_named(recipe.name)
    if traits.fits_heads:
        data = data.all_in_training(memory.GOOD_IMAGES, memory.DEFECTIVE_IMAGES)
    fitted = fit(recipe, product, data, out / WORK / f"fit-{index}", deadline)
    packed = pack(fitted, product, data, out / WORK / "bundle", out)
    split, unused = _with_unused_defects_held_out(fitted, data)
    notes = [note for note in (fitted.note, None if index else unused) if note]
    return _Built(packed, split, notes, parts_sheet(fitted.examples.some(24)) if traits.needs_part else None)


def _calibrated(built: list[_Built], product: Product, data: Dataset, out: Path) -> Inspector:
    # A partner that holds images out scores only those as if unseen, whatever the lead could.
    splits = (one.data for one in built if len(built) == 1 or not one.packed.left_out)
    return calibrated([one.packed for one in built], product, next(splits, data), out)


def _with_unused_defects_held_out(fitted: Fitted, data: Dataset) -> tuple[Dataset, str | None]:
    """What a method cannot learn from still sets its threshold. The note says so."""
    used = {record.number for record in fitted.records}
    left = [r for r in data.split("train") if r.sample.reasons and r.number not in used and not r.sample.generated]
    if not left:
        return data, None
    names = named([record.sample.image.name for record in left])
    return data.holding_out(left), (
        f"{fitted.recipe.name} cannot learn from {len(left)} faulty images, so at most they set its threshold: "
        f"{names}. atlas learns from defects, with or without masks."
    )


def _validation(inspector: Inspector, data: Dataset, out: Path) -> Evaluation:
    if data.set_aside:
        evaluation = evaluate_samples(inspector, [record.sample for record in data.set_aside])
        evaluation.source = "the parts that were set aside"
        return evaluation
    if inspector.gauges:  # shape and size are not stored
        evaluation = evaluate_samples(inspector, [record.sample for record in data.split("val")], pixels=False)
        evaluation.source = "the parts that were held out of training"
        return evaluation
    evaluation = evaluate_stored(inspector.manifest, out, levels.left_out_thresholds(inspector.manifest))
    times = [inspector.inspect(record.sample.image).ms for record in data.split("train")[:TIMED_IMAGES]]
    evaluation.figures |= ranking_figures(evaluation.judged) | {"ms_p50": float(np.median(times)), "ms_p99": max(times)}
    return evaluation


def _suspects(manifest: Manifest, out: Path) -> list[tuple[Path, float]]:
    good = manifest.calibration.good
    ranked = sorted(zip(manifest.scores_of(good).tolist(), (part.image for part in good)), reverse=True)
    return [((out / image).resolve(), score) for score, image in ranked[: min(SUSPECTS, len(good) // 4)]]


def _dropped_lessons(out: Path, data: Dataset) -> list[str]:
    if not (out / MANIFEST).exists():
        return []
    given = {record.digest for record in data.records}
    remembered = (image for detector in Bundle.peek(out).manifest.detectors for image in detector.memory)
    taught = [image.name for image in remembered if image.lesson and not image.is_copy and image.digest not in given]
    if not taught:
        return []
    return [
        f"The version before this one was taught {len(taught)} images that this training did not have: "
        f"{named(taught)}. Teach them again, or go back with `flawkit rollback`."
    ]


def _smallest_defect(manifest: Manifest, data: Dataset) -> int:
    framings = [detector.framing for detector in manifest.detectors]
    return min(item.smallest_defect(*usual_shape(data.split("train", "val"), item.crop)) for item in framings)


def _deadline(product: Product, started: float, left: list[Recipe]) -> float | None:
    """When the next method's steps must end. The budget binds the pick; a method that is named runs its length."""
    if product.model != AUTO:
        return None
    now, stepping = time.monotonic(), sum(not traits_named(recipe.name).fits_heads for recipe in left)
    return now + STEPS_SHARE * (started + 60 * product.budget - now) / max(stepping, 1)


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
    try:
        if (out / MANIFEST).exists():
            Bundle.peek(out)
    except FlawkitError as error:
        raise FlawkitError(f"{error} It is left as it is: remove it, or choose another folder.") from None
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
