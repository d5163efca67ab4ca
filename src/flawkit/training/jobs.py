"""Running independent jobs. A failed job costs only itself."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def run_jobs(work: Callable[[T], Any], jobs: Sequence[T]) -> Iterator[tuple[T, Any]]:
    """Yield each job with its result, or with its error. Each has a fresh process, so its memory is its own."""
    for job in jobs:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            future = pool.submit(work, job)
            yield job, future.exception() or future.result()
