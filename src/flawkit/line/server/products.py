"""A served product: its current bundle, its recent parts, and whether its scores drift."""

import logging
from collections import Counter, deque
from pathlib import Path
from typing import Any

import numpy as np

from flawkit.bundle.folder import MANIFEST
from flawkit.files import short_digest, write_atomically
from flawkit.imaging.decoding import image_format
from flawkit.imaging.images import read_image
from flawkit.runtime.inspector import Inspector
from flawkit.runtime.result import Result

RECENT_PARTS = 20
DRIFT_WINDOW = 100
DRIFT_LEAST = 30
USUAL_QUANTILES = (0.1, 0.9)
LABELS = ("good", "defect")

log = logging.getLogger(__name__)


class Served:
    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.absolute().name or folder.resolve().name
        self._tried = self._state()
        self.inspector = Inspector(folder)
        self.problem: str | None = None
        self.counts: Counter[str] = Counter()
        self._recent: deque[Result] = deque(maxlen=RECENT_PARTS)
        self._passing: deque[Result] = deque(maxlen=DRIFT_WINDOW)

    def _state(self) -> list[tuple[str, int, int]]:
        """Of every file, so that a bundle that was still being copied is tried again when more of it arrives."""
        try:
            return sorted((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in self.folder.iterdir())
        except OSError:
            return []

    def refresh(self) -> None:
        """Load a changed bundle beside the old one, and switch only if it works."""
        if (state := self._state()) == self._tried:
            return
        self._tried = state
        try:
            if short_digest((self.folder / MANIFEST).read_bytes()) != self.inspector.bundle.id:
                self.inspector = Inspector(self.folder)
            self.problem = None
        except Exception as error:
            self.problem = f"The new bundle was not loaded, and the old one still serves. {error}"
            log.warning("%s: %s", self.name, self.problem)

    def record(self, result: Result) -> None:
        self.counts[result.verdict] += 1
        self._recent.appendleft(result)
        if result.verdict == "pass":
            self._passing.append(result)

    def drift(self) -> str | None:
        inspector = self.inspector
        scores = [result.score or 0.0 for result in self._passing if result.bundle == inspector.bundle.id]
        if len(scores) < DRIFT_LEAST:
            return None
        manifest = inspector.manifest
        low, high = np.quantile(manifest.scores_of(manifest.calibration.good), USUAL_QUANTILES)
        if low <= (median := np.median(scores)) <= high:
            return None
        return (
            f"Passing parts now score about {median:.2f}, against {low:.2f} to {high:.2f} at calibration. "
            "Check the light, the lens and the material, then calibrate again."
        )

    def describe(self) -> dict[str, Any]:
        inspector = self.inspector
        return {
            "name": self.name,
            "method": inspector.manifest.method,
            "bundle": inspector.bundle.id,
            "threshold": inspector.manifest.threshold,
            "counts": {verdict: self.counts[verdict] for verdict in ("pass", "fail", "error")},
            "drift": self.drift(),
            "problem": self.problem,
            "recent": [result.to_dict() for result in self._recent],
        }


def save_correction(folder: Path, content: bytes, label: str) -> Path:
    """Keep the image as it was sent, in good/ or defect/. A second correction of one image replaces the first."""
    read_image(content)
    name = f"part-{short_digest(content)}{short_digest(content[::-1])}.{image_format(content)}"
    write_atomically(folder / label / name, content)
    for other in set(LABELS) - {label}:
        (folder / other / name).unlink(missing_ok=True)
    return folder / label / name
