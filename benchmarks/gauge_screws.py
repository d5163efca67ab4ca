"""How steady a gauged length is on real photos: python benchmarks/gauge_screws.py BUNDLE MVTEC_SCREW_FOLDER"""

import sys
from pathlib import Path

import cv2
import numpy as np

import flawkit
from flawkit.imaging.images import read_image

inspector = flawkit.Inspector(sys.argv[1])
inspector.manifest.guard = {}  # it would stop some of the turned photos, whose corners are filled in
photos = [read_image(path) for path in sorted(Path(sys.argv[2], "test", "good").iterdir())[:20]]


def moved(photo, angle=0, scale=1, shift=0):
    """Turned and scaled about the screw's middle, which is put in the middle of the frame."""
    middle = inspector.examine(photo).part.corners.mean(0)
    matrix = cv2.getRotationMatrix2D(tuple(middle), angle, scale)
    matrix[:, 2] += np.array(photo.shape[1::-1]) / 2 - middle + shift
    return cv2.warpAffine(photo, matrix, photo.shape[1::-1], flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def length(image):
    return inspector.inspect(image).size.length


spreads, errors, pairs = [], [], []
for photo in photos:
    lengths = [length(moved(photo, angle)) for angle in range(0, 360, 30)]
    spreads.append(100 * np.ptp(lengths) / np.mean(lengths))
    errors.append(max(100 * abs(length(moved(photo, scale=scale)) / scale / lengths[0] - 1) for scale in (0.97, 1.03)))
    corners = inspector.examine(photo).part.corners
    across = (corners[3] - corners[0]) / 4
    pairs.append(inspector.inspect(np.minimum(moved(photo, shift=across), moved(photo, 180, shift=-across))))
for name, values in (("twelve angles, longest minus shortest", spreads), ("scaled by 3%, error", errors)):
    within = sum(value <= 0.3 for value in values)
    print(f"{name}: median {np.median(values):.2f}%, worst {max(values):.2f}%, {within} of {len(values)} within 0.3%")
print(f"two screws together: {sum('shape' in result.reasons for result in pairs)} of {len(pairs)} fail on shape")
print(f"and {sum(result.verdict == 'pass' for result in pairs)} pass", {result.message for result in pairs})
