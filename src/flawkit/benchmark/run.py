"""`bench`: train and evaluate every cell of a suite, then time all bundles side by side."""

import json
import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import psutil

import flawkit
from flawkit.benchmark.scoreboard import RESULT_FILES, write_scoreboard
from flawkit.benchmark.suite import Cell, read_suite
from flawkit.bundle.folder import Bundle
from flawkit.errors import FlawkitError
from flawkit.files import short_digest, write_atomically
from flawkit.imaging.framing import Areas
from flawkit.imaging.images import read_image, to_8bit
from flawkit.progress import stage, track
from flawkit.runtime.inspector import Inspector
from flawkit.training.fingerprint import code_fingerprint, fingerprint
from flawkit.training.jobs import run_jobs

RANKING = ("image_auroc", "image_ap", "pixel_auroc", "pixel_ap", "aupro")
FIGURES = (*RANKING, "iou", "accuracy", "region_recall", "type_accuracy")
TIMED_IMAGES = 20
TIMING_ROUNDS = 5
CELLS = "cells"

Row = dict[str, Any]


def bench(
    suite: str | Path,
    out: str | Path,
    *,
    root: str | Path | None = None,
    methods: Sequence[str] = (),
    seeds: Sequence[int] = (),
    ray: str | None = None,
) -> list[Row]:
    """Return a row for each cell, with an `error` where it failed. Cells finished in `out` are not run again.

    Cells run in fresh processes, so a script must call this under `if __name__ == "__main__":`. With `ray`, the
    address of a cluster, they run there; all are timed here.
    """
    out = Path(out).resolve()
    if not (out / CELLS).is_dir() and any((out / name).exists() for name in RESULT_FILES):
        raise FlawkitError(f"{out} holds results that flawkit did not write. Choose another folder.")
    cells = read_suite(Path(suite), Path(root) if root else None, methods, seeds)
    jobs = [(cell, cell_folder(cell, out)) for cell in cells]
    (out / CELLS).mkdir(parents=True, exist_ok=True)
    open_, errors = [job for job in jobs if not (job[1] / "row.json").exists()], {}
    with stage("Benchmark", len(open_)) as report:
        for done, ((_, folder), outcome) in enumerate(
            run_jobs(run_cell, [(job, job[0].product) for job in open_], out / CELLS, ray), 1
        ):
            if isinstance(outcome, BaseException):
                errors[folder] = str(outcome) or type(outcome).__name__
            report(done)
    finished = [job for job in jobs if job[1] not in errors]
    timings: dict[Path, Row] = {}
    for name in track(list(dict.fromkeys(cell.product_name for cell, _ in finished)), "Timing"):
        timings |= _time_side_by_side([job for job in finished if job[0].product_name == name])
    rows = [
        {"product": cell.product_name, "method": cell.method_name, "seed": cell.seed}
        | (
            {"error": errors[folder]}
            if folder in errors
            else json.loads((folder / "row.json").read_bytes()) | timings[folder]
        )
        for cell, folder in jobs
    ]
    write_scoreboard(rows, out)
    return rows


def cell_folder(cell: Cell, out: Path) -> Path:
    """Named by settings, data and code too, so that a change to any of them is not answered from old results."""
    try:
        data = fingerprint(cell.product, cell.product.samples())
    except FlawkitError:  # the cell will say so when it runs
        data = ""
    state = f"{cell.product.model_dump_json()} {data} {code_fingerprint()}"
    name = re.sub(r"[^\w.-]+", "-", f"{cell.product_name}-{cell.method_name}-{cell.seed}")
    return out / CELLS / f"{name}-{short_digest(state.encode())}"


def run_cell(job: tuple[Cell, Path]) -> None:
    cell, folder = job
    if not any(sample.split == "test" for sample in cell.product.samples()):
        raise FlawkitError(f"{cell.product_name} has no test split.")
    manifest = flawkit.train(cell.product, folder, resume=True).manifest
    memory = _peak_memory()
    evaluation = flawkit.evaluate(folder, cell.product)
    figures = evaluation.figures
    scores = [
        [item.sample.image.name, item.faulty, item.result.score, item.result.verdict] for item in evaluation.judged
    ]
    write_atomically(folder / "scores.json", json.dumps(scores).encode())
    row: Row = {"picked": manifest.method, "precision": "+".join(d.graph.precision for d in manifest.detectors)}
    row |= {name: figures.get(name) for name in FIGURES}
    row |= {f"{reason}_accuracy": value for reason, value in figures.get("accuracy_by_reason", {}).items()}
    for name, total in (("escapes", "faulty"), ("false_rejects", "good")):
        row |= {name: figures[name]["count"], total: figures[name]["of"]} if figures[name] else {}
    row |= {"unjudged_faulty": figures["unjudged_faulty"]}
    size = sum((folder / name).stat().st_size for detector in manifest.detectors for name in detector.needed_files())
    row |= {"train_s": manifest.training.seconds, "peak_gb": memory / 1e9, "bundle_mb": size / 1e6}
    write_atomically(folder / "row.json", json.dumps(row).encode())


def _peak_memory() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _time_side_by_side(jobs: Sequence[tuple[Cell, Path]]) -> dict[Path, Row]:
    """Array in to result out. The bundles take turns, so that a busy moment slows them all alike."""
    tests = [sample.image for sample in jobs[0][0].product.samples() if sample.split == "test"]
    images = [read_image(path) for path in tests[:: max(len(tests) // TIMED_IMAGES, 1)][:TIMED_IMAGES]]
    inspectors = {folder: Inspector(Bundle.open(folder)) for _, folder in jobs}
    times: dict[Path, list[tuple[float, float]]] = {folder: [] for folder in inspectors}
    for _ in range(TIMING_ROUNDS):
        for folder, inspector in inspectors.items():
            inspector.inspect(images[0])
            times[folder] += [(_ms(inspector.inspect, image), _network_ms(inspector, image)) for image in images]
    figures = {}
    for folder, taken in times.items():
        (p50, network), (p99, _) = np.quantile(taken, [0.5, 0.99], axis=0).tolist()
        figures[folder] = {"ms_p50": p50, "ms_p99": p99, "network_ms": network}
    return figures


def _ms(call: Callable[[np.ndarray], object], pixels: np.ndarray) -> float:
    started = time.perf_counter()
    call(pixels)
    return 1000 * (time.perf_counter() - started)


def _network_ms(inspector: Inspector, image: np.ndarray) -> float:
    pixels = to_8bit(image, inspector.manifest.bit_depth)
    return sum(
        _ms(runner.graph, window)
        for runner in inspector.runners
        for *_, window in runner.spec.framing.windows(runner.spec.framing.working_image(pixels, Areas()))
    )
