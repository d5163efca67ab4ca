import contextlib
import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    # One core each, set before torch loads: its threads spin, and two jobs that share cores run many times slower.
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])
    os.environ["OMP_NUM_THREADS"] = "1"

import flawkit
from flawkit.demo import draw_product
from helpers import STORED, cli, commands, drawn_washers

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLAWKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def pytest_collection_modifyitems(items):
    for item in items:
        if {"trained_bundle", "untaught", "trained", "spots", "real_data", "wheel"} & set(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Fills a folder by `make(folder)`, once for all workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if worker else base

    def made(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                shutil.rmtree(shared / name, ignore_errors=True)
                make(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return made


@pytest.fixture(scope="session")
def washers(once):
    return once("washers", lambda folder: draw_product("washers", folder, 150, 30))


@pytest.fixture(scope="session")
def few_washers(once):
    return once("few", lambda folder: draw_product("washers", folder, 50, 15, seed=1))


@pytest.fixture(scope="session")
def good_image(washers):
    return washers / "test" / "0152-good.png"


@pytest.fixture(scope="session")
def pit_image(washers):
    return washers / "test" / "0150-pit.png"


@pytest.fixture(scope="session")
def trained_bundle(washers, once):
    """segdec at its default settings, but for a shorter run."""
    return once("trained", lambda folder: flawkit.train(washers, folder, model="segdec", args={"steps": 200}))


@pytest.fixture(scope="session")
def untaught(once):
    """atlas from good washers, whose photos are then gone. Tests that change it take `teachable`."""

    def train(folder):
        flawkit.train(drawn_washers(folder / "good", "good", 50, seed=5), folder / "washer", effort="fast")
        shutil.rmtree(folder / "good")

    return once("untaught", train) / "washer"


@pytest.fixture
def teachable(untaught, tmp_path):
    return Path(shutil.copytree(untaught, tmp_path / "washer", copy_function=os.link))  # no file is changed in place


@pytest.fixture(scope="session")
def bundle(once):
    """A stored `trained_bundle`, without its ONNX file and checkpoint. Tests that change it take `own_bundle`."""
    return once("washer", lambda folder: shutil.copytree(STORED / "format-3", folder))


@pytest.fixture
def own_bundle(bundle, tmp_path):
    return Path(shutil.copytree(bundle, tmp_path / "washer"))


@pytest.fixture(scope="session")
def inspector(bundle):
    return flawkit.Inspector(bundle)


@pytest.fixture(scope="session")
def spots(tmp_path_factory):
    """The tutorial's plugin, written and installed by its commands, outside the checkout. It trains in seconds."""
    folder = tmp_path_factory.mktemp("plugin")
    (new, install), site = commands("docs/plugins.md")[:2], folder / "site"
    with contextlib.chdir(folder):
        assert cli(*new[1:]).status == 0
        aside = ["--no-deps", "--no-build-isolation", "--target", site]
        subprocess.run([sys.executable, "-m", *install[:2], *aside, install[-1]], check=True, capture_output=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        patch.setenv("PYTHONPATH", str(site))
        importlib.invalidate_caches()
        yield {"model": "spots", "args": {"steps": 120}, "precision": "f32"}


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1500, "height": 1000}) as context:
        page, errors, requests = context.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        yield page
        assert not errors
        assert page.evaluate("window.ran") is None
        assert [url for url in requests if url.startswith("http") and "//127.0.0.1:" not in url] == []


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("FLAWKIT_DATA"):
        pytest.skip("FLAWKIT_DATA does not name the folder of benchmark products")
    return Path(os.environ["FLAWKIT_DATA"])
