"""Short trial runs of the candidates, judged on validation images."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from flawkit.data.dataset import Dataset
from flawkit.errors import FlawkitError
from flawkit.files import digest
from flawkit.methods.base import Method
from flawkit.methods.registry import load_method
from flawkit.methods.traits import Traits, traits_of
from flawkit.product import Product
from flawkit.runtime.bundle import Bundle
from flawkit.runtime.inspector import Inspector
from flawkit.runtime.manifest import Manifest
from flawkit.training.fit import bit_depth_of, fit
from flawkit.training.packing import pack
from flawkit.training.recipe import Recipe

RACE_SHARE = 0.3  # of the budget
TRIAL_SHARE = 0.08  # of a method's steps
LEAST_DEFECTIVE_PARTS = 3
CONFIDENCE = 0.95


@dataclass
class Candidate:
    name: str
    verdict: str = ""
    auroc: float | None = None
    ms: float | None = None
    steps: int = 0
    full_seconds: float = 0.0


def race(candidates: list[Candidate], product: Product, data: Dataset, work: Path, deadline: float) -> Candidate | None:
    """`candidates` come in the benchmark's order, which holds unless validation clearly overturns it."""
    held = [record.sample for record in data.split("val") if record.sample.defective or not record.sample.reasons]
    rankable = len({sample.group for sample in held if sample.defective}) >= LEAST_DEFECTIVE_PARTS
    labels, groups = np.array([sample.defective for sample in held]), [str(sample.group) for sample in held]
    last_start = deadline - (1 - RACE_SHARE) * 60 * product.budget
    leader, leading = None, np.zeros(0)
    for candidate in candidates:
        measured = traits_of(load_method(candidate.name)).rank < Traits.rank
        if leader and (not rankable or time.monotonic() > last_start):
            candidate.verdict = "the budget left no time for it" if rankable else "no held-out defects to rank it by"
            continue
        if measured and not product.max_latency_ms and (not rankable or len(candidates) == 1):
            leader = candidate
            continue
        try:
            scores = _trial(candidate, product, data, work / "race" / str(candidates.index(candidate)), held)
        except FlawkitError as error:
            candidate.verdict = str(error)
            continue
        candidate.auroc = float(roc_auc_score(labels, scores)) if rankable else None
        if product.max_latency_ms and (candidate.ms or 0) > product.max_latency_ms:
            candidate.verdict = f"it is slower than the limit of {product.max_latency_ms:g} ms"
        elif leader is None or _clearly_better(scores, leading, labels, groups):
            if leader:
                leader.verdict = f"{candidate.name} did clearly better"
            leader, leading = candidate, scores
        else:
            candidate.verdict = f"it did not do clearly better than {leader.name}"
    if leader:
        raced = "no other did clearly better on validation images"
        leader.verdict = raced if leader.auroc is not None else "it is the benchmark's best of those that fit the data"
    return leader


def _trial(candidate: Candidate, product: Product, data: Dataset, work: Path, held: Sequence) -> np.ndarray:
    method, started = load_method(candidate.name), time.monotonic()
    if issubclass(method, Method):
        candidate.steps = product.args.get("steps", method.default_steps[product.preset])
        recipe = Recipe(candidate.name, {"steps": max(int(candidate.steps * TRIAL_SHARE), 2)}, product.preset, "none")
    else:
        recipe = Recipe(candidate.name, {"max_minutes": product.budget * RACE_SHARE / 3})
    fitted = fit(recipe, product, data, work)
    # Latency is only worth the wait for quantisation when there is a limit to hold it to.
    quick = product if product.max_latency_ms else product.model_copy(update={"precision": "f32"})
    detector = pack(fitted, quick, data, work)
    candidate.full_seconds = time.monotonic() - started + fitted.step_seconds * candidate.steps
    files = {name: digest(work / name) for name in detector.needed_files()}
    manifest = Manifest(
        detectors=[detector], threshold=1e30, bit_depth=bit_depth_of(product, data), areas=product.areas, files=files
    )
    inspector = Inspector(Bundle(work, manifest))
    results = [inspector.inspect(sample.image) for sample in held]
    candidate.ms = float(np.median([result.ms for result in results]))
    return np.array([1e30 if result.score is None else result.score for result in results])


def _clearly_better(scores: np.ndarray, others: np.ndarray, labels: np.ndarray, groups: Sequence[str]) -> bool:
    """A paired bootstrap over parts. A handful of held-out defects would otherwise pick by luck."""
    rng = np.random.default_rng(0)
    members = [np.flatnonzero(np.array(groups) == group) for group in sorted(set(groups))]
    wins = []
    for _ in range(200):
        drawn = np.concatenate([members[index] for index in rng.integers(len(members), size=len(members))])
        if labels[drawn].any() and not labels[drawn].all():
            wins.append(roc_auc_score(labels[drawn], scores[drawn]) > roc_auc_score(labels[drawn], others[drawn]))
    return bool(np.mean(wins) >= CONFIDENCE)
