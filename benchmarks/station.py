"""What a station adds to an inspection, and how it ages: python benchmarks/station.py BUNDLE FOLDER_OF_IMAGES"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil
from pymodbus.client import ModbusTcpClient
from timing import show, side_by_side

import flawkit
from flawkit.line.history.database import create_or_migrate

BUNDLE, FOLDER = map(Path, sys.argv[1:3])
IMAGES = sorted(FOLDER.iterdir())
TRIGGER, ACKNOWLEDGE, VALID = 0, 1, 2
SCAN_SECONDS = 0.001  # a PLC's pause between two polls
PART_SECONDS = 0.01  # between two parts
PAGES = ("", "verdict=fail", "order=closest", "type=pit", "part=500", "since=1970-01-01T00:01Z&until=1970-01-01T00:09Z")


@contextmanager
def station(history, *options):
    command = [sys.executable, "-m", "flawkit_cli", "serve", BUNDLE, "--history", history, "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def next_port(process):
    return int(process.stdout.readline().rpartition(":")[2].strip("/\n"))


def plc(scratch):
    inspector, images = flawkit.Inspector(BUNDLE), cycle(IMAGES)
    with station(scratch / "plc", "--camera", FOLDER, "--modbus", "0") as process:
        next_port(process)
        client = ModbusTcpClient("127.0.0.1", port=next_port(process))

        def trigger():
            client.write_coil(TRIGGER, True)
            while not client.read_discrete_inputs(VALID).bits[0]:
                time.sleep(SCAN_SECONDS)

        times = {"Inspector.inspect": [], "trigger to result valid": []}
        for _ in range(20):
            for taken, call in zip(times.values(), (lambda: inspector.inspect(next(images)), trigger)):
                for _ in range(50):
                    started = time.perf_counter()
                    call()
                    taken.append(1000 * (time.perf_counter() - started))
                    client.write_coils(TRIGGER, [False, True])
                    client.write_coil(ACKNOWLEDGE, False)
                    time.sleep(PART_SECONDS)
        client.close()
    show({name: np.quantile(taken, [0.5, 0.99]) for name, taken in times.items()})


def fill(history, count):
    """With one part a second, and one reject in five."""
    bodies = {result.verdict: json.dumps(result.to_dict()) for result in flawkit.Inspector(BUNDLE).inspect_many(IMAGES)}
    kinds = cycle([("fail", "pit")] + [("pass", None)] * 4)
    rows = (
        (1000 * index, BUNDLE.name, "plc", index, verdict, score, score, kind, "", bodies[verdict])
        for index, (score, (verdict, kind)) in enumerate(zip(np.random.default_rng(0).random(count), kinds))
    )
    with closing(create_or_migrate(history)) as database, database:
        database.executemany("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    return history


def page(connection, filters):
    connection.request("GET", f"/products/{BUNDLE.name}/results?{filters}")
    return json.loads(connection.getresponse().read())["results"]


def history(scratch):
    with ExitStack() as stack:
        stations = {count: stack.enter_context(station(fill(scratch / str(count), count))) for count in (10**3, 10**6)}
        connections = {count: HTTPConnection("127.0.0.1", next_port(process)) for count, process in stations.items()}
        for filters in PAGES:
            calls = {f"{n:,} {filters[:20]}": lambda c=c, f=filters: page(c, f)[0] for n, c in connections.items()}
            show(side_by_side(calls, 50))


def hot_folder(scratch):
    for count in (10, 50_000):
        (folder := scratch / f"hot{count}").mkdir()
        shutil.copy(IMAGES[0], source := folder / f"old{IMAGES[0].suffix}")
        for index in range(count - 1):
            os.link(source, source.with_stem(f"old{index}"))
        stamp = f"{source.stat().st_size}:{source.stat().st_mtime_ns}"
        with closing(create_or_migrate(scratch / f"judged{count}")) as database, database:
            rows = ((BUNDLE.name, os.fsencode(path.name), stamp) for path in folder.iterdir())
            database.executemany("INSERT INTO watched VALUES (?, ?, ?, 0)", rows)
        with station(scratch / f"judged{count}", "--watch", folder) as process:
            connection, numbers = HTTPConnection("127.0.0.1", next_port(process)), iter(range(1, 100))

            def arrive(connection=connection, numbers=numbers, source=source):
                shutil.copy(IMAGES[0], source.with_stem(f"new{(number := next(numbers))}"))
                while len(page(connection, "")) < number:
                    time.sleep(0.01)

            show(side_by_side({f"a part beside {count:,} files": arrive}, 15))
            assert len(page(connection, "")) == 15
            print(f"idle: {psutil.Process(process.pid).cpu_percent(3):.0f}% of a core")


for trial in sys.argv[3:] or ("plc", "history", "hot_folder"):
    with tempfile.TemporaryDirectory() as scratch:
        globals()[trial](Path(scratch))
