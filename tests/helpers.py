import contextlib
import io
import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import cv2
import numpy as np

from flawkit_cli.app import main

COMMAND = [sys.executable, "-m", "flawkit_cli"]
ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests" / "stored"


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands(page):
    return [shlex.split(line, comments=True) for block in code_blocks(page, "sh") for line in block.splitlines()]


def cli(*arguments):
    """Run the command line in this process, which spares each test the import of torch."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    argv = ["flawkit", *map(str, arguments)]
    with mock.patch.object(sys, "argv", argv), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main()
        except SystemExit as exit_:
            status = exit_.code
    return SimpleNamespace(status=status, out=out.buffer.getvalue().decode(), err=err.buffer.getvalue().decode())


def write_image(path, pixels=None):
    """Without pixels, a noise image that is like no other."""
    if pixels is None:
        pixels = np.random.default_rng(list(str(path.parts[-3:]).encode())).integers(0, 255, (64, 64), np.uint8)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(path.suffix, pixels)[1].tobytes())
    return path


def square_mask(corner=10, value=255):
    mask = np.zeros((64, 64), np.uint8)
    mask[corner : corner + 8, corner : corner + 8] = value
    return mask


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


@contextlib.contextmanager
def serving(*arguments, command=COMMAND):
    with subprocess.Popen(
        [*command, "serve", *map(str, arguments), "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield SimpleNamespace(
                url=re.search(r"http://\S+", process.stdout.readline())[0].rstrip("/"), pid=process.pid
            )
        finally:
            process.terminate()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def scores_on(isa, bundle, images):
    """From a process that may use no instructions beyond `isa`."""
    command = [*COMMAND, "inspect", bundle, images, "--format", "jsonl"]
    run = subprocess.run(
        command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": isa, "FLAWKIT_CACHE": ""}, capture_output=True
    )
    assert run.stdout, run.stderr
    return [json.loads(line)["score"] for line in run.stdout.splitlines()]
