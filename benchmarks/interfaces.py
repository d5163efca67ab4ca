"""Time one bundle through Python, HTTP and the command line: python benchmarks/interfaces.py BUNDLE IMAGE"""

import re
import shutil
import subprocess
import sys
import tempfile
from http.client import HTTPConnection
from pathlib import Path

from timing import show, side_by_side

import flawkit
from flawkit.imaging.images import read_image

MANY = 5000

bundle, image = map(Path, sys.argv[1:3])
inspector, content, pixels = flawkit.Inspector(bundle), image.read_bytes(), read_image(image)
command = [sys.executable, "-m", "flawkit_cli"]


def post():
    connection.request("POST", f"/products/{bundle.name}/inspect", content)
    connection.getresponse().read()


with (
    tempfile.TemporaryDirectory() as history,
    subprocess.Popen(
        [*command, "serve", bundle, "--port", "0", "--history", history], stdout=subprocess.PIPE, text=True
    ) as server,
):
    try:
        connection = HTTPConnection(re.search(r"//([^/]+)", server.stdout.readline())[1])
        calls = {
            "Python, array": lambda: inspector.inspect(pixels),
            "Python, file": lambda: inspector.inspect(image),
            "HTTP, the same file": post,
        }
        show(side_by_side(calls, 10, turn=50))
    finally:
        server.terminate()

with tempfile.TemporaryDirectory() as folder:
    for index in range(MANY):
        shutil.copyfile(image, Path(folder, f"{index}{image.suffix}"))
    line = [*command, "inspect", bundle, folder, "--format", "jsonl"]
    show(side_by_side({f"CLI, cold, {MANY:,} images": lambda: subprocess.run(line, capture_output=True)}, 1))
