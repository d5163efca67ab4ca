"""Long runs: `make soak`."""

import random
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from itertools import count, groupby
from json import loads

import psutil
import pytest

import flawkit
from flawkit.demo import draw_product
from flawkit.imaging.images import read_image
from helpers import Plc, drawn_washers, next_port, serving

pytestmark = pytest.mark.soak
FLAT = 20e6  # bytes


@pytest.fixture(scope="module")
def small(few_washers, tmp_path_factory):
    out = tmp_path_factory.mktemp("soak") / "washer"
    return flawkit.train(few_washers, out, model="segdec", args={"steps": 60}, image_size=(64, 64)).bundle


def test_100000_inspections_hold_memory_flat(small, good_image, pit_image):
    inspector, sources = (
        flawkit.Inspector(small),
        [read_image(good_image), read_image(pit_image), b"junk"] * 3 + [pit_image],
    )
    sizes = []
    for _ in range(10):
        for source in sources * 1000:
            inspector.inspect(source)
        sizes.append(psutil.Process().memory_info().rss)
    assert sizes[-1] - sizes[0] < FLAT


def test_20000_requests_from_16_clients_each_get_their_own_answer(small, few_washers):
    images, inspector = [path.read_bytes() for path in (few_washers / "test").iterdir()], flawkit.Inspector(small)
    images += [images[0][:999], b"junk"]
    expected = [inspector.inspect(image) for image in images]

    def send(client, count):
        connection, statuses = HTTPConnection(server.url.removeprefix("http://"), timeout=30), Counter()
        for index in ((client + turn) % len(images) for turn in range(count)):
            connection.request("POST", "/products/washer/inspect", images[index])
            answer = connection.getresponse()
            result = loads(answer.read())
            statuses[answer.status] += 1
            assert answer.status == 503 or (result["verdict"], result["score"]) == (
                expected[index].verdict,
                expected[index].score,
            )
        return statuses

    with serving(small) as server, ThreadPoolExecutor(16) as pool:
        sizes = []
        for _ in range(10):
            assert sum(pool.map(send, range(16), [125] * 16), Counter())[200] > 1000
            sizes.append(psutil.Process(server.pid).memory_info().rss)
    assert sizes[-1] - sizes[0] < FLAT


@pytest.fixture
def camera(tmp_path):
    """Three parts with three verdicts, so that a swapped answer shows."""
    folder = drawn_washers(tmp_path / "camera", "good", 1, seed=5)
    (folder / "torn.png").write_bytes(b"torn")
    return drawn_washers(folder, "stain", 1)


def test_20000_triggers_lose_repeat_and_swap_no_result_while_the_bundle_is_taught(teachable, camera, tmp_path):
    verdicts, answers, sizes = ("pass", "fail", "error"), [], []
    lesson = drawn_washers(tmp_path / "lesson/defect", "stain", 3, seed=9).parent

    def teach_and_roll_back(turn):
        flawkit.rollback(teachable) if turn % 2 else flawkit.teach(teachable, lesson)

    options = "--camera", camera, "--modbus", 0, "--history", tmp_path / "history", "--history-megabytes", 20
    with serving(teachable, *options, "--deadline-ms", 20_000) as server, ThreadPoolExecutor(1) as engineer:
        plc = Plc(next_port(server))
        for turn in range(10):
            change = engineer.submit(teach_and_roll_back, turn)
            answers += [plc.cycle(part) for part in range(2000 * turn, 2000 * (turn + 1))]
            change.result()
            sizes.append(psutil.Process(server.pid).memory_info().rss)
    stored = flawkit.history(tmp_path / "history")[::-1]
    expected = [(part + 1, part, verdicts[part % 3]) for part in range(20_000)]
    assert [(read["number"], read["part"], *high - {"valid"}) for high, read in answers] == expected
    assert [(item["id"], item["part"], item["verdict"]) for item in stored] == expected
    assert len(list(groupby(item["bundle"] for item in stored))) == 11
    print("MB:", [size // 10**6 for size in sizes])
    assert max(sizes[6:]) - max(sizes[2:6]) < FLAT


def test_after_a_kill_every_answered_part_is_in_the_history_and_nothing_has_passed(bundle, camera, tmp_path):
    answered, moments, parts = {}, random.Random(0), count()
    for _ in range(25):
        with serving(bundle, "--camera", camera, "--modbus", 0, "--history", tmp_path / "history") as server:
            plc = Plc(next_port(server))
            assert plc.high() == {"ready"}
            threading.Timer(moments.uniform(0.05, 1), server.process.kill).start()
            with suppress(ConnectionError):
                for part in parts:
                    plc.ask("BHHBI", 16, 1, 2, 4, part)
                    plc.pulse(Plc.TRIGGER)
                    (answered[part],) = plc.wait("valid") - {"valid"}
                    plc.pulse(Plc.ACKNOWLEDGE)
    assert len(answered) > 100
    assert answered.items() <= {(item["part"], item["verdict"]) for item in flawkit.history(tmp_path / "history")}


@pytest.mark.parametrize(
    "method", [{"model": "atlas"}, {"model": "template", "args": {"steps": 10}, "precision": "f32"}]
)
def test_ten_times_the_images_takes_no_more_memory(tmp_path, method):
    peaks = []
    for size in (450, 4500):
        product = draw_product("washers", tmp_path / str(size), size, 0)
        script = f"""
import flawkit, resource
flawkit.train({str(product)!r}, {str(tmp_path / "out")!r}, good_only=True, **{method!r})
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)
"""
        peaks.append(int(subprocess.check_output([sys.executable, "-c", script])))
    print(f"peak memory: {peaks[0] / 1e9:.2f} and {peaks[1] / 1e9:.2f} GB")
    assert peaks[1] < min(1.2 * peaks[0], 3e9)


def test_the_default_pick_with_masks_runs_unmodified(washers, tmp_path):
    assert "segdec" in flawkit.train(washers, tmp_path).manifest.method
    figures = flawkit.evaluate(tmp_path, washers).figures
    assert figures["escapes"]["count"] + figures["false_rejects"]["count"] <= 2
