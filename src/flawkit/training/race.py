"""Short trial runs of the candidates, judged on validation images."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from flawkit.data.dataset import Dataset
from flawkit.errors import FlawkitError
from flawkit.files import short_digest
from flawkit.methods.base import Method
from flawkit.methods.registry import load_method, traits_named
from flawkit.methods.traits import Traits
from flawkit.product import Product
from flawkit.runtime.inspector import Inspector
from flawkit.training.fit import fit
from flawkit.training.packing import pack
from flawkit.training.recipe import Recipe

RACE_SHARE = 0.3  # of the budget
TRIAL_SHARE = 0.08  # of a method's steps
LEAST_DEFECTIVE_PARTS = 3
EFFORT_STEP = 1.3  # the next effort takes at least so many times as long
CONFIDENCE = 0.95
ANOMALIB_ENTRANTS: dict[str, dict[str, Any]] = {
    "anomalib:padim": {},
    "anomalib:anomalydino": {},
    "anomalib:patchcore": {"coreset_sampling_ratio": 0.01},  # its default of 10% takes half an hour on a CPU
}


@dataclass
class Candidate:
    name: str
    verdict: str = ""
    auroc: float | None = None
    ms: float | None = None
    effort: str | None = None

    @cached_property
    def traits(self) -> Traits:
        return traits_named(self.name)

    @property
    def arguments(self) -> dict[str, Any]:
        """What the race adds to those that the user gave."""
        return ANOMALIB_ENTRANTS.get(self.name, {}) | ({"effort": self.effort} if self.effort else {})


class Race:
    def __init__(self, product: Product, data: Dataset, work: Path) -> None:
        self.product, self.data, self.work = product, data, work / "race"
        self.last_start = time.monotonic() + RACE_SHARE * 60 * product.budget
        self.held = [r.sample for r in data.split("val") if r.sample.defective or not r.sample.reasons]
        self.labels = np.array([sample.defective for sample in self.held])
        self.groups = [str(sample.group) for sample in self.held]
        self.rankable = len({sample.group for sample in self.held if sample.defective}) >= LEAST_DEFECTIVE_PARTS

    def run(self, candidates: list[Candidate], limit_ms: float | None, as_partner: bool = False) -> Candidate | None:
        """`candidates` come in the benchmark's order, which holds unless validation clearly overturns it."""
        leader, leading = None, np.zeros(0)
        for candidate in candidates:
            if leader and not self.rankable:
                candidate.verdict = "no held-out defects to rank it by"
            elif leader and time.monotonic() > self.last_start:
                candidate.verdict = "the budget left no time for it"
            elif self._needs_no_trial(candidate, limit_ms, contested=len(candidates) > 1):
                leader = candidate
            elif (scores := self._qualifying_scores(candidate, limit_ms, as_partner)) is None:
                continue
            elif leader is None or clearly_better(scores, leading, self.labels, self.groups):
                if leader:
                    leader.verdict = f"{candidate.name} did clearly better"
                leader, leading = candidate, scores
            else:
                candidate.verdict = f"it did not do clearly better than {leader.name}"
        if leader:
            rivals = [other.name for other in candidates if other is not leader and other.auroc is not None]
            if rivals:
                leader.verdict = f"none of the others that were tried ({', '.join(rivals)}) did clearly better"
            else:
                leader.verdict = "it is the first in the benchmark's order that fits, and was not compared with others"
        return leader

    def _needs_no_trial(self, candidate: Candidate, limit_ms: float | None, contested: bool) -> bool:
        """A method that the benchmark has measured needs no trial where a trial could decide nothing."""
        measured = candidate.traits.rank < Traits.rank
        return (
            measured and limit_ms is None and not (self.rankable and contested and time.monotonic() < self.last_start)
        )

    def _qualifying_scores(self, candidate: Candidate, limit_ms: float | None, as_partner: bool) -> np.ndarray | None:
        try:
            scores = self._trial_within(candidate, limit_ms, as_partner)
        except FlawkitError as error:
            candidate.verdict = str(error)
            return None
        candidate.auroc = float(roc_auc_score(self.labels, scores)) if self.rankable else None
        if limit_ms is not None and (candidate.ms or 0) > limit_ms:
            beside = " beside the lead" if as_partner else ""
            candidate.verdict = f"it is slower{beside} than the limit of {self.product.max_latency_ms:g} ms"
            return None
        return scores

    def _trial_within(self, candidate: Candidate, limit_ms: float | None, as_partner: bool) -> np.ndarray:
        """With a limit and no effort given, the most thorough effort that keeps to it, or else the quickest."""
        efforts = list(candidate.traits.efforts)
        if limit_ms is None or self.product.effort or not efforts:
            return self._trial(candidate, as_partner)
        candidate.effort = efforts[0]
        scores = self._trial(candidate, as_partner)
        for effort in efforts[1:]:
            if EFFORT_STEP * (candidate.ms or 0) > limit_ms:
                break
            slower = Candidate(candidate.name, effort=effort)
            its_scores = self._trial(slower, as_partner)
            if (slower.ms or 0) > limit_ms:
                break
            candidate.effort, candidate.ms, scores = effort, slower.ms, its_scores
        return scores

    def _trial(self, candidate: Candidate, as_partner: bool) -> np.ndarray:
        product, data = self.product, self.data
        work = self.work / short_digest(f"{candidate.name} {candidate.effort}".encode())
        method = load_method(candidate.name)
        if issubclass(method, Method):
            given, preset = (product.pair_args, "default") if as_partner else (product.args, product.preset)
            steps = max(int(given.get("steps", method.default_steps[preset]) * TRIAL_SHARE), 2)
            recipe = Recipe(
                candidate.name,
                {"steps": steps} | candidate.arguments,
                preset,
                "none",
                good_only=as_partner and not method.traits.fits_heads,
            )
        else:
            # A memory bank that is cut short is not the one that would be trained.
            limits = ANOMALIB_ENTRANTS.get(candidate.name, {"max_minutes": product.budget * RACE_SHARE / 3})
            recipe = Recipe(candidate.name, limits, good_only=as_partner)
        fitted = fit(recipe, product, data, work)
        # Latency is only worth the wait for quantisation when there is a limit to hold it to.
        quick = product if product.max_latency_ms else product.model_copy(update={"precision": "bf16"})
        inspector = Inspector(pack(fitted, quick, data, work, work).bundle)
        results = [inspector.inspect(sample.image) for sample in self.held]
        candidate.ms = float(np.median([result.ms for result in results]))
        return np.array([1e30 if result.score is None else result.score for result in results])


def clearly_better(scores: np.ndarray, others: np.ndarray, labels: np.ndarray, groups: Sequence[str]) -> bool:
    """A paired bootstrap over parts. A handful of held-out defects would otherwise pick by luck."""
    rng = np.random.default_rng(0)
    members = [np.flatnonzero(np.array(groups) == group) for group in sorted(set(groups))]
    wins = []
    for _ in range(200):
        drawn = np.concatenate([members[index] for index in rng.integers(len(members), size=len(members))])
        if labels[drawn].any() and not labels[drawn].all():
            wins.append(roc_auc_score(labels[drawn], scores[drawn]) > roc_auc_score(labels[drawn], others[drawn]))
    return bool(np.mean(wins) >= CONFIDENCE)
