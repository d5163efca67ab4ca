"""`bench` and many products on a Ray cluster on loopback."""

import csv
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import yaml

import flawkit
from flawkit.training.jobs import run_jobs
from helpers import COMMAND, cli, wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def cluster(spots):
    # A short path, since Ray puts sockets there.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, pytest.MonkeyPatch.context() as patch:
        # Without this file, Ray asks cloud metadata services where it is, even with its statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, this keeps Ray to loopback
        patch.setenv("RAY_AUTH_MODE", "token")
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        port = free_port()
        options = {"port": port, "node-ip-address": "127.0.0.1", "num-cpus": 1, "include-dashboard": "false"}
        options |= {
            "temp-dir": home,
            "object-store-memory": 10**8,
        }
        start = [Path(sys.executable).with_name("ray"), "start", "--head", "--block", "--disable-usage-stats"]
        start += [f"--{name}={value}" for name, value in options.items()]
        with psutil.Popen(start, env=os.environ | {"HOME": home}, stdout=subprocess.DEVNULL) as head:
            try:
                wait_for(lambda: any(child.name() == "raylet" for child in head.children()))
                yield head, f"127.0.0.1:{port}"
            finally:
                for process in [*head.children(recursive=True), head]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()


def test_bench_on_an_mvtec_root_survives_a_killed_worker(cluster, few_washers, tmp_path):
    head, address = cluster
    for image in few_washers.glob("t*/*.png"):
        label, category = image.stem.partition("-")[2], tmp_path / "mvtec/washer"
        files = {image: category / image.parent.name / label / image.name}
        if label != "good":
            files[few_washers / "masks" / image.name] = category / "ground_truth" / label / f"{image.stem}_mask.png"
        for source, target in files.items() if label == "good" or image.parent.name == "test" else ():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    bench = [*COMMAND, "bench", "mvtec", "--model", "spots", "--out", "out", "--ray", address]
    with subprocess.Popen(bench, cwd=tmp_path, stdout=subprocess.DEVNULL) as run:
        wait_for(lambda: list(tmp_path.rglob(".flawkit-work")), 120)
        (worker,) = (child for child in head.children(recursive=True) if "_work_if_shared" in str(child.cmdline()))
        worker.send_signal(signal.SIGKILL)
        assert not list(tmp_path.rglob("row.json"))
    (row,) = csv.DictReader((tmp_path / "out/results.csv").read_text().splitlines())
    assert (run.returncode, row["product"], float(row["pixel_auroc"]) > 0.7) == (0, "washer", True)


def test_many_products_train_there_and_one_that_fails_costs_only_itself(cluster, spots, few_washers, tmp_path):
    for name, model in (("a", "absent"), ("b", "spots")):
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(spots | {"data": str(few_washers), "model": model}))
    train = ["train", tmp_path / "a.yaml", tmp_path / "b.yaml", "--out", tmp_path / "line", "--ray", cluster[1]]
    first, second = (cli(*train), cli(*train[:1], tmp_path / "nowhere.yaml", *train[2:]))
    assert (first.status, first.out, second.out) == (2, "b: trained spots\n", "b: up to date\n")
    assert "a: There is no method 'absent'" in first.err
    assert "nowhere.yaml does not exist" in second.err
    assert flawkit.Inspector(tmp_path / "line/b").manifest.method == "spots"


@pytest.mark.parametrize("address", ["local", "127.0.0.1:port", "127.0.0.1:{}"])
def test_a_wrong_address_is_refused_at_once(address, few_washers, washers, tmp_path):
    run = cli("train", few_washers, washers, "--out", tmp_path, "--ray", address.format(free_port()))
    assert (run.status, "No Ray cluster answers" in run.err) == (2, True)


def test_a_machine_that_is_no_node_is_told_what_to_do(cluster, few_washers, washers, tmp_path, monkeypatch):
    monkeypatch.setattr(psutil, "process_iter", lambda _: [])
    assert "ray start --address" in cli("train", few_washers, washers, "--out", tmp_path, "--ray", cluster[1]).err


def test_jobs_get_the_weights_folder_and_their_accelerator(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("FLAWKIT_WEIGHTS", str(tmp_path))
    jobs = [("FLAWKIT_WEIGHTS", flawkit.Product(data=".")), ("HOME", flawkit.Product(data=".", accelerator="gpu"))]
    outcomes = dict(run_jobs(os.getenv, jobs, tmp_path, cluster[1]))
    assert (outcomes["FLAWKIT_WEIGHTS"], "asks for 1 GPU" in str(outcomes["HOME"])) == (str(tmp_path), True)
