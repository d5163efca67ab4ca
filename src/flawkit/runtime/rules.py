"""Rules that were set after training: further areas, and the least size of a defect.

The network knows nothing of them. They take cells out of its map, and its score falls as far as the map's peak does.
"""

import cv2
import numpy as np

from flawkit.bundle.manifest import Manifest
from flawkit.runtime.detection import Detection, DetectorRunner
from flawkit.runtime.regions import peak

PEAK_CELLS = 8
SEAM_PIXELS = 3


class RuleKeeper:
    """Applies a manifest's rules to the detections of one of its detectors."""

    def __init__(self, manifest: Manifest, index: int, runner: DetectorRunner) -> None:
        self.manifest, self.runner = manifest, runner
        self.typical_score = float(np.median([part.scores[index] for part in manifest.calibration.good] or [0]))

    def within_areas(self, detection: Detection, pixels: np.ndarray) -> Detection:
        if (ignored := self.runner.ignored_cells(detection, pixels, self.manifest.rules.areas)) is not None:
            self._take_out(detection, ignored)
        return detection

    def repainted(self, detection: Detection, pixels: np.ndarray) -> Detection:
        """Judged again with a good image in the ignored areas, since what lies there also warms the cells around."""
        working = self.painted_over(detection.working, pixels)
        return self.within_areas(self.runner.detect(pixels, self.manifest.areas, working), pixels)

    def painted_over(self, working: np.ndarray, pixels: np.ndarray) -> np.ndarray:
        if not self.manifest.rules.areas:
            return working
        working, typical = working.copy(), self.runner.typical_input
        ignored = np.asarray(self.runner.spec.framing.ignored(self.manifest.rules.areas, pixels, working.shape))
        if typical is None or self.runner.spec.framing.mode == "tile":
            working[ignored] = np.round(cv2.mean(working, (~ignored).view(np.uint8))[:3])
        else:
            working[ignored] = _fitted_to(working, typical[: working.shape[0], : working.shape[1]], ~ignored)[ignored]
        return working

    def drop_small_defects(self, detection: Detection) -> None:
        small = np.zeros(detection.maps["anomaly_map"].shape[1:], bool)
        for blob in self.runner.blobs(detection):
            area = np.ceil(blob.cells.sum() * detection.cell_size("anomaly_map").prod())
            small[blob.skirt] = area < self.manifest.least_defect_pixels
        self._take_out(detection, small)

    def _take_out(self, detection: Detection, cells: np.ndarray) -> None:
        before = self._peak(detection)
        detection.erase(cells)
        if before > 0 and detection.score > self.typical_score:
            left = 0 if cells.all() else max(self._peak(detection), 0) / before
            detection.score = self.typical_score + left * (detection.score - self.typical_score)

    def _peak(self, detection: Detection) -> float:
        return float(peak(self.runner.heat(detection).ravel(), PEAK_CELLS))


def _fitted_to(image: np.ndarray, typical: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """The typical image, moved and lit so that it meets what is kept of this one without a seam."""
    wanted, patch, weights = image.astype(np.float32), typical.astype(np.float32), kept.astype(np.float32)
    shift, _ = cv2.phaseCorrelate(
        cv2.GaussianBlur(patch.mean(2), (0, 0), 1), cv2.GaussianBlur(wanted.mean(2), (0, 0), 1)
    )
    moved = cv2.warpAffine(patch, np.c_[np.eye(2), shift], kept.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    patch = min(patch, moved, key=lambda candidate: float(np.abs(candidate - wanted)[kept].mean()))
    patch = patch * (wanted[kept].mean() + 1) / (patch[kept].mean() + 1)
    near = cv2.GaussianBlur(np.dstack([(wanted - patch) * weights[..., None], weights]), (0, 0), SEAM_PIXELS)
    return (patch + near[..., :3] / (near[..., 3:] + 0.02)).round().clip(0, 255)
