"""Long runs: `make soak`."""

import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from json import loads

import psutil
import pytest

import flawkit
from flawkit.demo import draw_product
from flawkit.imaging.images import read_image
from helpers import serving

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


def test_ten_times_the_images_takes_no_more_memory(tmp_path):
    peaks = []
    for count in (450, 4500):
        product = draw_product("washers", tmp_path / str(count), count, 0)
        script = f"""
import flawkit, resource
settings = dict(model="template", good_only=True, args=dict(steps=10), precision="f32")
flawkit.train({str(product)!r}, {str(tmp_path / "out")!r}, **settings)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)
"""
        peaks.append(int(subprocess.check_output([sys.executable, "-c", script])))
    print(f"peak memory: {peaks[0] / 1e9:.2f} and {peaks[1] / 1e9:.2f} GB")
    assert peaks[1] < min(1.2 * peaks[0], 4e9)
