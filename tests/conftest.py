import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import flawkit
from flawkit.demo import draw_product
from flawkit.methods.scaffold import write_plugin

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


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
    """The plugin that `plugins new` writes, installed outside the checkout. It trains in seconds."""
    folder = tmp_path_factory.mktemp("plugin")
    source, site = write_plugin("spots", folder / "source"), folder / "site"
    install = ["install", "-q", "--no-deps", "--no-build-isolation", "--target", site, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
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
