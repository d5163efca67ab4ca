import contextlib
import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    # One core each, set before torch loads: its threads spin, and two jobs that share cores run many times slower.
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])
    os.environ["OMP_NUM_THREADS"] = "1"

import flawkit
from flawkit.demo import draw_product
from helpers import cli, commands

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLAWKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def washers(tmp_path_factory):
    return draw_product("washers", tmp_path_factory.mktemp("washers"), 150, 30).parent


@pytest.fixture(scope="session")
def few_washers(tmp_path_factory):
    return draw_product("washers", tmp_path_factory.mktemp("few"), 50, 15, seed=1).parent


@pytest.fixture(scope="session")
def good_image(washers):
    return washers / "test" / "0152-good.png"


@pytest.fixture(scope="session")
def pit_image(washers):
    return washers / "test" / "0150-pit.png"


@pytest.fixture(scope="session")
def bundle(washers, tmp_path_factory):
    """segdec at its default settings, but for a shorter run. Tests that change it take `own_bundle`."""
    return flawkit.train(
        washers, tmp_path_factory.mktemp("bundles") / "washer", model="segdec", args={"steps": 200}
    ).bundle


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


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("FLAWKIT_DATA"):
        pytest.skip("FLAWKIT_DATA does not name the folder of benchmark products")
    return Path(os.environ["FLAWKIT_DATA"])
