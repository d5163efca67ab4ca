"""Time one bundle through each interface: python benchmarks/interfaces.py BUNDLE IMAGE"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

import numpy as np

import flawkit
from flawkit.runtime.images import read_image, resize

bundle, image = map(Path, sys.argv[1:3])
inspector, content, pixels = flawkit.Inspector(bundle), image.read_bytes(), read_image(image)
runner, command = inspector.runners[0], [sys.executable, "-m", "flawkit_cli"]


def side_by_side(calls, rounds):
    times = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            started = time.perf_counter()
            call()
            times[name].append(1000 * (time.perf_counter() - started))
    for name, taken in times.items():
        print(f"{name:<36}{np.median(taken):9.1f} ms")


def post():
    connection.request("POST", f"/products/{bundle.name}/inspect", content)
    connection.getresponse().read()


with subprocess.Popen([*command, "serve", bundle, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
    try:
        connection = HTTPConnection(re.search(r"//([^/]+)", server.stdout.readline())[1])
        window = next(runner.spec.framing.windows(inspector.examine(pixels).detections[0].working))[2]
        calls = {
            "network alone": lambda: runner.graph(window),
            "Python, array": lambda: inspector.inspect(pixels),
            "Python, encoded image": lambda: inspector.inspect(content),
            "HTTP, encoded image": post,
        }
        side_by_side(calls, 300)
    finally:
        server.terminate()

with tempfile.TemporaryDirectory() as folder:
    for index in range(1000):
        shutil.copyfile(image, Path(folder, f"{index}{image.suffix}"))
    runs = {"CLI, cold, one image": image, "CLI, cold, 1,000 images": folder}
    arguments = {name: [*command, "inspect", bundle, path, "--format", "jsonl"] for name, path in runs.items()}
    side_by_side(
        {name: lambda line=line: subprocess.run(line, capture_output=True) for name, line in arguments.items()}, 2
    )

inspector.manifest.guard = {}  # these sizes are not the product's own
large = {shape: resize(pixels, *shape) for shape in ((750, 1024), (1500, 2048), (3000, 4096))}
for mode in ("fit", "tile"):
    runner.spec.framing = runner.spec.framing.model_copy(update={"mode": mode})
    side_by_side({f"{mode}, {w}x{h} array": lambda a=array: inspector.inspect(a) for (h, w), array in large.items()}, 3)
