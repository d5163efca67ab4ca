import contextlib
import io
import json
import os
import re
import shlex
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import cv2
import httpx
import numpy as np

from flawkit.demo import washers
from flawkit_cli.app import main

COMMAND = [sys.executable, "-m", "flawkit_cli"]
ROOT = Path(__file__).parent.parent
HOSTILE = "<script>window.ran=1<\\script><img src=x onerror=window.ran=1>"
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


def wait_for(condition, seconds=90, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return value


@contextlib.contextmanager
def serving(*arguments, command=COMMAND, verb="serve", **options):
    """A station in a process of its own. What it stores is thrown away, unless the arguments name a place for it."""
    words = list(map(str, arguments))
    with tempfile.TemporaryDirectory() as scratch:
        if verb == "serve" and not words[0].endswith(".yaml"):
            for name in ("history", "feedback"):
                if f"--{name}" not in words:
                    words += [f"--{name}", f"{scratch}/{name}"]
        with subprocess.Popen(
            [*command, verb, *words, "--port", "0"], stdout=subprocess.PIPE, text=True, **options
        ) as process:
            try:
                url = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+(?=/)", line)))
                with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                    yield SimpleNamespace(url=url, pid=process.pid, process=process, client=client)
            finally:
                process.terminate()


def next_port(server):
    """Of the next protocol that the station has announced."""
    return int(server.process.stdout.readline().rpartition(":")[2])


@contextlib.contextmanager
def streaming(scene):
    """A network camera on loopback. It sends its `scene`, BGR pixels, 25 times a second while it is `working`."""
    stream = SimpleNamespace(scene=scene, working=True)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with contextlib.suppress(OSError):
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n")
                while stream.working:
                    jpeg = cv2.imencode(".jpg", stream.scene, [cv2.IMWRITE_JPEG_QUALITY, 100])[1].tobytes()
                    head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                    self.wfile.write(head + jpeg + b"\r\n")
                    time.sleep(0.04)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        stream.url = f"http://127.0.0.1:{server.server_port}/video"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield stream
        finally:
            stream.working = False
            server.shutdown()


class Plc:
    """A Modbus TCP client from the protocol's own frames, so that it shares no code with the server."""

    SIGNALS = ("ready", "busy", "valid", "pass", "fail", "error", "missed")
    REGISTERS = ("heartbeat", "product", "number", "part", "reasons", "score")
    TRIGGER, ACKNOWLEDGE, CLEAR, CHANGE = range(4)

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), 30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.answers = self.socket.makefile("rb")

    def ask(self, layout, *values):
        request = struct.pack(f">{layout}", *values)
        self.socket.sendall(struct.pack(">HHHB", 1, 0, len(request) + 1, 1) + request)
        if len(header := self.answers.read(7)) < 7:
            raise ConnectionError("the station is gone")
        answer = self.answers.read(struct.unpack(">HHHB", header)[2] - 1)
        assert answer[0] == values[0], f"exception {answer[1]}"
        return answer[2:]

    def high(self):
        (bits,) = self.ask("BHH", 2, 0, 7)
        return {name for place, name in enumerate(self.SIGNALS) if bits >> place & 1}

    def registers(self):
        return dict(zip(self.REGISTERS, struct.unpack(">HHIIHf", self.ask("BHH", 4, 0, 9))))

    def set(self, coil, value):
        self.ask("BHH", 5, coil, 0xFF00 * value)

    def pulse(self, coil):
        self.set(coil, True)
        self.set(coil, False)

    def wait(self, signal, pause=0.001):
        return wait_for(lambda: signal in (high := self.high()) and high, pause=pause)

    def cycle(self, part):
        """One whole handshake. Returns the signals and the registers of the result."""
        self.wait("ready")
        self.ask("BHHBI", 16, 1, 2, 4, part)
        self.pulse(self.TRIGGER)
        answer = self.wait("valid"), self.registers()
        self.pulse(self.ACKNOWLEDGE)
        return answer


def drawn_washers(folder, fault, count, seed=77, change=lambda image: image):
    for index in range(count):
        image = washers.draw(np.random.default_rng([seed, index]), fault).image
        write_image(folder / f"{fault}{index}.png", change(image[..., ::-1]))
    return folder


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
