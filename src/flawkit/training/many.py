"""Training every product of a line."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import flawkit
from flawkit.bundle.folder import Bundle
from flawkit.errors import FlawkitError
from flawkit.product import Product
from flawkit.progress import stage
from flawkit.training.fingerprint import fingerprint
from flawkit.training.jobs import run_jobs


def _up_to_date(product: Product, folder: Path) -> bool:
    stamp = fingerprint(product, product.samples())
    try:
        return Bundle.open(folder).manifest.training.fingerprint == stamp
    except FlawkitError:
        return False


def _train(job: tuple[Product, Path, bool]) -> str:
    product, out, resume = job
    return f"trained {flawkit.train(product, out, resume=resume).manifest.method}"


def train_many(
    sources: Sequence[Path], out: Path, resume: bool = False, ray: str | None = None, **settings: Any
) -> Iterator[tuple[str, str | Exception]]:
    """Train each into a folder of `out` that is named after it. Yields its name, and what happened or went wrong."""
    names = [source.resolve().stem for source in sources]
    if repeated := {name for name in names if names.count(name) > 1}:
        raise FlawkitError(f"Two products are named '{min(repeated)}', and would share one bundle. Rename one.")
    jobs = []
    for name, source in zip(names, sources):
        try:
            product = Product.load(source.resolve(), **settings)
            product.also = [folder.resolve() for folder in product.also]  # a worker has another working directory
            if _up_to_date(product, out / name):
                yield name, "up to date"
            else:
                jobs.append((product, out.resolve() / name, resume))
        except FlawkitError as error:
            yield name, error
    with stage("Training products", len(jobs)) as report:
        outcomes = run_jobs(_train, [(job, job[0]) for job in jobs], out.resolve(), ray)
        for done, ((_, folder, _), outcome) in enumerate(outcomes, 1):
            report(done)
            yield folder.name, outcome
