"""The handshake with a PLC, whatever protocol carries it. docs/plc.md is its contract."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

from flawkit.line.frames import Inspection
from flawkit.line.products import Served
from flawkit.line.service import Service

SOURCE = "plc"
TICK_SECONDS = 0.02
HEARTBEAT_SECONDS = 0.2
CHANGE_SECONDS = 0.1  # every product is loaded already; ready falls for this long, so that a PLC's scan sees it
REASON_BITS = {"surface": 1, "shape": 2, "size": 4}


@dataclass(frozen=True)
class Inputs:
    """What the PLC writes."""

    trigger: bool = False
    acknowledge: bool = False
    clear_missed: bool = False
    change_product: bool = False
    next_product: int = 0
    next_part: int = 0


@dataclass(frozen=True)
class Outputs:
    """What the PLC reads. They are replaced as one, so a reader never sees half of a result."""

    ready: bool = True
    busy: bool = False
    result_valid: bool = False
    passed: bool = False
    failed: bool = False
    error: bool = False
    missed_trigger: bool = False
    heartbeat: int = 0
    product: int = 1
    result_number: int = 0
    part_number: int = 0
    reasons: int = 0
    score: float = 0.0


@dataclass(eq=False)
class _Job:
    served: Served
    part: int
    due: float
    answered: bool = False


class Handshake:
    """Edges are taken as they are written, so a pulse counts however short it is."""

    def __init__(self, service: Service, deadline: float) -> None:
        self.service, self.deadline = service, deadline
        self.inputs, self.outputs = Inputs(), Outputs()
        self.listeners: list[Callable[[], object]] = []
        self._lock, self._worker = threading.RLock(), ThreadPoolExecutor(1)
        self._job: _Job | None = None
        self._working_on: _Job | None = None
        self._changing: tuple[int, float] | None = None
        self._beat_at = time.monotonic()
        service.in_background(self._tick, TICK_SECONDS)

    def write(self, **values: Any) -> None:
        """Of signals that are written together, the trigger counts last."""
        missed = False
        with self._lock:
            before, wanted = self.inputs, replace(self.inputs, **values)
            self.inputs = replace(wanted, trigger=before.trigger and wanted.trigger)
            if wanted.clear_missed and not before.clear_missed:
                self._set(missed_trigger=False)
            if wanted.acknowledge and not before.acknowledge:
                self._set(result_valid=False, passed=False, failed=False, error=False)
            self._set()
            known = 1 <= wanted.next_product <= len(self.service.products)
            if wanted.change_product and not before.change_product and self.outputs.ready and known:
                self._changing = wanted.next_product, time.monotonic() + CHANGE_SECONDS
                self._set()
            ready, self.inputs = self.outputs.ready, wanted
            if wanted.trigger and not before.trigger:
                if ready:
                    self._start(_Job(self.service.active, wanted.next_part, time.monotonic() + self.deadline))
                else:
                    missed = True
                    self._set(missed_trigger=True)
        if missed:
            self._record_missed(wanted.next_part)

    def _set(self, **values: Any) -> None:
        outputs = replace(self.outputs, **values)
        occupied = outputs.busy or outputs.result_valid or self._changing
        outputs = replace(outputs, ready=not (occupied or self.inputs.trigger or self.inputs.acknowledge))
        if outputs != self.outputs:
            self.outputs = outputs
            for listener in self.listeners:
                listener()

    def _start(self, job: _Job) -> None:
        self._job = job
        self._set(busy=True)
        if self._working_on:  # in its queue, the frame would be taken too late, and show another part
            why = "the inspection of an earlier part still hangs"
            threading.Thread(target=self._answer_with_error, args=(job, why), daemon=True).start()
        else:
            self._working_on = job
            self._worker.submit(self._inspect, job)

    def _inspect(self, job: _Job) -> None:
        try:
            frames = self.service.take(job.served, max(job.due - time.monotonic(), 0))
            inspection = self.service.examine(job.served, frames, SOURCE, job.part)
        except Exception as error:
            inspection = self.service.unjudged(job.served, f"inspection failed: {error!r}", SOURCE, job.part)
        finally:
            self._working_on = None
        if time.monotonic() <= job.due or inspection.deciding.verdict == "error":
            self._answer(job, inspection)

    def _answer_with_error(self, job: _Job, why: str) -> None:
        self._answer(job, self.service.unjudged(job.served, why, SOURCE, job.part))

    def _answer(self, job: _Job, inspection: Inspection) -> None:
        """The first answer counts. One that comes after the deadline's is neither stored nor shown."""
        with self._lock:
            if job.answered:
                return
            job.answered = True
        self.service.record(inspection)
        result = inspection.deciding
        with self._lock:
            self._job = None
            self._set(
                result_number=(inspection.id or 0) % 2**32,
                part_number=job.part,
                reasons=sum(REASON_BITS[reason] for reason in inspection.result.reasons),
                score=max(min(result.score or 0.0, 1e38), -1e38),
                passed=result.verdict == "pass",
                failed=result.verdict == "fail",
                error=result.verdict == "error",
                busy=False,
                result_valid=True,
            )

    def _record_missed(self, part: int) -> None:
        service, served = self.service, self.service.active
        service.record(service.unjudged(served, "missed trigger: the station was not ready", SOURCE, part))
        service.metrics.missed.labels(served.name).inc()
        service.count("missed_triggers", served.name)

    def _tick(self) -> None:
        now, job = time.monotonic(), self._job
        if job and not job.answered and now > job.due:
            self._answer_with_error(job, f"there was no answer within the deadline of {1000 * self.deadline:g} ms")
        with self._lock:
            if self._changing and now > self._changing[1]:
                (number, _), self._changing = self._changing, None
                self.service.active = list(self.service.products.values())[number - 1]
                self._set(product=number)
            hangs = self.service.hung or any(item and now > item.due for item in (self._job, self._working_on))
            if now - self._beat_at >= HEARTBEAT_SECONDS and not hangs:
                self._beat_at = now
                self._set(heartbeat=(self.outputs.heartbeat + 1) % 2**16)
