"""A served product: the current version of each view's bundle, its latest parts, and whether its scores drift."""

import logging
import threading
from collections import Counter, deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from flawkit.bundle.folder import MANIFEST, Bundle
from flawkit.bundle.graph import CPU
from flawkit.errors import FlawkitError
from flawkit.line.frames import Inspection
from flawkit.runtime.inspector import Inspector
from flawkit.runtime.result import EXIT_STATUS, Result

RECENT_PARTS = 20
DRIFT_WINDOW = 100
DRIFT_LEAST = 30
USUAL_QUANTILES = (0.1, 0.9)

log = logging.getLogger(__name__)


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


class LiveBundle:
    """Follows the versions in a bundle's folder. A broken one is not taken, and the old one goes on serving."""

    def __init__(self, folder: Path, device: str = CPU) -> None:
        self.folder, self.problem = folder, ""
        self._noticed, self._tried = _stamp(folder / MANIFEST), self._state()
        self._inspector = Inspector(folder, device=device)
        self._switching, self._loading = threading.Lock(), threading.Lock()

    def inspector(self) -> Inspector:
        """A new threshold or rule counts from the next part on. New graphs are left to `refresh`, as they take time."""
        if _stamp(self.folder / MANIFEST) != self._noticed:
            with self._switching, suppress(FlawkitError, OSError):
                stamp = _stamp(self.folder / MANIFEST)
                try:
                    if self._inspector.has_graphs_of(bundle := Bundle.peek(self.folder)):
                        self._inspector = self._inspector.for_version(bundle)
                finally:
                    self._noticed = stamp
        return self._inspector

    def _state(self) -> object:
        """After a failure it covers every file, so that a bundle that was still being copied is tried again."""
        with suppress(OSError):
            if self.problem:
                return {path.name: _stamp(path) for path in self.folder.iterdir()}
        return _stamp(self.folder / MANIFEST)

    def refresh(self, compiled: Inspector | None = None) -> None:
        """Load a changed bundle beside the old one. `compiled` may have its graphs already."""
        with self._loading:
            if (state := self._state()) != self._tried:
                self._tried = state
                self._load(compiled or self._inspector)

    def _load(self, compiled: Inspector) -> None:
        problem = ""
        try:
            if Bundle.peek(self.folder).id != self.inspector().bundle.id:
                loaded = compiled.for_version(Bundle.open(self.folder))
                with self._switching:
                    self._inspector, self._noticed = loaded, None  # it may have been calibrated in the meantime
        except Exception as error:
            problem = f"The new bundle was not loaded, and the old one still serves. {error}"
        if problem and problem != self.problem:
            log.warning("%s: %s", self.folder, problem)
        self.problem = problem


class Served:
    def __init__(self, name: str, views: Mapping[str, LiveBundle]) -> None:
        self.name, self.views = name, dict(views)
        self.counts: Counter[str] = Counter()
        self.recent: deque[dict[str, Any]] = deque(maxlen=RECENT_PARTS)
        self.latest: Inspection | None = None
        self.latest_reject: Inspection | None = None
        self._passing: dict[str, deque[Result]] = {view: deque(maxlen=DRIFT_WINDOW) for view in views}

    def note(self, inspection: Inspection) -> None:
        self.counts[inspection.deciding.verdict] += 1
        self.recent.appendleft(inspection.to_dict())
        self.latest = inspection
        if inspection.deciding.verdict != "pass":
            self.latest_reject = inspection
        for view, evidence in inspection.evidence.items():
            if evidence.result.verdict == "pass":
                self._passing[view].append(evidence.result)

    @property
    def problem(self) -> str | None:
        return next((live.problem for live in self.views.values() if live.problem), None)

    def drift(self) -> str | None:
        return next(filter(None, map(self._drift_of, self.views)), None)

    def _drift_of(self, view: str) -> str | None:
        inspector = self.views[view].inspector()
        scores = [result.score or 0.0 for result in list(self._passing[view]) if result.bundle == inspector.bundle.id]
        if len(scores) < DRIFT_LEAST:
            return None
        manifest = inspector.manifest
        low, high = np.quantile(manifest.scores_of(manifest.calibration.good), USUAL_QUANTILES)
        if low <= (median := np.median(scores)) <= high:
            return None
        return (
            f"Passing parts now score about {median:.2f}{view and f' in the view {view}'}, against {low:.2f} to "
            f"{high:.2f} at calibration. Check the light, the lens and the material, then calibrate again."
        )

    def describe(self) -> dict[str, Any]:
        """The first view speaks for the product at the top level."""
        views = {view: _settings_of(live.inspector()) for view, live in self.views.items()}
        return next(iter(views.values())) | {
            "name": self.name,
            "views": views,
            "counts": {verdict: self.counts[verdict] for verdict in EXIT_STATUS},
            "drift": self.drift(),
            "problem": self.problem,
            "recent": list(self.recent),
        }


def _settings_of(inspector: Inspector) -> dict[str, Any]:
    manifest = inspector.manifest
    return {
        "method": manifest.method,
        "bundle": inspector.bundle.id,
        "threshold": manifest.threshold,
        "mm_per_pixel": manifest.size.mm_per_pixel,
        "rules": manifest.rules.model_dump(mode="json"),
    }
