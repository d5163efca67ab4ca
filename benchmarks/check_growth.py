"""Time and peak memory of `check` on more and more small images: python benchmarks/check_growth.py"""

import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np

MEASURE = """
import flawkit, resource, sys, time
flawkit.check(sys.argv[1] + "/good/0")  # loads the libraries
started = time.perf_counter()
flawkit.check(sys.argv[1])
print(f"{time.perf_counter() - started:.1f} s, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
"""
rng = np.random.default_rng(0)
with tempfile.TemporaryDirectory() as scratch:
    written = 0
    for count in (1000, 10_000):
        for index in range(written, count):
            scene = cv2.circle(np.full((128, 128), 40.0), rng.integers(50, 78, 2).tolist(), 36, 180, cv2.FILLED)
            path = Path(scratch, "good", str(index // 10), f"{index}.png")
            path.parent.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(path), (scene + rng.normal(0, 4, scene.shape)).astype(np.uint8))
        written = count
        print(f"{count} images:", subprocess.check_output([sys.executable, "-c", MEASURE, scratch], text=True).strip())
