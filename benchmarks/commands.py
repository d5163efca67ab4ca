"""Whole commands on drawn washers, small and large: python benchmarks/commands.py

Each runs in a fresh process, so its start is included. For AVX2 alone, set ONEDNN_MAX_CPU_ISA=AVX2.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from flawkit.demo import washers
from flawkit.imaging.images import encode, resize

SIZES = ((256, 256), (3000, 4096))
FOLDERS = {"parts/train/good": 40, "parts/test/good": 5, "parts/test/pit": 5, "lesson/pit": 10, "more/good": 10}
COMMANDS = (
    "check parts",
    "train parts --out cap",
    "inspect cap parts/test",
    "evaluate cap parts",
    "teach cap lesson --yes",
    "calibrate cap more",
    "calibrate cap --false-reject-rate 2%",
    "rollback cap",
)


def draw(root, size):
    rng = np.random.default_rng(0)
    for folder, count in FOLDERS.items():
        (root / folder).mkdir(parents=True)
        for index in range(count):
            image = washers.draw(rng, Path(folder).name).image
            (root / folder / f"{index}.jpg").write_bytes(encode(resize(image, *size), ".jpg"))


for size in SIZES:
    with tempfile.TemporaryDirectory() as scratch:
        draw(Path(scratch), size)
        for command in COMMANDS:
            started = time.perf_counter()
            done = subprocess.run(
                [sys.executable, "-m", "flawkit_cli", *command.split()], cwd=scratch, capture_output=True
            )
            assert done.returncode < 2, done.stderr
            print(f"{size[1]}x{size[0]}  {command:<40}{time.perf_counter() - started:6.1f} s", flush=True)
