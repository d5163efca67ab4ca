"""Running independent jobs, here or on a Ray cluster. A failed job costs only itself."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from flawkit.errors import FlawkitError

T = TypeVar("T")
RAY_RETRIES = 2


def run_jobs(work: Callable[[T], Any], jobs: Sequence[T], ray_address: str | None = None) -> Iterator[tuple[T, Any]]:
    """Yield each job with its result, or with its error. Each has a fresh process, so its memory is its own."""
    if ray_address:
        yield from _on_ray(work, jobs, ray_address)
        return
    for job in jobs:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            future = pool.submit(work, job)
            yield job, future.exception() or future.result()


def _on_ray(work: Callable[[T], Any], jobs: Sequence[T], address: str) -> Iterator[tuple[T, Any]]:
    try:
        import ray
    except ImportError:
        raise FlawkitError('--ray needs the ray extra. In a clone, run: pip install ".[ray]"') from None
    try:
        ray.init(address=address, log_to_driver=False, logging_level="ERROR")
    except (ConnectionError, ValueError) as error:
        raise FlawkitError(f"No Ray cluster answers at {address}: {error}") from None
    try:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        needs = {
            "num_cpus": min(2, *(node["CPU"] for node in nodes)),
            "num_gpus": int(any(node.get("GPU") for node in nodes)),
        }
        remote = ray.remote(max_retries=RAY_RETRIES, max_calls=1, **needs)(work)
        pending = {remote.remote(job): job for job in jobs}
        while pending:
            (done,), _ = ray.wait(list(pending))
            try:
                outcome = ray.get(done)
            except ray.exceptions.RayError as error:
                outcome = getattr(error, "cause", None) or error
            yield pending.pop(done), outcome
    finally:
        ray.shutdown()
